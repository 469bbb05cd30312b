//! Refutes a candidate: supposes it, follows the singles and a variant's relations, and keeps what
//! led to a dead end.

use super::position::Position;
use super::refutation::{Deduction, Narrowed, Narrowing, Refutation};
use crate::grid::{Demand, Placement};
use crate::solve::Monitor;
use crate::solve::cover::{
    Cause, Choice, ClauseId, Cover, Fact, FindingId, Level, Need, Relations, Trail,
};

/// The trials within trials that one position may take. It counts work and not time, so that a
/// rating is the same on every machine. The hardest known 9×9 puzzles stay within it.
const MOST_INNER_TRIALS: u32 = 200_000;
/// The limit above 16×16. More trials give explanations of many thousands of words, which help
/// nobody.
const MOST_INNER_TRIALS_IF_LARGE: u32 = 15_000;

/// Which singles a trial follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    /// Only those of the supposed digit.
    OneDigit,
    /// Only where there were two choices from the start.
    Pairs,
    /// All of them, and the relations too.
    Singles,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum DeadEnd {
    Need(Need),
    Relation(FindingId),
}

pub(super) struct Refuter<'a> {
    position: &'a Position,
    trail: Trail<'a>,
    relations: Option<Relations<'a>>,
    /// The refutations from inner trials, each with the earlier choices that it depends on.
    lemmas: Vec<(Refutation, Vec<Choice>)>,
    inner_trials: u32,
    /// The choices that were forced in an earlier trial which met no dead end.
    has_survived: Vec<bool>,
}

impl<'a> Refuter<'a> {
    /// `None` if the board has a conflict.
    pub fn new(position: &'a Position) -> Option<Self> {
        let cover = position.cover()?;
        Some(Self {
            position,
            has_survived: vec![false; cover.choice_count()],
            relations: Relations::new(&cover),
            trail: Trail::new(cover),
            lemmas: Vec::new(),
            inner_trials: 0,
        })
    }

    pub fn choice(&self, candidate: Placement) -> Option<Choice> {
        self.trail.cover.choice(candidate)
    }

    /// The candidates that are not known to be true.
    pub fn suspects(&self) -> Vec<Choice> {
        let cover = &self.trail.cover;
        cover
            .choices()
            .filter(|&c| !self.position.is_true(cover.placement(c)))
            .collect()
    }

    /// The fewest rivals that `choice` has in its cell or in a house. Ruling it out gains most
    /// where they are few.
    pub fn fewest_rivals(&self, choice: Choice) -> Option<usize> {
        let cover = &self.trail.cover;
        cover
            .needs_of(choice)
            .iter()
            .map(|&need| cover.choices_of(need).len() - 1)
            .min()
    }

    /// Measures how much it helps to eliminate `removed`. It counts one for each candidate that the
    /// singles then settle, and two for each cell or house that is newly down to two choices, since
    /// chains can use those.
    pub fn gain(&mut self, removed: &[Placement]) -> usize {
        let before = self.trail.facts().len();
        self.trail.open_level();
        for &candidate in removed {
            if let Some(choice) = self
                .choice(candidate)
                .filter(|&choice| self.trail.is_open(choice))
            {
                self.trail
                    .establish(Fact::ruled_out(choice), Cause::Assumed);
            }
        }
        _ = self.trail.take_singles();
        let cover = &self.trail.cover;
        let breadths = cover.needs().zip(self.trail.open_choice_counts());
        let pairs =
            breadths.filter(|&(need, breadth)| breadth == 2 && cover.choices_of(need).len() > 2);
        let gain = self.trail.facts().len() - before + 2 * pairs.count();
        self.trail.retreat(0);
        gain
    }

    /// Every call on one refuter must have the same `reach`, since it remembers what survived.
    pub fn refute(&mut self, choice: Choice, reach: Reach) -> Option<Refutation> {
        if self.has_survived[choice.index()] {
            return None;
        }
        let dead_end = self.suppose(choice, reach).err();
        if dead_end.is_none() {
            mark_survivors(&self.trail, &mut self.has_survived);
        }
        self.conclude(dead_end)
    }

    /// Like [`Self::refute`], with trials within the trial: under the supposition, it also rules
    /// out each candidate that leads to a dead end of its own.
    pub fn refute_deeply(&mut self, choice: Choice, monitor: &Monitor) -> Option<Refutation> {
        let is_large = self.position.layout().digit_count() > 16;
        let most = if is_large {
            MOST_INNER_TRIALS_IF_LARGE
        } else {
            MOST_INNER_TRIALS
        };
        if self.inner_trials >= most {
            return None;
        }
        self.lemmas.clear();
        let mut outcome = self.suppose(choice, Reach::Singles).map(|()| true);
        while outcome == Ok(true) && self.inner_trials < most && !monitor.is_stopped() {
            outcome = self.try_each_candidate();
        }
        self.conclude(outcome.err())
    }

    /// Runs an inner trial on each open candidate. Returns whether any was ruled out, or else the
    /// dead end that ruling it out led to.
    fn try_each_candidate(&mut self) -> Result<bool, DeadEnd> {
        let (known, cover) = (self.lemmas.len(), &self.trail.cover);
        let mut has_survived = vec![false; cover.choice_count()];
        for choice in cover.choices() {
            if !self.trail.is_open(choice) || has_survived[choice.index()] {
                continue;
            }
            self.inner_trials += 1;
            let dead_end = self.suppose(choice, Reach::Singles).err();
            if dead_end.is_none() {
                mark_survivors(&self.trail, &mut has_survived);
            }
            let lemma = dead_end.and_then(|dead_end| self.trace(dead_end));
            self.retreat(1);
            if let Some(lemma) = lemma {
                let cause = Cause::Clause(self.lemmas.len() as ClauseId);
                self.lemmas.push(lemma);
                self.trail.establish(Fact::ruled_out(choice), cause);
                self.follow(Reach::Singles, choice)?;
            }
        }
        Ok(self.lemmas.len() > known)
    }

    fn suppose(&mut self, choice: Choice, reach: Reach) -> Result<(), DeadEnd> {
        self.trail.guess(choice);
        self.follow(reach, choice)
    }

    fn follow(&mut self, reach: Reach, supposed: Choice) -> Result<(), DeadEnd> {
        let (_, digit) = self.trail.cover.placement(supposed);
        let is_wanted = |cover: &Cover, need, has_a_choice: bool| match reach {
            Reach::OneDigit => {
                matches!(cover.demand(need), Some(Demand::PlaceFor(d, _)) if d == digit)
            }
            Reach::Pairs => !has_a_choice || cover.choices_of(need).len() <= 2,
            Reach::Singles => true,
        };
        loop {
            self.trail
                .take_singles_if(is_wanted)
                .map_err(DeadEnd::Need)?;
            let Some(relations) = self.relations.as_mut().filter(|_| reach == Reach::Singles)
            else {
                return Ok(());
            };
            if !relations
                .draw_conclusions(&mut self.trail)
                .map_err(DeadEnd::Relation)?
            {
                return Ok(());
            }
        }
    }

    fn retreat(&mut self, level: Level) {
        if let Some(relations) = &mut self.relations {
            relations.retreat(level, &self.trail);
        }
        self.trail.retreat(level);
    }

    /// Ends a trial, and returns its proof if it met a dead end.
    fn conclude(&mut self, dead_end: Option<DeadEnd>) -> Option<Refutation> {
        let proof = dead_end.and_then(|dead_end| self.trace(dead_end));
        self.retreat(0);
        proof.map(|(refutation, _)| refutation)
    }

    /// Walks back from a dead end to the latest supposition. Also returns the choices, decided
    /// before that supposition, on which the proof depends.
    fn trace(&mut self, dead_end: DeadEnd) -> Option<(Refutation, Vec<Choice>)> {
        let mut is_needed = vec![false; self.trail.cover.choice_count()];
        let (mut deductions, mut length) = (Vec::new(), 0);
        let mut causes = Vec::new();
        let dead_end = match dead_end {
            DeadEnd::Need(need) => self.narrowing_of_need(need, &mut causes)?,
            DeadEnd::Relation(finding) => {
                self.narrowing_of_relation(finding, &[None], &mut causes)?
            }
        };
        let choices: Vec<_> = self
            .trail
            .latest_facts()
            .iter()
            .map(|fact| fact.choice())
            .collect();
        for (at, &choice) in choices.iter().enumerate().rev() {
            for cause in causes.drain(..) {
                is_needed[cause.index()] = true;
            }
            if !is_needed[choice.index()] {
                continue;
            }
            length += 1;
            match self.trail.cause_of(choice) {
                Cause::Assumed => {}
                Cause::Rival(rival) => causes.push(rival),
                Cause::LastFor(need) => {
                    let narrowing = self.narrowing_of_need(need, &mut causes)?;
                    deductions.push(Deduction::Forced(
                        self.trail.cover.placement(choice),
                        narrowing,
                    ));
                }
                Cause::Clause(lemma) => {
                    let (refutation, premises) = &self.lemmas[lemma as usize];
                    causes.extend(premises);
                    length += refutation.length;
                    deductions.push(Deduction::Refuted(refutation.clone()));
                }
                // All that one finding ruled out is explained in one deduction.
                cause @ Cause::Relation(finding) => {
                    let together = choices[..=at]
                        .iter()
                        .rev()
                        .take_while(|&&other| self.trail.cause_of(other) == cause);
                    let ruled_out: Vec<_> = together
                        .filter(|other| std::mem::take(&mut is_needed[other.index()]))
                        .copied()
                        .map(Some)
                        .collect();
                    let narrowing = self.narrowing_of_relation(finding, &ruled_out, &mut causes)?;
                    let removed = ruled_out
                        .into_iter()
                        .flatten()
                        .rev()
                        .map(|choice| self.trail.cover.placement(choice));
                    deductions.push(Deduction::RuledOut(removed.collect(), narrowing));
                }
            }
        }
        deductions.reverse();
        let cover = &self.trail.cover;
        let is_earlier = |choice| self.trail.level_of(choice) < self.trail.level();
        let premises = cover
            .choices()
            .filter(|&c| is_needed[c.index()] && is_earlier(c));
        let refutation = Refutation {
            supposed: cover.placement(*choices.first()?),
            deductions,
            dead_end,
            length,
        };
        Some((refutation, premises.collect()))
    }

    /// Adds the choices that the narrowing depends on to `causes`.
    fn narrowing_of_need(&self, need: Need, causes: &mut Vec<Choice>) -> Option<Narrowing> {
        let choices = self.trail.cover.choices_of(need);
        causes.extend(choices);
        Some(Narrowing {
            what: Narrowed::Demand(self.trail.cover.demand(need)?),
            placed: Vec::new(),
            losses: self.losses(choices),
        })
    }

    /// Adds the choices that the narrowing depends on to `causes`. `ruled_out` are the choices to
    /// account for, or a single `None` for a dead end.
    fn narrowing_of_relation(
        &mut self,
        finding: FindingId,
        ruled_out: &[Option<Choice>],
        causes: &mut Vec<Choice>,
    ) -> Option<Narrowing> {
        let (relations, mut facts) = (self.relations.as_mut()?, Vec::new());
        for &choice in ruled_out {
            relations.explain(finding, choice, &self.trail, &mut facts);
        }
        let what = Narrowed::Relation(relations.relation_of(finding));
        let mut choices: Vec<_> = facts.into_iter().map(Fact::choice).collect();
        choices.sort_unstable_by_key(|choice| choice.index());
        choices.dedup();
        causes.extend(&choices);
        let taken = choices
            .iter()
            .filter(|&&choice| self.trail.holds(Fact::taken(choice)));
        Some(Narrowing {
            what,
            placed: taken
                .map(|&choice| self.trail.cover.placement(choice))
                .collect(),
            losses: self.losses(&choices),
        })
    }

    fn losses(&self, choices: &[Choice]) -> Vec<(Placement, Option<Placement>)> {
        let cover = &self.trail.cover;
        let gone = choices
            .iter()
            .filter(|&&c| self.trail.holds(Fact::ruled_out(c)));
        let loss = |&choice: &Choice| match self.trail.cause_of(choice) {
            Cause::Rival(rival) => (cover.placement(choice), Some(cover.placement(rival))),
            _ => (cover.placement(choice), None),
        };
        gone.map(loss).collect()
    }
}

/// If a trial met no dead end, then neither would a trial of any choice that it forced.
fn mark_survivors(trail: &Trail<'_>, has_survived: &mut [bool]) {
    for fact in trail.latest_facts().iter().filter(|fact| fact.is_taken()) {
        has_survived[fact.choice().index()] = true;
    }
}

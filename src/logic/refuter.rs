//! Refutes a candidate: supposes it, follows the singles, and keeps what led to a dead end.

use super::position::Position;
use super::refutation::{Deduction, Narrowing, Refutation};
use crate::grid::{Demand, Placement};
use crate::solve::Monitor;
use crate::solve::cover::{Cause, Choice, ClauseId, Cover, Fact, Need, Trail};

/// The trials within trials that one position may take. It counts work and not time, so that a
/// rating is the same on every machine. The hardest known 9×9 puzzles stay within it.
const MOST_INNER_TRIALS: u32 = 200_000;

/// Which singles a trial follows.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reach {
    /// Only those of the supposed digit.
    OneDigit,
    /// Only where there were two choices from the start.
    Pairs,
    Singles,
}

pub(super) struct Refuter<'a> {
    position: &'a Position,
    trail: Trail<'a>,
    /// What inner trials have shown, each with the choices whose state it rests on.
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
            trail: Trail::new(cover),
            lemmas: Vec::new(),
            inner_trials: 0,
        })
    }

    pub fn choice(&self, candidate: Placement) -> Option<Choice> {
        let cover = &self.trail.cover;
        cover
            .choices()
            .find(|&choice| cover.placement(choice) == candidate)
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

    /// Under the supposition, it also rules out each candidate that a trial of its own refutes.
    pub fn refute_deeply(&mut self, choice: Choice, monitor: &Monitor) -> Option<Refutation> {
        self.lemmas.clear();
        let mut outcome = self.suppose(choice, Reach::Singles).map(|()| true);
        while outcome == Ok(true) && self.inner_trials < MOST_INNER_TRIALS && !monitor.is_stopped()
        {
            outcome = self.try_each_candidate();
        }
        self.conclude(outcome.err())
    }

    /// Returns whether any was ruled out, or else the dead end that this led to.
    fn try_each_candidate(&mut self) -> Result<bool, Need> {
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
            let lemma = dead_end.and_then(|need| self.trace(need));
            self.trail.retreat(1);
            if let Some(lemma) = lemma {
                let cause = Cause::Clause(self.lemmas.len() as ClauseId);
                self.lemmas.push(lemma);
                self.trail.establish(Fact::ruled_out(choice), cause);
                self.trail.take_singles()?;
            }
        }
        Ok(self.lemmas.len() > known)
    }

    fn suppose(&mut self, choice: Choice, reach: Reach) -> Result<(), Need> {
        let (_, digit) = self.trail.cover.placement(choice);
        self.trail.guess(choice);
        self.trail
            .take_singles_if(|cover: &Cover, need, has_a_choice| match reach {
                Reach::OneDigit => {
                    matches!(cover.demand(need), Some(Demand::PlaceFor(d, _)) if d == digit)
                }
                Reach::Pairs => !has_a_choice || cover.choices_of(need).len() <= 2,
                Reach::Singles => true,
            })
    }

    fn conclude(&mut self, dead_end: Option<Need>) -> Option<Refutation> {
        let proof = dead_end.and_then(|need| self.trace(need));
        self.trail.retreat(0);
        proof.map(|(refutation, _)| refutation)
    }

    /// Walks back from a dead end to the latest supposition. Also returns the choices, decided
    /// before that supposition, on which the proof depends.
    fn trace(&self, dead_end: Need) -> Option<(Refutation, Vec<Choice>)> {
        let (cover, facts) = (&self.trail.cover, self.trail.latest_facts());
        let mut is_needed = vec![false; cover.choice_count()];
        let (mut deductions, mut length) = (Vec::new(), 0);
        let mut causes = cover.choices_of(dead_end);
        for choice in facts.iter().rev().map(|fact| fact.choice()) {
            for cause in std::mem::take(&mut causes) {
                is_needed[cause.index()] = true;
            }
            if !is_needed[choice.index()] {
                continue;
            }
            length += 1;
            match self.trail.cause_of(choice) {
                Cause::Assumed => {}
                Cause::Rival(rival) => is_needed[rival.index()] = true,
                Cause::LastFor(need) => {
                    causes = cover.choices_of(need);
                    deductions.push(Deduction::Forced(
                        cover.placement(choice),
                        self.narrowing(need)?,
                    ));
                }
                Cause::Clause(lemma) => {
                    let (refutation, premises) = &self.lemmas[lemma as usize];
                    (causes, length) = (premises, length + refutation.length);
                    deductions.push(Deduction::Refuted(refutation.clone()));
                }
            }
        }
        deductions.reverse();
        let is_earlier = |choice| self.trail.level_of(choice) < self.trail.level();
        let premises = cover
            .choices()
            .filter(|&c| is_needed[c.index()] && is_earlier(c));
        let refutation = Refutation {
            supposed: cover.placement(facts.first()?.choice()),
            deductions,
            dead_end: self.narrowing(dead_end)?,
            length,
        };
        Some((refutation, premises.collect()))
    }

    fn narrowing(&self, need: Need) -> Option<Narrowing> {
        let cover = &self.trail.cover;
        let gone = cover
            .choices_of(need)
            .iter()
            .filter(|&&c| self.trail.holds(Fact::ruled_out(c)));
        let losses = gone.map(|&choice| match self.trail.cause_of(choice) {
            Cause::Rival(rival) => (cover.placement(choice), Some(cover.placement(rival))),
            _ => (cover.placement(choice), None),
        });
        Some(Narrowing {
            demand: cover.demand(need)?,
            losses: losses.collect(),
        })
    }
}

/// If a trial met no dead end, then neither would a trial of any choice that it forced.
fn mark_survivors(trail: &Trail<'_>, has_survived: &mut [bool]) {
    for fact in trail.latest_facts().iter().filter(|fact| fact.is_taken()) {
        has_survived[fact.choice().index()] = true;
    }
}

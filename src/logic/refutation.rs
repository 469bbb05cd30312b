//! A proof that a candidate is false, and its explanation.

use super::notation;
use super::writer::{LessonWriter, Reason};
use crate::grid::{Demand, Link, Mark, Placement, Role};
use crate::text::{Text, text};

/// Supposing one candidate leads through these deductions to a dead end.
#[derive(Clone, Debug)]
pub(super) struct Refutation {
    pub supposed: Placement,
    pub deductions: Vec<Deduction>,
    pub dead_end: Narrowing,
    /// How many candidates it settles on the way.
    pub length: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Deduction {
    /// The narrowing leaves only this candidate.
    Forced(Placement, Narrowing),
    /// A trial within the trial rules out its own supposition.
    Refuted(Refutation),
    /// A relation leaves no room for these.
    RuledOut(Vec<Placement>, Narrowing),
}

/// What a [`Narrowing`] takes options from.
#[derive(Clone, Copy, Debug)]
pub(super) enum Narrowed {
    Demand(Demand),
    /// An index into the layout's relations.
    Relation(usize),
}

/// The loss of options: a cell loses digits, a house loses places for a digit, or a relation loses
/// ways to fill its cells.
#[derive(Clone, Debug)]
pub(super) struct Narrowing {
    pub what: Narrowed,
    /// The digits that stand in a relation's own cells.
    pub placed: Vec<Placement>,
    /// Each lost candidate, with the digit that displaced it unless it was refuted.
    pub losses: Vec<(Placement, Option<Placement>)>,
}

impl Narrowing {
    /// Names the causes, if there are any: "5 in r1c2 and no 3 in r4c4". It links each digit to
    /// `outcome`, or else to the candidate that the digit displaced.
    fn causes(&self, outcome: Option<Placement>, lesson: &mut LessonWriter<'_>) -> Option<Text> {
        let mut causes: Vec<_> = self.placed.iter().map(|&placed| (placed, true)).collect();
        for &(lost, rival) in &self.losses {
            lesson.candidate(lost, Role::Secondary);
            match (rival, outcome) {
                (Some(rival), Some(outcome)) => lesson.link(rival, outcome, Link::Forces),
                (Some(rival), None) => lesson.link(rival, lost, Link::Forbids),
                (None, _) => {}
            }
            // One digit can take several places from a house.
            let cause = (rival.unwrap_or(lost), rival.is_some());
            if !causes.contains(&cause) {
                causes.push(cause);
            }
        }
        let (placed, lost): (Vec<_>, Vec<_>) =
            causes.into_iter().partition(|&(_, is_placed)| is_placed);
        let placed = placed
            .into_iter()
            .map(|((cell, digit), _)| text!(lesson_digit_in, digit, cell));
        let lost = lost
            .chunk_by(|(one, _), (other, _)| one.0 == other.0)
            .map(|of_a_cell| {
                let digits = Text::one_of(of_a_cell.iter().map(|&((_, digit), _)| digit));
                text!(lesson_no_digit_in, digit = digits, cell = of_a_cell[0].0.0)
            });
        Some(Text::all_of(placed.chain(lost))).filter(|causes| !causes.is_empty())
    }

    fn explain_removal(&self, removed: &[Placement], lesson: &mut LessonWriter<'_>) {
        let Narrowed::Relation(relation) = self.what else {
            return;
        };
        let (causes, rule) = (self.causes(None, lesson), lesson.relation_name(relation));
        let removals = lesson.removals_of(removed, Role::Secondary);
        lesson.say(if let Some(causes) = causes {
            text!(lesson_rule_removes_with, causes, rule, removals)
        } else {
            text!(lesson_rule_removes, rule, removals)
        });
    }

    /// What is missing at a dead end: "no digit left for r1c2".
    fn lack(&self, lesson: &mut LessonWriter<'_>) -> Text {
        match self.what {
            Narrowed::Relation(relation) => {
                text!(lesson_no_way_left, rule = lesson.relation_name(relation))
            }
            Narrowed::Demand(Demand::DigitFor(cell)) => text!(lesson_no_digit_left, cell),
            Narrowed::Demand(Demand::PlaceFor(digit, house)) => {
                let house = lesson.unmarked_house(house);
                text!(lesson_no_place_left, digit, house)
            }
        }
    }
}

impl Refutation {
    /// The narrowings of its deductions, and that of its dead end.
    fn narrowings(&self) -> Vec<&Narrowing> {
        let deduced = self.deductions.iter().flat_map(Deduction::narrowings);
        deduced.chain([&self.dead_end]).collect()
    }

    /// The candidates that the proof needs the supposition to rule out. Any other candidate that
    /// rules out all of these meets the same dead end. `None` if a relation uses the supposed digit
    /// itself.
    pub fn direct_losses(&self) -> Option<Vec<Placement>> {
        let narrowings = self.narrowings();
        let losses = narrowings.iter().flat_map(|narrowing| &narrowing.losses);
        let first = losses.filter(|(_, rival)| *rival == Some(self.supposed));
        let is_unused = narrowings
            .iter()
            .all(|narrowing| !narrowing.placed.contains(&self.supposed));
        is_unused.then(|| first.map(|&(lost, _)| lost).collect())
    }

    /// The forced digits that would lead to the dead end without the supposition, and so are false
    /// as well.
    pub fn bottlenecks(&self) -> Vec<Placement> {
        let (mut used, mut found) = (vec![&self.dead_end], Vec::new());
        let mut forced = Vec::new();
        for deduction in self.deductions.iter().rev() {
            let Deduction::Forced(placement, narrowing) = deduction else {
                break;
            };
            forced.push(*placement);
            let is_enough = |narrowing: &&Narrowing| {
                let mut causes = narrowing
                    .losses
                    .iter()
                    .map(|&(_, rival)| rival)
                    .chain(narrowing.placed.iter().copied().map(Some));
                causes.all(|cause| cause.is_some_and(|cause| forced.contains(&cause)))
            };
            found.extend(used.iter().all(is_enough).then_some(*placement));
            used.push(narrowing);
        }
        found
    }

    /// `r1c1=5 -> r1c2=3 -> no digit left for r1c3`.
    fn notation(&self, lesson: &mut LessonWriter<'_>) -> Text {
        let facts = self
            .deductions
            .iter()
            .flat_map(|deduction| match deduction {
                Deduction::Forced(placement, _) => vec![notation::fact(*placement, true)],
                Deduction::Refuted(lemma) => vec![notation::fact(lemma.supposed, false)],
                Deduction::RuledOut(removed, _) => removed
                    .iter()
                    .map(|&lost| notation::fact(lost, false))
                    .collect(),
            });
        let ends = (
            [notation::fact(self.supposed, true)],
            [self.dead_end.lack(lesson)],
        );
        Text::joined(" -> ", ends.0.into_iter().chain(facts).chain(ends.1))
    }

    /// A trial within a trial takes one line, and is not drawn.
    fn explain_briefly(&self, lesson: &mut LessonWriter<'_>) {
        let (cell, digit) = lesson.candidate(self.supposed, Role::Secondary);
        let forced = self
            .deductions
            .iter()
            .filter_map(|deduction| match deduction {
                Deduction::Forced((cell, digit), _) => Some(text!(lesson_digit_in, digit, cell)),
                Deduction::Refuted(_) | Deduction::RuledOut(..) => None,
            });
        let (forced, lack) = (Text::all_of(forced), self.dead_end.lack(lesson));
        lesson.say(if forced.is_empty() {
            text!(lesson_inner_trial_fails_at_once, cell, digit, lack)
        } else {
            text!(lesson_inner_trial_fails, cell, digit, forced, lack)
        });
    }

    /// The deductions that hold in any case, and those that depend on the supposition.
    fn facts_and_consequences(&self) -> (Vec<&Deduction>, Vec<&Deduction>) {
        let mut facts = Vec::new();
        self.deductions.iter().partition(|deduction| {
            let Deduction::Forced(placement, narrowing) = deduction else {
                return false;
            };
            let mut rivals = narrowing.losses.iter().map(|&(_, rival)| rival);
            let holds = rivals.all(|rival| rival.is_some_and(|rival| facts.contains(&rival)));
            facts.extend(holds.then_some(*placement));
            holds
        })
    }
}

impl Deduction {
    /// The narrowings that it rests on, with those of its inner trial.
    fn narrowings(&self) -> Vec<&Narrowing> {
        match self {
            Self::Forced(_, narrowing) | Self::RuledOut(_, narrowing) => vec![narrowing],
            Self::Refuted(lemma) => lemma.narrowings(),
        }
    }

    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let (placement, narrowing) = match self {
            Self::Forced(placement, narrowing) => (*placement, narrowing),
            Self::Refuted(lemma) => return lemma.explain_briefly(lesson),
            Self::RuledOut(removed, narrowing) => {
                return narrowing.explain_removal(removed, lesson);
            }
        };
        let causes = narrowing.causes(Some(placement), lesson);
        let (cell, digit) = lesson.candidate(placement, Role::Primary);
        let house = match narrowing.what {
            Narrowed::Demand(Demand::PlaceFor(_, house)) => Some(lesson.unmarked_house(house)),
            _ => None,
        };
        lesson.say(match (house, causes) {
            (None, None) => text!(lesson_forced_digit, cell, digit),
            (None, Some(causes)) => text!(lesson_forced_digit_with, causes, cell, digit),
            (Some(house), None) => text!(lesson_forced_place, digit, house, cell),
            (Some(house), Some(causes)) => {
                text!(lesson_forced_place_with, causes, digit, house, cell)
            }
        });
    }
}

impl Reason for Refutation {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let (facts, consequences) = self.facts_and_consequences();
        for fact in &facts {
            fact.explain(lesson);
        }
        lesson.mark(Mark::Cell(self.supposed.0));
        let (cell, digit) = lesson.candidate(self.supposed, Role::Primary);
        lesson.say(if facts.is_empty() {
            text!(lesson_suppose, cell, digit)
        } else {
            text!(lesson_now_suppose, cell, digit)
        });
        for consequence in consequences {
            consequence.explain(lesson);
        }
        match self.dead_end.what {
            Narrowed::Demand(Demand::DigitFor(cell)) => lesson.mark(Mark::Cell(cell)),
            Narrowed::Demand(Demand::PlaceFor(_, house)) => lesson.mark(Mark::House(house)),
            Narrowed::Relation(relation) => {
                lesson.mark_cells(
                    lesson.position.layout().relations()[relation]
                        .cells()
                        .iter()
                        .copied(),
                );
            }
        }
        let (causes, lack) = (
            self.dead_end.causes(None, lesson),
            self.dead_end.lack(lesson),
        );
        lesson.say(if let Some(causes) = causes {
            text!(lesson_dead_end_with, causes, lack)
        } else {
            text!(lesson_dead_end, lack)
        });
        lesson.candidate(self.supposed, Role::Removed);
        lesson.say(text!(lesson_so_cannot_be, cell, digit));
        let others: Vec<_> = lesson
            .eliminations
            .iter()
            .copied()
            .filter(|&other| other != self.supposed)
            .collect();
        if !others.is_empty() {
            let causes = Text::one_of(
                others
                    .iter()
                    .map(|&(cell, digit)| text!(lesson_digit_in, digit, cell)),
            );
            let removals = lesson.removals_of(&others, Role::Removed);
            lesson.say(text!(lesson_same_dead_end, causes, removals));
        }
        let (lack, notation) = (self.dead_end.lack(lesson), self.notation(lesson));
        lesson.summarise(text!(
            lesson_refutation_summary,
            cell,
            digit,
            count = self.deductions.len(),
            lack
        ));
        lesson.notate(notation);
    }
}

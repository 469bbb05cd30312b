//! From a conflict, learns a short clause that would have avoided it.

use super::branching::Branching;
use super::clauses::Clauses;
use crate::solve::cover::{Cause, Choice, Fact, Relations, Trail};

/// How far back a fact's causes are followed to show that the new clause can do without it.
const DEEPEST: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It is part of the new clause, or follows from what is.
    Covered,
    /// It is known not to follow from the new clause.
    Uncovered,
    /// It is unseen, and has ruled out one choice of the new clause.
    RivalOfOne,
}

/// Buffers that are reused from one conflict to the next.
pub(super) struct Analysis {
    marks: Vec<Mark>,
    marked: Vec<Choice>,
}

impl Analysis {
    pub fn new(choices: usize) -> Self {
        Self {
            marks: vec![Mark::Unseen; choices],
            marked: Vec::new(),
        }
    }

    /// Returns the clause to learn from `conflict`.
    ///
    /// Every fact of `conflict` is false, and some became so at the latest level. Every fact of the
    /// new clause is false too, but only its first is of that level.
    pub fn learn(
        &mut self,
        conflict: &[Fact],
        trail: &Trail,
        clauses: &mut Clauses,
        relations: Option<&mut Relations>,
        branching: &mut Branching,
    ) -> Vec<Fact> {
        let mut learned = self.trace(conflict, trail, clauses, relations, branching);
        self.add_common_rivals(&mut learned, trail);
        let first = learned[0];
        learned
            .retain(|&fact| fact == first || !self.follows(fact.choice(), DEEPEST, trail, clauses));
        for choice in self.marked.drain(..) {
            self.marks[choice.index()] = Mark::Unseen;
        }
        learned
    }

    /// Replaces facts of the latest level by their causes, latest first, until one is left.
    fn trace(
        &mut self,
        conflict: &[Fact],
        trail: &Trail,
        clauses: &mut Clauses,
        mut relations: Option<&mut Relations>,
        branching: &mut Branching,
    ) -> Vec<Fact> {
        let (mut learned, mut untraced) = (Vec::with_capacity(64), 0);
        let mut pending = conflict.to_vec();
        for &fact in trail.facts().iter().rev() {
            for cause in pending.drain(..) {
                let (choice, level) = (cause.choice(), trail.level_of(cause.choice()));
                if level > 0 && self.marks[choice.index()] == Mark::Unseen {
                    self.mark(choice, Mark::Covered);
                    branching.blame_choice(choice);
                    if level == trail.level() {
                        untraced += 1;
                    } else {
                        learned.push(cause);
                    }
                }
            }
            if self.marks[fact.choice().index()] == Mark::Unseen {
                continue;
            }
            untraced -= 1;
            match trail.cause_of(fact.choice()) {
                // A clause about the taken choice is looked at less often than one about its rival.
                Cause::Rival(_) => {}
                _ if untraced == 0 => {
                    learned.insert(0, !fact);
                    break;
                }
                Cause::LastFor(need) => branching.blame_need(need),
                Cause::Clause(clause) => clauses.mark_used(clause),
                Cause::Relation(finding) if let Some(relations) = &mut relations => {
                    relations.explain(finding, Some(fact.choice()), trail, &mut pending);
                }
                Cause::Assumed | Cause::Relation(_) => {}
            }
            all_causes(fact.choice(), trail, clauses, |cause| {
                pending.push(cause);
                true
            });
        }
        learned
    }

    /// Adds each taken choice that ruled out several in the new clause, which then follow from it.
    fn add_common_rivals(&mut self, learned: &mut Vec<Fact>, trail: &Trail) {
        for at in 1..learned.len() {
            let Cause::Rival(rival) = trail.cause_of(learned[at].choice()) else {
                continue;
            };
            match self.marks[rival.index()] {
                Mark::Unseen => self.mark(rival, Mark::RivalOfOne),
                Mark::RivalOfOne => {
                    self.mark(rival, Mark::Covered);
                    learned.push(Fact::ruled_out(rival));
                }
                Mark::Covered | Mark::Uncovered => {}
            }
        }
    }

    /// Whether the new clause's other facts bring about all that decided `choice`.
    fn follows(&mut self, choice: Choice, depth: u32, trail: &Trail, clauses: &Clauses) -> bool {
        all_causes(choice, trail, clauses, |cause| {
            let cause = cause.choice();
            match self.marks[cause.index()] {
                Mark::Covered => true,
                Mark::Uncovered => false,
                _ if trail.level_of(cause) == 0 => true,
                _ if depth == 0 => false,
                _ => {
                    let follows = self.follows(cause, depth - 1, trail, clauses);
                    let mark = if follows {
                        Mark::Covered
                    } else {
                        Mark::Uncovered
                    };
                    self.mark(cause, mark);
                    follows
                }
            }
        })
    }

    fn mark(&mut self, choice: Choice, mark: Mark) {
        self.marks[choice.index()] = mark;
        self.marked.push(choice);
    }
}

/// Whether `choice` was decided by other facts being false, and they all pass `test`.
fn all_causes(
    choice: Choice,
    trail: &Trail,
    clauses: &Clauses,
    mut test: impl FnMut(Fact) -> bool,
) -> bool {
    let mut passes = |fact: Fact| fact.choice() == choice || test(fact);
    match trail.cause_of(choice) {
        // A relation's reasons take too long to work out for just a shorter clause.
        Cause::Assumed | Cause::Relation(_) => false,
        Cause::Rival(rival) => passes(Fact::ruled_out(rival)),
        Cause::LastFor(need) => trail.cover.clause_of(need).all(passes),
        Cause::Clause(clause) => clauses[clause].iter().copied().all(passes),
    }
}

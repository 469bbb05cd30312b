//! What has been learned: clauses, of whose facts at least one holds in any solution left to find.
//!
//! A clause is watched at its first two facts, and is looked at only when one of them turns false.

use std::ops::{Index, Range};

use crate::solve::cover::{Cause, ClauseId, Fact, Trail};

/// How many clauses are kept at first, how many more after each clear-out, and at most.
const FIRST_ROOM: usize = 2000;
const MORE_ROOM: usize = 400;
const MOST_ROOM: usize = 100_000;

/// How much less a clause is worth if no conflict has used it since the last clear-out.
const IDLE_PENALTY: usize = 3;

struct Clause {
    facts: Range<u32>,
    /// How many levels its facts came from. The fewer, the more it is worth, and 0 keeps it for good.
    glue: u16,
    was_used: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseId,
    /// Another fact of the clause. While that holds, the clause need not be read.
    blocker: Fact,
}

pub(super) struct Clauses {
    facts: Vec<Fact>,
    kept: Vec<Clause>,
    /// For each fact, the clauses that watch it. It is empty until there is a clause.
    watches: Vec<Vec<Watch>>,
    room: usize,
    /// How many facts of the trail the watches have seen.
    seen: usize,
}

impl Clauses {
    pub const KEEP_FOR_GOOD: u16 = 0;

    pub fn new() -> Self {
        Self {
            facts: Vec::new(),
            kept: Vec::new(),
            watches: Vec::new(),
            room: FIRST_ROOM,
            seen: 0,
        }
    }

    /// Adds a clause whose first fact is open and whose others are false, the latest of them
    /// second. The first then follows.
    pub fn add(&mut self, facts: &[Fact], glue: u16, trail: &mut Trail) {
        self.watches
            .resize(2 * trail.cover.choice_count(), Vec::new());
        let cause = match facts {
            [_] => Cause::Assumed,
            _ => Cause::Clause(self.keep(facts, glue, true)),
        };
        trail.establish(facts[0], cause);
    }

    pub fn mark_used(&mut self, clause: ClauseId) {
        self.kept[clause as usize].was_used = true;
    }

    /// To be called when the trail has retreated.
    pub fn rewind(&mut self, trail: &Trail) {
        self.seen = self.seen.min(trail.facts().len());
    }

    /// Looks at new facts until a clause yields another, and returns whether one did.
    pub fn draw_conclusions(&mut self, trail: &mut Trail) -> Result<bool, ClauseId> {
        let known = trail.facts().len();
        while self.seen < known && trail.facts().len() == known {
            let falsehood = !trail.facts()[self.seen];
            self.seen += 1;
            if let Some(watches) = self.watches.get_mut(falsehood.index())
                && !watches.is_empty()
            {
                let mut watches = std::mem::take(watches);
                let outcome = self.visit(falsehood, &mut watches, trail);
                self.watches[falsehood.index()] = watches;
                outcome?;
            }
        }
        Ok(trail.facts().len() > known)
    }

    /// Drops the worse half, if there are too many. That bounds the memory and the time of a step.
    pub fn clear_out(&mut self, trail: &mut Trail) {
        if self.kept.len() <= self.room {
            return;
        }
        self.room = MOST_ROOM.min(self.room + MORE_ROOM);
        trail.forget_causes();
        self.watches.iter_mut().for_each(Vec::clear);
        let facts = std::mem::take(&mut self.facts);
        let mut clauses = std::mem::take(&mut self.kept);
        clauses.sort_by_key(|c| usize::from(c.glue) * if c.was_used { 1 } else { IDLE_PENALTY });
        for clause in &clauses[..clauses.len() / 2] {
            self.keep(&facts[clause.range()], clause.glue, false);
        }
    }

    fn keep(&mut self, facts: &[Fact], glue: u16, was_used: bool) -> ClauseId {
        let (clause, start) = (self.kept.len() as ClauseId, self.facts.len() as u32);
        self.facts.extend(facts);
        self.kept.push(Clause {
            facts: start..self.facts.len() as u32,
            glue,
            was_used,
        });
        for (watched, blocker) in [(facts[0], facts[1]), (facts[1], facts[0])] {
            self.watches[watched.index()].push(Watch { clause, blocker });
        }
        clause
    }

    /// Moves each watch off `falsehood`, or else concludes the only fact that its clause has left.
    fn visit(
        &mut self,
        falsehood: Fact,
        watches: &mut Vec<Watch>,
        trail: &mut Trail,
    ) -> Result<(), ClauseId> {
        let mut next = 0;
        while let Some(watch) = watches.get_mut(next) {
            next += 1;
            if trail.holds(watch.blocker) {
                continue;
            }
            let facts = &mut self.facts[self.kept[watch.clause as usize].range()];
            let ([first, second], rest) = facts.split_at_mut(2) else {
                continue;
            };
            let other = if *first == falsehood { *second } else { *first };
            watch.blocker = other;
            if trail.holds(other) {
                continue;
            }
            (*first, *second) = (other, falsehood);
            match rest.iter_mut().find(|fact| !trail.holds(!**fact)) {
                Some(fact) if trail.holds(*fact) => watch.blocker = *fact,
                Some(fact) => {
                    std::mem::swap(second, fact);
                    next -= 1;
                    self.watches[second.index()].push(watches.swap_remove(next));
                }
                None if trail.holds(!other) => return Err(watch.clause),
                None => trail.establish(other, Cause::Clause(watch.clause)),
            }
        }
        Ok(())
    }
}

impl Clause {
    fn range(&self) -> Range<usize> {
        self.facts.start as usize..self.facts.end as usize
    }
}

impl Index<ClauseId> for Clauses {
    type Output = [Fact];

    fn index(&self, clause: ClauseId) -> &[Fact] {
        &self.facts[self.kept[clause as usize].range()]
    }
}

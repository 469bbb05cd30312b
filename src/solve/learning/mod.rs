//! Clause learning, for any layout: a search that does not meet the same contradiction twice.
//!
//! It guesses and takes singles, as a backtracker does. But at a conflict it works out which facts
//! were to blame, keeps that as a clause, and retreats to where the clause first has something to
//! say. The rules are never written out as clauses: the [`Trail`] and the [`Relations`] apply them.
//!
//! As in SAT, a *conflict* here is any dead end, and not only a digit twice in a house.

mod analysis;
mod branching;
mod clauses;
mod pigeonhole;

use self::analysis::Analysis;
use self::branching::Branching;
use self::clauses::Clauses;
use super::cover::{Cause, Cover, Fact, Level, Relations, Trail};
use super::monitor::Watcher;
use crate::grid::Grid;

/// The conflicts between two fresh starts, which keep only what was learned.
const RESTART_INTERVAL: u64 = 300;

/// Each of the first few solutions is excluded by a clause, which leaves the search free to
/// restart. Later ones are excluded by reversing the last guess, which takes no memory.
const MOST_BLOCKING_CLAUSES: u64 = 8;

/// Finds a grid's solutions one after another.
pub(super) struct Learner<'a>(Option<State<'a>>);

impl<'a> Learner<'a> {
    pub fn new(clues: &'a Grid) -> Self {
        Self(Cover::new(clues).map(State::new))
    }

    /// The next solution, or `None` when there are no more.
    pub fn next<W: Watcher>(&mut self, watcher: &W) -> Result<Option<Grid>, W::Stop> {
        let Some(state) = &mut self.0 else {
            return Ok(None);
        };
        let solution = state.search(watcher)?;
        if solution.is_none() || state.exclude_solution().is_err() {
            self.0 = None;
        }
        Ok(solution)
    }
}

/// Nothing is left to search.
struct Exhausted;

struct State<'a> {
    trail: Trail<'a>,
    relations: Option<Relations<'a>>,
    clauses: Clauses,
    analysis: Analysis,
    branching: Branching,
    /// The guesses up to this level have solutions under them that no clause excludes. Each stays
    /// until all under it is searched, or those solutions would be found again.
    floor: Level,
    conflicts_since_restart: u64,
    solutions: u64,
}

impl<'a> State<'a> {
    fn new(cover: Cover<'a>) -> Self {
        Self {
            relations: Relations::new(&cover),
            clauses: Clauses::new(),
            analysis: Analysis::new(cover.choice_count()),
            branching: Branching::new(&cover),
            trail: Trail::new(cover),
            floor: 0,
            conflicts_since_restart: 0,
            solutions: 0,
        }
    }

    fn search<W: Watcher>(&mut self, watcher: &W) -> Result<Option<Grid>, W::Stop> {
        loop {
            let conflict = if let Err(conflict) = self.propagate() {
                conflict
            } else if self.conflicts_since_restart >= RESTART_INTERVAL {
                self.restart();
                continue;
            } else if let Some(choice) = self.branching.best_guess(&self.trail) {
                watcher.before_guess()?;
                let Some(conflict) = pigeonhole::conflict_around(choice, &self.trail) else {
                    self.trail.guess(choice);
                    continue;
                };
                conflict
            } else {
                return Ok(Some(self.trail.to_grid()));
            };
            if self.learn_from(&conflict).is_err() {
                return Ok(None);
            }
        }
    }

    /// Draws every conclusion. A conflict comes back as a clause whose facts are all false.
    fn propagate(&mut self) -> Result<(), Vec<Fact>> {
        loop {
            if let Err(need) = self.trail.take_singles() {
                self.branching.blame_need(need);
                return Err(self.trail.cover.clause_of(need).collect());
            }
            match self.clauses.draw_conclusions(&mut self.trail) {
                Ok(true) => continue,
                Ok(false) => {}
                Err(clause) => {
                    self.clauses.mark_used(clause);
                    return Err(self.clauses[clause].to_vec());
                }
            }
            let Some(relations) = &mut self.relations else {
                return Ok(());
            };
            match relations.draw_conclusions(&mut self.trail) {
                Ok(true) => {}
                Ok(false) => return Ok(()),
                Err(finding) => {
                    let mut conflict = Vec::new();
                    relations.explain(finding, None, &self.trail, &mut conflict);
                    return Err(conflict);
                }
            }
        }
    }

    fn learn_from(&mut self, conflict: &[Fact]) -> Result<(), Exhausted> {
        self.conflicts_since_restart += 1;
        self.branching.record_conflict(&self.trail);
        // A conflict by counting may be older than the latest guess.
        self.retreat(self.levels(conflict).max().unwrap_or(0));
        if self.trail.level() <= self.floor {
            return self.reverse_last_guess();
        }
        let (clauses, branching) = (&mut self.clauses, &mut self.branching);
        let relations = self.relations.as_mut();
        let learned = self
            .analysis
            .learn(conflict, &self.trail, clauses, relations, branching);
        let mut levels: Vec<Level> = self.levels(&learned).collect();
        levels.sort_unstable();
        levels.dedup();
        self.apply(learned, levels.len() as u16);
        Ok(())
    }

    /// Keeps a clause whose facts are all false, and only the first at the latest level.
    fn apply(&mut self, mut clause: Vec<Fact>, glue: u16) {
        let earlier = self.levels(&clause).zip(0..).skip(1);
        let (level, latest) = earlier.max().unwrap_or((0, 0));
        clause.swap(latest.min(1), latest);
        self.retreat(level.max(self.floor));
        self.clauses.add(&clause, glue, &mut self.trail);
    }

    /// Keeps the search from finding the present solution again.
    fn exclude_solution(&mut self) -> Result<(), Exhausted> {
        self.solutions += 1;
        if self.solutions > MOST_BLOCKING_CLAUSES || self.trail.level() == 0 {
            return self.reverse_last_guess();
        }
        let differs = self.trail.guesses().rev().map(|guess| !guess).collect();
        self.apply(differs, Clauses::KEEP_FOR_GOOD);
        Ok(())
    }

    /// All under the last guess has been searched, so the search goes on with its opposite.
    fn reverse_last_guess(&mut self) -> Result<(), Exhausted> {
        let guess = self.trail.guesses().next_back().ok_or(Exhausted)?;
        self.floor = self.trail.level() - 1;
        self.retreat(self.floor);
        self.trail.establish(!guess, Cause::Assumed);
        Ok(())
    }

    fn restart(&mut self) {
        self.conflicts_since_restart = 0;
        self.retreat(self.floor);
        self.clauses.clear_out(&mut self.trail);
    }

    fn retreat(&mut self, level: Level) {
        if let Some(relations) = &mut self.relations {
            relations.retreat(level, &self.trail);
        }
        self.trail.retreat(level);
        self.clauses.rewind(&self.trail);
    }

    fn levels(&self, facts: &[Fact]) -> impl Iterator<Item = Level> {
        facts.iter().map(|fact| self.trail.level_of(fact.choice()))
    }
}

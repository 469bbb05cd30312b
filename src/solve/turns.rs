//! Backtracking and learning, in turns on one puzzle.
//!
//! Backtracking is the quicker on most variants, but may be stuck for hours where learning sees at
//! once why a part of the board cannot be filled. So learning gets a small share of the guesses.

use std::collections::HashSet;

use super::backtracking::Backtracker;
use super::learning::Learner;
use super::monitor::{Allowance, Watcher};
use crate::grid::{Digit, Grid};

/// The guesses of a turn. Each of learning's takes several times as long.
const BACKTRACKING_TURN: u64 = 1000;
const LEARNING_TURN: u64 = 25;

/// Learning gets no turn while it is this many solutions ahead, so that memory stays bounded.
const MOST_AHEAD: usize = 1000;

pub(super) struct Turns<'a> {
    clues: &'a Grid,
    backtracker: Backtracker<'a>,
    /// Made when it is first needed.
    learner: Option<Learner<'a>>,
    is_learning: bool,
    /// What is left of this turn.
    guesses: Allowance,
    /// The solutions that learning has given, and that backtracking has yet to pass.
    ahead: HashSet<Vec<Option<Digit>>>,
}

/// Stops a search when its turn is over, with `None`, or when the outer watcher says so.
struct Turn<'a, W> {
    guesses: &'a Allowance,
    outer: &'a W,
}

impl<W: Watcher> Watcher for Turn<'_, W> {
    type Stop = Option<W::Stop>;

    fn before_guess(&self) -> Result<(), Self::Stop> {
        self.guesses.before_guess().or(Err(None))?;
        self.outer.before_guess().map_err(Some)
    }
}

impl<'a> Turns<'a> {
    /// `None` if the board is too large for backtracking.
    pub fn new(clues: &'a Grid) -> Option<Self> {
        Some(Self {
            backtracker: Backtracker::new(clues)?,
            clues,
            learner: None,
            is_learning: false,
            guesses: Allowance::of(BACKTRACKING_TURN),
            ahead: HashSet::new(),
        })
    }

    /// The next solution, or `None` when either search has no more.
    pub fn next<W: Watcher>(&mut self, watcher: &W) -> Result<Option<Grid>, W::Stop> {
        loop {
            let turn = Turn {
                guesses: &self.guesses,
                outer: watcher,
            };
            let outcome = if self.is_learning {
                self.learner
                    .get_or_insert_with(|| Learner::new(self.clues))
                    .next(&turn)
            } else {
                self.backtracker.next(&turn)
            };
            match outcome {
                Ok(Some(solution)) if self.is_learning => {
                    if self.backtracker.has_yet_to_find(&solution) {
                        self.ahead.insert(solution.digits().collect::<Vec<_>>());
                        return Ok(Some(solution));
                    }
                }
                Ok(Some(solution))
                    if !self.ahead.is_empty()
                        && self.ahead.remove(&solution.digits().collect::<Vec<_>>()) => {}
                Ok(found) => return Ok(found),
                Err(Some(stop)) => return Err(stop),
                Err(None) => {
                    self.is_learning = !self.is_learning && self.ahead.len() < MOST_AHEAD;
                    self.guesses = Allowance::of(if self.is_learning {
                        LEARNING_TURN
                    } else {
                        BACKTRACKING_TURN
                    });
                }
            }
        }
    }
}

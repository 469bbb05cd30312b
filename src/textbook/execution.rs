//! One algorithm at work on one puzzle. Solving, counting and watching all draw on its steps.

use super::algorithm::Algorithm;
use super::backtracking::Backtracking;
use super::board::Board;
use super::branching::Branching;
use super::dancing_links::DancingLinks;
use super::naive::Naive;
use super::step::{Flaw, Step};
use super::{forward_checking, mrv, propagation};
use crate::grid::Grid;

/// Yields every step of the search, past each solution and on to the next.
#[derive(Clone)]
pub(crate) struct Execution {
    method: Method,
    board: Board,
    tally: StepCounts,
}

#[derive(Clone)]
enum Method {
    /// The clues conflict. Most of the algorithms would never look, and call the result solved.
    ConflictingClues(Option<Flaw>),
    Naive(Naive),
    Backtracking(Backtracking),
    Branching(Branching),
    DancingLinks(DancingLinks),
}

/// Why an execution has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The board is a solution.
    Solved,
    /// There is no further solution.
    Exhausted,
}

/// How many steps of each kind an execution has taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StepCounts {
    pub steps: u64,
    pub tries: u64,
    pub rejections: u64,
    pub guesses: u64,
    pub deductions: u64,
    pub backtracks: u64,
    pub solutions: u64,
}

impl Execution {
    pub fn new(algorithm: Algorithm, clues: &Grid) -> Self {
        let branching = |look_ahead| Method::Branching(Branching::new(clues, look_ahead));
        let method = match algorithm {
            _ if let Some((first, second)) = clues.first_conflict() => {
                Method::ConflictingClues(Some(Flaw::Conflict(first, second)))
            }
            Algorithm::Naive => Method::Naive(Naive::default()),
            Algorithm::Backtracking => Method::Backtracking(Backtracking::default()),
            Algorithm::ForwardChecking => branching(forward_checking::look_ahead),
            Algorithm::Mrv => branching(mrv::look_ahead),
            Algorithm::Propagation => branching(propagation::look_ahead),
            Algorithm::DancingLinks => Method::DancingLinks(DancingLinks::new(clues)),
        };
        Self {
            method,
            board: Board::new(clues),
            tally: StepCounts::default(),
        }
    }

    /// The board as the latest step left it.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn tally(&self) -> StepCounts {
        self.tally
    }

    /// Goes on to the next solution or to the end, or returns `None` after a few milliseconds'
    /// worth of steps at most. That is the caller's chance to show progress, or to give up.
    pub fn search_a_while(&mut self) -> Option<Halt> {
        (0..1024).find_map(|_| match self.next() {
            Some(Step::Solution) => Some(Halt::Solved),
            Some(_) => None,
            None => Some(Halt::Exhausted),
        })
    }
}

impl Iterator for Execution {
    type Item = Step;

    // Most steps take nanoseconds, so a call for each would nearly double the time.
    #[inline]
    fn next(&mut self) -> Option<Step> {
        let board = &mut self.board;
        let step = match &mut self.method {
            Method::ConflictingClues(conflict) => conflict.take().map(Step::Reject),
            Method::Naive(method) => method.step(board),
            Method::Backtracking(method) => method.step(board),
            Method::Branching(method) => method.step(board),
            Method::DancingLinks(method) => method.step(board),
        }?;
        self.tally.count(step);
        Some(step)
    }
}

impl StepCounts {
    /// The digits put on the board, for whatever reason.
    pub fn placements(self) -> u64 {
        self.guesses + self.deductions
    }

    fn count(&mut self, step: Step) {
        self.steps += 1;
        *match step {
            Step::Try(..) => &mut self.tries,
            Step::Reject(_) => &mut self.rejections,
            Step::Place(_) => &mut self.guesses,
            Step::Deduce(..) => &mut self.deductions,
            Step::BackUp(_) => &mut self.backtracks,
            Step::Solution => &mut self.solutions,
        } += 1;
    }
}

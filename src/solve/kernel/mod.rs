//! The 9×9 kernel: a depth-first search in each lane of a vector.
//!
//! The board is 81 vectors, one for each cell. A lane runs through them all and holds one position,
//! with nine bits in each cell for its candidates:
//!
//! ```text
//!             lane 0       lane 1            lane 15
//!   r1c1   [ 000010110 | 100000000 |  ⋯  | 111111111 ]   ← one vector
//!   r1c2   [ 000000001 | 001100000 |  ⋯  | 010001000 ]
//!    ⋮           ⋮           ⋮                 ⋮
//!   r9c9   [ 110000000 | 000000100 |  ⋯  | 000011000 ]
//!                ↑ one position: r1c1 is 2, 3 or 5, r1c2 is 1, …
//! ```
//!
//! No operation crosses lanes, so they may hold sixteen puzzles, or sixteen branches of one. With
//! AVX-512 they may hold thirty-two puzzles.
//!
//! Deduction works on a *chute*: a band of three rows, or a stack of three columns. Each of its
//! lines meets each of its boxes in a *segment* of three cells. A digit takes one segment in each
//! line and one in each box, as three rooks would:
//!
//! ```text
//!             box 0   box 1   box 2
//!   line 0  │ · · · │ · 7 · │ · · · │
//!   line 1  │ · · · │ · · · │ 7 · · │
//!   line 2  │ · · 7 │ · · · │ · · · │
//! ```
//!
//! Removing each digit from the segments that fit none of its six arrangements yields naked
//! singles, hidden singles and locked candidates, all without a branch.
//!
//! A *round* sweeps the six chutes once. A lane that the sweep left unchanged then guesses, and
//! stacks the position in which the guess is wrong. A lane that is refuted or solved goes on with
//! its own stack, or else a new puzzle, or else a position from another lane's stack.

#![expect(clippy::inline_always, reason = "see `vector`")]

mod board;
mod choose;
mod deduce;
mod sweep;
mod tables;
mod vector;

use std::collections::VecDeque;

use fearless_simd::Level;

use self::board::{Board, Position};
use self::vector::LaneSet;
pub(super) use self::vector::{NARROW, WIDE, best_level, is_wide};
use crate::grid::PackedGrid;

/// A number that the caller gives each puzzle.
pub(super) type PuzzleId = usize;

/// Hears what a round finds, and says each time whether to go on with that puzzle.
pub(super) trait Listener {
    fn guess(&mut self, puzzle: PuzzleId) -> Next;
    /// `solution` reads the digits out, for a listener that wants them.
    fn solution(&mut self, puzzle: PuzzleId, solution: impl FnOnce() -> PackedGrid) -> Next;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    GoOn,
    Abandon,
}

impl Next {
    pub fn go_on_if(condition: bool) -> Self {
        if condition { Self::GoOn } else { Self::Abandon }
    }
}

pub(super) struct Kernel<const LANES: usize> {
    level: Level,
    board: Board<LANES>,
    busy: LaneSet,
    puzzles: [PuzzleId; LANES],
    /// Each lane's positions still to explore, all of its own puzzle. The last is next.
    stacks: [VecDeque<Position>; LANES],
}

impl<const LANES: usize> Kernel<LANES> {
    const ALL: LaneSet = LaneSet::MAX >> (LaneSet::BITS as usize - LANES);

    pub fn new(level: Level) -> Self {
        Self {
            level,
            board: Board::new(),
            busy: 0,
            puzzles: [0; LANES],
            stacks: [const { VecDeque::new() }; LANES],
        }
    }

    /// Takes as many puzzles as there are idle lanes for.
    pub fn admit<'a>(&mut self, puzzles: impl Iterator<Item = (PuzzleId, &'a PackedGrid)>) {
        for (lane, (puzzle, clues)) in lanes_in(Self::ALL & !self.busy).zip(puzzles) {
            self.board.put_clues(lane, clues);
            self.occupy(lane, puzzle);
        }
    }

    /// Whether every puzzle so far is fully explored or abandoned.
    pub fn is_idle(&self) -> bool {
        self.busy == 0
    }

    pub fn round(&mut self, listener: &mut impl Listener) {
        if self.busy != Self::ALL {
            self.share_work();
        }
        let findings = sweep::sweep(self.level, &mut self.board, self.busy);
        for lane in lanes_in(findings.solved | findings.stuck) {
            // An earlier lane may have had this puzzle abandoned.
            if self.busy & 1 << lane == 0 {
                continue;
            }
            let puzzle = self.puzzles[lane];
            let next = if findings.solved & 1 << lane == 0 {
                let otherwise = self.board.guess(lane, findings.best_cell(lane));
                self.stacks[lane].push_back(otherwise);
                listener.guess(puzzle)
            } else {
                listener.solution(puzzle, || self.board.solution(lane))
            };
            if next == Next::Abandon {
                self.abandon(puzzle);
            }
        }
        for lane in lanes_in(findings.solved | findings.refuted) {
            match self.stacks[lane].pop_back() {
                Some(position) => self.board.put(lane, &position),
                None => self.busy &= !(1 << lane),
            }
        }
    }

    /// Whether a solution of the only puzzle is one that the kernel has yet to find.
    pub fn has_yet_to_find(&self, solution: &PackedGrid) -> bool {
        let allows = |position: &Position| board::allows(position, solution);
        lanes_in(self.busy)
            .any(|lane| allows(&self.board.position(lane)) || self.stacks[lane].iter().any(allows))
    }

    /// Gives idle lanes the oldest positions of the others, under which most is left to do.
    fn share_work(&mut self) {
        let mut idle = lanes_in(Self::ALL & !self.busy).peekable();
        for giver in lanes_in(self.busy) {
            while let Some(&lane) = idle.peek()
                && let Some(position) = self.stacks[giver].pop_front()
            {
                self.board.put(lane, &position);
                self.occupy(lane, self.puzzles[giver]);
                idle.next();
            }
        }
    }

    fn occupy(&mut self, lane: usize, puzzle: PuzzleId) {
        self.puzzles[lane] = puzzle;
        self.busy |= 1 << lane;
    }

    fn abandon(&mut self, puzzle: PuzzleId) {
        for lane in lanes_in(self.busy) {
            if self.puzzles[lane] == puzzle {
                self.stacks[lane].clear();
                self.busy &= !(1 << lane);
            }
        }
    }
}

fn lanes_in(mut lanes: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = lanes.trailing_zeros() as usize;
        lanes &= lanes.checked_sub(1)?;
        Some(lane)
    })
}

//! One puzzle's solutions, by the engine that suits it.

use std::collections::VecDeque;

use fearless_simd::Level;

use super::kernel::{Kernel, Listener, NARROW, Next, PuzzleId, best_level};
use super::learning::Learner;
use super::monitor::Watcher;
use super::turns::Turns;
use crate::grid::{Grid, PackedGrid};

/// How many rounds the kernel may run before the learner takes over. It is enough for the hardest
/// known puzzles, and takes about as long as learning would.
const FIRST_ROUNDS: u64 = 400;
/// The further rounds that the kernel earns with each solution that it finds.
const ROUNDS_FOR_A_SOLUTION: u64 = 50;

/// Finds a grid's solutions one after another, in the same order on every processor.
pub(crate) struct Search<'a> {
    clues: &'a Grid,
    /// Tried first. Only a classic 9×9 has one.
    fast: Option<Box<KernelSearch>>,
    /// Only a variant up to 9×9 has this, and it then uses no other engine.
    turns: Option<Box<Turns<'a>>>,
    /// Made when it is first needed.
    learner: Option<Box<Learner<'a>>>,
}

impl<'a> Search<'a> {
    pub fn new(clues: &'a Grid) -> Self {
        Self::with(clues, best_level(), FIRST_ROUNDS)
    }

    pub(super) fn with(clues: &'a Grid, level: Level, rounds: u64) -> Self {
        let fast = PackedGrid::of(clues).map(|clues| KernelSearch::new(&clues, level, rounds));
        let turns = (!clues.layout().is_classic())
            .then(|| Turns::new(clues).map(Box::new))
            .flatten();
        Self {
            clues,
            fast,
            turns,
            learner: None,
        }
    }

    /// The next solution, or `None` when there are no more.
    pub fn next<W: Watcher>(&mut self, watcher: &W) -> Result<Option<Grid>, W::Stop> {
        if let Some(turns) = &mut self.turns {
            return turns.next(watcher);
        }
        if let Some(fast) = &mut self.fast {
            let solution = fast.next(watcher)?;
            if solution.is_some() || fast.kernel.is_idle() {
                return Ok(solution.map(PackedGrid::to_grid));
            }
        }
        let learner = self
            .learner
            .get_or_insert_with(|| Box::new(Learner::new(self.clues)));
        // The learner starts from the clues, and so meets the kernel's solutions again.
        while let Some(solution) = learner.next(watcher)? {
            let mut earlier = self.fast.iter().zip(PackedGrid::of(&solution));
            if earlier.all(|(fast, packed)| fast.kernel.has_yet_to_find(&packed)) {
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    /// Counts the solutions that are left, and stops on reaching `limit`.
    pub fn count<W: Watcher>(mut self, limit: u64, watcher: &W) -> Result<u64, W::Stop> {
        let mut found = 0;
        while found < limit && self.next(watcher)?.is_some() {
            found += 1;
        }
        Ok(found)
    }
}

/// The kernel, with all its lanes on one puzzle.
struct KernelSearch {
    kernel: Kernel<NARROW>,
    rounds_left: u64,
    found: Found,
}

#[derive(Default)]
struct Found {
    guesses: u32,
    solutions: VecDeque<PackedGrid>,
}

impl KernelSearch {
    fn new(clues: &PackedGrid, level: Level, rounds_left: u64) -> Box<Self> {
        let mut fast = Box::new(Self {
            kernel: Kernel::new(level),
            rounds_left,
            found: Found::default(),
        });
        fast.kernel.admit([(0, clues)].into_iter());
        fast
    }

    /// `None` when there are no more solutions, or no more rounds.
    fn next<W: Watcher>(&mut self, watcher: &W) -> Result<Option<PackedGrid>, W::Stop> {
        while self.found.solutions.is_empty() && self.rounds_left > 0 && !self.kernel.is_idle() {
            self.kernel.round(&mut self.found);
            self.rounds_left += ROUNDS_FOR_A_SOLUTION * self.found.solutions.len() as u64;
            self.rounds_left -= 1;
            for _ in 0..std::mem::take(&mut self.found.guesses) {
                watcher.before_guess()?;
            }
        }
        Ok(self.found.solutions.pop_front())
    }
}

impl Listener for Found {
    fn guess(&mut self, _: PuzzleId) -> Next {
        self.guesses += 1;
        Next::GoOn
    }

    fn solution(&mut self, _: PuzzleId, solution: impl FnOnce() -> PackedGrid) -> Next {
        self.solutions.push_back(solution());
        Next::GoOn
    }
}

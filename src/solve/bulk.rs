//! Many 9×9 puzzles at once, each in a lane of the kernel.

use fearless_simd::Level;

use super::kernel::{Kernel, Listener, NARROW, Next, PuzzleId, WIDE, best_level, is_wide};
use crate::grid::PackedGrid;

/// The guesses after which a puzzle is left for a [`Search`](super::Search) of its own. The
/// hardest known puzzles take a few hundred.
const MOST_GUESSES: u32 = 1000;

/// What became of one puzzle among many.
#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    guesses: u32,
    solutions: u64,
}

/// Counts each puzzle's solutions, up to a `limit` of at least 1.
///
/// A puzzle that takes over [`MOST_GUESSES`] has `None`, so this is always quick and needs no watcher.
pub(crate) fn count_each(puzzles: &[PackedGrid], limit: u64) -> Vec<Option<u64>> {
    let bulk = Bulk::run(best_level(), puzzles, limit, Vec::new());
    bulk.solution_counts().collect()
}

/// The solution of each puzzle that [`count_each`] would find to have exactly one.
pub(crate) fn solve_each(puzzles: &[PackedGrid]) -> Vec<Option<PackedGrid>> {
    let room = vec![PackedGrid::EMPTY; puzzles.len()];
    let Bulk {
        counts, solutions, ..
    } = Bulk::run(best_level(), puzzles, 2, room);
    let solved = counts.into_iter().zip(solutions);
    solved
        .map(|(counts, solution)| (counts.count() == Some(1)).then_some(solution))
        .collect()
}

impl Counts {
    fn count(self) -> Option<u64> {
        (self.guesses <= MOST_GUESSES).then_some(self.solutions)
    }
}

pub(super) struct Bulk {
    limit: u64,
    counts: Vec<Counts>,
    /// The latest solution of each puzzle, or empty if none is wanted.
    solutions: Vec<PackedGrid>,
}

impl Bulk {
    pub fn run(
        level: Level,
        puzzles: &[PackedGrid],
        limit: u64,
        solutions: Vec<PackedGrid>,
    ) -> Self {
        let mut bulk = Self {
            limit,
            counts: vec![Counts::default(); puzzles.len()],
            solutions,
        };
        if is_wide(level) {
            bulk.work(Kernel::<WIDE>::new(level), puzzles);
        } else {
            bulk.work(Kernel::<NARROW>::new(level), puzzles);
        }
        bulk
    }

    fn work<const LANES: usize>(&mut self, mut kernel: Kernel<LANES>, puzzles: &[PackedGrid]) {
        let mut waiting = puzzles.iter().enumerate();
        loop {
            kernel.admit(&mut waiting);
            if kernel.is_idle() {
                return;
            }
            kernel.round(self);
        }
    }

    pub fn solution_counts(&self) -> impl Iterator<Item = Option<u64>> {
        self.counts.iter().map(|counts| counts.count())
    }
}

impl Listener for Bulk {
    fn guess(&mut self, puzzle: PuzzleId) -> Next {
        let counts = &mut self.counts[puzzle];
        counts.guesses += 1;
        Next::go_on_if(counts.count().is_some())
    }

    fn solution(&mut self, puzzle: PuzzleId, solution: impl FnOnce() -> PackedGrid) -> Next {
        if let Some(room) = self.solutions.get_mut(puzzle) {
            *room = solution();
        }
        self.counts[puzzle].solutions += 1;
        Next::go_on_if(self.counts[puzzle].solutions < self.limit)
    }
}

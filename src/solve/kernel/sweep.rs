//! The kernel's one step in vectors: deduce, and then say how each lane stands.

use fearless_simd::{Level, Simd, dispatch, i16x16, i16x32};

use super::board::Board;
use super::tables::ALL_DIGITS;
use super::vector::{LaneSet, Lanes, Vector, WIDE};
use super::{choose, deduce};

/// A busy lane that is in none of these sets is still making progress.
pub(super) struct Findings<const N: usize> {
    pub refuted: LaneSet,
    pub solved: LaneSet,
    /// These need a guess.
    pub stuck: LaneSet,
    best_ranks: Lanes<N>,
}

impl<const N: usize> Findings<N> {
    /// Where a stuck lane should guess.
    pub fn best_cell(&self, lane: usize) -> usize {
        choose::cell_of(self.best_ranks[lane])
    }
}

/// Every `level` gives the same result.
pub(super) fn sweep<const N: usize>(
    level: Level,
    board: &mut Board<N>,
    busy: LaneSet,
) -> Findings<N> {
    dispatch!(level, simd => if const { N == WIDE } {
        sweep_with::<_, i16x32<_>, N>(simd, board, busy)
    } else {
        sweep_with::<_, i16x16<_>, N>(simd, board, busy)
    })
}

#[inline(always)]
fn sweep_with<S: Simd, V: Vector<S>, const N: usize>(
    simd: S,
    board: &mut Board<N>,
    busy: LaneSet,
) -> Findings<N> {
    let has_room = deduce::narrow_all::<S, V, N>(simd, &mut board.cells);
    let (mut sum, mut least) = (V::splat(simd, 0), V::splat(simd, ALL_DIGITS));
    for cell in &board.cells {
        sum += V::from_slice(simd, cell);
        least = least.min(V::from_slice(simd, cell));
    }
    let alive = busy & has_room.lanes_equal_to(ALL_DIGITS) & !least.lanes_equal_to(0);
    let settled = alive & sum.lanes_equal_to(V::from_slice(simd, &board.sums));
    sum.store_slice(&mut board.sums);
    // A settled row has every digit somewhere, so at this sum it has none twice.
    let solved = settled & sum.lanes_equal_to(9 * ALL_DIGITS);
    let (stuck, mut best_ranks) = (settled & !solved, [0; N]);
    if stuck != 0 {
        choose::best_rank::<S, V, N>(simd, &board.cells).store_slice(&mut best_ranks);
    }
    Findings {
        refuted: busy & !alive,
        solved,
        stuck,
        best_ranks,
    }
}

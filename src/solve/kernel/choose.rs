//! Where to guess, in every lane at once.
//!
//! Each open cell gets a rank, and the highest wins:
//!
//! ```text
//!   bit 13            bit 12         bits 7–11        bits 0–6
//!   two candidates    up to three    its open peers   its place in reading order
//! ```

use fearless_simd::Simd;

use super::tables::{CELLS, others};
use super::vector::{Lanes, Vector};

const PEER: i16 = 1 << 7;
const UP_TO_THREE: i16 = 1 << 12;
const PAIR: i16 = 1 << 13;

/// The cell that a rank belongs to.
pub(super) fn cell_of(rank: i16) -> usize {
    usize::from((rank % PEER).cast_unsigned())
}

/// The highest rank in each lane. A guess with many open peers has the most consequences.
#[inline(always)]
#[expect(
    clippy::needless_range_loop,
    reason = "rows and columns also number the cell"
)]
pub(super) fn best_rank<S: Simd, V: Vector<S>, const N: usize>(
    simd: S,
    cells: &[Lanes<N>; CELLS],
) -> V {
    // The open cells of each row in each stack, and of each column in each band.
    let mut in_rows = [[V::splat(simd, 0); 3]; 9];
    let mut in_columns = in_rows;
    for row in 0..9 {
        for column in 0..9 {
            let candidates = V::from_slice(simd, &cells[row * 9 + column]);
            let open = V::splat(simd, PEER).only_if(candidates.without_lowest_bit());
            in_rows[row][column / 3] += open;
            in_columns[column][row / 3] += open;
        }
    }
    let mut best = V::splat(simd, 0);
    for band in 0..3 {
        for stack in 0..3 {
            let rows = &in_rows[band * 3..][..3];
            let in_box = rows[0][stack] + rows[1][stack] + rows[2][stack];
            for row in band * 3..band * 3 + 3 {
                let in_box_or_row = in_box + outside(in_rows[row], stack);
                for column in stack * 3..stack * 3 + 3 {
                    let cell = row * 9 + column;
                    let peers = in_box_or_row + outside(in_columns[column], band);
                    best = best.max(rank(
                        simd,
                        V::from_slice(simd, &cells[cell]),
                        peers + (cell as u16).cast_signed(),
                    ));
                }
            }
        }
    }
    best
}

#[inline(always)]
fn outside<S: Simd, V: Vector<S>>(segments: [V; 3], own: usize) -> V {
    let [one, other] = others(own);
    segments[one] + segments[other]
}

#[inline(always)]
fn rank<S: Simd, V: Vector<S>>(simd: S, candidates: V, low_bits: V) -> V {
    let beyond_one = candidates.without_lowest_bit();
    let beyond_two = beyond_one.without_lowest_bit();
    let pair = V::splat(simd, PAIR).unless(beyond_two);
    let up_to_three = V::splat(simd, UP_TO_THREE).unless(beyond_two.without_lowest_bit());
    (pair | up_to_three | low_bits).only_if(beyond_one)
}

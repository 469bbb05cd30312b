//! What follows without a guess, in every lane at once.

use fearless_simd::Simd;

use super::tables::{ALL_DIGITS, BANDS, CELLS, Chutes, STACKS, others};
use super::vector::{Lanes, Vector};

/// A set of digits for each segment of a chute, by line and by box.
type Segments<V> = [[V; 3]; 3];

/// A loop that is sure to be unrolled, so that every index in it is a constant.
macro_rules! for_each_segment {
    (|$line:ident, $block:ident| $body:block) => {
        for_each_segment!($line, $block, $body, 0 1 2 3 4 5 6 7 8)
    };
    ($line:ident, $block:ident, $body:block, $($segment:literal)*) => {$({
        let ($line, $block) = ($segment / 3, $segment % 3);
        $body
    })*};
}

/// Narrows each band and then each stack. Returns the digits that every chute has room for.
#[inline(always)]
pub(super) fn narrow_all<S: Simd, V: Vector<S>, const N: usize>(
    simd: S,
    cells: &mut [Lanes<N>; CELLS],
) -> V {
    narrow_chutes::<S, V, N>(simd, cells, &BANDS) & narrow_chutes::<S, V, N>(simd, cells, &STACKS)
}

#[inline(always)]
fn narrow_chutes<S: Simd, V: Vector<S>, const N: usize>(
    simd: S,
    cells: &mut [Lanes<N>; CELLS],
    chutes: &Chutes,
) -> V {
    let mut has_room = V::splat(simd, ALL_DIGITS);
    for chute in 0..3 {
        let cells = &mut cells[chute * chutes.step..];
        let possible = arrangeable(&unclaimed::<S, V, N>(simd, cells, chutes));
        has_room &= possible[0][0] | possible[0][1] | possible[0][2];
        for_each_segment!(|line, block| {
            let [left, right] = others(block);
            let here = possible[line][block];
            let certain = here.without(possible[line][left] | possible[line][right]);
            narrow_segment(simd, cells, chutes.segments[line][block], here, certain);
        });
    }
    has_room
}

/// Each segment's candidates, less the digits that stand elsewhere in its line or its box.
#[inline(always)]
fn unclaimed<S: Simd, V: Vector<S>, const N: usize>(
    simd: S,
    cells: &[Lanes<N>],
    chutes: &Chutes,
) -> Segments<V> {
    let mut possible = [[V::splat(simd, 0); 3]; 3];
    let mut placed = possible;
    for_each_segment!(|line, block| {
        for cell in chutes.segments[line][block] {
            let candidates = V::from_slice(simd, &cells[cell]);
            let single = candidates.unless(candidates.without_lowest_bit());
            possible[line][block] |= candidates;
            placed[line][block] |= single;
        }
    });
    for_each_segment!(|line, block| {
        let ([up, down], [left, right]) = (others(line), others(block));
        let in_line = placed[line][left] | placed[line][right];
        let in_box = placed[up][block] | placed[down][block];
        possible[line][block] = possible[line][block].without(in_line | in_box);
    });
    possible
}

/// Keeps a digit in a segment only if the other two lines can then take it in the other two boxes.
#[inline(always)]
fn arrangeable<S: Simd, V: Vector<S>>(possible: &Segments<V>) -> Segments<V> {
    let mut kept = *possible;
    for_each_segment!(|line, block| {
        let ([up, down], [left, right]) = (others(line), others(block));
        let falling = possible[up][left] & possible[down][right];
        let rising = possible[down][left] & possible[up][right];
        kept[line][block] = possible[line][block] & (falling | rising);
    });
    kept
}

/// A digit that is certain to be in the segment, and fits one of its cells, goes there. The other
/// cells keep what is possible.
#[inline(always)]
fn narrow_segment<S: Simd, V: Vector<S>, const N: usize>(
    simd: S,
    cells: &mut [Lanes<N>],
    segment: [usize; 3],
    possible: V,
    certain: V,
) {
    let [a, b, c] = segment;
    let before = [
        V::from_slice(simd, &cells[a]),
        V::from_slice(simd, &cells[b]),
        V::from_slice(simd, &cells[c]),
    ];
    for place in 0..3 {
        let [one, other] = others(place);
        let hidden = (before[place] & certain).without(before[one] | before[other]);
        let kept = (before[place] & possible).unless(hidden);
        (hidden | kept).store_slice(&mut cells[segment[place]]);
    }
}

//! Picking the best of many scores, quickly.

/// The low bits of a rank, which hold its place in the list. A 25×25 has up to 15,625 choices.
const PLACE_BITS: i32 = 0x3FFF;

/// The index of the highest score, or the first of equals. `None` if no score is positive.
///
/// Positive floats sort as their bits do, so this is a maximum of integers, which vectorises.
pub(super) fn place_of_highest(scores: impl Iterator<Item = f32>) -> Option<u16> {
    let ranks = (scores.zip(0..PLACE_BITS))
        .map(|(score, place)| score.to_bits().cast_signed() & !PLACE_BITS | (PLACE_BITS - place));
    let best = ranks.fold(0, i32::max);
    (best > 0).then_some((!best & PLACE_BITS).cast_unsigned() as u16)
}

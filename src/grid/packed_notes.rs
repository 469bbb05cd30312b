//! Where a cell's notes stand when they do not each have a place of their own, on screen and on paper.

use super::entries::NoteKind;
use crate::basics::{Digit, DigitSet};

/// The share of a cell's side that notes may take.
const ROOM: f32 = 0.86;

/// Corner notes along the top and the bottom, from the corners in, and the others in the middle.
pub(crate) struct PackedNotes {
    /// The size of their font, as a share of the cell's side.
    pub size: f32,
    /// Each note, with its offset from the cell's middle as a share of the cell's side.
    pub places: Vec<(Digit, NoteKind, [f32; 2])>,
}

impl PackedNotes {
    /// `width` is that of a digit, in ems. The font gets no larger than `largest`.
    pub fn new(plain: DigitSet, corner: DigitSet, width: f32, largest: f32) -> Self {
        let along_edge = corner.len().div_ceil(2).max(2);
        let (edge_rows, least_across) = if corner.is_empty() {
            (0, 1)
        } else {
            (2, along_edge)
        };
        let size_with = |across: usize| {
            let rows = plain.len().div_ceil(across) + edge_rows;
            let by_width = ROOM / (across.max(least_across) as f32 * width);
            by_width.min(ROOM / rows as f32).min(largest)
        };
        // Of equals it takes the last, which has the fewest rows.
        let across = (1..=plain.len())
            .max_by(|&a, &b| size_with(a).total_cmp(&size_with(b)))
            .unwrap_or(1);
        let size = size_with(across);
        // Five notes stand as three and two, and not as four and one.
        let across = plain.len().div_ceil(plain.len().div_ceil(across).max(1));

        let from_middle = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
        let mut places = Vec::new();
        for (index, digit) in plain.iter().enumerate() {
            let row = index / across;
            let x = from_middle(index % across, across.min(plain.len() - row * across));
            let y = from_middle(row, plain.len().div_ceil(across));
            places.push((digit, NoteKind::Plain, [x * size * width, y * size]));
        }
        let step = (ROOM - size * width) / (along_edge - 1) as f32;
        for (index, digit) in corner.iter().enumerate() {
            let x = from_middle(index % along_edge, along_edge) * step;
            let y = from_middle(index / along_edge, 2) * (ROOM - size);
            places.push((digit, NoteKind::Corner, [x, y]));
        }
        Self { size, places }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_notes_stay_in_their_cell_and_apart() {
        let width = 0.7;
        for (plain, corner) in
            (0..=25).flat_map(|plain| (0..=25).map(move |corner| (plain, corner)))
        {
            let PackedNotes { size, places } =
                PackedNotes::new(DigitSet::up_to(plain), DigitSet::up_to(corner), width, 0.24);
            assert_eq!(places.len(), plain + corner);
            for (index, &(_, _, [x, y])) in places.iter().enumerate() {
                assert!(x.abs() + size * width / 2.0 < 0.5 && y.abs() + size / 2.0 < 0.5);
                for &(_, _, [other_x, other_y]) in &places[..index] {
                    let apart = ((x - other_x).abs() / width).max((y - other_y).abs());
                    assert!(apart > 0.99 * size, "{plain} and {corner}");
                }
            }
        }
    }
}

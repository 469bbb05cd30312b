//! The quick way through a long list of bare 9×9 lines, as the large collections are.
//!
//! It takes only lines that can be read in one way, and leaves every other to the formats.

use crate::grid::PackedGrid;

/// The bytes of a line, with its end.
pub(super) const LENGTH: usize = PackedGrid::CELLS + 1;

/// The puzzles of the plain lines that `text` starts with.
pub(super) fn read(text: &str) -> impl Iterator<Item = PackedGrid> {
    let (lines, _) = text.as_bytes().as_chunks::<LENGTH>();
    lines.iter().map_while(read_line)
}

/// Leaves three kinds of line to the formats: one with no blank, which may be the solution of the
/// line above; one that ends in many zeros, which a spreadsheet may have rounded; and one that may
/// be a jigsaw's labels, which look like a puzzle with nine blanks if they count from 0.
fn read_line(line: &[u8; LENGTH]) -> Option<PackedGrid> {
    let [cells @ .., b'\n'] = line else {
        return None;
    };
    let (grid, has_blanks) = read_cells(cells)?;
    (has_blanks && !cells.ends_with(&[b'0'; 40]) && !may_be_labels(cells)).then_some(grid)
}

/// Whether `line` and the first of the `rest` are each 81 cells that are no labels.
pub(super) fn is_followed_by_another(line: &str, rest: &str) -> bool {
    let (Ok(cells), Some([next @ .., b'\n'])) = (
        line.as_bytes().try_into(),
        rest.as_bytes().first_chunk::<LENGTH>(),
    ) else {
        return false;
    };
    !may_be_labels(cells) && !may_be_labels(next) && !next.contains(&b'\n')
}

/// Among labels, a corner cell equals one of its neighbours. In a puzzle it never does.
///
/// Two corners are tried, since one of them may have the label 0, which looks like a blank.
#[expect(
    clippy::needless_bitwise_bool,
    reason = "branches on random cells are slow"
)]
fn may_be_labels(cells: &[u8; PackedGrid::CELLS]) -> bool {
    let is_joined = |corner: usize, beside: usize, across: usize| {
        let label = cells[corner];
        (label > b'0') & ((label == cells[beside]) | (label == cells[across]))
    };
    is_joined(80, 79, 71) | is_joined(8, 7, 17)
}

/// Plain cells are digits and one kind of blank, since with both kinds `0` may be a digit. Also
/// returns whether there are any blanks.
#[inline]
pub(super) fn read_cells(cells: &[u8; PackedGrid::CELLS]) -> Option<(PackedGrid, bool)> {
    // With no early exit and no branch, this loop compiles to vector instructions.
    let mut values = [0; PackedGrid::CELLS];
    let (mut kinds, mut highest) = (0, 0);
    for (value, &byte) in values.iter_mut().zip(cells) {
        let (is_dot, is_zero) = (byte == b'.', byte == b'0');
        *value = if is_dot { 0 } else { byte.wrapping_sub(b'0') };
        kinds |= u8::from(is_dot) | u8::from(is_zero) << 1;
        highest = highest.max(*value);
    }
    (highest <= 9 && kinds < 3).then(|| (PackedGrid::new(values), kinds > 0))
}

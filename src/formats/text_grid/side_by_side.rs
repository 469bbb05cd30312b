//! Grids that stand beside each other, as a puzzle and its solution often do.

use super::block;
use super::row::{self, Row, Spelling};
use crate::formats::boundaries;
use crate::formats::cells::SIZES;
use crate::formats::entry::EntryResult;
use crate::formats::slices::{after, before, from};

/// Reads the grids that the first of `rows` make, and returns how many rows those are.
pub(super) fn read<'a>(rows: &[Row<'a>]) -> Option<(usize, Vec<EntryResult<'a>>)> {
    let width = Spelling::Symbols.cells(rows.first()?.body).len();
    [9, 8, 6, 4].into_iter().find_map(|size| {
        // Otherwise it is the top of one larger grid.
        let is_whole = !SIZES.contains(&width) || rows.len() == size;
        let is_pencil_marks = Spelling::Words.cells(rows[0].body).len() == size;
        let is_wider = width > size && width.is_multiple_of(size) && is_whole && !is_pencil_marks;
        let fits = |row: &Row| Spelling::Symbols.cells(row.body).len() == width;
        (is_wider
            && rows.len() >= size
            && boundaries::piece_length(&rows[..rows.len().min(3 * size)], size, |row| {
                (row.gap, fits(row))
            })
            .is_multiple_of(size))
        .then_some(())?;
        let parts: Vec<Vec<Row>> = rows[..size]
            .iter()
            .map(|row| split(row, size).filter(|_| fits(row)))
            .collect::<Option<_>>()?;
        let grid = |index: usize| {
            let rows: Vec<Row> = parts.iter().map(|parts| parts[index]).collect();
            block::read(&rows, Spelling::Symbols).ok().map(Ok)
        };
        Some((size, (0..width / size).map(grid).collect::<Option<_>>()?))
    })
}

/// Cuts `row` after every `size` cells, if it has a wider gap there than between two cells.
fn split<'a>(row: &Row<'a>, size: usize) -> Option<Vec<Row<'a>>> {
    let cells = Spelling::Symbols.cells(row.body);
    let gap = |index: usize| {
        let rest = after(row.body, cells[index - 1]);
        Some(cells[index])
            .filter(|next| next.as_ptr() >= rest.as_ptr())
            .map_or("", |next| before(rest, next))
    };
    let is_wide = |index| {
        gap(index).len() > gap(1).len() || gap(index).contains(|c| c == '\t' || row::is_bar(c))
    };
    let part = |cells: &[&'a str]| {
        let start = from(row.body, cells[0]);
        Row {
            body: before(start, after(start, cells[cells.len() - 1])),
            ..*row
        }
    };
    (size..cells.len())
        .step_by(size)
        .all(is_wide)
        .then(|| cells.chunks(size).map(part).collect())
}

//! Reads the rows of one grid, and the shape of its boxes from the bars in them.

use super::marks;
use super::row::{self, Row, Spelling};
use crate::formats::entry::{Entry, EntryResult, Form};
use crate::formats::error::Fault;
use crate::formats::{boundaries, cells, rule_parts};
use crate::grid::Layout;
use crate::text::text;

pub(super) fn read<'a>(rows: &[Row<'a>], spelling: Spelling) -> EntryResult<'a> {
    let start = rows.first().map_or("", |row| row.line);
    let lengths: Vec<_> = rows
        .iter()
        .map(|row| (row.line, spelling.cells(row.body).len()))
        .collect();
    cells::check_square(&lengths, start)?;
    let cells: Vec<&str> = rows
        .iter()
        .flat_map(|row| spelling.cells(row.body))
        .collect();
    let layout = drawn_layout(rows, spelling)?;
    if spelling != Spelling::Symbols && marks::has_pencil_marks(&cells, rows.len()) {
        return Ok(Entry::new(
            marks::read(&cells, layout.as_ref(), start)?,
            Form::Marks,
        ));
    }
    let clues = cells::read_grid(&cells, start)?;
    boundaries::check_not_labels(&cells, &clues, start)?;
    let redrawn = layout.map(|layout| cells::with_layout(&clues, &layout));
    let mut clues = redrawn.unwrap_or(clues);
    if has_marked_diagonals(&cells, rows.len()) {
        let mut rules = clues.layout().rules().clone();
        rule_parts::add_diagonals(&mut rules, start)?;
        clues = clues.on(&Layout::new(rules));
    }
    Ok(Entry::rows(&clues))
}

/// Solo's copy of a diagonal puzzle has `_` for the blanks on its diagonals, and `.` for the rest.
fn has_marked_diagonals(cells: &[&str], size: usize) -> bool {
    let is_marked_rightly = |(index, &cell): (usize, &&str)| {
        let (row, column) = (index / size, index % size);
        cell != if row == column || row + column + 1 == size {
            "."
        } else {
            "_"
        }
    };
    cells.contains(&"_") && cells.contains(&".") && cells.iter().enumerate().all(is_marked_rightly)
}

/// `None` if the bars say nothing of the boxes.
fn drawn_layout<'a>(rows: &[Row<'a>], spelling: Spelling) -> Result<Option<Layout>, Fault<'a>> {
    let size = rows.len();
    let bars = |row: &Row| -> Vec<usize> {
        let widths = row
            .body
            .split(row::is_bar)
            .map(|stretch| spelling.cells(stretch).len());
        let ends = widths.scan(0, |end, width| {
            *end += width;
            Some(*end)
        });
        ends.filter(|end| (1..size).contains(end)).collect()
    };
    let is_telling = |row: &&Row| (1..size - 1).contains(&bars(row).len());
    let barred: Vec<&Row> = rows.iter().filter(is_telling).collect();
    if spelling == Spelling::Fenced || barred.is_empty() {
        return Ok(None);
    }
    let fits =
        |row: &Row, layout: &Layout| bars(row).iter().all(|bar| bar % layout.box_shape().1 == 0);
    if let Some(layout) =
        Layout::of_size(size).find(|layout| barred.iter().all(|row| fits(row, layout)))
    {
        return Ok(Some(layout));
    }
    let misfit = barred
        .iter()
        .find(|row| !Layout::of_size(size).any(|layout| fits(row, &layout)));
    let cause = text!(read_uneven_bars);
    Err(Fault::new(misfit.unwrap_or(&barred[0]).line, cause))
}

//! Finds the grids in a block of a sheet, inside its labels, its empty edges and its spacers.

use std::ops::Range;

use crate::formats::alphabet::Symbol;
use crate::formats::boundaries;
use crate::formats::cells::{self, SIZES};
use crate::grid::{HouseKind, Layout};
use crate::text::{Text, text};

/// The most empty rows or columns between two grids.
pub(super) const WIDEST_SPACING: usize = 3;

/// The rows of a grid, or its columns, by their places in the block.
pub(super) type Lines = Vec<usize>;

/// Where the grids are, along the rows or along the columns.
pub(super) enum Axis {
    Sure(Vec<Lines>),
    /// There is one grid. For this reason, it may be in any of these places.
    InDoubt(Vec<Lines>, Text),
}

impl Axis {
    pub fn places(&self) -> &[Lines] {
        let (Self::Sure(places) | Self::InDoubt(places, _)) = self;
        places
    }
}

/// The rows and the columns. `block` has at least one row, and all are as long as the first.
pub(super) fn locate(block: &[&[String]]) -> Result<[Axis; 2], Text> {
    let (rows, columns) = without_labels(block);
    let is_empty_row = |row: usize| block[row][columns.clone()].iter().all(String::is_empty);
    let is_empty_column =
        |column: usize| block[rows.clone()].iter().all(|row| row[column].is_empty());
    let used_rows = extent(rows.clone(), is_empty_row);
    let used_columns = extent(columns.clone(), is_empty_column);
    let cells = block[rows.clone()]
        .iter()
        .flat_map(|row| &row[columns.clone()]);
    let mut digits: Vec<Symbol> = cells.map(|cell| Symbol::of(cell)).collect();
    digits.retain(|symbol| !symbol.is_empty() && *symbol != Symbol::QuestionMark);

    // It is wider than its digits need, with spacers between its boxes or with several grids.
    let is_plain = SIZES.contains(&columns.len()) && rows.len().is_multiple_of(columns.len());
    let needed = SIZES.into_iter().find(|&size| {
        digits
            .iter()
            .all(|&digit| digit.fits(size) || digit == Symbol::Foreign)
    });
    let spread = needed
        .filter(|size| !is_plain && digits.len() * 5 >= size * size)
        .and_then(|size| {
            Some((
                size,
                repeated(&columns, &used_columns, size, is_empty_column)?,
            ))
        });
    let (size, across) = if let Some((size, across)) = spread {
        (size, Axis::Sure(across))
    } else {
        // Whole squares are sparse grids, unless they have the margin that a spreadsheet saves:
        // above and to the left, and nowhere else.
        let has_margin = [(&used_rows, &rows), (&used_columns, &columns)]
            .iter()
            .all(|(used, all)| used.start > all.start && used.end == all.end);
        let size = if is_plain && !has_margin {
            columns.len()
        } else {
            size_of(
                columns.len(),
                (used_rows.len(), used_columns.len()),
                &digits,
            )?
        };
        (
            size,
            frame(&columns, &used_columns, size, HouseKind::Column),
        )
    };
    if rows.len() < size {
        return Err(cells::wrong_row_count(rows.len(), size));
    }
    let has_spacers = across.places()[0]
        .windows(2)
        .any(|pair| pair[1] > pair[0] + 1);
    let down = match repeated(&rows, &used_rows, size, is_empty_row) {
        Some(down) if used_rows.len() > size || has_spacers => Axis::Sure(down),
        _ if used_rows.len() <= size => frame(&rows, &used_rows, size, HouseKind::Row),
        _ => return Err(cells::wrong_row_count(used_rows.len(), size)),
    };
    Ok([down, across])
}

/// Takes off a header row and an index column, where there are too many rows or columns with them,
/// and labels and remarks in words.
fn without_labels(block: &[&[String]]) -> (Range<usize>, Range<usize>) {
    let labels = block[0]
        .iter()
        .map(String::as_str)
        .filter(|cell| !cell.is_empty());
    let has_header = block.len() == labels.clone().count() + 1 && boundaries::counts_up(labels);
    let rows = usize::from(has_header)..block.len();
    let width = block[0].len();
    let has_index = width == rows.len() + 1
        && SIZES.contains(&rows.len())
        && boundaries::counts_up(block[rows.clone()].iter().map(|row| row[0].as_str()));
    let filled = |column: usize| {
        block
            .iter()
            .map(move |row| &row[column])
            .filter(|cell| !cell.is_empty())
    };
    let is_word = |cell: &String| cell.len() > 2 && Symbol::of(cell) == Symbol::Foreign;
    let has_labels =
        !SIZES.contains(&width) && filled(0).next().is_some() && filled(0).all(is_word);
    let starts_remarks = |&column: &usize| {
        let is_apart = filled(column - 1).next().is_none()
            || (!SIZES.contains(&width) && filled(column).all(is_word));
        is_apart && filled(column).any(is_word)
    };
    (
        rows,
        usize::from(has_index || has_labels)..(4..width).find(starts_remarks).unwrap_or(width),
    )
}

/// The block's width, unless a smaller grid stands in a margin. `used` is rows and columns.
fn size_of(width: usize, used: (usize, usize), digits: &[Symbol]) -> Result<usize, Text> {
    let takes_them = |&size: &usize| {
        size >= used.1
            && digits
                .iter()
                .all(|digit| digit.fits(size) || !digit.fits(width))
    };
    let smallest = SIZES
        .into_iter()
        .find(takes_them)
        .filter(|&size| size <= width);
    // A few digits in one corner are the start of a large puzzle, and not a small one.
    let is_filled = |&size: &usize| digits.len() * 5 >= size * size && used.0 + 1 >= size;
    let whole = Some(width).filter(|width| SIZES.contains(width));
    let inset = smallest.filter(|size| is_filled(size) && size + 1 < width);
    inset
        .or(whole)
        .or(smallest)
        .ok_or_else(|| cells::wrong_width(width))
}

/// From the first of `all` that is not empty to the last.
fn extent(all: Range<usize>, is_empty: impl Fn(usize) -> bool) -> Range<usize> {
    let first = all.clone().find(|&index| !is_empty(index));
    let last = all.clone().rfind(|&index| !is_empty(index));
    first
        .zip(last)
        .map_or(all.start..all.start, |(first, last)| first..last + 1)
}

/// The `size` rows or columns of `all` that cover those `used`.
fn frame(all: &Range<usize>, used: &Range<usize>, size: usize, direction: HouseKind) -> Axis {
    let starts = used.end.saturating_sub(size).max(all.start)..=used.start.min(all.end - size);
    match starts
        .map(|start| (start..start + size).collect())
        .collect::<Vec<Lines>>()
    {
        places if places.len() == 1 => Axis::Sure(places),
        places => Axis::InDoubt(
            places,
            text!(read_ambiguous_margin, direction, count = all.len(), size),
        ),
    }
}

/// The lines of grids that follow each other evenly, or of one that has spacers between its boxes.
fn repeated(
    all: &Range<usize>,
    used: &Range<usize>,
    size: usize,
    is_empty: impl Fn(usize) -> bool,
) -> Option<Vec<Lines>> {
    let fitting = |span: &Range<usize>, band: usize, spacing: usize| {
        let offsets: Lines = (0..size).map(|index| index + index / band).collect();
        let length = offsets[size - 1] + 1;
        let period = length + spacing;
        let fits = [0, spacing]
            .iter()
            .any(|last| (span.len() + last).is_multiple_of(period));
        let has_several_grids = span.len() >= period + length;
        let is_one_with_spacers = band < size && span.len() == length;
        let is_spread = has_several_grids || is_one_with_spacers;
        // With no spacing, an empty line might be a spacer that has put the rest out of step.
        let is_sure = || spacing > 0 || !span.clone().any(&is_empty) || span.len() == 2 * size;
        let is_between = |line: &usize| !offsets.contains(&((line - span.start) % period));
        let grid = |start: usize| offsets.iter().map(|offset| start + offset).collect();
        (fits && is_spread && is_sure() && span.clone().filter(is_between).all(&is_empty))
            .then(|| span.clone().step_by(period).map(grid).collect())
    };
    let bands = || {
        [size]
            .into_iter()
            .chain(Layout::of_size(size).map(|layout| layout.box_shape().0))
    };
    [all, used].into_iter().find_map(|span| {
        bands().find_map(|band| {
            (0..=WIDEST_SPACING)
                .rev()
                .find_map(|spacing| fitting(span, band, spacing))
        })
    })
}

//! Finds the grids in a block of a sheet, inside its labels and its empty edges.

use std::ops::Range;

use crate::formats::alphabet::Symbol;
use crate::formats::boundaries;
use crate::formats::cells::{self, SIZES};
use crate::grid::HouseKind;
use crate::text::{Text, text};

/// The most empty rows between two grids of a stack.
pub(super) const WIDEST_SPACING: usize = 3;

/// Where the grids are.
pub(super) struct Located {
    pub first_rows: Vec<usize>,
    pub columns: Range<usize>,
}

/// `block` has at least one row, and all are as long as the first.
pub(super) fn locate(block: &[&[String]]) -> Result<Located, Text> {
    let (rows, columns) = without_labels(block);
    let is_empty = |row: usize| block[row][columns.clone()].iter().all(String::is_empty);
    let used_rows = extent(rows.clone(), |row| !is_empty(row));
    let used_columns = extent(columns.clone(), |column| {
        block[rows.clone()]
            .iter()
            .any(|row| !row[column].is_empty())
    });
    let cells = block[rows.clone()]
        .iter()
        .flat_map(|row| &row[columns.clone()]);
    let symbols: Vec<Symbol> = cells.map(|cell| Symbol::of(cell)).collect();
    let size = size_of(
        columns.len(),
        (used_rows.len(), used_columns.len()),
        &symbols,
    )?;
    if rows.len() < size {
        return Err(cells::wrong_row_count(rows.len(), size));
    }
    let first_rows = if used_rows.len() <= size {
        vec![frame(&rows, &used_rows, size, HouseKind::Row)?.start]
    } else {
        let stacks = [rows, used_rows.clone()].into_iter();
        let mut stacks = stacks.filter_map(|rows| stacked(rows, size, is_empty));
        stacks
            .next()
            .ok_or_else(|| cells::wrong_row_count(used_rows.len(), size))?
    };
    let columns = frame(&columns, &used_columns, size, HouseKind::Column)?;
    Ok(Located {
        first_rows,
        columns,
    })
}

/// Takes off a header row and an index column, where there are too many rows or columns with them.
fn without_labels(block: &[&[String]]) -> (Range<usize>, Range<usize>) {
    let labels = block[0]
        .iter()
        .map(String::as_str)
        .filter(|cell| !cell.is_empty());
    let has_header = block.len() == labels.clone().count() + 1 && boundaries::counts_up(labels);
    let rows = usize::from(has_header)..block.len();
    let has_index = block[0].len() == rows.len() + 1
        && SIZES.contains(&rows.len())
        && boundaries::counts_up(block[rows.clone()].iter().map(|row| row[0].as_str()));
    (rows, usize::from(has_index)..block[0].len())
}

/// The block's width, unless a smaller grid stands in a margin. `used` is rows and columns.
fn size_of(width: usize, used: (usize, usize), symbols: &[Symbol]) -> Result<usize, Text> {
    let digits = || symbols.iter().filter(|symbol| !symbol.is_empty());
    let takes_them = |&size: &usize| {
        size >= used.1 && digits().all(|digit| digit.fits(size) || !digit.fits(width))
    };
    let smallest = SIZES
        .into_iter()
        .find(takes_them)
        .filter(|&size| size <= width);
    // A few digits in one corner are the start of a large puzzle, and not a small one.
    let is_filled = |&size: &usize| digits().count() * 5 >= size * size && used.0 + 1 >= size;
    let whole = Some(width).filter(|width| SIZES.contains(width));
    let inset = smallest.filter(|size| is_filled(size) && size + 1 < width);
    inset
        .or(whole)
        .or(smallest)
        .ok_or_else(|| cells::wrong_width(width))
}

/// From the first of `all` that is used to the last.
fn extent(all: Range<usize>, is_used: impl Fn(usize) -> bool) -> Range<usize> {
    let first = all.clone().find(|&index| is_used(index));
    let last = all.clone().rfind(|&index| is_used(index));
    first
        .zip(last)
        .map_or(all.start..all.start, |(first, last)| first..last + 1)
}

/// The `size` rows or columns of `all` that cover those `used`. It fails if there is a choice.
fn frame(
    all: &Range<usize>,
    used: &Range<usize>,
    size: usize,
    direction: HouseKind,
) -> Result<Range<usize>, Text> {
    let earliest = used.end.saturating_sub(size).max(all.start);
    if earliest != used.start.min(all.end - size) {
        return Err(text!(
            read_ambiguous_margin,
            direction,
            count = all.len(),
            size
        ));
    }
    Ok(earliest..earliest + size)
}

/// The first rows of grids that stand one under another, evenly spaced.
fn stacked(
    rows: Range<usize>,
    size: usize,
    is_empty: impl Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    let is_spaced_by = |&spacing: &usize| {
        let is_between = |row: &usize| (row - rows.start) % (size + spacing) >= size;
        let fits = [0, spacing]
            .iter()
            .any(|last| (rows.len() + last).is_multiple_of(size + spacing));
        let has_several = rows.len() >= 2 * size + spacing;
        // With no spacing, an empty row might be a spacer that has put the rest out of step.
        let is_sure = spacing > 0 || !rows.clone().any(&is_empty) || rows.len() == 2 * size;
        fits && has_several && is_sure && rows.clone().filter(is_between).all(&is_empty)
    };
    let spacing = (0..=WIDEST_SPACING).rev().find(is_spaced_by)?;
    Some(rows.step_by(size + spacing).collect())
}

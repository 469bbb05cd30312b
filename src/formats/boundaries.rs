//! Telling where one grid ends and the next begins, among rows that follow each other.
//!
//! Blank lines and separators, such as `---+---`, may stand between rows, between bands or between
//! grids. The gap after a grid is no narrower than any inside it, so a grid that lacks a row never
//! takes one from the next grid.

use super::alphabet::plain_text;
use super::error::Fault;
use crate::grid::{Cell, Grid};
use crate::text::text;

/// So many bytes of rows are taken at a time, well within the reader's window.
pub(super) const BATCH: usize = 1 << 18;

/// What stands between a row and the one above. Blank lines count for more than separators.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    pub blank_lines: usize,
    pub separators: usize,
}

/// How many of `rows` belong together. Unless that is a multiple of `size`, they make no grids.
///
/// `describe` gives the gap above a row, and whether the row has the right width.
pub(super) fn piece_length<R>(
    rows: &[R],
    size: usize,
    describe: impl Fn(&R) -> (Gap, bool),
) -> usize {
    let gap = |index: usize| describe(&rows[index]).0;
    let inner = || 1..size.min(rows.len());
    let widest = inner().map(gap).max().unwrap_or_default();
    let band = inner().find(|&index| gap(index) == widest).unwrap_or(1);
    let is_banded = |start: usize| {
        let is_regular =
            |index: usize| (gap(start + index) == widest) == index.is_multiple_of(band);
        size.is_multiple_of(band) && start + size <= rows.len() && inner().all(is_regular)
    };
    for (end, row) in rows.iter().enumerate().skip(size.max(1)) {
        let (gap_here, fits) = describe(row);
        let is_after_a_grid = end.is_multiple_of(size);
        if gap_here > widest || (is_after_a_grid && !fits) {
            return end;
        }
        if is_after_a_grid && gap_here < widest && !(is_banded(0) && is_banded(end)) {
            return (1..end).rfind(|&index| gap(index) == widest).unwrap_or(end);
        }
    }
    rows.len()
}

/// Two of the largest grids: as far as [`piece_length`] looks ahead.
const LOOKAHEAD: usize = 50;

/// Whether a piece ends so near the end of a batch that it may really go on.
pub(super) fn is_at_edge(length: usize, rows_left: usize) -> bool {
    rows_left - length < LOOKAHEAD
}

/// Shortens a piece that fills a whole batch to a whole number of grids, each `period` rows long.
pub(super) fn cut_to_fit(length: usize, period: usize) -> usize {
    let room = length.saturating_sub(LOOKAHEAD);
    Some(room - room % period.max(1))
        .filter(|&cut| cut > 0)
        .unwrap_or(length)
}

/// Refuses a grid that has lost a row or a column, and is square only with its labels.
///
/// Real clues may count up too, but then they do not clash with the rest.
pub(super) fn check_not_labels<'a>(
    cells: &[&str],
    clues: &Grid,
    at: &'a str,
) -> Result<(), Fault<'a>> {
    let size = clues.size();
    let clashes = |is_label: fn(&Cell) -> bool| {
        let conflicts = clues.conflicts();
        let count = conflicts
            .iter()
            .filter(|conflict| conflict.cells().iter().any(is_label))
            .count();
        count > 1 && clues.filled().count() * 3 < size * size * 2
    };
    if counts_up(cells.iter().copied().take(size)) && clashes(|cell| cell.row() == 0) {
        let cause = text!(read_short_under_header, rows = size - 1, size);
        return Err(Fault::new(at, cause));
    }
    if counts_up(cells.iter().copied().step_by(size)) && clashes(|cell| cell.column() == 0) {
        let cause = text!(read_narrow_beside_labels, cells = size - 1, size);
        return Err(Fault::new(at, cause));
    }
    Ok(())
}

/// Whether `labels` count up from the start: `1 2 3`, `0 1 2`, `A B C`, `c1 c2 c3`.
pub(super) fn counts_up<'a>(labels: impl IntoIterator<Item = &'a str>) -> bool {
    let value = |label: &str| {
        let label = plain_text(label.trim()).to_ascii_lowercase();
        let number =
            label.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == ' ' || c == ',');
        match *label.as_bytes() {
            [letter @ b'a'..=b'z'] => Some((true, usize::from(letter - b'a') + 1)),
            _ => Some((false, number.trim_end_matches('.').parse().ok()?)),
        }
    };
    let values: Option<Vec<(bool, usize)>> = labels.into_iter().map(value).collect();
    let follows = |pair: &[(bool, usize)]| match *pair {
        // Letters often skip I, and may take over after 9.
        [(true, 8), (true, 10)] | [(false, 9), (true, 1)] => true,
        [(was_letter, earlier), (is_letter, later)] => {
            was_letter == is_letter && later == earlier + 1
        }
        _ => false,
    };
    values.is_some_and(|values| {
        values.len() >= 4 && values[0].1 <= 1 && values.windows(2).all(follows)
    })
}

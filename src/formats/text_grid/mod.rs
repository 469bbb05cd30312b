//! Grids drawn in text, a row to a line, however they are spaced, framed and labelled.

mod aligned;
mod block;
mod gather;
mod marks;
mod row;
mod side_by_side;
mod write;

pub(crate) use write::{write, write_marks};

use self::row::{Row, SAMPLE, Spelling};
use super::cells::SIZES;
use super::entry::{EntryResult, Parsed};
use super::slices::{before, below, from, head, split_line};
use super::{boundaries, one_line, simple_sudoku};

/// Reads the run of rows that `text` starts with. It may hold several grids.
pub(super) fn read(text: &str) -> Option<Parsed<'_>> {
    if let Some(parsed) = aligned::read_without_bars(text) {
        return Some(parsed);
    }
    if row::are_small_puzzles(text) {
        return None;
    }
    let Some(gathered) = gather::rows(text) else {
        return read_after_prose(text);
    };
    let (mut parsed, mut rows) = (Parsed::nothing(gathered.rest), &gathered.rows[..]);
    while let Some(first) = rows.first() {
        let (length, found) = read_piece(rows, gathered.goes_on);
        let is_first = rows.len() == gathered.rows.len();
        if gathered.goes_on && !is_first && boundaries::is_at_edge(length, rows.len()) {
            parsed.rest = from(text, first.line);
            return Some(parsed);
        }
        parsed.found.extend(found);
        rows = &rows[length..];
    }
    if let Some(last) = parsed.found.last_mut() {
        let (moves, rest) = simple_sudoku::split_moves(parsed.rest);
        parsed.rest = rest;
        if let Ok(entry) = last
            && let Err(fault) = simple_sudoku::play(&moves, &mut entry.game)
        {
            *last = Err(fault);
        }
    }
    // A line or two that only look like rows may be a title.
    let is_long = before(text, parsed.rest).lines().nth(4).is_some();
    (!parsed.found.is_empty() || gathered.rows.len() > 2 || is_long).then_some(parsed)
}

/// Reads a grid whose first row follows other text on its line, as in `Here it is: 53..7....`.
fn read_after_prose(text: &str) -> Option<Parsed<'_>> {
    let (_, first) = split_line(text).0.rsplit_once([':', '=', '>'])?;
    let rows = gather::rows(head(from(text, first), 4096))?.rows;
    let (length, found) = rows
        .first()
        .filter(|row| row.line == first)
        .map(|_| read_piece(&rows, false))?;
    let is_grid = matches!(&found[..], [Ok(entry)] if entry.game.layout().size() == length);
    is_grid.then(|| Parsed {
        found,
        rest: below(text, rows[length - 1].line),
    })
}

/// Reads the first rows that belong together, and returns how many those are.
fn read_piece<'a>(rows: &[Row<'a>], goes_on: bool) -> (usize, Vec<EntryResult<'a>>) {
    if let Some((length, found)) = read_labelled(rows)
        .or_else(|| read_bulleted(rows))
        .or_else(|| aligned::read_with_bars(rows))
    {
        return (length, vec![found]);
    }
    if let Some(found) = side_by_side::read(rows) {
        return found;
    }
    let (spelling, size) = Spelling::of(sample(rows));
    let fits = |row: &Row| spelling.cells(row.body).len() == size;
    let piece_length =
        |rows| boundaries::piece_length(rows, size, |row: &Row| (row.gap, fits(row)));
    let mut length = piece_length(rows);

    // A number above a grid, or the names of its columns, are not rows of it.
    let is_header =
        length != size && (rows[0].names_columns() || rows[0].is_empty_header(&rows[1..]));
    let strays = rows
        .iter()
        .take(3)
        .take_while(|row| !fits(row))
        .count()
        .max(is_header.into());
    if strays > 0 && strays < rows.len() && piece_length(&rows[strays..]).is_multiple_of(size) {
        return (strays, Vec::new());
    }
    if goes_on && boundaries::is_at_edge(length, rows.len()) {
        length = boundaries::cut_to_fit(length, size);
    }
    // A Markdown table must have a header, so an empty one never counts as a row of the grid.
    let piece =
        &rows[usize::from(length > 2 && rows[0].is_empty_header(&rows[1..length]))..length.max(1)];
    let length = length.max(1);
    if piece.iter().all(|row| is_year(row.body)) {
        return (length, Vec::new());
    }
    if SIZES.contains(&size) && piece.len().is_multiple_of(size) {
        let grids = piece.chunks(size).map(|rows| block::read(rows, spelling));
        return (length, grids.collect());
    }
    let has_blanks = piece.iter().any(|row| row.body.contains(['.', '0', '_']));
    let is_nearly_square = piece.len().abs_diff(size) <= 2;
    let is_even = piece.iter().filter(|row| fits(row)).count() * 2 > piece.len();
    if piece.len() >= 3 && is_even && (has_blanks || is_nearly_square) {
        return (length, vec![block::read(piece, spelling)]);
    }
    let lines = piece.iter().flat_map(|row| one_line::read(row.line));
    (length, lines.collect())
}

fn is_year(text: &str) -> bool {
    text.trim()
        .parse()
        .is_ok_and(|year: u16| (1900..2100).contains(&year))
}

/// The first rows, short of any that stand apart and may be another grid's.
fn sample<'r, 'a>(rows: &'r [Row<'a>]) -> &'r [Row<'a>] {
    let rows = &rows[..rows.len().min(SAMPLE)];
    let end = rows.iter().skip(3).position(|row| row.gap.blank_lines > 0);
    &rows[..end.map_or(rows.len(), |end| end + 3)]
}

/// Reads a grid whose rows are the items of a list in Markdown.
fn read_bulleted<'a>(rows: &[Row<'a>]) -> Option<(usize, EntryResult<'a>)> {
    let bullet = |row: &Row<'a>| row::words(row.body).next();
    let first = bullet(rows.first()?).filter(|first| ["-", "*", "+", "•"].contains(first))?;
    let width = Spelling::Symbols.cells(rows[0].body).len();
    // A bullet may also be an empty cell.
    let size = Some(width - 1).filter(|size| SIZES.contains(size) && !SIZES.contains(&width))?;
    let bare = rows
        .get(..size)?
        .iter()
        .map(|row| (bullet(row) == Some(first)).then(|| row.without_label()));
    Some((
        size,
        block::read(&bare.collect::<Option<Vec<_>>>()?, Spelling::Symbols),
    ))
}

/// Reads a grid whose rows start with their names, under the names of its columns if it has them.
fn read_labelled<'a>(rows: &[Row<'a>]) -> Option<(usize, EntryResult<'a>)> {
    let label = |row: &Row<'a>| row::words(row.body).next().unwrap_or_default();
    let is_labelled = |rows: &[Row<'a>]| boundaries::counts_up(rows.iter().map(label));
    let start = (0..=1).find(|&start| rows.get(start..start + 4).is_some_and(is_labelled))?;
    let rows = &rows[start..];
    let length = (4..=rows.len().min(25))
        .take_while(|&end| is_labelled(&rows[..end]))
        .last()?;
    // A first column of 1, 2, 3 … is no label, if the grid would be too narrow without it.
    let (_, width) = Spelling::of(sample(rows));
    let bare: Vec<Row> = rows[..length].iter().map(Row::without_label).collect();
    let (spelling, size) = Spelling::of(sample(&bare));
    if let Some((_, found)) = aligned::read_with_bars(&bare).filter(|&(taken, _)| taken == length) {
        return Some((start + length, found));
    }
    let is_needed = SIZES.contains(&width) && size != length;
    (!is_needed && SIZES.contains(&size)).then(|| (start + length, block::read(&bare, spelling)))
}

//! A grid in CSV or TSV, a cell to a field, as a spreadsheet saves or copies it.

mod margins;
mod write;

use self::margins::{Axis, Lines};
pub(crate) use self::write::write;

use super::alphabet::Symbol;
use super::boundaries::{self, BATCH, Gap};
use super::cells::{self, SIZES};
use super::delimited::{self, Record};
use super::entry::{self, Entry, EntryResult, Parsed};
use super::error::Fault;
use super::line;
use super::slices::{before, from, split_line};
use crate::text::text;

/// So many readings of a grid whose place is in doubt are offered.
const MOST_READINGS: usize = 6;

/// A line with one of these is source code.
const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];

struct Row<'a> {
    line: &'a str,
    cells: Vec<String>,
    gap: Gap,
}

/// Reads a run of rows, and the title or header above them.
pub(super) fn read(text: &str) -> Option<Parsed<'_>> {
    let (first, below) = split_line(text);
    let second = split_line(below.trim_start_matches('\n')).0;
    let delimiter = [first, second].into_iter().find_map(delimiter_of_row)?;
    let mut records = delimited::records(text, delimiter).peekable();
    let caption = records.next_if(|record| !is_row(record));
    let title = caption.as_ref().map_or(Some(""), title_of)?;

    let (mut rows, mut rest) = (
        Vec::new(),
        caption.as_ref().map_or(text, |caption| caption.rest),
    );
    while let Some(record) =
        records.next_if(|next| is_row(next) && before(text, next.line).len() < BATCH)
    {
        let blank_lines = before(rest, record.line).lines().count();
        rest = record.rest;
        rows.push(Row {
            line: record.line,
            cells: record.fields.iter().map(str::to_owned).collect(),
            gap: Gap {
                blank_lines,
                separators: 0,
            },
        });
    }
    let goes_on = records.peek().is_some_and(is_row);
    // A row or two may be a header or any list of numbers, but one with blanks was part of a grid.
    let has_blanks =
        |row: &Row| row.cells.len() >= 9 && row.cells[1..].iter().any(String::is_empty);
    if rows.len() < 3 && !rows.iter().any(has_blanks) {
        return None;
    }

    let (mut found, all, mut rows) = (Vec::new(), rows.len(), &rows[..]);
    while let Some(first) = rows.first() {
        let width = cells::median(rows.iter().take(9).map(|row| row.cells.len()));
        let size = SIZES
            .into_iter()
            .rfind(|&size| size <= width)
            .unwrap_or(width);
        let mut length = boundaries::piece_length(rows, size, |row| (row.gap, true));
        if goes_on && boundaries::is_at_edge(length, rows.len()) {
            if rows.len() < all {
                rest = from(text, first.line);
                break;
            }
            length = boundaries::cut_to_fit(length, period(rows, size));
        }
        found.extend(read_piece(&rows[..length]));
        rows = &rows[length..];
    }
    if let Some(Ok(entry)) = found.first_mut() {
        entry.game.set_title(title);
    }
    Some(Parsed { found, rest })
}

/// Reads the grids in a table that has been taken apart already, and which stands `at`.
pub(super) fn read_table(
    rows: impl Iterator<Item = Vec<String>>,
    at: &str,
) -> Vec<EntryResult<'_>> {
    entry::read_all(&delimited::write(rows), read, at)
}

/// How many rows it is from one grid to the next, with the empty ones between them.
fn period(rows: &[Row], size: usize) -> usize {
    let is_empty = |row: &Row| row.cells.iter().all(String::is_empty);
    let fits = |&period: &usize| {
        rows.chunks(period)
            .all(|rows| rows.iter().skip(size).all(is_empty))
    };
    (size..=size + margins::WIDEST_SPACING)
        .rev()
        .find(fits)
        .unwrap_or(size)
}

/// A quick test, which spares most lines of other formats the full one.
fn delimiter_of_row(line: &str) -> Option<u8> {
    let delimiter = delimited::delimiter_of(Some(line).filter(|line| !line.contains(BRACKETS))?)?;
    let fields = || line.split(char::from(delimiter));
    let is_short =
        |field: &&str| field.trim().trim_matches('"').chars().count() <= 4 || field.contains("e+0");
    (fields().filter(is_short).count() >= 4 && fields().count() <= 64).then_some(delimiter)
}

/// A row has at most one field that is no cell, which is then a typo or a label.
fn is_row(record: &Record) -> bool {
    let fields = &record.fields;
    let is_foreign = |field: &&str| Symbol::of(field) == Symbol::Foreign;
    // Past a 9×9 and an empty field, there may be remarks.
    let end = (9..fields.len())
        .find(|&column| fields[column].is_empty())
        .unwrap_or(fields.len());
    let foreign = fields.iter().take(end).filter(is_foreign).count();
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    let is_code = fields.iter().any(|field| {
        field.contains(BRACKETS)
            || (field.len() >= 16 && !field.contains(' ') && Symbol::of(field) == Symbol::Foreign)
            || (field.len() >= 36 && line::resembles(field))
    });
    (3..=64).contains(&fields.len()) && !is_code && (foreign == 0 || (foreign == 1 && filled > 2))
}

/// The title in `line`, if that is a row in which only the first field is filled, with words.
pub(super) fn title_in(line: &str) -> Option<String> {
    let is_title = line.contains(char::is_alphabetic) || line.starts_with("\"'");
    let delimiter = delimited::delimiter_of(line)
        .filter(|_| is_title && line.ends_with([',', ';', '\t', '"']))?;
    let record = delimited::records(line, delimiter).next()?;
    title_of(&record).map(str::to_owned)
}

/// The title, if `record` has several fields and only one of them is filled.
fn title_of<'r>(record: &'r Record) -> Option<&'r str> {
    let filled: Vec<&str> = record
        .fields
        .iter()
        .filter(|field| !field.is_empty())
        .collect();
    match filled[..] {
        // Excel takes this first line to name the delimiter.
        ["sep="] => Some(""),
        [title] if record.fields.len() > 1 => Some(delimited::text_of(title)),
        _ => None,
    }
}

fn read_piece<'a>(rows: &[Row<'a>]) -> Vec<EntryResult<'a>> {
    let Some(start) = rows.first() else {
        return Vec::new();
    };
    let width = cells::median(rows.iter().map(|row| row.cells.len()));
    // A missing delimiter shifts the cells after it, and nothing tells which it was.
    if let Some((index, row)) = rows
        .iter()
        .enumerate()
        .find(|(_, row)| row.cells.len() != width)
    {
        let cause = cells::wrong_row_length(index, row.cells.len(), width);
        return vec![Err(Fault::new(row.line, cause))];
    }
    let block: Vec<&[String]> = rows.iter().map(|row| &row.cells[..]).collect();
    if rows.len() != width && block.iter().copied().flatten().all(String::is_empty) {
        return Vec::new();
    }
    let [down, across] = match margins::locate(&block) {
        Ok(axes) => axes,
        Err(cause) => return vec![Err(Fault::new(start.line, cause))],
    };
    let places = down
        .places()
        .iter()
        .flat_map(|down| across.places().iter().map(move |across| (down, across)));
    let grids =
        places.map(|(down, across)| (down[0] + 1, across[0] + 1, read_rows(rows, down, across)));
    let ([Axis::InDoubt(_, cause), _] | [_, Axis::InDoubt(_, cause)]) = [&down, &across] else {
        return grids.map(|(_, _, found)| found).collect();
    };
    let reading = |(row, column, found): (_, _, EntryResult)| {
        Some((text!(reading_starts_at, row, column), found.ok()?.game))
    };
    // With several grids in doubt, no one board would stand for the choice.
    let is_one = [&down, &across]
        .iter()
        .all(|axis| !matches!(axis, Axis::Sure(places) if places.len() > 1));
    let mut fault = Fault::ambiguous(
        start.line,
        cause.clone(),
        grids.filter(|_| is_one).filter_map(reading),
    );
    fault.readings = fault.readings.into_iter().take(MOST_READINGS).collect();
    vec![Err(fault)]
}

fn read_rows<'a>(block: &[Row<'a>], down: &Lines, across: &Lines) -> EntryResult<'a> {
    let (size, rows): (_, Vec<&Row>) =
        (across.len(), down.iter().map(|&row| &block[row]).collect());
    let cells: Vec<&str> = rows
        .iter()
        .flat_map(|row| across.iter().map(|&column| row.cells[column].as_str()))
        .collect();
    let clues = cells::read_grid(&cells, "").map_err(|fault| {
        let index = cells.iter().position(|&cell| std::ptr::eq(cell, fault.at));
        fault.moved_to(rows[index.unwrap_or_default() / size].line)
    })?;
    boundaries::check_not_labels(&cells, &clues, rows[0].line)?;
    Ok(Entry::rows(&clues))
}

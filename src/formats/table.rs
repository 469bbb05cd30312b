//! A table with a header and a puzzle to each row, as Kaggle's sets and QQwing's CSV have.

use super::boundaries::BATCH;
use super::delimited::{self, Record};
use super::entry::{Entry, EntryResult, Parsed};
use super::error::Fault;
use super::slices::{before, below, from, head, split_line};
use super::{line, one_line, variants};
use crate::grid::Game;
use crate::text::text;

#[rustfmt::skip]
const PUZZLE_COLUMNS: [&str; 12] = [
    "puzzle", "quiz", "sudoku", "clues", "givens", "grid", "board", "question", "problem", "mission",
    "initial", "start",
];
const TITLE_COLUMNS: [&str; 4] = ["title", "name", "id", "date"];
const RATING_COLUMNS: [&str; 3] = ["difficulty", "level", "rating"];
const KIND_COLUMNS: [&str; 2] = ["variant", "type"];

/// So many rows are looked at, to see whether a column really holds puzzles.
const SAMPLE: usize = 5;

/// No row is longer, so a quote that is never closed takes no more than this.
const LONGEST_ROW: usize = 1 << 16;

pub(super) struct Columns {
    delimiter: u8,
    names: Vec<String>,
    puzzle: usize,
    /// What makes up the title.
    captions: Vec<usize>,
    kind: Option<usize>,
}

impl Columns {
    /// Reads the header that `text` starts with, and returns the rows under it too.
    pub fn of_header(text: &str) -> Option<(Self, &str)> {
        let names_puzzles = |line: &str| {
            PUZZLE_COLUMNS
                .iter()
                .any(|name| line.to_lowercase().contains(name))
        };
        let (first, _) = split_line(text);
        let delimiter = delimited::delimiter_of(first).filter(|_| names_puzzles(first))?;
        let mut records = delimited::records(head(text, LONGEST_ROW), delimiter);
        let header = records.next().filter(|header| !has_a_puzzle(header))?;
        let sample: Vec<Record> = records.take(SAMPLE).collect();
        // Then this line is only a title above the header.
        if sample
            .first()
            .is_some_and(|next| names_puzzles(next.line) && !has_a_puzzle(next))
        {
            return None;
        }
        let names: Vec<String> = header.fields.iter().map(str::to_lowercase).collect();
        let puzzle = PUZZLE_COLUMNS.iter().find_map(|wanted| {
            let is_named = |name: &str| name.contains(wanted) && !name.contains("sol");
            let is_filled = |column| {
                sample
                    .iter()
                    .any(|record| holds_a_puzzle(record.field(column)))
            };
            (0..names.len()).find(|&column| is_named(&names[column]) && is_filled(column))
        })?;
        let find = |wanted: &[&str]| {
            wanted
                .iter()
                .find_map(|wanted| names.iter().position(|name| name == wanted))
        };
        let captions = [find(&TITLE_COLUMNS), find(&RATING_COLUMNS)];
        let (captions, kind) = (
            captions.into_iter().flatten().collect(),
            find(&KIND_COLUMNS),
        );
        Some((
            Self {
                delimiter,
                names,
                puzzle,
                captions,
                kind,
            },
            from(text, header.rest),
        ))
    }

    /// Reads some rows. `None` where the table has ended.
    pub fn read_rows<'a>(&self, text: &'a str) -> Option<Parsed<'a>> {
        let mut parsed = Parsed::nothing(text);
        let mut records =
            delimited::records(head(text, BATCH + LONGEST_ROW), self.delimiter).peekable();
        while let Some(record) = records.next_if(|next| before(text, next.line).len() < BATCH) {
            if self.lines_up(&record) {
                parsed.found.extend(self.read_row(&record));
                parsed.rest = from(text, record.rest);
                continue;
            }
            // A stray delimiter or quote has moved the columns, so the line is read without them.
            let mut found = one_line::read(record.line);
            if let Some(fault) = self.variant_in(&record, record.fields.iter()) {
                found = vec![Err(fault)];
            }
            if !found.is_empty()
                || records
                    .peek()
                    .is_some_and(|next| self.lines_up(next) && has_a_puzzle(next))
            {
                parsed.found.extend(found);
                parsed.rest = below(text, record.line);
            }
            break;
        }
        (parsed.rest.len() < text.len()).then_some(parsed)
    }

    fn lines_up(&self, record: &Record) -> bool {
        let (fields, width) = (&record.fields, self.names.len());
        let swallows_rows = |(column, field): (usize, &str)| {
            field.contains('\n')
                && if column == self.puzzle {
                    field.contains(char::from(self.delimiter))
                } else {
                    field.lines().any(|line| !one_line::read(line).is_empty())
                }
        };
        let is_shifted = !holds_a_puzzle(record.field(self.puzzle)) && fields.len() > width;
        !is_shifted
            && fields.len() >= width
            && fields.iter().skip(width).all(str::is_empty)
            && !fields.iter().enumerate().any(swallows_rows)
    }

    /// `None` for an empty row, a total, or the header again.
    fn read_row<'a>(&self, record: &Record<'a>) -> Option<EntryResult<'a>> {
        let cells = unwrapped(record.field(self.puzzle));
        let is_summary = cells.to_lowercase() == self.names[self.puzzle]
            || record.field(0).eq_ignore_ascii_case("total");
        if is_summary || (cells.is_empty() && !has_a_puzzle(record)) {
            return None;
        }
        let kind = self.kind.map(|column| record.field(column));
        Some(match self.variant_in(record, kind) {
            Some(fault) => Err(fault),
            None if cells.contains("E+") => Err(Fault::new(record.line, text!(read_rounded))),
            None => self.read_puzzle(&cells, record),
        })
    }

    fn read_puzzle<'a>(&self, cells: &str, record: &Record<'a>) -> EntryResult<'a> {
        let clues = line::read(cells).map_err(|fault| fault.moved_to(record.line))?;
        let captions = self
            .captions
            .iter()
            .map(|&column| delimited::text_of(record.field(column)));
        let captions: Vec<&str> = captions.filter(|caption| !caption.is_empty()).collect();
        let mut game = Game::from_clues(&clues);
        game.set_title(&captions.join(" · "));
        Ok(Entry::record(game))
    }

    fn variant_in<'a, 'f>(
        &self,
        record: &Record<'a>,
        fields: impl IntoIterator<Item = &'f str>,
    ) -> Option<Fault<'a>> {
        let variant = self
            .kind
            .and_then(|_| fields.into_iter().find_map(variants::in_name))?;
        Some(Fault::new(record.line, variants::refusal(variant)))
    }
}

fn has_a_puzzle(record: &Record) -> bool {
    record.fields.iter().any(holds_a_puzzle)
}

fn holds_a_puzzle(field: &str) -> bool {
    let cells = unwrapped(field);
    line::read(&cells).is_ok()
        || cells.contains("E+")
        || (cells.len() >= 40 && line::resembles(&cells))
}

/// Spreadsheets keep leading zeros as `'012` or `="012"`, and a cell may hold a row to a line.
fn unwrapped(field: &str) -> String {
    field.trim_matches(['\'', '"', '=']).replace('\n', "")
}

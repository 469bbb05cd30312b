//! A table with a header and a puzzle to each row, as Kaggle's sets and QQwing's CSV have.

use super::delimited::{self, Record};
use super::entry::{Entry, Found, Reading};
use super::error::Fault;
use super::run::BATCH;
use super::slices::{before, head, split_line};
use super::{line, variants};
use crate::grid::Puzzle;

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

#[derive(Clone)]
pub(super) struct Columns {
    delimiter: u8,
    puzzle: usize,
    /// What makes up the title.
    captions: Vec<usize>,
    kind: Option<usize>,
}

impl Columns {
    /// Reads the header that `text` starts with, and returns the rows under it too.
    pub fn of_header(text: &str) -> Option<(Self, &str)> {
        let (first, _) = split_line(text);
        let lowercase = first.to_lowercase();
        PUZZLE_COLUMNS
            .iter()
            .find(|name| lowercase.contains(*name))?;
        let delimiter = delimited::delimiter_of(first)?;
        let mut records = delimited::records(head(text, 1 << 16), delimiter);
        let header = records.next()?;
        let names: Vec<String> = header.fields.iter().map(str::to_lowercase).collect();
        if names.iter().any(|name| holds_a_puzzle(name)) {
            return None;
        }
        let sample: Vec<Record> = records.take(SAMPLE).collect();
        let has_puzzles = |column: usize| {
            let mut fields = sample.iter().filter_map(|record| record.fields.get(column));
            fields.any(holds_a_puzzle)
        };
        let puzzle = PUZZLE_COLUMNS.iter().find_map(|wanted| {
            let is_named = |name: &str| name.contains(wanted) && !name.contains("sol");
            (0..names.len()).find(|&column| is_named(&names[column]) && has_puzzles(column))
        })?;
        // A title above the header may name puzzles too.
        let is_header = |record: &Record| {
            record.fields.iter().any(|name| {
                PUZZLE_COLUMNS
                    .iter()
                    .any(|wanted| name.to_lowercase().starts_with(wanted))
            })
        };
        if sample
            .first()
            .is_some_and(|next| is_header(next) && !next.fields.iter().any(holds_a_puzzle))
        {
            return None;
        }
        let find = |wanted: &[&str]| {
            wanted
                .iter()
                .find_map(|w| names.iter().position(|name| name == w))
        };
        let columns = Self {
            delimiter,
            puzzle,
            captions: [find(&TITLE_COLUMNS), find(&RATING_COLUMNS)]
                .into_iter()
                .flatten()
                .collect(),
            kind: find(&KIND_COLUMNS),
        };
        Some((columns, &text[before(text, header.rest).len()..]))
    }

    /// Reads some rows. `None` where the table has ended.
    pub fn read_rows<'a>(&self, text: &'a str) -> Option<Reading<'a>> {
        let mut reading = Reading::nothing(text);
        for record in delimited::records(text, self.delimiter) {
            let is_spanning = before(reading.rest, record.rest).len() > BATCH;
            if record.fields.len() < 2 || is_spanning || before(text, record.line).len() > BATCH {
                break;
            }
            // An empty row, a total or the header again has next to nothing where the puzzle goes.
            let is_entry = |field: &str| field.len() >= 16 || field.contains(char::is_numeric);
            let puzzle = record.fields.get(self.puzzle).unwrap_or_default();
            let has_solution = || puzzle.is_empty() && record.fields.iter().any(holds_a_puzzle);
            if is_entry(puzzle) || has_solution() {
                reading.found.push(self.read_row(&record));
            }
            reading.rest = record.rest;
        }
        (reading.rest.len() < text.len()).then_some(reading)
    }

    fn read_row<'a>(&self, record: &Record<'a>) -> Found<'a> {
        let field = |column: usize| record.fields.get(column).unwrap_or_default();
        if let Some(variant) = self.kind.map(field).and_then(variants::in_name) {
            return Err(Fault::new(record.line, variants::refusal(variant)));
        }
        let cells = unwrapped(field(self.puzzle));
        if cells.contains("E+") {
            let cause =
                "a spreadsheet has rounded this puzzle as a number, and its digits are lost";
            return Err(Fault::new(record.line, cause));
        }
        let clues = line::read(cells).map_err(|fault| fault.moved_to(record.line))?;
        let captions = self
            .captions
            .iter()
            .map(|&column| delimited::text_of(field(column)));
        let captions: Vec<&str> = captions.filter(|caption| !caption.is_empty()).collect();
        let mut puzzle = Puzzle::from_clues(&clues);
        puzzle.set_title(&captions.join(" · "));
        Ok(Entry::record(puzzle))
    }
}

fn holds_a_puzzle(field: &str) -> bool {
    let cells = unwrapped(field);
    line::read(cells).is_ok()
        || cells.contains("E+")
        || (cells.len() >= 40 && line::resembles(cells))
}

/// Spreadsheets keep leading zeros as `'012` or `="012"`.
fn unwrapped(field: &str) -> &str {
    field.trim_matches(['\'', '"', '='])
}

//! A table with a header and a puzzle to each row, as Kaggle's sets and QQwing's CSV have.

use super::boundaries::BATCH;
use super::delimited::{self, Record};
use super::entry::{Entry, EntryResult, Form, Parsed};
use super::error::Fault;
use super::layers::{self, Layer};
use super::masks::{MarkedCells, Mask};
use super::names::Role;
use super::slices::{before, below, from, head, split_line};
use super::{line, one_line, variants};
use crate::grid::{Game, Grid};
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
    /// The other columns of grids, but for solutions.
    others: Vec<usize>,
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
        let is_of_grids = |&column: &usize| {
            Role::of(header.field(column)) != Role::Solution
                && sample
                    .iter()
                    .any(|record| holds_a_puzzle(record.field(column)))
        };
        let mut others: Vec<usize> = (0..names.len()).filter(is_of_grids).collect();
        let place_of = |wanted: &&str| {
            others
                .iter()
                .position(|&column| names[column].contains(wanted))
        };
        let puzzle = others.remove(PUZZLE_COLUMNS.iter().find_map(place_of)?);
        // An id may happen to read as a small puzzle, and a stray delimiter may move a real one.
        let longest = |column| {
            sample
                .iter()
                .map(|record| record.field(column).len())
                .max()
                .unwrap_or_default()
        };
        let is_mostly_grids = |column| {
            let fields = || {
                sample
                    .iter()
                    .map(|record| record.field(column))
                    .filter(|field| !field.is_empty())
            };
            fields().filter(|field| holds_a_puzzle(field)).count() * 2 > fields().count()
        };
        others.retain(|&column| {
            longest(column) >= longest(puzzle).min(36) && is_mostly_grids(column)
        });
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
                others,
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
            found
                .iter_mut()
                .flatten()
                .for_each(|entry| entry.form = Form::Record);
            let has_rules = found
                .iter()
                .flatten()
                .any(|entry| !entry.game.layout().is_classic());
            if !has_rules && let Some(fault) = self.variant_in(&record, record.fields.iter()) {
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

    /// Gives no entry for an empty row, a total, or the header again.
    fn read_row<'a>(&self, record: &Record<'a>) -> Vec<EntryResult<'a>> {
        let cells = unwrapped(record.field(self.puzzle));
        let is_summary = cells.is_empty() || record.field(0).eq_ignore_ascii_case("total");
        if cells.to_lowercase() == self.names[self.puzzle] || (is_summary && !has_a_puzzle(record))
        {
            return Vec::new();
        }
        let captions = self
            .captions
            .iter()
            .map(|&column| delimited::text_of(record.field(column)));
        let title = captions
            .filter(|caption| !caption.is_empty())
            .collect::<Vec<_>>()
            .join(" · ");
        if let Some(mut found) = one_line::read_variants(record.line) {
            found.iter_mut().flatten().for_each(|entry| {
                entry.form = Form::Record;
                entry.game.set_title(&title);
            });
            return found;
        }
        if let Some(fault) = self.variant_in(record, self.kind.map(|column| record.field(column))) {
            return vec![Err(fault)];
        }
        let read = |column: usize| {
            let clues = read_puzzle(&unwrapped(record.field(column)), record.line)?;
            let mut game = Game::from_clues(&clues);
            game.set_title(&title);
            Ok(Entry::record(game))
        };
        let mut columns = self.others.clone();
        columns.retain(|&column| !record.field(column).is_empty());
        if columns.is_empty() {
            return vec![read(self.puzzle)];
        }
        columns.extend((!cells.is_empty()).then_some(self.puzzle));
        columns.sort_unstable();
        let (mut layers, mut masks, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        for column in columns {
            let (name, at) = (&self.names[column], record.line);
            match read(column) {
                Ok(entry) if let Some(marks) = MarkedCells::of_ones(&entry.game.clues()) => {
                    masks.push(Mask { name, at, marks });
                }
                Ok(entry) => layers.push(Layer::new(name, at, entry)),
                Err(fault) => faults.push(Err(fault)),
            }
        }
        if let Err(fault) = masks.iter().try_for_each(|mask| mask.apply(&mut layers)) {
            return vec![Err(fault)];
        }
        // Beside a bad puzzle, a full grid is its solution.
        layers.retain(|layer| faults.is_empty() || !layer.digits().is_full());
        layers::entries(layers).into_iter().chain(faults).collect()
    }

    fn variant_in<'a, 'f>(
        &self,
        record: &Record<'a>,
        fields: impl IntoIterator<Item = &'f str>,
    ) -> Option<Fault<'a>> {
        let variant = self
            .kind
            .and_then(|_| fields.into_iter().flat_map(variants::in_kind).next())?;
        Some(Fault::new(record.line, variants::refusal(variant)))
    }
}

fn read_puzzle<'a>(cells: &str, line: &'a str) -> Result<Grid, Fault<'a>> {
    if line::rounded_digits(cells).is_some() {
        return Err(Fault::new(line, text!(read_rounded)));
    }
    let grid = line::read(cells).or_else(|fault| line::read_with_row_marks(cells).ok_or(fault));
    grid.map_err(|fault| fault.moved_to(line))
}

fn has_a_puzzle(record: &Record) -> bool {
    record.fields.iter().any(holds_a_puzzle)
}

fn holds_a_puzzle(field: &str) -> bool {
    let cells = unwrapped(field);
    line::read(&cells).is_ok()
        || line::rounded_digits(&cells).is_some()
        || (cells.len() >= 40 && line::resembles(&cells))
        || one_line::read_variants(field).is_some()
}

/// Spreadsheets keep leading zeros as `'012` or `="012"`, and a cell may hold a row to a line.
fn unwrapped(field: &str) -> String {
    field.trim_matches(['\'', '"', '=']).replace('\n', "")
}

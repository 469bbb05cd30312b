//! SadMan's and SudoCue's .sdk files. One without sections is a plain text grid under its headers.

use std::fmt::Write as _;

use super::alphabet::{plain, symbols};
use super::cells;
use super::entry::{Entry, Form, Parsed};
use super::error::Fault;
use super::slices::{after, split_line};
use crate::grid::{Contents, Game, Grid};
use crate::text::one_line;

struct Section<'a> {
    /// In its brackets.
    name: &'a str,
    rows: Vec<&'a str>,
}

impl Section<'_> {
    fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

/// Reads from `[Puzzle]` to the next puzzle.
pub(super) fn read(text: &str) -> Option<Parsed<'_>> {
    let is_start = |line: &str| line.trim().eq_ignore_ascii_case("[Puzzle]");
    let (first, mut rest) = split_line(text);
    is_start(first).then_some(())?;
    let section = |name| Section {
        name,
        rows: Vec::new(),
    };
    let mut sections = vec![section(first.trim())];
    for line in rest.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if is_start(line) || line.starts_with('#') {
            break;
        } else if line.starts_with('[') && line.ends_with(']') {
            sections.push(section(line));
        } else if let Some(section) = sections.last_mut() {
            // What follows the rows is prose, or a puzzle that has no sections.
            let is_prose = line.contains(' ') && line.contains(char::is_alphabetic);
            let is_next_grid =
                section.is("[PencilMarks]") && !line.chars().any(|c| plain(c) == ',');
            if section.rows.len() >= 9 && (is_prose || is_next_grid) {
                break;
            }
            section.rows.push(line);
        }
        rest = after(text, line);
    }
    // Other programs put a line or a drawn grid under this heading.
    let is_plain = |row: &&str| row.chars().count() < 12;
    if sections.len() == 1 && !sections[0].rows.iter().all(is_plain) {
        return None;
    }
    let entry = read_sections(&sections).map(|game| Entry::new(game, Form::Rows));
    Some(Parsed::one(entry, rest))
}

fn read_sections<'a>(sections: &[Section<'a>]) -> Result<Game, Fault<'a>> {
    let mut game = Game::from_clues(&read_digits(&sections[0])?);
    let size = game.layout().size();
    for section in sections {
        if section.is("[State]") {
            let taken = cells::take_board(&mut game, &read_digits(section)?);
            taken.map_err(|cause| Fault::new(section.name, cause))?;
        } else if section.is("[PencilMarks]") {
            let fields = read_cells(section, |row| row.split(|c| plain(c) == ',').collect())?;
            if section.rows.len() != size {
                let cause = cells::wrong_row_count(section.rows.len(), size);
                return Err(Fault::new(section.name, cause));
            }
            for (cell, field) in game.layout().cells().zip(fields) {
                game.set_notes(cell, cells::read_notes(field, size)?);
            }
        } else if section.is("[Colours]") && section.rows.len() == size {
            // A puzzle is worth opening without its colours.
            let codes = read_cells(section, |row| symbols(row).collect());
            cells::take_colours(&mut game, codes.unwrap_or_default());
        }
    }
    Ok(game)
}

fn read_digits<'a>(section: &Section<'a>) -> Result<Grid, Fault<'a>> {
    let digits = read_cells(section, |row| symbols(row).collect())?;
    cells::read_grid(&digits, section.name)
}

fn read_cells<'a>(
    section: &Section<'a>,
    split: impl Fn(&'a str) -> Vec<&'a str>,
) -> Result<Vec<&'a str>, Fault<'a>> {
    let lengths: Vec<_> = section
        .rows
        .iter()
        .map(|&row| (row, split(row).len()))
        .collect();
    cells::check_square(&lengths, section.name)?;
    Ok(section.rows.iter().copied().flat_map(split).collect())
}

/// Sections are written only for a puzzle with work on it, since SudoCue knows none.
pub(crate) fn write(game: &Game) -> String {
    let rows = |text: &dyn Fn(Contents) -> String, separator| {
        let rows = cells::rows(game.layout()).map(|row| row.map(|cell| text(game.at(cell))));
        let rows = rows.map(|row| row.collect::<Vec<_>>().join(separator));
        rows.collect::<Vec<_>>().join("\n")
    };
    let clues = rows(&|contents| cells::symbol(contents.clue).into(), "");
    let mut text = match one_line(game.title()) {
        title if title.is_empty() => title,
        title => format!("#D {title}\n"),
    };
    if game.answer_order().is_empty() && !game.has_notes() {
        return text + &clues;
    }
    let state = rows(&|contents| cells::symbol(contents.entered()).into(), "");
    let notes = rows(&|contents| contents.notes.to_string(), ",");
    let _ = write!(
        text,
        "[Puzzle]\n{clues}\n[State]\n{state}\n[PencilMarks]\n{notes}"
    );
    text
}

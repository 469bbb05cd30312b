//! Writes Ninefold's own file, a row to a line.

use ron::ser::PrettyConfig;
use serde::Serialize;

use super::version1::{FileLayout, VERSION};
use crate::formats::cells;
use crate::grid::{Cell, Contents, DigitSet, Game};

#[derive(Serialize)]
#[serde(rename = "Ninefold")]
struct File<'a> {
    version: u64,
    title: &'a str,
    layout: FileLayout,
    clues: Vec<String>,
    answers: Vec<String>,
    notes: Vec<String>,
    solver: Vec<String>,
    answer_order: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ruled_out: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    seconds: u32,
}

/// The whole puzzle, with no line end after it.
pub(crate) fn write(game: &Game) -> std::io::Result<String> {
    let digits = |layer: fn(Contents) -> Option<_>| {
        rows(game, |contents| cells::symbol(layer(contents)).into())
    };
    let file = File {
        version: VERSION,
        title: game.title(),
        layout: file_layout(game),
        clues: digits(|contents| contents.clue),
        answers: unless_blank(digits(|contents| contents.answer)),
        notes: unless_blank(rows(game, |contents| set(contents.notes))),
        solver: unless_blank(digits(|contents| contents.solver)),
        answer_order: game.answer_order().chunks(9).map(names).collect(),
        ruled_out: unless_blank(rows(game, |contents| set(contents.ruled_out))),
        seconds: game.seconds(),
    };
    let style = PrettyConfig::new().struct_names(true).new_line("\n");
    ron::ser::to_string_pretty(&file, style).map_err(std::io::Error::other)
}

/// What is needed of a puzzle that nobody has worked on.
#[derive(Serialize)]
#[serde(rename = "Ninefold")]
struct Untouched<'a> {
    version: u64,
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    layout: FileLayout,
    clues: Vec<&'a str>,
}

/// Like [`write`], but a puzzle with no work on it takes one line, since a list may have millions.
pub(crate) fn write_in_list(game: &Game) -> std::io::Result<String> {
    if game.has_work() {
        return write(game);
    }
    let (line, size) = (game.clues().to_string(), game.layout().size());
    let file = Untouched {
        version: VERSION,
        title: game.title(),
        layout: file_layout(game),
        clues: (0..size).map(|row| &line[row * size..][..size]).collect(),
    };
    let style = PrettyConfig::new().struct_names(true).depth_limit(0);
    ron::ser::to_string_pretty(&file, style).map_err(std::io::Error::other)
}

fn file_layout(game: &Game) -> FileLayout {
    let (box_rows, box_columns) = game.layout().box_shape();
    FileLayout::Classic {
        box_rows,
        box_columns,
    }
}

/// Lines the cells up in columns, with an extra space between boxes.
fn rows(game: &Game, text: impl Fn(Contents) -> String) -> Vec<String> {
    let layout = game.layout();
    let texts: Vec<String> = layout.cells().map(|cell| text(game.at(cell))).collect();
    let width = texts.iter().map(String::len).max().unwrap_or_default();
    let texts: Vec<String> = texts.iter().map(|text| format!("{text:width$}")).collect();
    let row = |cells: &[String]| {
        let stretches = cells.chunks(layout.box_shape().1).map(|c| c.join(" "));
        let row = stretches.collect::<Vec<_>>().join("  ");
        row.trim_end().to_owned()
    };
    texts.chunks(layout.size()).map(row).collect()
}

fn unless_blank(rows: Vec<String>) -> Vec<String> {
    let is_blank = |row: &String| row.chars().all(|c| c == ' ' || c == cells::BLANK);
    if rows.iter().all(is_blank) {
        return Vec::new();
    }
    rows
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn set(digits: DigitSet) -> String {
    if digits.is_empty() {
        return cells::BLANK.into();
    }
    digits.to_string()
}

fn names(cells: &[Cell]) -> String {
    let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
    names.join(" ")
}

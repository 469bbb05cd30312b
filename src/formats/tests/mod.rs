//! Every format, read through the one reader.

mod collections;
mod grids;
mod jigsaws;
mod killers;
mod large;
mod lines;
mod links;
mod literals;
mod plain_lines;
mod posts;
mod programs;
mod records;
mod ron;
mod samurais;
mod setters;
mod sheets;
mod streams;
mod variant_programs;

use std::io::Cursor;

use super::{Caveat, Entry, Failure, Reader};
use crate::grid::{Contents, Game, Grid};
use crate::testing::{GENTLE, GENTLE_SOLVED};

/// A second 9×9, which shares neither clues nor solution with `GENTLE`.
fn other() -> String {
    GENTLE
        .chars()
        .rev()
        .collect::<String>()
        .replace('1', "x")
        .replace('2', "1")
        .replace('x', "2")
}

fn reader(bytes: impl AsRef<[u8]>) -> Reader {
    Reader::new(Cursor::new(bytes.as_ref().to_vec()))
}

fn read_all(bytes: impl AsRef<[u8]>) -> Vec<Result<Game, String>> {
    reader(bytes).map(game_or_words).collect()
}

fn game_or_words(entry: Result<Entry, Failure>) -> Result<Game, String> {
    match entry {
        Ok(entry) => Ok(entry.game),
        Err(Failure::Entry(error)) => Err(error.to_string()),
        Err(Failure::Input(error)) => Err(error.to_string()),
    }
}

#[track_caller]
fn read(text: impl AsRef<[u8]>) -> Result<Game, String> {
    let (entries, text) = (read_all(&text), String::from_utf8_lossy(text.as_ref()));
    assert_eq!(
        entries.len(),
        1,
        "{:?} in\n{text:.3000}",
        lines_of(&entries)
    );
    entries.into_iter().next().unwrap()
}

/// Each entry's clues, or its error.
fn lines_of(entries: &[Result<Game, String>]) -> Vec<String> {
    let line = |entry: &Result<Game, String>| {
        entry
            .as_ref()
            .map_or_else(Clone::clone, |p| p.clues().to_string())
    };
    entries.iter().map(line).collect()
}

/// Each text must give these entries: clues in full, and errors by their start.
#[track_caller]
fn all_give(expected: &[&str], texts: impl IntoIterator<Item = impl AsRef<str>>) {
    let mut wrong = Vec::new();
    for text in texts {
        let found = lines_of(&read_all(text.as_ref()));
        let agree = found
            .iter()
            .zip(expected)
            .all(|(found, expected)| found.starts_with(expected));
        if !agree || found.len() != expected.len() {
            wrong.push(format!(
                "{:.3000}\ngave {:#?}",
                text.as_ref(),
                &found[..found.len().min(9)]
            ));
        }
    }
    assert!(
        wrong.is_empty(),
        "expected {:#?}, but\n{}",
        &expected[..expected.len().min(9)],
        wrong.join("\n\n")
    );
}

/// Each text must give one error, which holds the words beside it.
#[track_caller]
fn refuses<const N: usize>(cases: [(String, &str); N]) {
    let mut wrong = Vec::new();
    for (text, expected) in cases {
        match &read_all(&text)[..] {
            [Err(error)] if error.contains(expected) => {}
            found => wrong.push(format!(
                "{text:.3000}\ngave {:#?}\nnot {expected}",
                lines_of(found)
            )),
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

/// Each text must give these clues and rules, alone and also as each entry of a list.
#[track_caller]
fn all_open_as(expected: &Grid, texts: impl IntoIterator<Item = String>) {
    for text in texts {
        for count in [1, 2, 15] {
            let entries = read_all(format!("{text}\n").repeat(count));
            let found = entries
                .into_iter()
                .map(|entry| entry.map(|game| game.clues()));
            assert_eq!(
                found.collect::<Vec<_>>(),
                vec![Ok(expected.clone()); count],
                "{text}"
            );
        }
    }
}

/// The answers and notes, as `r1c1=7 r1c3:58`.
fn work(game: &Game) -> String {
    let describe = |cell| match game.at(cell) {
        Contents {
            answer: Some(answer),
            ..
        } => Some(format!("{cell}={answer}")),
        Contents { notes, .. } => (!notes.is_empty()).then(|| format!("{cell}:{notes}")),
    };
    game.layout()
        .cells()
        .filter_map(describe)
        .collect::<Vec<_>>()
        .join(" ")
}

/// What each save in these tests has had done to it.
const WORK: &str = "r1c1=7 r1c3:58";

/// The text must give `GENTLE`, with this work on it.
#[track_caller]
fn holds(text: impl AsRef<[u8]>, expected_work: &str) {
    let shown = String::from_utf8_lossy(text.as_ref());
    let found = read(&text).map(|game| (game.clues().to_string(), work(&game)));
    assert_eq!(
        found,
        Ok((GENTLE.into(), expected_work.into())),
        "{shown:.1500}"
    );
}

/// One text for each cell: of a clue, an empty cell, and the two cells of [`WORK`].
fn cells(clue: impl Fn(u32) -> String, [empty, answer, notes]: [&str; 3]) -> String {
    let cell = |(index, symbol): (usize, char)| match (index, symbol.to_digit(10)) {
        (0, _) => answer.to_owned(),
        (2, _) => notes.to_owned(),
        (_, digit) => digit.map_or(empty.to_owned(), &clue),
    };
    GENTLE.chars().enumerate().map(cell).collect()
}

/// The clues of each reading of an ambiguous text.
#[track_caller]
fn readings(text: &str) -> Vec<String> {
    match &reader(text).collect::<Vec<_>>()[..] {
        [Err(Failure::Entry(error))] => error
            .readings()
            .iter()
            .map(|reading| reading.game.clues().to_string())
            .collect(),
        other => panic!("{:?} in\n{text}", other.len()),
    }
}

fn caveat(text: &str) -> Option<Caveat> {
    reader(text).next().unwrap().unwrap().caveat
}

fn numbers(line: &str) -> String {
    format!(
        "[{}]",
        rows(line, "0", "[?, ?, ?, ?, ?, ?, ?, ?, ?]").join(",\n")
    )
}

/// The rows of a one-line puzzle, each spelled by filling the `?`s of `pattern` with its cells.
fn rows(line: &str, blank: &str, pattern: &str) -> Vec<String> {
    let cells: Vec<String> = line
        .chars()
        .map(|c| if c == '.' { blank.into() } else { c.into() })
        .collect();
    let fill = |row: &[String]| {
        let mut cells = row.iter();
        let parts = pattern
            .split('?')
            .map(|part| part.to_owned() + cells.next().map_or("", String::as_str));
        parts.collect::<String>()
    };
    cells.chunks(line.len().isqrt()).map(fill).collect()
}

/// A 9×9, with `rule` between its bands.
fn drawn(line: &str, blank: &str, pattern: &str, rule: &str) -> String {
    let bands: Vec<String> = rows(line, blank, pattern)
        .chunks(3)
        .map(|band| band.join("\n") + "\n")
        .collect();
    bands.join(rule)
}

fn compact(line: &str) -> String {
    drawn(line, ".", "?????????", "")
}

fn ruled(line: &str) -> String {
    drawn(
        line,
        ".",
        "? ? ? | ? ? ? | ? ? ?",
        "------+-------+------\n",
    )
}

/// `GENTLE` with empty first and middle rows and an empty first column.
fn hollow() -> String {
    let keep = |(index, cell)| {
        if index < 9 || index / 9 == 4 || index % 9 == 0 {
            '.'
        } else {
            cell
        }
    };
    GENTLE.chars().enumerate().map(keep).collect()
}

/// A valid pattern of any size, with a third of its cells empty. `symbol` spells a value from 1.
fn large(size: usize, blank: &str, symbol: impl Fn(usize) -> String) -> Vec<Vec<String>> {
    let layout = crate::grid::Layout::of_size(size).next().unwrap();
    let (box_rows, box_columns) = layout.box_shape();
    let cell = |row: usize, column: usize| match (row * 7 + column * 5 + row * column) % 3 {
        0 => blank.to_owned(),
        _ => symbol((row % box_rows * box_columns + row / box_rows + column) % size + 1),
    };
    (0..size)
        .map(|row| (0..size).map(|column| cell(row, column)).collect())
        .collect()
}

fn large_line(size: usize) -> String {
    large(size, ".", |value| crate::testing::digit(value).to_string())
        .concat()
        .concat()
}

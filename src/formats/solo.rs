//! Solo, of Simon Tatham's Portable Puzzle Collection: game ids and saves.

use super::alphabet::plain_text;
use super::cells;
use super::entry::{Entry, EntryResult, Parsed};
use super::error::{Fault, excerpt};
use super::slices::{after, split_line};
use super::variants::{self, Variant};
use crate::grid::{Digit, DigitSet, Game, Grid, Layout};
use crate::text::{Text, text};

/// Reads an id such as `3x3:c1c7b7_2…`. `None` if `word` is not one.
pub(super) fn read_id(word: &str) -> Option<EntryResult<'_>> {
    let id = word
        .starts_with(char::is_numeric)
        .then(|| plain_text(word))?;
    let (parameters, description) = id
        .trim_end_matches(['.', '?', '!'])
        .split_once([':', '#'])?;
    let layout = read_parameters(parameters)?;
    let is_seed = id.contains('#');
    let is_described = description
        .bytes()
        .all(|b| b.is_ascii_alphanumeric() || b == b'_');
    // "9x9:" may as well be a label before a one-line puzzle.
    let has_runs = description.contains(|c: char| c.is_ascii_lowercase() && c != 'x' || c == '_');
    let clues = match layout {
        _ if description.is_empty() || !is_described => return None,
        Ok(_) if is_seed => Err(text!(read_solo_seed)),
        _ if !has_runs && !is_seed => return None,
        layout => layout.and_then(|layout| read_description(description, &layout)),
    };
    let entry = clues.map(|clues| Entry::record(Game::from_clues(&clues)));
    Some(entry.map_err(|cause| Fault::new(word, cause)))
}

/// Reads `2x3` and what follows it. `None` if it is not of that form at all.
fn read_parameters(text: &str) -> Option<Result<Layout, Text>> {
    let (rows, rest) = split_number(text)?;
    let shape = rest.strip_prefix('x').and_then(split_number);
    let (columns, options) = shape.unwrap_or((rows, rest));
    if !options.bytes().all(|b| b.is_ascii_alphanumeric()) {
        return None;
    }
    let kinds = [
        ('k', Variant::Killer),
        ('j', Variant::Jigsaw),
        ('x', Variant::Diagonal),
    ];
    if let Some((_, variant)) = kinds.into_iter().find(|&(mark, _)| options.contains(mark)) {
        return Some(Err(variants::refusal(variant)));
    }
    shape.map(|_| {
        Layout::with_boxes(rows, columns).ok_or_else(|| cells::no_such_boxes(rows, columns))
    })
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// A letter is a run of blanks, with `a` for one. `_` stands between two numbers.
fn read_description(mut text: &str, layout: &Layout) -> Result<Grid, Text> {
    let mut digits = Vec::new();
    while let Some(character) = text.chars().next() {
        let (word, rest) = match split_number(text) {
            Some((_, rest)) => text.split_at(text.len() - rest.len()),
            None => text.split_at(character.len_utf8()),
        };
        match character {
            '_' => {}
            'a'..='z' => digits.extend(('a'..=character).map(|_| None)),
            _ => digits.push(cells::read_digit(word, layout.size()).map_err(|f| f.cause)?),
        }
        text = rest;
    }
    let (found, wanted) = (digits.len(), layout.cells().count());
    if found != wanted {
        return Err(text!(read_solo_cell_count, cells = found, wanted));
    }
    let mut digits = digits.into_iter();
    Ok(Grid::from_fn(layout, |_| digits.next().flatten()))
}

/// Reads a save, whose lines are `KEY:length:value`.
pub(super) fn read_save(text: &str) -> Option<Parsed<'_>> {
    let (first, mut rest) = split_line(text);
    first.trim_start().starts_with("SAVEFILE:").then_some(())?;
    let mut records = Vec::new();
    for line in rest.lines().filter(|line| !line.trim().is_empty()) {
        match line.trim().splitn(3, ':').collect::<Vec<_>>()[..] {
            [key, _, value] if key != "SAVEFILE" => records.push((key.trim_end(), value)),
            _ => break,
        }
        rest = after(text, line);
    }
    Some(Parsed::one(
        replay(&records, first).map(Entry::record),
        rest,
    ))
}

fn replay<'a>(records: &[(&str, &'a str)], start: &'a str) -> Result<Game, Fault<'a>> {
    let value = |wanted: &str| {
        let record = records.iter().find(|(key, _)| *key == wanted);
        let cause = || text!(read_solo_missing_key, key = Text::verbatim(wanted));
        record
            .map(|&(_, value)| value)
            .ok_or_else(|| Fault::new(start, cause()))
    };
    let unreadable = |at| Fault::new(at, text!(read_solo_bad_value, text = excerpt(at)));
    let name = value("GAME")?;
    if name != "Solo" {
        let cause = text!(read_solo_other_game, name = excerpt(name));
        return Err(Fault::new(name, cause));
    }
    let (parameters, description) = (value("CPARAMS").or(value("PARAMS"))?, value("DESC")?);
    let layout = read_parameters(&plain_text(parameters)).ok_or_else(|| unreadable(parameters))?;
    let layout = layout.map_err(|cause| Fault::new(parameters, cause))?;
    let clues = read_description(&plain_text(description), &layout);
    let mut game = Game::from_clues(&clues.map_err(|cause| Fault::new(description, cause))?);

    // The moves past this position were undone.
    let position = value("STATEPOS")?;
    let states: usize = plain_text(position)
        .parse()
        .map_err(|_| unreadable(position))?;
    let mut moves = records
        .iter()
        .filter(|(key, _)| ["MOVE", "SOLVE", "RESTART"].contains(key));
    for _ in 1..states {
        let missing = || Fault::new(position, text!(read_solo_missing_moves));
        match *moves.next().ok_or_else(missing)? {
            ("RESTART", _) => game.restart(),
            (_, text) => play(&plain_text(text), &mut game).ok_or_else(|| unreadable(text))?,
        }
    }
    Ok(game)
}

/// `Rx,y,n` is an answer, `Px,y,n` turns a note on or off, `M` notes all digits, and `S` solves.
fn play(text: &str, game: &mut Game) -> Option<()> {
    let layout = game.layout().clone();
    let (kind, numbers) = text.split_at_checked(1)?;
    let numbers = numbers
        .split_terminator(',')
        .map(|number| number.parse().ok());
    let numbers: Vec<usize> = numbers.collect::<Option<_>>()?;
    if numbers.iter().any(|&number| number > layout.size()) {
        return None;
    }
    match (kind, &numbers[..]) {
        ("R" | "P", &[column, row, value]) => {
            let cell = layout.cell(row, column)?;
            let mut notes = game.at(cell).notes;
            match Digit::new(value).filter(|_| kind == "P") {
                Some(digit) if notes.contains(digit) => notes.remove(digit),
                Some(digit) => notes.insert(digit),
                None => {
                    notes = DigitSet::EMPTY;
                    game.set_answer(cell, Digit::new(value));
                }
            }
            game.set_notes(cell, notes);
        }
        ("M", []) => {
            for cell in layout.cells() {
                if game.at(cell).entered().is_none() {
                    game.set_notes(cell, layout.digits());
                }
            }
        }
        ("S", values) if values.len() == layout.cells().count() => {
            let mut digits = values.iter().map(|&value| Digit::new(value));
            game.show_solution(&Grid::from_fn(&layout, |_| digits.next().flatten()));
        }
        _ => return None,
    }
    Some(())
}

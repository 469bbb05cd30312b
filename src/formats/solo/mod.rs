//! Solo, of Simon Tatham's Portable Puzzle Collection: game ids and saves.

mod description;

use self::description::Parameters;
use super::alphabet::plain_text;
use super::entry::{Entry, EntryResult, Form, Parsed};
use super::error::{Fault, excerpt};
use super::slices::{after, split_line};
use crate::grid::{Digit, DigitSet, Game, Grid};
use crate::text::{Text, text};

/// Reads an id such as `3x3:c1c7b7_2…`. `None` if `word` is not one.
pub(super) fn read_id(word: &str) -> Option<EntryResult<'_>> {
    let id = word
        .starts_with(char::is_numeric)
        .then(|| plain_text(word))?;
    let found = read_plain_id(id.trim_end_matches(['.', '?', '!']))?;
    Some(found.map_err(|fault| fault.moved_to(word)))
}

/// The first id of a variant in `line`, and its puzzle. Unlike a classic one, it may have commas.
pub(super) fn find_variant(line: &str) -> Option<(&str, EntryResult<'_>)> {
    line.match_indices(':').find_map(|(colon, _)| {
        let lead = line[..colon].trim_end_matches(|c: char| c.is_ascii_alphanumeric());
        let parameters =
            Parameters::read(&line[lead.len()..colon]).filter(Parameters::is_variant)?;
        let parts = line[colon + 1..]
            .split(|c| !is_in_description(c))
            .next()?
            .split(',');
        let last = parts.take(parameters.part_count()).last()?;
        let id = &line[lead.len()..line.len() - after(line, last).len()];
        // Escaped commas are left for the reader of links.
        (!after(line, last).starts_with('%')).then_some(())?;
        Some((id, read_plain_id(id)?))
    })
}

fn is_in_description(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | ',')
}

fn read_plain_id(id: &str) -> Option<EntryResult<'_>> {
    let (written, description) = id.split_once([':', '#'])?;
    let parameters = Parameters::read(written)?;
    (!description.is_empty() && description.chars().all(is_in_description)).then_some(())?;
    if id.contains('#') {
        return Some(Err(Fault::new(id, text!(read_solo_seed))));
    }
    // "9x9:" may as well be a label before a one-line puzzle.
    let has_runs = description.contains(|c: char| c.is_ascii_lowercase() && c != 'x' || c == '_');
    let form = if parameters.is_variant() {
        Form::Line
    } else {
        Form::Record
    };
    let clues = has_runs.then(|| parameters.read_puzzle(written, description))?;
    Some(clues.map(|clues| Entry::new(Game::from_clues(&clues), form)))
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
    let kind = Parameters::read(&plain_text(parameters)).ok_or_else(|| unreadable(parameters))?;
    let plain = plain_text(description);
    let clues = kind.read_puzzle(parameters, &plain).map_err(|fault| {
        let is_of_parameters = std::ptr::eq(fault.at, parameters);
        fault.moved_to(if is_of_parameters {
            parameters
        } else {
            description
        })
    });
    let mut game = Game::from_clues(&clues?);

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

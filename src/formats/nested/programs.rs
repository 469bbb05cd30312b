//! The JSON of programs whose fields need more than their names to be understood.

use std::collections::HashMap;

use super::tree::Node;
use super::{board, cages_and_regions, fields, json, notes, own_json, rules, setters};
use crate::formats::cells;
use crate::formats::entry::{Entry, EntryResult};
use crate::formats::error::Fault;
use crate::formats::listed_cages;
use crate::formats::variants::{self, Variant};
use crate::grid::{Digit, DigitSet, Game, NoteKind};

/// `None` unless `root` is the file of one of them.
pub(super) fn read<'a>(root: &Node<'a>) -> Option<Vec<EntryResult<'a>>> {
    let has = |name| root.field(name).is_some();
    let one = if has("boards") && has("savedGames") {
        return Some(read_libre_sudoku(root));
    } else if let Some(own) = own_json::read_with_rules_or_setter(root) {
        own
    } else if has("gridSize") && (has("givenDigits") || has("givenConstraints")) {
        read_coach(root)
    } else {
        setters::read(root)?
    };
    Some(vec![one])
}

fn read_libre_sudoku<'a>(backup: &Node<'a>) -> Vec<EntryResult<'a>> {
    let saves: HashMap<&str, &Node> = backup
        .items_in("savedGames")
        .iter()
        .map(|save| (save.word_of("uid"), save))
        .collect();
    let read = |board: &Node<'a>| {
        let mut game = read_libre_board(board)?;
        let Some(&save) = saves.get(board.word_of("uid")) else {
            return Ok(Entry::record(game));
        };
        take_board(&mut game, save.field("currentBoard"))?;
        // Each note is `row,column,digit;` in base 13.
        for note in save.word_of("notes").split_terminator(';') {
            let mut numbers = note
                .split(',')
                .map(|number| usize::from_str_radix(number, 13).ok());
            let mut read = || {
                Some((
                    game.layout().cell(numbers.next()??, numbers.next()??)?,
                    Digit::new(numbers.next()??)?,
                ))
            };
            let found = read().filter(|&(_, digit)| game.layout().digits().contains(digit));
            let (cell, digit) = found.ok_or_else(|| notes::unreadable(note, save.text))?;
            game.set_notes(cell, game.at(cell).notes | DigitSet::only(digit));
        }
        let timer = save
            .field("timer")
            .and_then(|timer| fields::seconds_in("timer", timer, &game));
        game.set_seconds(timer.unwrap_or_default());
        Ok(Entry::record(game))
    };
    backup.items_in("boards").iter().map(read).collect()
}

/// A killer's cages are JSON in a string, and their cells count from 0.
fn read_libre_board<'a>(board: &Node<'a>) -> Result<Game, Fault<'a>> {
    let field = board.field("killerCages");
    let list =
        field.and_then(|field| Some(json::parse(field.string()?).ok()?.moved_to(field.text)));
    let cages = list
        .as_ref()
        .and_then(cages_and_regions::cages_in)
        .filter(|cages| !cages.is_empty());
    let source = field
        .filter(|_| cages.is_some())
        .map(|field| (Variant::Killer, field));
    rules::check_all_read(board, source.as_slice())?;
    let game = board::read(board.field("initialBoard").unwrap_or(board))?;
    match cages {
        Some(cages) => listed_cages::counted_from(0, &game, &cages),
        None => Ok(game),
    }
}

fn take_board<'a>(game: &mut Game, digits: Option<&Node<'a>>) -> Result<(), Fault<'a>> {
    let Some(digits) = digits else { return Ok(()) };
    cells::take_board(game, &board::read(digits)?.clues())
        .map_err(|cause| Fault::new(digits.text, cause))
}

/// sudoku.coach's.
fn read_coach<'a>(puzzle: &Node<'a>) -> EntryResult<'a> {
    if let Some(constraints) = puzzle
        .field("givenConstraints")
        .filter(|constraints| rules::is_set(constraints))
    {
        rules::check_classic(constraints)?;
        return Err(Fault::new(
            constraints.text,
            variants::refusal_of("givenConstraints"),
        ));
    }
    let mut game = board::read(puzzle.field("givenDigits").unwrap_or(puzzle))?;
    take_board(&mut game, puzzle.field("userDigits"))?;
    for (kind, name) in NoteKind::ALL
        .into_iter()
        .zip(["userCellCandidates", "userBoxCandidates"])
    {
        for (cell, bits) in game
            .layout()
            .cells()
            .zip(puzzle.word_of(name).split_terminator('-'))
        {
            let notes = bits
                .parse()
                .ok()
                .and_then(|bits: u32| cells::notes_of_bits(bits >> 1, game.layout().size()));
            let unreadable = || notes::unreadable(bits, puzzle.text);
            game.set_notes_of_kind(cell, kind, notes.ok_or_else(unreadable)?);
        }
    }
    Ok(Entry::record(game))
}

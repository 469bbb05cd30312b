//! Turns the `INPUT` argument into puzzles.

use std::ffi::OsStr;
use std::io::{self, IsTerminal as _};
use std::path::Path;

use super::arguments::InputArgument;
use super::doubts::EntryReader;
use super::outcome::tell;
use super::pipeline::Item;
use crate::grid::{CellSet, Game, PackedGrid};
use crate::open::{Input, OpenError};
use crate::scan::{Draft, Grids};
use crate::text::text;

/// The 9×9 solver works on several puzzles side by side, and has too few of them at the end of each
/// group. So a group should be long.
const GROUP_SIZE: usize = 512;

impl InputArgument {
    /// The file name or the puzzle that was given. `None` stands for standard input.
    pub fn named(&self) -> Option<&OsStr> {
        self.input.as_deref().filter(|&argument| argument != "-")
    }
}

pub(super) fn read(
    argument: &InputArgument,
) -> Result<impl Iterator<Item = Result<Game, OpenError>> + use<>, OpenError> {
    let mut reader = EntryReader::new(open(argument)?);
    let notes_are_rules = argument.candidates;
    Ok(std::iter::from_fn(move || {
        reader.next_puzzle(notes_are_rules)
    }))
}

/// A puzzle or a grid of answers, as `check` reads it.
pub(super) struct GameToCheck {
    pub game: Game,
    /// The cells whose reading is unsure, if it was read from a picture.
    pub doubtful: Option<CellSet>,
}

impl GameToCheck {
    /// `game` is the latest entry of `input`.
    fn new(game: Game, input: &mut Input, doubtful: fn(&Draft) -> CellSet) -> Self {
        let scan = input.scans().latest.as_ref();
        let doubtful = scan.map(|(scan, _)| doubtful(&scan.draft));
        Self { game, doubtful }
    }
}

pub(super) fn puzzles_to_check(
    argument: &InputArgument,
) -> Result<impl Iterator<Item = Result<GameToCheck, OpenError>> + use<>, OpenError> {
    let mut reader = EntryReader::new(open(argument)?);
    let notes_are_rules = argument.candidates;
    let doubtful = |draft: &Draft| draft.doubtful().map(|(cell, _)| cell).collect();
    Ok(std::iter::from_fn(move || {
        let entry = reader.next_puzzle(notes_are_rules)?;
        Some(entry.map(|game| GameToCheck::new(game, &mut reader.input, doubtful)))
    }))
}

/// In a grid of answers only the digits can be in doubt. It does not matter whether they are
/// printed or written.
pub(super) fn answer_grids(input: Input) -> impl Iterator<Item = Result<GameToCheck, OpenError>> {
    let mut reader = EntryReader::new(input);
    std::iter::from_fn(move || {
        let entry = reader.next_entry()?;
        Some(entry.map(|game| GameToCheck::new(game, &mut reader.input, Draft::unsure_digits)))
    })
}

/// What one thread takes from the input at a time.
pub(super) enum Piece {
    One(Game),
    /// The clues of 9×9 puzzles that have no answers.
    Group(Vec<PackedGrid>),
}

impl Item for Piece {
    fn puzzles(&self) -> usize {
        match self {
            Self::One(_) => 1,
            Self::Group(group) => group.len(),
        }
    }
}

/// The puzzles one by one, or in groups for a command that has no use for titles and notes.
pub(super) fn pieces(
    argument: &InputArgument,
    in_groups: bool,
) -> Result<impl Iterator<Item = Result<Piece, OpenError>> + use<>, OpenError> {
    let mut reader = EntryReader::new(open(argument)?);
    let notes_are_rules = argument.candidates;
    // An entry that cannot join a group waits here, until the group before it has been handed out.
    let mut after_group = None;
    Ok(std::iter::from_fn(move || {
        let mut group = Vec::new();
        while after_group.is_none() && group.len() < GROUP_SIZE {
            if in_groups && reader.input.read_plain_lines(&mut group, GROUP_SIZE) {
                continue;
            }
            let Some(game) = reader.next_puzzle(notes_are_rules) else {
                break;
            };
            match game.as_ref().ok().filter(|_| in_groups).and_then(packed) {
                Some(clues) => group.push(clues),
                None => after_group = Some(game.map(Piece::One)),
            }
        }
        if group.is_empty() {
            return after_group.take();
        }
        Some(Ok(Piece::Group(group)))
    }))
}

fn packed(game: &Game) -> Option<PackedGrid> {
    let has_answers = !game.answer_order().is_empty();
    (!has_answers).then(|| PackedGrid::of(&game.clues()))?
}

pub(super) fn open(argument: &InputArgument) -> Result<Input, OpenError> {
    let wanted = if argument.every_grid {
        Grids::Every
    } else {
        Grids::Main
    };
    Ok(open_named(argument.named())?.with_grids(wanted))
}

/// A file of that name comes first. Otherwise the argument may be a puzzle itself.
fn open_named(argument: Option<&OsStr>) -> Result<Input, OpenError> {
    let Some(argument) = argument else {
        if io::stdin().is_terminal() {
            tell(&text!(command_type_puzzles, is_windows = cfg!(windows)));
        }
        let name = text!(command_standard_input);
        return Ok(Input::from_reader(io::stdin(), name.into()));
    };
    if argument.is_empty() {
        let name = text!(command_empty_argument);
        return Ok(Input::from_bytes([], name));
    }
    let path = Path::new(argument);
    let typed = || {
        let name = text!(command_typed_argument);
        Input::from_bytes(argument.as_encoded_bytes(), name)
    };
    // A bad puzzle ends in digits or blanks, and a mistyped file name in letters.
    let has_extension = path.extension().and_then(OsStr::to_str).is_some_and(|end| {
        (2..=10).contains(&end.len()) && end.bytes().all(|b| b.is_ascii_lowercase())
    });
    let is_typed = || match typed().first() {
        Ok(_) => !has_extension,
        Err(OpenError::Malformed { .. }) if !has_extension => true,
        Err(_) => argument.as_encoded_bytes().contains(&b'\n'),
    };
    // To Windows, an empty board's dots name the current folder.
    if (!path.exists() && is_typed()) || (path.is_dir() && typed().first().is_ok()) {
        return Ok(typed());
    }
    Input::from_file(path, &path.to_string_lossy())
}

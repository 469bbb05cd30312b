//! Turns the `INPUT` argument into puzzles.

use std::ffi::OsStr;
use std::io::{self, IsTerminal as _};
use std::path::Path;

use super::arguments::InputArgument;
use super::doubts::Doubts;
use super::report::tell;
use super::work::Item;
use crate::grid::{Game, PackedGrid};
use crate::open::{Input, OpenError};

/// Enough puzzles that the kernel's lanes are seldom idle, as they are at the end of a run.
const RUN: usize = 512;

impl InputArgument {
    /// What it says, unless that is standard input.
    pub fn named(&self) -> Option<&OsStr> {
        self.input.as_deref().filter(|&argument| argument != "-")
    }
}

pub(super) fn read(
    argument: &InputArgument,
) -> Result<impl Iterator<Item = Result<Game, OpenError>> + use<>, OpenError> {
    open(argument).map(puzzles)
}

pub(super) fn puzzles(mut input: Input) -> impl Iterator<Item = Result<Game, OpenError>> {
    let mut doubts = Doubts::default();
    std::iter::from_fn(move || Some(input.next()?.map(|entry| doubts.tell_of(entry, &input))))
}

/// What is worked on as one.
pub(super) enum Piece {
    One(Game),
    /// The clues of 9×9 puzzles that have no answers.
    Run(Vec<PackedGrid>),
}

impl Item for Piece {
    fn puzzles(&self) -> usize {
        match self {
            Self::One(_) => 1,
            Self::Run(run) => run.len(),
        }
    }
}

/// The puzzles one by one, or in runs for a command that has no use for titles and notes.
pub(super) fn pieces(
    argument: &InputArgument,
    in_runs: bool,
) -> Result<impl Iterator<Item = Result<Piece, OpenError>> + use<>, OpenError> {
    let mut input = open(argument)?;
    let (mut doubts, mut after_run) = (Doubts::default(), None);
    Ok(std::iter::from_fn(move || {
        let mut run = Vec::new();
        while after_run.is_none() && run.len() < RUN {
            if in_runs && input.read_plain_lines(&mut run, RUN) {
                continue;
            }
            let Some(entry) = input.next() else { break };
            let game = entry.map(|entry| doubts.tell_of(entry, &input));
            match game.as_ref().ok().filter(|_| in_runs).and_then(packed) {
                Some(clues) => run.push(clues),
                None => after_run = Some(game.map(Piece::One)),
            }
        }
        if run.is_empty() {
            return after_run.take();
        }
        Some(Ok(Piece::Run(run)))
    }))
}

fn packed(game: &Game) -> Option<PackedGrid> {
    let has_answers = !game.answer_order().is_empty();
    (!has_answers).then(|| PackedGrid::of(&game.clues()))?
}

/// A file of that name comes first. Otherwise the argument may be a puzzle itself.
pub(super) fn open(argument: &InputArgument) -> Result<Input, OpenError> {
    let Some(argument) = argument.named() else {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) {
                "Ctrl+Z and Enter"
            } else {
                "Ctrl+D"
            };
            tell(format!("type or paste puzzles, then press {end}"));
        }
        return Ok(Input::from_reader(io::stdin(), "standard input".into()));
    };
    if argument.is_empty() {
        return Ok(Input::from_bytes([], "the empty argument"));
    }
    let path = Path::new(argument);
    let typed = || {
        Input::from_bytes(
            argument.as_encoded_bytes(),
            "the argument (no file has that name)",
        )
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
    if !path.exists() && is_typed() {
        return Ok(typed());
    }
    Input::from_file(path, &path.to_string_lossy())
}

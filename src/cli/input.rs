//! Turns the `INPUT` argument into puzzles.

use std::ffi::OsStr;
use std::io::{self, IsTerminal as _};
use std::path::Path;

use super::arguments::InputArgument;
use super::report::tell;
use crate::grid::Puzzle;
use crate::open::{Input, OpenError};

impl InputArgument {
    /// What it says, unless that is standard input.
    pub fn named(&self) -> Option<&OsStr> {
        self.input.as_deref().filter(|&argument| argument != "-")
    }
}

pub(super) fn read(
    argument: &InputArgument,
) -> Result<impl Iterator<Item = Result<Puzzle, OpenError>> + use<>, OpenError> {
    open(argument).map(puzzles)
}

/// Says once that clues are in doubt, if any are.
pub(super) fn puzzles(input: Input) -> impl Iterator<Item = Result<Puzzle, OpenError>> {
    let mut untold = Some(input.name().to_owned());
    input.map(move |entry| {
        let entry = entry?;
        if let Some(name) = untold.take_if(|_| entry.has_doubtful_clues()) {
            tell(format!(
                "{name}: every lone digit among the pencil marks was read as a clue"
            ));
        }
        Ok(entry.puzzle)
    })
}

/// A file of that name comes first. Otherwise the argument may be a puzzle itself.
pub(super) fn open(argument: &InputArgument) -> Result<Input, OpenError> {
    let Some(argument) = argument.named() else {
        if io::stdin().is_terminal() {
            tell("type or paste puzzles, then press Ctrl+D");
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

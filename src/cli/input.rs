//! Turns the `INPUT` argument into text.

use std::ffi::OsStr;
use std::io::{self, IsTerminal as _};
use std::path::Path;

use super::arguments::InputArgument;
use super::report::tell;
use crate::open::{Input, OpenError};

impl InputArgument {
    /// What it says, unless that is standard input.
    pub fn named(&self) -> Option<&OsStr> {
        self.input.as_deref().filter(|&argument| argument != "-")
    }
}

/// A file of that name comes first. Otherwise the argument may be a puzzle itself.
pub(super) fn read(argument: &InputArgument) -> Result<Input, OpenError> {
    let Some(argument) = argument.named() else {
        if io::stdin().is_terminal() {
            tell("type or paste puzzles, one to a line, then press Ctrl+D");
        }
        return Input::from_reader(io::stdin().lock(), "standard input".into());
    };
    let path = Path::new(argument);
    let is_file_name = path.exists() || path.extension().is_some_and(|end| end == "ron");
    let name = "the argument (no file has that name)".into();
    let typed = Input::from_bytes(argument.as_encoded_bytes(), name);
    if !is_file_name && typed.text().resembles_a_puzzle() {
        return Ok(typed);
    }
    if argument.is_empty() {
        return Ok(Input::from_bytes(&[], "the empty argument".into()));
    }
    Input::from_file(path, &path.to_string_lossy())
}

//! How a command ends: its messages and its exit code.

use std::io::{self, Write as _};
use std::path::PathBuf;

use super::progress::PROGRESS;
use crate::export::Format;
use crate::generate::RecipeError;
use crate::open::OpenError;
use crate::text::{Text, text};

/// The exit code. A batch ends with the worst that it met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Fine = 0,
    /// No solution, a broken puzzle or a mistake.
    Faulty = 1,
    Failed = 2,
}

/// What ends a command early.
pub(super) enum Failure {
    Input(OpenError),
    Recipe(RecipeError),
    Output(io::Error),
    /// Why the command cannot do this with one of its puzzles.
    Refused(Text),
    File(PathBuf, io::Error),
    NotWritten(PathBuf),
    NotForATerminal(Format),
    OnlyForPdf,
    OneGridOnly(Format),
    Threads(rayon::ThreadPoolBuildError),
    NoSuchCommand(PathBuf),
    StandardInputTwice,
    /// `--answer` does not have one grid for each puzzle.
    Unpaired {
        puzzles: EntryCount,
        grids: EntryCount,
    },
    /// Why the window could not open, or `None` if this build has no window.
    Window(Option<Text>),
}

/// How many entries an input has. One that is not read to its end has at least `count`.
#[derive(Clone, Copy)]
pub(super) struct EntryCount {
    pub count: usize,
    pub is_exact: bool,
}

impl From<OpenError> for Failure {
    fn from(error: OpenError) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        // A command refuses a puzzle with an `io::Error` that wraps the `Text` of its reason.
        error.downcast().map_or_else(Self::Output, Self::Refused)
    }
}

impl From<Failure> for Text {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Input(error) => Self::from(&error),
            Failure::Recipe(error) => Self::from(&error),
            Failure::Output(error) => text!(command_cannot_write_output, reason = &error),
            Failure::Refused(cause) => cause,
            Failure::File(path, error) => {
                text!(command_cannot_write_file, file = &*path, reason = &error)
            }
            Failure::NotWritten(path) => text!(command_not_written, file = &*path),
            Failure::NotForATerminal(format) => text!(
                command_not_text,
                extension = Self::verbatim(format.extension())
            ),
            Failure::OnlyForPdf => text!(command_only_for_pdf),
            Failure::OneGridOnly(format) => text!(
                command_one_grid_only,
                format = Self::verbatim(format.name())
            ),
            Failure::Threads(error) => text!(command_no_threads, reason = Self::verbatim(error)),
            Failure::NoSuchCommand(word) => text!(command_unknown, word = &*word),
            Failure::StandardInputTwice => text!(command_standard_input_twice),
            Failure::Unpaired { puzzles, grids } => text!(
                command_unpaired,
                puzzles = text!(
                    command_puzzles,
                    count = puzzles.count,
                    is_exact = puzzles.is_exact
                ),
                grids = text!(
                    command_grids,
                    count = grids.count,
                    is_exact = grids.is_exact
                ),
            ),
            Failure::Window(reason) => reason.unwrap_or_else(|| text!(command_no_window)),
        }
    }
}

/// Tells the person on standard error. If that is closed, there is no one left to tell.
pub(super) fn tell(message: &Text) {
    let line = format!("ninefold: {message}\n");
    let _ = PROGRESS.make_way(|| io::stderr().write_all(line.as_bytes()));
}

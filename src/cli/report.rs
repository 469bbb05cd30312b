//! How a command ends: its messages and its exit code.

use std::fmt::Display;
use std::io::{self, Write as _};

use super::progress::PROGRESS;
use crate::generate::Refusal;
use crate::open::OpenError;
use crate::words::reason;

/// The exit code. A batch ends with the worst that it met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Fine = 0,
    /// No solution, a broken puzzle or a mistake.
    Faulty = 1,
    Failed = 2,
}

/// What ends a command early.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Input(#[from] OpenError),
    #[error(transparent)]
    Recipe(#[from] Refusal),
    #[error("cannot write the output: {}", reason(.0))]
    Output(#[from] io::Error),
    #[error("cannot write {name}: {}", reason(error))]
    File { name: String, error: io::Error },
    #[error("{0} was not written")]
    NotWritten(String),
    #[error("this format is not text. Send it to a file, as with `> puzzle.{0}`")]
    NotForATerminal(&'static str),
    #[error("--paper, --per-page and --solutions are for --to pdf")]
    OnlyForPdf,
    #[error("--to {0} holds one grid, and --all and --show-puzzle print more; --to pdf holds them")]
    OneGridOnly(&'static str),
    #[error("cannot start threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("`{0}` is not a command, and the window opens one file at a time; see --help")]
    NoSuchCommand(String),
    #[error("the puzzles and --answer cannot both come from standard input")]
    StandardInputTwice,
    #[error("the input has {puzzles}, but --answer has {grids}; it needs one for each")]
    Unpaired { puzzles: String, grids: String },
    #[error("{0}")]
    Window(String),
}

/// Tells the person on standard error. If that is closed, there is no one left to tell.
pub(super) fn tell(message: impl Display) {
    let line = format!("ninefold: {message}\n");
    let _ = PROGRESS.make_way(|| io::stderr().write_all(line.as_bytes()));
}

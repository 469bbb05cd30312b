//! The command line: arguments in, text out.
//!
//! Each command has a file, and most work the same way. `input` reads the puzzles, and `batch` hands
//! them to `workers` in chunks. There the command makes a `reply` to each. `delivery` puts the replies
//! back in order, and passes them to a sink such as the `printer`.

mod arguments;
mod batch;
mod check;
mod convert;
mod count;
mod delivery;
mod doubts;
mod fast_path;
mod generate;
mod input;
mod logic;
mod outcome;
mod output;
mod pipeline;
mod printer;
mod progress;
mod reference;
mod reply;
mod solutions;
mod solve;
mod values;
mod workers;

use std::io::ErrorKind;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser as _;

use self::arguments::{Arguments, Command};
use self::outcome::{Failure, Status, tell};
use crate::text::Text;

/// Runs the `ninefold` program with the process's own arguments, and returns its exit code.
#[must_use]
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let result = match arguments.command {
        Some(command) => run_command(command),
        None if !arguments.surplus.is_empty() => {
            let word = arguments.file.unwrap_or_default();
            Err(Failure::NoSuchCommand(word))
        }
        None => open_window(arguments.file.as_deref()).map(|()| Status::Fine),
    };
    let status = result.unwrap_or_else(|failure| match failure {
        // The reader has what it wanted, as with `| head`.
        Failure::Output(error) if error.kind() == ErrorKind::BrokenPipe => Status::Fine,
        failure => {
            tell(&Text::from(failure));
            Status::Failed
        }
    });
    ExitCode::from(status as u8)
}

fn run_command(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Count(arguments) => count::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Convert(arguments) => convert::run(&arguments),
        Command::Explain {
            arguments,
            available,
        } => logic::explain(&arguments, available),
        Command::Rate(arguments) => logic::rate(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Completions { shell } => reference::completions(shell),
        Command::Manual { folder } => reference::manual(&folder),
    }
}

#[cfg(feature = "gui")]
fn open_window(file: Option<&Path>) -> Result<(), Failure> {
    crate::ui::run(file).map_err(|error| Failure::Window(Some(error)))
}

#[cfg(not(feature = "gui"))]
fn open_window(_file: Option<&Path>) -> Result<(), Failure> {
    Err(Failure::Window(None))
}

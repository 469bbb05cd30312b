//! The command line's grammar. The comments here are its `--help`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};
use clap_complete::Shell;

use super::values::{Solver, at_least_one, layout_of_size, seed};
use crate::check::Limit;
use crate::export::{Format, Paper, Part, PerPage};
use crate::grid::{Layout, Symmetry};
use crate::logic::Level;

/// How many solutions are counted or listed, unless the call says.
const LIMIT: u64 = 1000;

/// Enter, solve, check, save and open Sudoku puzzles.
///
/// With no command, Ninefold opens its window.
#[derive(Parser)]
#[command(name = "ninefold", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit codes: 0 all is well, 1 no solution for `solve`, a broken puzzle for \
                  `check`, `explain` or `rate`, or a mistake, 2 a wrong call or unreadable input."
)]
pub(super) struct Arguments {
    /// A puzzle to open in the window, or a picture of one
    pub file: Option<PathBuf>,
    /// Caught, so that a misspelt command is blamed and not what follows it.
    #[arg(hide = true, trailing_var_arg = true)]
    pub surplus: Vec<OsString>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print each puzzle's solution
    Solve(SolveArguments),
    /// Print how many solutions each puzzle has
    Count(CountArguments),
    /// Judge each puzzle's answers, and say why a puzzle is broken
    Check(CheckArguments),
    /// Write puzzles in another format
    Convert(ConvertArguments),
    /// Solve each puzzle as a person would, with the reason for every step
    Explain {
        #[command(flatten)]
        report: ReportArguments,
        /// List every step that applies now, from the answers and notes, and not the whole path
        #[arg(long)]
        available: bool,
    },
    /// Print each puzzle's level, score and hardest technique
    Rate(ReportArguments),
    /// Make new puzzles, each with one solution
    Generate(GenerateArguments),
    /// Print a script that completes these commands in a shell
    Completions {
        /// The shell that is to read it
        shell: Shell,
    },
    /// Write a man page for the program and for each command
    Manual {
        /// Where to put them
        folder: PathBuf,
    },
}

#[derive(Args)]
pub(super) struct InputArgument {
    /// A file, a photo or screenshot, or a puzzle typed here. Standard input if absent or `-`
    #[arg(value_hint = ValueHint::FilePath)]
    pub input: Option<OsString>,
}

#[derive(Args)]
pub(super) struct SolveArguments {
    #[command(flatten)]
    pub input: InputArgument,
    /// How to print the solutions
    #[arg(long, value_name = "FORMAT", default_value = "grid")]
    pub to: Format,
    /// How to find them
    #[arg(long, value_name = "NAME", default_value = "auto")]
    pub algorithm: Solver,
    /// Tell on standard error how much work each puzzle took
    #[arg(long)]
    pub stats: bool,
    /// Print every solution, as far as --limit
    #[arg(long)]
    pub all: bool,
    /// With --all, stop at this many solutions of each puzzle
    #[arg(long, value_name = "N", default_value_t = LIMIT, value_parser = at_least_one)]
    #[arg(requires = "all")]
    pub limit: u64,
    /// Print each puzzle before its solution
    #[arg(long)]
    pub show_puzzle: bool,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub(super) struct CountArguments {
    #[command(flatten)]
    pub input: InputArgument,
    /// Stop at this many solutions, and print a `+` after the number
    #[arg(long, value_name = "N", default_value_t = LIMIT, value_parser = at_least_one)]
    pub limit: u64,
    /// How to find them
    #[arg(long, value_name = "NAME", default_value = "auto")]
    pub algorithm: Solver,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub(super) struct CheckArguments {
    #[command(flatten)]
    pub input: InputArgument,
    /// A second grid for each puzzle, with `.` where a cell is still open. Its digits are the answers
    #[arg(long, value_name = "INPUT", allow_hyphen_values = true, value_hint = ValueHint::FilePath)]
    pub answer: Option<OsString>,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    pub json: bool,
    /// Cut each part of a diagnosis short after this long
    #[arg(long, value_name = "SECONDS", value_parser = at_least_one)]
    #[arg(default_value_t = Limit::PATIENT_TIME.as_secs())]
    pub time_limit: u64,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub(super) struct ConvertArguments {
    #[command(flatten)]
    pub input: InputArgument,
    /// The format to write
    #[arg(long, value_name = "FORMAT")]
    pub to: Format,
    /// What a format with no room for answers gets
    #[arg(long, default_value = "clues")]
    pub part: Part,
    #[command(flatten)]
    pub destination: Destination,
}

#[derive(Args)]
pub(super) struct ReportArguments {
    #[command(flatten)]
    pub input: InputArgument,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub(super) struct GenerateArguments {
    /// The number of cells to a side
    #[arg(long, value_name = "N", default_value = "9", value_parser = layout_of_size)]
    pub size: Layout,
    /// How hard they are
    #[arg(long, default_value = "easy", ignore_case = true)]
    pub level: Level,
    /// The pattern that the places of the clues make
    #[arg(long, value_name = "NAME", default_value = Symmetry::default().name())]
    pub symmetry: Symmetry,
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = at_least_one)]
    pub count: u64,
    /// The same seed makes the same puzzles [default: a new one each time]
    #[arg(long, value_name = "N", value_parser = seed)]
    pub seed: Option<u64>,
    /// How to print them
    #[arg(long, value_name = "FORMAT", default_value = "grid")]
    pub to: Format,
    #[command(flatten)]
    pub destination: Destination,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub(super) struct Destination {
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The paper of a PDF [default: that of the locale]
    #[arg(long, ignore_case = true)]
    pub paper: Option<Paper>,
    /// How many puzzles go on a page of a PDF [default: 1]
    #[arg(long, value_name = "N")]
    pub per_page: Option<PerPage>,
    /// Put the solutions at the back of a PDF
    #[arg(long)]
    pub solutions: bool,
}

#[derive(Args, Clone, Copy)]
pub(super) struct Threads {
    /// How many puzzles to work on at once [default and most: one for each core]
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    pub threads: Option<u64>,
}

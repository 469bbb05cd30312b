//! The command line's grammar. The comments here are its `--help`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::LazyLock;

use clap::builder::PossibleValue;
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::check::Limit;
use crate::export::{Format, Paper, Part, PerPage};
use crate::textbook::Algorithm;

/// How many solutions are counted or listed, unless the call says.
const LIMIT: u64 = 1000;

/// Enter, solve, check, save and open Sudoku puzzles.
///
/// With no command, Ninefold opens its window.
#[derive(Parser)]
#[command(name = "ninefold", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit codes: 0 all is well, 1 `solve` found no solution, or `check` a \
                        broken puzzle or a mistake, 2 a wrong call or unreadable input."
)]
pub(super) struct Arguments {
    /// A puzzle to open in the window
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
    Count {
        #[command(flatten)]
        input: InputArgument,
        /// Stop at this many solutions, and print a `+` after the number
        #[arg(long, value_name = "N", default_value_t = LIMIT, value_parser = at_least_one)]
        limit: u64,
        /// How to find them
        #[arg(long, value_name = "NAME", default_value = "auto")]
        algorithm: Solver,
        #[command(flatten)]
        threads: Threads,
    },
    /// Judge each puzzle's answers, and say why a puzzle is broken
    Check(CheckArguments),
    /// Write puzzles in another format
    Convert(ConvertArguments),
}

#[derive(Args)]
pub(super) struct InputArgument {
    /// A file, or a puzzle typed here. Standard input if absent or `-`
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
pub(super) struct CheckArguments {
    #[command(flatten)]
    pub input: InputArgument,
    /// A second grid for each puzzle, with `.` where a cell is still open. Its digits are the answers
    #[arg(long, value_name = "INPUT", allow_hyphen_values = true)]
    pub answer: Option<OsString>,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    pub json: bool,
    /// Cut each part of a diagnosis short after this long
    #[arg(long, value_name = "SECONDS", value_parser = at_least_one)]
    #[arg(default_value_t = Limit::PATIENT.as_secs())]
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Solver {
    Auto,
    Textbook(Algorithm),
}

impl Solver {
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Textbook(algorithm) => algorithm.name(),
        }
    }
}

impl ValueEnum for Solver {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Solver>> =
            LazyLock::new(|| [&[Solver::Auto][..], &Algorithm::ALL.map(Solver::Textbook)].concat());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let help = match self {
            Self::Auto => "The core solver, which the window uses",
            Self::Textbook(algorithm) => algorithm.idea()[0].trim_end_matches('.'),
        };
        Some(PossibleValue::new(self.name()).help(help))
    }
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(self.label()))
    }
}

impl ValueEnum for Part {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Clues, Self::Board]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Clues => PossibleValue::new("clues").help("The clues alone"),
            Self::Board => PossibleValue::new("board").help("The clues and answers together"),
        })
    }
}

impl ValueEnum for Paper {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::A4, Self::Letter]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }))
    }
}

impl ValueEnum for PerPage {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

fn at_least_one(text: &str) -> Result<u64, &'static str> {
    let number = text.parse().ok().filter(|&number| number > 0);
    number.ok_or("it must be a whole number, 1 or more")
}

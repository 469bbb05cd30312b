//! The command line's grammar. Its `--help` is in `usage.ftl`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};
use clap_complete::Shell;

use super::values::{Solver, at_least_one, layout_of_size, seed};
use crate::check::Limit;
use crate::export::{Format, Paper, Part, PerPage};
use crate::generate::{Difficulty, VariantKind};
use crate::grid::{Layout, Symmetry};
use crate::logic::Entry;
use crate::text::{Text, text};

/// How many solutions are counted or listed, without `--limit`.
const DEFAULT_LIMIT: u64 = 1000;

#[derive(Parser)]
#[command(name = "ninefold", version, args_conflicts_with_subcommands = true)]
#[command(about = text!(usage_about), after_help = text!(usage_exit_codes))]
#[command(long_about = Text::joined("\n\n", [text!(usage_long_about), text!(usage_window)]))]
pub(super) struct Arguments {
    #[arg(help = text!(usage_file))]
    pub file: Option<PathBuf>,
    // Accepted, so that the error can blame a misspelt command and not the words after it.
    #[arg(hide = true, trailing_var_arg = true, help = text!(usage_surplus))]
    pub surplus: Vec<OsString>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(about = text!(usage_solve))]
    Solve(SolveArguments),
    #[command(about = text!(usage_count))]
    Count(CountArguments),
    #[command(about = text!(usage_check))]
    Check(CheckArguments),
    #[command(about = text!(usage_convert))]
    Convert(ConvertArguments),
    #[command(about = text!(usage_explain))]
    Explain {
        #[command(flatten)]
        arguments: LogicArguments,
        #[arg(long, help = text!(usage_explain_available))]
        available: bool,
    },
    #[command(about = text!(usage_rate))]
    Rate(LogicArguments),
    #[command(about = text!(usage_generate))]
    Generate(GenerateArguments),
    #[command(about = text!(usage_completions))]
    Completions {
        #[arg(help = text!(usage_completions_shell))]
        shell: Shell,
    },
    #[command(about = text!(usage_manual))]
    Manual {
        #[arg(help = text!(usage_manual_folder))]
        folder: PathBuf,
    },
}

#[derive(Args)]
pub(super) struct InputArgument {
    #[arg(value_hint = ValueHint::FilePath, help = text!(usage_input))]
    pub input: Option<OsString>,
    #[arg(long, help = text!(usage_candidates))]
    pub candidates: bool,
    #[arg(long, help = text!(usage_every_grid))]
    pub every_grid: bool,
}

#[derive(Args)]
pub(super) struct SolveArguments {
    #[command(flatten)]
    pub input: InputArgument,
    #[arg(long, value_name = "FORMAT", default_value = "grid")]
    #[arg(help = text!(usage_solve_to))]
    pub to: Format,
    #[arg(long, value_name = "NAME", default_value = "auto")]
    #[arg(help = text!(usage_algorithm))]
    pub algorithm: Solver,
    #[arg(long, help = text!(usage_solve_stats))]
    pub stats: bool,
    #[arg(long, help = text!(usage_solve_all))]
    pub all: bool,
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT, value_parser = at_least_one)]
    #[arg(requires = "all", help = text!(usage_solve_limit))]
    pub limit: u64,
    #[arg(long, help = text!(usage_solve_show_puzzle))]
    pub show_puzzle: bool,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub(super) struct CountArguments {
    #[command(flatten)]
    pub input: InputArgument,
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT, value_parser = at_least_one)]
    #[arg(help = text!(usage_count_limit))]
    pub limit: u64,
    #[arg(long, value_name = "NAME", default_value = "auto")]
    #[arg(help = text!(usage_algorithm))]
    pub algorithm: Solver,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub(super) struct CheckArguments {
    #[command(flatten)]
    pub input: InputArgument,
    #[arg(long, value_name = "INPUT", allow_hyphen_values = true, value_hint = ValueHint::FilePath)]
    #[arg(help = text!(usage_check_answer))]
    pub answer: Option<OsString>,
    #[arg(long, help = text!(usage_json))]
    pub json: bool,
    #[arg(long, value_name = "SECONDS", value_parser = at_least_one)]
    #[arg(default_value_t = Limit::PATIENT_TIME.as_secs())]
    #[arg(help = text!(usage_check_time_limit))]
    pub time_limit: u64,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub(super) struct ConvertArguments {
    #[command(flatten)]
    pub input: InputArgument,
    #[arg(long, value_name = "FORMAT", help = text!(usage_convert_to))]
    pub to: Format,
    #[arg(long, default_value = "clues", help = text!(usage_convert_part))]
    pub part: Part,
    #[command(flatten)]
    pub destination: Destination,
}

#[derive(Args)]
pub(super) struct LogicArguments {
    #[command(flatten)]
    pub input: InputArgument,
    #[arg(long, help = text!(usage_json))]
    pub json: bool,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub(super) struct GenerateArguments {
    #[arg(long, value_name = "N", default_value = "9", value_parser = layout_of_size)]
    #[arg(help = text!(usage_generate_size))]
    pub size: Layout,
    #[arg(long, ignore_case = true, help = text!(usage_generate_level))]
    pub level: Option<Difficulty>,
    #[arg(long, value_name = "NAME", ignore_case = true, help = text!(usage_generate_variant))]
    pub variant: Option<VariantKind>,
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(help = text!(usage_generate_technique), hide_possible_values = true)]
    pub technique: Option<Entry>,
    #[arg(long, value_name = "NAME", default_value = Symmetry::default().name())]
    #[arg(help = text!(usage_generate_symmetry))]
    pub symmetry: Symmetry,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = at_least_one)]
    #[arg(help = text!(usage_generate_count))]
    pub count: u64,
    #[arg(long, value_name = "N", value_parser = seed)]
    #[arg(help = text!(usage_generate_seed))]
    pub seed: Option<u64>,
    #[arg(long, value_name = "FORMAT", help = text!(usage_generate_to))]
    pub to: Option<Format>,
    #[command(flatten)]
    pub destination: Destination,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub(super) struct Destination {
    #[arg(short, long, value_name = "FILE", help = text!(usage_output))]
    pub output: Option<PathBuf>,
    #[arg(long, ignore_case = true, help = text!(usage_paper))]
    pub paper: Option<Paper>,
    #[arg(long, value_name = "N", help = text!(usage_per_page))]
    pub per_page: Option<PerPage>,
    #[arg(long, help = text!(usage_solutions))]
    pub solutions: bool,
}

#[derive(Args, Clone, Copy)]
pub(super) struct Threads {
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    #[arg(help = text!(usage_threads))]
    pub threads: Option<u64>,
}

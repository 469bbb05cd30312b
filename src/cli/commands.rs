//! What each command says of a puzzle.

use std::sync::Mutex;

use super::arguments::{Command, ConvertArguments, InputArgument, Threads};
use super::batch::{Batch, Pace};
use super::output::Output;
use super::printer::Printer;
use super::report::{Failure, Status, tell};
use super::shortcut::{self, Shortcut};
use super::solutions::Solutions;
use super::values::Solver;
use super::{input, progress};
use crate::export::{Format, Loss, Options};

pub(super) fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve(arguments) => super::solve::run(&arguments),
        Command::Count {
            input,
            limit,
            algorithm,
            threads,
        } => count(&input, limit, algorithm, threads),
        Command::Check(arguments) => super::check::run(arguments, progress::stdout()),
        Command::Convert(arguments) => convert(&arguments),
        Command::Explain { report, available } => super::logic::explain(&report, available),
        Command::Rate(arguments) => super::logic::rate(&arguments),
        Command::Generate(arguments) => super::generate::run(&arguments),
    }
}

fn count(
    input: &InputArgument,
    limit: u64,
    solver: Solver,
    threads: Threads,
) -> Result<Status, Failure> {
    let shortcut = (solver == Solver::Auto).then_some(Shortcut::Count { limit });
    let pieces = input::pieces(input, shortcut.is_some())?;
    let batch = Batch::new(pieces, Pace::Parallel(threads));
    let printer = Printer::new(progress::stdout(), Format::Line, batch.is_collection());
    let split = |piece| shortcut::split(piece, shortcut.as_ref());
    batch.run_in_parts(printer, &split, &|puzzle, monitor, reply| {
        let clues = puzzle.clues();
        let found = Solutions::start(solver, &clues, monitor, reply)?.count(limit)?;
        reply(shortcut::count_text(found, limit).into())
    })
}

fn convert(arguments: &ConvertArguments) -> Result<Status, Failure> {
    let (format, part) = (arguments.to, arguments.part);
    let output = Output::to(&arguments.destination, Options::new(format, part))?;
    let total = Mutex::new(Loss::default());
    let pace = Pace::Parallel(Threads { threads: None });
    let status = output.write(&arguments.input, pace, |mut puzzle, _, reply| {
        if format != Format::Ron {
            puzzle.hide_solution();
        }
        let loss = Loss::of(&puzzle, format, part);
        if !loss.is_nothing()
            && let Ok(mut total) = total.lock()
        {
            *total = total.and(loss);
        }
        reply(puzzle.into())
    })?;
    let loss = total.into_inner().unwrap_or_default();
    if !loss.is_nothing() {
        let remedy = if loss.drops_answers() {
            "; --part board writes the answers too"
        } else {
            ""
        };
        tell(format!("with --to {}, {loss}{remedy}", format.name()));
    }
    Ok(status)
}

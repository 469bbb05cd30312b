//! What each command says of a puzzle.

use std::io::{self, BufWriter};
use std::sync::Mutex;

use super::arguments::{Command, ConvertArguments, Threads};
use super::batch::{Batch, Reply};
use super::input;
use super::output::Output;
use super::printer::Printer;
use super::report::{Failure, Status, tell};
use crate::check::{Limit, Nearest};
use crate::export::{Format, Loss, Options, PageSetup, Part};
use crate::grid::Puzzle;
use crate::solve::{self, Monitor, Verdict};

pub(super) fn run(command: Command) -> Result<Status, Failure> {
    let out = || BufWriter::new(io::stdout().lock());
    match command {
        Command::Solve { input, to, threads } => {
            let options = Options::new(to, Part::Board);
            Output {
                options,
                file: None,
            }
            .write(&input, threads, solve)
        }
        Command::Count {
            input,
            limit,
            threads,
        } => {
            let batch = Batch::new(input::read(&input)?, threads);
            let printer = Printer::new(out(), Format::Line, batch.is_collection());
            batch.run(printer, |puzzle| Ok(count(&puzzle, limit)))
        }
        Command::Check(arguments) => super::check::run(arguments, out()),
        Command::Convert(arguments) => convert(&arguments),
    }
}

fn solve(mut puzzle: Puzzle) -> Reply<Puzzle> {
    let verdict = solve::solve(&puzzle.clues());
    let limit = Limit {
        monitor: &Monitor::default(),
        time: Limit::BRIEF,
    };
    let status = match Nearest::of(&puzzle, &verdict, limit) {
        Some(Nearest { solution, .. }) => {
            puzzle.show_solution(&solution);
            Status::Fine
        }
        None => Status::Faulty,
    };
    let remark = match verdict {
        Verdict::Unique(_) => None,
        Verdict::Several(_) => Some("there are several solutions; this is one of them".into()),
        Verdict::Unsolvable => Some("the clues have no solution, though none conflict".into()),
        Verdict::Conflicting(conflict) => Some(format!("the clues conflict: {conflict}")),
    };
    Reply {
        result: puzzle,
        remark,
        status,
    }
}

fn count(puzzle: &Puzzle, limit: u64) -> Reply<String> {
    let found = solve::count(&puzzle.clues(), limit);
    format!("{found}{}", if found == limit { "+" } else { "" }).into()
}

fn convert(arguments: &ConvertArguments) -> Result<Status, Failure> {
    let &ConvertArguments {
        to: format,
        part,
        solutions,
        ..
    } = arguments;
    let has_page_options = solutions || arguments.paper.is_some() || arguments.per_page.is_some();
    if has_page_options && format != Format::Pdf {
        return Err(Failure::OnlyForPdf);
    }
    let defaults = Options::new(format, part);
    let pages = PageSetup {
        paper: arguments.paper.unwrap_or(defaults.pages.paper),
        per_page: arguments.per_page.unwrap_or(defaults.pages.per_page),
    };
    let output = Output {
        options: Options {
            pages,
            solutions,
            ..defaults
        },
        file: arguments.output.as_deref(),
    };
    let total = Mutex::new(Loss::default());
    let status = output.write(&arguments.input, Threads { threads: None }, |mut puzzle| {
        if format != Format::Ron {
            puzzle.hide_solution();
        }
        let loss = Loss::of(&puzzle, format, part);
        if !loss.is_nothing()
            && let Ok(mut total) = total.lock()
        {
            *total = total.and(loss);
        }
        puzzle.into()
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

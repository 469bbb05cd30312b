//! What each command says of a puzzle.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::arguments::{Command, Format, InputArgument, Part, Threads};
use super::batch::{self, Reply};
use super::input;
use super::printer::{Framing, render};
use super::report::{Failure, Status, tell};
use crate::atomic_file;
use crate::check::{Limit, Nearest};
use crate::grid::{Contents, Puzzle};
use crate::open::Input;
use crate::solve::{self, Monitor, Verdict};
use crate::words::printable_path;

pub(super) fn run(command: Command) -> Result<Status, Failure> {
    let out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Solve { input, to, threads } => {
            let input = input::read(&input)?;
            let solve = |puzzle| solve(puzzle, to);
            batch::run(input.puzzles(), out, to.into(), threads, solve)
        }
        Command::Count {
            input,
            limit,
            threads,
        } => {
            let count = |puzzle| Ok(count(&puzzle, limit));
            let input = input::read(&input)?;
            batch::run(input.puzzles(), out, Framing::Lines, threads, count)
        }
        Command::Check(arguments) => super::check::run(arguments, out),
        Command::Convert {
            input,
            to,
            part,
            output,
        } => match output.filter(|path| path.as_os_str() != "-") {
            Some(path) => convert_to_file(&input, &path, to, part),
            None => convert(&input::read(&input)?, out, to, part),
        },
    }
}

fn solve(mut puzzle: Puzzle, format: Format) -> io::Result<Reply> {
    let verdict = solve::solve(&puzzle.clues());
    let limit = Limit {
        monitor: &Monitor::default(),
        time: Limit::BRIEF,
    };
    let (text, status) = match Nearest::of(&puzzle, &verdict, limit) {
        Some(Nearest { solution, .. }) => {
            puzzle.show_solution(&solution);
            (render(format, &puzzle, &solution)?, Status::Fine)
        }
        // The puzzle as it stands keeps the output valid RON.
        None if format == Format::Ron => {
            (render(format, &puzzle, &puzzle.clues())?, Status::Faulty)
        }
        None => ("no solution".to_owned(), Status::Faulty),
    };
    let remark = match verdict {
        Verdict::Unique(_) => None,
        Verdict::Several(_) => Some("there are several solutions; this is one of them".into()),
        Verdict::Unsolvable => Some("the clues have no solution, though none conflict".into()),
        Verdict::Conflicting(conflict) => Some(format!("the clues conflict: {conflict}")),
    };
    Ok(Reply {
        text,
        remark,
        status,
    })
}

fn count(puzzle: &Puzzle, limit: u64) -> Reply {
    let found = solve::count(&puzzle.clues(), limit);
    format!("{found}{}", if found == limit { "+" } else { "" }).into()
}

fn convert(input: &Input, out: impl Write, to: Format, part: Part) -> Result<Status, Failure> {
    let threads = Threads { threads: None };
    batch::run(input.puzzles(), out, to.into(), threads, |puzzle| {
        let digits = match part {
            Part::Clues => puzzle.clues(),
            Part::Board => puzzle.grid(Contents::entered),
        };
        Ok(render(to, &puzzle, &digits)?.into())
    })
}

fn convert_to_file(
    input: &InputArgument,
    path: &Path,
    to: Format,
    part: Part,
) -> Result<Status, Failure> {
    let real = |path: &Path| path.canonicalize().ok();
    let source = input.named().and_then(|input| real(input.as_ref()));
    let is_in_place = source.is_some() && source == real(path);
    let mut bytes = Vec::new();
    let status = convert(&input::read(input)?, &mut bytes, to, part)?;

    let name = printable_path(path);
    // What could not be read must not cost the file that is there.
    if bytes.is_empty() || (is_in_place && status == Status::Failed) {
        tell(format!("{name} was not written"));
    } else {
        atomic_file::write(path, &bytes).map_err(|error| Failure::File { name, error })?;
    }
    Ok(status)
}

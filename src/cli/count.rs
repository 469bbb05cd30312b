//! The `count` command.

use super::arguments::CountArguments;
use super::batch::{Batch, Pace};
use super::fast_path::{self, FastPath};
use super::outcome::{Failure, Status};
use super::printer::Printer;
use super::solutions::Solutions;
use super::values::Solver;
use super::{input, progress};
use crate::export::Format;

pub(super) fn run(arguments: &CountArguments) -> Result<Status, Failure> {
    let (limit, solver) = (arguments.limit, arguments.algorithm);
    let fast_path = (solver == Solver::Auto).then_some(FastPath::Count { limit });
    let pieces = input::pieces(&arguments.input, fast_path.is_some())?;
    let batch = Batch::new(pieces, Pace::Parallel(arguments.threads));
    let printer = Printer::new(progress::stdout(), Format::Line, batch.is_collection());
    let split = |piece| fast_path::split(piece, fast_path.as_ref());
    batch.run_in_tasks(printer, &split, &|game, monitor, reply| {
        let clues = game.clues();
        let found = Solutions::start(solver, &clues, monitor, reply)?.count(limit)?;
        reply(fast_path::count_text(found, limit).into())
    })
}

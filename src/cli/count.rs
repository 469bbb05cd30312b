//! The `count` command.

use super::arguments::CountArguments;
use super::batch::{Batch, Pace};
use super::printer::Printer;
use super::report::{Failure, Status};
use super::shortcut::{self, Shortcut};
use super::solutions::Solutions;
use super::values::Solver;
use super::{input, progress};
use crate::export::Format;

pub(super) fn run(arguments: &CountArguments) -> Result<Status, Failure> {
    let (limit, solver) = (arguments.limit, arguments.algorithm);
    let shortcut = (solver == Solver::Auto).then_some(Shortcut::Count { limit });
    let pieces = input::pieces(&arguments.input, shortcut.is_some())?;
    let batch = Batch::new(pieces, Pace::Parallel(arguments.threads));
    let printer = Printer::new(progress::stdout(), Format::Line, batch.is_collection());
    let split = |piece| shortcut::split(piece, shortcut.as_ref());
    batch.run_in_parts(printer, &split, &|game, monitor, reply| {
        let clues = game.clues();
        let found = Solutions::start(solver, &clues, monitor, reply)?.count(limit)?;
        reply(shortcut::count_text(found, limit).into())
    })
}

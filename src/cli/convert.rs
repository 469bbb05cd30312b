//! The `convert` command.

use std::sync::Mutex;

use super::arguments::{ConvertArguments, Threads};
use super::batch::Pace;
use super::output::Output;
use super::report::{Failure, Status, tell};
use crate::export::{Format, Loss, Options};

pub(super) fn run(arguments: &ConvertArguments) -> Result<Status, Failure> {
    let (format, part) = (arguments.to, arguments.part);
    let output = Output::to(&arguments.destination, Options::new(format, part))?;
    let total = Mutex::new(Loss::default());
    let pace = Pace::Parallel(Threads { threads: None });
    let status = output.write(&arguments.input, pace, |mut game, _, reply| {
        if format != Format::Ron {
            game.hide_solution();
        }
        let loss = Loss::of(&game, format, part);
        if !loss.is_nothing()
            && let Ok(mut total) = total.lock()
        {
            *total = total.and(loss);
        }
        reply(game.into())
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

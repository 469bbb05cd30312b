//! The `convert` command.

use std::sync::Mutex;

use super::arguments::{ConvertArguments, Threads};
use super::batch::Pace;
use super::outcome::{Failure, Status, tell};
use super::output::Output;
use crate::export::{Format, Loss, Options};
use crate::text::{Text, text};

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
        let format = Text::verbatim(format.name());
        tell(&if loss.drops_answers() {
            text!(command_answers_lost, format, loss)
        } else {
            text!(command_loss, format, loss)
        });
    }
    Ok(status)
}

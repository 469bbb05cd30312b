//! The `generate` command.

use super::arguments::GenerateArguments;
use super::batch::Pace;
use super::outcome::{Failure, Status};
use super::output::Output;
use super::reply::Reply;
use crate::export::{Options, Part};
use crate::generate::{Recipe, fresh_seed};
use crate::text::Text;

pub(super) fn run(arguments: &GenerateArguments) -> Result<Status, Failure> {
    let recipe = Recipe {
        layout: arguments.size.clone(),
        level: arguments.level,
        symmetry: arguments.symmetry,
    };
    recipe.check().map_err(Failure::Recipe)?;
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let output = Output::to(
        &arguments.destination,
        Options::new(arguments.to, Part::Clues),
    )?;
    output.write_series(
        arguments.count,
        Pace::Parallel(arguments.threads),
        &|index, monitor, reply| {
            reply(match recipe.make(seed, index, monitor)? {
                Ok(game) => game.into(),
                Err(error) => Reply {
                    status: Status::Failed,
                    ..Reply::remark(Text::from(&error))
                },
            })
        },
    )
}

//! The `generate` command.

use super::arguments::GenerateArguments;
use super::batch::Pace;
use super::outcome::{Failure, Status};
use super::output::Output;
use super::reply::Reply;
use crate::export::{Format, Options, Part};
use crate::generate::{Recipe, fresh_seed};
use crate::logic::Level;
use crate::text::Text;

pub(super) fn run(arguments: &GenerateArguments) -> Result<Status, Failure> {
    let usual = arguments
        .technique
        .map_or(Recipe::new(Level::Easy), Recipe::for_technique);
    let recipe = Recipe {
        layout: arguments.size.clone(),
        variant: arguments.variant.or(usual.variant),
        difficulty: arguments.level.unwrap_or(usual.difficulty),
        symmetry: arguments.symmetry,
        ..usual
    };
    recipe.check().map_err(Failure::Recipe)?;
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    // A text grid has no room for a variant's rules.
    let format = arguments
        .to
        .unwrap_or(recipe.variant.map_or(Format::Grid, |_| Format::Ron));
    let output = Output::to(&arguments.destination, Options::new(format, Part::Clues))?;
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

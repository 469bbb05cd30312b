//! New puzzles, from a seed.
//!
//! An attempt fills a board at random, and draws a variant's rules to suit it. It then takes clues
//! out for as long as one solution remains. If that is too hard it puts some back, and if it is too
//! easy it starts again. A killer has no clues, and joins its cages instead.
//!
//! Every limit counts work and not time, so a seed gives the same puzzle on every machine. It does
//! depend on the order of the solver's search and on the techniques, so tests pin some seeds.

mod cages;
mod dice;
mod digging;
mod dots;
mod error;
mod filling;
mod kind;
mod lines;
mod making;
mod recipe;
mod regions;
#[cfg(test)]
mod tests;
mod title;

pub(crate) use self::dice::fresh_seed;
pub(crate) use self::error::RecipeError;
pub(crate) use self::kind::VariantKind;
pub(crate) use self::recipe::{Difficulty, Recipe};
pub(crate) use self::title::{daily_title, day_in_title, level_in_title};

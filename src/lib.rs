//! Sudoku from 4×4 to 25×25: read a grid, solve it, count its solutions.
//!
//! ```
//! let clues: ninefold::Grid = "1.....2..3.....4".parse()?;
//! let verdict = ninefold::solve(&clues);
//! assert_eq!(verdict.solution().map(ToString::to_string).as_deref(), Some("1243342143122134"));
//! # Ok::<(), ninefold::ReadError>(())
//! ```
//!
//! A [`Grid`] is always classic. Killers, jigsaws and the other kinds are each a [`Variant`].
//!
//! The default `gui` feature adds the window to [`run`]. Turn it off to use only the library.

#![cfg_attr(
    not(feature = "gui"),
    allow(dead_code, unused_imports, reason = "only the window edits puzzles")
)]

mod atomic_file;
mod basics;
mod check;
mod cli;
#[cfg(feature = "gui")]
mod editor;
mod export;
mod fonts;
mod formats;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod generate;
mod grid;
mod logic;
mod open;
mod print;
mod rules;
mod scan;
mod solve;
#[cfg(test)]
mod testing;
mod text;
mod textbook;
#[cfg(feature = "gui")]
mod ui;
mod variant;

pub use cli::run;
pub use formats::ReadError;
pub use grid::{Cell, Conflict, Digit, Grid};
pub use solve::{Verdict, count, solve};
pub use variant::Variant;

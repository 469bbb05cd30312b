//! Sudoku from 4×4 to 25×25, classic or with other rules: read it, solve it, check it, rate it, make it.
//!
//! ```
//! use ninefold::{Format, Kind, Level, Recipe, Stop};
//!
//! let stop = Stop::after(std::time::Duration::from_secs(60));
//! let mut puzzle = Recipe::new(Level::Easy).kind(Kind::Killer).generate(1, &stop)?;
//! while let Some(hint) = puzzle.take_hint(&stop)? {
//!     println!("{hint}");
//! }
//! assert!(puzzle.check(&stop)?.is_solved());
//! assert!(puzzle.write(Format::Ron)?.starts_with(b"Ninefold("));
//! # Ok::<(), ninefold::Error>(())
//! ```
//!
//! A [`Puzzle`] has any rules, and holds answers beside its clues. All that can take long is given a
//! [`Stop`]. For the bare digits of a classic puzzle, a [`Grid`] is lighter:
//!
//! ```
//! let clues: ninefold::Grid = "1.....2..3.....4".parse()?;
//! let verdict = ninefold::solve(&clues);
//! assert_eq!(verdict.solution().map(ToString::to_string).as_deref(), Some("1243342143122134"));
//! # Ok::<(), ninefold::ReadError>(())
//! ```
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
mod library;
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

pub use cli::run;
pub use formats::ReadError;
pub use grid::{Cell, Conflict, Digit, Grid};
pub use library::{
    Check, Error, ErrorKind, Format, Hint, Kind, Level, Puzzle, Rating, Recipe, Stop,
};
pub use solve::{Verdict, count, solve};

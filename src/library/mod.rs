//! The library's types for puzzles with any rules.
//!
//! They wrap the engines' types and expose none of them, so the engines stay free to change.

mod check;
mod error;
mod format;
mod hint;
mod puzzle;
mod rating;
mod recipe;
mod stop;

pub use check::Check;
pub use error::{Error, ErrorKind};
pub use format::Format;
pub use hint::Hint;
pub use puzzle::Puzzle;
pub use rating::{Level, Rating};
pub use recipe::{Kind, Recipe};
pub use stop::Stop;

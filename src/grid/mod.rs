//! The vocabulary of Sudoku: cells, digits, houses, and puzzles made of them.
//!
//! Conflicts are allowed everywhere here, because people must be able to see and mend them.

mod atlas;
mod cell;
mod cell_set;
mod conflict;
mod contents;
mod demand;
mod digit;
mod digit_grid;
mod edit;
mod game;
mod house;
mod layout;
mod mark;
mod packed;
mod progress;
mod puzzle;
mod seats;
mod symmetry;

pub(crate) use atlas::Atlas;
pub use cell::Cell;
pub(crate) use cell::CellMap;
pub(crate) use cell_set::CellSet;
pub use conflict::Conflict;
pub(crate) use contents::{Contents, Ink};
pub(crate) use demand::Demand;
pub use digit::Digit;
pub(crate) use digit::DigitSet;
pub use digit_grid::Grid;
pub(crate) use digit_grid::Placement;
pub(crate) use edit::Edit;
pub(crate) use game::Game;
pub(crate) use house::{House, HouseIndex, HouseKind};
pub(crate) use layout::Layout;
pub(crate) use mark::{Link, Mark, Role};
pub(crate) use packed::PackedGrid;
pub(crate) use puzzle::Puzzle;
pub(crate) use seats::Seats;
pub(crate) use symmetry::Symmetry;

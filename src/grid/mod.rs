//! The vocabulary of Sudoku: cells, digits, houses, and puzzles made of them.
//!
//! Conflicts are allowed everywhere here, because people must be able to see and mend them.

mod cell;
mod cell_set;
mod checkpoints;
mod colour;
mod conflict;
mod contents;
mod demand;
mod digit;
mod digit_grid;
mod digit_style;
mod edit;
mod entries;
mod game;
mod house;
mod layout;
mod layout_sets;
mod mark;
mod markup;
mod notes;
mod packed;
mod packed_notes;
mod progress;
mod puzzle;
mod slot_set;
mod symmetry;
mod tally;

pub use cell::Cell;
pub(crate) use cell::CellMap;
pub(crate) use cell_set::CellSet;
pub(crate) use colour::Colour;
pub use conflict::Conflict;
pub(crate) use contents::{Contents, Ink};
pub(crate) use demand::Demand;
pub use digit::Digit;
pub(crate) use digit::DigitSet;
pub use digit_grid::Grid;
pub(crate) use digit_grid::Placement;
pub(crate) use digit_style::DigitStyle;
pub(crate) use edit::Edit;
pub(crate) use entries::NoteKind;
pub(crate) use game::Game;
pub(crate) use house::{House, HouseIndex, HouseKind};
pub(crate) use layout::Layout;
pub(crate) use layout_sets::LayoutSets;
pub(crate) use mark::{Link, Mark, Role};
pub(crate) use markup::Markup;
pub(crate) use packed::PackedGrid;
pub(crate) use packed_notes::PackedNotes;
pub(crate) use puzzle::Puzzle;
pub(crate) use slot_set::SlotSet;
pub(crate) use symmetry::Symmetry;

//! Digits on a board, and the puzzles and games made of them.
//!
//! Conflicts are allowed everywhere here, because people must be able to see and mend them.

mod about;
mod checkpoints;
mod colour;
mod conflict;
mod contents;
mod demand;

mod digit_grid;

mod edit;
mod entries;
mod game;

mod mark;
mod markup;
mod notes;
mod packed;
mod packed_notes;
mod progress;
mod puzzle;

mod symmetry;
mod tally;

pub(crate) use about::{About, Published};
pub(crate) use colour::Colour;
pub use conflict::Conflict;
pub(crate) use contents::{Contents, Ink};
pub(crate) use demand::Demand;
pub use digit_grid::Grid;
pub(crate) use edit::Edit;
pub(crate) use entries::NoteKind;
pub(crate) use game::Game;
pub(crate) use mark::{Link, Mark, Role};
pub(crate) use markup::Markup;
pub(crate) use packed::PackedGrid;
pub(crate) use packed_notes::PackedNotes;
pub(crate) use puzzle::Puzzle;
pub(crate) use symmetry::Symmetry;

pub use crate::basics::{Cell, Digit};
pub(crate) use crate::basics::{CellMap, CellSet, DigitSet, DigitStyle, Placement};
pub(crate) use crate::rules::{House, HouseIndex, HouseKind, Layout, LayoutSets, SlotSet};

//! What techniques are written with.

pub(super) use crate::grid::{
    Cell, CellSet, Digit, DigitSet, HouseIndex, HouseKind, Placement, Seats,
};
pub(super) use crate::logic::choices::choices;
pub(super) use crate::logic::finds::{Finds, Flow, GO_ON, Technique};
pub(super) use crate::logic::lesson::{Link, Mark, Role};
pub(super) use crate::logic::position::Position;
pub(super) use crate::logic::score::Score;
pub(super) use crate::logic::step::Name;
pub(super) use crate::logic::story::{Reason, Story};
pub(super) use crate::words::{either, listed, spelled};

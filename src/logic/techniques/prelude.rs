//! What techniques are written with.

pub(super) use crate::grid::{
    Cell, CellMap, CellSet, Digit, DigitSet, HouseIndex, HouseKind, Link, Mark, Placement, Role,
    SlotSet,
};
pub(super) use crate::logic::choices::choices;
pub(super) use crate::logic::collector::{Collector, Flow, GO_ON, Technique};
pub(super) use crate::logic::name::TechniqueName;
pub(super) use crate::logic::notation;
pub(super) use crate::logic::position::Position;
pub(super) use crate::logic::score::{Level, Score};
pub(super) use crate::logic::writer::{LessonWriter, Reason};
pub(super) use crate::text::{Text, text};

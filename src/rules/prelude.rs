//! What the file of nearly every rule uses.

pub(super) use serde::{Deserialize, Serialize};

pub(super) use super::figure::{Figure, Paint};
pub(super) use super::pairs::{self, Pairs};
pub(super) use super::primitive::{Pairing, Primitive};
pub(super) use super::rule::{Board, Rule, Sign};
pub(super) use super::shape::Shape;
pub(super) use super::tool::{Tool, Typed};
pub(super) use super::violation::{DigitAt, Violation};
pub(super) use super::{artwork, lines};
pub(super) use crate::basics::{Cell, CellSet, Digit, DigitSet};
pub(super) use crate::text::{Text, text};

//! Rows, columns, boxes, and the other groups of cells that hold each digit once.

use crate::basics::Cell;
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HouseKind {
    Row,
    Column,
    /// A box, or the region of a jigsaw that takes its place.
    Box,
    /// One that a constraint adds, such as a diagonal.
    Extra,
}

/// Cells that hold each digit once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct House {
    pub kind: HouseKind,
    /// Counted from 1, in reading order. An extra house has 0.
    pub number: usize,
    /// In reading order.
    pub cells: Vec<Cell>,
    /// Its name, if its kind and its number are not enough to name it.
    pub(super) name: Option<Text>,
}

impl House {
    pub(super) fn extra(name: Text, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        Self {
            kind: HouseKind::Extra,
            number: 0,
            cells,
            name: Some(name),
        }
    }
}

impl HouseKind {
    pub const LINES: [Self; 2] = [Self::Row, Self::Column];
    pub const NOT_BOXES: [Self; 3] = [Self::Row, Self::Column, Self::Extra];

    /// The kind of line that runs across this one.
    pub fn across(self) -> Self {
        if self == Self::Row {
            Self::Column
        } else {
            Self::Row
        }
    }
}

/// A house's place in its layout's list.
pub(crate) type HouseIndex = usize;

/// For a message that chooses among `[row]`, `[column]` and `*[box]`.
impl From<HouseKind> for Text {
    fn from(kind: HouseKind) -> Self {
        Self::Variant(match kind {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box | HouseKind::Extra => "box",
        })
    }
}

impl From<&House> for Text {
    fn from(house: &House) -> Self {
        house
            .name
            .clone()
            .unwrap_or_else(|| text!(house, kind = house.kind, number = house.number))
    }
}

impl Text {
    /// "row 1", "rows 1 and 5", "row 1 and columns 2 and 3". `chosen` are places in `houses`.
    pub fn houses(houses: &[House], chosen: &[HouseIndex]) -> Self {
        let mut chosen = chosen.to_vec();
        chosen.sort_unstable();
        chosen.dedup();
        let chosen: Vec<&House> = chosen.into_iter().map(|index| &houses[index]).collect();
        let kinds =
            chosen.chunk_by(|a, b| a.kind == b.kind && a.name.is_none() && b.name.is_none());
        Self::all_of(kinds.map(|houses| {
            if let [only] = *houses {
                return Self::from(only);
            }
            text!(
                houses,
                kind = houses[0].kind,
                numbers = Self::all_of(houses.iter().map(|house| house.number))
            )
        }))
    }
}

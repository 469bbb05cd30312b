//! The names of things on the board.

use std::fmt;

use super::text;
use super::value::Text;
use crate::grid::{Cell, Colour, Conflict, Digit, House, HouseIndex, HouseKind, Layout};

macro_rules! texts_from {
    ($($kind:ty => $convert:expr,)*) => {$(
        impl From<$kind> for Text {
            fn from(value: $kind) -> Self {
                $convert(value)
            }
        }
    )*};
}

texts_from! {
    Cell => Self::Cell,
    &Cell => |&cell| Self::Cell(cell),
    Digit => Self::Digit,
    &Digit => |&digit| Self::Digit(digit),
    &Layout => Self::verbatim,
    Colour => |colour: Colour| text!(colour_name, name = Self::Variant(colour.name())),
}

/// For a message that chooses among `[row]`, `[column]` and `*[box]`.
impl From<HouseKind> for Text {
    fn from(kind: HouseKind) -> Self {
        Self::Variant(match kind {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
        })
    }
}

impl From<&House> for Text {
    fn from(house: &House) -> Self {
        text!(house, kind = house.kind, number = house.number)
    }
}

impl Text {
    /// "row 1", "rows 1 and 5", "row 1 and columns 2 and 3".
    pub fn houses(layout: &Layout, houses: &[HouseIndex]) -> Self {
        let mut houses = houses.to_vec();
        houses.sort_unstable();
        houses.dedup();
        let kinds = houses.chunk_by(|&a, &b| layout[a].kind == layout[b].kind);
        Self::all_of(kinds.map(|houses| {
            let (first, numbers) = (
                &layout[houses[0]],
                houses.iter().map(|&house| layout[house].number),
            );
            if houses.len() == 1 {
                return Self::from(first);
            }
            text!(houses, kind = first.kind, numbers = Self::all_of(numbers))
        }))
    }
}

impl From<&Conflict> for Text {
    fn from(conflict: &Conflict) -> Self {
        let (digit, house) = (conflict.digit, &conflict.house);
        match conflict.cells() {
            [first, second] => text!(conflict_of_two, digit, house, first, second),
            cells => text!(conflict_of_many, digit, house, count = cells.len()),
        }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Text::from(self))
    }
}

//! The names of cells and digits.

use super::value::Text;
use crate::basics::{Cell, Digit};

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
}

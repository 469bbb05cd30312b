//! How the parts of a rule are written in files, so that a person can read and edit them.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::lines;
use crate::basics::{Cell, CellSet};
use crate::text::{Text, printable, text};

impl CellSet {
    /// Reads names of cells, such as `r1c1 r1c2`. The error is a clause.
    pub fn from_names(names: &str) -> Result<Self, Text> {
        let cells = read_names(names)?;
        lines::first_repeat(&cells).map_or(Ok(cells[..].into()), |cell| {
            Err(text!(rules_cell_twice, cell))
        })
    }
}

fn read_names(names: &str) -> Result<Vec<Cell>, Text> {
    let names = names.split(|c: char| c.is_whitespace() || c == ',');
    names
        .filter(|name| !name.is_empty())
        .map(read_name)
        .collect()
}

fn read_name(name: &str) -> Result<Cell, Text> {
    let start = || Text::Verbatim(printable(&name.chars().take(24).collect::<String>()));
    Cell::from_name(name).ok_or_else(|| text!(read_bad_cell_name, text = start()))
}

/// A cell as its name.
pub(super) mod name {
    use serde::de::Error as _;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::basics::Cell;

    #[expect(
        clippy::trivially_copy_pass_by_ref,
        reason = "serde passes a reference"
    )]
    pub fn serialize<S: Serializer>(cell: &Cell, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(cell)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        super::read_name(String::deserialize(deserializer)?.trim()).map_err(D::Error::custom)
    }
}

/// The cells of a line as their names, in its order.
pub(super) mod names {
    use serde::de::Error as _;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::basics::Cell;

    pub fn serialize<S: Serializer>(cells: &[Cell], serializer: S) -> Result<S::Ok, S::Error> {
        let names: Vec<_> = cells.iter().map(Cell::to_string).collect();
        serializer.serialize_str(&names.join(" "))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Cell>, D::Error> {
        super::read_names(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

/// Digits as their symbols, in order and with any repeats, such as `1337`.
pub(super) mod symbol_list {
    use serde::de::Error as _;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::basics::Digit;
    use crate::text::text;

    pub fn serialize<S: Serializer>(digits: &[Digit], serializer: S) -> Result<S::Ok, S::Error> {
        let symbols: String = digits.iter().map(|digit| digit.symbol()).collect();
        serializer.serialize_str(&symbols)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Digit>, D::Error> {
        let symbols = String::deserialize(deserializer)?;
        let digits = symbols
            .split_whitespace()
            .flat_map(str::chars)
            .map(Digit::from_symbol);
        let mut digits: Vec<_> = digits
            .collect::<Option<_>>()
            .ok_or_else(|| D::Error::custom(text!(rules_bad_digits)))?;
        digits.sort_unstable();
        Ok(digits)
    }
}

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_names(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

/// Digits as their symbols, such as `137`.
pub(super) mod symbols {
    use serde::{Deserializer, Serializer};

    use crate::basics::DigitSet;

    #[expect(
        clippy::trivially_copy_pass_by_ref,
        reason = "serde passes a reference"
    )]
    pub fn serialize<S: Serializer>(digits: &DigitSet, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(digits)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<DigitSet, D::Error> {
        super::symbol_list::deserialize(deserializer).map(DigitSet::from_iter)
    }
}

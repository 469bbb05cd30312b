//! How the parts of a rule are written in files, so that a person can read and edit them.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::basics::{Cell, CellSet};
use crate::text::{Text, printable, text};

impl CellSet {
    /// Reads names of cells, such as `r1c1 r1c2`. The error is a clause.
    pub fn from_names(names: &str) -> Result<Self, Text> {
        let mut cells = Self::EMPTY;
        for name in names
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|name| !name.is_empty())
        {
            let start = || Text::Verbatim(printable(&name.chars().take(24).collect::<String>()));
            let cell =
                Cell::from_name(name).ok_or_else(|| text!(read_bad_cell_name, text = start()))?;
            if cells.contains(cell) {
                return Err(text!(rules_cell_twice, cell));
            }
            cells.insert(cell);
        }
        Ok(cells)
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
    use serde::de::Error as _;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::basics::{Digit, DigitSet};
    use crate::text::text;

    #[expect(
        clippy::trivially_copy_pass_by_ref,
        reason = "serde passes a reference"
    )]
    pub fn serialize<S: Serializer>(digits: &DigitSet, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(digits)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<DigitSet, D::Error> {
        let symbols = String::deserialize(deserializer)?;
        let digits = symbols
            .split_whitespace()
            .flat_map(str::chars)
            .map(Digit::from_symbol);
        digits
            .collect::<Option<_>>()
            .ok_or_else(|| D::Error::custom(text!(rules_bad_digits)))
    }
}

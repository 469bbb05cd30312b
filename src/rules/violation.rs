//! A rule that the board breaks.

use crate::basics::{Cell, CellSet, Digit};
use crate::text::{Text, text};

/// The digit that each cell holds, if any.
pub(crate) type DigitAt<'a> = &'a dyn Fn(Cell) -> Option<Digit>;

/// Any broken rule, which the window calls a conflict. A `Conflict` is only a repeat in a house.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Violation {
    /// The cells to blame.
    pub cells: CellSet,
    /// All the cells that the rule covers.
    pub scope: CellSet,
    /// A clause, such as "the cage at r1c1 sums to 19, not 17".
    pub text: Text,
}

impl Violation {
    pub(super) fn of_all(cells: CellSet, text: Text) -> Self {
        Self {
            cells,
            scope: cells,
            text,
        }
    }

    /// One violation if there is a `clause`, and none otherwise. It blames the filled cells of
    /// `scope`, or all of its cells if none is filled.
    pub(super) fn of_filled(scope: CellSet, digit_at: DigitAt, clause: Option<Text>) -> Vec<Self> {
        Vec::from_iter(clause.map(|text| {
            let filled: CellSet = scope
                .into_iter()
                .filter(|&cell| digit_at(cell).is_some())
                .collect();
            Self {
                cells: if filled.is_empty() { scope } else { filled },
                scope,
                text,
            }
        }))
    }

    /// `digit` is in each of `cells`. They are among `scope`, which is called `house`.
    pub fn repeat(digit: Digit, cells: CellSet, scope: CellSet, house: Text) -> Self {
        let text = if let [first, second] = Vec::from_iter(cells)[..] {
            text!(conflict_of_two, digit, house, first, second)
        } else {
            text!(conflict_of_many, digit, house, count = cells.len())
        };
        Self { cells, scope, text }
    }

    /// The violation for the first digit that is in `scope` more than once.
    pub(super) fn first_repeat(
        scope: CellSet,
        digit_at: DigitAt,
        name: impl FnOnce() -> Text,
    ) -> Option<Self> {
        let holders = |digit| {
            scope
                .into_iter()
                .filter(move |&cell| digit_at(cell) == Some(digit))
        };
        let digit = scope
            .into_iter()
            .filter_map(digit_at)
            .find(|&digit| holders(digit).count() > 1)?;
        Some(Self::repeat(digit, holders(digit).collect(), scope, name()))
    }
}

impl From<&Violation> for Text {
    fn from(violation: &Violation) -> Self {
        violation.text.clone()
    }
}

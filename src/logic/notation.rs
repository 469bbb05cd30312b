//! Eureka notation, as used on Sudoku forums. `=` is a strong link, of whose two ends at least one
//! is true. `-` is a weak link, of whose ends at most one is.

use std::collections::BTreeSet;

use crate::grid::{Cell, CellSet, Digit, DigitSet, Placement};
use crate::text::Text;

fn concatenated<const N: usize>(parts: [Text; N]) -> Text {
    Text::joined("", parts)
}

fn sign(sign: &str) -> Text {
    Text::verbatim(sign)
}

/// `r1c2`, `r1c23` or `r12c3`, and else a list.
fn cells(cells: CellSet) -> Text {
    let numbers = |side: fn(Cell) -> usize| {
        let numbers = cells.into_iter().map(|cell| side(cell) + 1);
        numbers.collect::<BTreeSet<_>>()
    };
    let sides = [numbers(Cell::row), numbers(Cell::column)];
    let is_in_line = sides.iter().any(|numbers| numbers.len() == 1);
    if !is_in_line || sides.iter().flatten().any(|&number| number > 9) {
        return Text::joined(",", cells);
    }
    let [rows, columns] = sides.map(|numbers| Text::joined("", numbers));
    concatenated([sign("r"), rows, sign("c"), columns])
}

/// `(5=3)r4c7`: if the cells of `set` do not hold `from`, they hold `to`.
pub(super) fn within(from: DigitSet, to: DigitSet, set: CellSet) -> Text {
    let [from, to] = [from, to].map(|digits| Text::joined("", digits.iter()));
    concatenated([sign("("), from, sign("="), to, sign(")"), cells(set)])
}

/// `(5)r1c2=(5)r1c78`: one of the two holds.
pub(super) fn between(nodes: [(CellSet, Digit); 2]) -> Text {
    Text::joined(
        "=",
        nodes.map(|(set, digit)| concatenated([sign("("), digit.into(), sign(")"), cells(set)])),
    )
}

/// `r1c2=5`, or `r1c2<>5` if it does not hold.
pub(super) fn fact((cell, digit): Placement, holds: bool) -> Text {
    concatenated([
        cell.into(),
        sign(if holds { "=" } else { "<>" }),
        digit.into(),
    ])
}

/// `argument => r1c2<>5, r1c3<>5`.
pub(super) fn concluding(argument: Text, removed: &[Placement]) -> Text {
    let results = removed.iter().map(|&removed| fact(removed, false));
    Text::joined(" => ", [argument, Text::joined(", ", results)])
}

//! What the rules along a line have in common.

use std::ops::RangeInclusive;

use super::shape::Shape;
use super::violation::DigitAt;
use crate::basics::{Cell, CellSet, Digit};
use crate::text::{Text, text};

/// Fails if a line is too short, or has one cell twice in a row. It may cross itself, or be a loop.
pub(super) fn check(cells: &[Cell]) -> Result<(), Text> {
    match cells.array_windows().find(|[one, next]| one == next) {
        Some([cell, _]) => Err(text!(rules_cell_twice, cell)),
        None if cells.len() < 2 => Err(text!(rules_line_too_short)),
        None => Ok(()),
    }
}

/// Like [`check`], but also fails if the line comes back to any cell.
pub(super) fn check_simple(cells: &[Cell]) -> Result<(), Text> {
    first_repeat(cells).map_or_else(|| check(cells), |cell| Err(text!(rules_cell_twice, cell)))
}

pub(super) fn first_repeat(cells: &[Cell]) -> Option<Cell> {
    let mut seen = CellSet::EMPTY;
    cells.iter().copied().find(|&cell| {
        let is_seen = seen.contains(cell);
        seen.insert(cell);
        is_seen
    })
}

/// Its first cell and its last.
pub(super) fn ends(cells: &[Cell]) -> [Cell; 2] {
    [cells.first(), cells.last()].map(|end| end.copied().unwrap_or_default())
}

/// "from r1c1 to r1c5".
pub(super) fn extent(cells: &[Cell]) -> Text {
    let [first, last] = ends(cells);
    text!(rules_line_extent, first, last)
}

/// The least and the most that `cells` can sum to, if each empty one may hold any digit.
pub(super) fn sum_range(cells: &[Cell], shape: &Shape, digit_at: DigitAt) -> RangeInclusive<usize> {
    let sum = |empty| {
        cells
            .iter()
            .map(|&cell| digit_at(cell).map_or(empty, Digit::value))
            .sum()
    };
    sum(1)..=sum(shape.digit_count())
}

/// What is wrong if `sum` cannot be one of `wanted`, as a clause about `rule`.
pub(super) fn wrong_sum(
    rule: Text,
    sum: RangeInclusive<usize>,
    wanted: RangeInclusive<usize>,
) -> Option<Text> {
    let ((least, most), (lowest, highest)) = (sum.into_inner(), wanted.into_inner());
    Some(match (least > highest, most < lowest) {
        (false, false) => return None,
        _ if least == most && lowest == highest => {
            text!(rules_wrong_sum, rule, sum = least, total = lowest)
        }
        (true, _) => text!(rules_sum_too_high, rule, least, highest),
        (false, true) => text!(rules_sum_too_low, rule, most, lowest),
    })
}

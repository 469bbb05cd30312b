//! Compares the digits of a screenshot, which are all as sharp, and drawn the same way each time.

use super::cells::cells;
use super::chances::Chances;
use super::patch::Patch;
use super::statistics::median;
use crate::grid::{Cell, CellMap};

/// A cell that is less clear than this takes its twins' word.
const CLEAR: f32 = 0.95;
/// Cells that are more alike than this hold one digit.
const TWINS: f32 = 0.9;
/// A mark with less than this share of the usual sharpness is a glow, such as a cursor.
const GLOW: f32 = 0.45;

pub(super) fn compare(chances: &mut CellMap<Chances>, patches: &CellMap<Patch>) {
    let alone = chances.clone();
    let digits: Vec<Cell> = cells()
        .filter(|&cell| alone[cell].any_digit() > 0.5)
        .collect();
    let usual = median(digits.iter().map(|&cell| patches[cell].sharpness()));
    for &cell in digits.iter().filter(|&&cell| alone[cell].highest() < CLEAR) {
        let patch = &patches[cell];
        chances[cell] = if patch.sharpness() < GLOW * usual {
            alone[cell].with_blank_weighed(1e4)
        } else {
            let is_twin =
                |&&other: &&Cell| other == cell || patch.likeness(&patches[other]) > TWINS;
            Chances::mean(&Vec::from_iter(
                digits.iter().filter(is_twin).map(|&twin| alone[twin]),
            ))
        };
    }
}

//! Compares the digits of a screenshot, which are all as sharp, and drawn the same way each time.

use super::chances::Chances;
use super::patch::Patch;
use super::statistics::median;
use crate::grid::{Cell, CellMap};

/// Only a cell that is less clear than this is compared.
const CLEAR: f32 = 0.95;
/// Cells that are more alike than this hold one digit. Only a script font needs the help.
const TWINS: f32 = 0.9;
/// A mark with less than this share of the usual sharpness is a glow, such as a cursor.
const GLOW: f32 = 0.45;

pub(super) fn compare(chances: &mut CellMap<Chances>, patches: &CellMap<Patch>) {
    let alone = chances.clone();
    let digits: Vec<Cell> = alone
        .cells()
        .filter(|&cell| alone[cell].any_digit() > 0.5)
        .collect();
    let usual = median(digits.iter().map(|&cell| patches[cell].sharpness()));
    for &cell in &digits {
        let (own, patch) = (alone[cell], &patches[cell]);
        if patch.sharpness() < GLOW * usual {
            chances[cell] = own.with_blank_weighed(1e6);
        } else if own.highest() < CLEAR && own.odds_of_writing() > 0.0 {
            let is_twin =
                |&&other: &&Cell| other != cell && patch.likeness(&patches[other]) > TWINS;
            let twins: Vec<Chances> = digits
                .iter()
                .filter(is_twin)
                .map(|&twin| alone[twin])
                .collect();
            chances[cell] = own.averaged(&twins);
        }
    }
}

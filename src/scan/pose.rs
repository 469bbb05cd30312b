//! Finds which way up a grid lies.

use rayon::prelude::*;

use super::mesh::Pose;
use super::models::{CellLook, TotalLook};
use super::patch::{GridPatches, Patch, Sheet, TOTAL_FRAME};
use super::statistics::mean;
use crate::grid::Cell;

/// So many cells decide.
const SAMPLE: usize = 20;
/// With fewer digits than this, a killer's totals decide.
const FEWEST_DIGITS: f32 = 2.5;

pub(super) fn upright(grid: &GridPatches) -> Pose {
    let mut patches: Vec<&Patch> = grid.patches.values().filter(|p| p.ink() > 0.6).collect();
    patches.sort_by(|a, b| b.coverage().total_cmp(&a.coverage()));
    // Eights are the inkiest, and look the same every way up.
    let stride = (patches.len() / SAMPLE).max(1);
    let sample: Vec<&Patch> = patches.into_iter().step_by(stride).take(SAMPLE).collect();
    let (mut best, mut least, mut digits) = (Pose::default(), f32::MAX, 0.0);
    for pose in Pose::all() {
        let looks: Vec<CellLook> = sample
            .par_iter()
            .map(|p| CellLook::of(&p.posed(pose)))
            .collect();
        let strangeness = mean(looks.iter().map(|look| look.other));
        // A later pose is a rarer one, and must be plainly better.
        if strangeness < least - 0.05 {
            (best, least) = (pose, strangeness);
            digits = looks.iter().map(|look| look.printed + look.written).sum();
        }
        if strangeness < 0.02 {
            break;
        }
    }
    if digits < FEWEST_DIGITS {
        by_totals(&grid.sheet)
    } else {
        best
    }
}

/// The turn that brings the most totals to the top left of their cells.
fn by_totals(sheet: &Sheet) -> Pose {
    let cells: Vec<Cell> = Cell::of_square(sheet.mesh.size().min(6)).collect();
    let (mut best, mut most) = (Pose::default(), 0.0);
    for pose in Pose::all().filter(|pose| !pose.is_mirrored) {
        let sheet = sheet.posed(pose);
        let clarity = |&cell: &Cell| {
            let look = TotalLook::of(&sheet.detail(cell, TOTAL_FRAME, |spot| spot));
            look.presence * look.clarity()
        };
        let totals = mean(cells.par_iter().map(clarity).collect::<Vec<_>>());
        if totals > most + 0.05 {
            (best, most) = (pose, totals);
        }
        // A killer has a total in about every third cell.
        if most > 0.25 {
            break;
        }
    }
    best
}

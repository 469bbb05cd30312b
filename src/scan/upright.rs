//! Finds which way up a grid lies.

use rayon::prelude::*;

use super::models::{CellPrediction, TotalPrediction};
use super::patch::{GridImage, GridPatches, Patch, TOTAL_FRAME};
use super::pose::Pose;
use super::statistics::mean;
use crate::grid::Cell;

/// At most this many cells are looked at.
const SAMPLE: usize = 20;
/// With fewer digits than this, a killer's totals decide.
const FEWEST_DIGITS: f32 = 2.5;

/// The pose that makes the digits look most upright.
pub(super) fn pose_of(grid: &GridPatches) -> Pose {
    let mut patches: Vec<&Patch> = grid.cells.values().filter(|p| p.ink() > 0.6).collect();
    patches.sort_by(|a, b| b.coverage().total_cmp(&a.coverage()));
    // Eights are the inkiest, and look the same every way up.
    let stride = (patches.len() / SAMPLE).max(1);
    let sample: Vec<&Patch> = patches.into_iter().step_by(stride).take(SAMPLE).collect();
    let (mut best, mut least, mut digits) = (Pose::default(), f32::MAX, 0.0);
    for pose in Pose::all() {
        let predictions: Vec<CellPrediction> = sample
            .par_iter()
            .map(|p| CellPrediction::of(&p.posed(pose)))
            .collect();
        let strangeness = mean(predictions.iter().map(|prediction| prediction.other));
        // A later pose is a rarer one, and must be plainly better.
        if strangeness < least - 0.05 {
            (best, least) = (pose, strangeness);
            digits = predictions
                .iter()
                .map(|prediction| prediction.printed + prediction.written)
                .sum();
        }
        if strangeness < 0.02 {
            break;
        }
    }
    if digits < FEWEST_DIGITS {
        by_totals(&grid.image)
    } else {
        best
    }
}

/// The turn that brings the most totals to the top left of their cells.
fn by_totals(image: &GridImage) -> Pose {
    let cells: Vec<Cell> = Cell::of_square(image.mesh.size().min(6)).collect();
    let (mut best, mut most) = (Pose::default(), 0.0);
    for pose in Pose::all().filter(|pose| !pose.is_mirrored) {
        let image = image.posed(pose);
        let clarity = |&cell: &Cell| {
            let prediction = TotalPrediction::of(&image.detail(cell, TOTAL_FRAME, |spot| spot));
            prediction.presence * prediction.clarity()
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

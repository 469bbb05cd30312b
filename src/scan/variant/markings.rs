//! Finds diagonals and windows, which are marked by a line or by a tint.

use glam::{Vec2, Vec3};

use super::sides::pairs;
use crate::grid::{Cell, CellMap, CellSet};
use crate::rules::{Constraint, Diagonal, Rules, Shape, Windows};
use crate::scan::patch::GridImage;
use crate::scan::statistics::{mean, median};

/// A marking that shows along this share of its length is plain to see.
const PLAIN: f32 = 0.88;
/// With less it is not there. In between, it may lie under a program's other tints.
const FAINT: f32 = 0.6;
const LEAST_CONTRAST: f32 = 0.03;

/// The sets of rules that may be marked, likeliest first. One of them is empty.
pub(super) fn find(
    image: &GridImage,
    papers: &CellMap<Vec3>,
    empty: CellSet,
    shape: &Shape,
) -> Vec<Vec<Constraint>> {
    let cells = |rule: &Constraint| -> CellSet {
        rule.houses(&Rules::plain(shape.clone()))
            .into_iter()
            .flat_map(|house| house.cells)
            .collect()
    };
    let [falling, rising, windows]: [Constraint; 3] = [
        Diagonal::Falling.into(),
        Diagonal::Rising.into(),
        Windows {}.into(),
    ];
    let diagonals = cells(&falling) | cells(&rising);
    // A tint that only digits have may be that of the clues.
    let tinted = |cells: CellSet, alike| {
        tinted(cells, alike, papers).min(if cells.intersects(&empty) { 1.0 } else { FAINT })
    };
    let extents = [
        (
            tinted(cells(&falling), diagonals).max(ruled(cells(&falling), 1.0, image)),
            falling,
        ),
        (
            tinted(cells(&rising), diagonals).max(ruled(cells(&rising), -1.0, image)),
            rising,
        ),
        (tinted(cells(&windows), cells(&windows)), windows),
    ];
    let showing = |least: f32| {
        extents
            .iter()
            .filter(|(extent, _)| *extent >= least)
            .map(|(_, rule)| rule.clone())
            .collect()
    };
    let mut sets: Vec<Vec<Constraint>> = Vec::new();
    // Diagonals mostly come in twos, so one that shows speaks for the other.
    let both =
        (extents[0].0.max(extents[1].0) >= FAINT).then(|| Diagonal::BOTH.map(Into::into).into());
    for set in [
        Some(showing(PLAIN)),
        Some(Vec::new()),
        Some(showing(FAINT)),
        both,
    ]
    .into_iter()
    .flatten()
    {
        if !sets.contains(&set) {
            sets.push(set);
        }
    }
    sets
}

/// The share of the sides round `cells` at which the paper changes in one and the same way. Sides
/// that lead into `alike` are left out.
fn tinted(cells: CellSet, alike: CellSet, papers: &CellMap<Vec3>) -> f32 {
    let step = |[inner, outer]: [Cell; 2]| {
        (cells.contains(inner) && !alike.contains(outer)).then(|| papers[inner] - papers[outer])
    };
    let steps =
        pairs(papers.size()).filter_map(|[one, other]| step([one, other]).or(step([other, one])));
    let steps: Vec<Vec3> = steps.collect();
    let usual = Vec3::from([0, 1, 2].map(|axis| median(steps.iter().map(|step| step[axis]))));
    let is_alike = |step: &Vec3| {
        usual.length() > LEAST_CONTRAST && step.dot(usual) > 0.35 * usual.length_squared()
    };
    mean(steps.iter().map(|step| f32::from(is_alike(step))))
}

/// The share of the corners of `cells` through which a line runs that has this `slope`.
fn ruled(cells: CellSet, slope: f32, image: &GridImage) -> f32 {
    let (along, aside) = (Vec2::new(1.0, slope), Vec2::new(-slope, 1.0));
    let has_line = |cell: Cell, end: f32| {
        let sample = image.sampler(cell, 40.0);
        // Between the digit and the grid's own lines.
        let brightness = |offset: f32| {
            mean([0.24, 0.28, 0.32, 0.36].map(|at| sample(along * at * end + aside * offset + 0.5)))
        };
        let line = [-0.025, 0.0, 0.025]
            .map(brightness)
            .into_iter()
            .fold(1.0, f32::min);
        let beside = brightness(-0.08).min(brightness(0.08));
        f32::from(beside - line > LEAST_CONTRAST * beside)
    };
    // Digits and totals hide a part of it.
    1.15 * mean(
        cells
            .into_iter()
            .flat_map(|cell| [-1.0, 1.0].map(|end| has_line(cell, end))),
    )
}

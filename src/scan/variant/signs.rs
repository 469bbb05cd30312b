//! Counts the signs of rules that are not read: on sides, in cells, and beyond the grid's edge.

use glam::Vec2;

use super::sides::{Pair, Sides};
use crate::grid::Cell;
use crate::scan::alphabet::FIRST_LETTER;
use crate::scan::classify::ClassifiedGrid;
use crate::scan::models::CellPrediction;

/// The odds, and the chance, at which a sign is surely there.
const SURE_ODDS: f32 = 4.0;
const SURE: f32 = 0.98;

pub(super) fn count(grid: &ClassifiedGrid, sides: &Sides, has_cages: bool) -> usize {
    let outlines = sides
        .0
        .iter()
        .filter(|side| side.prediction.outline > SURE_ODDS)
        .count();
    // The edges of a program's tiles are half like outlines.
    let vague = sides
        .0
        .iter()
        .filter(|side| side.prediction.outline.abs() < SURE_ODDS)
        .count();
    let has_unread_cages = !has_cages && (4 * vague + 4..sides.0.len() / 2).contains(&outlines);
    on_sides(sides, grid.size())
        + in_cells(grid)
        + outside(grid)
        + if has_unread_cages { outlines } else { 0 }
}

/// The dots, letters and lines between cells. A stripe that runs nearly across the board is left
/// out, since it is a fold or a highlight.
fn on_sides(sides: &Sides, size: usize) -> usize {
    let marked = |odds: f32| {
        sides
            .0
            .iter()
            .filter(move |side| side.prediction.sign > odds)
            .map(|side| side.cells)
    };
    let is_in_line = |[a, b]: Pair, [c, d]: Pair| {
        [Cell::row, Cell::column]
            .iter()
            .any(|line| [b, c, d].iter().all(|&cell| line(cell) == line(a)))
    };
    let is_in_a_stripe =
        |&pair: &Pair| 2 * marked(0.0).filter(|&other| is_in_line(pair, other)).count() > size;
    marked(SURE_ODDS)
        .filter(|pair| !is_in_a_stripe(pair))
        .count()
}

/// The shapes in empty cells. Programs draw shapes behind digits to point at them, so those do not
/// count. Nor do any if half the empty cells have one.
fn in_cells(grid: &ClassifiedGrid) -> usize {
    let empty = || {
        grid.predictions
            .values()
            .filter(|prediction| prediction.empty > 0.5)
    };
    let shapes = |least: f32| {
        empty()
            .filter(|prediction| prediction.shape > least)
            .count()
    };
    if 2 * shapes(0.3) < empty().count() {
        shapes(SURE)
    } else {
        0
    }
}

/// The numbers beyond the grid's edges, where a sandwich's clues stand.
fn outside(grid: &ClassifiedGrid) -> usize {
    let last = grid.size() - 1;
    let beside = |step: Vec2, cell: &dyn Fn(usize) -> Cell| {
        let patches = (0..=last).map(|at| (at, grid.patches.recut(cell(at), step, 1.0)));
        let predictions = patches
            .filter(|(_, patch)| patch.ink() > 0.6)
            .map(|(at, patch)| (at, CellPrediction::of(&patch)));
        // Rows and columns may be numbered.
        let is_a_clue = |(at, prediction): &(usize, CellPrediction)| {
            prediction.printed
                * (prediction.symbols[..FIRST_LETTER].iter().sum::<f32>()
                    - prediction.symbols[at + 1])
                > 0.9
        };
        predictions.filter(is_a_clue).count()
    };
    let counts = [
        beside(Vec2::NEG_Y, &|at| Cell::new(0, at)),
        beside(Vec2::NEG_X, &|at| Cell::new(at, 0)),
        beside(Vec2::Y, &|at| Cell::new(last, at)),
        beside(Vec2::X, &|at| Cell::new(at, last)),
    ];
    // One or two may be a page's own.
    counts.into_iter().filter(|&count| count > 2).sum()
}

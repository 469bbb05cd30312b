//! Makes a whole and smooth mesh, from a lattice with gaps or from four corners.

use glam::{Affine2, IVec2, Vec2};

use super::crop::Square;
use super::lattice::{Lattice, places, shifted, side};
use super::lines::Lines;
use crate::scan::corners::Corners;
use crate::scan::mesh::Mesh;
use crate::scan::statistics::mean;

/// A crossing that is this many cells from where its neighbours predict it is taken to be wrong.
const STRAY: f32 = 0.14;

fn whole_grid(size: usize) -> impl Iterator<Item = IVec2> + Clone {
    places(IVec2::ZERO, IVec2::splat(size as i32))
}

/// The grid that lies in this square of `lattice`.
pub(super) fn completed(
    lattice: &Lattice,
    &Square { origin, size, .. }: &Square,
    lines: &Lines,
) -> Lattice {
    let mut grid = Lattice::empty();
    for place in whole_grid(size) {
        grid.set(place, lattice.get(origin + place));
    }
    // Gaps close from their edges inward.
    for _ in 0..size {
        let known = grid.clone();
        for place in whole_grid(size).filter(|&place| known.get(place).is_none()) {
            let mut steps = places(IVec2::NEG_ONE, IVec2::ONE);
            let guess = steps.find_map(|step| Some(shifted(known.get(place - step)?, step)));
            grid.set(
                place,
                guess.map(|guess| lines.snapped(known.predicted(place, guess))),
            );
        }
    }
    smoothed(grid, lines)
}

/// The grid as it would lie if the paper were flat.
pub(super) fn flat(corners: &Corners, size: usize) -> Lattice {
    through(size, |place| corners.project(place / size as f32))
}

/// The grid with a crossing at the `point` of each place.
pub(super) fn through(size: usize, point: impl Fn(Vec2) -> Vec2) -> Lattice {
    let mut grid = Lattice::empty();
    for place in whole_grid(size) {
        let at = place.as_vec2();
        let [across, down] = [Vec2::X, Vec2::Y].map(|step| point(at + step) - point(at));
        grid.set(place, Some(Affine2::from_cols(across, down, point(at))));
    }
    grid
}

/// Draws each crossing to the lines near it, and its neighbours along with it.
pub(super) fn bent(mut grid: Lattice, lines: &Lines) -> Lattice {
    for _ in 0..3 {
        for (place, frame) in grid.clone().crossings() {
            grid.set(place, Some(lines.snapped(frame)));
        }
        grid = smoothed(grid, lines);
    }
    grid
}

/// Brings back the crossings that have strayed, worst first.
fn smoothed(mut grid: Lattice, lines: &Lines) -> Lattice {
    let mut unjudged: Vec<IVec2> = grid.crossings().map(|(place, _)| place).collect();
    loop {
        let strays = unjudged.iter().filter_map(|&place| {
            let frame = grid.get(place)?;
            let predicted = grid.predicted(place, frame);
            let distance = stray(frame, predicted);
            (distance > STRAY).then_some((distance, place, predicted))
        });
        let Some((_, place, predicted)) = strays.max_by(|a, b| a.0.total_cmp(&b.0)) else {
            return grid;
        };
        let snapped = lines.snapped(predicted);
        let is_near = stray(snapped, predicted) < STRAY;
        grid.set(place, Some(if is_near { snapped } else { predicted }));
        unjudged.retain(|&other| other != place);
    }
}

/// How far a crossing usually is from where its neighbours put it, in cells.
pub(super) fn roughness(grid: &Lattice) -> f32 {
    mean(
        grid.crossings()
            .map(|(place, frame)| stray(frame, grid.predicted(place, frame))),
    )
}

fn stray(frame: Affine2, predicted: Affine2) -> f32 {
    predicted.translation.distance(frame.translation) / side(predicted)
}

pub(super) fn mesh_of(grid: &Lattice, size: usize) -> Mesh {
    Mesh::from_fn(size, |row, column| {
        let frame = grid.get(IVec2::new(column as i32, row as i32));
        frame.map_or(Vec2::ZERO, |frame| frame.translation)
    })
}

//! Takes the jitter out of a mesh's lines, and leaves their curves and folds.

use glam::Vec2;

use crate::scan::mesh::{Mesh, SIZE};
use crate::scan::statistics::median;

/// So many crossings of a line vote on where each of them lies. Two of them may be wrong.
const VOTERS: usize = 6;

pub(super) fn polished(mesh: &Mesh) -> Mesh {
    let along_rows = |mesh: &Mesh| Mesh(mesh.0.map(|line| straightened(&line)));
    let turned = |mesh: &Mesh| Mesh::from_fn(|row, column| mesh.0[column][row]);
    turned(&along_rows(&turned(&along_rows(mesh))))
}

/// The mesh with its lines exactly level and plumb, if they are so nearly that it is a screenshot.
pub(super) fn ruled_square(mesh: &Mesh) -> Option<Mesh> {
    let places = (0..=SIZE).flat_map(|row| (0..=SIZE).map(move |column| (row, column)));
    let square = Mesh::from_fn(|row, column| {
        let x = median(mesh.0.iter().map(|line| line[column].x));
        Vec2::new(x, median(mesh.0[row].iter().map(|point| point.y)))
    });
    let cell = mesh.corners().area().sqrt() / SIZE as f32;
    let moves = places.map(|(row, column)| mesh.0[row][column].distance(square.0[row][column]));
    (median(moves) < 0.04 * cell).then_some(square)
}

/// Moves each crossing sideways onto the line through those near it, by Siegel's repeated median.
fn straightened(line: &[Vec2; SIZE + 1]) -> [Vec2; SIZE + 1] {
    std::array::from_fn(|at| {
        let voters = &line[at.saturating_sub(VOTERS / 2).min(line.len() - VOTERS)..][..VOTERS];
        let aside = (voters[VOTERS - 1] - voters[0]).normalize_or_zero().perp();
        let distance = |a: Vec2, b: Vec2| (b - a).perp_dot(a - line[at]) / (b - a).perp_dot(aside);
        let vote = |&voter: &Vec2| {
            let distances = voters.iter().map(|&other| distance(voter, other));
            median(distances.filter(|distance| distance.is_finite()))
        };
        line[at] + aside * median(voters.iter().map(vote))
    })
}

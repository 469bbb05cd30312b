//! Takes the jitter out of a mesh's lines, and leaves their curves and folds.

use glam::Vec2;

use crate::grid::Cell;
use crate::scan::mesh::Mesh;
use crate::scan::statistics::median;

/// So many crossings of a line vote on where each of them lies. Two of them may be wrong.
const VOTERS: usize = 6;

pub(super) fn without_jitter(mesh: &Mesh) -> Mesh {
    let along_rows = |mesh: &Mesh| {
        Mesh::from_fn(mesh.size(), |row, column| {
            straightened(mesh.row(row), column)
        })
    };
    let turned = |mesh: &Mesh| Mesh::from_fn(mesh.size(), |row, column| mesh.row(column)[row]);
    turned(&along_rows(&turned(&along_rows(mesh))))
}

/// The mesh with its lines exactly level and plumb, if they are so nearly that it is a screenshot.
pub(super) fn axis_aligned(mesh: &Mesh) -> Option<Mesh> {
    let size = mesh.size();
    let square = Mesh::from_fn(size, |row, column| {
        let x = median((0..=size).map(|line| mesh.row(line)[column].x));
        Vec2::new(x, median(mesh.row(row).iter().map(|point| point.y)))
    });
    let cell = mesh.corners().area().sqrt() / size as f32;
    let moves = Cell::of_square(size + 1)
        .map(|at| mesh.row(at.row())[at.column()].distance(square.row(at.row())[at.column()]));
    (median(moves) < 0.04 * cell).then_some(square)
}

/// Spaces the lines of a `square` mesh evenly, if most already are. Also returns how far the
/// worst one was from its place, in cells.
pub(super) fn evenly_spaced(square: &Mesh) -> Option<(Mesh, f32)> {
    let size = square.size();
    let diagonal: Vec<Vec2> = (0..=size).map(|line| square.row(line)[line]).collect();
    let middle = |points: Vec<Vec2>| {
        Vec2::from([0, 1].map(|axis| median(points.iter().map(|point| point[axis]))))
    };
    // The cell is measured across three lines, since lines between boxes may be wider than the others.
    let boxes = diagonal.array_windows().map(|[a, _, _, b]| (b - a) / 3.0);
    let cell = middle(boxes.collect());
    let origins = (0..=size).map(|line| diagonal[line] - cell * line as f32);
    let origin = middle(origins.clone().collect());
    let strays = origins.map(|own| ((own - origin) / cell).abs().max_element());
    let even = Mesh::from_fn(size, |row, column| {
        origin + cell * Vec2::new(column as f32, row as f32)
    });
    (median(strays.clone()) < 0.12).then(|| (even, strays.fold(0.0, f32::max)))
}

/// Moves the crossing `at` sideways onto the line through those near it, by Siegel's repeated median.
fn straightened(line: &[Vec2], at: usize) -> Vec2 {
    let count = VOTERS.min(line.len());
    let voters = &line[at.saturating_sub(count / 2).min(line.len() - count)..][..count];
    let aside = (voters[count - 1] - voters[0]).normalize_or_zero().perp();
    let distance = |a: Vec2, b: Vec2| (b - a).perp_dot(a - line[at]) / (b - a).perp_dot(aside);
    let vote = |&voter: &Vec2| {
        let distances = voters.iter().map(|&other| distance(voter, other));
        median(distances.filter(|distance| distance.is_finite()))
    };
    line[at] + aside * median(voters.iter().map(vote))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_strayed_is_put_back_among_even_ones() {
        let ruled = |lines: [f32; 10]| {
            Mesh::from_fn(9, |row, column| Vec2::new(lines[column], 40.0 * row as f32))
        };
        let even = std::array::from_fn(|line| 100.0 + 40.0 * line as f32);
        let mut strayed = even;
        strayed[0] -= 20.0;
        let (mesh, worst_stray) = evenly_spaced(&ruled(strayed)).unwrap();
        assert_eq!((mesh.row(9), worst_stray), (ruled(even).row(9), 0.5));

        let foreshortened = std::array::from_fn(|line| (6.0 + line as f32).powi(2));
        assert!(evenly_spaced(&ruled(foreshortened)).is_none());
    }
}

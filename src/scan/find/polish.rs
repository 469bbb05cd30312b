//! Takes the jitter out of a mesh's lines, and leaves their curves and folds.

use glam::Vec2;

use crate::scan::cells::SIZE;
use crate::scan::mesh::Mesh;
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

/// Spaces the lines of a `square` mesh evenly, if most already are. Also returns how far the
/// worst one was from its place, in cells.
pub(super) fn evenly_ruled(square: &Mesh) -> Option<(Mesh, f32)> {
    let diagonal: [Vec2; SIZE + 1] = std::array::from_fn(|line| square.0[line][line]);
    let middle = |points: Vec<Vec2>| {
        Vec2::from([0, 1].map(|axis| median(points.iter().map(|point| point[axis]))))
    };
    // A box apart, since lines between boxes may be wider than the others.
    let boxes = diagonal.array_windows().map(|[a, _, _, b]| (b - a) / 3.0);
    let cell = middle(boxes.collect());
    let origins = (0..=SIZE).map(|line| diagonal[line] - cell * line as f32);
    let origin = middle(origins.clone().collect());
    let strays = origins.map(|own| ((own - origin) / cell).abs().max_element());
    let even = Mesh::from_fn(|row, column| origin + cell * Vec2::new(column as f32, row as f32));
    (median(strays.clone()) < 0.12).then(|| (even, strays.fold(0.0, f32::max)))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_strayed_is_put_back_among_even_ones() {
        let ruled = |lines: [f32; SIZE + 1]| {
            Mesh::from_fn(|row, column| Vec2::new(lines[column], 40.0 * row as f32))
        };
        let even = std::array::from_fn(|line| 100.0 + 40.0 * line as f32);
        let mut strayed = even;
        strayed[0] -= 20.0;
        let (mesh, worst_stray) = evenly_ruled(&ruled(strayed)).unwrap();
        assert_eq!((mesh.0, worst_stray), (ruled(even).0, 0.5));

        let foreshortened = std::array::from_fn(|line| (6.0 + line as f32).powi(2));
        assert!(evenly_ruled(&ruled(foreshortened)).is_none());
    }
}

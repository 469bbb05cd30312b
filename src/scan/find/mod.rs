//! Finds the grids in a picture.
//!
//! A grid is found from the inside: one cell is enough to start from. So it needs no border, and
//! may touch other print.

mod crop;
mod fit;
mod lattice;
mod lines;
mod polish;
mod seeds;

use glam::{Affine2, IVec2, Vec2};

use self::lattice::{Lattice, side};
use self::lines::{Lines, Shade};
use super::corners::Corners;
use super::mesh::Mesh;
use super::plane::Pyramid;
use super::sizes::{SIZES, USUAL_SIZE};
use crate::solve::{Interrupted, Monitor};

/// Ends the search for lines of one shade on a page full of squares.
const MOST_CROSSINGS: usize = 30_000;

/// A seed is passed over once this many lattices cover it.
const MOST_TRIES: usize = 8;
/// A grid with a better fit is certain, and seeds within it are passed over.
const GOOD_FIT: f32 = 0.88;
/// A cage's dashes spoil a grid's fit. So this fit is certain too, once `ENOUGH_TRACINGS` seeds
/// have led to the same grid.
const FAIR_FIT: f32 = 0.8;
const ENOUGH_TRACINGS: usize = 5;
/// The crossings of a ragged mesh are usually this many cells from their places.
const RAGGED: f32 = 0.03;

/// All the grids in a picture, the largest and most central first.
pub(super) fn grids(pyramid: &Pyramid, monitor: &Monitor) -> Result<Vec<TracedGrid>, Interrupted> {
    let size = pyramid.size();
    let prominence = |grid: &TracedGrid| {
        let corners = grid.mesh.corners();
        corners.area() * (1.0 - corners.centre().distance(size / 2.0) / size.length())
    };
    let mut found = Vec::new();
    for shade in Shade::ALL {
        let search = Search {
            pyramid,
            shade,
            found: &mut found,
            tried: Vec::new(),
            crossings: 0,
        };
        search.run(monitor)?;
        found.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));
        // A small grid may be a part of a larger one, whose lines are of another shade.
        if found
            .first()
            .is_some_and(|grid| grid.is_certain() && grid.mesh.size() >= USUAL_SIZE)
        {
            break;
        }
    }
    Ok(found)
}

/// The ways that a grid with about these corners may lie.
pub(super) fn within(pyramid: &Pyramid, corners: &Corners) -> Vec<Mesh> {
    let cell_of = |size: usize| corners.area().sqrt() / size as f32;
    // The largest comes first, since a 4×4's lines lie among a 16×16's.
    let is_ruled = |&size: &usize| {
        [Shade::Darker, Shade::Lighter].into_iter().any(|shade| {
            let lines = Lines::new(pyramid, cell_of(size), shade);
            let grid = fit::bent(fit::flat(corners, size), &lines);
            crop::coverage(&grid, size, &lines) - 3.0 * fit::roughness(&grid) > 0.75
        })
    };
    let size = SIZES.into_iter().find(is_ruled).unwrap_or(USUAL_SIZE);
    let (flat, cell) = (fit::flat(corners, size), cell_of(size));
    let mut meshes = vec![fit::mesh_of(&flat, size)];
    for shade in [Shade::Darker, Shade::Lighter] {
        let lines = Lines::new(pyramid, cell, shade);
        meshes.push(fit::mesh_of(&fit::bent(flat.clone(), &lines), size));
        // Paper that is much curled lies further from the flat grid than bending reaches.
        let middle = flat.get(IVec2::splat(size as i32 / 2));
        let lattice = middle.and_then(|seed| Lattice::grown(seed, &lines, pyramid.size()));
        let traced = lattice.and_then(|lattice| grid_in(&lattice, &lines));
        let is_there =
            |mesh: &Mesh| mesh.corners().centre().distance(corners.centre()) < 0.7 * cell;
        meshes.extend(traced.map(|grid| grid.mesh).filter(is_there));
    }
    meshes
}

pub(super) struct TracedGrid {
    pub mesh: Mesh,
    /// Its lines go on at a corner, into another grid.
    pub is_overlapped: bool,
    /// It is 1 for a mesh that is smooth and lies wholly on lines.
    fit: f32,
    /// How many seeds have led to it.
    tracings: usize,
}

impl TracedGrid {
    /// Whether it is a grid beyond doubt, and not perhaps the gaps in a column of print.
    pub fn is_certain(&self) -> bool {
        self.fit > GOOD_FIT || (self.fit > FAIR_FIT && self.tracings >= ENOUGH_TRACINGS)
    }

    /// Of two tracings of one grid, the larger is the better unless it fits far worse.
    fn merit(&self) -> f32 {
        let size = self.mesh.size();
        // A 9×9 with no border lacks four of its lines, while a part of it lacks only two.
        let allowance = if size >= USUAL_SIZE { 0.1 } else { 0.0 };
        self.fit + 0.03 * size as f32 + allowance
    }

    fn is_like(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.mesh.corners(), other.mesh.corners());
        let reach = 0.3 * ours.area().sqrt() / self.mesh.size() as f32;
        ours.0
            .iter()
            .all(|corner| theirs.0.iter().any(|their| their.distance(*corner) < reach))
    }
}

/// The grid in `lattice`, if there is one, with the simplest mesh that still lies on its lines.
fn grid_in(lattice: &Lattice, lines: &Lines) -> Option<TracedGrid> {
    let crop = crop::best_crop(lattice, lines)?;
    let (grid, size) = (fit::completed(lattice, &crop, lines), crop.size);
    let (mut mesh, mut coverage) = (
        fit::mesh_of(&grid, size),
        crop::coverage(&grid, size, lines),
    );
    // A simpler mesh is the better one, unless it leaves the lines.
    let smooth = polish::without_jitter(&mesh);
    let square = polish::axis_aligned(&smooth);
    // A smooth mesh that is not quite square shows a curl. A ragged one has only been misled.
    let least_if_square = if fit::roughness(&grid) > RAGGED {
        0.93
    } else {
        0.985
    };
    for (simpler, share) in [(smooth, 0.985)]
        .into_iter()
        .chain(square.clone().zip(Some(least_if_square)))
    {
        let on_lines = crop::coverage(
            &fit::through(size, |place| simpler.point(place)),
            size,
            lines,
        );
        if on_lines > share * coverage {
            (mesh, coverage) = (simpler, on_lines);
        }
    }
    // Gaps between digits pass for lines of the other shade, but they make a ragged mesh.
    let mut fit = coverage - 3.0 * fit::roughness(&grid);
    // Bevelled tiles on a screen have several edges for each line, which misleads the tracing.
    let even = square.filter(|_| fit <= GOOD_FIT);
    if let Some((even, worst_stray)) = even.as_ref().and_then(polish::evenly_spaced) {
        (mesh, fit) = (even, fit - 0.2 * worst_stray);
    }
    mesh.corners().is_convex().then_some(TracedGrid {
        mesh,
        is_overlapped: crop.is_overlapped,
        fit,
        tracings: 1,
    })
}

struct Search<'a> {
    pyramid: &'a Pyramid,
    shade: Shade,
    found: &'a mut Vec<TracedGrid>,
    tried: Vec<Extent>,
    /// The work done so far, in crossings that were measured.
    crossings: usize,
}

/// The box round a lattice, and the side of its cells.
struct Extent {
    low: Vec2,
    high: Vec2,
    side: f32,
}

impl Search<'_> {
    fn run(mut self, monitor: &Monitor) -> Result<(), Interrupted> {
        for plane in self.pyramid.smallest_first() {
            for outline in seeds::seeds(plane, self.shade) {
                monitor.check_stopped()?;
                let [top, right, bottom, left] = outline.sides();
                let (across, down) = ((top - bottom) / 2.0, (right - left) / 2.0);
                // The lines lie just outside the region. If thin lines were lost, the region is a whole
                // box, so a cell of a third of its size is tried too.
                let widened = 1.0 + 3.0 * plane.scale / across.length();
                for scale in [widened, widened / 3.0] {
                    let (across, down) = (across * scale, down * scale);
                    let corner = outline.centre() - (across + down) / 2.0;
                    self.try_seed(Affine2::from_cols(across, down, corner));
                }
            }
        }
        Ok(())
    }

    fn try_seed(&mut self, seed: Affine2) {
        if !self.is_worth_trying(seed) {
            return;
        }
        let lines = Lines::new(self.pyramid, side(seed), self.shade);
        self.crossings += 4;
        let Some(lattice) = Lattice::grown(seed, &lines, self.pyramid.size()) else {
            return;
        };
        let points = lattice.crossings().map(|(_, frame)| frame.translation);
        // Each crossing counts twice, since picking out the grid measures it again.
        self.crossings += 2 * points.clone().count();
        self.tried.push(Extent {
            low: points.clone().fold(Vec2::MAX, Vec2::min),
            high: points.fold(Vec2::MIN, Vec2::max),
            side: side(seed),
        });
        if let Some(grid) = grid_in(&lattice, &lines) {
            let grid = self.finer(&grid).unwrap_or(grid);
            self.keep_if_best(grid);
        }
    }

    /// The larger grid of which `grid` has only every second, third or fourth line, if there is one.
    fn finer(&self, grid: &TracedGrid) -> Option<TracedGrid> {
        let (coarse, span) = (grid.mesh.size(), grid.mesh.corners().area().sqrt());
        let mut sizes = SIZES
            .into_iter()
            .filter(|&size| size > coarse && size.is_multiple_of(coarse));
        sizes.find_map(|size| {
            let lines = Lines::new(self.pyramid, span / size as f32, self.shade);
            let lattice = fit::through(size, |place| {
                grid.mesh.point(place * coarse as f32 / size as f32)
            });
            let may_be_ruled = grid.fit > FAIR_FIT && crop::coverage(&lattice, size, &lines) > 0.55;
            let finer = may_be_ruled.then(|| grid_in(&fit::bent(lattice, &lines), &lines))??;
            (finer.fit > GOOD_FIT.min(grid.fit)).then_some(finer)
        })
    }

    fn is_worth_trying(&self, seed: Affine2) -> bool {
        const SMALLEST_CELL: f32 = 10.0;
        let (centre, side) = (seed.transform_point2(Vec2::splat(0.5)), side(seed));
        let fits = side > SMALLEST_CELL && 3.5 * side < self.pyramid.size().min_element();

        let covers = |extent: &&Extent| {
            (0.85..1.18).contains(&(extent.side / side))
                && centre.clamp(extent.low, extent.high) == centre
        };
        fits && self.crossings < MOST_CROSSINGS
            && !self
                .found
                .iter()
                .any(|grid| grid.is_certain() && grid.mesh.corners().contains(centre))
            && self.tried.iter().filter(covers).count() < MOST_TRIES
    }

    /// A seed on a fold or a blot may lead astray, so rival tracings of one grid are compared.
    fn keep_if_best(&mut self, mut grid: TracedGrid) {
        if let Some(same) = self.found.iter_mut().find(|other| other.is_like(&grid)) {
            same.tracings += 1;
            grid.tracings = same.tracings;
        }
        let ours = grid.mesh.corners();
        let is_rival = |other: &TracedGrid| {
            let theirs = other.mesh.corners();
            theirs.contains(ours.centre()) || ours.contains(theirs.centre())
        };
        if !self
            .found
            .iter()
            .any(|other| is_rival(other) && other.merit() >= grid.merit())
        {
            self.found.retain(|other| !is_rival(other));
            self.found.push(grid);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn traced(size: usize, fit: f32) -> TracedGrid {
        let crossing = |row, column| 40.0 * Vec2::new(column as f32, row as f32);
        TracedGrid {
            mesh: Mesh::from_fn(size, crossing),
            is_overlapped: false,
            fit,
            tracings: 1,
        }
    }

    #[test]
    fn a_grid_with_no_border_beats_a_part_of_itself_but_a_stray_one_beats_no_true_one() {
        let borderless = traced(9, 16.0 / 20.0).merit();
        assert!(borderless > traced(8, 16.0 / 18.0).merit());
        assert!(borderless > traced(6, 12.0 / 14.0).merit());
        assert!(traced(9, 0.6).merit() < traced(4, 0.95).merit());
    }
}

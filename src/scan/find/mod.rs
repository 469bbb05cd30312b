//! Finds the 9×9 grids in a picture.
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
use super::cells::SIZE;
use super::mesh::{Corners, Mesh};
use super::plane::Pyramid;

/// Ends the search for lines of one shade on a page full of squares.
const MOST_CROSSINGS: usize = 30_000;

/// A seed is passed over once so many lattices cover it, or one grid with a fit this good.
const TRIES: usize = 8;
const GOOD_FIT: f32 = 0.88;

/// All the grids in a picture, the largest and most central first.
pub(super) fn grids(pyramid: &Pyramid) -> Vec<TracedGrid> {
    let size = pyramid.size();
    let appeal = |grid: &TracedGrid| {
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
        search.run();
        found.sort_by(|a, b| appeal(b).total_cmp(&appeal(a)));
        if found.first().is_some_and(TracedGrid::is_certain) {
            break;
        }
    }
    found
}

/// The ways that a grid with about these corners may lie.
pub(super) fn within(pyramid: &Pyramid, corners: &Corners) -> Vec<Mesh> {
    let (flat, cell) = (fit::flat(corners), corners.area().sqrt() / SIZE as f32);
    let mut meshes = vec![fit::mesh_of(&flat)];
    for shade in [Shade::Darker, Shade::Lighter] {
        let lines = Lines::new(pyramid, cell, shade);
        meshes.push(fit::mesh_of(&fit::bent(flat.clone(), &lines)));
        // Paper that is much curled lies further from the flat grid than bending reaches.
        let middle = flat.get(IVec2::splat(4));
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
    /// It is 1 for a mesh that is smooth and lies wholly on lines.
    fit: f32,
}

impl TracedGrid {
    /// Whether it is a grid beyond doubt, and not perhaps the gaps in a column of print.
    pub fn is_certain(&self) -> bool {
        self.fit > GOOD_FIT
    }
}

fn grid_in(lattice: &Lattice, lines: &Lines) -> Option<TracedGrid> {
    let grid = fit::completed(lattice, crop::best_crop(lattice, lines)?, lines);
    let (mut mesh, mut coverage) = (fit::mesh_of(&grid), crop::coverage(&grid, lines));
    // A simpler mesh is the better one, unless it leaves the lines.
    let smooth = polish::polished(&mesh);
    let square = polish::ruled_square(&smooth);
    for simpler in [smooth].into_iter().chain(square.clone()) {
        let on_lines = crop::coverage(&fit::through(|place| simpler.point(place)), lines);
        if on_lines > 0.985 * coverage {
            (mesh, coverage) = (simpler, on_lines);
        }
    }
    // Gaps between digits pass for lines of the other shade, but they make a ragged mesh.
    let mut fit = coverage - 3.0 * fit::roughness(&grid);
    // Bevelled tiles on a screen have several edges for each line, which misleads the tracing.
    let even = square.filter(|_| fit <= GOOD_FIT);
    if let Some((even, worst_stray)) = even.as_ref().and_then(polish::evenly_ruled) {
        (mesh, fit) = (even, fit - 0.2 * worst_stray);
    }
    mesh.corners()
        .is_convex()
        .then_some(TracedGrid { mesh, fit })
}

struct Search<'a> {
    pyramid: &'a Pyramid,
    shade: Shade,
    found: &'a mut Vec<TracedGrid>,
    tried: Vec<Extent>,
    crossings: usize,
}

/// The box round a lattice, and the side of its cells.
struct Extent {
    low: Vec2,
    high: Vec2,
    side: f32,
}

impl Search<'_> {
    fn run(mut self) {
        for plane in self.pyramid.smallest_first() {
            for outline in seeds::seeds(plane, self.shade) {
                let [top, right, bottom, left] = outline.sides();
                let (across, down) = ((top - bottom) / 2.0, (right - left) / 2.0);
                // Lines lie just outside the region. If the light ones were lost, it is a box.
                let widened = 1.0 + 3.0 * plane.scale / across.length();
                for scale in [widened, widened / 3.0] {
                    let (across, down) = (across * scale, down * scale);
                    let corner = outline.centre() - (across + down) / 2.0;
                    self.try_seed(Affine2::from_cols(across, down, corner));
                }
            }
        }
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
            self.keep_if_best(grid);
        }
    }

    fn is_worth_trying(&self, seed: Affine2) -> bool {
        const SMALLEST_CELL: f32 = 10.0;
        let (centre, side) = (seed.transform_point2(Vec2::splat(0.5)), side(seed));
        let fits = side > SMALLEST_CELL && 6.0 * side < self.pyramid.size().min_element();
        let settles = |grid: &TracedGrid| grid.is_certain() && grid.mesh.corners().contains(centre);
        let covers = |extent: &&Extent| {
            (0.85..1.18).contains(&(extent.side / side))
                && centre.clamp(extent.low, extent.high) == centre
        };
        fits && self.crossings < MOST_CROSSINGS
            && !self.found.iter().any(settles)
            && self.tried.iter().filter(covers).count() < TRIES
    }

    /// A seed on a fold or a blot may lead astray, so rival tracings of one grid are compared.
    fn keep_if_best(&mut self, grid: TracedGrid) {
        let ours = grid.mesh.corners();
        let is_rival = |other: &TracedGrid| {
            let theirs = other.mesh.corners();
            theirs.contains(ours.centre()) || ours.contains(theirs.centre())
        };
        if !self
            .found
            .iter()
            .any(|other| is_rival(other) && other.fit >= grid.fit)
        {
            self.found.retain(|other| !is_rival(other));
            self.found.push(grid);
        }
    }
}

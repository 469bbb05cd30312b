//! Cuts cells out of the picture, and levels them as the network was trained to expect.
//!
//! The numbers here must agree with `training/camera.py`.

use std::ops::Range;

use glam::{Vec2, Vec3};

use super::mesh::{Mesh, corner_of};
use super::parallel::map_cells;
use super::plane::Pyramid;
use super::pose::Pose;
use super::statistics::{median, nth_largest};
use crate::grid::{Cell, CellMap};

/// The pixels to a side of a patch.
pub(super) const PATCH: usize = 40;
/// A patch shows this much of the neighbours too, in cells, since a pen strays over the lines.
const MARGIN: f32 = 0.08;
/// The patch's pixels to a cell.
const CELL: f32 = PATCH as f32 / (1.0 + 2.0 * MARGIN);

/// The rows and columns that are clear of the lines, and those in which a digit surely has ink.
pub(super) const INSIDE: Range<usize> = 5..35;
pub(super) const MIDDLE: Range<usize> = 9..31;
/// Ink is measured at this rank from the strongest, so that specks do not count. Any digit has at
/// least this many pixels of ink, and any puzzle this many digits.
const INK_RANK: usize = 12;
/// No ink counts for more than this.
const MOST_INK: f32 = 1.5;
/// A plane has up to two pixels for one of a patch's, so four samples cover them.
const SAMPLE_OFFSETS: [Vec2; 4] = [
    Vec2::new(-0.2, -0.2),
    Vec2::new(0.2, -0.2),
    Vec2::new(-0.2, 0.2),
    Vec2::new(0.2, 0.2),
];

/// A square that shows a detail. Its start and its span are in cells.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    start: f32,
    span: f32,
    pub pixels: usize,
    /// So many pixels at each edge may show the grid's lines, so their ink does not set the level.
    rim: usize,
}

/// A whole cell. It counts from the cell's top left corner.
pub(super) const NOTES_FRAME: Frame = Frame {
    start: -MARGIN,
    span: 1.0 + 2.0 * MARGIN,
    pixels: 48,
    rim: 9,
};
/// The corner where a cage's total stands. It counts from the cell's top left corner.
pub(super) const TOTAL_FRAME: Frame = Frame {
    start: -MARGIN,
    span: 0.64,
    pixels: 32,
    rim: 8,
};
/// The line between two cells, running down the frame. It counts from the middle of that line.
pub(super) const SIDE_FRAME: Frame = Frame {
    start: -0.4,
    span: 0.8,
    pixels: 32,
    rim: 0,
};

/// A small square picture of one cell, row by row.
#[derive(Clone)]
pub(super) struct Patch(Vec<f32>);

impl Patch {
    fn from_fn(mut value: impl FnMut(usize, usize) -> f32) -> Self {
        Self(
            (0..PATCH * PATCH)
                .map(|at| value(at / PATCH, at % PATCH))
                .collect(),
        )
    }

    pub fn pixels(&self) -> &[f32] {
        &self.0
    }

    pub fn at(&self, row: usize, column: usize) -> f32 {
        self.0[row * PATCH + column]
    }

    /// Where the middle of a pixel is, in cells from the top left of the patch's cell.
    pub fn place(row: usize, column: usize) -> Vec2 {
        (Vec2::new(column as f32, row as f32) + 0.5) / CELL - MARGIN
    }

    pub fn posed(&self, pose: Pose) -> Self {
        Self::from_fn(|row, column| {
            let (row, column) = pose.source(row, column, PATCH - 1);
            self.at(row, column)
        })
    }

    fn square(&self, span: Range<usize>) -> impl Iterator<Item = f32> {
        let rows = self.0.chunks_exact(PATCH).take(span.end).skip(span.start);
        rows.flat_map(move |row| row[span.clone()].iter().copied())
    }

    fn map(&self, change: impl Fn(f32) -> f32) -> Self {
        Self(self.0.iter().copied().map(change).collect())
    }

    /// How far the strongest ink in its middle is from 0.
    pub fn ink(&self) -> f32 {
        nth_largest(self.square(MIDDLE).map(f32::abs), INK_RANK)
    }

    /// The height of its digit, in cells.
    pub fn height(&self) -> f32 {
        let full = self.ink();
        let has_ink =
            |&row: &usize| nth_largest((10..30).map(|x| self.at(row, x).abs()), 1) > 0.5 * full;
        INSIDE.filter(has_ink).count() as f32 / CELL
    }

    /// In cells from the top left of the patch's cell.
    pub fn centre_of_ink(&self) -> Vec2 {
        let inked = pixels_in(7..33).filter(|&(row, column)| self.at(row, column) > 0.5);
        let places = inked.map(|(row, column)| Self::place(row, column).extend(1.0));
        let sum = places.sum::<Vec3>() + Vec3::new(0.5, 0.5, 1.0);
        sum.truncate() / sum.z
    }

    /// How much of its middle is ink.
    pub fn coverage(&self) -> f32 {
        self.square(MIDDLE).map(f32::abs).sum()
    }

    /// How much of its ink the steepest edges gain in one pixel.
    pub fn sharpness(&self) -> f32 {
        let steps = pixels_in(MIDDLE)
            .map(|(row, column)| (self.at(row, column + 1) - self.at(row, column)).abs());
        nth_largest(steps, INK_RANK) / self.ink().max(f32::EPSILON)
    }

    /// The width of its strokes, in pixels, whatever their length.
    pub fn stroke(&self) -> f32 {
        let (mut ink, mut edges) = (0.0, f32::EPSILON);
        for (row, column) in pixels_in(MIDDLE) {
            let at = |down, across| (self.at(row + down, column + across).abs() - 0.15).max(0.0);
            ink += at(0, 0);
            edges += f32::hypot(at(0, 1) - at(0, 0), at(1, 0) - at(0, 0));
        }
        2.0 * ink / edges
    }

    /// From 0 to 1: how well the two middles correlate, where one may lie a pixel off.
    pub fn likeness(&self, other: &Self) -> f32 {
        let shifted = |down: usize, across: usize| {
            let (mut shared, mut ours, mut theirs) = (0.0, 0.0, 0.0);
            for (row, column) in pixels_in(MIDDLE) {
                let (a, b) = (
                    self.at(row, column),
                    other.at(row + down - 1, column + across - 1),
                );
                (shared, ours, theirs) = (shared + a * b, ours + a * a, theirs + b * b);
            }
            shared / f32::sqrt(ours * theirs)
        };
        (0..9).map(|at| shifted(at / 3, at % 3)).fold(0.0, f32::max)
    }

    /// From brightness to how much darker than the paper each pixel is.
    fn darkness(&self, is_negative: bool) -> Self {
        let positive = self.map(|value| if is_negative { 1.0 - value } else { value });
        let paper = median(positive.square(INSIDE));
        positive.map(|value| (paper - value) / paper.max(0.2))
    }
}

/// The row and column of each pixel in a square with this `span`.
pub(super) fn pixels_in(span: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
    span.clone()
        .flat_map(move |row| span.clone().map(move |column| (row, column)))
}

/// One grid where it lies in a picture.
#[derive(Clone)]
pub(super) struct GridImage<'a> {
    pyramid: &'a Pyramid,
    pub mesh: Mesh,
    /// Its ink is lighter than its paper.
    pub is_negative: bool,
}

impl GridImage<'_> {
    pub fn posed(&self, pose: Pose) -> Self {
        Self {
            mesh: self.mesh.posed(pose),
            ..*self
        }
    }

    /// Gives the brightness at any place near `cell`, as on white paper. It tells apart so many
    /// `samples` to a cell.
    pub fn sampler(&self, cell: Cell, samples: f32) -> impl Fn(Vec2) -> f32 {
        let plane = self.pyramid.showing(self.mesh.side_of(cell), samples);
        move |place| {
            let value = plane.at(self.mesh.point(corner_of(cell) + place));
            if self.is_negative { 1.0 - value } else { value }
        }
    }

    /// What lies in `frame`, with paper 0 and its strongest ink 1. `place` takes a spot of the frame
    /// to where that is from the top left of `cell`.
    pub fn detail(&self, cell: Cell, frame: Frame, place: impl Fn(Vec2) -> Vec2) -> Vec<f32> {
        let pixel = frame.span / frame.pixels as f32;
        let sample = self.sampler(cell, 1.0 / pixel);
        let brightness = |(row, column): (usize, usize)| {
            let spot = (Vec2::new(column as f32, row as f32) + 0.5) * pixel + frame.start;
            SAMPLE_OFFSETS
                .iter()
                .map(|&offset| sample(place(spot + offset * pixel)))
                .sum::<f32>()
                / 4.0
        };
        let mut pixels: Vec<f32> = pixels_in(0..frame.pixels).map(brightness).collect();
        let paper = median(pixels.iter().copied());
        let darkness = |value: f32| (paper - value) / paper.max(0.2);
        let inside = pixels_in(frame.rim..frame.pixels - frame.rim);
        let inks = inside.map(|(row, column)| darkness(pixels[row * frame.pixels + column]).abs());
        let full = nth_largest(inks, INK_RANK).max(0.15);
        for value in &mut pixels {
            *value = (darkness(*value) / full).clamp(-MOST_INK, MOST_INK);
        }
        pixels
    }

    /// The brightness of `cell`, in a square that is moved by `shift` and has a side of `span`,
    /// both in cells.
    fn cut(&self, cell: Cell, shift: Vec2, span: f32) -> Patch {
        let plane = self.pyramid.showing(self.mesh.side_of(cell), CELL);
        Patch::from_fn(|row, column| {
            let spot = (Patch::place(row, column) - 0.5) * span + 0.5 + shift;
            let samples = SAMPLE_OFFSETS
                .map(|offset| plane.at(self.mesh.point_in(cell, spot + offset / CELL)));
            samples.iter().sum::<f32>() / 4.0
        })
    }
}

/// The patches of all the cells of one grid.
pub(super) struct GridPatches<'a> {
    pub image: GridImage<'a>,
    usual_ink: f32,
    /// Paper is 0 in them, and ink about 1.
    pub cells: CellMap<Patch>,
}

impl<'a> GridPatches<'a> {
    pub fn new(pyramid: &'a Pyramid, mesh: Mesh) -> Self {
        let mut image = GridImage {
            pyramid,
            mesh,
            is_negative: false,
        };
        let patches = map_cells(image.mesh.size(), |cell| image.cut(cell, Vec2::ZERO, 1.0));
        // A killer may have no digits, and then its totals and its lines must tell.
        let lightness_of_ink = |patch: &Patch| {
            let paper = median(patch.square(INSIDE));
            let skew = |span| {
                patch
                    .square(span)
                    .map(|value| (value - paper).powi(3))
                    .sum::<f32>()
                    .cbrt()
            };
            skew(MIDDLE) + 0.25 * skew(INSIDE)
        };
        image.is_negative = patches.values().map(lightness_of_ink).sum::<f32>() > 0.0;
        let patches = patches.map(|patch| patch.darkness(image.is_negative));
        let inks = || patches.values().map(Patch::ink);
        let lines = median(
            patches
                .values()
                .map(|patch| nth_largest(patch.0.iter().map(|v| v.abs()), INK_RANK)),
        );
        let usual_ink = nth_largest(inks(), INK_RANK).max(0.5 * nth_largest(inks(), 1).max(lines));
        Self {
            image,
            usual_ink,
            cells: patches.map(|patch| levelled(patch, usual_ink)),
        }
    }

    pub fn posed(self, pose: Pose) -> Self {
        let size = self.cells.size();
        let cells = CellMap::from_fn(size, |cell| {
            let (row, column) = pose.source(cell.row(), cell.column(), size - 1);
            self.cells[Cell::new(row, column)].posed(pose)
        });
        Self {
            image: self.image.posed(pose),
            cells,
            ..self
        }
    }

    /// Cuts the patch of `cell` again, moved by `shift` and with a side of `span`, both in cells.
    pub fn recut(&self, cell: Cell, shift: Vec2, span: f32) -> Patch {
        let patch = self.image.cut(cell, shift, span);
        levelled(&patch.darkness(self.image.is_negative), self.usual_ink)
    }
}

/// Scales the cell's ink to 1. A mark far fainter than the grid's usual ink stays faint.
fn levelled(darkness: &Patch, usual_ink: f32) -> Patch {
    let full = darkness.ink().max(usual_ink / 2.0).max(0.05);
    darkness.map(|value| (value / full).clamp(-MOST_INK, MOST_INK))
}

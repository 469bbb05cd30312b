//! Cuts cells out of the picture, and levels them as the network was trained to expect.
//!
//! The numbers here must agree with `training/camera.py`.

use std::ops::Range;

use glam::Vec2;

use super::cells::{SIZE, in_parallel};
use super::mesh::{Mesh, Pose};
use super::plane::Pyramid;
use super::statistics::{median, nth_largest};
use crate::grid::{Cell, CellMap};

/// The pixels to a side of a patch.
pub(super) const PATCH: usize = 40;
/// A patch shows this much of the neighbours too, in cells, since a pen strays over the lines.
const MARGIN: f32 = 0.08;
/// The patch's pixels to a cell.
pub(super) const CELL: f32 = PATCH as f32 / (1.0 + 2.0 * MARGIN);

/// The rows and columns that are clear of the lines, and those in which a digit surely has ink.
pub(super) const INSIDE: Range<usize> = 5..35;
const MIDDLE: Range<usize> = 9..31;
/// Any digit has at least this many pixels of ink, and any puzzle this many digits.
const FEWEST: usize = 12;

#[derive(Clone)]
pub(super) struct Patch(Vec<f32>);

impl Patch {
    pub fn from_fn(mut value: impl FnMut(usize, usize) -> f32) -> Self {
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
        nth_largest(self.square(MIDDLE).map(f32::abs), FEWEST)
    }

    /// How much of its middle is ink.
    pub fn coverage(&self) -> f32 {
        self.square(MIDDLE).map(f32::abs).sum()
    }

    /// How much of its ink the steepest edges gain in one pixel.
    pub fn sharpness(&self) -> f32 {
        let steps = pixels_in(MIDDLE)
            .map(|(row, column)| (self.at(row, column + 1) - self.at(row, column)).abs());
        nth_largest(steps, FEWEST) / self.ink().max(f32::EPSILON)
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

/// The patches of all the cells of one grid.
pub(super) struct GridPatches<'a> {
    pyramid: &'a Pyramid,
    pub mesh: Mesh,
    /// Its ink is lighter than its paper.
    pub is_negative: bool,
    usual_ink: f32,
    /// Paper is 0 in them, and ink about 1.
    pub patches: CellMap<Patch>,
}

impl<'a> GridPatches<'a> {
    pub fn new(pyramid: &'a Pyramid, mesh: Mesh) -> Self {
        let mut patches = in_parallel(|cell| cut(pyramid, &mesh, cell, Vec2::ZERO, 1.0));
        let lean = |patch: &Patch| {
            let paper = median(patch.square(INSIDE));
            patch
                .square(MIDDLE)
                .map(|value| (value - paper).powi(3))
                .sum::<f32>()
                .cbrt()
        };
        let is_negative = patches.values().map(lean).sum::<f32>() > 0.0;
        for patch in patches.values_mut() {
            *patch = patch.darkness(is_negative);
        }
        let inks = || patches.values().map(Patch::ink);
        let usual_ink = nth_largest(inks(), FEWEST).max(0.5 * nth_largest(inks(), 1));
        for patch in patches.values_mut() {
            *patch = levelled(patch, usual_ink);
        }
        Self {
            pyramid,
            mesh,
            is_negative,
            usual_ink,
            patches,
        }
    }

    pub fn posed(self, pose: Pose) -> Self {
        let patches = CellMap::from_fn(SIZE, |cell| {
            let (row, column) = pose.source(cell.row(), cell.column(), SIZE - 1);
            self.patches[Cell::new(row, column)].posed(pose)
        });
        let mesh = self.mesh.posed(pose);
        Self {
            mesh,
            patches,
            ..self
        }
    }

    /// The patch of `cell` once more, from a `shift` of so many cells and over a wider `span`.
    pub fn another_look(&self, cell: Cell, shift: Vec2, span: f32) -> Patch {
        let patch = cut(self.pyramid, &self.mesh, cell, shift, span);
        levelled(&patch.darkness(self.is_negative), self.usual_ink)
    }
}

fn cut(pyramid: &Pyramid, mesh: &Mesh, cell: Cell, shift: Vec2, span: f32) -> Patch {
    let plane = pyramid.showing(mesh.side_of(cell), CELL);
    // The plane has up to two pixels for one of the patch's, so four samples cover them.
    let spread = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
    let spread = spread.map(|offset| Vec2::from(offset) * 0.2 / CELL);
    Patch::from_fn(|row, column| {
        let spot = (Patch::place(row, column) - 0.5) * span + 0.5 + shift;
        let samples = spread.map(|offset| plane.at(mesh.point_in(cell, spot + offset)));
        samples.iter().sum::<f32>() / 4.0
    })
}

/// Scales the cell's ink to 1. A mark far fainter than the grid's usual ink stays faint.
fn levelled(darkness: &Patch, usual_ink: f32) -> Patch {
    let full = darkness.ink().max(usual_ink / 2.0).max(0.05);
    darkness.map(|value| (value / full).clamp(-1.5, 1.5))
}

//! How a digit looks, apart from its shape: its colour, its size and its paper.

use glam::{Vec2, Vec3};

use super::patch::{GridPatches, INSIDE, MIDDLE, Patch, pixels_in};
use super::picture::Picture;
use super::statistics::{mean, nth_largest};
use crate::grid::Cell;

/// Colours are as on white paper: those of a dark theme are inverted.
#[derive(Clone, Copy, Debug)]
pub(super) struct Appearance {
    pub ink: Vec3,
    pub paper: Vec3,
    /// In cells.
    pub height: f32,
    /// How much ink a length of its stroke has, which blur does not change.
    pub weight: f32,
}

impl Appearance {
    pub fn of(cell: Cell, grid: &GridPatches, picture: &Picture) -> Self {
        let patch = &grid.cells[cell];
        // A cage's total may stand in the top left corner.
        let clear_of_total = |span| pixels_in(span).filter(|&(row, column)| row.max(column) > 16);
        let ink_at = |(row, column)| patch.at(row, column).abs();
        let colour_where = |is_wanted: &dyn Fn(f32) -> bool| {
            let pixels = clear_of_total(INSIDE).filter(|&pixel| is_wanted(ink_at(pixel)));
            let points = pixels
                .map(|(row, column)| grid.image.mesh.point_in(cell, Patch::place(row, column)));
            let colours: Vec<Vec3> = points.map(|point| picture.colour_at(point)).collect();
            let colour = colours.iter().sum::<Vec3>() / colours.len().max(1) as f32;
            if grid.image.is_negative {
                1.0 - colour
            } else {
                colour
            }
        };
        let full = nth_largest(clear_of_total(MIDDLE).map(ink_at), 10);
        let mut appearance = Self {
            weight: patch.stroke(),
            ink: colour_where(&|ink| (0.85 * full..=1.25 * full).contains(&ink)),
            paper: colour_where(&|ink| ink < 0.06),
            height: patch.height(),
        };
        appearance.weight *= appearance.darkness();
        appearance
    }

    /// The share of each colour of light that the ink takes away, which no shadow changes.
    fn absorbed(&self) -> Vec3 {
        (self.paper - self.ink) / self.paper.max(Vec3::splat(0.2))
    }

    pub fn darkness(&self) -> f32 {
        mean(self.absorbed().to_array()).abs().max(0.02)
    }

    /// How much redder, and how much bluer, the ink is than grey.
    pub fn hue(&self) -> Vec2 {
        let Vec3 {
            x: red,
            y: green,
            z: blue,
        } = self.absorbed();
        Vec2::new(green - red, green - blue) / self.darkness()
    }
}

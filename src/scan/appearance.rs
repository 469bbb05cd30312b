//! How a digit looks, apart from its shape: its colour, its size and its paper.

use glam::{Vec2, Vec3};

use super::patch::{CELL, GridPatches, INSIDE, Patch, pixels_in};
use super::picture::Picture;
use super::statistics::{mean, nth_largest};
use crate::grid::Cell;

/// Colours are as on white paper: those of a dark theme are turned round.
#[derive(Clone, Copy, Debug)]
pub(super) struct Appearance {
    pub ink: Vec3,
    pub paper: Vec3,
    /// In cells.
    pub height: f32,
}

impl Appearance {
    pub fn of(cell: Cell, grid: &GridPatches, picture: &Picture) -> Self {
        let patch = &grid.patches[cell];
        let colour_where = |is_wanted: &dyn Fn(f32) -> bool| {
            let pixels =
                pixels_in(INSIDE).filter(|&(row, column)| is_wanted(patch.at(row, column).abs()));
            let points =
                pixels.map(|(row, column)| grid.mesh.point_in(cell, Patch::place(row, column)));
            let colours: Vec<Vec3> = points.map(|point| picture.colour_at(point)).collect();
            let colour = colours.iter().sum::<Vec3>() / colours.len().max(1) as f32;
            if grid.is_negative {
                1.0 - colour
            } else {
                colour
            }
        };
        let (full, middle) = (patch.ink(), 10..30);
        let has_ink =
            |row| nth_largest(middle.clone().map(|x| patch.at(row, x).abs()), 1) > 0.5 * full;
        Self {
            ink: colour_where(&|ink| (0.85 * full..=1.25 * full).contains(&ink)),
            paper: colour_where(&|ink| ink < 0.06),
            height: INSIDE.filter(|&row| has_ink(row)).count() as f32 / CELL,
        }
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

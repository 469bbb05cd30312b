//! Measures each side at which two cells meet, for the ways in which a wall may be drawn there.

use glam::{Vec2, Vec3};
use rayon::prelude::*;

use crate::grid::{Cell, CellMap};
use crate::scan::models::SidePrediction;
use crate::scan::patch::{GridImage, SIDE_FRAME};
use crate::scan::statistics::{mean, median, two_means};

/// The odds of a wall that is as heavy as the others, and the most that any has.
const USUAL_ODDS: f32 = 6.0;
const MOST_ODDS: f32 = 8.0;
/// Papers that differ by more than this have different tints.
const LEAST_TINT: f32 = 0.04;

/// The first cell is above the second, or to its left.
pub(super) type Pair = [Cell; 2];

/// A way to draw the walls between cages or regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WallStyle {
    /// Dashes or fine lines, on or beside the grid's own.
    Outline,
    /// A heavier line.
    Weight,
    /// A line of another shade, as between a program's tiles.
    Shade,
    /// A change of paper.
    Tint,
}

impl WallStyle {
    pub const ALL: [Self; 4] = [Self::Outline, Self::Weight, Self::Shade, Self::Tint];

    /// Whether one wall tends to show in both.
    pub fn is_like(self, other: Self) -> bool {
        let is_a_line = |style| matches!(style, Self::Weight | Self::Shade);
        self == other || (is_a_line(self) && is_a_line(other))
    }
}

pub(super) struct Side {
    pub cells: Pair,
    pub prediction: SidePrediction,
    weight: f32,
    shade: f32,
    tint: f32,
}

pub(super) struct Sides(pub Vec<Side>);

/// For each side, the logarithm of the odds that it is a wall.
pub(super) type Walls = Vec<(Pair, f32)>;

/// Each side of a board with `size` cells to a side.
pub(super) fn pairs(size: usize) -> impl Iterator<Item = Pair> {
    Cell::of_square(size).flat_map(move |cell| {
        let later = cell
            .neighbours()
            .filter(move |&other| other > cell && other.row().max(other.column()) < size);
        later.map(move |other| [cell, other])
    })
}

impl Sides {
    pub fn measure(image: &GridImage, papers: &CellMap<Vec3>) -> Self {
        let pairs: Vec<Pair> = pairs(papers.size()).collect();
        Self(
            pairs
                .into_par_iter()
                .map(|cells| Side::measure(cells, image, papers))
                .collect(),
        )
    }

    pub fn walls(&self, style: WallStyle) -> Walls {
        let measure = |side: &Side| match style {
            WallStyle::Outline => side.prediction.outline,
            WallStyle::Weight => side.weight,
            WallStyle::Shade => side.shade,
            WallStyle::Tint => side.tint,
        };
        let (low, high) = match style {
            WallStyle::Outline => (-USUAL_ODDS, USUAL_ODDS),
            WallStyle::Weight | WallStyle::Shade => two_means(self.0.iter().map(measure)),
            WallStyle::Tint => (0.0, 2.0 * LEAST_TINT),
        };
        let odds = |side| (2.0 * (measure(side) - low) / (high - low).max(1e-3) - 1.0) * USUAL_ODDS;
        self.0
            .iter()
            .map(|side| (side.cells, odds(side).clamp(-MOST_ODDS, MOST_ODDS)))
            .collect()
    }
}

impl Side {
    fn measure(cells @ [first, second]: Pair, image: &GridImage, papers: &CellMap<Vec3>) -> Self {
        // From across and along the side, at its middle, to a place in the first cell.
        let place = |spot: Vec2| {
            let place = Vec2::new(1.0, 0.5) + spot;
            if first.row() == second.row() {
                place
            } else {
                Vec2::new(place.y, place.x)
            }
        };
        let sample = image.sampler(first, 50.0);
        // The median passes over a pen that strays across, and a total that stands near.
        let brightness = |across: f32| {
            median((-3..=3).map(|along| sample(place(Vec2::new(across, 0.09 * along as f32)))))
        };
        let [near, far] = cells.map(|cell| luminance(papers[cell]));
        let darkness = |step: i32| {
            let paper = if step < 0 { near } else { far };
            (1.0 - brightness((step as f32 + 0.5) / 50.0) / paper.max(0.2)).max(0.0)
        };
        let [one, other] = cells.map(|cell| papers[cell].max(Vec3::splat(0.1)));
        // Light falls off by degrees in a photo, and leaves the hue as it is.
        let tint = (one / luminance(one) - other / luminance(other)).length()
            + 0.6 * (near - far).abs() / near.max(far);
        Self {
            cells,
            prediction: SidePrediction::of(&image.detail(first, SIDE_FRAME, place)),
            weight: mean((-6..6).map(darkness)),
            shade: -mean([-0.03, 0.0, 0.03].map(brightness)),
            tint,
        }
    }
}

fn luminance(colour: Vec3) -> f32 {
    colour.dot(crate::scan::plane::LUMINANCE)
}

//! Looks for a ruled line near where one is expected.
//!
//! Brightness is averaged along the line before anything is judged, so a line that blur and noise
//! have all but hidden still shows.

use glam::{Affine2, Vec2};

use crate::scan::plane::{Plane, Pyramid};
use crate::scan::statistics::mean;

/// The samples to a cell, across a line.
const SAMPLES_PER_CELL: f32 = 24.0;
/// The paper beside a line is looked for up to so many samples away.
const FLANK: usize = 4;
const LONGEST_PROFILE: usize = 25;
/// Less contrast than this is noise.
pub(super) const FAINTEST: f32 = 0.012;

/// How a grid's lines differ from its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shade {
    Darker,
    Lighter,
    /// Some themes have dark lines of one weight and light lines of the other.
    Either,
}

impl Shade {
    pub const ALL: [Self; 3] = [Self::Darker, Self::Lighter, Self::Either];

    /// How much like a line something is that is so much `darker` than its surroundings.
    pub fn depth(self, darker: f32) -> f32 {
        match self {
            Self::Darker => darker,
            Self::Lighter => -darker,
            Self::Either => darker.abs(),
        }
    }
}

pub(super) struct Lines<'a> {
    plane: &'a Plane,
    shade: Shade,
    /// A line that borders a tint of its own shade shows only as a step, which gets this weight.
    step_weight: f32,
}

impl<'a> Lines<'a> {
    /// For cells with a `side` of about so many pixels.
    pub fn new(pyramid: &'a Pyramid, side: f32, shade: Shade) -> Self {
        let plane = pyramid.showing(side, 0.8 * SAMPLES_PER_CELL);
        Self {
            plane,
            shade,
            step_weight: 0.075,
        }
    }

    /// The side of a line of the other shade is a step too, so steps cannot tell the shade.
    pub fn without_steps(&self) -> Self {
        Self {
            step_weight: 0.0,
            ..*self
        }
    }

    /// Moves the origin of `frame`, whose axes are a cell's sides, to the crossing near it.
    pub fn snapped(&self, mut frame: Affine2) -> Affine2 {
        let (across, down) = (frame.x_axis, frame.y_axis);
        frame.translation += across * self.offset(frame.translation, across, down);
        frame.translation += down * self.offset(frame.translation, down, across);
        frame
    }

    /// How far `across` from `point` the line that runs `along` is, in cells. It is 0 for no line.
    fn offset(&self, point: Vec2, across: Vec2, along: Vec2) -> f32 {
        const PLACES: usize = 15;
        let offset = |at: usize| (at as f32 - (PLACES / 2) as f32) / SAMPLES_PER_CELL;
        // At the grid's edge the line leaves the crossing one way only.
        let arms =
            [along, -along].map(|arm| self.pieces::<PLACES, 6>(point, point + 0.8 * arm, across));

        // Pencil marks are darker than a hairline, but they have gaps. So length comes first.
        let unbroken = |at: usize| {
            let arm = |pieces: &[[Ridge; PLACES]; 6]| {
                mean(pieces.iter().map(|piece| piece[at].presence())).powi(3)
            };
            arms.iter().map(arm).sum::<f32>() * (1.0 - (offset(at) / 0.45).powi(2))
        };
        let peak = (0..PLACES)
            .map(|at| (unbroken(at), at))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, peak)) = peak.filter(|&(score, _)| score > 0.1) else {
            return 0.0;
        };
        // A heavy line is unbroken at several places, and its middle is wanted.
        let depth = |at: usize| {
            let arm = |pieces: &[[Ridge; PLACES]; 6]| {
                second_least(pieces.map(|piece| piece[at].least)).max(0.0)
            };
            arms.iter().map(arm).sum::<f32>()
        };
        let near = peak.saturating_sub(3)..(peak + 4).min(PLACES);
        let weights = near.map(|at| (offset(at), depth(at).powi(2)));
        let total = weights.clone().map(|(_, weight)| weight).sum::<f32>();
        if total > 0.0 {
            weights.map(|(offset, weight)| offset * weight).sum::<f32>() / total
        } else {
            offset(peak)
        }
    }

    /// The contrast of the line between two crossings. A part of it may be hidden.
    pub fn strength(&self, from: Vec2, to: Vec2, across: Vec2) -> f32 {
        let pieces = self.pieces::<3, 7>(from.lerp(to, 0.08), from.lerp(to, 0.92), across);
        let contrast = |Ridge { least, most }| least + self.step_weight * (most - least);
        second_least(pieces.map(|piece| piece.map(contrast).into_iter().fold(0.0, f32::max)))
    }

    /// `N` parallel lines, the middle one of which runs `from`–`to`, each in so many `PIECES`.
    fn pieces<const N: usize, const PIECES: usize>(
        &self,
        from: Vec2,
        to: Vec2,
        across: Vec2,
    ) -> [[Ridge; N]; PIECES] {
        std::array::from_fn(|piece| {
            let spine = [0.25, 0.75].map(|at| from.lerp(to, (piece as f32 + at) / PIECES as f32));
            let mut profile = [0.0; LONGEST_PROFILE];
            let profile = &mut profile[..N + 2 * FLANK + 2];
            for (at, brightness) in profile.iter_mut().enumerate() {
                let aside = across * ((at as f32 - (N / 2 + FLANK + 1) as f32) / SAMPLES_PER_CELL);
                *brightness = self.plane.at(spine[0] + aside) + self.plane.at(spine[1] + aside);
            }
            for at in 0..N + 2 * FLANK {
                profile[at] = (profile[at] + 2.0 * profile[at + 1] + profile[at + 2]) / 8.0;
            }
            std::array::from_fn(|at| self.ridge(&profile[at..=at + 2 * FLANK]))
        })
    }

    fn ridge(&self, profile: &[f32]) -> Ridge {
        let middle = profile[FLANK];
        let ridge = |shade: Shade| {
            let [left, right] = [&profile[..FLANK], &profile[FLANK + 1..]].map(|side| {
                let depths = side.iter().map(|paper| shade.depth(paper - middle));
                depths.fold(f32::MIN, f32::max)
            });
            let light = (middle + left.max(right).max(0.0)).max(0.3);
            Ridge {
                least: left.min(right) / light,
                most: left.max(right) / light,
            }
        };
        match self.shade {
            Shade::Either => {
                let both = [Shade::Darker, Shade::Lighter].map(ridge);
                both[usize::from(both[1].least > both[0].least)]
            }
            shade => ridge(shade),
        }
    }
}

/// How far a place stands out from each of its two sides.
#[derive(Clone, Copy)]
struct Ridge {
    least: f32,
    most: f32,
}

impl Ridge {
    /// From 0 for noise to nearly 1 for any line at all.
    fn presence(self) -> f32 {
        let depth = (self.least - FAINTEST / 3.0).max(0.0);
        depth / (depth + FAINTEST / 2.0)
    }
}

fn second_least<const N: usize>(mut values: [f32; N]) -> f32 {
    values.sort_unstable_by(f32::total_cmp);
    values[1]
}

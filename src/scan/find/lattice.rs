//! Follows ruled lines outward from one cell, crossing by crossing.
//!
//! Each crossing is predicted only from those near it, so the lattice bends with the paper.

use std::collections::VecDeque;

use glam::{Affine2, IVec2, Mat2, Vec2};

use super::lines::{FAINTEST, Lines};
use crate::scan::sizes::SIZES;

/// The lattice goes no more cells than this from its seed.
const REACH: i32 = SIZES[0] as i32 + 1;
const SPAN: i32 = 2 * REACH + 1;

const STEPS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// Crossings by their place, in cells. Each is a frame: its point, and a cell's sides there.
#[derive(Clone)]
pub(super) struct Lattice {
    frames: Vec<Option<Affine2>>,
    /// No crossing lies outside these two places.
    bounds: [IVec2; 2],
}

/// Every place from `first` to `last`, row by row.
pub(super) fn places(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> + Clone {
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}

impl Lattice {
    pub fn empty() -> Self {
        let frames = vec![None; (SPAN * SPAN) as usize];
        Self {
            frames,
            bounds: [IVec2::ZERO; 2],
        }
    }

    /// Grows from the cell that is the unit square of `seed`, if lines enclose that.
    pub fn grown(seed: Affine2, lines: &Lines, picture: Vec2) -> Option<Self> {
        let mut lattice = Self::empty();
        let corners = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y];
        for place in corners {
            lattice.set(place, Some(lines.snapped(shifted(seed, place))));
        }
        let is_ruled = |(&corner, step)| lattice.link(corner, step, lines) > FAINTEST;
        if !corners.iter().zip(STEPS).all(is_ruled) {
            return None;
        }
        let mut frontier = VecDeque::from(corners);
        while let Some(from) = frontier.pop_front() {
            for step in STEPS {
                if lattice.extend(from, step, lines, picture) {
                    frontier.push_back(from + step);
                }
            }
        }
        Some(lattice)
    }

    /// Adds the crossing one `step` on, if a line leads there.
    fn extend(&mut self, from: IVec2, step: IVec2, lines: &Lines, picture: Vec2) -> bool {
        let place = from + step;
        let is_free = index(place).is_some() && self.get(place).is_none();
        let Some(known) = self.get(from).filter(|_| is_free) else {
            return false;
        };
        let frame = lines.snapped(self.predicted(place, shifted(known, step)));
        // The picture's edge may cut off a part of a cell.
        let point = frame.translation;
        let overhang = point.distance(point.clamp(Vec2::ZERO, picture));
        self.set(place, Some(frame));
        let is_joined = overhang < 0.5 * side(frame) && self.link(from, step, lines) > FAINTEST;
        self.set(place, is_joined.then_some(frame));
        is_joined
    }

    pub fn get(&self, place: IVec2) -> Option<Affine2> {
        self.frames[index(place)?]
    }

    pub fn set(&mut self, place: IVec2, frame: Option<Affine2>) {
        if let Some(index) = index(place) {
            self.frames[index] = frame;
            self.bounds = [self.bounds[0].min(place), self.bounds[1].max(place)];
        }
    }

    pub fn crossings(&self) -> impl Iterator<Item = (IVec2, Affine2)> + Clone {
        let all = places(self.bounds[0], self.bounds[1]);
        all.filter_map(|place| Some((place, self.get(place)?)))
    }

    /// The contrast of the line from `place` to the crossing one `step` on. It is 0 without both.
    pub fn link(&self, place: IVec2, step: IVec2, lines: &Lines) -> f32 {
        let Some((from, to)) = self.get(place).zip(self.get(place + step)) else {
            return 0.0;
        };
        let across = from.matrix2 * step.perp().as_vec2();
        lines.strength(from.translation, to.translation, across)
    }

    /// The frame at `place` that best fits the crossings round it, by weighted least squares.
    /// `guess` decides what they leave open.
    pub fn predicted(&self, place: IVec2, guess: Affine2) -> Affine2 {
        const WEIGHT_OF_GUESS: f32 = 0.1;
        let around = places(IVec2::splat(-2), IVec2::splat(2)).filter(|&step| step != IVec2::ZERO);
        let near = around.filter_map(|step| {
            let weight = 1.0 / step.length_squared() as f32;
            Some((step.as_vec2(), self.get(place + step)?.translation, weight))
        });
        let near: Vec<(Vec2, Vec2, f32)> = near.collect();
        if near.is_empty() {
            return guess;
        }
        let total: f32 = near.iter().map(|&(.., weight)| weight).sum();
        let mean_step = near.iter().map(|&(step, _, w)| step * w).sum::<Vec2>() / total;
        let mean_point = near.iter().map(|&(_, point, w)| point * w).sum::<Vec2>() / total;

        let outer = |a: Vec2, b: Vec2| Mat2::from_cols(a * b.x, a * b.y);
        let mut spread = Mat2::IDENTITY * WEIGHT_OF_GUESS;
        let mut shared = guess.matrix2 * WEIGHT_OF_GUESS;
        for (step, point, weight) in near {
            spread += outer(step - mean_step, step - mean_step) * weight;
            shared += outer(point - mean_point, step - mean_step) * weight;
        }
        let sides = shared * spread.inverse();
        Affine2::from_mat2_translation(sides, mean_point - sides * mean_step)
    }
}

fn index(place: IVec2) -> Option<usize> {
    let is_inside = place.abs().max_element() <= REACH;
    is_inside.then(|| ((place.y + REACH) * SPAN + place.x + REACH) as usize)
}

pub(super) fn shifted(frame: Affine2, cells: IVec2) -> Affine2 {
    frame * Affine2::from_translation(cells.as_vec2())
}

/// The mean side of a frame's cell, in pixels.
pub(super) fn side(frame: Affine2) -> f32 {
    frame.matrix2.determinant().abs().sqrt()
}

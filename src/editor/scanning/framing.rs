//! Four corners, which the person puts on the grid that was missed.

use glam::{IVec2, Vec2};

use crate::editor::pen::PenCommand;
use crate::editor::selection::Motion;
use crate::scan::{Corners, Miss};

/// An arrow moves a corner by this share of the picture, and with Shift by that.
const NUDGE: f32 = 0.005;
const STRIDE: f32 = 0.04;

pub(crate) struct Framing {
    /// The picture's, in pixels.
    size: Vec2,
    corners: Corners,
    others: Vec<Corners>,
    /// The corner that the arrows move.
    active: usize,
    trouble: Option<Trouble>,
}

#[derive(Clone, Copy)]
pub(super) enum Trouble {
    InPicture(Miss),
    WithinCorners(Miss),
}

impl Framing {
    pub(super) fn of((mut corners, others): (Corners, &[Corners]), size: Vec2) -> Self {
        corners.0 = corners.0.map(|corner| corner.clamp(Vec2::ZERO, size));
        Self {
            size,
            corners: corners.upright(),
            others: others.to_vec(),
            active: 0,
            trouble: None,
        }
    }

    pub(super) fn after_miss(miss: Miss, size: Vec2) -> Self {
        let square = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let corners = square.map(|way| size / 2.0 + Vec2::from(way) * 0.35 * size.min_element());
        Self {
            trouble: Some(Trouble::InPicture(miss)),
            ..Self::of((Corners(corners), &[]), size)
        }
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    pub fn corners(&self) -> Corners {
        self.corners
    }

    /// The other grids that were found.
    pub fn others(&self) -> &[Corners] {
        &self.others
    }

    pub fn active(&self) -> usize {
        self.active
    }

    pub(super) fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    pub(super) fn report(&mut self, miss: Miss) {
        self.trouble = Some(Trouble::WithinCorners(miss));
    }

    pub(super) fn step(&mut self, direction: isize) {
        self.active = (self.active + 4).saturating_add_signed(direction) % 4;
    }

    pub(super) fn move_corner(&mut self, index: usize, to: [i32; 2]) {
        self.active = index % 4;
        self.put(IVec2::from(to).as_vec2());
    }

    fn put(&mut self, point: Vec2) {
        self.corners.0[self.active] = point.clamp(Vec2::ZERO, self.size);
    }

    pub(super) fn choose_grid(&mut self, index: usize) {
        if let Some(other) = self.others.get_mut(index) {
            std::mem::swap(other, &mut self.corners);
        }
    }

    pub(super) fn apply_pen(&mut self, command: PenCommand) {
        let (motion, share) = match command {
            PenCommand::Move(motion) => (motion, NUDGE),
            PenCommand::Extend(motion) => (motion, STRIDE),
            _ => return,
        };
        let way = match motion {
            Motion::Up => Vec2::NEG_Y,
            Motion::Down => Vec2::Y,
            Motion::Left => Vec2::NEG_X,
            Motion::Right => Vec2::X,
            _ => return,
        };
        self.put(self.corners.0[self.active] + way * share * self.size.max_element());
    }
}

//! Four corners, which the person puts on the grid that was missed.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use crate::editor::command::{InputCommand, Motion};
use crate::editor::files::ScannedGrid;
use crate::editor::runtime::{Job, SharedRuntime};
use crate::editor::view::{CornersView, Outline, Photo};

use crate::scan::{Corners, Picture, ScanError};

/// The share of the picture by which an arrow moves a corner.
const NUDGE: f32 = 0.005;
/// The same with Shift held.
const STRIDE: f32 = 0.04;

pub(super) struct Framing {
    /// The picture's, in pixels.
    size: Vec2,
    corners: Corners,
    others: Vec<Corners>,
    /// The corner that the arrows move.
    active: usize,
    failure: Option<Failure>,
    /// Reads what lies within the corners.
    job: Option<Job<Result<ScannedGrid, ScanError>>>,
}

/// Why no grid has been read.
#[derive(Clone, Copy)]
pub(super) enum Failure {
    InPicture(ScanError),
    WithinCorners(ScanError),
}

impl Framing {
    pub fn of((mut corners, others): (Corners, &[Corners]), size: Vec2) -> Self {
        corners.0 = corners.0.map(|corner| corner.clamp(Vec2::ZERO, size));
        Self {
            size,
            corners: corners.upright(),
            others: others.to_vec(),
            active: 0,
            failure: None,
            job: None,
        }
    }

    pub fn after_error(error: ScanError, size: Vec2) -> Self {
        let square = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let corners = square.map(|way| size / 2.0 + Vec2::from(way) * 0.35 * size.min_element());
        Self {
            failure: Some(Failure::InPicture(error)),
            ..Self::of((Corners(corners), &[]), size)
        }
    }

    pub fn view<'a>(&self, photo: &'a Photo, can_go_back: bool) -> CornersView<'a> {
        CornersView {
            photo,
            size: self.size.into(),
            corners: Outline(self.corners).points(),
            active: self.active,
            outline: Outline(self.corners.upright()),
            others: self.others.iter().copied().map(Outline).collect(),
            can_go_back,
        }
    }

    pub fn corners(&self) -> Corners {
        self.corners
    }

    /// Whether other grids were found.
    pub fn has_others(&self) -> bool {
        !self.others.is_empty()
    }

    pub fn failure(&self) -> Option<Failure> {
        self.failure
    }

    pub fn read(&mut self, picture: &Arc<Picture>, runtime: &SharedRuntime) {
        let (picture, corners) = (Arc::clone(picture), self.corners);
        self.job = Some(Job::start(runtime, move |monitor| {
            Ok(ScannedGrid::read(&picture, Some(corners), monitor))
        }));
    }

    /// The grid within the corners, once it has been read.
    pub fn poll(&mut self) -> Option<ScannedGrid> {
        let result = self.job.as_ref()?.poll()?;
        self.job = None;
        let result = result.unwrap_or(Err(ScanError::Illegible));
        let mut grid = result
            .inspect_err(|&error| self.failure = Some(Failure::WithinCorners(error)))
            .ok()?;
        grid.others = std::mem::take(&mut self.others);
        Some(grid)
    }

    pub fn is_reading(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_slow(&self) -> bool {
        self.job.as_ref().is_some_and(Job::is_slow)
    }

    pub fn step(&mut self, direction: isize) {
        self.active = (self.active + 4).saturating_add_signed(direction) % 4;
    }

    pub fn move_corner(&mut self, index: usize, to: [i32; 2]) {
        self.active = index % 4;
        self.put(IVec2::from(to).as_vec2());
    }

    fn put(&mut self, point: Vec2) {
        self.corners.0[self.active] = point.clamp(Vec2::ZERO, self.size);
    }

    pub fn choose_grid(&mut self, index: usize) {
        if let Some(other) = self.others.get_mut(index) {
            std::mem::swap(other, &mut self.corners);
        }
    }

    /// An arrow moves the active corner.
    pub fn nudge(&mut self, command: InputCommand) {
        let (motion, share) = match command {
            InputCommand::Move(motion) => (motion, NUDGE),
            InputCommand::Extend(motion) => (motion, STRIDE),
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

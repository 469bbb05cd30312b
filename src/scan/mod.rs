//! Pixels to a draft of a puzzle, with a confidence for each cell. See docs/pictures.md.
//!
//! `find` traces the grids, `sight` shows their cells to the `network`, and `judge` makes a draft
//! of what that says.

#![allow(
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "coordinates are small, and a cast from a float stops at 0"
)]

// From a file to pixels.
mod decode;
mod picture;
mod plane;

// From pixels to cells.
mod cells;
mod find;
mod mesh;
mod patch;

// From cells to chances.
mod chances;
mod network;
mod screen;
mod sight;
mod statistics;
mod style;
mod tint;
mod typed;
mod writing;

// From chances to a draft.
mod draft;
mod judge;
mod settle;

#[cfg(test)]
mod tests;

use glam::Vec2;

use self::cells::SIZE;
pub(crate) use self::decode::{PictureError, decode};
pub(crate) use self::draft::{Doubt, Draft, Reading};
pub(crate) use self::mesh::Corners;
use self::mesh::Mesh;
pub(crate) use self::picture::Picture;
use self::plane::Pyramid;
use self::sight::Sight;
use crate::text::{Text, text};

/// No more grids are read before a picture is given up.
const MOST_TRIED: usize = 4;

/// Why a picture gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    NoGrid,
    /// There is a grid, with nothing in it.
    Blank,
    /// There is a grid, with something other than a Sudoku's digits in it.
    Illegible,
}

impl From<Miss> for Text {
    fn from(error: Miss) -> Self {
        match error {
            Miss::NoGrid => text!(picture_no_grid),
            Miss::Blank => text!(picture_blank_grid),
            Miss::Illegible => text!(picture_illegible_grid),
        }
    }
}

/// One grid of a picture, and what it holds.
#[derive(Clone, Debug)]
pub(crate) struct Scan {
    pub draft: Draft,
    /// The picture's other grids.
    pub others: Vec<Corners>,
    mesh: Mesh,
}

/// Reads the largest puzzle in `picture`.
pub(crate) fn scan(picture: &Picture) -> Result<Scan, Miss> {
    let (pyramid, mut miss) = (Pyramid::of(picture), Miss::NoGrid);
    let grids = find::grids(&pyramid);
    for (index, grid) in grids.iter().enumerate().take(MOST_TRIED) {
        let sight = Sight::of(&pyramid, grid.mesh.clone());
        if sight.shows_a_puzzle() {
            let others = grids[index + 1..].iter().filter(|other| other.is_plain());
            let others = others.map(|other| other.mesh.corners()).collect();
            return Ok(Scan::of(sight, picture, others));
        }
        if miss == Miss::NoGrid && grid.is_plain() {
            miss = if sight.is_blank() {
                Miss::Blank
            } else {
                Miss::Illegible
            };
        }
    }
    Err(miss)
}

/// Reads the puzzle that a person has pointed out.
pub(crate) fn scan_within(picture: &Picture, corners: Corners) -> Result<Scan, Miss> {
    let corners = Some(corners.upright())
        .filter(Corners::is_convex)
        .ok_or(Miss::NoGrid)?;
    let pyramid = Pyramid::of(picture);
    let meshes = find::within(&pyramid, &corners).into_iter();
    let sights = meshes.map(|mesh| Sight::of(&pyramid, mesh));
    match sights.max_by(|a, b| a.clarity().total_cmp(&b.clarity())) {
        Some(sight) if sight.is_blank() => Err(Miss::Blank),
        Some(sight) if !sight.shows_digits() => Err(Miss::Illegible),
        Some(sight) => Ok(Scan::of(sight, picture, Vec::new())),
        None => Err(Miss::NoGrid),
    }
}

impl Scan {
    /// The paper that [`Self::straightened`] shows round the grid, in cells.
    pub const BORDER: f32 = 0.25;

    fn of(sight: Sight, picture: &Picture, others: Vec<Corners>) -> Self {
        Self {
            draft: judge::judge(&sight.studied(picture)),
            others,
            mesh: sight.sheet.mesh,
        }
    }

    pub fn corners(&self) -> Corners {
        self.mesh.corners()
    }

    /// The grid, flat and upright, in a square with `side` pixels to a side.
    pub fn straightened(&self, picture: &Picture, side: u32) -> Picture {
        let cells_to_a_pixel = (SIZE as f32 + 2.0 * Self::BORDER) / side as f32;
        let place = |pixel: Vec2| pixel * cells_to_a_pixel - Self::BORDER;
        Picture::from_fn(side, |pixel| {
            picture.colour_at(self.mesh.point(place(pixel)))
        })
    }
}

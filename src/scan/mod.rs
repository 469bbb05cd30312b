//! Pixels to a draft of a puzzle, with a confidence for each cell. See docs/pictures.md.
//!
//! `find` traces the grids, `classify` shows their cells to the `network`, and `transcribe` turns
//! its answers into a draft.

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
mod appearance;
mod chances;
mod classify;
mod network;
mod screen;
mod statistics;
mod tint;
mod typed;
mod writing;

// From chances to a draft.
mod draft;
mod settle;
mod transcribe;

#[cfg(test)]
mod tests;

use glam::Vec2;

use self::cells::SIZE;
use self::classify::ClassifiedGrid;
pub(crate) use self::decode::{PictureError, decode};
pub(crate) use self::draft::{Doubt, Draft, Reading};
pub(crate) use self::mesh::Corners;
use self::mesh::Mesh;
pub(crate) use self::picture::Picture;
use self::plane::Pyramid;
use crate::text::{Text, text};

/// If this many of a picture's grids hold no puzzle, the rest are not tried.
const MOST_TRIED: usize = 4;

/// Why a picture gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScanError {
    NoGrid,
    /// There is a grid, with nothing in it.
    Blank,
    /// There is a grid, with something other than a Sudoku's digits in it.
    Illegible,
}

impl From<ScanError> for Text {
    fn from(error: ScanError) -> Self {
        match error {
            ScanError::NoGrid => text!(picture_no_grid),
            ScanError::Blank => text!(picture_blank_grid),
            ScanError::Illegible => text!(picture_illegible_grid),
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
pub(crate) fn scan(picture: &Picture) -> Result<Scan, ScanError> {
    let (pyramid, mut error) = (Pyramid::of(picture), ScanError::NoGrid);
    let grids = find::grids(&pyramid);
    for (index, grid) in grids.iter().enumerate().take(MOST_TRIED) {
        let classified = ClassifiedGrid::of(&pyramid, grid.mesh.clone());
        if classified.shows_a_puzzle() {
            let others = grids[index + 1..].iter().filter(|other| other.is_certain());
            let others = others.map(|other| other.mesh.corners()).collect();
            return Ok(Scan::of(classified, picture, others));
        }
        if error == ScanError::NoGrid && grid.is_certain() {
            error = if classified.is_blank() {
                ScanError::Blank
            } else {
                ScanError::Illegible
            };
        }
    }
    Err(error)
}

/// Reads the puzzle that a person has pointed out.
pub(crate) fn scan_within(picture: &Picture, corners: Corners) -> Result<Scan, ScanError> {
    let corners = Some(corners.upright())
        .filter(Corners::is_convex)
        .ok_or(ScanError::NoGrid)?;
    let pyramid = Pyramid::of(picture);
    let meshes = find::within(&pyramid, &corners).into_iter();
    let grids = meshes.map(|mesh| ClassifiedGrid::of(&pyramid, mesh));
    match grids.max_by(|a, b| a.clarity().total_cmp(&b.clarity())) {
        Some(classified) if classified.is_blank() => Err(ScanError::Blank),
        Some(classified) if !classified.shows_digits() => Err(ScanError::Illegible),
        Some(classified) => Ok(Scan::of(classified, picture, Vec::new())),
        None => Err(ScanError::NoGrid),
    }
}

impl Scan {
    /// The paper that [`Self::straightened`] shows round the grid, in cells.
    pub const BORDER: f32 = 0.25;

    fn of(classified: ClassifiedGrid, picture: &Picture, others: Vec<Corners>) -> Self {
        Self {
            draft: transcribe::transcribe(&classified.refined(picture)),
            others,
            mesh: classified.grid.mesh,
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

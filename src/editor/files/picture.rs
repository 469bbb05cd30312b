//! A picture as it comes from a file or the clipboard, scanned and ready for its review.

use crate::editor::document::Origin;
use crate::editor::view::Photo;
use crate::scan;
use crate::scan::{Picture, Scan, ScanError};

/// The longest side of the whole picture as the window shows it, in pixels.
const OVERVIEW: u32 = 1600;

/// The side of a straightened grid, in pixels.
const STRAIGHT: u32 = 950;

pub(crate) struct ScannedPicture {
    pub picture: Picture,
    pub overview: Photo,
    pub origin: Origin,
    pub grid: Result<ScannedGrid, ScanError>,
}

/// One grid of a picture: what was read in it, and how it looks when straightened.
pub(crate) struct ScannedGrid {
    pub scan: Scan,
    pub photo: Photo,
}

impl ScannedPicture {
    /// This takes too long for the window's thread.
    pub(super) fn of(picture: Picture, origin: Origin) -> Self {
        Self {
            grid: scan::scan(&picture).map(|scan| ScannedGrid::of(scan, &picture)),
            overview: Photo::new(picture.thumbnail(OVERVIEW)),
            picture,
            origin,
        }
    }
}

impl ScannedGrid {
    pub fn of(scan: Scan, picture: &Picture) -> Self {
        let photo = Photo::new(scan.straightened(picture, STRAIGHT));
        Self { scan, photo }
    }
}

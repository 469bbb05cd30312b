//! A picture as it comes from a file, the clipboard or My puzzles, scanned and ready for its review.

use std::sync::Arc;

use crate::editor::document::{Origin, Original, WorkingCopy};
use crate::editor::storage::{Record, ReviewState};
use crate::editor::view::Photo;
use crate::scan::{self, Corners, Grids, Picture, Scan, ScanError};
use crate::solve::Monitor;

/// The longest side of the whole picture as the window shows it, in pixels.
const OVERVIEW: u32 = 1600;

pub(crate) struct ScannedPicture {
    pub picture: Arc<Picture>,
    pub overview: Photo,
    pub origin: Origin,
    /// There is one, unless a review that is resumed had made more.
    pub readings: Result<Vec<ScannedGrid>, ScanError>,
    /// The corrections so far, if the review is resumed.
    pub resumed: Option<(WorkingCopy, ReviewState)>,
}

/// One grid of a picture: what was read in it, and where it lies.
pub(crate) struct ScannedGrid {
    pub original: Original,
    pub corners: Corners,
    /// The picture's other grids.
    pub others: Vec<Corners>,
    /// The corners that the person placed, if they did.
    pub within: Option<Corners>,
}

/// Scanning takes too long for the window's thread.
impl ScannedPicture {
    pub(super) fn of(picture: Picture, origin: Origin, scan: Result<Scan, ScanError>) -> Self {
        let readings = scan.map(|scan| vec![ScannedGrid::of(scan, &picture, None)]);
        Self::with(Arc::new(picture), origin, readings)
    }

    /// Reads the picture again, since only the latest reading is stored.
    ///
    /// `None` if it is not under review, or if its grid is no longer found.
    pub(super) fn resumed(record: &Record, monitor: &Monitor) -> Option<Self> {
        let (picture, state) = (record.picture.as_ref()?, record.review.as_ref()?);
        let read = |corners: &Option<_>| {
            ScannedGrid::read(picture, corners.map(Corners::from_points), monitor).ok()
        };
        let readings: Vec<_> = state.readings.iter().map(read).collect::<Option<_>>()?;
        let readings = match readings.first() {
            Some(first)
                if first.original.draft().game.layout().shape()
                    != record.copy.current.layout().shape() =>
            {
                return None;
            }
            Some(_) => Ok(readings),
            None => Err(ScanError::NoGrid),
        };
        Some(Self {
            resumed: Some((record.copy.clone(), state.clone())),
            ..Self::with(Arc::clone(picture), record.origin.clone(), readings)
        })
    }

    fn with(
        picture: Arc<Picture>,
        origin: Origin,
        readings: Result<Vec<ScannedGrid>, ScanError>,
    ) -> Self {
        Self {
            overview: Photo::new(picture.thumbnail(OVERVIEW)),
            picture,
            origin,
            readings,
            resumed: None,
        }
    }
}

impl ScannedGrid {
    /// With no corners, it looks for the grid.
    pub fn read(
        picture: &Picture,
        within: Option<Corners>,
        monitor: &Monitor,
    ) -> Result<Self, ScanError> {
        let scan = match within {
            Some(corners) => scan::scan_within(picture, corners)?,
            None => scan::scan(picture, Grids::Main, monitor)?.into_main(),
        };
        Ok(Self::of(scan, picture, within))
    }

    fn of(scan: Scan, picture: &Picture, within: Option<Corners>) -> Self {
        let original = Original::of(&scan, picture);
        // It is about to show, and unpacking it is better done off the window's thread.
        original.view();
        Self {
            original,
            corners: scan.corners(),
            others: scan.others,
            within,
        }
    }
}

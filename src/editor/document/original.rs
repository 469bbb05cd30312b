//! The picture that a puzzle was read from, which stays with it to be compared.

use std::sync::{Arc, OnceLock};

use image::ImageFormat;

use crate::editor::view::{Photo, StraightView};
use crate::grid::{Cell, CellSet, Game};
use crate::scan::{self, Doubt, Draft, Picture, Reading, Scan};

/// The side of a straightened grid, in pixels.
const STRAIGHTENED_SIDE: u32 = 950;

/// It is cheap to clone.
#[derive(Clone)]
pub(crate) struct Original {
    source: Arc<Source>,
    /// The cells whose reading the person has said is right.
    pub confirmed: CellSet,
}

struct Source {
    draft: Draft,
    /// The grid alone, straightened. A collection may have thousands, so each is unpacked when it shows.
    jpeg: Vec<u8>,
    photo: OnceLock<Photo>,
}

impl Original {
    pub fn of(scan: &Scan, picture: &Picture) -> Self {
        // Writing to memory does not fail.
        let jpeg = scan
            .straightened(picture, STRAIGHTENED_SIDE)
            .to_jpeg()
            .unwrap_or_default();
        Self::new(scan.draft.clone(), jpeg, CellSet::EMPTY)
    }

    pub fn new(draft: Draft, jpeg: Vec<u8>, confirmed: CellSet) -> Self {
        Self {
            source: Arc::new(Source {
                draft,
                jpeg,
                photo: OnceLock::new(),
            }),
            confirmed,
        }
    }

    /// What was read, before any correction.
    pub fn draft(&self) -> &Draft {
        &self.source.draft
    }

    pub fn jpeg(&self) -> &[u8] {
        &self.source.jpeg
    }

    pub fn view(&self) -> StraightView<'_> {
        let unpacked = || {
            Photo::new(
                scan::decode(ImageFormat::Jpeg, self.jpeg()).unwrap_or_else(|_| Picture::blank()),
            )
        };
        StraightView {
            photo: self.source.photo.get_or_init(unpacked),
            size: self.draft().game.layout().size(),
            border: Scan::BORDER,
        }
    }

    pub fn reading(&self, cell: Cell) -> Reading {
        Reading::of(self.draft().game.at(cell))
    }

    /// The doubt about `cell`, unless that has been confirmed, or changed on `game`.
    pub fn doubt(&self, cell: Cell, game: &Game) -> Option<Doubt> {
        let doubt = self.draft().doubts[cell].filter(|_| !self.confirmed.contains(cell))?;
        let [then, now] = [&self.draft().game, game].map(|game| game.layout().rules());
        let is_as_read = match doubt {
            Doubt::Cage => then.cage_at(cell) == now.cage_at(cell),
            Doubt::Region => then.regions() == now.regions() || now.has_unfinished_regions(),
            _ => self.reading(cell) == Reading::of(game.at(cell)),
        };
        is_as_read.then_some(doubt)
    }
}

impl PartialEq for Original {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.source, &other.source) && self.confirmed == other.confirmed
    }
}

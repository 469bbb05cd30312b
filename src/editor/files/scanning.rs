//! A picture to its review, or to a collection if it has several puzzles, as a PDF always does.

use super::load_progress::LoadProgress;
use super::picture::ScannedPicture;
use crate::editor::document::{Collection, Origin, Original, Snapshot};
use crate::grid::Game;
use crate::open::{OpenError, Scannable};
use crate::scan::{self, Grids, Page, Pdf, Picture, Scan};
use crate::solve::Monitor;
use crate::text::Text;

/// A file as it is, with no work on it.
pub(super) enum Read {
    Puzzles(Box<Snapshot>),
    Picture(Box<ScannedPicture>),
}

pub(super) fn read(
    source: Scannable,
    origin: Origin,
    name: Text,
    progress: &LoadProgress,
    monitor: &Monitor,
) -> Result<Read, OpenError> {
    let (collection, main) = match source {
        Scannable::Pdf(pdf) => (of_pdf(&pdf, &name, progress, monitor)?, 0),
        Scannable::Picture(picture) => match scan::scan(&picture, Grids::Every, monitor) {
            Ok(page) if page.scans.len() > 1 => (of_page(&page, &picture), page.main),
            page => {
                let scanned = ScannedPicture::of(picture, origin, page.map(Page::into_main));
                return Ok(Read::Picture(Box::new(scanned)));
            }
        },
    };
    let mut whole = Snapshot::of_collection(collection, origin).ok_or(OpenError::Empty { name })?;
    whole.turn_to(main);
    Ok(Read::Puzzles(Box::new(whole)))
}

fn of_page(page: &Page, picture: &Picture) -> Collection {
    let mut collection = Collection::default();
    for scan in &page.scans {
        collection.push_scanned(Original::of(scan, picture));
    }
    collection
}

fn of_pdf(
    pdf: &Pdf,
    name: &Text,
    progress: &LoadProgress,
    monitor: &Monitor,
) -> Result<Collection, OpenError> {
    // Clean print needs no picture to be compared with, and there may be thousands.
    let keep = |scan: Scan, page: &Picture| -> (Option<Original>, Game) {
        let draft = &scan.draft;
        let is_clean =
            draft.doubtful().next().is_none() && draft.warning.is_none() && !draft.game.has_work();
        (
            (!is_clean).then(|| Original::of(&scan, page)),
            scan.draft.game,
        )
    };
    let booklet = scan::scan_pdf(pdf, monitor, keep, |count, percent| {
        progress.set(count, percent);
    });
    let booklet = booklet.map_err(|error| OpenError::of_pdf(name, error))?;
    let mut collection = Collection::default();
    collection.unread = booklet.unread;
    for (original, game) in booklet.puzzles {
        match original {
            Some(original) => collection.push_scanned(original),
            None => collection.push(game),
        }
    }
    Ok(collection)
}

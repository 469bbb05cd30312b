//! One puzzle of My puzzles, with all that is kept of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::editor::document::{
    Collection, Document, Origin, RowDetails, Snapshot, Target, WorkingCopy,
};
use crate::scan::Picture;

/// A longer paste is not kept, but for the puzzles that are worked on.
const LONGEST_PASTE: usize = 1000;

#[derive(Clone)]
pub(crate) struct Record {
    pub copy: WorkingCopy,
    pub origin: Origin,
    /// Its place, if it is one of a collection.
    pub place: Option<usize>,
    /// That collection, if it has no file and is to be kept too.
    pub paste: Option<Arc<Collection>>,
    /// Only while its picture is under review.
    pub review: Option<ReviewState>,
    /// It is read from the store only for the puzzle that is to open.
    pub picture: Option<Arc<Picture>>,
    /// In milliseconds since 1970. The store fills in both.
    pub started: i64,
    pub played: i64,
}

/// What it takes to read a picture again as far as the person had come. Corners are in pixels.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(crate) struct ReviewState {
    /// For each reading, the corners that it was made within, if the person placed them.
    pub readings: Vec<Option<[[f32; 2]; 4]>>,
    /// The row and column of each cell whose reading was confirmed.
    pub confirmed: Vec<(usize, usize)>,
    /// The corners, while they are being moved.
    pub framing: Option<[[f32; 2]; 4]>,
}

impl Record {
    pub fn new(copy: WorkingCopy, origin: Origin) -> Self {
        Self {
            copy,
            origin,
            place: None,
            paste: None,
            review: None,
            picture: None,
            started: 0,
            played: 0,
        }
    }

    /// The open puzzle.
    pub fn of(document: &Document) -> Self {
        let (copy, origin) = (document.open_copy(), document.origin());
        Self::within(copy, origin, document.collection(), document.index())
    }

    /// Each puzzle of `snapshot` that belongs in My puzzles.
    pub fn all_of(snapshot: &Snapshot) -> impl Iterator<Item = Self> {
        let kept = snapshot.copies().filter(|(_, copy)| copy.is_kept);
        kept.map(|(index, copy)| Self::within(copy, &snapshot.origin, &snapshot.collection, index))
    }

    fn within(
        copy: &WorkingCopy,
        origin: &Origin,
        collection: &Arc<Collection>,
        index: usize,
    ) -> Self {
        let has_file = origin.path().is_some();
        let keeps_paste = !has_file && (2..=LONGEST_PASTE).contains(&collection.len());
        let has_place = keeps_paste || (has_file && collection.len() > 1);
        Self {
            place: collection.place_in_whole.or(has_place.then_some(index)),
            paste: keeps_paste.then(|| Arc::clone(collection)),
            ..Self::new(copy.clone(), origin.clone())
        }
    }

    /// The same work as a puzzle of its own, which no file brings back. It keeps the file's name.
    pub fn apart_from_its_file(mut self) -> Self {
        let name = self.origin.path().and_then(|path| path.file_name());
        if let Some(name) = name.filter(|_| self.copy.current.title().is_empty()) {
            self.copy.edit(Target::Title, |game| {
                game.set_title(&name.to_string_lossy());
            });
        }
        Self::new(self.copy, Origin::Nowhere)
    }

    /// It opens alone. The rest of its collection has yet to be read.
    pub fn into_snapshot(self) -> Snapshot {
        let origin = match self.origin {
            // Saved to its file, it would replace the whole collection.
            Origin::File(path) if self.place.is_some() => Origin::Imported(path),
            origin => origin,
        };
        Snapshot::of_copy(self.copy, origin, self.place)
    }

    pub(super) fn facts(&self) -> RowDetails {
        RowDetails {
            file: self.origin.path().map(ToOwned::to_owned),
            saved: Arc::clone(&self.copy.saved),
            hints: self.copy.current.tally().hints,
            is_under_review: self.review.is_some(),
        }
    }

    /// Whether it is the same puzzle, and but for its time would be stored just as `earlier` was.
    pub(super) fn is_like(&self, earlier: &Self) -> bool {
        let (now, then) = (&self.copy, &earlier.copy);
        let state = |copy: &WorkingCopy| (copy.cursor, copy.solved, copy.current.tally().hints);
        now.link == then.link
            && (&self.origin, self.place, now.is_kept)
                == (&earlier.origin, earlier.place, then.is_kept)
            && (!now.is_kept
                || (now.history.is_same(&then.history)
                    && Arc::ptr_eq(&now.saved, &then.saved)
                    && now.original == then.original
                    && (state(now), &self.review) == (state(then), &earlier.review)))
    }
}

//! The contents of a recovery file.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use crate::editor::snapshot::{Draft, Origin, Snapshot};
use crate::formats;
use crate::grid::Puzzle;
use crate::open::Input;

const VERSION: u64 = 1;

#[derive(Deserialize, Serialize)]
struct Record {
    version: u64,
    file: Option<PathBuf>,
    imported: bool,
    /// Both puzzles are in the format of a saved file.
    saved: Box<RawValue>,
    current: Box<RawValue>,
    /// These puzzles are part of a larger collection.
    #[serde(default)]
    excerpt: bool,
    /// Its other puzzles with unsaved work, each as saved and as it is now.
    #[serde(default)]
    others: Vec<(Box<RawValue>, Box<RawValue>)>,
}

/// The part of a document that a crash would lose.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Work {
    pub origin: Origin,
    is_excerpt: bool,
    open: Draft,
    others: Vec<Draft>,
}

impl Work {
    pub fn of(snapshot: Snapshot) -> Self {
        let others = snapshot.parked.into_values();
        Self {
            origin: snapshot.origin,
            is_excerpt: snapshot.collection.is_excerpt || snapshot.collection.len() > 1,
            open: snapshot.open,
            others: others
                .filter(|draft| draft.current != draft.saved)
                .collect(),
        }
    }

    pub fn into_snapshot(self) -> Snapshot {
        let origin = match self.origin {
            // Saved there, an excerpt would replace the whole.
            Origin::File(path) if self.is_excerpt => Origin::Imported(path),
            origin => origin,
        };
        Snapshot::of_drafts(self.open, self.others, origin, self.is_excerpt)
    }
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

pub(super) enum Unreadable {
    /// A later release wrote it, and will want it back.
    Newer,
    Damaged,
}

pub(super) fn write(work: &Work) -> io::Result<String> {
    let embed = |puzzle: &Puzzle| {
        RawValue::from_boxed_ron(formats::ron::write(puzzle)?.into()).map_err(io::Error::other)
    };
    // RON cannot hold a path that is not Unicode. The work then comes back unnamed.
    let file = work.origin.path().filter(|p| p.to_str().is_some());
    let embed_both = |draft: &Draft| Ok((embed(&draft.saved)?, embed(&draft.current)?));
    let (saved, current) = embed_both(&work.open)?;
    let record = Record {
        version: VERSION,
        file: file.map(PathBuf::from),
        imported: matches!(work.origin, Origin::Imported(_)),
        saved,
        current,
        excerpt: work.is_excerpt,
        others: work
            .others
            .iter()
            .map(embed_both)
            .collect::<io::Result<_>>()?,
    };
    ron::ser::to_string_pretty(&record, ron::ser::PrettyConfig::new()).map_err(io::Error::other)
}

pub(super) fn read(bytes: &[u8]) -> Result<Work, Unreadable> {
    if ron::de::from_bytes(bytes).is_ok_and(|header: Header| header.version > VERSION) {
        return Err(Unreadable::Newer);
    }
    let record: Record = ron::de::from_bytes(bytes).map_err(|_| Unreadable::Damaged)?;
    let extract = |raw: &RawValue| {
        let puzzle = Input::from_bytes(raw.get_ron(), "").first();
        puzzle.map(Arc::new).map_err(|_| Unreadable::Damaged)
    };
    let draft = |(saved, current): &(Box<RawValue>, Box<RawValue>)| {
        Ok(Draft {
            saved: extract(saved)?,
            current: extract(current)?,
        })
    };
    Ok(Work {
        origin: match record.file {
            None => Origin::Nowhere,
            Some(path) if record.imported => Origin::Imported(path),
            Some(path) => Origin::File(path),
        },
        is_excerpt: record.excerpt,
        open: draft(&(record.saved, record.current))?,
        others: record.others.iter().map(draft).collect::<Result<_, _>>()?,
    })
}

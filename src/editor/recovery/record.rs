//! The contents of a recovery file.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use crate::editor::document::{Origin, Snapshot};
use crate::formats::{self, Text};
use crate::grid::Puzzle;

const VERSION: u64 = 1;

#[derive(Deserialize, Serialize)]
struct Record {
    version: u64,
    file: Option<PathBuf>,
    imported: bool,
    /// Both puzzles are in the format of a saved file.
    saved: Box<RawValue>,
    current: Box<RawValue>,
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

pub(super) fn write(snapshot: &Snapshot) -> io::Result<String> {
    let embed = |puzzle: &Puzzle| {
        RawValue::from_boxed_ron(formats::ron::write(puzzle)?.into()).map_err(io::Error::other)
    };
    // RON cannot hold a path that is not Unicode. The work then comes back unnamed.
    let file = snapshot.origin.path().filter(|p| p.to_str().is_some());
    let record = Record {
        version: VERSION,
        file: file.map(PathBuf::from),
        imported: matches!(snapshot.origin, Origin::Imported(_)),
        saved: embed(&snapshot.saved)?,
        current: embed(&snapshot.current)?,
    };
    ron::ser::to_string_pretty(&record, ron::ser::PrettyConfig::new()).map_err(io::Error::other)
}

pub(super) fn read(bytes: &[u8]) -> Result<Snapshot, Unreadable> {
    if ron::de::from_bytes(bytes).is_ok_and(|header: Header| header.version > VERSION) {
        return Err(Unreadable::Newer);
    }
    let record: Record = ron::de::from_bytes(bytes).map_err(|_| Unreadable::Damaged)?;
    let extract = |raw: &RawValue| {
        let first = Text::decode(raw.get_ron().as_bytes()).puzzles().next();
        let puzzle = first.and_then(Result::ok).ok_or(Unreadable::Damaged);
        puzzle.map(Arc::new)
    };
    Ok(Snapshot {
        origin: match record.file {
            None => Origin::Nowhere,
            Some(path) if record.imported => Origin::Imported(path),
            Some(path) => Origin::File(path),
        },
        saved: extract(&record.saved)?,
        current: extract(&record.current)?,
    })
}

//! Reading and writing a document's file. Both run off the UI thread.

use std::io;
use std::path::Path;
use std::sync::Arc;

use crate::atomic_file;
use crate::editor::document::{Origin, Snapshot, file_name};
use crate::formats::ron;
use crate::grid::Puzzle;
use crate::open::{Input, OpenError};

pub(super) struct Loaded {
    pub snapshot: Snapshot,
    /// The file holds more than the one puzzle that was read.
    pub is_collection: bool,
}

/// What a save may write over.
pub(super) enum Overwrite {
    Nothing,
    /// The file as this window last saw it.
    Unchanged(Arc<Puzzle>),
    Anything,
}

/// Why a save must ask before it writes over a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clash {
    Exists,
    ChangedElsewhere,
    OtherPuzzle,
}

pub(super) enum SaveError {
    Clash(Clash),
    Io(io::Error),
}

pub(super) fn load(path: &Path) -> Result<Loaded, OpenError> {
    let input = Input::from_file(path, &file_name(path))?;
    let (puzzle, mut rest) = input.split_first()?;
    let origin = if input.text().is_native() {
        Origin::File(path.to_owned())
    } else {
        Origin::Imported(path.to_owned())
    };
    Ok(Loaded {
        snapshot: Snapshot::unedited(puzzle, origin),
        is_collection: rest.next().is_some(),
    })
}

pub(super) fn save(path: &Path, puzzle: &Puzzle, overwrite: &Overwrite) -> Result<(), SaveError> {
    let holds = |expected: &Puzzle| {
        load(path).is_ok_and(|now| !now.is_collection && *now.snapshot.current == *expected)
    };
    match overwrite {
        Overwrite::Nothing if path.is_file() => Err(SaveError::Clash(Clash::Exists)),
        Overwrite::Unchanged(last_seen) if path.is_file() && !holds(last_seen) => {
            Err(SaveError::Clash(Clash::ChangedElsewhere))
        }
        _ => ron::write(puzzle)
            .and_then(|text| atomic_file::write(path, (text + "\n").as_bytes()))
            .map_err(SaveError::Io),
    }
}

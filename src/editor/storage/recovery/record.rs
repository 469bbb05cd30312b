//! The contents of a recovery file.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use crate::editor::document::{Origin, Snapshot, Versions};
use crate::formats;
use crate::grid::Game;
use crate::open::Input;

const VERSION: u64 = 1;

/// A pasted collection has no file to be read again from, so it is kept whole if it is no longer.
const LONGEST_KEPT: usize = 1000;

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
    /// The other puzzles that are kept, each as saved and as it is now.
    #[serde(default)]
    others: Vec<(Box<RawValue>, Box<RawValue>)>,
    /// How many of those stand before the open one.
    #[serde(default)]
    index: usize,
    /// All these puzzles in order, as a save was writing them. The file holds either state.
    #[serde(default)]
    saving: Vec<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Clone, PartialEq)]
pub(crate) struct UnsavedWork {
    pub snapshot: Snapshot,
    /// What a save is putting in its file.
    pub saving: Option<Snapshot>,
}

impl From<Snapshot> for UnsavedWork {
    fn from(snapshot: Snapshot) -> Self {
        Self {
            snapshot,
            saving: None,
        }
    }
}

pub(crate) struct Recovered {
    pub work: Snapshot,
    pub saving: Vec<Game>,
}

pub(crate) enum Unreadable {
    /// A later release wrote it, and will want it back.
    Newer,
    Damaged,
}

pub fn write(
    UnsavedWork {
        snapshot: work,
        saving,
    }: &UnsavedWork,
) -> io::Result<String> {
    let embed = |game: &Game| {
        RawValue::from_boxed_ron(formats::ron::write(game)?.into()).map_err(io::Error::other)
    };
    // RON cannot hold a path that is not Unicode. The work then comes back unnamed.
    let file = work.origin.path().filter(|p| p.to_str().is_some());
    let embed_both = |versions: &Versions| Ok((embed(&versions.saved)?, embed(&versions.current)?));
    let (saved, current) = embed_both(&work.open)?;
    let count = work.collection.len();
    let is_whole = count == 1 || (file.is_none() && count <= LONGEST_KEPT);
    let others: Vec<(usize, Versions)> = if is_whole {
        let unedited = |index| work.collection.get(index).ok().map(Versions::unedited);
        let places = (0..count).filter(|&index| index != work.index);
        places
            .filter_map(|index| {
                Some((
                    index,
                    work.versions(index).cloned().or_else(|| unedited(index))?,
                ))
            })
            .collect()
    } else {
        work.parked
            .clone()
            .into_iter()
            .filter(|(_, versions)| versions.current != versions.saved)
            .collect()
    };
    let index = others.partition_point(|&(index, _)| index < work.index);
    let mut places: Vec<usize> = others.iter().map(|&(place, _)| place).collect();
    places.insert(index, work.index);
    let saving = places
        .into_iter()
        .filter_map(|place| saving.as_ref()?.current(place).ok());
    let record = Record {
        version: VERSION,
        file: file.map(PathBuf::from),
        imported: matches!(work.origin, Origin::Imported(_)),
        saved,
        current,
        excerpt: work.collection.is_excerpt || !is_whole,
        index,
        saving: saving.map(|game| embed(&game)).collect::<io::Result<_>>()?,
        others: others
            .iter()
            .map(|(_, versions)| embed_both(versions))
            .collect::<io::Result<_>>()?,
    };
    ron::ser::to_string_pretty(&record, ron::ser::PrettyConfig::new()).map_err(io::Error::other)
}

pub fn read(bytes: &[u8]) -> Result<Recovered, Unreadable> {
    if ron::de::from_bytes(bytes).is_ok_and(|header: Header| header.version > VERSION) {
        return Err(Unreadable::Newer);
    }
    let record: Record = ron::de::from_bytes(bytes).map_err(|_| Unreadable::Damaged)?;
    let extract = |raw: &RawValue| {
        let game = Input::from_bytes(raw.get_ron(), "").first();
        game.map_err(|_| Unreadable::Damaged)
    };
    let versions = |(saved, current): &(Box<RawValue>, Box<RawValue>)| {
        Ok(Versions {
            saved: Arc::new(extract(saved)?),
            current: Arc::new(extract(current)?),
        })
    };
    let origin = match record.file {
        None => Origin::Nowhere,
        // Saved to its file, an excerpt would replace the whole.
        Some(path) if record.imported || record.excerpt => Origin::Imported(path),
        Some(path) => Origin::File(path),
    };
    let others = record
        .others
        .iter()
        .map(versions)
        .collect::<Result<_, _>>()?;
    let open = versions(&(record.saved, record.current))?;
    let saving = record.saving.iter().map(|raw| extract(raw));
    Ok(Recovered {
        work: Snapshot::of_versions(open, others, record.index, origin, record.excerpt),
        saving: saving.collect::<Result<_, _>>()?,
    })
}

/// Returns whether `bytes` open at all.
#[cfg(any(test, fuzzing))]
pub(crate) fn assert_work_survives(bytes: &[u8]) -> bool {
    let Ok(Recovered { work, .. }) = read(bytes) else {
        return false;
    };
    let again = write(&work.clone().into())
        .ok()
        .and_then(|text| read(text.as_bytes()).ok());
    assert_eq!(again.map(|again| again.work.open), Some(work.open));
    true
}

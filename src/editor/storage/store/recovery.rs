//! Brings the first release's recovery files into the store.
//!
//! A window of that release holds a lock on a file beside its own, so one whose lock is free has
//! lost its window.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::{DateTime, Utc};
use ron::value::RawValue;
use serde::Deserialize;

use super::database::Database;
use super::encoding::read_game;
use super::fault::Fault;
use super::record::Record;
use super::writing;
use crate::editor::command::EntryKind;
use crate::editor::document::{Collection, Cursor, Origin, Target, WorkingCopy};
use crate::grid::Game;

/// Each puzzle is in the format of a saved file.
#[derive(Deserialize)]
struct RecoveryFile {
    file: Option<PathBuf>,
    imported: bool,
    saved: Box<RawValue>,
    current: Box<RawValue>,
    /// These puzzles are only part of their collection.
    #[serde(default)]
    excerpt: bool,
    /// The other puzzles, each as saved and as it is now.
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

#[derive(Default)]
pub(super) struct Recovered {
    pub puzzles: usize,
    /// Where a file that could not be read is now.
    pub damaged: Option<PathBuf>,
}

/// Each file is removed only once its puzzles are stored, and is never stored twice.
pub(super) fn bring_in(
    folder: &Path,
    database: &Database,
    recovered: &mut Recovered,
) -> Result<(), Fault> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<(i64, PathBuf)> = entries
        .filter_map(|entry| {
            let written = DateTime::<Utc>::from(entry.metadata().ok()?.modified().ok()?);
            Some((written.timestamp_millis(), entry.path()))
        })
        .filter(|(_, path)| path.extension().is_some_and(|end| end == "ron"))
        .collect();
    files.sort();
    for (written, path) in files {
        let lock_path = path.with_extension("lock");
        let lock = File::create(&lock_path)
            .ok()
            .filter(|lock| lock.try_lock().is_ok());
        let Some(bytes) = lock.as_ref().and_then(|_| fs::read(&path).ok()) else {
            continue;
        };
        match read(&bytes) {
            Ok(records) => recovered.puzzles += store(&path, &bytes, &records, written, database)?,
            Err(Fault::Newer) => continue,
            Err(_) => {
                let aside = path.with_extension("damaged");
                recovered.damaged = fs::rename(&path, &aside).ok().and(Some(aside));
            }
        }
        // A lock that stays behind does no harm.
        fs::remove_file(lock_path).ok();
    }
    Ok(())
}

/// Returns how many puzzles were new.
fn store(
    path: &Path,
    bytes: &[u8],
    records: &[Record],
    written: i64,
    database: &Database,
) -> Result<usize, Fault> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let added = database.write(|connection| {
        let sql = "INSERT INTO recovered VALUES (?1, ?2) ON CONFLICT DO UPDATE SET contents = ?2 WHERE contents != ?2";
        if connection.execute(sql, (&name, bytes))? == 0 {
            return Ok(0);
        }
        // An import tells puzzles apart by when they were started.
for (started, record) in (written..).zip(records) { let record = Record { started, played: written, ..record.clone() };
            let id = writing::write(connection, &record)?.row.id;
            connection.execute("INSERT OR REPLACE INTO last_open (id, puzzle) VALUES (1, ?)", [id.0])?;
        }
        Ok(records.len())
    })?;
    if fs::remove_file(path).is_ok() {
        database.write(|connection| {
            Ok(connection.execute("DELETE FROM recovered WHERE name = ?", [&name])?)
        })?;
    }
    Ok(added)
}

/// The puzzle that was open comes last.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Record>, Fault> {
    if ron::de::from_bytes::<Header>(bytes)?.version > 1 {
        return Err(Fault::Newer);
    }
    let file: RecoveryFile = ron::de::from_bytes(bytes)?;
    let (mut states, open) = (file.others, file.index);
    let open = open.min(states.len());
    states.insert(open, (file.saved, file.current));
    let origin = match file.file {
        None => Origin::Nowhere,
        Some(path) if file.imported => Origin::Imported(path),
        Some(path) => Origin::File(path),
    };
    let (mut collection, mut records) = (Collection::default(), Vec::new());
    for (place, (saved, current)) in states.iter().enumerate() {
        let saving = file
            .saving
            .get(place)
            .filter(|_| file.saving.len() == states.len());
        let copy = working_copy(saved, saving.into_iter().chain([current]))?;
        collection.push(Game::clone(&copy.saved));
        if copy.is_kept || place == open {
            records.push((place, copy));
        }
    }
    records.sort_by_key(|&(place, _)| place == open);
    let (has_file, has_several) = (origin.path().is_some(), states.len() > 1);
    let paste = (!has_file && has_several).then(|| Arc::new(collection));
    let record = |(place, copy)| Record {
        place: (has_several || (has_file && file.excerpt)).then_some(place),
        paste: paste.clone(),
        ..Record::new(copy, origin.clone())
    };
    Ok(records.into_iter().map(record).collect())
}

/// Each of the `later` states becomes a step of the history.
fn working_copy<'a>(
    saved: &RawValue,
    later: impl Iterator<Item = &'a Box<RawValue>>,
) -> Result<WorkingCopy, Fault> {
    let mut copy = WorkingCopy::new(read_game(saved.get_ron())?);
    for state in later {
        let state = read_game(state.get_ron())?;
        if state.layout() != copy.saved.layout() {
            return Err(Fault::Damaged);
        }
        copy.edit(Target::Board, |game| *game = state);
    }
    // Its answers were not timed or counted as they are now.
    copy.sets_no_record = true;
    let game = Arc::make_mut(&mut copy.current);
    *game.tally_mut() = copy.saved.tally().clone();
    // If it is nothing but clues, it was still being copied, so that goes on.
    let last_clue = game.clues().filled().last().filter(|_| !game.has_work());
    copy.cursor = last_clue.map(|(last, _)| Cursor {
        cell: game
            .layout()
            .cells()
            .find(|&cell| cell > last)
            .unwrap_or(last),
        entry: EntryKind::Clues,
        copies_answers: false,
    });
    Ok(copy)
}

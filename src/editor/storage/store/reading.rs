//! Puzzles out of the store.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension as _, Params};

use super::database::Database;
use super::encoding::{read_game, read_record, write_rules};
use super::fault::Fault;
use super::originals;
use super::record::Record;
use crate::editor::command::PuzzleId;
use crate::editor::document::StoredRow;
use crate::grid::{Game, Grid};
use crate::open::Input;
use crate::text::{Text, text};

/// What a start with no file brings back.
pub(crate) enum LastOpen {
    Puzzle(Box<Record>),
    /// Its picture takes too long to read for the first frame.
    Review(PuzzleId),
    /// A place in a file that was only looked at.
    File(PathBuf, usize),
}

impl Database {
    /// With its picture, if that is under review.
    pub fn record(&self, id: PuzzleId) -> Result<Record, Fault> {
        let found = self.read(|connection| {
            let sql = "SELECT png FROM pictures WHERE puzzle = ?";
            let png: Option<Vec<u8>> = connection
                .query_one(sql, [id.0], |row| row.get(0))
                .optional()?;
            Ok(record(connection, id)?.zip(Some(png)))
        });
        let (mut record, png) = found?.ok_or_else(gone)?;
        let picture = png.and_then(|png| Input::from_bytes(png, "").into_picture());
        record.picture = picture.map(Arc::new);
        Ok(record)
    }

    pub fn game(&self, id: PuzzleId) -> Result<Game, Fault> {
        let sql = "SELECT game FROM games WHERE puzzle = ?";
        let text: Option<String> = self.read(|connection| {
            Ok(connection
                .query_one(sql, [id.0], |row| row.get(0))
                .optional()?)
        })?;
        read_game(&text.ok_or_else(gone)?)
    }

    /// The work on this file, latest first.
    pub fn records_of_file(&self, path: &Path) -> Result<Vec<Record>, Fault> {
        let names = (path.to_str(), real_name(path));
        self.records(&self.read(|connection| ids(connection, "file IN (?, ?)", names.clone()))?)
    }

    /// The text of a pasted collection, and the work on it, latest first.
    pub fn paste(&self, paste: i64) -> Result<(String, Vec<Record>), Fault> {
        let (text, ids) = self.read(|connection| {
            let sql = "SELECT puzzles FROM pastes WHERE id = ?";
            let text = connection.query_one(sql, [paste], |row| row.get(0))?;
            Ok((text, ids(connection, "paste = ?", [paste])?))
        })?;
        Ok((text, self.records(&ids)?))
    }

    /// Each has a transaction of its own, so that other windows can write in between.
    fn records(&self, ids: &[PuzzleId]) -> Result<Vec<Record>, Fault> {
        let records = ids
            .iter()
            .map(|&id| match self.read(|connection| record(connection, id)) {
                // It stays in the list, where opening it tells what is wrong.
                Err(Fault::BadPuzzle(_)) => Ok(None),
                result => result,
            });
        records.filter_map(Result::transpose).collect()
    }

    /// The latest work on these clues.
    pub fn find(&self, clues: &Grid) -> Result<Option<PuzzleId>, Fault> {
        let key = [clues.to_string(), write_rules(clues.layout())?];
        let found =
            self.read(|connection| ids(connection, "clues = ? AND rules = ?", key.clone()))?;
        Ok(found.first().copied())
    }

    /// The puzzle in progress that was played last.
    pub fn unfinished(&self) -> Result<Option<PuzzleId>, Fault> {
        let sql = "SELECT id FROM puzzles WHERE deleted IS NULL AND standing IN ('started', 'reviewing') \
                   ORDER BY played DESC, id DESC LIMIT 1";
        self.read(|connection| {
            Ok(connection
                .query_one(sql, [], |row| row.get(0).map(PuzzleId))
                .optional()?)
        })
    }

    pub(super) fn last_open(&self) -> Result<Option<LastOpen>, Fault> {
        self.read(|connection| {
            let sql = "SELECT puzzle, file, place FROM last_open";
            let row = connection
                .query_one(sql, [], |row| row.try_into())
                .optional()?;
            let (id, file, place): (Option<i64>, Option<String>, Option<usize>) =
                row.unwrap_or_default();
            let Some(id) = id.map(PuzzleId) else {
                let file = file.map(PathBuf::from);
                return Ok(file.map(|file| LastOpen::File(file, place.unwrap_or(0))));
            };
            Ok(record(connection, id)?.map(|record| match record.review {
                Some(_) => LastOpen::Review(id),
                None => LastOpen::Puzzle(Box::new(record)),
            }))
        })
    }
}

fn gone() -> Fault {
    Fault::Other(text!(store_puzzle_gone))
}

/// What a file is known by, whichever link it was opened through.
pub(super) fn real_name(path: &Path) -> Option<String> {
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    real.into_os_string().into_string().ok()
}

/// The puzzles that meet `condition` and are not deleted, latest first.
pub(super) fn ids(
    connection: &Connection,
    condition: &'static str,
    values: impl Params,
) -> Result<Vec<PuzzleId>, Fault> {
    let sql = format!(
        "SELECT id FROM puzzles WHERE {condition} AND deleted IS NULL ORDER BY +played DESC, id DESC"
    );
    let mut query = connection.prepare(&sql)?;
    let ids = query.query_map(values, |row| row.get(0).map(PuzzleId))?;
    Ok(ids.collect::<Result<_, _>>()?)
}

/// A puzzle's rows, with their RON unread.
pub(super) struct Rows {
    version: i64,
    paste: Option<i64>,
    pub started: i64,
    pub played: i64,
    pub game: String,
    pub details: String,
    pub edits: Vec<String>,
}

pub(super) fn rows(connection: &Connection, id: PuzzleId) -> Result<Option<Rows>, Fault> {
    let mut edits =
        connection.prepare("SELECT edit FROM edits WHERE puzzle = ? ORDER BY number")?;
    let sql = "SELECT version, paste, started, played, game, details \
               FROM puzzles JOIN games ON puzzle = id WHERE id = ? AND deleted IS NULL";
    let rows = connection.query_one(sql, [id.0], |row| {
        let (version, paste, started, played, game, details) = row.try_into()?;
        let edits = edits
            .query_map([id.0], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        Ok(Rows {
            version,
            paste,
            started,
            played,
            game,
            details,
            edits,
        })
    });
    match rows.optional() {
        Err(error @ rusqlite::Error::Utf8Error(..)) => {
            Err(Fault::BadPuzzle(Text::from_library(error)))
        }
        rows => Ok(rows?),
    }
}

pub(super) fn record(connection: &Connection, id: PuzzleId) -> Result<Option<Record>, Fault> {
    let Some(rows) = rows(connection, id)? else {
        return Ok(None);
    };
    let steps = rows.edits.iter().map(|edit| ron::from_str(edit));
    let mut record = read_record(
        read_game(&rows.game)?,
        ron::from_str(&rows.details)?,
        steps.collect::<Result<_, _>>()?,
    )?;
    record.copy.original = originals::read(connection, id, record.copy.current.layout())?;
    record.copy.link.set(Some(StoredRow {
        id,
        version: rows.version,
        started: rows.started,
        history: record.copy.history.clone(),
        facts: record.facts(),
        original: record.copy.original.clone(),
        paste: rows.paste,
    }));
    Ok(Some(Record {
        started: rows.started,
        played: rows.played,
        ..record
    }))
}

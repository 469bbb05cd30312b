//! Puzzles into the store, and out of it for good.

use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension as _, params};

use super::database::Database;
use super::encoding::{write_details, write_rules, write_step};
use super::fault::Fault;
use super::listing::{Standing, ink_letters};
use super::originals;
use super::reading::{self, real_name};
use super::record::Record;
use crate::editor::command::PuzzleId;
use crate::editor::document::{Collection, History, StoredRow, Target};
use crate::formats;
use crate::grid::Game;

/// A deleted puzzle is held for a day, in milliseconds, so that any open window can bring it back.
const HELD: i64 = 24 * 60 * 60 * 1000;

pub(super) struct Written {
    /// What the puzzle's link is to hold, once the transaction has been committed.
    pub row: StoredRow,
    /// Another window had edited it, so this one's work has got a row of its own.
    pub has_forked: bool,
}

/// Never writes over an edit that `record` has not seen.
pub(super) fn write(connection: &Connection, record: &Record) -> Result<Written, Fault> {
    let Some(known) = record.copy.link.get() else {
        let row = insert(connection, record, None)?;
        return Ok(Written {
            row,
            has_forked: false,
        });
    };
    let sql = "SELECT version, seconds, deleted IS NULL FROM puzzles WHERE id = ? AND started = ?";
    let stored: Option<(i64, u32, bool)> = connection
        .query_one(sql, (known.id.0, known.started), |row| row.try_into())
        .optional()?;
    let is_edited = !record.copy.history.is_same(&known.history);
    let (row, has_forked) = match stored {
        Some((version, seconds, true)) if version == known.version => {
            (update(connection, record, known, seconds)?, false)
        }
        // A cursor or a few seconds are not worth a second copy, nor do they undo a deletion.
        Some(_) if !is_edited => (known, false),
        Some((.., is_listed)) => (insert(connection, record, known.paste)?, is_listed),
        // The store has been emptied or set aside, and this window has the only copy.
        None => (insert(connection, record, None)?, false),
    };
    Ok(Written { row, has_forked })
}

fn insert(
    connection: &Connection,
    record: &Record,
    paste: Option<i64>,
) -> Result<StoredRow, Fault> {
    let sql = "INSERT INTO puzzles (version, started, played, title, box_rows, box_columns, clues, \
               inks, standing, seconds) VALUES (random(), ?, ?, '', 0, 0, '', '', '', 0) RETURNING id, version";
    let values = (record.started, record.played);
    let (id, version) = connection.query_one(sql, values, |row| row.try_into())?;
    if let Some(picture) = &record.picture {
        connection.execute(
            "INSERT INTO pictures VALUES (?, ?)",
            (id, picture.to_png()?),
        )?;
    }
    let paste = match &record.paste {
        Some(collection) => Some(insert_paste(connection, collection)?),
        None => paste,
    };
    let row = StoredRow {
        id: PuzzleId(id),
        version,
        started: record.started,
        history: History::default(),
        facts: record.facts(),
        original: None,
        paste,
    };
    update(connection, record, row, 0)
}

fn insert_paste(connection: &Connection, collection: &Collection) -> Result<i64, Fault> {
    let games = (0..collection.len()).filter_map(|index| collection.get(index).ok());

    let sql =
        "INSERT INTO pastes (puzzles) VALUES (?) ON CONFLICT DO UPDATE SET id = id RETURNING id";
    Ok(connection.query_one(sql, [formats::ron::write_list(games)?], |row| row.get(0))?)
}

/// `seconds` is the time that is stored now.
fn update(
    connection: &Connection,
    record: &Record,
    mut row: StoredRow,
    seconds: u32,
) -> Result<StoredRow, Fault> {
    let (copy, id) = (&record.copy, row.id.0);
    let (mut game, is_edited) = (
        Game::clone(&copy.current),
        !copy.history.is_same(&row.history),
    );
    if is_edited {
        write_edits(connection, &row, &copy.history)?;
        row.history = copy.history.clone();
    } else {
        // Another window may have sat over it for longer.
        game.set_seconds(game.seconds().max(seconds));
    }
    row.paste = row
        .paste
        .filter(|_| record.origin.path().is_none() && record.place.is_some());
    let sql = "UPDATE puzzles SET version = iif(?2, random(), version), played = iif(?3, ?4, played), \
               file = ?5, paste = (SELECT id FROM pastes WHERE id = ?6), place = ?7, title = ?8, \
               level = iif(clues = ?9 AND rules = ?15, level, NULL), clues = ?9, rules = ?15, \
               box_rows = ?16, box_columns = ?17, inks = ?10, standing = ?11, \
               seconds = ?12, solved = ?13, solved_seconds = ?14 WHERE id = ?1 RETURNING version";
    let has_new_facts = std::mem::replace(&mut row.facts, record.facts()) != row.facts;
    let values = params![
        id,
        is_edited || has_new_facts,
        is_edited || game.seconds() > seconds,
        record.played,
        record.origin.path().and_then(real_name),
        row.paste,
        record.place,
        game.title(),
        game.clues().to_string(),
        ink_letters(&game),
        Standing::of(record).name(),
        game.seconds(),
        copy.solved.map(|solved| solved.at),
        copy.solved.and_then(|solved| solved.seconds),
        write_rules(game.layout())?,
        game.layout().box_shape().0,
        game.layout().box_shape().1,
    ];
    row.version = connection.query_one(sql, values, |row| row.get(0))?;
    let texts = (id, formats::ron::write(&game)?, write_details(record)?);
    connection.execute("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", texts)?;
    if let Some(original) = copy
        .original
        .as_ref()
        .filter(|_| copy.original != row.original)
    {
        originals::write(connection, row.id, original)?;
        row.original = Some(original.clone());
    }
    if record.review.is_none() {
        connection.execute("DELETE FROM pictures WHERE puzzle = ?", [id])?;
    }
    Ok(row)
}

/// Writes only what is new, so an edit costs the same however long the history is.
fn write_edits(connection: &Connection, row: &StoredRow, history: &History) -> Result<(), Fault> {
    let pairs = history.steps().iter().zip(row.history.steps());
    let kept = pairs.take_while(|(new, old)| Arc::ptr_eq(new, old)).count();
    connection.execute(
        "DELETE FROM edits WHERE puzzle = ? AND number >= ?",
        (row.id.0, kept),
    )?;
    let mut insert = connection.prepare("INSERT INTO edits VALUES (?, ?, ?)")?;
    for (number, step) in history.steps().iter().enumerate().skip(kept) {
        insert.execute((row.id.0, number, write_step(step)?))?;
    }
    Ok(())
}

/// Removes the row, unless another window has edited it since.
pub(super) fn remove(connection: &Connection, row: &StoredRow) -> Result<(), Fault> {
    connection.execute(
        "DELETE FROM puzzles WHERE id = ? AND version = ?",
        (row.id.0, row.version),
    )?;
    Ok(())
}

/// Removes for good what was deleted over a day before `now`.
pub(super) fn purge(connection: &Connection, now: i64) -> Result<(), Fault> {
    if connection.execute("DELETE FROM puzzles WHERE deleted < ?", [now - HELD])? > 0 {
        let sql =
            "DELETE FROM pastes WHERE NOT EXISTS (SELECT * FROM puzzles WHERE paste = pastes.id)";
        connection.execute(sql, [])?;
    }
    Ok(())
}

impl Database {
    /// With no moment, they are brought back. Returns how many of them the store has.
    pub fn mark_deleted(&self, ids: &[PuzzleId], at: Option<i64>) -> Result<usize, Fault> {
        self.write(|connection| {
            let mut update = connection.prepare("UPDATE puzzles SET deleted = ? WHERE id = ?")?;
            ids.iter().map(|id| Ok(update.execute((at, id.0))?)).sum()
        })
    }

    /// It is an edit like any other, which Undo takes back.
    pub fn rename(&self, id: PuzzleId, title: &str) -> Result<(), Fault> {
        self.write(|connection| {
            if let Some(mut record) = reading::record(connection, id)? {
                record
                    .copy
                    .edit(Target::Title, |game| game.set_title(title));
                write(connection, &record)?;
            }
            Ok(())
        })
    }

    pub fn empty(&self) -> Result<(), Fault> {
        let sql =
            "DELETE FROM edits; DELETE FROM puzzles; DELETE FROM pastes; DELETE FROM last_open";
        self.write(|connection| Ok(connection.execute_batch(sql)?))
    }
}

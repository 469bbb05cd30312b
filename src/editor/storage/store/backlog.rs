//! What the window has asked to have stored, until it is. It lives on the thread that writes.

use std::path::PathBuf;
use std::sync::mpsc::Sender;

use rusqlite::Connection;

use super::database::Database;
use super::fault::Fault;
use super::record::Record;
use super::writing::{self, Written};
use crate::editor::document::StoreLink;

pub(super) enum Request {
    Keep(Record),
    /// Keeps it if it is to be kept, and notes that it is the one to bring back.
    Show(Record),
    Discard(StoreLink),
    /// Answers, once all before it has been tried, with the records that could not be stored.
    Flush(Sender<Vec<Record>>),
}

enum Shown {
    Puzzle(StoreLink),
    File(PathBuf, Option<usize>),
}

/// What cannot be written stays here, and is tried again with the next request.
#[derive(Default)]
pub(super) struct Backlog {
    /// The latest state of each puzzle.
    records: Vec<Record>,
    discarded: Vec<StoreLink>,
    shown: Option<Shown>,
    waiting: Vec<Sender<Vec<Record>>>,
}

impl Backlog {
    pub fn add(&mut self, request: Request) {
        match request {
            Request::Show(record) if !record.copy.is_kept => {
                if let Some(path) = record.origin.path() {
                    self.shown = Some(Shown::File(path.to_owned(), record.place));
                }
            }
            Request::Show(record) => {
                self.shown = Some(Shown::Puzzle(record.copy.link.clone()));
                self.add(Request::Keep(record));
            }
            Request::Keep(record) => {
                self.forget(&record.copy.link);
                self.records.push(record);
            }
            Request::Discard(link) => {
                self.forget(&link);
                self.discarded.push(link);
            }
            Request::Flush(reply) => self.waiting.push(reply),
        }
    }

    fn forget(&mut self, link: &StoreLink) {
        self.records.retain(|record| record.copy.link != *link);
    }

    pub fn is_empty(&self) -> bool {
        self.records.is_empty() && self.discarded.is_empty() && self.shown.is_none()
    }

    /// Returns whether a puzzle had to be stored beside another window's work on it.
    pub fn write(&mut self, database: &Database, now: i64) -> Result<bool, Fault> {
        let written = database.write(|connection| self.write_within(connection, now))?;
        let has_forked = written.iter().any(|written| written.has_forked);
        for (record, Written { row, .. }) in self.records.drain(..).zip(written) {
            record.copy.link.set(Some(row));
        }
        (self.discarded, self.shown) = (Vec::new(), None);
        Ok(has_forked)
    }

    fn write_within(&self, connection: &Connection, now: i64) -> Result<Vec<Written>, Fault> {
        let written = self
            .records
            .iter()
            .map(|record| writing::write(connection, record));
        let written: Vec<Written> = written.collect::<Result<_, _>>()?;
        for row in self.discarded.iter().filter_map(StoreLink::get) {
            writing::remove(connection, &row)?;
        }
        match &self.shown {
            Some(Shown::Puzzle(link)) => {
                let at = self
                    .records
                    .iter()
                    .position(|record| record.copy.link == *link);
                let id = at.map(|at| written[at].row.id.0);
                let sql = "INSERT OR REPLACE INTO last_open (id, puzzle) SELECT 1, id FROM puzzles WHERE id = ?";
                connection.execute(sql, [id])?;
            }
            Some(Shown::File(path, place)) => {
                let sql = "INSERT OR REPLACE INTO last_open (id, file, place) VALUES (1, ?, ?)";
                connection.execute(sql, (path.to_str(), place))?;
            }
            None => {}
        }
        writing::purge(connection, now)?;
        Ok(written)
    }

    pub fn answer_those_waiting(&mut self) {
        for reply in self.waiting.drain(..) {
            // It may have given up.
            reply.send(self.records.clone()).ok();
        }
    }
}

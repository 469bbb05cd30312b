//! The whole store as one RON file, and back. See docs/my-puzzles.md.
//!
//! The file is a list of puzzles as Save writes them, so it also opens as a collection. After each
//! puzzle come its `History` and its `Edits`, which the reader of collections passes over.

use std::fmt;
use std::io::{self, Write};

use ron::value::RawValue;
use rusqlite::Connection;
use serde::Deserialize;
use serde::de::{Deserializer as _, Error as _, SeqAccess, Visitor};

use super::database::Database;
use super::encoding::{Details, StoredStep, read_game, read_record};
use super::fault::Fault;
use super::reading::{self, ids};
use super::record::Record;
use super::writing;
use crate::editor::command::PuzzleId;
use crate::editor::document::WorkingCopy;
use crate::grid::Game;
use crate::text::{Text, text};

const VERSION: u64 = 3;

/// Edits are written in runs of about this many bytes, well within what the reader takes as one item.
const RUN: usize = 100_000;

/// Puzzles are imported so many at a time, so that no other window waits long for its turn.
const BATCH: usize = 25;

/// Few puzzles start in one millisecond: a puzzle, and its copies that went other ways elsewhere.
const MOST_ALIKE: usize = 20;

#[derive(Deserialize)]
struct MyPuzzles {
    version: u64,
}

#[derive(Deserialize)]
struct History {
    started: i64,
    played: i64,
    details: Details,
}

#[derive(Deserialize)]
struct Edits(Vec<StoredStep>);

/// How an import went.
#[derive(Debug, Default)]
pub(crate) struct Imported {
    pub added: usize,
    /// These were in the store already.
    pub known: usize,
    pub unreadable: usize,
    /// Those of the added that took the place of earlier work.
    pub replaced: Vec<PuzzleId>,
    /// What was wrong first, and where.
    pub fault: Option<Text>,
}

impl Database {
    /// `on_progress` is told a percentage, and stops the export with its error.
    pub fn export(
        &self,
        out: &mut dyn Write,
        on_progress: impl Fn(usize) -> io::Result<()>,
    ) -> io::Result<()> {
        let ids = self.read(|connection| ids(connection, "TRUE", []))?;
        writeln!(out, "[\nMyPuzzles(version: {VERSION}),")?;
        for (done, &id) in ids.iter().rev().enumerate() {
            on_progress(100 * done / ids.len())?;
            let Some(rows) = self.read(|connection| reading::rows(connection, id))? else {
                continue;
            };
            let (started, played, details) = (rows.started, rows.played, rows.details);
            writeln!(out, "{},", rows.game)?;
            writeln!(
                out,
                "History(started: {started}, played: {played}, details: {details}),"
            )?;
            let mut length = 0;
            let runs = rows.edits.split_inclusive(|edit| {
                length = length % RUN + edit.len();
                length >= RUN
            });
            for run in runs {
                writeln!(out, "Edits([\n{}\n]),", run.join(",\n"))?;
            }
        }
        writeln!(out, "]")
    }

    /// Adds what the store lacks, and takes nothing away. `on_progress` is as for the export.
    pub fn import(
        &self,
        text: &str,
        on_progress: impl Fn(usize) -> io::Result<()>,
    ) -> Result<Imported, Text> {
        let (mut imported, mut batch) = (Imported::default(), Vec::new());
        let ending = read(text, &mut |record, percent| {
            match record {
                Ok(record) => batch.push(record),
                Err(cause) => {
                    imported.unreadable += 1;
                    imported.fault.get_or_insert(cause);
                }
            }
            if batch.len() == BATCH {
                self.add_all(&std::mem::take(&mut batch), &mut imported)?;
            }
            on_progress(percent).map_err(|error| (&error).into())
        });
        match ending.and(self.add_all(&batch, &mut imported)) {
            Err(cause) if imported.added + imported.known == 0 => return Err(cause),
            Err(cause) => imported.fault = Some(cause),
            Ok(()) => {}
        }
        Ok(imported)
    }

    fn add_all(&self, records: &[Record], imported: &mut Imported) -> Result<(), Text> {
        if records.is_empty() {
            return Ok(());
        }
        let outcomes: Vec<_> = self.write(|connection| {
            records
                .iter()
                .map(|record| add(connection, record))
                .collect()
        })?;
        for outcome in outcomes {
            match outcome {
                Outcome::Known => imported.known += 1,
                Outcome::New => imported.added += 1,
                Outcome::Later(id) => {
                    imported.added += 1;
                    imported.replaced.push(id);
                }
            }
        }
        Ok(())
    }
}

enum Outcome {
    Known,
    New,
    /// It has taken the place of this puzzle, whose history is the start of its own.
    Later(PuzzleId),
}

fn add(connection: &Connection, record: &Record) -> Result<Outcome, Fault> {
    let start = |copy: &WorkingCopy| {
        copy.past()
            .last()
            .unwrap_or_else(|| Game::clone(&copy.current))
    };
    for id in ids(connection, "started = ?", [record.started])?
        .into_iter()
        .take(MOST_ALIKE)
    {
        let Ok(Some(Record { copy: stored, .. })) = reading::record(connection, id) else {
            continue;
        };
        let (new, old) = (record.copy.history.steps(), stored.history.steps());
        if start(&stored) != start(&record.copy) {
            continue;
        }
        if old.starts_with(new) {
            return Ok(Outcome::Known);
        }
        if new.starts_with(old) {
            let mut later = record.clone();
            later.copy.link = stored.link;
            writing::write(connection, &later)?;
            return Ok(Outcome::Later(id));
        }
    }
    writing::write(connection, record)?;
    Ok(Outcome::New)
}

/// Is given each puzzle or why it is bad, and how far the file has been read. An error stops the reading.
type Receiver<'a> = &'a mut dyn FnMut(Result<Record, Text>, usize) -> Result<(), Text>;

pub(super) fn read(text: &str, receive: Receiver) -> Result<(), Text> {
    let mut reader = ListReader {
        text,
        receive,
        items: Vec::new(),
        place: (0, 1),
        is_ours: false,
        stop: None,
    };
    let mut source = ron::Deserializer::from_str(text).map_err(|_| text!(store_not_an_export))?;
    let result = source
        .deserialize_seq(&mut reader)
        .and_then(|()| source.end());
    match (result, reader.stop) {
        (_, Some(cause)) => Err(cause),
        _ if !reader.is_ours => Err(text!(store_not_an_export)),
        (Ok(()), None) => Ok(()),
        (Err(error), None) => {
            let error = source.span_error(error);
            let cause = Text::from_library(crate::text::printable(&error.code.to_string()));
            Err(text!(store_import_fault, line = error.span.end.line, cause))
        }
    }
}

struct ListReader<'a, 'b> {
    text: &'a str,
    receive: Receiver<'b>,
    /// A puzzle, and what has come after it so far.
    items: Vec<&'a str>,
    /// An offset, and its line. Faults come in order, so each is located from the one before.
    place: (usize, usize),
    is_ours: bool,
    /// Why it has stopped early.
    stop: Option<Text>,
}

impl<'a> ListReader<'a, '_> {
    fn take(&mut self, item: &'a str) -> Result<(), Text> {
        if !self.is_ours {
            let MyPuzzles { version } =
                ron::from_str(item).map_err(|_| text!(store_not_an_export))?;
            self.is_ours = item.starts_with("MyPuzzles");
            return match version {
                _ if !self.is_ours => Err(text!(store_not_an_export)),
                ..=VERSION => Ok(()),
                _ => Err(Fault::Newer.into()),
            };
        }
        if !item.starts_with("History") && !item.starts_with("Edits") {
            self.finish_puzzle()?;
        }
        self.items.push(item);
        Ok(())
    }

    fn finish_puzzle(&mut self) -> Result<(), Text> {
        let items = std::mem::take(&mut self.items);
        let Some(first) = items.first() else {
            return Ok(());
        };
        let offset = first.as_ptr().addr() - self.text.as_ptr().addr();
        let record = assemble(&items).map_err(|fault| {
            let cause = if let Fault::BadPuzzle(cause) = fault {
                cause
            } else {
                fault.into()
            };
            text!(store_import_fault, line = self.line_at(offset), cause)
        });
        (self.receive)(record, 100 * offset / self.text.len())
    }

    fn line_at(&mut self, offset: usize) -> usize {
        let (counted, line) = &mut self.place;
        *line += self.text[*counted..offset].matches('\n').count();
        *counted = offset;
        *line
    }
}

impl<'a> Visitor<'a> for &mut ListReader<'a, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<(), A::Error> {
        while self.stop.is_none() {
            let Some(item) = list.next_element::<&RawValue>()? else {
                self.stop = self.finish_puzzle().err();
                return Ok(());
            };
            self.stop = self.take(item.trim().get_ron()).err();
        }
        Err(A::Error::custom("stopped"))
    }
}

fn assemble(items: &[&str]) -> Result<Record, Fault> {
    let [game, history, runs @ ..] = items else {
        return Err(Fault::BadPuzzle(text!(store_no_history)));
    };
    let History {
        started,
        played,
        details,
    } = ron::from_str(history)?;
    let mut steps = Vec::new();
    for run in runs {
        steps.extend(ron::from_str::<Edits>(run)?.0);
    }
    let record = read_record(read_game(game)?, details, steps)?;
    // The edits must lead back, and then to this very game.
    let (mut history, mut game) = (
        record.copy.history.clone(),
        Game::clone(&record.copy.current),
    );
    while history.undo(&mut game).is_some() {}
    for _ in record.copy.history.done() {
        history.redo(&mut game);
    }
    if game != *record.copy.current {
        return Err(Fault::BadPuzzle(text!(store_history_does_not_fit)));
    }
    // Neither a picture nor the rest of a paste is in the file.
    let place = record.place.filter(|_| record.origin.path().is_some());
    Ok(Record {
        started,
        played,
        place,
        review: None,
        ..record
    })
}

//! Renaming and deleting the puzzles of the list.

use super::MyPuzzles;
use crate::editor::command::{MyPuzzlesCommand, PuzzleId};
use crate::editor::document::{Document, Snapshot, Target};
use crate::editor::list::Selected;
use crate::editor::runtime::{Job, SharedRuntime};
use crate::editor::storage::{Database, Fault, Store};
use crate::editor::view::{Notice, Notices, Offer, Tone};
use crate::text::{Text, text};

pub(super) enum Change {
    Rename(PuzzleId, String),
    Delete(Vec<PuzzleId>),
    Restore(Vec<PuzzleId>),
    Empty,
}

impl Change {
    fn make(&self, database: &Database, now: i64) -> Result<(), Fault> {
        match self {
            Self::Rename(id, title) => database.rename(*id, title),
            Self::Delete(ids) => database.mark_deleted(ids, Some(now)),
            Self::Restore(ids) => database.mark_deleted(ids, None),
            Self::Empty => database.empty(),
        }
    }
}

impl MyPuzzles {
    pub fn carry_out(
        &mut self,
        command: MyPuzzlesCommand,
        document: &mut Document,
        store: &mut Store,
        runtime: &SharedRuntime,
    ) {
        let selection = self.selection();
        let (change, takes_open_puzzle) = match (command, &selection[..]) {
            (MyPuzzlesCommand::Show(is_shown), _) => return self.show(is_shown),
            (MyPuzzlesCommand::ShowStatistics(shows), _) => {
                self.shows_statistics = shows;
                return self.refresh();
            }
            // One that this window has must be edited here, or the two would part ways.
            (MyPuzzlesCommand::Rename(title), &[id]) if let Some(place) = document.place_of(id) => {
                document.edit_at(place, Target::Title, |game| game.set_title(&title));
                self.selected = Selected::default();
                return store.keep_all(&document.snapshot());
            }
            (MyPuzzlesCommand::Rename(title), &[id]) => (Change::Rename(id, title), false),
            (MyPuzzlesCommand::Delete, [_, ..]) => {
                let is_here = selection.iter().any(|&id| document.place_of(id).is_some());
                (Change::Delete(selection), is_here)
            }
            (MyPuzzlesCommand::UndoDelete, _) if let Some(ids) = self.deleted.pop() => {
                (Change::Restore(ids), false)
            }
            (MyPuzzlesCommand::Empty, _) => (Change::Empty, true),
            _ => return,
        };
        if takes_open_puzzle {
            document.replace(Snapshot::blank(document.game().layout()));
        }
        self.selected = Selected::default();
        let (access, now) = (store.access(), runtime.timestamp());
        let make = move |_: &_| Ok(change.make(&access.wait(), now).map(|()| change));
        self.changes.push(Job::start(runtime, make));
    }

    pub(super) fn poll_changes(&mut self, notices: &mut Notices) {
        while let Some(result) = self.changes.first().and_then(Job::poll) {
            self.changes.remove(0);
            self.refresh();
            notices.tell(
                match result.unwrap_or_else(|_| Err(Fault::Other(text!(file_interrupted)))) {
                    Ok(change) => self.note(change),
                    Err(cause) => Notice::new(
                        Tone::Error,
                        text!(mine_not_changed),
                        text!(card_cause, cause),
                    ),
                },
            );
        }
    }

    fn note(&mut self, change: Change) -> Notice {
        let headline = match change {
            Change::Rename(..) => text!(mine_renamed),
            Change::Restore(ids) => text!(mine_restored, count = ids.len()),
            Change::Empty => {
                self.deleted.clear();
                text!(mine_emptied)
            }
            Change::Delete(ids) => {
                let headline = text!(mine_deleted, count = ids.len());
                self.deleted.push(ids);
                return Notice::plain(headline, Text::EMPTY).offering(Offer::UndoDelete);
            }
        };
        Notice::plain(headline, Text::EMPTY)
    }
}

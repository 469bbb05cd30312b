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
    /// Returns how many puzzles were deleted or restored.
    fn make(&self, database: &Database, now: i64) -> Result<usize, Fault> {
        match self {
            Self::Rename(id, title) => database.rename(*id, title).map(|()| 0),
            Self::Delete(ids) => database.mark_deleted(ids, Some(now)),
            Self::Restore(ids) => database.mark_deleted(ids, None),
            Self::Empty => database.empty().map(|()| 0),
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
        let change = match (command, &selection[..]) {
            (MyPuzzlesCommand::Show(is_shown), _) => return self.show(is_shown),
            (MyPuzzlesCommand::ShowStatistics(shows), _) => {
                self.shows_statistics = shows;
                return self.refresh();
            }
            // A puzzle that this window has open is renamed in memory, or it would differ from its
            // row.
            (MyPuzzlesCommand::Rename(title), &[id]) if let Some(place) = document.place_of(id) => {
                document.edit_at(place, Target::Title, |game| game.set_title(&title));
                self.selected = Selected::default();
                return store.keep_all(&document.snapshot());
            }
            (MyPuzzlesCommand::Rename(title), &[id]) => Change::Rename(id, title),
            // A puzzle that the filter hides is not deleted, even if it is selected.
            (MyPuzzlesCommand::Delete, [_, ..]) => Change::Delete(
                self.listed()
                    .filter(|&id| self.selected.contains(id))
                    .collect(),
            ),
            (MyPuzzlesCommand::UndoDelete, _) if let Some(ids) = self.deleted.pop() => {
                Change::Restore(ids)
            }
            (MyPuzzlesCommand::Empty, _) => Change::Empty,
            _ => return,
        };
        self.selected = Selected::default();
        let (access, now) = (store.access(), runtime.timestamp());
        let make = move |_: &_| {
            Ok(change
                .make(&access.wait(), now)
                .map(|count| (change, count)))
        };
        self.changes.push(Job::start(runtime, make));
    }

    pub fn can_undo_delete(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn is_changing(&self) -> bool {
        !self.changes.is_empty()
    }

    pub(super) fn poll_changes(
        &mut self,
        document: &mut Document,
        store: &mut Store,
        notices: &mut Notices,
    ) {
        while let Some(result) = self.changes.first().and_then(Job::poll) {
            self.changes.remove(0);
            self.refresh();
            notices.tell(
                match result.unwrap_or_else(|_| Err(Fault::Other(text!(file_interrupted)))) {
                    Ok((change, count)) => self.follow_change(change, count, document, store),
                    Err(cause) => Notice::new(
                        Tone::Error,
                        text!(mine_not_changed),
                        text!(card_cause, cause),
                    ),
                },
            );
        }
    }

    /// The board follows only once the store has changed, so a failure costs no work.
    fn follow_change(
        &mut self,
        change: Change,
        count: usize,
        document: &mut Document,
        store: &mut Store,
    ) -> Notice {
        let headline = match change {
            Change::Rename(id, _) => {
                document.forget_if_cleared(id);
                text!(mine_renamed)
            }
            Change::Restore(_) => text!(mine_restored, count),
            Change::Empty => {
                for (_, copy) in document.snapshot().copies() {
                    store.discard(copy.link.clone());
                }
                document.replace(Snapshot::blank(document.game().layout()));
                self.deleted.clear();
                text!(mine_emptied)
            }
            Change::Delete(ids) => {
                let headline = text!(mine_deleted, count);
                for &id in &ids {
                    document.forget(id);
                }
                self.deleted.push(ids);
                return Notice::plain(headline, Text::EMPTY).offering(Offer::UndoDelete);
            }
        };
        Notice::plain(headline, Text::EMPTY)
    }
}

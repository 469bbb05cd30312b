//! Which commands a picture's review takes, and what becomes of the rest.

use std::sync::Arc;

use super::checking::{CheckCommand, Errand};
use super::collection::Collection;
use super::notice::Until;
use super::scanning::{Page, Proof, ScanCommand};
use super::{Command, Editor, FileCommand};

/// What is to be done once this collection, which holds a picture's puzzle, is open.
pub(super) struct Sequel {
    collection: Arc<Collection>,
    command: Command,
}

impl Editor {
    /// Returns the command, unless the review has dealt with it.
    pub(super) fn offer_to_review(&mut self, command: Command) -> Option<Command> {
        let Some(review) = &mut self.desk.review else {
            return Some(command);
        };
        let notice = match command {
            Command::Scan(ScanCommand::Accept) => {
                let has_answers = review.proof().is_some_and(Proof::has_answers);
                self.accept(
                    has_answers.then_some(Command::Check(CheckCommand::Ask(Errand::Check))),
                );
                return None;
            }
            Command::Scan(ScanCommand::Discard) => {
                return Some(Command::File(FileCommand::DiscardReview));
            }
            // To ask for one of these is to accept the reading.
            Command::Check(_)
            | Command::Teach(_)
            | Command::Watch(_)
            | Command::Solve
            | Command::Copy(..)
            | Command::File(
                FileCommand::Save
                | FileCommand::SaveAs
                | FileCommand::Export(..)
                | FileCommand::Print(..),
            ) => {
                self.accept(Some(command));
                return None;
            }
            Command::File(_) | Command::Set(_) | Command::Cancel | Command::DismissNotice => {
                return Some(command);
            }
            Command::Scan(command) => {
                review.apply(command, &self.desk.wake);
                None
            }
            Command::Pen(command) => review.apply_pen(command),
            Command::Board(command) => review.apply_to_board(&command),
            Command::List(_) | Command::PauseOrResume => Some(review.refusal()),
        };
        self.desk.notices.expire(Until::NextEdit);
        if let Some(notice) = notice {
            self.desk.notices.tell(notice);
        }
        None
    }

    fn accept(&mut self, then: Option<Command>) {
        let Some(review) = &self.desk.review else {
            return;
        };
        let Some(Page::Proof(proof)) = review.page() else {
            return self.desk.notices.tell(review.refusal());
        };
        let snapshot = proof.document().snapshot();
        let collection = Arc::clone(&snapshot.collection);
        self.sequel = then.map(|command| Sequel {
            collection,
            command,
        });
        self.files.accept(snapshot, &mut self.desk);
    }

    /// Call it last, once the rest of the editor has caught up with the document.
    pub(super) fn follow_review(&mut self) {
        if let Some(review) = &mut self.desk.review {
            review.poll(&self.desk.wake);
            // Nothing may land on a board that is out of sight.
            self.solving = None;
            self.checker.put_away();
            self.tutor.put_away();
            self.watching.close();
            return;
        }
        let open = self.desk.document.collection();
        if let Some(sequel) = self
            .sequel
            .take()
            .filter(|s| Arc::ptr_eq(&s.collection, open))
        {
            self.apply(sequel.command);
        }
    }
}

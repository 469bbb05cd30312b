//! Puts a puzzle from My puzzles back among the others of its collection, while play goes on.
//!
//! The store holds only the puzzles that were worked on, since the rest may be millions. And only
//! the file can tell whether it has changed since.

use std::sync::Arc;

use super::load_progress::LoadProgress;
use super::loading::Loader;
use super::scanning::Read;
use super::{matching, notices};
use crate::editor::document::{Document, Origin, Snapshot};
use crate::editor::runtime::Job;
use crate::editor::session::Session;
use crate::editor::storage::Record;
use crate::editor::view::Notice;

pub(super) struct Rejoining {
    alone: Snapshot,
    progress: Arc<LoadProgress>,
    job: Job<Result<Snapshot, Trouble>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trouble {
    Gone,
    Changed,
}

impl Rejoining {
    /// `None` unless the open puzzle is one of a collection, or has a file to save to.
    pub fn start(session: &mut Session) -> Option<Self> {
        let own = Record::of(&session.document);
        if own.place.is_none() && !matches!(own.origin, Origin::File(_)) {
            return None;
        }
        let (progress, job) = Loader::start(session, |loader| rejoin(own, loader));
        Some(Self {
            alone: session.document.snapshot(),
            progress,

            job,
        })
    }

    pub fn progress(&self, document: &Document) -> Option<Notice> {
        self.job
            .is_slow()
            .then(|| self.progress.notice(document.name()))
    }

    pub fn is_about(&self, document: &Document) -> bool {
        document.open_copy().link == self.alone.open.link
    }

    /// Returns whether it has ended.
    pub fn poll(&self, session: &mut Session) -> bool {
        let document = &mut session.document;
        if !self.is_about(document) || *document.origin() != self.alone.origin {
            return true;
        }
        let has_file = document.origin().path().is_some();
        match self.job.poll() {
            None => return false,
            Some(Ok(Ok(whole))) => {
                document.rejoin(whole);
                session.list.follow_out_of_sight(document);
            }
            Some(Ok(Err(Trouble::Changed))) if has_file => {
                session.notices.tell(notices::file_changed(document.name()));
            }
            Some(_) if has_file => session.notices.tell(notices::file_gone(document.name())),
            Some(_) => {}
        }
        true
    }
}

fn rejoin(own: Record, loader: &Loader) -> Result<Snapshot, Trouble> {
    let (row, link) = (own.copy.link.get(), own.copy.link.clone());
    let found = match (own.origin.path(), row.as_ref().and_then(|row| row.paste)) {
        (Some(path), _) => match loader.read(path) {
            Ok(Read::Puzzles(whole)) => Some((*whole, loader.work_on(path))),
            _ => None,
        },
        (None, paste) => paste.and_then(|paste| loader.kept_paste(paste)),
    };
    let (mut whole, mut records) = found.ok_or(Trouble::Gone)?;
    records.retain(|record| record.copy.link.id() != row.as_ref().map(|row| row.id));
    records.insert(0, own);
    matching::attach(&mut whole, records);
    (whole.open.link == link)
        .then_some(whole)
        .ok_or(Trouble::Changed)
}

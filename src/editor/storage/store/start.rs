//! What is done with the store before the first frame.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::Duration;

use super::database::Database;
use super::fault::Fault;
use super::reading::LastOpen;
use super::recovery::{self, Recovered};
use crate::editor::storage::folders::Folders;
use crate::editor::view::{Notice, Notices, Offer, Problem, Tone};
use crate::text::text;

/// A locked store must not keep the window from opening.
const PATIENCE: Duration = Duration::from_secs(1);

/// Brings in any recovery files, and returns what was open last, if that `is_wanted`.
pub(super) fn read(
    folders: &Folders,
    is_wanted: bool,
    on_set_aside: Sender<PathBuf>,
    notices: &mut Notices,
) -> Result<Option<LastOpen>, Fault> {
    let database = Database::new(&folders.store_file, PATIENCE, on_set_aside);
    let mut recovered = Recovered::default();
    let result = recovery::bring_in(&folders.recovery, &database, &mut recovered);
    let mut warn = |detail| {
        notices.warn(
            Problem::NotRecovered,
            Notice::new(Tone::Warning, text!(file_not_recovered), detail),
        );
    };
    if let Some(path) = recovered.damaged.as_deref() {
        warn(text!(file_damaged_copy, path));
    }
    result?;
    let last_open = match is_wanted.then(|| database.last_open()) {
        Some(Err(fault @ Fault::BadPuzzle(_))) => {
            warn(text!(card_cause, cause = fault));
            None
        }
        found => found.transpose()?.flatten(),
    };
    if recovered.puzzles > 0 {
        let detail = text!(file_recovered_detail, count = recovered.puzzles);
        let notice = Notice::new(Tone::Success, text!(file_recovered), detail);
        notices.tell_if_quiet(notice.offering(Offer::MyPuzzles));
    }
    Ok(last_open)
}

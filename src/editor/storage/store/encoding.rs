//! A record as RON. The store and its export share this format.

use std::sync::Arc;

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::fault::Fault;
use super::record::{Record, ReviewState};
use crate::editor::command::EntryKind;
use crate::editor::document::{Cursor, History, Origin, Solved, Step, Target, WorkingCopy};
use crate::formats::ron::{read_embedded, write_in_list, write_layout};
use crate::grid::{Edit, Game, Layout};
use crate::text::text;

/// All that is kept of a puzzle, besides its game and its edits.
#[derive(Deserialize, Serialize)]
pub(super) struct Details {
    origin: Origin,
    place: Option<usize>,
    /// In the format of a saved file.
    saved: Box<RawValue>,
    beyond_file: Edit,
    /// How many of the edits are done. The rest can be redone.
    done: usize,
    /// The row, the column, the kind of entry, and whether answers are being copied.
    cursor: Option<(usize, usize, EntryKind, bool)>,
    sets_no_record: bool,
    solved: Option<Solved>,
    review: Option<ReviewState>,
}

/// What the timer showed, what the edit was made on, and the edit.
pub(super) type StoredStep = (u32, StoredTarget, Edit);

#[derive(Deserialize, Serialize)]
pub(super) enum StoredTarget {
    Cell(usize, usize),
    Board,
    Title,
}

pub(super) fn write_step(step: &Step) -> Result<String, Fault> {
    let target = match step.target {
        Target::Cell(cell) => StoredTarget::Cell(cell.row(), cell.column()),
        Target::Board => StoredTarget::Board,
        Target::Title => StoredTarget::Title,
    };
    Ok(ron::to_string(&(step.seconds, target, &step.edit))?)
}

pub(super) fn write_details(record: &Record) -> Result<String, Fault> {
    let copy = &record.copy;
    // RON cannot hold a path that is not Unicode. The work then comes back unnamed.
    let can_name = (record.origin.path()).is_none_or(|path| path.to_str().is_some());
    let cursor = |Cursor {
                      cell,
                      entry,
                      copies_answers,
                  }| (cell.row(), cell.column(), entry, copies_answers);
    Ok(ron::to_string(&Details {
        origin: if can_name {
            record.origin.clone()
        } else {
            Origin::Nowhere
        },
        place: record.place.filter(|_| can_name),
        saved: RawValue::from_boxed_ron(write_in_list(&copy.saved)?.into())?,
        beyond_file: Edit::beyond_file(&copy.current),
        done: copy.history.done().len(),
        cursor: copy.cursor.map(cursor),
        sets_no_record: copy.sets_no_record,
        solved: copy.solved,
        review: record.review.clone(),
    })?)
}

/// What the column `rules` holds.
pub(super) fn write_rules(layout: &Layout) -> Result<String, Fault> {
    Ok(if layout.is_classic() {
        String::new()
    } else {
        write_layout(layout)?
    })
}

pub(super) fn read_game(text: &str) -> Result<Game, Fault> {
    read_embedded(text).map_err(Fault::BadPuzzle)
}

pub(super) fn read_record(
    mut game: Game,
    details: Details,
    steps: Vec<StoredStep>,
) -> Result<Record, Fault> {
    let (saved, layout) = (read_game(details.saved.get_ron())?, game.layout().clone());
    if saved.layout().shape() != layout.shape() {
        return Err(Fault::BadPuzzle(text!(store_history_does_not_fit)));
    }
    let step = |(seconds, target, edit)| {
        let target = match target {
            StoredTarget::Cell(row, column) => {
                layout.cell(row, column).map_or(Target::Board, Target::Cell)
            }
            StoredTarget::Board => Target::Board,
            StoredTarget::Title => Target::Title,
        };
        Step {
            edit,
            target,
            seconds,
        }
    };
    details.beyond_file.apply(&mut game);
    let mut copy = WorkingCopy::new(saved);
    (copy.current, copy.is_kept) = (Arc::new(game), true);
    copy.history = History::new(steps.into_iter().map(step).collect(), details.done);
    copy.cursor = details
        .cursor
        .and_then(|(row, column, entry, copies_answers)| {
            Some(Cursor {
                cell: layout.cell(row, column)?,
                entry,
                copies_answers,
            })
        });
    (copy.sets_no_record, copy.solved) = (details.sets_no_record, details.solved);
    Ok(Record {
        place: details.place,
        review: details.review,
        ..Record::new(copy, details.origin)
    })
}

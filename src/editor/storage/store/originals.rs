//! A puzzle's picture into the store and out of it. No export holds one.

use rusqlite::{Connection, OptionalExtension as _};
use serde::{Deserialize, Serialize};

use super::encoding::read_game;
use super::fault::Fault;
use crate::editor::command::PuzzleId;
use crate::editor::document::Original;
use crate::formats;
use crate::grid::{CellMap, CellSet, Layout};
use crate::scan::{Doubt, Draft, Warning};

/// What the column `doubts` holds.
#[derive(Deserialize, Serialize)]
struct Doubts {
    /// For each cell in reading order: the confidence in its reading, and any doubt.
    cells: Vec<(f32, Option<Doubt>)>,
    confirmed: CellSet,
    warning: Option<Warning>,
    is_copied: bool,
}

pub(super) fn write(
    connection: &Connection,
    id: PuzzleId,
    original: &Original,
) -> Result<(), Fault> {
    let draft = original.draft();
    let doubts = Doubts {
        cells: draft
            .confidence
            .values()
            .copied()
            .zip(draft.doubts.values().copied())
            .collect(),
        confirmed: original.confirmed,
        warning: draft.warning,
        is_copied: draft.is_copied,
    };
    let values = (
        id.0,
        formats::ron::write(&draft.game)?,
        ron::to_string(&doubts)?,
        original.jpeg(),
    );
    connection.execute(
        "INSERT OR REPLACE INTO originals VALUES (?, ?, ?, ?)",
        values,
    )?;
    Ok(())
}

/// One that is damaged is left out, since it must not cost the work on the puzzle.
pub(super) fn read(
    connection: &Connection,
    id: PuzzleId,
    layout: &Layout,
) -> Result<Option<Original>, Fault> {
    let sql = "SELECT game, doubts, jpeg FROM originals WHERE puzzle = ?";
    let row = connection
        .query_one(sql, [id.0], |row| Ok(row.try_into().ok()))
        .optional()?;
    Ok(row
        .flatten()
        .and_then(|(game, doubts, jpeg): (String, String, Vec<u8>)| {
            let (game, doubts, size) = (
                read_game(&game).ok()?,
                ron::from_str::<Doubts>(&doubts).ok()?,
                layout.size(),
            );
            if game.layout().shape() != layout.shape() || doubts.cells.len() != size * size {
                return None;
            }
            let cells = CellMap::from_values(size, doubts.cells);
            let draft = Draft {
                game,
                doubts: cells.map(|&(_, doubt)| doubt),
                confidence: cells.map(|&(confidence, _)| confidence),
                warning: doubts.warning,
                is_copied: doubts.is_copied,
            };
            Some(Original::new(draft, jpeg, doubts.confirmed))
        }))
}

//! Where a lesson's candidates stand in their cells.
//!
//! They take the places of notes. Where those are too small to read, a cell's candidates share it
//! out, so that each can be larger. If they are too many for that, only the marked ones do.

use eframe::egui::{Pos2, Vec2};

use super::geometry::Geometry;
use crate::grid::{Cell, CellMap, DigitSet, Game, Placement};

/// The room that a readable digit takes, in points.
const LEAST_PITCH: f32 = 11.0;

pub(super) struct Spots<'a> {
    geometry: &'a Geometry,
    sharers: CellMap<DigitSet>,
}

impl<'a> Spots<'a> {
    pub fn new(
        geometry: &'a Geometry,
        game: &Game,
        marked: impl Iterator<Item = Placement>,
    ) -> Self {
        let mut sharers = CellMap::from_fn(game.layout().size(), |_| DigitSet::EMPTY);
        if !geometry.has_readable_notes() {
            let room = (geometry.pitch() * geometry.note_area().scale / LEAST_PITCH)
                .floor()
                .powi(2);
            marked.for_each(|(cell, digit)| sharers[cell].insert(digit));
            for cell in game.layout().cells() {
                let all = sharers[cell] | game.at(cell).shown_notes();
                if all.len() as f32 <= room {
                    sharers[cell] = all;
                }
            }
        }
        Self { geometry, sharers }
    }

    /// The digits that share out `cell`, in place of its notes.
    pub fn sharers(&self, cell: Cell) -> DigitSet {
        self.sharers[cell]
    }

    pub fn of(&self, (cell, digit): Placement) -> Pos2 {
        let (centre, sharers) = (self.geometry.cell(cell).center(), self.sharers[cell]);
        let Some(rank) = sharers.iter().position(|sharer| sharer == digit) else {
            return centre + self.geometry.note_offset(digit);
        };
        let across = (sharers.len() - 1).isqrt() + 1;
        let down = sharers.len().div_ceil(across);
        let along = |index: usize, count: usize| (index as f32 + 0.5) / count as f32 - 0.5;
        let offset =
            [along(rank % across, across), along(rank / across, down)].map(|share| 0.92 * share);
        centre + Vec2::from(self.geometry.note_area().place(offset)) * self.geometry.pitch()
    }
}

//! What has been written on a board at one moment.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::colour::Colour;
use super::markup::Markup;
use crate::basics::{Cell, CellMap, Digit, DigitSet};

/// What has been written in one cell. `Contents` tells how the layers lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellEntries {
    pub answer: Option<Digit>,
    pub solver: Option<Digit>,
    pub notes: DigitSet,
    pub ruled_out: DigitSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub(crate) enum NoteKind {
    Plain,
    /// It says "this digit is in one of these cells", and nothing of the cell's other digits.
    Corner,
}

impl NoteKind {
    pub const ALL: [Self; 2] = [Self::Plain, Self::Corner];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Note {
    pub cell: Cell,
    pub digit: Digit,
    pub kind: NoteKind,
}

/// What it takes to put back a note that a digit removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Removal {
    /// The cell of that digit.
    pub by: Cell,
    pub colour: Option<Colour>,
}

#[derive(Clone, Debug, Eq)]
pub(super) struct Entries {
    pub cells: CellMap<CellEntries>,
    /// Each cell with an answer, once, earliest first.
    pub answer_order: Vec<Cell>,
    /// Only the cells that have some markup are listed.
    pub markup: BTreeMap<Cell, Markup>,
    pub removals: BTreeMap<Note, Removal>,
}

/// Ignores the removed notes, since they do not show and files do not hold them.
impl PartialEq for Entries {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells
            && self.answer_order == other.answer_order
            && self.markup == other.markup
    }
}

impl Entries {
    /// None yet, on a board with `size` cells to a side.
    pub fn new(size: usize) -> Self {
        Self {
            cells: CellMap::from_fn(size, |_| CellEntries::default()),
            answer_order: Vec::new(),
            markup: BTreeMap::new(),
            removals: BTreeMap::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.markup.is_empty()
            && self
                .cells
                .values()
                .all(|&cell| cell == CellEntries::default())
    }

    pub fn set_answer(&mut self, cell: Cell, answer: Option<Digit>) {
        if self.cells[cell].answer != answer {
            self.cells[cell].answer = answer;
            self.answer_order.retain(|&earlier| earlier != cell);
            self.answer_order.extend(answer.and(Some(cell)));
        }
    }

    pub fn markup(&self, cell: Cell) -> Markup {
        self.markup.get(&cell).copied().unwrap_or_default()
    }

    pub fn change_markup(&mut self, cell: Cell, change: impl FnOnce(&mut Markup)) {
        let mut markup = self.markup.remove(&cell).unwrap_or_default();
        change(&mut markup);
        if markup != Markup::default() {
            self.markup.insert(cell, markup);
        }
    }

    pub fn notes(&self, cell: Cell, kind: NoteKind) -> DigitSet {
        match kind {
            NoteKind::Plain => self.cells[cell].notes,
            NoteKind::Corner => self.markup(cell).corner_notes,
        }
    }

    /// A note that goes takes its colour with it.
    pub fn set_notes(&mut self, cell: Cell, kind: NoteKind, notes: DigitSet) {
        let before = self.cells[cell].notes | self.markup(cell).corner_notes;
        match kind {
            NoteKind::Plain => self.cells[cell].notes = notes,
            NoteKind::Corner => self.change_markup(cell, |markup| markup.corner_notes = notes),
        }
        let gone = before - self.cells[cell].notes;
        self.change_markup(cell, |markup| {
            markup.colour_notes(gone - markup.corner_notes, None);
        });
    }

    /// Takes out the answer in `cell`, and what the solver and the hints made of the old clues.
    pub fn make_way_for_clue(&mut self, cell: Cell) {
        self.set_answer(cell, None);
        self.forget_deductions();
    }

    /// Takes out what the solver and the hints have found.
    pub fn forget_deductions(&mut self) {
        for cell in self.cells.values_mut() {
            (cell.solver, cell.ruled_out) = (None, DigitSet::EMPTY);
        }
    }
}

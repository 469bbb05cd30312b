//! Clicks and drags on the board, with or without a tool in hand.

use super::InputState;
use crate::editor::document::Document;
use crate::editor::view::Notice;
use crate::grid::{Cell, Colour, Digit};

/// What a click does to a cell, when the pad was used before the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HeldTool {
    Digit(Digit),
    Colour(Colour),
    Eraser,
}

impl InputState {
    /// Picks up `tool`, or puts it down if it is in hand.
    pub(super) fn hold(&mut self, tool: HeldTool) {
        self.held = Some(tool).filter(|&tool| self.held != Some(tool));
        self.selection.deselect_at(self.selection.cursor());
    }

    pub(super) fn click(&mut self, cell: Cell, document: &mut Document) -> Option<Notice> {
        let Some(held) = self.held else {
            self.selection.select_only(cell);
            return None;
        };
        self.selection.deselect_at(cell);
        // A second click takes a digit out again. Writing a note does that by itself.
        let is_there = |digit| self.entry.shows(document.game(), (cell, digit));
        match held {
            HeldTool::Digit(digit) if self.entry.is_for_notes() || !is_there(digit) => {
                self.write(self.entry, digit, document)
            }
            HeldTool::Digit(_) | HeldTool::Eraser => self.erase(document),
            HeldTool::Colour(colour) => {
                self.colour_cells(colour, document);
                None
            }
        }
    }

    pub(super) fn right_click(&mut self, cell: Cell, document: &mut Document) -> Option<Notice> {
        if let Some(HeldTool::Digit(digit)) = self.held {
            self.selection.deselect_at(cell);
            return self.write(self.note_entry, digit, document);
        }
        if !self.selection.contains(cell) {
            self.selecting().select_only(cell);
        }
        None
    }

    /// With no tool in hand, a drag selects cells. Otherwise it adds the held note or colour, and
    /// never an answer or a clue.
    pub(super) fn drag_over(&mut self, cell: Cell, document: &mut Document) {
        let game = document.game();
        let is_wanted = match self.held {
            None => return self.selection.add(cell),
            Some(HeldTool::Digit(digit)) => {
                self.entry.is_for_notes() && !self.entry.shows(game, (cell, digit))
            }
            Some(HeldTool::Colour(colour)) => game.markup(cell).colour != Some(colour),
            Some(HeldTool::Eraser) => false,
        };
        if is_wanted {
            self.click(cell, document);
        }
    }
}

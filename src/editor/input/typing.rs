//! Typing along the rows, one key to a cell.

use super::InputState;
use super::typed_keys::{TypedKey, TypedKeys};
use crate::editor::command::{EntryKind, Motion};
use crate::editor::document::Document;
use crate::editor::view::Notice;
use crate::grid::{Contents, Digit, Game};

impl InputState {
    pub(super) fn type_digit(
        &mut self,
        kind: EntryKind,
        digit: Digit,
        document: &mut Document,
        moves_after_answer: bool,
    ) -> Option<Notice> {
        let cursor = self.selection.cursor();
        if self.selection.is_empty() {
            self.selecting().select_only(cursor);
        }
        let moves_on = match kind {
            EntryKind::Clues => true,
            EntryKind::Answers => moves_after_answer,
            EntryKind::Notes => false,
        };
        if !moves_on || self.selection.len() > 1 {
            self.typed = TypedKeys::default();
            return self.write(kind, digit, document);
        }
        let clue = document.game().at(cursor).clue;
        if let Some(clue) = clue.filter(|_| kind == EntryKind::Answers) {
            self.disputes.compare(cursor, clue, digit);
            self.advance(false, document.game());
            return None;
        }
        let refusal = self.write(kind, digit, document);
        self.advance(true, document.game());
        refusal
    }

    pub(super) fn advance(&mut self, wrote: bool, game: &Game) {
        let cell = self.selection.cursor();
        let next = Motion::Next.target(cell, game.layout());
        self.selecting().select_only(next.unwrap_or(cell));
        self.typed.push(TypedKey { cell, wrote });
    }

    /// Typing has run along to the end. An answer put straight into the last cell may be retyped.
    pub(super) fn has_run_out(&self) -> bool {
        let is_copying = match self.entry {
            EntryKind::Clues => true,
            EntryKind::Answers => self.typed.len() > 1,
            EntryKind::Notes => false,
        };
        is_copying && self.typed.is_stuck_at(self.selection.cursor())
    }

    pub(super) fn backspace(&mut self, document: &mut Document) -> Option<Notice> {
        let cursor = self.selection.cursor();
        if let Some(TypedKey { cell, wrote }) = self.typed.pop() {
            self.selecting().select_only(cell);
            self.disputes.withdraw(cell);
            return wrote.then(|| self.erase(document))?;
        }
        // While clues are copied, an empty cell has nothing to erase, so the one before is meant.
        let is_empty = document.game().at(cursor) == Contents::default();
        if is_empty && self.entry == EntryKind::Clues && self.selection.len() <= 1 {
            let previous = Motion::Previous.target(cursor, document.game().layout());
            self.selecting().select_only(previous.unwrap_or(cursor));
        }
        self.erase(document)
    }
}

//! Typing. In play the cursor stays, and while something is copied it moves along the rows.

use super::InputState;
use super::typed_keys::{TypedKey, TypedKeys};
use crate::editor::command::{EntryKind, Motion};
use crate::editor::document::Document;
use crate::editor::view::Notice;
use crate::grid::{Contents, Digit, Game};

impl InputState {
    /// Whether clues or answers are being copied from paper, so that typing moves the cursor on.
    pub fn is_copying(&self) -> bool {
        self.entry == EntryKind::Clues || self.copies_answers
    }

    pub fn types_by_rows(&self) -> bool {
        self.order.by_rows
    }

    pub(super) fn copy_answers(&mut self, is_on: bool, game: &Game) {
        self.copies_answers = is_on;
        if is_on {
            self.entry = EntryKind::Answers;
            self.selecting().select_only(game.layout().first_cell());
        }
    }

    pub(super) fn type_blank(&mut self, document: &mut Document) -> Option<Notice> {
        if !self.is_copying() {
            return self.erase(document);
        }
        if self.entry == EntryKind::Clues {
            self.edit(document, |game, cells| {
                for &cell in cells {
                    game.set_clue(cell, None);
                }
            });
        }
        self.advance(false, document.game());
        None
    }

    pub(super) fn type_space(&mut self, game: &Game) {
        match self.entry {
            _ if self.is_copying() => self.advance(false, game),
            EntryKind::Answers => self.entry = self.note_entry,
            _ => self.entry = EntryKind::Answers,
        }
    }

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
            EntryKind::Answers => self.copies_answers && moves_after_answer,
            _ => false,
        };
        if !moves_on || self.selection.len() > 1 {
            self.typed = TypedKeys::default();
            return self.write(kind, digit, document);
        }
        let clue = document.game().at(cursor).clue;
        if let Some(clue) = clue.filter(|_| kind == EntryKind::Answers) {
            if !document.is_generated() {
                self.disputes.compare(cursor, clue, digit);
            }
            self.advance(false, document.game());
            return None;
        }
        let refusal = self.write(kind, digit, document);
        self.advance(true, document.game());
        refusal
    }

    pub(super) fn advance(&mut self, wrote: bool, game: &Game) {
        let cell = self.selection.cursor();
        let next = self.order.step(Motion::Next, cell, game.layout());
        self.selecting().select_only(next.unwrap_or(cell));
        self.typed.push(TypedKey { cell, wrote });
    }

    pub(super) fn end_row(&mut self, game: &Game) {
        let (cursor, layout) = (self.selection.cursor(), game.layout());
        if self
            .typed
            .end_row(cursor, self.order.starts_a_row(cursor, layout))
        {
            let next = self.order.step(Motion::NextRow, cursor, layout);
            self.selecting().select_only(next.unwrap_or(cursor));
        }
    }

    /// Whether typing has filled the last cell, so that the next key has nowhere to go. An answer
    /// that was put straight into that cell may still be retyped.
    pub(super) fn has_run_out(&self) -> bool {
        let is_running = match self.entry {
            EntryKind::Clues => true,
            EntryKind::Answers => self.copies_answers && self.typed.len() > 1,
            _ => false,
        };
        is_running && self.typed.is_stuck_at(self.selection.cursor())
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
            let previous = self
                .order
                .step(Motion::Previous, cursor, document.game().layout());
            self.selecting().select_only(previous.unwrap_or(cursor));
        }
        self.erase(document)
    }
}

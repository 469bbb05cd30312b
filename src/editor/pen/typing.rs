//! Typing along the rows, one key to a cell.

use super::Pen;
use super::run::{Run, Stroke};
use crate::editor::document::Document;
use crate::editor::entry::Entry;
use crate::editor::notice::Notice;
use crate::editor::selection::Motion;
use crate::editor::settings::Settings;
use crate::grid::{Contents, Digit, Game};

impl Pen {
    pub(super) fn type_digit(
        &mut self,
        kind: Entry,
        digit: Digit,
        document: &mut Document,
        settings: &Settings,
    ) -> Option<Notice> {
        let cursor = self.selection.cursor();
        if self.selection.is_empty() {
            self.selecting().select_only(cursor);
        }
        let moves_on = match kind {
            Entry::Clues => true,
            Entry::Answers => settings.move_after_answer,
            Entry::Notes => false,
        };
        if !moves_on || self.selection.len() > 1 {
            self.run = Run::default();
            return self.write(kind, digit, document);
        }
        let clue = document.game().at(cursor).clue;
        if let Some(clue) = clue.filter(|_| kind == Entry::Answers) {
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
        self.run.push(Stroke { cell, wrote });
    }

    /// Typing has run along to the end. An answer put straight into the last cell may be retyped.
    pub(super) fn has_run_out(&self) -> bool {
        let is_copying = match self.entry {
            Entry::Clues => true,
            Entry::Answers => self.run.len() > 1,
            Entry::Notes => false,
        };
        is_copying && self.run.is_stuck_at(self.selection.cursor())
    }

    pub(super) fn backspace(&mut self, document: &mut Document) -> Option<Notice> {
        let cursor = self.selection.cursor();
        if let Some(Stroke { cell, wrote }) = self.run.pop() {
            self.selecting().select_only(cell);
            self.disputes.withdraw(cell);
            return wrote.then(|| self.erase(document))?;
        }
        // While clues are copied, an empty cell has nothing to erase, so the one before is meant.
        let is_empty = document.game().at(cursor) == Contents::default();
        if is_empty && self.entry == Entry::Clues && self.selection.len() <= 1 {
            let previous = Motion::Previous.target(cursor, document.game().layout());
            self.selecting().select_only(previous.unwrap_or(cursor));
        }
        self.erase(document)
    }
}

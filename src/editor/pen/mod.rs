//! What keys and clicks do on the board: where they write, and in which kind.

mod disputes;
mod run;
mod typing;

use self::disputes::Disputes;
use self::run::Run;
use super::document::{Cause, Document};
use super::entry::Entry;
use super::notice::{Notice, Offer};
use super::refusals::{no_such_digit, occupied, past_the_last_cell};
use super::selection::{Motion, Selection};
use super::settings::Settings;
use crate::grid::{Cell, Digit, Game, Placement};
use crate::words::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PenCommand {
    SetEntry(Entry),
    /// Selects a cell, or puts the held digit in it.
    Click(Cell),
    /// Adds a cell to the selection, or takes it out.
    Toggle(Cell),
    DragOver(Cell),
    Move(Motion),
    /// Moves, and keeps the selection.
    Extend(Motion),
    SelectAll,
    /// Also puts down the held digit.
    SelectNone,
    /// A digit on the pad goes in the selected cells. With none selected, it is held.
    Pad(Digit),
    /// Holds a digit, to click into cells.
    Hold(Digit),
    Type(Digit),
    TypeNote(Digit),
    /// `0` or `.`: the cell is empty on the paper.
    TypeBlank,
    /// Space: passes the cell by.
    Skip,
    /// Enter: goes on to the next row, unless typing has just done so.
    EndRow,
    Backspace,
    /// Erases the selected cells. In place of a held digit, the eraser is held.
    Erase,
    /// Turns the selected digits into this kind.
    Convert(Entry),
    /// Selects a cell, for this kind of entry.
    GoTo(Cell, Entry),
    /// Settles a dispute for the digit that was typed.
    ChangeClue(Cell, Digit),
    /// Settles every dispute for its clue.
    KeepClues,
}

/// What a click does to a cell, when the pad was used before the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Held {
    Digit(Digit),
    Eraser,
}

pub(crate) struct Pen {
    entry: Entry,
    selection: Selection,
    held: Option<Held>,
    run: Run,
    disputes: Disputes,
    /// The kind that was on when the board became blank, for an undo to bring back.
    entry_before_blank: Entry,
}

impl Pen {
    pub(super) fn new(game: &Game) -> Self {
        let entry = if game.has_clues() {
            Entry::Answers
        } else {
            Entry::Clues
        };
        Self {
            entry,
            selection: Selection::default(),
            held: None,
            run: Run::default(),
            disputes: Disputes::default(),
            entry_before_blank: entry,
        }
    }

    /// Recovered work that is nothing but clues was still being copied, so that goes on.
    pub(super) fn for_recovered(game: &Game) -> Self {
        let mut pen = Self::new(game);
        if let Some((last, _)) = game.clues().filled().last().filter(|_| !game.has_work()) {
            pen.entry = Entry::Clues;
            pen.selection.select_only(last);
            pen.advance(true, game);
        }
        pen
    }

    pub fn entry(&self) -> Entry {
        self.entry
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn held(&self) -> Option<Held> {
        self.held
    }

    /// The digits that were typed as answers over clues, and disagree with them.
    pub(super) fn disputes(&self, game: &Game) -> Vec<Placement> {
        self.disputes.standing(game)
    }

    pub(super) fn dispute_notice(&self, game: &Game) -> Option<Notice> {
        self.disputes.notice(game)
    }

    pub(super) fn drop_disputes(&mut self) {
        self.disputes = Disputes::default();
    }

    /// The digit whose other places on the board are worth showing.
    pub fn digit_of_interest(&self, game: &Game) -> Option<Digit> {
        if let Some(Held::Digit(digit)) = self.held {
            return Some(digit);
        }
        let selected = game.at(self.selection.cursor()).digit();
        selected.filter(|_| self.selection.len() == 1)
    }

    /// A board that has become blank starts on clues, from its first cell.
    pub(super) fn start_over(&mut self, game: &Game) {
        *self = Self {
            entry_before_blank: self.entry,
            ..Self::new(game)
        };
    }

    /// Takes back what [`Self::start_over`] did to the kind of entry.
    pub(super) fn resume_entry(&mut self) {
        self.entry = self.entry_before_blank;
    }

    pub(super) fn go_to(&mut self, cell: Cell) {
        (self.run, self.held) = (Run::default(), None);
        self.selection.select_only(cell);
    }

    /// Goes to where an edit was made, undone or redone.
    pub(super) fn follow(&mut self, cause: Cause) {
        self.run = Run::default();
        match cause {
            Cause::Cell(cell) if self.held.is_some() => self.selection.rest_at(cell),
            Cause::Cell(cell) if self.selection.len() > 1 && self.selection.contains(cell) => {}
            Cause::Cell(cell) => self.selection.select_only(cell),
            Cause::Board | Cause::Title => {}
        }
    }

    pub(super) fn apply(
        &mut self,
        command: PenCommand,
        document: &mut Document,
        settings: &Settings,
    ) -> Option<Notice> {
        use PenCommand as C;

        let layout = document.game().layout().clone();
        let cursor = self.selection.cursor();
        let was_typing = self.run.len() > 0;
        if !matches!(
            command,
            C::Type(_) | C::TypeBlank | C::Skip | C::EndRow | C::Backspace
        ) {
            self.run = Run::default();
        }
        let target = |motion: Motion| motion.target(cursor, &layout).unwrap_or(cursor);
        match command {
            // A click can arrive just after a smaller puzzle has opened.
            C::Click(cell)
            | C::Toggle(cell)
            | C::DragOver(cell)
            | C::GoTo(cell, _)
            | C::ChangeClue(cell, _)
                if layout.cell(cell.row(), cell.column()).is_none() => {}
            C::Pad(digit)
            | C::Hold(digit)
            | C::Type(digit)
            | C::TypeNote(digit)
            | C::ChangeClue(_, digit)
                if !layout.digits().contains(digit) =>
            {
                return Some(no_such_digit(digit, document.game()));
            }
            C::Type(_) | C::TypeBlank | C::Skip if self.has_run_out() => {
                return Some(past_the_last_cell());
            }

            C::SetEntry(entry) => self.set_entry(entry, was_typing, document.game()),
            C::Click(cell) => return self.click(cell, document),
            C::DragOver(cell) => self.drag_over(cell, document),
            C::Toggle(cell) => self.selecting().toggle(cell),
            C::Move(motion) => self.selecting().select_only(target(motion)),
            C::Extend(motion) => {
                self.selecting().add(cursor);
                self.selecting().add(target(motion));
            }
            C::SelectAll => self.selecting().select_all(&layout),
            C::SelectNone => self.selecting().rest_at(cursor),

            C::Pad(digit) if self.held == Some(Held::Digit(digit)) => self.held = None,
            C::Pad(digit) if !self.selection.is_empty() => {
                return self.write(self.entry, digit, document);
            }
            C::Pad(digit) | C::Hold(digit) => {
                self.held = Some(Held::Digit(digit));
                self.selection.rest_at(cursor);
            }

            C::Type(digit) => return self.type_digit(self.entry, digit, document, settings),
            C::TypeNote(digit) => return self.type_digit(Entry::Notes, digit, document, settings),
            C::TypeBlank if self.entry == Entry::Clues => {
                self.edit(document, |game, cells| {
                    for &cell in cells {
                        game.set_clue(cell, None);
                    }
                });
                self.advance(false, document.game());
            }
            C::TypeBlank | C::Skip => self.advance(false, document.game()),
            C::EndRow => {
                if self.run.end_row(cursor) {
                    self.selecting().select_only(target(Motion::NextRow));
                }
            }
            C::Backspace => return self.backspace(document),
            C::Erase => match self.held {
                None => return self.erase(document),
                Some(Held::Digit(_)) => self.held = Some(Held::Eraser),
                Some(Held::Eraser) => self.held = None,
            },
            C::Convert(entry) => return Some(self.convert(entry, document)),

            C::GoTo(cell, entry) => {
                self.entry = entry;
                self.selecting().select_only(cell);
            }
            C::ChangeClue(cell, digit) => {
                document.edit(Cause::Cell(cell), |p| p.set_clue(cell, Some(digit)));
            }
            C::KeepClues => self.drop_disputes(),
        }
        None
    }

    fn set_entry(&mut self, entry: Entry, was_typing: bool, game: &Game) {
        // Whoever has just copied the clues starts on the answers from the top.
        let is_at_end = Motion::Next
            .target(self.selection.cursor(), game.layout())
            .is_none();
        let has_copied = self.entry == Entry::Clues && (was_typing || is_at_end);
        if has_copied && entry == Entry::Answers && game.answer_order().is_empty() {
            self.selection.rest_at(Cell::default());
        }
        self.entry = entry;
    }

    /// The selection, to change. Choosing cells first ends choosing the digit first.
    fn selecting(&mut self) -> &mut Selection {
        self.held = None;
        &mut self.selection
    }

    fn edit(&self, document: &mut Document, change: impl FnOnce(&mut Game, &[Cell])) -> bool {
        let cells = self.selection.targets();
        let cause = Cause::Cell(self.selection.cursor());
        document.edit(cause, |game| change(game, &cells))
    }

    fn click(&mut self, cell: Cell, document: &mut Document) -> Option<Notice> {
        let Some(held) = self.held else {
            self.selection.select_only(cell);
            return None;
        };
        self.selection.rest_at(cell);
        // A second click takes a digit out again. Writing a note does that by itself.
        let is_there = |digit| self.entry.shows(document.game().at(cell), digit);
        match held {
            Held::Digit(digit) if self.entry == Entry::Notes || !is_there(digit) => {
                self.write(self.entry, digit, document)
            }
            Held::Digit(_) | Held::Eraser => self.erase(document),
        }
    }

    fn drag_over(&mut self, cell: Cell, document: &mut Document) {
        match self.held {
            None => self.selection.add(cell),
            // Only a note makes sense in a run of neighbours.
            Some(Held::Digit(digit)) if self.entry == Entry::Notes => {
                self.selection.rest_at(cell);
                if !self.entry.shows(document.game().at(cell), digit) {
                    self.write(self.entry, digit, document);
                }
            }
            Some(_) => {}
        }
    }

    fn write(&self, entry: Entry, digit: Digit, document: &mut Document) -> Option<Notice> {
        let (cells, game) = (self.selection.targets(), document.game());
        if !cells.iter().any(|&cell| entry.can_write(game.at(cell))) {
            return Some(occupied(game.at(cells[0])));
        }
        self.edit(document, |game, cells| entry.write(game, cells, digit));
        None
    }

    fn erase(&self, document: &mut Document) -> Option<Notice> {
        let erased = self.edit(document, |game, cells| self.entry.erase(game, cells));
        let contents = document.game().at(self.selection.cursor());
        (!erased && contents.clue.is_some()).then(|| occupied(contents))
    }

    fn convert(&self, entry: Entry, document: &mut Document) -> Notice {
        let mut count = 0;
        self.edit(document, |game, cells| count = entry.adopt(game, cells));
        if count == 0 {
            let advice = "Select the cells that were typed as the wrong kind, then try again.";
            return Notice::refusal("Nothing to turn", advice);
        }
        let headline = format!("Turned into {}", counted(count, entry.noun()));
        Notice::plain(headline, "").offering(Offer::Undo)
    }
}

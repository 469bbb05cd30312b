//! Keys and clicks to edits: where they write, and in which kind. Play and the review share it.

mod board;
mod disputes;
mod entry;
mod order;
mod pointing;
mod refusals;
mod tools;
mod typed_keys;
mod typing;

use self::disputes::Disputes;
use self::order::TypingOrder;
pub(crate) use self::pointing::HeldTool;
use self::refusals::{cannot_write, no_such_digit, past_the_last_cell};
use self::typed_keys::TypedKeys;
use super::command::{DigitPrompt, EntryKind, InputCommand, Motion, Shading};
use super::document::{Cursor, Document, Target, WorkingCopy};
use super::view::{Notice, Offer, Selection};
use crate::grid::{Cell, Colour, Digit, Game, Placement};
use crate::text::{Text, text};

pub(crate) struct InputState {
    entry: EntryKind,
    /// The kind of note that was last chosen.
    note_entry: EntryKind,
    /// The colour that was last chosen.
    colour: Colour,
    /// Answers are being copied from paper, and not worked out.
    copies_answers: bool,
    prompt: Option<DigitPrompt>,
    shading: Option<Shading>,
    selection: Selection,
    held: Option<HeldTool>,
    typed: TypedKeys,
    order: TypingOrder,
    disputes: Disputes,
    /// The kind that was on when the board became blank, for an undo to bring back.
    entry_before_blank: EntryKind,
}

impl InputState {
    pub fn new(game: &Game) -> Self {
        let entry = if game.has_clues() {
            EntryKind::Answers
        } else {
            EntryKind::Clues
        };
        let mut selection = Selection::default();
        selection.add(game.layout().first_cell());
        Self {
            entry,
            note_entry: EntryKind::Notes,
            colour: Colour::default(),
            copies_answers: false,
            prompt: None,
            shading: None,
            selection,
            held: None,
            typed: TypedKeys::default(),
            order: TypingOrder::default(),
            disputes: Disputes::default(),
            entry_before_blank: entry,
        }
    }

    /// For a board whose clues and answers are all open to correction.
    pub fn for_correcting(game: &Game) -> Self {
        Self {
            entry: EntryKind::Clues,
            entry_before_blank: EntryKind::Clues,
            selection: Selection::default(),
            ..Self::new(game)
        }
    }

    /// Goes on where the person left off, if they have been at this puzzle before.
    pub fn for_copy(copy: &WorkingCopy) -> Self {
        let mut input = Self::new(&copy.current);
        if let Some(Cursor {
            cell,
            entry,
            copies_answers,
        }) = copy.cursor
        {
            input.set_entry(entry, false, &copy.current);
            input.selection.select_only(cell);
            input.copies_answers = copies_answers;
            if let EntryKind::NoteColour(colour) = entry {
                input.colour = colour;
            }
        }
        input
    }

    pub fn cursor(&self) -> Cursor {
        Cursor {
            cell: self.selection.cursor(),
            entry: self.entry,
            copies_answers: self.copies_answers,
        }
    }

    pub fn entry(&self) -> EntryKind {
        self.entry
    }

    pub fn note_entry(&self) -> EntryKind {
        self.note_entry
    }

    pub fn colour(&self) -> Colour {
        self.colour
    }

    pub fn copies_answers(&self) -> bool {
        self.copies_answers
    }

    pub fn prompt(&self) -> Option<DigitPrompt> {
        self.prompt
    }

    pub fn shading(&self) -> Option<Shading> {
        self.shading
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn held(&self) -> Option<HeldTool> {
        self.held
    }

    /// The digits that were typed as answers over clues, and disagree with them.
    pub fn disputes(&self, game: &Game) -> Vec<Placement> {
        self.disputes.standing(game)
    }

    pub fn dispute_notice(&self, game: &Game) -> Option<Notice> {
        self.disputes.notice(game)
    }

    fn drop_disputes(&mut self) {
        self.disputes = Disputes::default();
    }

    /// The digit whose other places on the board are worth showing.
    pub fn digit_of_interest(&self, game: &Game) -> Option<Digit> {
        if let (Some(HeldTool::Digit(digit)), _) | (_, Some(Shading::Digit(digit))) =
            (self.held, self.shading)
        {
            return Some(digit);
        }
        let selected = game.at(self.selection.cursor()).digit();
        selected.filter(|_| self.selection.len() == 1)
    }

    /// A board that has become blank starts on clues, from its first cell.
    fn start_over(&mut self, game: &Game) {
        *self = Self {
            entry_before_blank: self.entry,
            ..Self::new(game)
        };
    }

    /// Takes back what [`Self::start_over`] did to the kind of entry.
    fn resume_entry(&mut self) {
        self.entry = self.entry_before_blank;
    }

    pub fn go_to(&mut self, cell: Cell) {
        (self.typed, self.held) = (TypedKeys::default(), None);
        self.selection.select_only(cell);
    }

    /// Goes to where an edit was made, undone or redone.
    pub fn follow(&mut self, target: Target) {
        self.typed = TypedKeys::default();
        match target {
            Target::Cell(cell) if self.held.is_some() => self.selection.deselect_at(cell),
            Target::Cell(cell) if self.selection.len() > 1 && self.selection.contains(cell) => {}
            Target::Cell(cell) => self.selection.select_only(cell),
            Target::Board | Target::Title => {}
        }
    }

    pub fn apply(
        &mut self,
        command: InputCommand,
        document: &mut Document,
        moves_after_answer: bool,
    ) -> Option<Notice> {
        use InputCommand as C;

        let layout = document.game().layout().clone();
        let cursor = self.selection.cursor();
        let was_typing = self.typed.len() > 0;
        if !was_typing {
            self.order.begin_at(cursor, &layout);
        }
        if !matches!(
            command,
            C::Type(_) | C::TypeBlank | C::Space | C::EndRow | C::Backspace
        ) {
            self.typed = TypedKeys::default();
        }
        let target = |motion: Motion| motion.target(cursor, &layout).unwrap_or(cursor);
        match command {
            // A click can arrive just after a smaller puzzle has opened.
            C::Click(cell)
            | C::RightClick(cell)
            | C::Toggle(cell)
            | C::DragOver(cell)
            | C::GoTo(cell, _)
            | C::ChangeClue(cell, _)
                if !layout.shape().cells().contains(cell) => {}
            C::Pad(digit)
            | C::Hold(digit)
            | C::Type(digit)
            | C::TypeNote(digit)
            | C::Shade(Some(Shading::Digit(digit)))
            | C::ChangeClue(_, digit)
                if !layout.digits().contains(digit) =>
            {
                return Some(no_such_digit(digit, document.game()));
            }
            C::Pad(digit) | C::Type(digit) | C::TypeNote(digit)
                if let Some(prompt) = self.prompt.take() =>
            {
                self.answer_prompt(prompt, digit, document);
            }
            C::Type(_) | C::TypeBlank | C::Space if self.has_run_out() => {
                return Some(past_the_last_cell());
            }

            C::SetEntry(entry) => self.set_entry(entry, was_typing, document.game()),
            C::Click(cell) => return self.click(cell, document),
            C::RightClick(cell) => return self.right_click(cell, document),
            C::DragOver(cell) => self.drag_over(cell, document),
            C::Toggle(cell) => self.selecting().toggle(cell),
            C::Move(motion) => self.selecting().select_only(target(motion)),
            C::Extend(motion) => {
                self.selecting().add(cursor);
                self.selecting().add(target(motion));
            }
            C::SelectAll => self.selecting().select_all(&layout),
            C::SelectNone => self.selecting().deselect_at(cursor),

            C::Pad(digit) if !self.selection.is_empty() => {
                return self.write(self.entry, digit, document);
            }
            C::Pad(digit) | C::Hold(digit) => self.hold(HeldTool::Digit(digit)),

            C::Type(digit) => {
                return self.type_digit(self.entry, digit, document, moves_after_answer);
            }
            C::TypeNote(digit) => {
                return self.type_digit(self.note_entry, digit, document, moves_after_answer);
            }
            C::TypeBlank => return self.type_blank(document),
            C::Space => self.type_space(document.game()),
            C::Colour(colour) => self.use_colour(colour, document),
            C::Ask(prompt) => self.prompt = prompt,
            C::Shade(shading) => self.shading = shading,
            C::CopyAnswers(is_on) => self.copy_answers(is_on, document.game()),
            C::TypeByRows(by_rows) => self.order.by_rows = by_rows,
            C::EndRow => self.end_row(document.game()),
            C::Backspace => return self.backspace(document),
            C::Erase if self.held.is_some() => self.hold(HeldTool::Eraser),
            C::Erase => return self.erase(document),
            C::Convert(entry) => return Some(self.convert(entry, document)),

            C::GoTo(cell, entry) => {
                self.entry = entry;
                self.selecting().select_only(cell);
            }
            C::ChangeClue(cell, digit) => {
                document.edit(Target::Cell(cell), |game| game.set_clue(cell, Some(digit)));
            }
            C::KeepClues => self.drop_disputes(),
        }
        None
    }

    fn set_entry(&mut self, entry: EntryKind, was_typing: bool, game: &Game) {
        // Whoever has just copied the clues starts on the answers from the top.
        let is_at_end = Motion::Next
            .target(self.selection.cursor(), game.layout())
            .is_none();
        let has_copied = self.entry == EntryKind::Clues && (was_typing || is_at_end);
        if has_copied && entry == EntryKind::Answers && game.answer_order().is_empty() {
            self.selecting().select_only(game.layout().first_cell());
        }
        self.entry = entry;
        if entry.note_kind().is_some() {
            self.note_entry = entry;
        }
    }

    /// The selection, for changing it. Selecting cells puts down any tool that is held.
    fn selecting(&mut self) -> &mut Selection {
        self.held = None;
        &mut self.selection
    }

    fn edit(&self, document: &mut Document, change: impl FnOnce(&mut Game, &[Cell])) -> bool {
        let cells = self.selection.targets();
        let target = Target::Cell(self.selection.cursor());
        document.edit(target, |game| change(game, &cells))
    }

    /// Writes `digit` in the selected cells as this kind, or says why it cannot.
    fn write(&self, entry: EntryKind, digit: Digit, document: &mut Document) -> Option<Notice> {
        let (cells, game) = (self.selection.targets(), document.game());
        if !game.layout().digits().contains(digit) {
            return Some(no_such_digit(digit, game));
        }
        if !cells
            .iter()
            .any(|&cell| entry.can_write(game, (cell, digit)))
        {
            return Some(cannot_write(cells[0], document));
        }
        self.edit(document, |game, cells| entry.write(game, cells, digit));
        None
    }

    fn erase(&self, document: &mut Document) -> Option<Notice> {
        let erased = self.edit(document, |game, cells| self.entry.erase(game, cells));
        let cursor = self.selection.cursor();
        (!erased && document.game().at(cursor).clue.is_some())
            .then(|| cannot_write(cursor, document))
    }

    fn convert(&self, entry: EntryKind, document: &mut Document) -> Notice {
        let mut count = 0;
        self.edit(document, |game, cells| count = entry.convert(game, cells));
        if count == 0 {
            return Notice::refusal(
                text!(card_nothing_to_turn),
                text!(card_nothing_to_turn_detail),
            );
        }
        let headline = match entry {
            EntryKind::Clues => text!(card_turned_into_clues, count),
            EntryKind::Answers => text!(card_turned_into_answers, count),
            _ => text!(card_turned_into_notes, count),
        };
        Notice::plain(headline, Text::EMPTY).offering(Offer::Undo)
    }
}

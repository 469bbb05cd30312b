//! A game's notes and colours, and what placing a digit does to them.

use super::colour::Colour;
use super::contents::Contents;
use super::digit_grid::Grid;
use super::entries::{Note, NoteKind, Removal};
use super::game::Game;
use super::markup::Markup;
use crate::basics::{Cell, Digit, DigitSet, Placement};
use crate::rules::Candidates;

impl Game {
    pub fn notes(&self, cell: Cell, kind: NoteKind) -> DigitSet {
        self.progress.entries.notes(cell, kind)
    }

    /// The notes of this kind, unless a digit covers them.
    pub fn shown_notes(&self, cell: Cell, kind: NoteKind) -> DigitSet {
        match self.at(cell).digit() {
            Some(_) => DigitSet::EMPTY,
            None => self.notes(cell, kind),
        }
    }

    /// The digits that show as notes of either kind.
    pub fn noted_digits(&self, cell: Cell) -> DigitSet {
        self.shown_notes(cell, NoteKind::Plain) | self.shown_notes(cell, NoteKind::Corner)
    }

    pub fn markup(&self, cell: Cell) -> Markup {
        self.progress.entries.markup(cell)
    }

    /// Whether any cell has plain notes. Corner notes do not count.
    pub fn has_notes(&self) -> bool {
        self.count(|contents| !contents.notes.is_empty()) > 0
    }

    pub fn has_corner_notes(&self) -> bool {
        let mut all = self.progress.entries.markup.values();
        all.any(|markup| !markup.corner_notes.is_empty())
    }

    pub fn has_colours(&self) -> bool {
        self.progress
            .entries
            .markup
            .values()
            .any(Markup::has_colours)
    }

    /// Whether it has corner notes, colours or checkpoints.
    pub fn has_marks(&self) -> bool {
        !self.progress.entries.markup.is_empty() || self.checkpoint_count() > 0
    }

    /// Whether a digit that a cell's notes leave out is meant to be impossible there.
    ///
    /// Many people note only a few digits, and mean nothing by the rest. Someone whose notes hold
    /// the true digit in most open cells is noting all that is possible. Corner notes never count.
    pub fn notes_are_candidates(&self, solution: &Grid) -> bool {
        let is_open = |contents: Contents| contents.entered().is_none();
        let is_noted = |&(cell, digit): &Placement| {
            is_open(self.at(cell)) && self.at(cell).notes.contains(digit)
        };
        self.has_notes()
            && 4 * solution.filled().filter(is_noted).count() >= 3 * self.count(is_open)
    }

    pub fn set_notes(&mut self, cell: Cell, notes: DigitSet) {
        self.set_notes_of_kind(cell, NoteKind::Plain, notes);
    }

    /// A note that this adds or strikes is the person's own choice, so taking a digit back later
    /// does not restore it.
    pub fn set_notes_of_kind(&mut self, cell: Cell, kind: NoteKind, notes: DigitSet) {
        let entries = &mut self.progress.entries;
        for digit in (notes - entries.notes(cell, kind)).iter() {
            entries.removals.remove(&Note { cell, digit, kind });
        }
        entries.set_notes(cell, kind, notes);
    }

    /// Strikes these digits from the notes of either kind.
    pub fn remove_notes(&mut self, cell: Cell, digits: DigitSet) {
        for kind in NoteKind::ALL {
            self.set_notes_of_kind(cell, kind, self.notes(cell, kind) - digits);
        }
    }

    /// Remembers that these digits cannot go in `cell`, and takes them out of its notes.
    pub fn rule_out(&mut self, cell: Cell, digits: DigitSet) {
        self.progress.entries.cells[cell].ruled_out |= digits;
        self.remove_notes(cell, digits);
    }

    pub fn set_colour(&mut self, cell: Cell, colour: Option<Colour>) {
        self.progress
            .entries
            .change_markup(cell, |markup| markup.colour = colour);
    }

    /// A digit that is not noted there takes no colour.
    pub fn set_note_colour(&mut self, (cell, digit): Placement, colour: Option<Colour>) {
        let noted = self.notes(cell, NoteKind::Plain) | self.notes(cell, NoteKind::Corner);
        let change = |markup: &mut Markup| markup.colour_notes(noted & digit.into(), colour);
        self.progress.entries.change_markup(cell, change);
    }

    /// Removes the notes that the digit in `cell` rules out, until it is taken back.
    pub fn prune_notes_around(&mut self, cell: Cell) {
        // A digit in conflict is most likely a slip, and a slip must not cost notes.
        let Some(digit) = self.digit_without_conflict(cell) else {
            return;
        };
        let layout = self.layout().clone();
        self.prune_notes(cell, layout.digits(), cell);
        for &peer in layout.peers(cell) {
            self.prune_notes(peer, digit.into(), cell);
        }
    }

    fn prune_notes(&mut self, cell: Cell, digits: DigitSet, by: Cell) {
        let (markup, entries) = (self.markup(cell), &mut self.progress.entries);
        for kind in NoteKind::ALL {
            let notes = entries.notes(cell, kind);
            for digit in (notes & digits).iter() {
                let colour = markup.note_colour(digit);
                entries
                    .removals
                    .insert(Note { cell, digit, kind }, Removal { by, colour });
            }
            entries.set_notes(cell, kind, notes - digits);
        }
    }

    /// Puts back the notes that the digit in `cell` removed, since it is about to go.
    ///
    /// One that a later answer would have removed stays away until that answer goes too.
    pub(super) fn restore_notes_removed_by(&mut self, cell: Cell) {
        let removals = self.progress.entries.removals.iter();
        let removed: Vec<_> = removals
            .filter(|(_, removal)| removal.by == cell)
            .map(|(&note, removal)| (note, removal.colour))
            .collect();
        for (note, colour) in removed {
            if let Some(by) = self.later_answer_against(note, cell) {
                self.progress
                    .entries
                    .removals
                    .insert(note, Removal { by, colour });
                continue;
            }
            let notes = self.notes(note.cell, note.kind) | note.digit.into();
            self.set_notes_of_kind(note.cell, note.kind, notes);
            if colour.is_some() {
                self.set_note_colour((note.cell, note.digit), colour);
            }
        }
    }

    /// The first answer after that in `earlier` which rules out `note`.
    fn later_answer_against(&self, note: Note, earlier: Cell) -> Option<Cell> {
        self.answers_after(earlier).find(|&cell| {
            let is_against = cell == note.cell
                || (self.at(cell).digit() == Some(note.digit)
                    && self.layout().peers(cell).contains(&note.cell));
            is_against && self.digit_without_conflict(cell).is_some()
        })
    }

    /// The answers that were in conflict with that in `earlier` from the start, and so removed no notes.
    pub(super) fn later_rivals(&self, earlier: Cell) -> Vec<Cell> {
        let is_rival = |cell: &Cell| {
            self.at(*cell).answer == self.at(earlier).answer
                && self.layout().peers(earlier).contains(cell)
        };
        self.answers_after(earlier).filter(is_rival).collect()
    }

    fn answers_after(&self, earlier: Cell) -> impl Iterator<Item = Cell> {
        let order = self.answer_order().iter().copied();
        order.skip_while(move |&cell| cell != earlier).skip(1)
    }

    fn digit_without_conflict(&self, cell: Cell) -> Option<Digit> {
        let (digit, mut peers) = (self.at(cell).digit()?, self.layout().peers(cell).iter());
        let is_blamed = self
            .layout()
            .rules()
            .blames(cell, &|cell| self.at(cell).digit());
        (!is_blamed && peers.all(|&peer| self.at(peer).digit() != Some(digit))).then_some(digit)
    }

    /// Notes, in each cell without a clue or answer, the digits that those and the hints leave.
    pub fn fill_candidates(&mut self) {
        let entered = self.grid(Contents::entered);
        let (all, blocked) = (self.layout().digits(), entered.blocked_digits());
        for cell in entered.empty_cells() {
            self.set_notes(cell, all - blocked[cell] - self.at(cell).ruled_out);
        }
        self.record_notes_kept_out_by_answers();
    }

    /// Records each candidate that an answer rules out as a note that the answer removed. Taking
    /// the answer back then brings that note.
    fn record_notes_kept_out_by_answers(&mut self) {
        let clues = self.clues();
        let blocked = clues.blocked_digits();
        for (by, answer) in self.answers() {
            let peers = clues
                .layout()
                .peers(by)
                .iter()
                .map(|&peer| (peer, answer.into()));
            // Through a total, it can keep out any digit.
            let partners = clues.layout().partners(by) | by.into();
            for (cell, digits) in peers.chain(
                partners
                    .into_iter()
                    .map(|cell| (cell, clues.layout().digits())),
            ) {
                let (contents, kind) = (self.at(cell), NoteKind::Plain);
                let kept_out = digits - blocked[cell] - contents.ruled_out - contents.notes;
                for digit in kept_out.iter().filter(|_| contents.clue.is_none()) {
                    let record = self
                        .progress
                        .entries
                        .removals
                        .entry(Note { cell, digit, kind });
                    record.or_insert(Removal { by, colour: None });
                }
            }
        }
    }

    /// Notes all the candidates except those `removed`. If that list is empty, it does nothing.
    pub fn note_candidates_without(&mut self, removed: &[Placement]) {
        if !removed.is_empty() {
            self.fill_candidates();
        }
        for &(cell, digit) in removed {
            self.remove_notes(cell, digit.into());
        }
    }

    /// Adds a rule for each cell that shows notes: it must hold one of them.
    pub fn make_rules_of_notes(&mut self) {
        let mut rules = self.layout().rules().clone();
        for cell in self.layout().cells() {
            // The rules take no empty set, which means that the cell has no notes.
            _ = rules.add(Candidates {
                digits: self.at(cell).shown_notes(),
                cells: cell.into(),
            });
        }
        self.set_rules(rules);
    }

    /// Removes the notes of both kinds for good, so that taking an answer back restores none.
    pub fn clear_notes(&mut self) {
        for cell in self.layout().cells() {
            self.remove_notes(cell, self.layout().digits());
        }
        self.progress.entries.removals.clear();
    }

    pub fn clear_colours(&mut self) {
        let (layout, entries) = (self.layout().clone(), &mut self.progress.entries);
        for cell in layout.cells() {
            entries.change_markup(cell, |markup| {
                markup.colour = None;
                markup.colour_notes(layout.digits(), None);
            });
        }
        for removal in entries.removals.values_mut() {
            removal.colour = None;
        }
    }
}

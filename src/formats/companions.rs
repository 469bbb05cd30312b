//! Grids that belong to the puzzle above them: its solution, or the work done on it.

use std::collections::VecDeque;

use super::cells::{extends, take_answers};
use super::entry::{Entry, EntryForm};
use crate::grid::{Contents, Game};

/// A puzzle, the board so far, and its pencil marks.
pub(super) const LONGEST_GROUP: usize = 3;

/// Holds each entry back until the next two have been read, and merges those that belong to it.
pub(super) struct CompanionQueue<E> {
    entries: VecDeque<Result<Entry, E>>,
    /// No later entry belongs to any of these.
    is_complete: bool,
    pub keeps_solutions: bool,
}

impl<E> Default for CompanionQueue<E> {
    fn default() -> Self {
        Self {
            entries: VecDeque::new(),
            is_complete: false,
            keeps_solutions: false,
        }
    }
}

impl<E> CompanionQueue<E> {
    pub fn push(&mut self, entry: Result<Entry, E>) {
        self.entries.push_back(entry);
        self.is_complete = false;
    }

    /// Lets the entries out without waiting for more.
    pub fn expect_no_companions(&mut self) {
        self.is_complete = true;
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Whether the first entry can go: if it has companions, they are all here.
    pub fn is_ready(&self) -> bool {
        self.entries.len() >= LONGEST_GROUP || (self.is_complete && !self.is_empty())
    }

    pub fn pop(&mut self) -> Option<Result<Entry, E>> {
        let mut first = self.entries.pop_front()?;
        if let Ok(entry) = &mut first {
            let taken = self.fold_into(entry);
            self.entries.drain(..taken);
        }
        Some(first)
    }

    /// Returns how many of the waiting entries were companions.
    fn fold_into(&self, entry: &mut Entry) -> usize {
        let waiting = |index: usize| {
            let next = self.entries.get(index)?.as_ref().ok()?;
            Some((next.kind, &next.game))
        };
        let game = &mut entry.game;
        match (entry.kind, waiting(0), waiting(1)) {
            // HoDoKu's copy for Simple Sudoku.
            (
                EntryForm::Digits,
                Some((EntryForm::Digits, board)),
                Some((EntryForm::Marks, marks)),
            ) if follows(board, game) && follows(marks, board) => {
                take_work(game, board, marks);
                2
            }
            (EntryForm::Digits, Some((EntryForm::Marks, marks)), _) if follows(marks, game) => {
                take_work(game, &game.clone(), marks);
                1
            }
            (EntryForm::Digits | EntryForm::Marks, Some((EntryForm::Digits, next)), _)
                if !self.keeps_solutions =>
            {
                usize::from(is_full(next) && !is_full(game) && follows(next, game))
            }
            _ => 0,
        }
    }
}

fn is_full(game: &Game) -> bool {
    let mut cells = game.layout().cells();
    cells.all(|cell| game.at(cell).clue.is_some())
}

/// Whether `later` has all the clues of `earlier`, and those are too many for that to be chance.
fn follows(later: &Game, earlier: &Game) -> bool {
    let clues = earlier.clues();
    clues.filled().count() >= clues.size() && extends(&later.grid(Contents::entered), &clues)
}

/// Takes answers from `board`, and notes from `marks`.
///
/// A lone digit that is not on the board is a note.
fn take_work(game: &mut Game, board: &Game, marks: &Game) {
    take_answers(game, &board.clues());
    for cell in game.layout().cells() {
        if game.at(cell).entered().is_none() {
            let lone = marks.at(cell).entered().into_iter().collect();
            game.set_notes(cell, marks.at(cell).notes | lone);
        }
    }
}

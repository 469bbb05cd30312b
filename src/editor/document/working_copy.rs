//! One puzzle that is being worked on: its present state, its saved state and its history.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::history::{History, Step, Target};
use super::link::StoreLink;
use super::original::Original;
use crate::editor::command::EntryKind;
use crate::generate::level_in_title;
use crate::grid::{Cell, CellSet, Edit, Game};
use crate::scan::Doubt;

/// If this many of the first answers are in reading order, they were probably listed row by row,
/// and not worked out in that order.
const SHORTEST_LISTED_RUN: usize = 6;

/// Where the next key goes, and as what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursor {
    pub cell: Cell,
    pub entry: EntryKind,
    pub copies_answers: bool,
}

/// The first time that a puzzle was finished. Neither Undo nor Restart takes it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Solved {
    /// In milliseconds since 1970.
    pub at: i64,
    /// The time that it took. `None` if that does not count for the statistics.
    pub seconds: Option<u32>,
}

/// It is cheap to clone, and safe to hand to another thread.
#[derive(Clone)]
pub(crate) struct WorkingCopy {
    /// As it was last opened or saved.
    pub saved: Arc<Game>,
    pub current: Arc<Game>,
    pub history: History,
    pub cursor: Option<Cursor>,
    /// Its time does not count for the statistics, because the solver's digits have been on the
    /// board, or answers were copied from paper.
    pub sets_no_record: bool,
    pub solved: Option<Solved>,
    /// It is to be stored in My puzzles. A puzzle that was only looked at is not.
    pub is_kept: bool,
    pub link: StoreLink,
    /// Only if it was read from a picture.
    pub original: Option<Original>,
    /// The title has been typed in since the puzzle was opened.
    is_retitled: bool,
    /// The game as it opened, if Ninefold generated it.
    generated: Option<Arc<Game>>,
}

impl WorkingCopy {
    pub fn new(game: Game) -> Self {
        let saved = Arc::new(game);
        Self {
            current: Arc::clone(&saved),
            history: History::default(),
            cursor: None,
            sets_no_record: saved.shows_solution(),
            solved: None,
            is_kept: false,
            is_retitled: false,
            link: StoreLink::default(),
            original: None,
            generated: level_in_title(saved.title()).map(|_| Arc::clone(&saved)),
            saved,
        }
    }

    /// The puzzle as it was read from `original`.
    pub fn read_from(original: Original) -> Self {
        let copy = Self::new(original.draft().game.clone());
        Self {
            original: Some(original),
            ..copy
        }
    }

    /// The same puzzle as it was last opened or saved, with no history.
    pub fn reverted(&self) -> Self {
        Self {
            original: self.original.clone(),
            ..Self::new(Game::clone(&self.saved))
        }
    }

    pub fn doubt(&self, cell: Cell) -> Option<Doubt> {
        self.original.as_ref()?.doubt(cell, &self.current)
    }

    /// The cells that may still be misread.
    pub fn doubtful(&self) -> CellSet {
        self.current
            .layout()
            .cells()
            .filter(|&cell| self.doubt(cell).is_some())
            .collect()
    }

    /// Whether it is known which answers came after that in `cell`. A picture does not tell, and nor
    /// does a file that lists its answers row by row.
    pub fn knows_order_of(&self, cell: Cell) -> bool {
        let was_read = self
            .original
            .as_ref()
            .is_some_and(|original| original.reading(cell).digit().is_some());
        let listed = self
            .current
            .answer_order()
            .chunk_by(|a, b| a < b)
            .next()
            .unwrap_or_default();
        let was_typed = || {
            self.past()
                .any(|past| past.at(cell).answer != self.current.at(cell).answer)
        };
        !was_read && (listed.len() < SHORTEST_LISTED_RUN || !listed.contains(&cell) || was_typed())
    }

    pub fn is_unsaved(&self) -> bool {
        self.current != self.saved
    }

    /// Whether the clues are just those that the generator gave.
    pub fn is_generated(&self) -> bool {
        (self.generated.as_ref()).is_some_and(|game| game.clues() == self.current.clues())
    }

    /// What undo would bring back, latest first.
    pub fn past(&self) -> impl Iterator<Item = Game> {
        let steps = self.history.done().iter().rev();
        steps.scan(Game::clone(&self.current), |game, step| {
            step.edit.inverse().apply(game);
            Some(game.clone())
        })
    }

    /// Makes one undoable step of `change`, and returns whether it changed anything.
    pub fn edit(&mut self, target: Target, change: impl FnOnce(&mut Game)) -> bool {
        let mut game = Game::clone(&self.current);
        change(&mut game);
        if game == *self.current && game.seconds() == self.current.seconds() {
            return false;
        }
        // A title is typed letter by letter. The letters merge into one step of undo, unless a save
        // came between them.
        let latest = self.history.done().last().map(|step| step.target);
        let goes_on = target == Target::Title && std::mem::replace(&mut self.is_retitled, true);
        if goes_on && latest == Some(target) && self.is_unsaved() {
            self.history.undo(Arc::make_mut(&mut self.current));
        }
        self.history.push(Step {
            edit: Edit::between(&self.current, &game),
            target,
            seconds: game.seconds(),
        });
        // New answers are counted outside the edit, so that Undo does not lower the count of
        // mistakes.
        for answer @ (cell, digit) in game.answers() {
            if self.current.at(cell).answer != Some(digit) {
                game.tally_mut().add(answer, self.current.layout().size());
            }
        }
        self.sets_no_record |= game.shows_solution();
        (self.current, self.is_kept) = (Arc::new(game), true);
        true
    }

    /// Records the first finish. Its time counts only if the timer ran for every answer, and the
    /// solver gave none.
    pub fn mark_solved(&mut self, at: i64, was_timed: bool) {
        let (game, size) = (&self.current, self.current.layout().size());
        let answers = game.answers();
        if self.solved.is_none() && self.is_kept && game.has_clues() && !answers.is_empty() {
            let is_whole = answers.iter().all(|&answer| game.tally().has(answer, size));
            let is_fair = was_timed && is_whole && !self.sets_no_record;
            let seconds = Some(game.seconds()).filter(|&seconds| is_fair && seconds > 0);
            self.solved = Some(Solved { at, seconds });
        }
    }
}

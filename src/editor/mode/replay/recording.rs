//! A solve as its history tells it, which can be wound to any move.

use std::sync::Arc;

use crate::editor::document::{Step, WorkingCopy};
use crate::grid::{Cell, Game, Grid, Placement};

pub(super) struct Recording {
    moves: Vec<Arc<Step>>,
    /// The board after `position` moves.
    game: Game,
    position: usize,
}

impl Recording {
    /// It starts once the clues were in, or at the last Restart.
    pub fn of(copy: &WorkingCopy) -> Self {
        let (mut game, mut moves) = (Game::clone(&copy.current), Vec::new());
        for step in copy.history.done().iter().rev() {
            game.set_seconds(0);
            if !game.has_work() && (step.edit.changes_the_puzzle() || step.edit.sets_time()) {
                break;
            }
            step.edit.inverse().apply(&mut game);
            moves.push(Arc::clone(step));
        }
        moves.reverse();
        Self {
            moves,
            game,
            position: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// The move that has just been made.
    pub fn latest(&self) -> Option<&Step> {
        Some(&self.moves[self.position.checked_sub(1)?])
    }

    pub fn go_to(&mut self, position: usize) {
        let position = position.min(self.len());
        for step in self.moves.iter().take(position).skip(self.position) {
            step.edit.apply(&mut self.game);
        }
        for step in self.moves.iter().take(self.position).skip(position).rev() {
            step.edit.inverse().apply(&mut self.game);
        }
        self.position = position;
    }

    /// The cells whose digit the latest move changed.
    pub fn changed_cells(&self) -> Vec<Cell> {
        let mut before = self.game.clone();
        if let Some(step) = self.latest() {
            step.edit.inverse().apply(&mut before);
        }
        let cells = self.game.layout().cells();
        cells
            .filter(|&cell| before.at(cell).digit() != self.game.at(cell).digit())
            .collect()
    }

    /// The first answer that `solution` lacks, and the position just after it.
    ///
    /// `end` is the final board. As in its count of mistakes, an answer that was only tried from a
    /// checkpoint does not count.
    pub fn first_mistake(&mut self, solution: &Grid, end: &Game) -> Option<(usize, Placement)> {
        let (shown, size) = (self.position, solution.size());
        let found = (0..=self.len()).find_map(|position| {
            self.go_to(position);
            let was_tried =
                |answer| self.game.checkpoint_count() > 0 && !end.tally().has(answer, size);
            let mut answers = self.game.answers().into_iter();
            Some((
                position,
                answers.find(|&answer| !solution.holds(answer) && !was_tried(answer))?,
            ))
        });
        self.go_to(shown);
        found
    }
}

//! Undo and redo, as a position in a list of edits.

use std::sync::Arc;

use crate::grid::{Cell, Edit, Game};

/// What an edit was made on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// An entry at this cell, where undo and redo bring the cursor.
    Cell(Cell),
    Board,
    Title,
}

/// One step of undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub edit: Edit,
    pub target: Target,
    /// What the timer showed.
    pub seconds: u32,
}

/// Clones share their steps, so that another thread can tell cheaply which of them are new.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct History {
    steps: Arc<Vec<Arc<Step>>>,
    /// How many of the steps are done. The rest can be redone.
    done: usize,
}

impl History {
    pub fn new(steps: Vec<Step>, done: usize) -> Self {
        Self {
            done: done.min(steps.len()),
            steps: Arc::new(steps.into_iter().map(Arc::new).collect()),
        }
    }

    /// Adds a step that has been made, and forgets those that could have been redone.
    pub fn push(&mut self, step: Step) {
        self.forget_undone();
        Arc::make_mut(&mut self.steps).push(Arc::new(step));
        self.done += 1;
    }

    pub fn forget_undone(&mut self) {
        if self.can_redo() {
            Arc::make_mut(&mut self.steps).truncate(self.done);
        }
    }

    /// Earliest first, with those that can be redone.
    pub fn steps(&self) -> &[Arc<Step>] {
        &self.steps
    }

    /// Earliest first.
    pub fn done(&self) -> &[Arc<Step>] {
        &self.steps[..self.done]
    }

    /// Whether nothing was done or undone since one of them was cloned from the other.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.steps, &other.steps) && self.done == other.done
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.steps.len()
    }

    /// It never turns the clock back, and undoing a restart brings the earlier time back.
    pub fn undo(&mut self, game: &mut Game) -> Option<Target> {
        self.done = self.done.checked_sub(1)?;
        let spent = game.seconds();
        self.steps[self.done].edit.inverse().apply(game);
        if spent > 0 {
            game.set_seconds(game.seconds().max(spent));
            // Redoing the restart must not wipe out the time that was spent after it.
            self.change_next_restart(Edit::forget_time);
        }
        Some(self.steps[self.done].target)
    }

    pub fn redo(&mut self, game: &mut Game) -> Option<Target> {
        self.change_next_restart(|edit| edit.remember_time(game.seconds()));
        let step = self.steps.get(self.done)?;
        step.edit.apply(game);
        self.done += 1;
        Some(step.target)
    }

    /// Changes the edit that Redo would apply next, if it sets the time as Restart does. The other
    /// steps stay shared with clones.
    fn change_next_restart(&mut self, change: impl FnOnce(&mut Edit)) {
        if self
            .steps
            .get(self.done)
            .is_some_and(|step| step.edit.sets_time())
        {
            change(&mut Arc::make_mut(&mut Arc::make_mut(&mut self.steps)[self.done]).edit);
        }
    }
}

//! The whole path from the clues to the solution, with one step on show.

use super::exhibit::Exhibit;
use crate::grid::{Game, Grid};
use crate::logic::{self, Position, Step};
use crate::solve::{Interrupted, Monitor};

pub(crate) struct Walkthrough {
    start: Position,
    pub steps: Vec<Step>,
    /// One past the last step is the finished board.
    pub shown: usize,
    pub(super) exhibit: Exhibit,
}

impl Walkthrough {
    pub(super) fn find(
        clues: &Grid,
        solution: &Grid,
        monitor: &Monitor,
    ) -> Result<Self, Interrupted> {
        let start = Position::new(clues, Some(solution));
        let steps = logic::path(&start, monitor)?;
        Ok(Self {
            exhibit: exhibit(&start, &steps, 0),
            start,
            steps,
            shown: 0,
        })
    }

    pub(super) fn show(&mut self, step: usize) {
        self.shown = step.min(self.steps.len());
        self.exhibit = exhibit(&self.start, &self.steps, self.shown);
    }
}

fn exhibit(start: &Position, steps: &[Step], shown: usize) -> Exhibit {
    let (mut position, mut board) = (start.clone(), Game::from_clues(start.board()));
    for step in &steps[..shown] {
        step.apply(&mut position);
    }
    board.show_solution(position.board());
    match steps.get(shown) {
        Some(step) => Exhibit::of_step(step, &position, board),
        None => Exhibit::plain("Solved", "Every cell has its digit.", board),
    }
}

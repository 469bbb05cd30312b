//! The whole path from the clues to the solution, with one step on show.

use super::explanation::Explanation;
use crate::editor::command::Motion;
use crate::editor::view::{LessonControls, LessonView, StepList};
use crate::grid::{Game, Grid};
use crate::logic::{self, Position, Step};
use crate::solve::{Interrupted, Monitor};
use crate::text::{Text, text};

pub(super) struct Walkthrough {
    start: Position,
    steps: Vec<Step>,
    /// A line for each step.
    lines: Vec<Text>,
    /// One past the last step is the finished board.
    shown: usize,
    pub explanation: Explanation,
}

impl Walkthrough {
    pub fn find(clues: &Grid, solution: &Grid, monitor: &Monitor) -> Result<Self, Interrupted> {
        let start = Position::new(clues, Some(solution));
        let steps = logic::path(&start, monitor)?;
        Ok(Self {
            explanation: explanation(&start, &steps, 0),
            start,
            lines: steps.iter().map(line).collect(),
            steps,
            shown: 0,
        })
    }

    pub fn view(&self) -> LessonView<'_> {
        let steps = StepList {
            steps: &self.lines,
            shown: self.shown,
        };
        self.explanation.view(LessonControls::Steps(steps), None)
    }

    /// The step that an arrow, or a key like it, leads to.
    pub fn step_after(&self, motion: Motion) -> usize {
        match motion {
            Motion::Up | Motion::Left | Motion::Previous => self.shown.saturating_sub(1),
            Motion::Down | Motion::Right | Motion::Next | Motion::NextRow => self.shown + 1,
            Motion::ColumnTop => self.shown.saturating_sub(10),
            Motion::ColumnBottom => self.shown + 10,
            Motion::RowStart | Motion::FirstCell => 0,
            Motion::RowEnd | Motion::LastCell => self.steps.len(),
        }
    }

    pub fn show(&mut self, step: usize) {
        self.shown = step.min(self.steps.len());
        self.explanation = explanation(&self.start, &self.steps, self.shown);
    }
}

fn explanation(start: &Position, steps: &[Step], shown: usize) -> Explanation {
    let (mut position, mut board) = (start.clone(), Game::from_clues(start.board()));
    for step in &steps[..shown] {
        step.apply(&mut position);
    }
    board.show_solution(position.board());
    match steps.get(shown) {
        Some(step) => Explanation::of_step(step, &position, board),
        None => Explanation::plain(text!(hint_path_end), text!(hint_path_end_detail), board),
    }
}

fn line(step: &Step) -> Text {
    text!(
        hint_path_step,
        technique = step.technique.heading(),
        outcome = step.outcome()
    )
}

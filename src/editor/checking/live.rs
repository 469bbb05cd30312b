//! Checking as one types.

use std::sync::Arc;

use super::command::{Scope, View};
use super::findings::Findings;
use super::task::Task;
use crate::check::Limit;
use crate::editor::desk::Bench;
use crate::editor::notice::Disclosure;
use crate::grid::{Game, Grid};
use crate::solve::Verdict;

#[derive(Default)]
pub(super) struct Live {
    task: Option<Task>,
    /// The board that was last given to a task.
    latest: Option<Arc<Game>>,
    /// It stays up while the next check runs, so that its marks do not flicker.
    findings: Option<Findings>,
}

impl Live {
    pub fn follow(&mut self, bench: &Bench) {
        let game = bench.desk.document.game();
        let is_wanted = bench.desk.settings.get().check_as_you_type;
        // The status line does not count the solutions of an empty board.
        let can_judge = || bench.verdict.and_then(Verdict::solution).is_some() || !game.has_clues();
        if !is_wanted || !can_judge() || game.answer_order().is_empty() {
            *self = Self::default();
        } else if !(self.latest.as_ref()).is_some_and(|latest| latest.has_same_cells(game)) {
            let task = Task::start(bench, Limit::BRIEF_TIME);
            (self.latest, self.task) = (Some(task.game()), Some(task));
            self.findings.take_if(|findings| !findings.outlives(game));
        }
    }

    pub fn poll(&mut self, trusted: Option<&Grid>) {
        let Some(result) = self.task.as_ref().and_then(Task::poll) else {
            return;
        };
        let findings = self.task.take().zip(result.ok());
        self.findings = findings.map(|(task, (_, report))| {
            let findings = Findings::new(task.game(), report, Scope::Answers, trusted);
            findings.showing(View::Marking(Disclosure::Cells))
        });
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.findings.as_ref()
    }

    pub fn is_working(&self) -> bool {
        self.task.is_some()
    }
}

//! Checking as one types.

use std::sync::Arc;

use super::findings::Findings;
use super::job::CheckJob;
use super::scope::CheckScope;
use crate::check::Limit;
use crate::editor::command::{Disclosure, FindingsView};
use crate::editor::document::Document;
use crate::editor::input::InputState;
use crate::editor::runtime::SharedRuntime;
use crate::grid::{Game, Grid};
use crate::solve::Verdict;

#[derive(Default)]
pub(crate) struct LiveCheck {
    job: Option<CheckJob>,
    /// The board that was last given to a job.
    latest: Option<Arc<Game>>,
    /// It stays up while the next check runs, so that its marks do not flicker.
    findings: Option<Findings>,
}

impl LiveCheck {
    /// Checks the board again if it has changed. `verdict` is that on its clues, once it is known.
    pub fn follow(
        &mut self,
        document: &Document,
        input: &InputState,
        verdict: Option<&Verdict>,
        runtime: &SharedRuntime,
    ) {
        let game = document.game();
        // The status line does not count the solutions of an empty board.
        let can_judge = verdict.and_then(Verdict::solution).is_some()
            || !game.has_clues()
            || game.published_solution().is_some();
        if !can_judge || game.answer_order().is_empty() {
            *self = Self::default();
        } else if !(self.latest.as_ref()).is_some_and(|latest| latest.has_same_cells(game)) {
            let job = CheckJob::start(document, input, verdict, Limit::BRIEF_TIME, runtime);
            (self.latest, self.job) = (Some(job.game()), Some(job));
            self.findings
                .take_if(|findings| !findings.still_applies_to(game));
        }
    }

    pub fn poll(&mut self, trusted: Option<&Grid>) {
        let Some(result) = self.job.as_ref().and_then(CheckJob::poll) else {
            return;
        };
        let findings = self.job.take().zip(result.ok());
        self.findings = findings.map(|(job, (_, report))| {
            let findings = Findings::new(job.game(), report, CheckScope::Answers, trusted);
            findings.showing(FindingsView::Marking(Disclosure::Cells))
        });
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.findings.as_ref()
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }
}

//! Working out what to teach, in the background.

use super::hint::Hint;
use super::topic::Topic;
use super::walkthrough::Walkthrough;
use super::why_not;
use super::why_not::WhyNot;
use crate::check::{self, Limit, NearestSolution, Submission};
use crate::editor::runtime::Job;
use crate::editor::session::Session;
use crate::grid::{Game, Placement};
use crate::solve::{Interrupted, Monitor, Verdict, solve_watched};

#[derive(Clone, Copy)]
pub(super) enum LessonTask {
    /// Says whether the person has vouched for the clues.
    Hint {
        trusts_clues: bool,
    },
    Explain,
    WhyNot(Placement),
}

pub(super) enum TaskResult {
    Topic(Box<Topic>),
    Finished,
    /// The fault lies in the clues, of which Check has more to say.
    Doubt,
}

impl LessonTask {
    pub fn start(self, session: &Session) -> Job<TaskResult> {
        let (game, known) = (
            session.document.shared_game(),
            session.status.verdict().cloned(),
        );
        Job::start(&session.runtime, move |monitor| {
            let verdict = known.map_or_else(|| solve_watched(&game.clues(), monitor), Ok)?;
            self.run(&game, &verdict, monitor)
        })
    }

    fn run(
        self,
        game: &Game,
        verdict: &Verdict,
        monitor: &Monitor,
    ) -> Result<TaskResult, Interrupted> {
        let limit = Limit {
            monitor,
            time: Limit::BRIEF_TIME,
        };
        // Our rules would teach the way to another solution than the setter's.
        if verdict.contradicts(game.published_solution()) {
            return Ok(TaskResult::Doubt);
        }
        let topic = match (self, verdict.only_solution()) {
            (Self::Hint { trusts_clues }, Some(solution)) => {
                let marking = || {
                    check::mark(
                        Submission {
                            game,
                            disputes: &[],
                        },
                        verdict,
                        limit,
                    )
                };
                if !trusts_clues
                    && marking().is_some_and(|marking| marking.likely_repair().is_some())
                {
                    return Ok(TaskResult::Doubt);
                }
                let Some(hint) = Hint::find(game, solution, monitor)? else {
                    return Ok(TaskResult::Finished);
                };
                Topic::Hint(hint)
            }
            (Self::Explain, Some(solution)) => {
                Topic::Path(Walkthrough::find(&game.clues(), solution, monitor)?)
            }
            (Self::WhyNot(placement @ (cell, digit)), only) => {
                let Some(nearest) = NearestSolution::of(game, verdict, limit) else {
                    return Ok(TaskResult::Doubt);
                };
                let explanation =
                    why_not::answer(game, placement, &nearest.solution, only.is_some(), monitor)?;
                Topic::Question(WhyNot {
                    cell,
                    digit: Some(digit),
                    explanation,
                })
            }
            (Self::Hint { .. } | Self::Explain, None) => return Ok(TaskResult::Doubt),
        };
        Ok(TaskResult::Topic(Box::new(topic)))
    }
}

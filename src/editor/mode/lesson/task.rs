//! Working out what to teach, in the background.

use super::hint::Hint;
use super::page::Page;
use super::practice::{Exercise, Practice};
use super::step_list::Steps;
use super::topic::Topic;
use super::why_not::{self, WhyNot};
use crate::check::{self, Limit, NearestSolution, Submission};
use crate::editor::command::Start;
use crate::editor::runtime::Job;
use crate::editor::session::Session;
use crate::grid::{Game, Placement};
use crate::logic::Entry;
use crate::solve::{Interrupted, Monitor, Verdict, solve_watched};
use crate::text::Text;

#[derive(Clone, Copy)]
pub(super) enum LessonTask {
    Hint {
        /// The person has vouched for the clues.
        trusts_clues: bool,
        form: HintForm,
    },
    Explain(Start),
    WhyNot(Placement),
}

/// What a hint gives, once the board has no fault.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HintForm {
    Easiest,
    InPlainWords,
    AllAvailable,
}

pub(super) enum TaskResult {
    Topic(Box<Topic>),
    Finished,
    /// The fault lies in the clues, of which Check has more to say.
    NeedsCheck,
    /// There is no position to practise on, for this reason.
    NoPractice(Text),
}

impl From<Topic> for TaskResult {
    fn from(topic: Topic) -> Self {
        Self::Topic(Box::new(topic))
    }
}

pub(super) fn open_page(entry: Entry, session: &Session) -> Job<TaskResult> {
    Job::start(&session.runtime, move |monitor| {
        Ok(Topic::Page(Page::find(entry, monitor)?).into())
    })
}

pub(super) fn start_practice(entry: Entry, session: &Session) -> Job<TaskResult> {
    let seed = session.runtime.seed();
    Job::start(&session.runtime, move |monitor| {
        Ok(match Exercise::find(entry, seed, monitor)? {
            Ok(exercise) => Topic::Practice(Practice::new(entry, exercise, monitor)?).into(),
            Err(reason) => TaskResult::NoPractice(reason),
        })
    })
}

impl LessonTask {
    pub fn start(self, session: &Session) -> Job<TaskResult> {
        let game = session.document.shared_game();
        let known = session.status.verdict().cloned();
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
        // The rules as they were read lead to another solution than the setter's, so a lesson would
        // mislead.
        if verdict.contradicts(game.published_solution()) {
            return Ok(TaskResult::NeedsCheck);
        }
        let topic = match (self, verdict.only_solution()) {
            (Self::Hint { trusts_clues, form }, Some(solution)) => {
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
                    return Ok(TaskResult::NeedsCheck);
                }
                let topic = match (Hint::of_first_fault(game, solution, monitor)?, form) {
                    (Some(fault), _) => Some(Topic::Hint(fault)),
                    (None, HintForm::AllAvailable) => {
                        Steps::available(game, solution, monitor)?.map(Topic::Steps)
                    }
                    (None, _) => {
                        Hint::of_next_step(game, solution, form == HintForm::InPlainWords, monitor)?
                            .map(Topic::Hint)
                    }
                };
                return Ok(topic.map_or(TaskResult::Finished, TaskResult::from));
            }
            (Self::Explain(start), Some(solution)) => {
                Topic::Steps(Steps::path(game, start, solution, monitor)?)
            }
            (Self::WhyNot(placement @ (cell, digit)), only) => {
                let Some(nearest) = NearestSolution::of(game, verdict, limit) else {
                    return Ok(TaskResult::NeedsCheck);
                };
                let explanation =
                    why_not::answer(game, placement, &nearest.solution, only.is_some(), monitor)?;
                Topic::WhyNot(WhyNot {
                    cell,
                    digit: Some(digit),
                    explanation,
                })
            }
            (Self::Hint { .. } | Self::Explain(_), None) => return Ok(TaskResult::NeedsCheck),
        };
        Ok(topic.into())
    }
}

//! Working out what to teach, in the background.

use super::hint::Hint;
use super::question::{self, WhyNot};
use super::topic::Topic;
use super::walkthrough::Walkthrough;
use crate::check::{self, Limit, Nearest, Work};
use crate::editor::desk::Bench;
use crate::editor::job::Job;
use crate::grid::{Game, Placement};
use crate::solve::{Interrupted, Monitor, Verdict, solve_watched};

#[derive(Clone, Copy)]
pub(super) enum Task {
    /// Says whether the person has vouched for the clues.
    Hint {
        trusts_clues: bool,
    },
    Explain,
    WhyNot(Placement),
}

pub(super) enum Outcome {
    Topic(Box<Topic>),
    Finished,
    /// The fault lies in the clues, of which Check has more to say.
    Doubt,
}

impl Task {
    pub fn start(self, bench: &Bench) -> Job<Outcome> {
        let (game, known) = (bench.desk.document.shared_game(), bench.verdict.cloned());
        Job::search(&bench.desk.wake, Monitor::default(), move |monitor| {
            let verdict = known.map_or_else(|| solve_watched(&game.clues(), monitor), Ok)?;
            self.run(&game, &verdict, monitor)
        })
    }

    fn run(
        self,
        game: &Game,
        verdict: &Verdict,
        monitor: &Monitor,
    ) -> Result<Outcome, Interrupted> {
        let limit = Limit {
            monitor,
            time: Limit::BRIEF_TIME,
        };
        let topic = match (self, verdict.only_solution()) {
            (Self::Hint { trusts_clues }, Some(solution)) => {
                let marking = || {
                    check::mark(
                        Work {
                            game,
                            disputes: &[],
                        },
                        verdict,
                        limit,
                    )
                };
                if !trusts_clues
                    && marking().is_some_and(|marking| marking.likely_miscopy().is_some())
                {
                    return Ok(Outcome::Doubt);
                }
                let Some(hint) = Hint::find(game, solution, monitor)? else {
                    return Ok(Outcome::Finished);
                };
                Topic::Hint(hint)
            }
            (Self::Explain, Some(solution)) => {
                Topic::Path(Walkthrough::find(&game.clues(), solution, monitor)?)
            }
            (Self::WhyNot(placement @ (cell, digit)), only) => {
                let Some(nearest) = Nearest::of(game, verdict, limit) else {
                    return Ok(Outcome::Doubt);
                };
                let exhibit =
                    question::answer(game, placement, &nearest.solution, only.is_some(), monitor)?;
                Topic::Question(WhyNot {
                    cell,
                    digit: Some(digit),
                    exhibit,
                })
            }
            (Self::Hint { .. } | Self::Explain, None) => return Ok(Outcome::Doubt),
        };
        Ok(Outcome::Topic(Box::new(topic)))
    }
}

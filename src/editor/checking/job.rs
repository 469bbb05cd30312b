//! One check, in the background.

use std::sync::Arc;
use std::time::Duration;

use crate::check::{self, Limit, Report, Submission};
use crate::editor::document::Document;
use crate::editor::input::InputState;
use crate::editor::runtime::{Job, SharedRuntime};
use crate::grid::Game;
use crate::solve::{Interrupted, Verdict, solve_watched};

pub(crate) struct CheckJob {
    game: Arc<Game>,
    job: Job<(Verdict, Report)>,
}

impl CheckJob {
    /// `known` is the verdict on the clues, if there is one yet.
    pub fn start(
        document: &Document,
        input: &InputState,
        known: Option<&Verdict>,
        time: Duration,
        runtime: &SharedRuntime,
    ) -> Self {
        let game = document.shared_game();
        let (known, disputes) = (known.cloned(), input.disputes(&game));
        // What may be our misreading is not held against the person.
        let mut checked = Game::clone(&game);
        checked.remove_answers(document.open_copy().doubtful());
        let job = Job::start(runtime, move |monitor| {
            let verdict = known.map_or_else(|| solve_watched(&checked.clues(), monitor), Ok)?;
            let submission = Submission {
                game: &checked,
                disputes: &disputes,
            };
            let report = check::check(submission, &verdict, Limit { monitor, time });
            Ok((verdict, report))
        });
        Self { game, job }
    }

    pub fn game(&self) -> Arc<Game> {
        Arc::clone(&self.game)
    }

    pub fn is_about(&self, game: &Game) -> bool {
        self.game.has_same_cells(game)
    }

    pub fn poll(&self) -> Option<Result<(Verdict, Report), Interrupted>> {
        self.job.poll()
    }

    pub fn is_slow(&self) -> bool {
        self.job.is_slow()
    }
}

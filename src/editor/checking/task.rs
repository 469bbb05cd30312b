//! One check, in the background.

use std::sync::Arc;
use std::time::Duration;

use crate::check::{self, Limit, Report, Work};
use crate::editor::desk::Bench;
use crate::editor::job::Job;
use crate::grid::Game;
use crate::solve::{Interrupted, Monitor, Verdict, solve_watched};

pub(super) struct Task {
    game: Arc<Game>,
    job: Job<(Verdict, Report)>,
}

impl Task {
    pub fn start(bench: &Bench, time: Duration) -> Self {
        let game = bench.desk.document.shared_game();
        let (known, disputes) = (bench.verdict.cloned(), bench.pen.disputes(&game));
        let checked = Arc::clone(&game);
        let job = Job::search(&bench.desk.wake, Monitor::default(), move |monitor| {
            let verdict = known.map_or_else(|| solve_watched(&checked.clues(), monitor), Ok)?;
            let work = Work {
                game: &checked,
                disputes: &disputes,
            };
            let report = check::check(work, &verdict, Limit { monitor, time });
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

//! One check, in the background.

use std::sync::Arc;
use std::time::Duration;

use crate::check::{self, Limit, Report, Work};
use crate::editor::desk::Bench;
use crate::editor::job::Job;
use crate::grid::Puzzle;
use crate::solve::{Interrupted, Monitor, Verdict, solve_watched};

pub(super) struct Task {
    puzzle: Arc<Puzzle>,
    job: Job<(Verdict, Report)>,
}

impl Task {
    pub fn start(bench: &Bench, time: Duration) -> Self {
        let puzzle = bench.desk.document.shared_puzzle();
        let (known, disputes) = (bench.verdict.cloned(), bench.pen.disputes(&puzzle));
        let checked = Arc::clone(&puzzle);
        let job = Job::search(&bench.desk.wake, Monitor::default(), move |monitor| {
            let verdict = known.map_or_else(|| solve_watched(&checked.clues(), monitor), Ok)?;
            let work = Work {
                puzzle: &checked,
                disputes: &disputes,
            };
            let report = check::check(work, &verdict, Limit { monitor, time });
            Ok((verdict, report))
        });
        Self { puzzle, job }
    }

    pub fn puzzle(&self) -> Arc<Puzzle> {
        Arc::clone(&self.puzzle)
    }

    pub fn is_about(&self, puzzle: &Puzzle) -> bool {
        self.puzzle.has_same_cells(puzzle)
    }

    pub fn poll(&self) -> Option<Result<(Verdict, Report), Interrupted>> {
        self.job.poll()
    }

    pub fn is_slow(&self) -> bool {
        self.job.is_slow()
    }
}

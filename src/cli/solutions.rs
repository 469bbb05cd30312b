//! A puzzle's solutions one after another, by whichever algorithm was asked for.

use std::cell::Cell;
use std::io;
use std::time::{Duration, Instant};

use super::progress::PROGRESS;
use super::reply::{Replier, Reply};
use super::values::Solver;
use crate::grid::Grid;
use crate::solve::{Interrupted, Monitor, Search, Watcher};
use crate::text::{Text, text};
use crate::textbook::{self, Execution, Halt, Notation, PRACTICE_PUZZLE, TimeEstimate};

pub(super) struct Solutions<'a> {
    source: Source<'a>,
    watcher: ProgressWatcher<'a>,
    /// Spent searching, and not printing.
    time: Duration,
}

enum Source<'a> {
    Core(Search<'a>),
    Textbook(Box<Execution>),
}

impl<'a> Solutions<'a> {
    /// Warns first, if the search is known to be long.
    pub fn start<R>(
        solver: Solver,
        clues: &'a Grid,
        monitor: &'a Monitor,
        reply: &mut Replier<R>,
    ) -> io::Result<Self> {
        if let Solver::Textbook(algorithm) = solver {
            if let Some(cause) = textbook::refusal(clues.layout()) {
                return Err(io::Error::other(cause));
            }
            if let Some(estimate) = TimeEstimate::if_long(algorithm, clues) {
                reply(Reply::remark(warning(estimate)))?;
            }
        }
        let started = Instant::now();
        let source = match solver {
            Solver::Auto => Source::Core(Search::new(clues)),
            Solver::Textbook(algorithm) => {
                Source::Textbook(Box::new(Execution::new(algorithm, clues)))
            }
        };
        let guesses = Cell::new(0);
        Ok(Self {
            source,
            watcher: ProgressWatcher { monitor, guesses },
            time: started.elapsed(),
        })
    }

    pub fn next(&mut self) -> Result<Option<Grid>, Interrupted> {
        let started = Instant::now();
        let solution = self.next_untimed();
        self.time += started.elapsed();
        solution
    }

    fn next_untimed(&mut self) -> Result<Option<Grid>, Interrupted> {
        match &mut self.source {
            Source::Core(search) => search.next(&self.watcher),
            Source::Textbook(execution) => self.watcher.next_solution(execution),
        }
    }

    pub fn count(mut self, limit: u64) -> Result<u64, Interrupted> {
        let mut found = 0;
        while found < limit && self.next_untimed()?.is_some() {
            found += 1;
        }
        Ok(found)
    }

    /// The work done so far, in plain numbers that a script can read.
    pub fn stats(&self) -> Text {
        let milliseconds = Text::decimal(self.time.as_secs_f64() * 1000.0, 3);
        let Source::Textbook(execution) = &self.source else {
            let guesses = Text::verbatim(self.watcher.guesses.get());
            return text!(command_stats_core, guesses, milliseconds);
        };
        let tally = execution.tally();
        text!(
            command_stats_textbook,
            placements = Text::verbatim(tally.placements()),
            backtracks = Text::verbatim(tally.backtracks),
            guesses = Text::verbatim(tally.guesses),
            deductions = Text::verbatim(tally.deductions),
            tries = Text::verbatim(tally.tries),
            rejections = Text::verbatim(tally.rejections),
            steps = Text::verbatim(tally.steps),
            milliseconds,
        )
    }
}

fn warning(estimate: TimeEstimate) -> Text {
    let warning = Text::sentences([
        text!(
            command_long_search,
            is_hopeless = estimate.exceeds_a_lifetime()
        ),
        estimate.detail(Notation::Caret),
        text!(command_long_search_advice),
    ]);
    let example = format!("ninefold solve --algorithm naive --stats {PRACTICE_PUZZLE}");
    Text::joined("\n  ", [warning, Text::Verbatim(example)])
}

/// Shows a search's progress, and stops it when the monitor says.
struct ProgressWatcher<'a> {
    monitor: &'a Monitor,
    guesses: Cell<u64>,
}

impl ProgressWatcher<'_> {
    fn next_solution(&self, execution: &mut Execution) -> Result<Option<Grid>, Interrupted> {
        loop {
            self.monitor.check_stopped()?;
            let earlier = execution.tally().steps;
            let halt = execution.search_a_while();
            PROGRESS.add_steps(execution.tally().steps - earlier);
            if let Some(halt) = halt {
                return Ok((halt == Halt::Solved).then(|| execution.board().grid().clone()));
            }
        }
    }
}

impl Watcher for ProgressWatcher<'_> {
    type Stop = Interrupted;

    fn before_guess(&self) -> Result<(), Interrupted> {
        // Threads that shared a counter at every guess would slow each other down.
        const REPORTED_AT_ONCE: u64 = 256;
        self.guesses.update(|guesses| guesses + 1);
        if self.guesses.get().is_multiple_of(REPORTED_AT_ONCE) {
            PROGRESS.add_steps(REPORTED_AT_ONCE);
        }
        self.monitor.check_stopped()
    }
}

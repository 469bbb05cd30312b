//! A puzzle's solutions one after another, by whichever algorithm was asked for.

use std::cell::Cell;
use std::time::{Duration, Instant};
use std::{fmt, io};

use super::progress::PROGRESS;
use super::reply::{Replier, Reply};
use super::values::Solver;
use crate::grid::Grid;
use crate::solve::{Interrupted, Monitor, Search, Watcher};
use crate::textbook::{Halt, Outlook, PRACTICE_PUZZLE, Run, Tally};

pub(super) struct Solutions<'a> {
    source: Source<'a>,
    meter: Meter<'a>,
    /// Spent searching, and not printing.
    time: Duration,
}

enum Source<'a> {
    Core(Search<'a>),
    Textbook(Box<Run>),
}

impl<'a> Solutions<'a> {
    /// First says so, if the search is known to be long.
    pub fn start<R>(
        solver: Solver,
        clues: &'a Grid,
        monitor: &'a Monitor,
        reply: &mut Replier<R>,
    ) -> io::Result<Self> {
        if let Solver::Textbook(algorithm) = solver
            && let Some(outlook) = Outlook::if_long(algorithm, clues)
        {
            reply(Reply::remark(warning(outlook)))?;
        }
        let started = Instant::now();
        let source = match solver {
            Solver::Auto => Source::Core(Search::new(clues)),
            Solver::Textbook(algorithm) => Source::Textbook(Box::new(Run::new(algorithm, clues))),
        };
        let guesses = Cell::new(0);
        Ok(Self {
            source,
            meter: Meter { monitor, guesses },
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
            Source::Core(search) => search.next(&self.meter),
            Source::Textbook(run) => self.meter.next_solution(run),
        }
    }

    pub fn count(mut self, limit: u64) -> Result<u64, Interrupted> {
        let mut found = 0;
        while found < limit && self.next_untimed()?.is_some() {
            found += 1;
        }
        Ok(found)
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        let work = match &self.source {
            Source::Core(_) => Work::Guesses(self.meter.guesses.get()),
            Source::Textbook(run) => Work::Steps(run.tally()),
        };
        let time = self.time;
        Stats { work, time }
    }
}

fn warning(outlook: Outlook) -> String {
    format!(
        "{}. {outlook} It has started, and Ctrl+C stops it. For one that it can finish, try\n  \
         ninefold solve --algorithm naive --stats {PRACTICE_PUZZLE}",
        outlook.headline()
    )
}

/// Shows a search's progress, and stops it when the monitor says.
struct Meter<'a> {
    monitor: &'a Monitor,
    guesses: Cell<u64>,
}

impl Meter<'_> {
    fn next_solution(&self, run: &mut Run) -> Result<Option<Grid>, Interrupted> {
        loop {
            self.monitor.heed()?;
            let earlier = run.tally().steps;
            let halt = run.search_a_while();
            PROGRESS.add_steps(run.tally().steps - earlier);
            if let Some(halt) = halt {
                return Ok((halt == Halt::Solved).then(|| run.board().grid().clone()));
            }
        }
    }
}

impl Watcher for Meter<'_> {
    type Stop = Interrupted;

    fn before_guess(&self) -> Result<(), Interrupted> {
        // Threads that shared a counter at every guess would slow each other down.
        const REPORTED_AT_ONCE: u64 = 256;
        self.guesses.update(|guesses| guesses + 1);
        if self.guesses.get().is_multiple_of(REPORTED_AT_ONCE) {
            PROGRESS.add_steps(REPORTED_AT_ONCE);
        }
        self.monitor.heed()
    }
}

/// It reads as names and plain numbers, so that a script can take them.
pub(super) struct Stats {
    work: Work,
    time: Duration,
}

enum Work {
    Guesses(u64),
    Steps(Tally),
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = match self.work {
            Work::Guesses(guesses) => vec![("guesses", guesses)],
            Work::Steps(tally) => vec![
                ("placements", tally.placements()),
                ("backtracks", tally.backtracks),
                ("guesses", tally.guesses),
                ("deductions", tally.deductions),
                ("tries", tally.tries),
                ("rejections", tally.rejections),
                ("steps", tally.steps),
            ],
        };
        for (name, count) in counts {
            write!(f, "{name} {count}, ")?;
        }
        write!(f, "time {:.3} ms", self.time.as_secs_f64() * 1000.0)
    }
}

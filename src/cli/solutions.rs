//! A puzzle's solutions one after another, by whichever algorithm was asked for.

use std::cell::Cell;
use std::convert::Infallible;
use std::fmt;
use std::time::{Duration, Instant};

use super::arguments::Solver;
use super::progress::PROGRESS;
use crate::grid::Grid;
use crate::solve::{Search, Watcher};
use crate::textbook::{Halt, Outlook, PRACTICE_PUZZLE, Run, Tally};

pub(super) struct Solutions<'a> {
    source: Source<'a>,
    /// Spent searching, and not printing.
    time: Duration,
}

enum Source<'a> {
    Core(Search<'a>, Guesses),
    Textbook(Box<Run>),
}

impl<'a> Solutions<'a> {
    pub fn new(solver: Solver, clues: &'a Grid) -> Self {
        let started = Instant::now();
        let source = match solver {
            Solver::Auto => Source::Core(Search::new(clues), Guesses::default()),
            Solver::Textbook(algorithm) => Source::Textbook(Box::new(Run::new(algorithm, clues))),
        };
        let time = started.elapsed();
        Self { source, time }
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        let work = match &self.source {
            Source::Core(_, guesses) => Work::Guesses(guesses.0.get()),
            Source::Textbook(run) => Work::Steps(run.tally()),
        };
        let time = self.time;
        Stats { work, time }
    }
}

impl Iterator for Solutions<'_> {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        let started = Instant::now();
        let Ok(solution) = match &mut self.source {
            Source::Core(search, guesses) => search.next(guesses),
            Source::Textbook(run) => Ok(next_solution(run)),
        };
        self.time += started.elapsed();
        solution
    }
}

fn next_solution(run: &mut Run) -> Option<Grid> {
    loop {
        let earlier = run.tally().steps;
        let halt = run.search_a_while();
        PROGRESS.add_steps(run.tally().steps - earlier);
        if let Some(halt) = halt {
            return (halt == Halt::Solved).then(|| run.board().grid().clone());
        }
    }
}

/// What to say before a search that is known to be long.
pub(super) fn warning(solver: Solver, clues: &Grid) -> Option<String> {
    let Solver::Textbook(algorithm) = solver else {
        return None;
    };
    let outlook = Outlook::if_long(algorithm, clues)?;
    Some(format!(
        "{}. {outlook} It has started, and Ctrl+C stops it. For one that it can finish, try\n  \
         ninefold solve --algorithm naive --stats {PRACTICE_PUZZLE}",
        outlook.headline()
    ))
}

#[derive(Default)]
struct Guesses(Cell<u64>);

impl Watcher for Guesses {
    type Stop = Infallible;

    fn before_guess(&self) -> Result<(), Infallible> {
        // Threads that shared a counter at every guess would slow each other down.
        const REPORTED_AT_ONCE: u64 = 256;
        self.0.update(|guesses| guesses + 1);
        if self.0.get().is_multiple_of(REPORTED_AT_ONCE) {
            PROGRESS.add_steps(REPORTED_AT_ONCE);
        }
        Ok(())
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

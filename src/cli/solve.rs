//! The `solve` command.

use std::io;

use super::arguments::{SolveArguments, Solver};
use super::batch::Pace;
use super::output::Output;
use super::reply::{Replier, Reply};
use super::report::{Failure, Status};
use super::solutions::{self, Solutions};
use crate::check::{Limit, Nearest};
use crate::export::{Options, Part};
use crate::grid::{Grid, Puzzle};
use crate::solve::{Monitor, Verdict};
use crate::words::counted;

pub(super) fn run(arguments: &SolveArguments) -> Result<Status, Failure> {
    let output = Output {
        options: Options::new(arguments.to, Part::Board),
        file: None,
        has_several_for_each: arguments.all || arguments.show_puzzle,
    };
    let pace = if arguments.all {
        Pace::OneAtATime
    } else {
        Pace::Parallel(arguments.threads)
    };
    output.write(&arguments.input, pace, |puzzle, reply| {
        if arguments.show_puzzle {
            let mut unsolved = puzzle.clone();
            unsolved.restart();
            reply(unsolved.into())?;
        }
        let clues = puzzle.clues();
        if let Some(warning) = solutions::warning(arguments.algorithm, &clues) {
            reply(Reply::remark(warning))?;
        }
        let task = Task {
            arguments,
            clues: &clues,
            solutions: Solutions::new(arguments.algorithm, &clues),
            puzzle,
        };
        if arguments.all {
            task.list_all(reply)
        } else {
            task.solve(reply)
        }
    })
}

struct Task<'a> {
    arguments: &'a SolveArguments,
    puzzle: Puzzle,
    clues: &'a Grid,
    solutions: Solutions<'a>,
}

impl Task<'_> {
    fn solve(mut self, reply: &mut Replier<Puzzle>) -> io::Result<()> {
        let Some(mut solution) = self.solutions.next() else {
            return self.refuse(reply);
        };
        // The search for a second solution is left out, so that these match what Watch counts.
        let stats = self.stats("to the first solution");
        let has_several = self.solutions.next().is_some();
        if has_several && self.arguments.algorithm == Solver::Auto {
            solution = nearest_to_answers(&self.puzzle, solution);
        }
        self.puzzle.show_solution(&solution);
        let several = "there are several solutions; this is one of them";
        reply(Reply {
            remark: has_several.then(|| several.to_owned()),
            ..self.puzzle.into()
        })?;
        stats.map_or(Ok(()), reply)
    }

    fn list_all(mut self, reply: &mut Replier<Puzzle>) -> io::Result<()> {
        let mut found = 0;
        while found < self.arguments.limit
            && let Some(solution) = self.solutions.next()
        {
            found += 1;
            let mut solved = self.puzzle.clone();
            solved.show_solution(&solution);
            reply(solved.into())?;
        }
        let listed = counted(found, "solution");
        reply(Reply::remark(match found {
            0 => return self.refuse(reply),
            _ if found < self.arguments.limit => format!("{listed} in all"),
            _ => format!("stopped at {listed}, and there may be more; --limit sets how many"),
        }))?;
        self.stats("in all").map_or(Ok(()), reply)
    }

    fn refuse(self, reply: &mut Replier<Puzzle>) -> io::Result<()> {
        let stats = self.stats("in all");
        reply(Reply {
            result: Some(self.puzzle),
            remark: Some(match self.clues.conflicts().first() {
                Some(conflict) => format!("the clues conflict: {conflict}"),
                None => "the clues have no solution, though none conflict".to_owned(),
            }),
            status: Status::Faulty,
        })?;
        stats.map_or(Ok(()), reply)
    }

    fn stats(&self, extent: &str) -> Option<Reply<Puzzle>> {
        let (name, stats) = (self.arguments.algorithm.name(), self.solutions.stats());
        (self.arguments.stats).then(|| Reply::remark(format!("{name}, {extent}: {stats}")))
    }
}

fn nearest_to_answers(puzzle: &Puzzle, one_of_several: Grid) -> Grid {
    let limit = Limit {
        monitor: &Monitor::default(),
        time: Limit::BRIEF,
    };
    let nearest = Nearest::of(puzzle, &Verdict::Several(one_of_several.clone()), limit);
    nearest.map_or(one_of_several, |nearest| nearest.solution)
}

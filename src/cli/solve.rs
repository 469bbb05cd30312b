//! The `solve` command.

use std::io;

use super::arguments::SolveArguments;
use super::batch::Pace;
use super::fast_path::FastPath;
use super::outcome::{Failure, Status};
use super::output::Output;
use super::reply::{Replier, Reply};
use super::solutions::Solutions;
use super::values::Solver;
use crate::check::{Limit, NearestSolution};
use crate::export::{Options, Part};
use crate::grid::{Game, Grid};
use crate::solve::{Monitor, solve_watched};
use crate::text::{Text, text};

pub(super) fn run(arguments: &SolveArguments) -> Result<Status, Failure> {
    let has_several_for_each = arguments.all || arguments.show_puzzle;
    if has_several_for_each && !arguments.to.holds_several() {
        return Err(Failure::OneGridOnly(arguments.to));
    }
    let is_plain = arguments.algorithm == Solver::Auto && !has_several_for_each && !arguments.stats;
    let output = Output {
        options: Options {
            may_drop_rules: true,
            ..Options::new(arguments.to, Part::Board)
        },
        file: None,
        has_several_for_each,
        fast_path: FastPath::solve(arguments.to).filter(|_| is_plain),
    };
    let pace = if arguments.all {
        Pace::OneAtATime
    } else {
        Pace::Parallel(arguments.threads)
    };
    output.write(&arguments.input, pace, |game, monitor, reply| {
        if arguments.show_puzzle {
            let mut unsolved = game.clone();
            unsolved.restart();
            reply(unsolved.into())?;
        }
        let clues = game.clues();
        let solving = Solving {
            arguments,
            clues: &clues,
            solutions: Solutions::start(arguments.algorithm, &clues, monitor, reply)?,
            game,
        };
        if arguments.all {
            solving.list_all(reply)
        } else {
            solving.solve(monitor, reply)
        }
    })
}

/// How much of a search the figures of `--stats` cover.
#[derive(Clone, Copy)]
enum Extent {
    FirstSolution,
    SoFar,
    Whole,
}

/// The work on one puzzle.
struct Solving<'a> {
    arguments: &'a SolveArguments,
    game: Game,
    clues: &'a Grid,
    solutions: Solutions<'a>,
}

impl Solving<'_> {
    fn solve(mut self, monitor: &Monitor, reply: &mut Replier<Game>) -> io::Result<()> {
        let Some(first) = self.solutions.next()? else {
            return self.report_unsolvable(reply);
        };
        let nearer = self.nearer_to_answers(&first, monitor)?;
        reply(self.solved_by(&nearer.unwrap_or(first)).into())?;
        self.tell_stats(Extent::FirstSolution, reply)?;
        // This comes last, since it may take far longer than finding the first did.
        if self.solutions.next()?.is_some() {
            reply(Reply::remark(text!(command_several_solutions)))?;
        }
        Ok(())
    }

    fn list_all(mut self, reply: &mut Replier<Game>) -> io::Result<()> {
        let limit = self.arguments.limit;
        for found in 0..limit {
            match self.solutions.next()? {
                Some(solution) => reply(self.solved_by(&solution).into())?,
                None if found == 0 => return self.report_unsolvable(reply),
                None => {
                    reply(Reply::remark(text!(command_all_solutions, count = found)))?;
                    return self.tell_stats(Extent::Whole, reply);
                }
            }
        }
        reply(Reply::remark(text!(command_limit_reached, count = limit)))?;
        self.tell_stats(Extent::SoFar, reply)
    }

    fn report_unsolvable(&self, reply: &mut Replier<Game>) -> io::Result<()> {
        reply(Reply {
            result: Some(self.game.clone()),
            remark: Some(if let Some(conflict) = self.clues.violations().first() {
                text!(command_clues_conflict, conflict)
            } else {
                text!(command_clues_unsolvable)
            }),
            status: Status::Faulty,
        })?;
        self.tell_stats(Extent::Whole, reply)
    }

    fn solved_by(&self, solution: &Grid) -> Game {
        let mut solved = self.game.clone();
        solved.show_solution(solution);
        solved
    }

    /// Like Solve in the window, `auto` picks the solution that keeps the most answers.
    fn nearer_to_answers(&self, first: &Grid, monitor: &Monitor) -> io::Result<Option<Grid>> {
        let keeps_all = self
            .game
            .answers()
            .into_iter()
            .all(|answer| first.holds(answer));
        if keeps_all || self.arguments.algorithm != Solver::Auto {
            return Ok(None);
        }
        let (verdict, time) = (solve_watched(self.clues, monitor)?, Limit::BRIEF_TIME);
        let nearest = NearestSolution::of(&self.game, &verdict, Limit { monitor, time });
        Ok(nearest.map(|nearest| nearest.solution))
    }

    fn tell_stats(&self, extent: Extent, reply: &mut Replier<Game>) -> io::Result<()> {
        if !self.arguments.stats {
            return Ok(());
        }
        let algorithm = Text::verbatim(self.arguments.algorithm.name());
        let stats = self.solutions.stats();
        reply(Reply::remark(match extent {
            Extent::FirstSolution => text!(command_stats_to_first, algorithm, stats),
            Extent::SoFar => text!(command_stats_so_far, algorithm, stats),
            Extent::Whole => text!(command_stats_in_all, algorithm, stats),
        }))
    }
}

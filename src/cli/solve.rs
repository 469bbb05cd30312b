//! The `solve` command.

use std::io;

use super::arguments::SolveArguments;
use super::batch::Pace;
use super::output::Output;
use super::reply::{Replier, Reply};
use super::report::{Failure, Status};
use super::shortcut::Shortcut;
use super::solutions::Solutions;
use super::values::Solver;
use crate::check::{Limit, Nearest};
use crate::export::{Options, Part};
use crate::grid::{Game, Grid};
use crate::solve::{Monitor, solve_watched};
use crate::words::counted;

pub(super) fn run(arguments: &SolveArguments) -> Result<Status, Failure> {
    let has_several_for_each = arguments.all || arguments.show_puzzle;
    if has_several_for_each && !arguments.to.holds_several() {
        return Err(Failure::OneGridOnly(arguments.to.name()));
    }
    let is_plain = arguments.algorithm == Solver::Auto && !has_several_for_each && !arguments.stats;
    let output = Output {
        options: Options::new(arguments.to, Part::Board),
        file: None,
        has_several_for_each,
        shortcut: Shortcut::solve(arguments.to).filter(|_| is_plain),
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
        let task = Task {
            arguments,
            clues: &clues,
            solutions: Solutions::start(arguments.algorithm, &clues, monitor, reply)?,
            game,
        };
        if arguments.all {
            task.list_all(reply)
        } else {
            task.solve(monitor, reply)
        }
    })
}

struct Task<'a> {
    arguments: &'a SolveArguments,
    game: Game,
    clues: &'a Grid,
    solutions: Solutions<'a>,
}

impl Task<'_> {
    fn solve(mut self, monitor: &Monitor, reply: &mut Replier<Game>) -> io::Result<()> {
        let Some(first) = self.solutions.next()? else {
            return self.refuse(reply);
        };
        let nearer = self.nearer_to_answers(&first, monitor)?;
        reply(self.solved_by(&nearer.unwrap_or(first)).into())?;
        self.tell_stats("to the first solution", reply)?;
        // This comes last, since it may take far longer than finding the first did.
        if self.solutions.next()?.is_some() {
            reply(Reply::remark(
                "there are several solutions; this is one of them".into(),
            ))?;
        }
        Ok(())
    }

    fn list_all(mut self, reply: &mut Replier<Game>) -> io::Result<()> {
        let limit = self.arguments.limit;
        for found in 0..limit {
            match self.solutions.next()? {
                Some(solution) => reply(self.solved_by(&solution).into())?,
                None if found == 0 => return self.refuse(reply),
                None => {
                    reply(Reply::remark(counted(found, "solution") + " in all"))?;
                    return self.tell_stats("in all", reply);
                }
            }
        }
        let listed = counted(limit, "solution");
        reply(Reply::remark(format!(
            "stopped at {listed}, and there may be more; --limit sets how many"
        )))?;
        self.tell_stats("so far", reply)
    }

    fn refuse(&self, reply: &mut Replier<Game>) -> io::Result<()> {
        reply(Reply {
            result: Some(self.game.clone()),
            remark: Some(match self.clues.conflicts().first() {
                Some(conflict) => format!("the clues conflict: {conflict}"),
                None => "the clues have no solution, though none conflict".to_owned(),
            }),
            status: Status::Faulty,
        })?;
        self.tell_stats("in all", reply)
    }

    fn solved_by(&self, solution: &Grid) -> Game {
        let mut solved = self.game.clone();
        solved.show_solution(solution);
        solved
    }

    /// As Solve in the window, `auto` keeps as many answers as a solution can.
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
        let nearest = Nearest::of(&self.game, &verdict, Limit { monitor, time });
        Ok(nearest.map(|nearest| nearest.solution))
    }

    fn tell_stats(&self, extent: &str, reply: &mut Replier<Game>) -> io::Result<()> {
        if !self.arguments.stats {
            return Ok(());
        }
        let (name, stats) = (self.arguments.algorithm.name(), self.solutions.stats());
        reply(Reply::remark(format!("{name}, {extent}: {stats}")))
    }
}

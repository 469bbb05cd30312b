//! The `check` command.

mod answers;
mod json;
mod prose;

use std::io;
use std::time::Duration;

use self::answers::AnsweredGame;
use super::arguments::{CheckArguments, InputArgument};
use super::batch::{Batch, CHUNK, Pace};
use super::outcome::{Failure, Status};
use super::printer::Printer;
use super::reply::Reply;
use super::{input, progress};
use crate::check::{self, Limit, Report};
use crate::solve::solve_watched;
use crate::text::text;

pub(super) fn run(arguments: &CheckArguments) -> Result<Status, Failure> {
    let answer = arguments.answer.clone().map(|text| InputArgument {
        input: Some(text),
        candidates: false,
        every_grid: arguments.input.every_grid,
    });
    let is_piped = |argument: &InputArgument| argument.named().is_none();
    if is_piped(&arguments.input) && answer.as_ref().is_some_and(is_piped) {
        return Err(Failure::StandardInputTwice);
    }
    let mut puzzles = input::puzzles_to_check(&arguments.input)?;
    let answers = answer.as_ref().map(input::open).transpose()?;
    // Bare digits do not tell a board's shape, so the answers are read with the shapes of the first
    // puzzles in mind.
    let first_puzzles: Vec<_> = puzzles.by_ref().take(CHUNK).collect();
    let shapes = answers::shapes(&first_puzzles);
    let answers = answers.map(|answers| input::answer_grids(answers.expecting_answers(&shapes)));
    let puzzles = first_puzzles.into_iter().chain(puzzles);

    let time = Duration::from_secs(arguments.time_limit);
    let batch = Batch::new(
        answers::pair(puzzles, answers)?,
        Pace::Parallel(arguments.threads),
    );
    let printer = Printer::of_reports(progress::stdout(), arguments.json, batch.is_collection());
    batch.run(printer, &|answered, monitor, reply| {
        reply(judge(&answered, arguments.json, Limit { monitor, time })?)
    })
}

fn judge(answered: &AnsweredGame, as_json: bool, limit: Limit) -> io::Result<Reply<String>> {
    let submission = answered.submission();
    let report = check::check(
        submission,
        &solve_watched(&submission.game.clues(), limit.monitor)?,
        limit,
    );
    let is_fine = match &report {
        Report::Unique(marking) => marking.mistakes.is_empty(),
        Report::Several(..) | Report::Unsolvable(_) => submission.game.is_bare_solution(),
    };
    let text = if as_json {
        json::write(submission, answered.doubtful, &report)?
    } else {
        prose::write(submission, answered.doubtful.unwrap_or_default(), &report).to_string()
    };
    let is_in_doubt = report.is_cut_short() && !submission.game.is_bare_solution();
    Ok(Reply {
        result: Some(text),
        remark: is_in_doubt.then(|| text!(command_check_cut_short)),
        status: if is_fine {
            Status::Fine
        } else {
            Status::Faulty
        },
    })
}

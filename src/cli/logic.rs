//! The `explain` and `rate` commands.

use std::io;

use serde::Serialize;

use super::arguments::LogicArguments;
use super::batch::{Batch, Pace};
use super::outcome::{Failure, Status};
use super::printer::{Printer, assignment};
use super::reply::Reply;
use super::{input, progress};
use crate::export::Format;
use crate::grid::{Contents, Grid};
use crate::logic::{self, Position, Step};
use crate::solve::{Monitor, Verdict, solve_watched};
use crate::text::{Text, text};

#[derive(Default, Serialize)]
struct ExplanationRecord {
    solved: bool,
    steps: Vec<StepRecord>,
}

#[derive(Serialize)]
struct StepRecord {
    technique: &'static str,
    text: String,
    place: Vec<String>,
    eliminate: Vec<String>,
    score: f64,
}

#[derive(Default, Serialize)]
struct RatingRecord {
    level: Option<&'static str>,
    score: Option<f64>,
    hardest: Option<&'static str>,
}

/// The record of a puzzle without exactly one solution: the usual fields, left empty, and what
/// `check` would call the puzzle.
#[derive(Serialize)]
struct BrokenRecord<R> {
    #[serde(flatten)]
    empty: R,
    puzzle: &'static str,
}

pub(super) fn explain(
    arguments: &LogicArguments,
    lists_available: bool,
) -> Result<Status, Failure> {
    let batch = Batch::new(
        input::read(&arguments.input)?,
        Pace::Parallel(arguments.threads),
    );
    let printer = Printer::of_reports(progress::stdout(), arguments.json, batch.is_collection());
    batch.run(printer, &|game, monitor, reply| {
        let board = if lists_available {
            game.grid(Contents::entered)
        } else {
            game.clues()
        };
        let verdict = solve_watched(&board, monitor)?;
        let mut position = Position::new(&board, verdict.only_solution());
        let mut explanation = Explanation::new(arguments.json);
        if lists_available {
            if verdict.solution().is_none() {
                reply(Reply::remark(text!(command_position_unsolvable)))?;
            }
            position.recall_hints(&game);
            position.narrow_to_notes(&game);
            for step in logic::available(&position, monitor)? {
                explanation.add(&step, &position);
            }
        } else if verdict.only_solution().is_none() {
            return reply(broken::<ExplanationRecord>(&verdict, arguments.json)?);
        } else {
            for step in logic::path(&position, monitor)? {
                explanation.add(&step, &position);
                step.apply(&mut position);
            }
        }
        let solved = position.board().is_full() && verdict.solution().is_some();
        reply(explanation.finish(solved)?.into())
    })
}

pub(super) fn rate(arguments: &LogicArguments) -> Result<Status, Failure> {
    let batch = Batch::new(
        input::read(&arguments.input)?,
        Pace::Parallel(arguments.threads),
    );
    let format = if arguments.json {
        Format::Json
    } else {
        Format::Line
    };
    let printer = Printer::new(progress::stdout(), format, batch.is_collection());
    batch.run(printer, &|game, monitor, reply| {
        reply(rating(&game.clues(), arguments.json, monitor)?)
    })
}

fn rating(clues: &Grid, as_json: bool, monitor: &Monitor) -> io::Result<Reply<String>> {
    let verdict = solve_watched(clues, monitor)?;
    let Some(solution) = verdict.only_solution() else {
        return broken::<RatingRecord>(&verdict, as_json);
    };
    let rating = logic::rate(clues, solution, monitor)?;
    let record = RatingRecord {
        level: Some(rating.level().name()),
        score: Some(rating.score.into()),
        hardest: Some(rating.hardest.json_id()),
    };
    Ok(if as_json {
        serde_json::to_string(&record)?
    } else {
        Text::from(rating).to_string()
    }
    .into())
}

fn broken<R: Default + Serialize>(verdict: &Verdict, as_json: bool) -> io::Result<Reply<String>> {
    let (puzzle, fault) = match verdict {
        Verdict::Unique(_) | Verdict::Several(_) => ("multiple", text!(command_broken_several)),
        Verdict::Unsolvable => ("unsolvable", text!(command_broken_unsolvable)),
        Verdict::Conflicting(conflict) => ("unsolvable", text!(command_broken_conflict, conflict)),
    };
    let empty = R::default();
    let result = if as_json {
        serde_json::to_string(&BrokenRecord { empty, puzzle })?
    } else {
        fault.to_string()
    };
    Ok(Reply {
        result: Some(result),
        remark: Some(text!(command_broken_advice)),
        status: Status::Faulty,
    })
}

impl StepRecord {
    fn of(step: &Step, lesson: &Text) -> Self {
        Self {
            technique: step.technique.json_id(),
            text: lesson.to_string(),
            place: step.placement.iter().copied().map(assignment).collect(),
            eliminate: step.eliminations.iter().copied().map(assignment).collect(),
            score: step.score.into(),
        }
    }
}

/// The steps so far. Each is put into words at once, so that its lesson need not be kept.
enum Explanation {
    Json(Vec<StepRecord>),
    Prose(Vec<String>),
}

impl Explanation {
    fn new(as_json: bool) -> Self {
        if as_json {
            Self::Json(Vec::new())
        } else {
            Self::Prose(Vec::new())
        }
    }

    fn add(&mut self, step: &Step, position: &Position) {
        let lesson = Text::from(step.lesson(position));
        match self {
            Self::Json(steps) => steps.push(StepRecord::of(step, &lesson)),
            Self::Prose(lines) => {
                let (number, technique) = (lines.len() + 1, step.technique.title());
                lines.push(text!(command_step, number, technique, lesson).to_string());
            }
        }
    }

    fn finish(self, solved: bool) -> serde_json::Result<String> {
        match self {
            Self::Json(steps) => serde_json::to_string(&ExplanationRecord { solved, steps }),
            Self::Prose(mut lines) => {
                if solved {
                    lines.push(text!(command_solved).to_string());
                } else if lines.is_empty() {
                    lines.push(text!(command_no_step).to_string());
                }
                Ok(lines.join("\n"))
            }
        }
    }
}

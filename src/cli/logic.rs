//! The `explain` and `rate` commands.

use std::io;

use serde::Serialize;

use super::arguments::ReportArguments;
use super::batch::{Batch, Pace};
use super::printer::{Printer, assignment};
use super::reply::Reply;
use super::report::{Failure, Status};
use super::{input, progress};
use crate::export::Format;
use crate::grid::{Contents, Grid};
use crate::logic::{self, Position, Step};
use crate::solve::{Monitor, Verdict, solve_watched};
use crate::words::capitalised;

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
    #[serde(skip)]
    title: &'static str,
}

#[derive(Default, Serialize)]
struct RatingRecord {
    level: Option<&'static str>,
    score: Option<f64>,
    hardest: Option<&'static str>,
}

/// A record with nothing in it, and what `check` would call the puzzle.
#[derive(Serialize)]
struct BrokenRecord<R> {
    #[serde(flatten)]
    empty: R,
    puzzle: &'static str,
}

pub(super) fn explain(
    arguments: &ReportArguments,
    lists_available: bool,
) -> Result<Status, Failure> {
    let batch = Batch::new(
        input::read(&arguments.input)?,
        Pace::Parallel(arguments.threads),
    );
    let printer = Printer::of_reports(progress::stdout(), arguments.json, batch.is_collection());
    batch.run(printer, &|puzzle, monitor, reply| {
        let board = if lists_available {
            puzzle.grid(Contents::entered)
        } else {
            puzzle.clues()
        };
        let verdict = solve_watched(&board, monitor)?;
        let mut position = Position::new(&board, verdict.only_solution());
        let mut steps = Vec::new();
        if lists_available {
            if verdict.solution().is_none() {
                reply(Reply::remark(
                    "this position has no solution, so its steps may disagree".to_owned(),
                ))?;
            }
            position.recall_hints(&puzzle);
            position.narrow_to_notes(&puzzle);
            let available = logic::available(&position, monitor)?;
            steps.extend(available.iter().map(|step| StepRecord::of(step, &position)));
        } else if verdict.only_solution().is_none() {
            return reply(broken::<ExplanationRecord>(&verdict, arguments.json)?);
        } else {
            while let Some(step) = logic::easiest(&position, monitor)? {
                steps.push(StepRecord::of(&step, &position));
                step.apply(&mut position);
            }
        }
        let solved = position.board().is_full() && verdict.solution().is_some();
        let record = ExplanationRecord { solved, steps };
        reply(
            if arguments.json {
                serde_json::to_string(&record)?
            } else {
                record.prose()
            }
            .into(),
        )
    })
}

pub(super) fn rate(arguments: &ReportArguments) -> Result<Status, Failure> {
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
    batch.run(printer, &|puzzle, monitor, reply| {
        reply(rating(&puzzle.clues(), arguments.json, monitor)?)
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
        hardest: Some(rating.hardest.id),
    };
    Ok(if as_json {
        serde_json::to_string(&record)?
    } else {
        rating.to_string()
    }
    .into())
}

fn broken<R: Default + Serialize>(verdict: &Verdict, as_json: bool) -> io::Result<Reply<String>> {
    let (puzzle, fault) = match verdict {
        Verdict::Unique(_) | Verdict::Several(_) => {
            ("multiple", "it has several solutions".to_owned())
        }
        Verdict::Unsolvable => ("unsolvable", "it has no solution".to_owned()),
        Verdict::Conflicting(conflict) => ("unsolvable", conflict.to_string()),
    };
    let text = if as_json {
        serde_json::to_string(&BrokenRecord {
            empty: R::default(),
            puzzle,
        })?
    } else {
        format!("broken: {fault}")
    };
    Ok(Reply {
        result: Some(text),
        remark: Some("the puzzle is broken; `ninefold check` says why".to_owned()),
        status: Status::Faulty,
    })
}

impl StepRecord {
    fn of(step: &Step, position: &Position) -> Self {
        Self {
            technique: step.technique.id,
            text: step.lesson(position).to_string(),
            place: step.placement.iter().copied().map(assignment).collect(),
            eliminate: step.eliminations.iter().copied().map(assignment).collect(),
            score: step.score.into(),
            title: step.technique.title,
        }
    }
}

impl ExplanationRecord {
    fn prose(&self) -> String {
        let steps = self.steps.iter().zip(1..);
        let mut lines: Vec<_> = steps
            .map(|(step, number)| format!("{number}. {}. {}", capitalised(step.title), step.text))
            .collect();
        if self.solved {
            lines.push("Solved.".to_owned());
        } else if lines.is_empty() {
            lines.push("No step applies here.".to_owned());
        }
        lines.join("\n")
    }
}

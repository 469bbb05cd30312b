//! Times variants, and measures how `ninefold check` finds a slip in their rules.
//!
//! Usage: `cargo bench --bench variants -- FILE…`. Each file is a collection of one kind of puzzle.

mod common;

use std::io::{self, Write as _};
use std::process::Command;

use ninefold::{Puzzle, Stop};
use serde_json::{Value, json};

use crate::common::{Outcome, percentile, time};

const PROGRAM: &str = env!("CARGO_BIN_EXE_ninefold");
const TURNS: usize = 9;

/// A miscopied puzzle, and the field and the start of the repair that gives back the published one.
struct Slip {
    puzzle: Value,
    field: &'static str,
    repair: String,
}

fn main() -> Outcome {
    let mut out = io::stdout();
    for file in common::arguments() {
        let times = times_to_count(&std::fs::read(&file)?)?;
        let [median, worst] = [50, 100].map(|percent| percentile(times.clone(), percent));
        writeln!(
            out,
            "{file}: {} puzzles, median {median:.3} ms, worst {worst:.3} ms",
            times.len()
        )?;

        let puzzles = run(&["convert", &file, "--to", "json"])?;
        let kinds = [
            ("wrong total", wrong_totals as fn(&Value) -> _),
            ("wrong cage", wrong_cages),
            ("wrong region", wrong_regions),
        ];
        for (name, slips_of) in kinds {
            let slips: Vec<_> = puzzles.iter().filter_map(slips_of).flatten().collect();
            if !slips.is_empty() {
                writeln!(out, "  {name}: {}", diagnose(&slips)?)?;
            }
        }
    }
    Ok(())
}

/// A puzzle keeps the tables that it has worked out, so each turn reads it afresh.
fn times_to_count(contents: &[u8]) -> Outcome<Vec<f64>> {
    let mut turns = Vec::new();
    for _ in 0..TURNS {
        let puzzles: Vec<Puzzle> = Puzzle::read_all(contents).collect::<Result<_, _>>()?;
        turns.push(
            puzzles
                .iter()
                .map(|puzzle| time(|| puzzle.count(2, &Stop::new())).1)
                .collect::<Vec<_>>(),
        );
    }
    Ok((0..turns[0].len())
        .map(|index| percentile(turns.iter().map(|times| times[index]), 50))
        .collect())
}

fn run(arguments: &[&str]) -> Outcome<Vec<Value>> {
    let output = Command::new(PROGRAM).args(arguments).output()?;
    Ok(serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .collect::<Result<_, _>>()?)
}

fn diagnose(slips: &[Slip]) -> Outcome<String> {
    let mut file = tempfile::NamedTempFile::new()?;
    for slip in slips {
        writeln!(file, "{}", slip.puzzle)?;
    }
    let reports = run(&["check", &file.path().to_string_lossy(), "--json"])?;
    if reports.len() != slips.len() {
        return Err("some slips were not checked".into());
    }
    let rank = |(slip, report): (&Slip, &Value)| {
        let is_it = |repair: &Value| {
            repair[slip.field][0]
                .as_str()
                .is_some_and(|change| change.starts_with(&slip.repair))
        };
        report["repairs"].as_array()?.iter().position(is_it)
    };
    let ranks: Vec<_> = slips.iter().zip(&reports).map(rank).collect();
    let [first, three] = [1, 3].map(|most| {
        100.0 * ranks.iter().flatten().filter(|&&rank| rank < most).count() as f64
            / slips.len() as f64
    });
    let solvable = reports
        .iter()
        .filter(|report| report["puzzle"] != "unsolvable")
        .count();
    Ok(format!(
        "{} slips, first {first:.1}%, among three {three:.1}%, {solvable} still solvable",
        slips.len()
    ))
}

fn cages(puzzle: &Value) -> Option<Vec<(u64, Vec<&str>)>> {
    let rules = puzzle["variant"]["rules"].as_array()?.iter();
    rules
        .map(|rule| {
            Some((
                rule["Cage"]["total"].as_u64()?,
                rule["Cage"]["cells"].as_str()?.split(' ').collect(),
            ))
        })
        .collect()
}

/// Each total is read as one more, one less, ten more, and with its last figure five away.
fn wrong_totals(puzzle: &Value) -> Option<Vec<Slip>> {
    let mut slips = Vec::new();
    for (index, (total, cells)) in cages(puzzle)?.into_iter().enumerate() {
        for typed in [
            total + 1,
            total - 1,
            total + 10,
            total / 10 * 10 + (total + 5) % 10,
        ] {
            let mut puzzle = puzzle.clone();
            puzzle["variant"]["rules"][index]["Cage"]["total"] = json!(typed);
            slips.extend((typed > 0).then(|| Slip {
                puzzle,
                field: "totals",
                repair: format!("{}={total}", cells[0]),
            }));
        }
    }
    Some(slips)
}

/// The last cell of each cage is drawn into the first other cage that it touches.
fn wrong_cages(puzzle: &Value) -> Option<Vec<Slip>> {
    let place = |cell: &str| cell.bytes().filter(u8::is_ascii_digit).collect::<Vec<_>>();
    let touch = |one, other| {
        place(one)
            .iter()
            .zip(place(other))
            .map(|(a, b)| a.abs_diff(b))
            .sum::<u8>()
            == 1
    };
    let (cages, mut slips) = (cages(puzzle)?, Vec::new());
    for (from, (_, cells)) in cages.iter().enumerate() {
        let (&cell, rest) = cells.split_last()?;
        let to = (0..cages.len())
            .find(|&to| to != from && cages[to].1.iter().any(|other| touch(cell, other)));
        if let Some(to) = to.filter(|_| !rest.is_empty()) {
            let mut puzzle = puzzle.clone();
            puzzle["variant"]["rules"][from]["Cage"]["cells"] = json!(rest.join(" "));
            puzzle["variant"]["rules"][to]["Cage"]["cells"] =
                json!(format!("{} {cell}", cages[to].1.join(" ")));
            slips.push(Slip {
                puzzle,
                field: "cages",
                repair: format!("{cell}="),
            });
        }
    }
    Some(slips)
}

/// Each cell with another region to its left is painted into that.
fn wrong_regions(puzzle: &Value) -> Option<Vec<Slip>> {
    let mut slips = Vec::new();
    for (row, line) in puzzle["variant"]["regions"].as_array()?.iter().enumerate() {
        let labels: Vec<_> = line.as_str()?.split_whitespace().collect();
        for column in (1..labels.len()).filter(|&column| labels[column] != labels[column - 1]) {
            let (mut puzzle, mut labels) = (puzzle.clone(), labels.clone());
            labels[column] = labels[column - 1];
            puzzle["variant"]["regions"][row] = json!(labels.join(" "));
            puzzle["variant"]["unfinished"] = json!(true);
            slips.push(Slip {
                puzzle,
                field: "regions",
                repair: format!("r{}c{}=", row + 1, column + 1),
            });
        }
    }
    Some(slips)
}

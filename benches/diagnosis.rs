//! Miscopies published puzzles in every way, and measures how `ninefold check` finds the slip.
//!
//! Usage: `cargo bench --bench diagnosis -- FILE`, with one 9×9 puzzle to a line.

mod common;

use std::io::{self, Write as _};
use std::process::Command;

use ninefold::{Grid, Verdict};
use serde_json::{Value, json};

use crate::common::{Outcome, percentile, time};

const PROGRAM: &str = env!("CARGO_BIN_EXE_ninefold");
const BLANK: u8 = b'.';
/// How many cases of each kind are timed, evenly spread.
const TIMED: usize = 300;

/// The cells that a slip changes, each with what it then holds.
type Slip = Vec<(usize, u8)>;

struct Case {
    miscopied: String,
    /// The repair that gives back the published puzzle.
    truth: Value,
    /// The cells that the slip changed.
    cells: Vec<Value>,
    /// One over the number of cases that start from the same cell of the same puzzle.
    share: f64,
}

fn main() -> Outcome {
    let file = common::arguments().next();
    let text = std::fs::read_to_string(file.ok_or("name a file of 9×9 puzzles")?)?;
    let read = |line: &str| Ok(line.parse::<Grid>()?.to_string().into_bytes());
    let puzzles: Vec<Vec<u8>> = text.lines().map(read).collect::<Outcome<_>>()?;
    if puzzles.iter().any(|puzzle| puzzle.len() != 81) {
        return Err("every puzzle must be 9×9".into());
    }

    let mut out = io::stdout();
    let heading = "slip               cases  listed   first   top 3  by cell  suspect  check ms  95th ms  × solve";
    writeln!(out, "{heading}")?;
    let kinds = [
        ("wrong digit", wrong_digits as fn(&[u8]) -> Vec<Slip>),
        ("neighbouring cell", wrong_cells),
        ("swapped in a row", swaps),
        ("clue too many", extras),
    ];
    for (name, slips) in kinds {
        let cases: Vec<Case> = puzzles.iter().flat_map(|p| cases(p, &slips(p))).collect();
        let findings = findings(&cases)?;
        let rank = |(found, case): (&Value, &Case)| {
            found["repairs"]
                .as_array()?
                .iter()
                .position(|repair| *repair == case.truth)
        };
        let ranks: Vec<Option<usize>> = findings.iter().zip(&cases).map(rank).collect();
        let is_suspected = |(found, case): &(&Value, &Case)| {
            (0..3).any(|place| case.cells.contains(&found["suspects"][place]))
        };
        let suspected = 100.0 * findings.iter().zip(&cases).filter(is_suspected).count() as f64
            / cases.len() as f64;
        let percent = |within: usize, weight: fn(&Case) -> f64| {
            let found = ranks
                .iter()
                .zip(&cases)
                .filter(|(r, _)| r.is_some_and(|r| r < within));
            let found: f64 = found.map(|(_, case)| weight(case)).sum();
            100.0 * found / cases.iter().map(weight).sum::<f64>()
        };
        let [listed, first, top] = [usize::MAX, 1, 3].map(|within| percent(within, |_| 1.0));
        let by_cell = percent(3, |case| case.share);
        let [check, solve] = times(&cases)?;
        let (median, slow) = (percentile(check.clone(), 50), percentile(check, 95));
        let ratio = median / percentile(solve, 50);
        let count = cases.len();
        write!(
            out,
            "{name:17} {count:6} {listed:6.1}% {first:6.1}% {top:6.1}% {by_cell:7.1}%"
        )?;
        writeln!(out, " {suspected:7.1}% {median:9.2} {slow:8.2} {ratio:8.1}")?;
    }
    Ok(())
}

fn cases(puzzle: &[u8], slips: &[Slip]) -> Vec<Case> {
    let of_one_cell = |slips: &[Slip]| {
        let cases: Vec<Case> = slips.iter().filter_map(|s| Case::new(puzzle, s)).collect();
        let share = 1.0 / cases.len() as f64;
        cases.into_iter().map(move |case| Case { share, ..case })
    };
    let groups = slips.chunk_by(|a, b| a[0].0 == b[0].0);
    groups.flat_map(of_one_cell).collect()
}

impl Case {
    /// Only a slip that leaves no solution, and no conflict to give it away, makes a case.
    fn new(puzzle: &[u8], slip: &Slip) -> Option<Self> {
        let mut miscopied = puzzle.to_vec();
        let (mut set, mut clear, mut cells) = (Vec::new(), Vec::new(), Vec::new());
        for &(at, symbol) in slip {
            miscopied[at] = symbol;
            let cell = format!("r{}c{}", at / 9 + 1, at % 9 + 1);
            cells.push(json!(cell));
            match puzzle[at] {
                BLANK => clear.push(cell),
                digit => set.push(format!("{cell}={}", char::from(digit))),
            }
        }
        let miscopied = String::from_utf8(miscopied).ok()?;
        let truth = json!({ "set": set, "clear": clear });
        let verdict = ninefold::solve(&miscopied.parse().ok()?);
        (verdict == Verdict::Unsolvable).then_some(Self {
            miscopied,
            truth,
            cells,
            share: 1.0,
        })
    }
}

fn clues(puzzle: &[u8]) -> impl Iterator<Item = usize> {
    (0..81).filter(|&at| puzzle[at] != BLANK)
}

fn every_digit_at(cells: impl Iterator<Item = usize>) -> Vec<Slip> {
    let digits = |at| (b'1'..=b'9').map(move |digit| vec![(at, digit)]);
    cells.flat_map(digits).collect()
}

fn wrong_digits(puzzle: &[u8]) -> Vec<Slip> {
    every_digit_at(clues(puzzle))
}

fn extras(puzzle: &[u8]) -> Vec<Slip> {
    every_digit_at((0..81).filter(|&at| puzzle[at] == BLANK))
}

/// Each clue moved one cell up, down, left or right.
fn wrong_cells(puzzle: &[u8]) -> Vec<Slip> {
    let moves = |from: usize| {
        let steps = move |to: usize| (from / 9).abs_diff(to / 9) + (from % 9).abs_diff(to % 9);
        let free = (0..81).filter(move |&to| steps(to) == 1 && puzzle[to] == BLANK);
        free.map(move |to| vec![(from, BLANK), (to, puzzle[from])])
    };
    clues(puzzle).flat_map(moves).collect()
}

/// Each clue swapped with the next one in its row.
fn swaps(puzzle: &[u8]) -> Vec<Slip> {
    let pairs = clues(puzzle).zip(clues(puzzle).skip(1));
    let swap = |(a, b): (usize, usize)| vec![(a, puzzle[b]), (b, puzzle[a])];
    pairs.filter(|(a, b)| a / 9 == b / 9).map(swap).collect()
}

/// What `check --json` says of each case.
fn findings(cases: &[Case]) -> Outcome<Vec<Value>> {
    let mut file = tempfile::NamedTempFile::new()?;
    for case in cases {
        writeln!(file, "{}", case.miscopied)?;
    }
    let mut check = Command::new(PROGRAM);
    let output = check.args(["check", "--json"]).arg(file.path()).output()?;
    let lines = std::str::from_utf8(&output.stdout)?.lines();
    if lines.clone().count() != cases.len() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    lines.map(|line| Ok(serde_json::from_str(line)?)).collect()
}

/// The milliseconds that `check` and `solve` take, in turns, each from its start to its exit.
fn times(cases: &[Case]) -> Outcome<[Vec<f64>; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for case in cases.iter().step_by((cases.len() / TIMED).max(1)) {
        for (command, times) in ["check", "solve"].into_iter().zip(&mut times) {
            let mut program = Command::new(PROGRAM);
            let (output, milliseconds) = time(|| program.args([command, &case.miscopied]).output());
            output?;
            times.push(milliseconds);
        }
    }
    Ok(times)
}

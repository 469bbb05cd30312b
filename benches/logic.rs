//! Measures `explain`, `rate` and `generate`: how right, how complete and how quick.
//!
//! Usage: `cargo bench --bench logic -- FOLDER`, with the puzzle sets that are named below.

mod common;

use std::collections::BTreeSet;
use std::io::{self, BufRead as _, BufReader, Seek as _, Write as _};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ninefold::{Grid, Verdict};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::common::{Outcome, percentile, time};

const PROGRAM: &str = env!("CARGO_BIN_EXE_ninefold");
const LEVELS: [&str; 5] = ["easy", "medium", "hard", "expert", "extreme"];
const SETS: [&str; 9] = [
    "tutorial.tsv",
    "newspaper.txt",
    "easy.txt",
    "17-clue.txt",
    "hard.txt",
    "hardest.txt",
    "rated.tsv",
    "counts.tsv",
    "nasty.tsv",
];

#[derive(Deserialize)]
struct Explanation {
    solved: bool,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    technique: String,
    place: Vec<String>,
    eliminate: Vec<String>,
}

#[derive(Deserialize)]
struct Rating {
    level: String,
    score: f64,
}

fn main() -> Outcome {
    let folder = common::arguments()
        .next()
        .ok_or("name a folder of puzzle sets")?;
    let folder = PathBuf::from(folder);
    writeln!(
        io::stdout(),
        "set            puzzles    steps  unsound  guesses  unfinished  with forcing  forcing steps"
    )?;
    for set in SETS {
        soundness(set, &column(&folder.join(set), 0)?)?;
    }
    completeness(&folder.join("techniques.tsv"))?;
    agreement(&folder.join("rated.tsv"))?;
    speed()
}

/// A puzzle with one solution gets its whole path, and any other the steps at hand.
fn soundness(set: &str, puzzles: &[String]) -> Outcome {
    let (mut steps, mut unsound, mut guesses, mut unfinished) = (0, 0, 0, 0);
    let (mut with_forcing, mut forcing_steps) = (0, 0);
    let paths = records::<Explanation>(&["explain"], puzzles)?;
    for (puzzle, path) in puzzles.iter().zip(paths) {
        let (clues, mut path): (Grid, _) = (puzzle.parse()?, path?);
        let verdict = ninefold::solve(&clues);
        if matches!(verdict, Verdict::Unique(_)) {
            unfinished += usize::from(!path.solved);
        } else if let Some(available) =
            records(&["explain", "--available"], std::slice::from_ref(puzzle))?.next()
        {
            path = available?;
        }
        let Some(solution) = verdict.solution().map(ToString::to_string) else {
            continue;
        };
        let is_true = |written: &String| match *written.as_bytes() {
            [_, row, _, column, _, digit] => {
                solution.as_bytes()[usize::from(9 * (row - b'1') + column - b'1')] == digit
            }
            _ => false,
        };
        let forcing = path
            .steps
            .iter()
            .filter(|step| step.technique.starts_with("forcing"))
            .count();
        (with_forcing, forcing_steps) = (with_forcing + forcing.min(1), forcing_steps + forcing);
        for step in &path.steps {
            steps += 1;
            unsound +=
                usize::from(!step.place.iter().all(is_true) || step.eliminate.iter().any(is_true));
            guesses += usize::from(step.technique == "guess");
        }
    }
    let count = puzzles.len();
    writeln!(
        io::stdout(),
        "{set:<14} {count:>7} {steps:>8} {unsound:>8} {guesses:>8} {unfinished:>11} {with_forcing:>13} {forcing_steps:>14}"
    )?;
    Ok(())
}

/// Each line holds a technique, a position, and what is placed and eliminated.
fn completeness(file: &Path) -> Outcome {
    let (techniques, placed, eliminated) = (column(file, 0)?, column(file, 2)?, column(file, 3)?);
    let (mut found, mut exact) = (0, 0);
    let available = records::<Explanation>(&["explain", "--available"], &column(file, 1)?)?;
    for (index, available) in available.enumerate() {
        let expected = format!("{} {}", placed[index], eliminated[index]);
        let expected: BTreeSet<_> = expected.split_whitespace().map(String::from).collect();
        let steps = available?
            .steps
            .into_iter()
            .filter(|step| step.technique == techniques[index]);
        let results: Vec<BTreeSet<_>> = steps
            .map(|step| step.place.into_iter().chain(step.eliminate).collect())
            .collect();
        found += usize::from(results.iter().any(|result| result.is_superset(&expected)));
        exact += usize::from(results.contains(&expected));
    }
    let count = techniques.len();
    writeln!(
        io::stdout(),
        "\ntechniques: {found} of {count} found, {exact} with nothing more"
    )?;
    Ok(())
}

/// Each line holds a puzzle and its score by Sudoku Explainer.
fn agreement(file: &Path) -> Outcome {
    let theirs: Vec<f64> = column(file, 1)?
        .iter()
        .map(|score| score.parse())
        .collect::<Result<_, _>>()?;
    let ratings: Vec<Rating> = records(&["rate"], &column(file, 0)?)?.collect::<Outcome<_>>()?;
    let ours: Vec<f64> = ratings.iter().map(|rating| rating.score).collect();
    let level =
        |score: f64| LEVELS[[1.5, 2.8, 4.4, 7.0].partition_point(|&ceiling| score > ceiling)];
    let pairs = || ratings.iter().zip(&theirs);
    writeln!(
        io::stdout(),
        "ratings: rank correlation {:.3}; of {}, {} have the same level and {} the same score",
        rank_correlation(&ours, &theirs),
        theirs.len(),
        pairs()
            .filter(|&(ours, &theirs)| ours.level == level(theirs))
            .count(),
        pairs()
            .filter(|&(ours, theirs)| (ours.score - theirs).abs() < 0.05)
            .count(),
    )?;
    Ok(())
}

/// Spearman's, in which ties share their mean rank.
fn rank_correlation(ours: &[f64], theirs: &[f64]) -> f64 {
    let centred_ranks = |scores: &[f64]| -> Vec<f64> {
        let rank = |score: &f64| {
            scores
                .iter()
                .map(|other| f64::from(score.total_cmp(other) as i8))
                .sum()
        };
        scores.iter().map(rank).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (ours, theirs) = (centred_ranks(ours), centred_ranks(theirs));
    dot(&ours, &theirs) / (dot(&ours, &ours) * dot(&theirs, &theirs)).sqrt()
}

/// Times whole processes. A path holds every hint of its puzzle, so no hint takes longer.
fn speed() -> Outcome {
    let run = |arguments: &[&str]| -> Outcome<(String, f64)> {
        let mut command = Command::new(PROGRAM);
        let (output, time) = time(|| command.args(arguments).args(["--threads", "1"]).output());
        let output = Some(output?).filter(|output| output.status.success());
        Ok((
            String::from_utf8(output.ok_or("a command failed")?.stdout)?,
            time,
        ))
    };
    writeln!(
        io::stdout(),
        "\nlevel    generate ms  × solve  whole path ms  99th ms  × solve"
    )?;
    for level in LEVELS {
        let mut times = Vec::new();
        for seed in (0..300).map(|seed| seed.to_string()) {
            let (puzzle, making) = run(&[
                "generate", "--level", level, "--seed", &seed, "--to", "line",
            ])?;
            let (explaining, solving) =
                (run(&["explain", &puzzle])?.1, run(&["solve", &puzzle])?.1);
            times.push([making, explaining, solving]);
        }
        let at =
            |index: usize, percent| percentile(times.iter().map(|times| times[index]), percent);
        let (making, path, worst, solving) = (at(0, 50), at(1, 50), at(1, 99), at(2, 50));
        writeln!(
            io::stdout(),
            "{level:<8} {making:>11.1} {:>8.1} {path:>14.1} {worst:>8.1} {:>8.1}",
            making / solving,
            worst / solving,
        )?;
    }
    Ok(())
}

fn column(file: &Path, index: usize) -> Outcome<Vec<String>> {
    let text = std::fs::read_to_string(file).map_err(|e| format!("{}: {e}", file.display()))?;
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    Ok(rows
        .map(|row| row.split('\t').nth(index).unwrap_or("").to_owned())
        .collect())
}

/// What a command prints as JSON, one record for each of `puzzles`.
fn records<T: DeserializeOwned>(
    arguments: &[&str],
    puzzles: &[String],
) -> Outcome<impl Iterator<Item = Outcome<T>> + use<T>> {
    let (mut input, mut output) = (tempfile::tempfile()?, tempfile::tempfile()?);
    writeln!(input, "{}", puzzles.join("\n"))?;
    input.rewind()?;
    let mut command = Command::new(PROGRAM);
    command
        .args(arguments)
        .arg("--json")
        .stdin(input)
        .stdout(output.try_clone()?);
    if !matches!(command.stderr(Stdio::null()).status()?.code(), Some(0 | 1)) {
        return Err(format!("`{}` failed", arguments.join(" ")).into());
    }
    output.rewind()?;
    Ok(BufReader::new(output)
        .lines()
        .map(|line| Ok(serde_json::from_str(&line?)?)))
}

//! Times setters' puzzles beside Interactive Sudoku Solver, counting to 2 on one thread.
//!
//! Usage: `cargo bench --bench setters -- VARIANTS ISS`. The first folder holds `expected.tsv` and
//! `files`, and the second a checkout of ISS. It needs `node`.

mod common;

use std::io::{self, BufRead as _, BufReader, Write as _};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use ninefold::{Puzzle, Stop};
use serde::Deserialize;

use crate::common::{Outcome, percentile, time};

/// Each program takes a puzzle this often in a row, or for this long, and its least time counts. Both
/// are then warm, also in the processor's caches.
const TURNS: u8 = 5;
const ENOUGH_MILLISECONDS: f64 = 2000.0;

/// A running `iss.mjs`.
struct Peer {
    process: Child,
    output: BufReader<ChildStdout>,
}

#[derive(Deserialize)]
struct Answer {
    /// The puzzle in ISS's text, if it has words for every rule.
    text: Option<String>,
    count: Option<u64>,
    milliseconds: f64,
}

impl Peer {
    fn start(folder: &str) -> Outcome<Self> {
        let mut process = Command::new("node")
            .args([
                concat!(env!("CARGO_MANIFEST_DIR"), "/benches/iss.mjs"),
                folder,
            ])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let output = BufReader::new(process.stdout.take().ok_or("node has no output")?);
        Ok(Self { process, output })
    }

    fn count(&mut self, puzzle: &str) -> Outcome<Answer> {
        writeln!(
            self.process.stdin.as_ref().ok_or("node has no input")?,
            "{puzzle}"
        )?;
        let mut line = String::new();
        self.output.read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    }
}

fn main() -> Outcome {
    let [variants, iss] = <[String; 2]>::try_from(common::arguments().collect::<Vec<_>>())
        .map_err(|_| "usage: VARIANTS ISS")?;
    let (mut out, mut peer) = (io::stdout(), Peer::start(&iss)?);

    // This first pass also warms the peer up.
    let mut puzzles = Vec::new();
    for name in played_files(Path::new(&variants))? {
        let path = Path::new(&variants).join("files").join(&name);
        let converted = Command::new(env!("CARGO_BIN_EXE_ninefold"))
            .args(["convert", "--to", "json"])
            .arg(&path)
            .output()?;
        if let Some(text) = peer.count(str::from_utf8(&converted.stdout)?.trim())?.text {
            puzzles.push((name, text));
        } else {
            let (_, ours) = time_to_count(&std::fs::read(&path)?)?;
            writeln!(out, "{name}\t{ours:.3} ms\tnot in ISS's text")?;
        }
    }

    let mut times = Vec::new();
    for (name, text) in &puzzles {
        let (ours, theirs) =
            compare(&mut peer, text).map_err(|error| format!("{name}: {error}"))?;
        writeln!(
            out,
            "{name}\t{ours:.3} ms\t{theirs:.3} ms\t{:.1}×",
            theirs / ours
        )?;
        times.push((ours, theirs));
    }
    let ratios = || times.iter().map(|(ours, theirs)| theirs / ours);
    writeln!(
        out,
        "{} puzzles: {:.1}× at the median, slower on {}, longest {:.0} ms against {:.0} ms",
        times.len(),
        percentile(ratios(), 50),
        ratios().filter(|&ratio| ratio < 1.0).count(),
        percentile(times.iter().map(|pair| pair.0), 100),
        percentile(times.iter().map(|pair| pair.1), 100),
    )?;
    peer.process.wait()?;
    Ok(())
}

fn played_files(variants: &Path) -> Outcome<Vec<String>> {
    let table = std::fs::read_to_string(variants.join("expected.tsv"))?;
    let rows = table
        .lines()
        .filter(|row| !row.starts_with('#') && !row.contains("unsupported:"));
    Ok(rows
        .filter_map(|row| Some(row.split_once('\t')?.0.to_owned()))
        .collect())
}

/// Our milliseconds and the peer's, from the same text. It fails if the counts differ.
fn compare(peer: &mut Peer, text: &str) -> Outcome<(f64, f64)> {
    let (count, ours) = best_turn(|| time_to_count(text.as_bytes()))?;
    let (other, theirs) = best_turn(|| {
        peer.count(text)
            .map(|answer| (answer.count, answer.milliseconds))
    })?;
    if other != Some(count) {
        return Err(format!("{count} solutions against {other:?}").into());
    }
    Ok((ours, theirs))
}

fn best_turn<T>(mut turn: impl FnMut() -> Outcome<(T, f64)>) -> Outcome<(T, f64)> {
    let (count, mut least) = turn()?;
    for done in 1..TURNS {
        if f64::from(done) * least > ENOUGH_MILLISECONDS {
            break;
        }
        least = least.min(turn()?.1);
    }
    Ok((count, least))
}

/// The time includes reading the puzzle and working out its tables.
fn time_to_count(contents: &[u8]) -> Outcome<(u64, f64)> {
    let (count, milliseconds) = time(|| {
        Puzzle::read_all(contents)
            .next()
            .map(|puzzle| puzzle?.count(2, &Stop::new()))
    });
    Ok((count.ok_or("no puzzle")??, milliseconds))
}

//! Measures the reading of pictures: how right, and how quick.
//!
//! Usage: `cargo bench --bench pictures -- FOLDER...`. Each folder has a `labels.tsv` with a
//! picture's name, its kind, its clues and all its digits on each line. A JSON file beside a
//! picture, of the same name, gives its rules and its notes.

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::process::Command;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use serde_json::Value;

use crate::common::{Outcome, percentile, time};

const PROGRAM: &str = env!("CARGO_BIN_EXE_ninefold");

/// Cells are in reading order, and 0 is no digit.
struct Label {
    file: PathBuf,
    kind: String,
    clues: Vec<u64>,
    board: Vec<u64>,
    /// The whole game, or null for a classic puzzle whose notes are unknown.
    game: Value,
}

#[derive(Default)]
struct Tally {
    pictures: usize,
    /// Every digit is right, and so is every choice of clue or answer, and every rule.
    exact: usize,
    with_unmarked_fault: usize,
    warned: usize,
    answers: usize,
    right_answers: usize,
    digits: usize,
    right_kinds: usize,
    misread: usize,
    misread_and_marked: usize,
    noted: usize,
    right_notes: usize,
    wrong_notes: usize,
    marks: Vec<f64>,
}

fn main() -> Outcome {
    let mut out = io::stdout();
    writeln!(
        out,
        "kind                  half     exact  unmarked  warned  median marks  answers right  kinds right  \
         misread marked  notes right  notes wrong"
    )?;
    let mut all = Vec::new();
    for folder in common::arguments() {
        let (labels, mut tallies) = (
            read_labels(Path::new(&folder))?,
            BTreeMap::<_, Tally>::new(),
        );
        for label in &labels {
            let reading = Reading::of(&label.file)?;
            for half in label.half().into_iter().chain(["all"]) {
                tallies
                    .entry((&label.kind, half))
                    .or_default()
                    .add(label, &reading);
            }
        }
        writeln!(out, "{folder}")?;
        for ((kind, half), tally) in tallies {
            let share = |part, whole| format!("{part}/{whole}");
            writeln!(
                out,
                "{kind:<21} {half:<4} {:>9} {:>9} {:>7} {:>13} {:>14} {:>12} {:>15} {:>12} {:>12}",
                share(tally.exact, tally.pictures),
                tally.with_unmarked_fault,
                tally.warned,
                percentile(tally.marks, 50),
                share(tally.right_answers, tally.answers),
                share(tally.right_kinds, tally.digits),
                share(tally.misread_and_marked, tally.misread),
                share(tally.right_notes, tally.noted),
                tally.wrong_notes,
            )?;
        }
        all.extend(labels);
    }
    speed(&all)
}

fn read_labels(folder: &Path) -> Outcome<Vec<Label>> {
    let file = folder.join("labels.tsv");
    let text = fs::read_to_string(&file).map_err(|e| format!("{}: {e}", file.display()))?;
    let digits = |line: &str| {
        line.chars()
            .map(|symbol| symbol.to_digit(26).unwrap_or(0).into())
            .collect()
    };
    let label = |line: &str| match line.split('\t').collect::<Vec<_>>()[..] {
        [name, kind, clues, board, ..] if clues.len() == board.len() => {
            let game = fs::read(folder.join(name).with_extension("json"));
            Ok(Label {
                file: folder.join(name),
                kind: kind.to_owned(),
                clues: digits(clues),
                board: digits(board),
                game: game.map_or(Ok(Value::Null), |game| serde_json::from_slice(&game))?,
            })
        }
        _ => Err(format!("not a label: {line}").into()),
    };
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .map(label)
        .collect()
}

impl Label {
    /// Photos repeat puzzles, so they are split by puzzle. Only half A may guide changes.
    ///
    /// Made pictures have no halves, since a new seed gives new ones.
    fn half(&self) -> Option<&'static str> {
        let sum: u64 = (0..)
            .zip(&self.clues)
            .map(|(index, clue)| index * clue)
            .sum();
        self.game.is_null().then_some(["A", "B"][sum as usize % 2])
    }
}

/// A picture that is refused reads as null.
struct Reading {
    game: Value,
    clues: Vec<u64>,
    remarks: String,
}

impl Reading {
    fn of(file: &Path) -> Outcome<Self> {
        let output = Command::new(PROGRAM)
            .args(["convert", "--to", "json"])
            .arg(file)
            .output()?;
        let game: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
        let clues = cells(&game["clues"]).filter_map(Value::as_u64).collect();
        Ok(Self {
            game,
            clues,
            remarks: String::from_utf8(output.stderr)?,
        })
    }
}

fn cells(rows: &Value) -> impl Iterator<Item = &Value> {
    rows.as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_array)
        .flatten()
}

impl Tally {
    fn add(&mut self, label: &Label, reading: &Reading) {
        let (size, before) = (
            label.clues.len().isqrt(),
            (self.misread, self.misread_and_marked),
        );
        let answers: Vec<u64> = cells(&reading.game["answers"])
            .filter_map(Value::as_u64)
            .collect();
        let mut marks = 0.0;
        for (index, (&clue, &digit)) in label.clues.iter().zip(&label.board).enumerate() {
            let [read_clue, read_answer] =
                [&reading.clues, &answers].map(|all| all.get(index).copied().unwrap_or(0));
            let (is_right, is_right_kind) = (
                read_clue + read_answer == digit,
                (read_clue > 0) == (clue > 0),
            );
            if digit > 0 {
                self.digits += 1;
                self.right_kinds += usize::from(is_right_kind && read_clue + read_answer > 0);
                self.answers += usize::from(clue == 0);
                self.right_answers += usize::from(clue == 0 && is_right);
            }
            let is_marked = reading.remarks.contains(&format!(
                ": r{}c{} is ",
                index / size + 1,
                index % size + 1
            ));
            let is_misread = !(is_right && is_right_kind);
            marks += f64::from(is_marked);
            self.misread += usize::from(is_misread);
            self.misread_and_marked += usize::from(is_misread && is_marked);
        }
        let (misread, marked) = (self.misread - before.0, self.misread_and_marked - before.1);
        let has_right_rules = ["variant", "box_rows"].iter().all(|&field| {
            label.game[field] == reading.game[field]
                || (label.game.is_null() && field == "box_rows")
        });
        self.pictures += 1;
        self.exact += usize::from(misread == 0 && has_right_rules);
        self.with_unmarked_fault += usize::from(marked < misread && !reading.game.is_null());
        self.warned += usize::from(reading.remarks.contains("stand for a rule"));
        self.marks.push(marks);
        self.add_notes(label, reading);
    }

    fn add_notes(&mut self, label: &Label, reading: &Reading) {
        let is_noted = |notes: &&Value| notes.as_array().is_some_and(|notes| !notes.is_empty());
        self.noted += cells(&label.game["notes"]).filter(is_noted).count();
        for (read, noted) in cells(&reading.game["notes"]).zip(cells(&label.game["notes"])) {
            self.right_notes += usize::from(is_noted(&read) && read == noted);
            self.wrong_notes += usize::from(is_noted(&read) && read != noted);
        }
    }
}

/// Times whole processes on photos that are enlarged to 12 megapixels, against decoding alone.
fn speed(labels: &[Label]) -> Outcome {
    let (folder, mut dice) = (tempfile::tempdir()?, fastrand::Rng::with_seed(1));
    let (file, mut times) = (folder.path().join("large.jpg"), Vec::new());
    let photos = labels
        .iter()
        .filter(|label| label.file.extension().is_some_and(|e| e == "jpg"));
    for (number, label) in photos.step_by(5).enumerate() {
        let photo = image::open(&label.file)?;
        // Every other one lies on its side, which takes longer.
        let photo = if number % 2 == 0 {
            photo
        } else {
            photo.rotate90()
        };
        let mut large = photo.resize(4032, 4032, FilterType::Triangle).into_rgb8();
        // A sensor's grain makes the file as long, and as slow to decode, as a real one.
        for pixel in large.pixels_mut() {
            let grain = dice.i8(-6..=6);
            pixel.0 = pixel.0.map(|channel| channel.saturating_add_signed(grain));
        }
        let mut jpeg = Vec::new();
        large.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, 92))?;
        fs::write(&file, jpeg)?;
        let ((reading, whole), (decoded, decoding)) =
            (time(|| Reading::of(&file)), time(|| image::open(&file)));
        decoded?;
        times.push((whole, whole / decoding, reading?.clues == label.clues));
    }
    if times.is_empty() {
        return Ok(());
    }
    let whole = || times.iter().map(|&(whole, ..)| whole);
    writeln!(
        io::stdout(),
        "\n{} photos of 12 megapixels: median {:.0} ms, slowest {:.0} ms, {:.1} × decoding alone; \
         {} with every clue right",
        times.len(),
        percentile(whole(), 50),
        percentile(whole(), 100),
        percentile(times.iter().map(|&(_, ratio, _)| ratio), 50),
        times.iter().filter(|&&(.., is_right)| is_right).count(),
    )?;
    Ok(())
}

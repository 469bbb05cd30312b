//! Measures the reading of pictures: how right, and how quick.
//!
//! Usage: `cargo bench --bench pictures -- FOLDER...`. Each folder has a `labels.tsv` with a
//! picture's name, its kind, its clues and all its digits on each line.

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::process::Command;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;

use crate::common::{Outcome, percentile, time};

const PROGRAM: &str = env!("CARGO_BIN_EXE_ninefold");

struct Label {
    file: PathBuf,
    kind: String,
    clues: Vec<u8>,
    board: Vec<u8>,
}

#[derive(Default)]
struct Tally {
    pictures: usize,
    exact: usize,
    exact_digits: usize,
    answers: usize,
    right_answers: usize,
    digits: usize,
    right_kinds: usize,
    misread: usize,
    misread_and_marked: usize,
    marked: usize,
}

fn main() -> Outcome {
    let mut labels = Vec::new();
    for folder in common::arguments() {
        labels.extend(read_labels(Path::new(&folder))?);
    }
    let mut tallies = BTreeMap::<_, Tally>::new();
    for label in &labels {
        let reading = Reading::of(&label.file)?;
        for half in [label.half(), "both"] {
            tallies
                .entry((&label.kind, half))
                .or_default()
                .add(label, &reading);
        }
    }
    let mut out = io::stdout();
    writeln!(
        out,
        "kind      half  all digits  and kinds  answers right  kinds right  misread marked  marks each"
    )?;
    for ((kind, half), tally) in tallies {
        let share = |part, whole| format!("{part}/{whole}");
        writeln!(
            out,
            "{kind:<9} {half:<4} {:>11} {:>10} {:>14} {:>12} {:>15} {:>11.1}",
            share(tally.exact_digits, tally.pictures),
            share(tally.exact, tally.pictures),
            share(tally.right_answers, tally.answers),
            share(tally.right_kinds, tally.digits),
            share(tally.misread_and_marked, tally.misread),
            tally.marked as f64 / tally.pictures as f64,
        )?;
    }
    speed(&labels)
}

fn read_labels(folder: &Path) -> Outcome<Vec<Label>> {
    let file = folder.join("labels.tsv");
    let text = fs::read_to_string(&file).map_err(|e| format!("{}: {e}", file.display()))?;
    let label = |line: &str| match line.split('\t').collect::<Vec<_>>()[..] {
        [name, kind, clues, board] if clues.len() == 81 && board.len() == 81 => Ok(Label {
            file: folder.join(name),
            kind: kind.to_owned(),
            clues: clues.into(),
            board: board.into(),
        }),
        _ => Err(format!("not a label: {line}").into()),
    };
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .map(label)
        .collect()
}

impl Label {
    /// Photos repeat puzzles, so they are split by puzzle. Only half A may guide changes.
    fn half(&self) -> &'static str {
        let clues = self
            .clues
            .iter()
            .enumerate()
            .filter(|&(_, &clue)| clue != b'.');
        let sum: usize = clues
            .map(|(index, &clue)| index * usize::from(clue - b'0'))
            .sum();
        ["A", "B"][sum % 2]
    }
}

/// A picture that is refused reads as empty.
struct Reading {
    clues: Vec<u8>,
    board: Vec<u8>,
    remarks: String,
}

impl Reading {
    fn of(file: &Path) -> Outcome<Self> {
        let (clues, remarks) = convert(file, "clues")?;
        let (board, _) = convert(file, "board")?;
        Ok(Self {
            clues,
            board,
            remarks,
        })
    }
}

fn convert(file: &Path, part: &str) -> Outcome<(Vec<u8>, String)> {
    let mut command = Command::new(PROGRAM);
    let output = command
        .args(["convert", "--to", "line", "--part", part])
        .arg(file)
        .output()?;
    let mut line = output.stdout;
    line.resize(81, b'.');
    Ok((line, String::from_utf8(output.stderr)?))
}

impl Tally {
    fn add(&mut self, label: &Label, reading: &Reading) {
        self.pictures += 1;
        self.exact_digits += usize::from(reading.board == label.board);
        self.exact += usize::from(reading.board == label.board && reading.clues == label.clues);
        for index in 0..81 {
            let (is_clue, digit) = (label.clues[index] != b'.', label.board[index]);
            let is_right = reading.board[index] == digit;
            let is_right_kind = (reading.clues[index] != b'.') == is_clue;
            if digit != b'.' {
                self.digits += 1;
                self.right_kinds += usize::from(is_right_kind && reading.board[index] != b'.');
                self.answers += usize::from(!is_clue);
                self.right_answers += usize::from(!is_clue && is_right);
            }
            let remark = format!(": r{}c{} is ", index / 9 + 1, index % 9 + 1);
            let (is_marked, is_misread) = (
                reading.remarks.contains(&remark),
                !(is_right && is_right_kind),
            );
            self.marked += usize::from(is_marked);
            self.misread += usize::from(is_misread);
            self.misread_and_marked += usize::from(is_misread && is_marked);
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
        let ((reading, whole), (decoded, decoding)) = (
            time(|| convert(&file, "clues")),
            time(|| image::open(&file)),
        );
        decoded?;
        times.push((whole, whole / decoding, reading?.0 == label.clues));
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

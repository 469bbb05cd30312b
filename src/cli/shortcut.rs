//! Answers a run of 9×9 puzzles all at once, as far as there is nothing to remark on.

use std::io::Write as _;

use super::input::Piece;
use super::work::Part;
use crate::export::{Format, Frame, Stencil};
use crate::grid::{Game, PackedGrid};
use crate::solve::{count_each, solve_each};

pub(super) enum Shortcut {
    Count { limit: u64 },
    Solve(Box<Stencil>, Frame),
}

impl Shortcut {
    /// `None` if the format has none.
    pub fn solve(format: Format) -> Option<Self> {
        Some(Self::Solve(Stencil::of(format)?.into(), format.frame(true)))
    }

    fn take(&self, run: &[PackedGrid]) -> Vec<Part<Game, String>> {
        match self {
            &Self::Count { limit } => {
                let write = |&found: &u64, out: &mut _| write_count(found, limit, out);
                join(run, &count_each(run, limit), "\n", 2, write)
            }
            Self::Solve(stencil, frame) => {
                let gap = [frame.ending, frame.between].concat();
                let write = |solution: &_, out: &mut _| stencil.write(solution, out);
                join(run, &solve_each(run), &gap, stencil.length(), write)
            }
        }
    }
}

/// Takes the shortcut where there is one, and leaves every other puzzle.
pub(super) fn split(piece: Piece, shortcut: Option<&Shortcut>) -> Vec<Part<Game, String>> {
    match (piece, shortcut) {
        (Piece::Run(run), Some(shortcut)) => shortcut.take(&run),
        (piece, _) => unpack(piece),
    }
}

pub(super) fn unpack<R>(piece: Piece) -> Vec<Part<Game, R>> {
    match piece {
        Piece::One(game) => vec![Part::Left(game)],
        Piece::Run(run) => run.iter().map(left).collect(),
    }
}

fn left<R>(clues: &PackedGrid) -> Part<Game, R> {
    Part::Left(Game::from_clues(&clues.to_grid()))
}

/// What `count` prints for one puzzle.
pub(super) fn count_text(found: u64, limit: u64) -> String {
    let mut text = Vec::new();
    write_count(found, limit, &mut text);
    into_text(text)
}

fn write_count(found: u64, limit: u64, out: &mut Vec<u8>) {
    match found {
        // Nearly every count is one digit, and formatting it would take longer than reading did.
        ..10 => out.push(b'0' + found as u8),
        _ => drop(write!(out, "{found}")),
    }
    if found == limit {
        out.push(b'+');
    }
}

/// One text for each stretch of answers, and between them the puzzles that have none yet.
fn join<A>(
    mut run: &[PackedGrid],
    answers: &[Option<A>],
    gap: &str,
    usual_length: usize,
    write: impl Fn(&A, &mut Vec<u8>),
) -> Vec<Part<Game, String>> {
    let stretches = answers.chunk_by(|one, next| one.is_some() && next.is_some());
    let part = |stretch: &[Option<A>]| {
        let (clues, puzzles) = (&run[0], stretch.len());
        run = &run[puzzles..];
        if stretch[0].is_none() {
            return left(clues);
        }
        let mut text = Vec::with_capacity((puzzles + 1) * (usual_length + gap.len()));
        for answer in stretch.iter().flatten() {
            write(answer, &mut text);
            gap.bytes().for_each(|byte| text.push(byte));
        }
        text.truncate(text.len() - gap.len());
        let result = into_text(text);
        Part::Answered { result, puzzles }
    };
    stretches.map(part).collect()
}

fn into_text(ascii: Vec<u8>) -> String {
    String::from_utf8(ascii)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}

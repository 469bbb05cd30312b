//! Answers a group of 9×9 puzzles at once. A puzzle that needs a remark is left to the command.

use std::io::Write as _;

use super::input::Piece;
use super::pipeline::Task;
use crate::export::{Format, Frame, GridTemplate};
use crate::grid::{Game, PackedGrid};
use crate::solve::{count_each, solve_each};

pub(super) enum FastPath {
    Count { limit: u64 },
    Solve(Box<GridTemplate>, Frame),
}

impl FastPath {
    /// `None` if the format has no fast path.
    pub fn solve(format: Format) -> Option<Self> {
        Some(Self::Solve(
            GridTemplate::of(format)?.into(),
            format.frame(true),
        ))
    }

    fn answer(&self, group: &[PackedGrid]) -> Vec<Task<Game, String>> {
        match self {
            &Self::Count { limit } => {
                let write = |&found: &u64, out: &mut _| write_count(found, limit, out);
                join(group, &count_each(group, limit), "\n", 2, write)
            }
            Self::Solve(template, frame) => {
                let gap = [frame.ending, frame.between].concat();
                let write = |solution: &_, out: &mut _| template.write(solution, out);
                join(group, &solve_each(group), &gap, template.length(), write)
            }
        }
    }
}

/// Answers what the fast path can of `piece`, and leaves its other puzzles to the command.
pub(super) fn split(piece: Piece, fast_path: Option<&FastPath>) -> Vec<Task<Game, String>> {
    match (piece, fast_path) {
        (Piece::Group(group), Some(fast_path)) => fast_path.answer(&group),
        (piece, _) => unpack(piece),
    }
}

/// Leaves every puzzle of `piece` to the command.
pub(super) fn unpack<R>(piece: Piece) -> Vec<Task<Game, R>> {
    match piece {
        Piece::One(game) => vec![Task::Pending(game)],
        Piece::Group(group) => group.iter().map(pending).collect(),
    }
}

fn pending<R>(clues: &PackedGrid) -> Task<Game, R> {
    Task::Pending(Game::from_clues(&clues.to_grid()))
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

/// Writes each stretch of answered puzzles as one text, with `gap` between its answers. A puzzle
/// with no answer becomes a task of its own.
fn join<A>(
    mut group: &[PackedGrid],
    answers: &[Option<A>],
    gap: &str,
    usual_length: usize,
    write: impl Fn(&A, &mut Vec<u8>),
) -> Vec<Task<Game, String>> {
    let stretches = answers.chunk_by(|one, next| one.is_some() && next.is_some());
    let task = |stretch: &[Option<A>]| {
        let (clues, puzzles) = (&group[0], stretch.len());
        group = &group[puzzles..];
        if stretch[0].is_none() {
            return pending(clues);
        }
        let mut text = Vec::with_capacity((puzzles + 1) * (usual_length + gap.len()));
        for answer in stretch.iter().flatten() {
            write(answer, &mut text);
            gap.bytes().for_each(|byte| text.push(byte));
        }
        text.truncate(text.len() - gap.len());
        let result = into_text(text);
        Task::Answered { result, puzzles }
    };
    stretches.map(task).collect()
}

fn into_text(ascii: Vec<u8>) -> String {
    String::from_utf8(ascii)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}

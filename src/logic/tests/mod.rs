//! Steps are checked against the solver, which shares no search with them.

mod chains;
mod lessons;
mod rating;
mod soundness;
mod techniques;

use super::*;
use crate::grid::{Grid, Placement};
use crate::solve::{Monitor, solve};
use crate::testing::{GENTLE, STUCK, cell, digit, grid};

/// Arto Inkala's puzzle of 2012. It takes forcing nets within forcing nets.
const FORMIDABLE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn position(board: &Grid) -> Position {
    Position::new(board, solve(board).only_solution())
}

fn steps_at(position: &Position) -> Vec<Step> {
    available(position, &Monitor::default()).unwrap()
}

/// Each technique that has an example, with that position and its step there.
fn examples() -> impl Iterator<Item = (&'static str, Position, Step)> {
    Entry::all().filter_map(|entry| {
        let (id, example) = (entry.name().id, Example::of(entry)?);
        let step = example.step(&Monitor::default()).unwrap().expect(id);
        Some((id, example.position, step))
    })
}

fn example(id: &str) -> (Position, Step) {
    let example = Example::of(Entry::with_id(id).unwrap()).unwrap();
    let step = example.step(&Monitor::default()).unwrap().unwrap();
    (example.position, step)
}

/// Visits each step from `clues` to the solution, with the position that it was found in.
fn walk(clues: &Grid, mut visit: impl FnMut(&Step, &Position)) -> Position {
    let mut position = position(clues);
    for step in path(&position, &Monitor::default()).unwrap() {
        visit(&step, &position);
        step.apply(&mut position);
    }
    position
}

//! Steps are checked against the solver, which shares no search with them.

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

fn written(placements: &[Placement]) -> String {
    let each = placements
        .iter()
        .map(|(cell, digit)| format!("{cell}={digit}"));
    each.collect::<Vec<_>>().join(" ")
}

/// A position where a technique applies.
struct Case {
    id: &'static str,
    position: Position,
    eliminations: &'static str,
}

impl Case {
    fn all() -> impl Iterator<Item = Self> {
        include_str!("patterns.tsv").lines().skip(1).map(|line| {
            let fields: Vec<_> = line.split('\t').collect();
            let mut position = position(&grid(fields[1]));
            for struck in fields[3..].iter().flat_map(|field| field.split(' ')) {
                let [row, column, value] = [1, 3, 5].map(|at| struck[at..=at].parse().unwrap());
                position.remove((cell(row, column), digit(value)));
            }
            Self {
                id: fields[0],
                position,
                eliminations: fields[2],
            }
        })
    }

    fn step(&self) -> Option<Step> {
        let is_it = |step: &Step| {
            step.technique.id == self.id && written(&step.eliminations) == self.eliminations
        };
        steps_at(&self.position).into_iter().find(is_it)
    }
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

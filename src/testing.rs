//! Puzzles and generators that the unit tests share.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::grid::{Cell, Digit, DigitSet, Grid, Layout, Puzzle};

/// The clues of `assets/examples/gentle.ron`.
pub const GENTLE: &str =
    ".4.12...6962......3....49......4.61.5319.6284.24.1......36....8......1691...92.5.";
pub const GENTLE_SOLVED: &str =
    "745129836962387541318564972879243615531976284624815397493651728257438169186792453";

pub fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

pub fn digit(value: usize) -> Digit {
    Digit::new(value).unwrap()
}

/// The cell that people call `r{row}c{column}`.
pub fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1)
}

/// A 25×25 that no search of ours finishes: thirteen cells of row 1 share twelve digits.
pub fn endless() -> Grid {
    // Digits 13 to 25 stand once in each of the first thirteen columns, further down.
    let layout = Layout::with_boxes(5, 5).unwrap();
    let solved = |cell: Cell| (cell.row() * 5 + cell.row() / 5 + cell.column()) % 25 + 1;
    Grid::from_fn(&layout, |cell| {
        let value = solved(cell);
        let is_clue = cell.row() > 0 && value >= 13 && cell.column() < 13;
        is_clue.then(|| digit(value))
    })
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_layout() -> impl Strategy<Value = Layout> {
    select(Layout::all().collect::<Vec<_>>())
}

pub fn any_cell(size: usize) -> impl Strategy<Value = Cell> {
    (0..size, 0..size).prop_map(|(row, column)| Cell::new(row, column))
}

pub fn any_digit(size: usize) -> impl Strategy<Value = Digit> {
    (1..=size).prop_map(digit)
}

/// A puzzle with any title and any mix of clues, answers, notes and solver's digits.
pub fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    any_layout().prop_flat_map(|layout| {
        let size = layout.size();
        let marks = prop::collection::vec((0..4, any_cell(size), any_digit(size)), 0..120);
        let title = prop::collection::vec(any::<char>(), 0..20);
        (marks, title).prop_map(move |(marks, title)| {
            let mut puzzle = Puzzle::empty(&layout);
            puzzle.set_title(&String::from_iter(title));
            for (kind, cell, digit) in marks {
                match kind {
                    0 => puzzle.set_clue(cell, Some(digit)),
                    1 => puzzle.set_answer(cell, Some(digit)),
                    2 => puzzle.set_solver_digit(cell, Some(digit)),
                    _ => puzzle.set_notes(cell, puzzle[cell].notes | DigitSet::only(digit)),
                }
            }
            puzzle
        })
    })
}

use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::grid::{Digit, Layout};
use crate::testing::{any_clues, grid, seeded};

/// The rules once more, on plain numbers, sharing nothing with the solver or the layout's houses.
struct Checker {
    numbers: Vec<usize>,
    size: usize,
    box_shape: (usize, usize),
}

impl Checker {
    fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let number = |at| grid.digit_at(at / size, at % size).map_or(0, Digit::value);
        Self {
            numbers: (0..size * size).map(number).collect(),
            size,
            box_shape: grid.layout().box_shape(),
        }
    }

    fn fits(&self, at: usize) -> bool {
        let houses = |at: usize| {
            let (row, column) = (at / self.size, at % self.size);
            let band_and_stack = (row / self.box_shape.0, column / self.box_shape.1);
            (row, column, band_and_stack)
        };
        let same = |&other: &usize| other != at && self.numbers[other] == self.numbers[at];
        let mut twins = (0..self.numbers.len()).filter(same).map(houses);
        let own = houses(at);
        !twins.any(|twin| twin.0 == own.0 || twin.1 == own.1 || twin.2 == own.2)
    }

    fn has_conflict(&self) -> bool {
        (0..self.numbers.len()).any(|at| self.numbers[at] != 0 && !self.fits(at))
    }

    fn count(&mut self, limit: u64) -> u64 {
        let Some(at) = self.numbers.iter().position(|&number| number == 0) else {
            return 1;
        };
        let mut found = 0;
        for number in 1..=self.size {
            self.numbers[at] = number;
            if found < limit && self.fits(at) {
                found += self.count(limit - found);
            }
        }
        self.numbers[at] = 0;
        found
    }
}

fn assert_solves(clues: &Grid, solution: &Grid) {
    let checker = Checker::new(solution);
    assert!(!checker.numbers.contains(&0) && !checker.has_conflict());
    assert!(clues.filled().all(|(c, d)| solution.get(c) == Some(d)));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn agrees_with_a_plain_checker(clues in any_clues(12, 90)) {
        let mut checker = Checker::new(&clues);
        let has_conflict = checker.has_conflict();
        let expected = if has_conflict { 0 } else { checker.count(20) };
        prop_assert_eq!(count(&clues, 20), expected);

        let verdict = solve(&clues);
        let found = match verdict {
            Verdict::Conflicting(_) => (true, 0),
            Verdict::Unsolvable => (false, 0),
            Verdict::Unique(_) => (false, 1),
            Verdict::Several(_) => (false, 2),
        };
        prop_assert_eq!(found, (has_conflict, expected.min(2)));
        if let Some(solution) = verdict.solution() {
            assert_solves(&clues, solution);
        }
    }
}

#[test]
fn fills_an_empty_board_of_every_layout() {
    for layout in Layout::all() {
        let empty = Grid::empty(&layout);
        let Verdict::Several(solution) = solve(&empty) else {
            panic!("an empty {layout:?} has many solutions");
        };
        assert_solves(&empty, &solution);
    }
}

#[test]
fn refuses_a_conflict_without_a_guess() {
    let monitor = Monitor::default();
    let verdict = solve_watched(&grid(&format!("11{:.<79}", "")), &monitor);
    let Ok(Verdict::Conflicting(conflict)) = verdict else {
        panic!("{verdict:?}");
    };
    assert_eq!(conflict.to_string(), "1 is twice in row 1 (r1c1 and r1c2)");
    assert_eq!(monitor.guesses(), 0);
}

#[test]
fn a_stopped_search_is_interrupted_and_not_unsolvable() {
    let empty = grid(&".".repeat(81));
    let stopped = Monitor::default();
    stopped.stop();
    assert_eq!(solve_watched(&empty, &stopped), Err(Interrupted));
    let late = Monitor::with_time_limit(Duration::ZERO);
    assert_eq!(solve_watched(&empty, &late), Err(Interrupted));
}

mod engines;
mod variants;
mod worst_case;

use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::grid::Layout;
use crate::testing::checker::{Checker, assert_solves};
use crate::testing::{any_clues, grid, seeded};

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn agrees_with_a_plain_checker(clues in any_clues(12, 90)) {
        let mut checker = Checker::new(&clues);
        let has_conflict = checker.has_conflict();
        let expected = checker.solutions(20).len() as u64;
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
    let late = Monitor::default().part(Duration::ZERO);
    assert_eq!(solve_watched(&empty, &late), Err(Interrupted));
}

mod agreement;
mod traces;

use super::*;
use crate::grid::{Grid, Layout};
use crate::testing::{GENTLE, grid};

/// The solutions in the order found, as far as `limit`.
fn solutions(algorithm: Algorithm, clues: &Grid, limit: usize) -> Vec<String> {
    let (mut execution, mut found) = (Execution::new(algorithm, clues), Vec::new());
    while found.len() < limit {
        match execution.search_a_while() {
            Some(Halt::Solved) => found.push(execution.board().grid().to_string()),
            Some(Halt::Exhausted) => break,
            None => {}
        }
    }
    found
}

fn empty(size: usize) -> Grid {
    Grid::empty(&Layout::of_size(size).next().unwrap())
}

fn estimate(clues: &Grid) -> Option<String> {
    let estimate = TimeEstimate::if_long(Algorithm::Naive, clues)?;
    let (headline, detail) = (estimate.headline(), estimate.detail(Notation::Caret));
    Some(format!("{headline}. {detail}").replace('\u{A0}', " "))
}

#[test]
fn the_size_of_a_hopeless_search_is_told() {
    // 9^47 is 706,965,049,015,104,706,497,203,195,837,614,914,543,357,369.
    let expected = "Naive cannot finish in a lifetime. Its 47 empty cells make 9^47 grids, \
                    about 7.1 × 10^44. At ten million a second, that is 2.2 × 10^30 years.";
    assert_eq!(estimate(&grid(GENTLE)).unwrap(), expected);
    assert!(
        estimate(&empty(25))
            .unwrap()
            .contains("25^625 grids, about 5.2 × 10^873")
    );
    assert_eq!(TimeEstimate::if_long(Algorithm::Mrv, &grid(GENTLE)), None);
}

#[test]
fn powers_can_be_raised_as_in_print() {
    let estimate = TimeEstimate::if_long(Algorithm::Naive, &grid(GENTLE)).unwrap();
    let detail = estimate.detail(Notation::Raised).to_string();
    assert!(detail.starts_with("Its 47 empty cells make 9⁴⁷ grids, about 7.1\u{A0}×\u{A0}10⁴⁴."));
}

#[test]
fn a_search_that_is_only_long_is_not_called_hopeless() {
    let expected = "Naive needs a long time for this. Its 16 empty cells make 4^16 grids, \
                    about 4.3 × 10^9. At ten million a second, that is 7 minutes.";
    assert_eq!(estimate(&empty(4)).unwrap(), expected);
    assert_eq!(estimate(&grid(&format!("11{:.<79}", ""))), None);
}

#[test]
fn naive_finishes_the_practice_puzzle_by_testing_every_grid() {
    let clues = grid(PRACTICE_PUZZLE);
    assert_eq!(estimate(&clues), None);
    let mut execution = Execution::new(Algorithm::Naive, &clues);
    execution.by_ref().for_each(drop);
    assert_eq!(
        (execution.tally().solutions, execution.tally().rejections),
        (1, 4095)
    );
}

#[test]
fn every_algorithm_starts_at_once_on_the_largest_board() {
    for algorithm in Algorithm::ALL {
        let mut execution = Execution::new(algorithm, &empty(25));
        assert_eq!(execution.by_ref().take(100).count(), 100);
        assert_eq!(execution.tally().steps, 100);
    }
}

//! Every algorithm against the core solver, and every step against the rules.

use proptest::prelude::*;

use super::*;
use crate::grid::{Demand, Placement};
use crate::solve::{Monitor, Search, count};
use crate::testing::{any_clues, seeded};

const LIMIT: usize = 300;

fn assert_agrees(algorithm: Algorithm, clues: &Grid) {
    let mut found = solutions(algorithm, clues, LIMIT);
    assert_eq!(
        found.len() as u64,
        count(clues, LIMIT as u64),
        "{algorithm:?}"
    );
    if found.len() < LIMIT {
        let (mut search, monitor) = (Search::new(clues), Monitor::default());
        let next = || Some(search.next(&monitor).unwrap()?.to_string());
        let mut expected: Vec<_> = std::iter::from_fn(next).collect();
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{algorithm:?}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_variant_is_solved_rightly_or_refused(clues in crate::testing::variants::any_variant()) {
        if crate::textbook::refusal(clues.layout()).is_none() {
            for algorithm in Algorithm::ALL.into_iter().filter(|&algorithm| algorithm != Algorithm::Naive) {
                assert_agrees(algorithm, &clues);
            }
        }
    }
}

/// The ways to meet a demand, worked out from the digits alone.
fn ways(grid: &Grid, demand: Demand) -> Vec<Placement> {
    let fits = |&(cell, digit): &Placement| grid.candidates(cell).contains(digit);
    demand.ways(grid).into_iter().filter(fits).collect()
}

/// Every demand that the digits do not meet yet.
fn open_demands(grid: &Grid) -> Vec<Demand> {
    let layout = grid.layout();
    let empty_cells = layout.cells().filter(|&cell| grid.get(cell).is_none());
    let mut demands: Vec<_> = empty_cells.map(Demand::DigitFor).collect();
    for (index, house) in layout.houses().iter().enumerate() {
        let held = house.cells.iter().filter_map(|&cell| grid.get(cell));
        let missing = layout.digits() - held.collect();
        demands.extend(missing.iter().map(|digit| Demand::PlaceFor(digit, index)));
    }
    demands
}

/// Holds the choice of where to guess to what the algorithm's name promises.
fn assert_true_to_name(algorithm: Algorithm, grid: &Grid, chosen: Demand) {
    let all = open_demands(grid);
    let is_cell = |demand: &Demand| matches!(demand, Demand::DigitFor(_));
    let cells = &all[..all.partition_point(is_cell)];
    let fewest = |demands: &[Demand]| demands.iter().map(|&n| ways(grid, n).len()).min().unwrap();
    let choices = ways(grid, chosen).len();
    assert!(match algorithm {
        Algorithm::Naive => false,
        Algorithm::Backtracking => chosen == cells[0],
        Algorithm::ForwardChecking => chosen == cells[0] && fewest(cells) > 0,
        Algorithm::Mrv => is_cell(&chosen) && choices == fewest(cells),
        Algorithm::Propagation => choices == fewest(cells) && fewest(&all) > 1,
        Algorithm::DancingLinks => choices == fewest(&all) && choices > 1,
    });
}

/// Replays the steps on a grid of its own, and checks what each one claims.
fn assert_steps_are_true(algorithm: Algorithm, clues: &Grid) {
    let (mut execution, mut grid) = (Execution::new(algorithm, clues), clues.clone());
    let mut before_guesses = Vec::new();
    while let Some(step) = execution.next().filter(|_| execution.tally().steps < 200) {
        let are_peers = |cell, other| grid.layout().peers(cell).contains(&other);
        match step {
            Step::Try(_, demand) => assert_true_to_name(algorithm, &grid, demand),
            Step::Reject(Flaw::Blocked((cell, digit), peer)) => {
                assert!(are_peers(cell, peer) && grid.holds((peer, digit)));
            }
            Step::Reject(Flaw::Conflict(cell, twin)) => {
                assert!(are_peers(cell, twin) && grid.holds((twin, grid.get(cell).unwrap())));
            }
            Step::Reject(Flaw::DeadEnd(demand)) => {
                assert!(open_demands(&grid).contains(&demand) && ways(&grid, demand).is_empty());
            }
            Step::Place(guess @ (cell, _)) => {
                let fits = ways(&grid, Demand::DigitFor(cell)).contains(&guess);
                assert!(fits || algorithm == Algorithm::Naive);
                before_guesses.push((guess, grid.clone()));
                grid = grid.with([guess]);
            }
            Step::Deduce(single, demand) => {
                assert_eq!(ways(&grid, demand), [single]);
                grid = grid.with([single]);
            }
            Step::BackUp(guess) => {
                let latest;
                (latest, grid) = before_guesses.pop().unwrap();
                assert_eq!(guess, latest);
            }
            Step::Solution => assert!(grid.is_full() && grid.conflicts().is_empty()),
        }
        assert_eq!(execution.board().grid(), &grid);
        assert_eq!(execution.board().depth(), before_guesses.len());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn all_six_agree_with_the_core_solver_on_small_searches(clues in any_clues(25, 4)) {
        for algorithm in Algorithm::ALL {
            assert_agrees(algorithm, &clues);
        }
    }

    #[test]
    fn naive_agrees_on_a_four_by_four(clues in any_clues(4, 11)) {
        assert_agrees(Algorithm::Naive, &clues);
    }

    #[test]
    fn the_other_five_agree_at_every_size(clues in any_clues(25, 90)) {
        for &algorithm in &Algorithm::ALL[1..] {
            assert_agrees(algorithm, &clues);
        }
    }

    #[test]
    fn every_step_is_true(clues in any_clues(9, 110)) {
        for algorithm in Algorithm::ALL {
            assert_steps_are_true(algorithm, &clues);
        }
    }
}

#[test]
fn the_empty_four_by_four_has_288_solutions() {
    for &algorithm in &Algorithm::ALL[1..] {
        assert_eq!(solutions(algorithm, &empty(4), LIMIT).len(), 288);
        assert_agrees(algorithm, &empty(4));
    }
    // The whole takes naive minutes. Renaming the digits turns each first row into the 23 others.
    let first_row_given = grid("1234............");
    assert_eq!(
        solutions(Algorithm::Naive, &first_row_given, LIMIT).len(),
        288 / 24
    );
}

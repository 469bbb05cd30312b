//! Every way through the solver finds the same solutions.

use fearless_simd::Level;

use super::*;
use crate::grid::PackedGrid;
use crate::solve::bulk::Bulk;
use crate::solve::kernel::best_level;
use crate::testing::{GENTLE, GENTLE_SOLVED};

/// A number of rounds that the kernel never reaches.
const KERNEL_ONLY: u64 = u64::MAX / 2;

/// In the order found.
fn listed(clues: &Grid, level: Level, rounds: u64) -> Vec<String> {
    let mut search = Search::with(clues, level, rounds);
    let solutions = std::iter::from_fn(|| search.next(&Unwatched).unwrap());
    solutions.map(|solution| solution.to_string()).collect()
}

fn sorted(mut solutions: Vec<String>) -> Vec<String> {
    solutions.sort();
    solutions
}

/// Some 20 to 40 clues, and at times one that does not belong.
fn any_9x9() -> impl Strategy<Value = Grid> {
    let holes = prop::collection::vec(0..81_usize, 60..100);
    let stray = prop::option::weighted(0.3, (0..81_usize, b'1'..=b'9'));
    let grids = (holes, stray).prop_map(|(holes, stray)| {
        let mut line = GENTLE_SOLVED.as_bytes().to_vec();
        for (at, symbol) in holes.into_iter().map(|at| (at, b'.')).chain(stray) {
            line[at] = symbol;
        }
        grid(str::from_utf8(&line).unwrap())
    });
    grids.prop_filter("too many to list", |clues| count(clues, 500) < 500)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_processor_lists_solutions_in_one_order(clues in any_9x9()) {
        let [own, portable] = [best_level(), Level::baseline()]
            .map(|level| listed(&clues, level, KERNEL_ONLY));
        prop_assert_eq!(own, portable);
    }

    #[test]
    fn learning_takes_over_at_any_round_and_finds_each_solution_once(
        clues in any_9x9(),
        rounds in 0..12_u64,
    ) {
        let [expected, found] = [KERNEL_ONLY, rounds]
            .map(|rounds| sorted(listed(&clues, best_level(), rounds)));
        prop_assert!(expected.windows(2).all(|pair| pair[0] != pair[1]));
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn puzzles_that_share_a_vector_get_their_own_answers(
        grids in prop::collection::vec(any_9x9(), 0..40),
        limit in 1..6_u64,
    ) {
        let puzzles: Vec<_> = grids.iter().filter_map(PackedGrid::of).collect();
        let [own, portable] = [best_level(), Level::baseline()]
            .map(|level| Bulk::run(level, &puzzles, limit, Vec::new()));
        prop_assert!(own.solution_counts().eq(portable.solution_counts()));
        for ((clues, found), solution) in grids.iter().zip(own.solution_counts()).zip(solve_each(&puzzles)) {
            prop_assert_eq!(found, Some(count(clues, limit)));
            let only = match solve(clues) {
                Verdict::Unique(only) => Some(only),
                _ => None,
            };
            prop_assert_eq!(solution.map(PackedGrid::to_grid), only);
        }
    }
}

#[test]
fn a_long_puzzle_among_many_is_left_over_and_the_others_answered() {
    let lines = [GENTLE_SOLVED, &".".repeat(81), GENTLE_SOLVED];
    let puzzles = lines.map(|line| PackedGrid::of(&grid(line)).unwrap());
    assert_eq!(count_each(&puzzles, u64::MAX), [Some(1), None, Some(1)]);
}

/// So many take the learner through restarts and clear-outs, with solutions behind it.
#[test]
fn learning_keeps_count_over_a_long_list() {
    let clues = grid(&format!("{:.>81}", &GENTLE[27..]));
    let counts = [KERNEL_ONLY, 0]
        .map(|rounds| Search::with(&clues, best_level(), rounds).count(u64::MAX, &Unwatched));
    assert_eq!(counts, [Ok(162_204); 2]);
}

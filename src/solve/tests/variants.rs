//! Variants against the plain checker.

use super::*;
use crate::solve::cover::{Cause, Cover, Fact, Relations, Trail};
use crate::solve::learning::Learner;
use crate::testing::variants::{any_of_one_rule, any_variant, cage, drawn, with_rules};
use crate::testing::{cell, digit};

fn holds_in(solution: &[Vec<usize>], fact: Fact, trail: &Trail) -> bool {
    let (cell, digit) = trail.cover.placement(fact.choice());
    (solution[cell.row()][cell.column()] == digit.value()) == fact.is_taken()
}

/// Guesses as `picks` say, and gives a clause for each finding and dead end of a relation on the way.
fn explanations(trail: &mut Trail, relations: &mut Relations, picks: &[usize]) -> Vec<Vec<Fact>> {
    let mut clauses = Vec::new();
    for pick in picks {
        let outcome = loop {
            let known = trail.take_singles().map(|()| trail.facts().len());
            let Ok(known) = known else { break Err(()) };
            match relations.draw_conclusions(trail) {
                Ok(false) => break Ok(()),
                Ok(true) => {
                    for &fact in &trail.facts()[known..] {
                        let Cause::Relation(finding) = trail.cause_of(fact.choice()) else {
                            panic!()
                        };
                        let mut clause = Vec::new();
                        relations.explain(finding, Some(fact.choice()), trail, &mut clause);
                        assert!(
                            clause
                                .iter()
                                .all(|cause| trail.facts()[..known].contains(&!*cause))
                        );
                        clauses.push([clause, vec![fact]].concat());
                    }
                }
                Err(finding) => {
                    let mut clause = Vec::new();
                    relations.explain(finding, None, trail, &mut clause);
                    assert!(clause.iter().all(|&cause| trail.holds(!cause)));
                    clauses.push(clause);
                    break Err(());
                }
            }
        };
        let open: Vec<_> = trail
            .cover
            .choices()
            .filter(|&choice| trail.is_open(choice))
            .collect();
        if outcome.is_ok() && !open.is_empty() {
            trail.guess(open[pick % open.len()]);
        } else if trail.level() == 0 {
            break;
        } else {
            relations.retreat(0, trail);
            trail.retreat(0);
        }
    }
    clauses
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_mixture_of_rules_has_the_checker_s_solutions(clues in any_variant()) {
        prop_assert_eq!(count(&clues, 30), Checker::new(&clues).solutions(30).len() as u64);
        if let Some(solution) = solve(&clues).solution() {
            assert_solves(&clues, solution);
        }
    }

    #[test]
    fn learning_alone_counts_the_same(clues in prop_oneof![any_variant(), any_of_one_rule(4), any_of_one_rule(6)]) {
        let mut learner = Learner::new(&clues);
        let found = std::iter::from_fn(|| learner.next(&Allowance::of(u64::MAX)).unwrap()).take(30);
        prop_assert_eq!(found.count() as u64, count(&clues, 30));
    }

    #[test]
    fn every_explanation_holds_in_every_solution(
        clues in prop_oneof![any_variant(), any_of_one_rule(4)],
        picks in prop::collection::vec(0..1000_usize, 30),
    ) {
        // With one cage in three and no clue, there are many solutions to be wrong about.
        let (mut rules, mut index) = (clues.layout().rules().clone(), 0..);
        rules.retain(|_| index.next().is_some_and(|index| index % 3 == 0));
        let board = Grid::empty(&Layout::new(rules));
        if let Some(cover) = Cover::new(&board).filter(|_| board.layout().digit_count() == 4)
            && let Some(mut relations) = Relations::new(&cover)
        {
            let (mut trail, solutions) = (Trail::new(cover), Checker::new(&board).solutions(300));
            for clause in explanations(&mut trail, &mut relations, &picks) {
                for solution in &solutions {
                    prop_assert!(clause.iter().any(|&fact| holds_in(solution, fact, &trail)));
                }
            }
        }
    }
}

#[test]
fn searches_that_take_turns_give_each_solution_once() {
    let clues = with_rules(
        &Grid::empty(&Layout::with_boxes(2, 3).unwrap()),
        [cage(21, "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6")],
    );
    let clues = clues.with((1..=6).map(|at| (cell(1, at), digit(at))));
    let mut search = Search::new(&clues);
    let found: Vec<_> =
        std::iter::from_fn(|| search.next(&Allowance::of(u64::MAX)).unwrap()).collect();
    // The 28,200,960 grids of this size, less the 720 ways to fill the first row.
    assert_eq!(
        [
            found.len(),
            std::collections::HashSet::<_>::from_iter(&found).len()
        ],
        [39_168; 2]
    );
}

#[test]
fn a_dead_end_far_from_the_rules_is_found_soon() {
    // Five cells of the last row have four digits between them.
    let rules = r#"Candidates(digits: "1234", cells: "r9c1 r9c2 r9c4 r9c5 r9c7"), Whispers(cells: "r1c1 r2c2 r3c3 r3c4", gap: 3)"#;
    assert_eq!(
        Search::new(&drawn("", rules)).count(1, &Allowance::of(20_000)),
        Ok(0)
    );
}

#[test]
fn a_cage_on_the_largest_board_is_filled_or_refused_at_once() {
    let empty = Grid::empty(&Layout::with_boxes(5, 5).unwrap());
    let names = "r1c4 r1c5 r1c6 r1c7 r2c5 r2c6 r3c6 r4c6 r5c6 r6c6 r6c5 r6c4";
    for (total, expected) in [(77, 0), (78, 1), (150, 1), (234, 1), (235, 0)] {
        let clues = with_rules(&empty, [cage(total, names)]);
        assert_eq!(
            Search::new(&clues).count(1, &Allowance::of(5000)),
            Ok(expected),
            "{total}"
        );
    }
}

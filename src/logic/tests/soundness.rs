use proptest::prelude::*;

use super::*;
use crate::solve::count;
use crate::testing::variants::any_variant;
use crate::testing::{any_clues, seeded};

/// No solution of the board has what the step removes, or another digit where it places one.
#[track_caller]
fn assert_sound(step: &Step, position: &Position) {
    let rivals = step.placement.into_iter().flat_map(|(cell, digit)| {
        position
            .board()
            .candidates(cell)
            .without(digit)
            .iter()
            .map(move |rival| (cell, rival))
    });
    for candidate in rivals.chain(step.eliminations.iter().copied()) {
        let solutions = count(&position.board().with([candidate]), 1);
        assert_eq!(
            solutions,
            0,
            "{}: {}",
            position.board(),
            step.lesson(position)
        );
    }
    let is_open = |&(cell, digit): &Placement| position.candidates(cell).contains(digit);
    assert!(step.eliminations.iter().chain(&step.placement).all(is_open));
}

#[test]
fn every_step_at_hand_is_sound() {
    for (_, position, step) in examples() {
        assert_sound(&step, &position);
        for step in steps_at(&position) {
            assert_sound(&step, &position);
        }
    }
}

#[test]
fn a_formidable_puzzle_is_solved_with_no_guess() {
    let mut titles = Vec::new();
    let end = walk(&grid(FORMIDABLE), |step, position| {
        assert_sound(step, position);
        titles.push(step.technique.title().to_string());
    });
    assert!(end.board().is_full());
    let uses = |name| titles.iter().any(|title| title == name);
    assert!(uses("nested forcing net") && !uses("guess"));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn steps_and_objections_hold_under_every_mixture_of_rules(clues in any_variant()) {
        let last = walk(&clues, |step, position| {
            assert_sound(step, position);
            assert!(step.lesson(position).lines.len() > 1);
        });
        if let Some(solution) = solve(&clues).only_solution() {
            prop_assert_eq!(last.board(), solution);
        }
        let start = position(&clues);
        for step in steps_at(&start).iter().step_by(7) {
            assert_sound(step, &start);
        }
        for cell in clues.empty_cells().step_by(5) {
            for digit in clues.layout().digits().iter() {
                let is_possible = count(&clues.with([(cell, digit)]), 1) > 0;
                let objection = why_not(&start, (cell, digit), &Monitor::default()).unwrap();
                prop_assert!(objection.is_none() || !is_possible);
                prop_assert!(objection.is_some() || is_possible || start.solution().is_none());
            }
        }
    }

    /// The boards have any shape of box, and no solution, one or many.
    #[test]
    fn steps_hold_in_every_solution(clues in any_clues(12, 130)) {
        let last = walk(&clues, assert_sound);
        for step in steps_at(&position(&clues)).iter().step_by(7) {
            assert_sound(step, &position(&clues));
        }
        if let Some(solution) = solve(&clues).only_solution() {
            prop_assert_eq!(last.board(), solution);
        }
    }
}

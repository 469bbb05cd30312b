mod drawing;
mod setters;
mod sums;

use proptest::prelude::*;

use super::*;
use crate::grid::Grid;
use crate::solve::solve;
use crate::testing::checker::Checker;
use crate::testing::variants::{any_variant, cage, cells, with_rules};
use crate::testing::{any_digit, grid, seeded};

fn conflicts(line: &str, constraint: Constraint) -> Vec<String> {
    let violations = with_rules(&grid(&format!("{line:.<81}")), [constraint]).violations();
    violations
        .iter()
        .map(|violation| violation.text.to_string())
        .collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_full_board_has_a_conflict_just_when_the_checker_says(
        clues in any_variant(),
        slip in prop::option::of((0..36_usize, any_digit(4))),
    ) {
        if let Some(solution) = solve(&clues).solution() {
            let board = solution.with(slip.and_then(|(at, digit)| Some((clues.layout().cells().nth(at)?, digit))));
            prop_assert_eq!(board.violations().is_empty(), !Checker::new(&board).has_conflict());
        }
    }

    #[test]
    fn no_digit_of_a_solution_is_blocked_or_in_conflict(clues in any_variant()) {
        let solutions = Checker::new(&clues).solutions(5);
        prop_assert!(clues.violations().is_empty() || solutions.is_empty());
        let blocked = clues.blocked_digits();
        for (solution, cell) in solutions.iter().flat_map(|rows| clues.empty_cells().map(move |cell| (rows, cell))) {
            prop_assert!(blocked[cell].iter().all(|digit| digit.value() != solution[cell.row()][cell.column()]));
        }
    }

    #[test]
    fn the_order_of_adding_constraints_makes_no_difference(clues in any_variant()) {
        let rules = clues.layout().rules();
        let mut again = Rules::new(rules.shape().clone(), rules.regions().clone()).unwrap();
        rules.constraints().iter().rev().for_each(|constraint| again.add(constraint.clone()).unwrap());
        prop_assert_eq!(&Layout::new(again), clues.layout());
    }
}

#[test]
fn a_conflict_names_its_rule() {
    let three = "r1c3 r1c4 r2c4";
    for (line, total, expected) in [
        ("..89........2", 17, "the cage at r1c3 sums to 19, not 17"),
        (
            "..89",
            17,
            "the cage at r1c3 is not full, and already sums to 17 of its 17",
        ),
        (
            "..12",
            17,
            "the cage at r1c3 needs 14 more to make 17, and its last cell cannot give that",
        ),
        (
            "..8.........8",
            0,
            "8 is twice in the cage at r1c3 (r1c3 and r2c4)",
        ),
        (
            "",
            25,
            "the cage at r1c3 cannot sum to 25, since three different digits make 6 to 24",
        ),
    ] {
        assert_eq!(conflicts(line, cage(total, three)), [expected]);
    }
    let far_apart = format!("5{:.>80}", 5);
    assert_eq!(
        conflicts(&far_apart, Diagonal::Falling.into()),
        ["5 is twice in the falling diagonal (r1c1 and r9c9)"]
    );
    assert!(conflicts(&far_apart, Diagonal::Rising.into()).is_empty());
    assert_eq!(
        conflicts(&format!("{:.>11}{:.>20}", 5, 5), Windows {}.into()),
        ["5 is twice in the window at r2c2 (r2c2 and r4c4)"]
    );
}

#[test]
fn a_samurai_s_lines_stop_at_each_grid_s_edge() {
    let layout = Layout::new(Rules::plain(Shape::samurai()));
    assert_eq!(
        (
            layout.cells().count(),
            layout.houses().len(),
            layout.rules().board_total()
        ),
        (369, 90 + 41, Some(1845))
    );
    let conflicts = |names| {
        Grid::empty(&layout)
            .with(
                cells(names)
                    .into_iter()
                    .map(|cell| (cell, crate::basics::Digit::ONE)),
            )
            .conflicts()
    };
    assert!(conflicts("r7c1 r7c10 r7c21").is_empty());
    assert_eq!(
        conflicts("r7c7 r7c15")[0].to_string(),
        "1 is twice in row 7 of grid 3 (r7c7 and r7c15)"
    );
}

#[test]
fn a_variant_is_never_taken_for_the_classic_board() {
    let killer = with_rules(&Grid::empty(&Layout::default()), [cage(3, "r1c1 r1c2")]);
    assert!(*killer.layout() != Layout::default() && Layout::default() != *killer.layout());
    assert_eq!(killer.layout().cleared(), Layout::default());
    assert_eq!(
        crate::solve::count(
            &killer.with([(crate::testing::cell(1, 1), crate::testing::digit(3))]),
            1
        ),
        0
    );
}

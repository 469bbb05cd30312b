//! What a setter is told, against the plain checker.

use proptest::prelude::*;

use crate::check::{Limit, SpareClues, TrueCandidates};
use crate::grid::{Grid, Layout};
use crate::solve::Monitor;
use crate::testing::checker::Checker;
use crate::testing::variants::any_of_one_rule;
use crate::testing::{cell, digit, seeded};

fn limit(monitor: &Monitor) -> Limit<'_> {
    Limit {
        monitor,
        time: std::time::Duration::from_hours(1),
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn true_candidates_and_spare_clues_are_the_checker_s(clues in any_of_one_rule(4)) {
        let (monitor, all) = (Monitor::default(), |grid: &Grid| Checker::new(grid).solutions(300));
        let (found, spare) = (TrueCandidates::of(&clues, limit(&monitor)), SpareClues::of(&clues, limit(&monitor)));
        let solutions = all(&clues);
        prop_assert!(found.is_counted && found.count == solutions.len());
        for cell in clues.empty_cells() {
            prop_assert_eq!(found.digits[cell], solutions.iter().map(|rows| digit(rows[cell.row()][cell.column()])).collect());
        }
        for (cell, _) in clues.filled().filter(|_| !solutions.is_empty()) {
            prop_assert_eq!(spare.cells.contains(cell), all(&clues.changed([(cell, None)])) == solutions);
        }
        for rule in clues.layout().rules().constraints().iter().filter(|_| solutions.len() == 1) {
            let mut others = clues.layout().rules().clone();
            others.retain(|other| other != rule);
            prop_assert!(all(&clues.on(&Layout::new(others))) != solutions || spare.rules.contains(&rule.name()));
        }
    }
}

#[test]
fn true_candidates_are_found_among_more_solutions_than_are_counted() {
    // The third box can have its 1, 2 and 3 only in the third row.
    let clues = crate::testing::grid(&format!("{:.<81}", "123.........123"));
    let found = TrueCandidates::of(&clues, limit(&Monitor::default()));
    assert!(!found.is_counted && !found.is_cut_short);
    assert_eq!(
        [cell(3, 7), cell(9, 9)].map(|cell| found.digits[cell].to_string()),
        ["123", "123456789"]
    );
}

//! Slips in a variant's rules.

use super::*;
use crate::testing::variants::{JIGSAW, KILLER, variant};

fn repairs(file: &str, changes: &[(&str, &str)]) -> Vec<String> {
    let file = changes
        .iter()
        .fold(file.to_owned(), |file, (right, typed)| {
            assert!(file.contains(right), "{right}");
            file.replacen(right, typed, 1)
        });
    let report = checked(&Game::from_clues(&variant(&file)));
    report
        .repairs()
        .iter()
        .map(|repair| repair.miscopy.label().to_string())
        .collect()
}

const TOTAL: (&str, &str) = ("18, cells: \"r3c4", "13, cells: \"r3c4");
const UNFINISHED: (&str, &str) = ("size: 9,", "size: 9, unfinished: true,");

#[test]
fn a_wrong_total_is_found_whether_or_not_the_cages_leave_gaps() {
    let expected = "Change the total at r3c4 from 13 to 18";
    assert_eq!(repairs(KILLER, &[TOTAL]), [expected]);
    let gap = ("Cage(total: 17, cells: \"r1c5 r1c6\"),", "");
    assert!(
        repairs(KILLER, &[TOTAL, gap])
            .iter()
            .any(|repair| repair == expected)
    );
}

#[test]
fn a_cell_in_the_neighbouring_cage_is_found() {
    let slip = [
        ("r3c8 r3c9 r4c8", "r3c8 r3c9"),
        ("r4c5 r4c6 r4c7", "r4c5 r4c6 r4c7 r4c8"),
    ];
    assert_eq!(repairs(KILLER, &slip)[0], "Move r4c8 into the cage of r3c8");
}

#[test]
fn a_cell_in_the_neighbouring_region_is_found_and_so_are_two_that_changed_places() {
    let one = ("\"1 4 1 2 2 5 3 3 3", "\"1 1 1 2 2 5 3 3 3");
    assert!(
        repairs(JIGSAW, &[UNFINISHED, one])
            .contains(&"Move r3c2 into the region of r4c2".to_owned())
    );
    let two = [
        ("\"1 1 1 1 2 2 2 3 3", "\"1 1 1 2 2 2 2 3 3"),
        ("\"1 1 1 2 2 2 3 3 3", "\"1 1 1 1 2 2 3 3 3"),
    ];
    let found = repairs(JIGSAW, &two);
    assert!(
        found
            .iter()
            .any(|repair| repair.starts_with("Swap the regions")
                && repair.contains("r1c4")
                && repair.contains("r2c4")),
        "{found:?}"
    );
}

#[test]
fn with_two_wrong_totals_a_few_cages_are_left_to_compare() {
    let file =
        KILLER
            .replacen(TOTAL.0, TOTAL.1, 1)
            .replacen("5, cells: \"r9c7", "9, cells: \"r9c7", 1);
    let report = checked(&Game::from_clues(&variant(&file)));
    let cells = report.contradiction();
    assert!(report.repairs().is_empty() && cells.len() < 14, "{cells:?}");
    assert!(cells.contains(&cell(3, 4)) || cells.contains(&cell(9, 7)));
}

#[test]
fn an_answer_that_breaks_no_house_is_a_mistake_in_a_killer() {
    let report = checked(&answered(&variant(KILLER), [(cell(1, 5), digit(7))]));
    assert_eq!(report.marking().unwrap().mistakes, [cell(1, 5)]);
}

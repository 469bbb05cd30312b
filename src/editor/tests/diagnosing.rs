//! Finding out why a puzzle is broken.

use std::collections::BTreeSet;

use super::*;
use crate::testing::{GENTLE_SOLVED, digit};

/// Copies the gentle example with these cells typed otherwise.
fn miscopying(slips: &[(usize, usize, &str)]) -> Person {
    let mut person = Person::new();
    person.types(GENTLE);
    for &(row, column, key) in slips {
        person.types_at(row, column, key);
    }
    person
}

#[test]
fn solve_lists_repairs_which_preview_and_then_apply() {
    let mut person = miscopying(&[(1, 2, "04")]);
    let broken = person.clues();
    person.solve();
    assert_eq!(person.headline(), "The clues conflict");
    assert!(person.flagged().contains(&(cell(1, 3), Flag::Suspect)));

    let Panel::Repairs(list) = person.editor.panel() else {
        panic!("no list")
    };
    assert_eq!(list.groups[0].0, "Compare r1c3 with the paper");
    person.show(FindingsView::Contradiction);
    let pair = [1, 6].map(|row| (cell(row, 3), Flag::Suspect));
    assert_eq!(person.flagged(), pair);

    person.show(FindingsView::Repairs { previewed: Some(0) });
    assert_eq!(person.editor.scene().game.clues().to_string(), GENTLE);
    let changes = [
        (cell(1, 2), Flag::Repaired(None)),
        (cell(1, 3), Flag::Repaired(Some(digit(4)))),
    ];
    assert_eq!(
        (person.flagged(), person.clues()),
        (changes.into(), broken.clone())
    );

    person.check(CheckCommand::Repair(0));
    assert_eq!(person.clues(), GENTLE);
    assert!(matches!(person.editor.panel(), Panel::Pad));
    person.board(BoardCommand::Undo);
    assert_eq!(person.clues(), broken);
}

#[test]
fn with_no_repair_the_clues_to_blame_stay_shaded_until_one_changes() {
    let mut person = miscopying(&[(1, 1, "4"), (9, 9, "5")]);
    person.ask(CheckAction::Check);
    let pair = [1, 2].map(|column| (cell(1, column), Flag::Suspect));
    assert_eq!(person.flagged(), pair);
    assert!(person.detail().contains("cannot all be right"));
    person.types_at(1, 1, "0");
    assert_eq!(person.flagged(), []);
}

#[test]
fn several_solutions_are_counted_shaded_and_stepped_through() {
    let mut person = miscopying(&[(4, 7, "0")]);
    person.ask(CheckAction::Check);
    let notice = person.editor.notice();
    assert_eq!(notice.headline, "3 solutions");
    assert!(
        notice
            .detail
            .to_string()
            .starts_with("A clue may be missing at r4c7.")
    );
    assert!(person.flagged().contains(&(cell(4, 7), Flag::Missing)));

    let mut seen = BTreeSet::new();
    for index in 0..3 {
        let solution = Some(index);
        person.show(FindingsView::Ambiguity { solution });
        let shown = person.editor.scene().game.grid(Contents::digit);
        assert!(shown.is_full() && shown.conflicts().is_empty());
        seen.insert(shown.to_string());
    }
    assert_eq!(seen.len(), 3);
    assert!(
        person
            .editor
            .notice()
            .offers
            .contains(&Offer::NextSolution(0))
    );
    assert!(!person.editor.game().shows_solution());

    person.input([InputCommand::GoTo(cell(4, 7), EntryKind::Clues)]);
    person.types("6");
    assert_eq!((person.clues(), person.flagged()), (GENTLE.into(), vec![]));
}

#[test]
fn a_finished_grid_typed_as_clues_keeps_its_right_digits_until_asked() {
    let mut person = Person::new();
    person.types(&GENTLE_SOLVED.replacen('7', "8", 1));
    person.ask(CheckAction::Check);
    assert_eq!(person.headline(), "Not a valid Sudoku");
    assert!(matches!(person.editor.panel(), Panel::Pad));
}

#[test]
fn typing_the_true_clue_over_a_suspect_offers_to_change_it() {
    let mut person = miscopying(&[(3, 1, "8")]);
    person.input([InputCommand::CopyAnswers(true)]);
    person.ask(CheckAction::Check);
    person.types_at(3, 1, "3");
    assert!(matches!(person.editor.panel(), Panel::Pad));
    assert_eq!(
        person.editor.notice().offers[0],
        Offer::ChangeClue(cell(3, 1), digit(3))
    );
}

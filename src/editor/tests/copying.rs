//! Copying answers in from paper.

use super::InputCommand::{Backspace, ChangeClue, EndRow, KeepClues, SetEntry};
use super::*;
use crate::testing::{GENTLE_SOLVED, digit};

#[test]
fn clues_and_then_whole_rows_are_typed_straight_through() {
    let mut person = Person::new();
    person.types(GENTLE);
    person.input([EndRow, InputCommand::CopyAnswers(true)]);
    for row in 0..9 {
        person.types(&GENTLE_SOLVED[row * 9..][..9]);
        person.input([EndRow]);
    }
    assert_eq!(
        (person.digits(), person.clues()),
        (GENTLE_SOLVED.into(), GENTLE.into())
    );
    assert_eq!(person.headline(), "You solved it");
    person.types("1");
    assert_eq!(person.headline(), "That was the last cell");
    assert_eq!(person.digits(), GENTLE_SOLVED);
}

#[test]
fn backspace_takes_back_answers_and_steps_over_clues() {
    let mut person = Person::copying_example();
    person.types("7951");
    person.input([Backspace; 3]);
    assert!(person.digits().starts_with("74.12"));
    assert_eq!(person.flagged(), []);
    person.types("45");
    assert!(person.digits().starts_with("74512"));

    person.types_at(1, 6, "");
    person.input([Backspace]);
    assert!(person.digits().starts_with("74512"), "a click ends the run");
}

#[test]
fn a_digit_that_disagrees_with_a_clue_stays_pointed_out_until_it_is_settled() {
    let disputed = [(cell(1, 2), Flag::Disputed(digit(9)))];
    let mut person = Person::copying_example();
    person.types(&GENTLE_SOLVED.replacen('4', "9", 1));
    assert_eq!(person.digits(), GENTLE_SOLVED);
    assert_eq!(person.headline(), "A digit disagrees with a clue");
    assert_eq!(person.flagged(), disputed);

    person.input([ChangeClue(cell(1, 2), digit(9))]);
    assert_eq!(
        (person.sees(1, 2).clue, person.flagged()),
        (Some(digit(9)), vec![])
    );
    person.board(BoardCommand::Undo);
    assert_eq!(person.flagged(), disputed);
    person.types_at(1, 2, "4");
    assert_eq!(person.flagged(), []);
    person.types_at(1, 2, "9");
    person.input([KeepClues]);
    assert_eq!(person.headline(), "You solved it");
}

#[test]
fn someone_who_lost_their_place_is_sent_back_to_that_row() {
    let mut person = Person::copying_example();
    person.types(&[&GENTLE_SOLVED[..11], &GENTLE_SOLVED[12..]].concat());
    assert_eq!(
        person.editor.notice().offers[0],
        Offer::GoTo(cell(2, 1), EntryKind::Answers)
    );
    person.input([InputCommand::GoTo(cell(2, 1), EntryKind::Answers)]);
    person.types(&GENTLE_SOLVED[9..]);
    assert_eq!(person.headline(), "You solved it");
}

#[test]
fn the_cursor_can_be_told_to_stay() {
    let mut person = Person::copying_example();
    person
        .editor
        .apply(Command::Set(Setting::MoveAfterAnswer(false)));
    person.types("87");
    assert_eq!(person.editor.game().answers(), [(cell(1, 1), digit(7))]);
}

#[test]
fn a_full_valid_grid_of_one_kind_is_a_valid_sudoku() {
    for entry in [EntryKind::Clues, EntryKind::Answers] {
        let mut person = Person::new();
        person.input([InputCommand::CopyAnswers(true), SetEntry(entry)]);
        person.types(GENTLE_SOLVED);
        assert_eq!(person.headline(), "A valid Sudoku");
        person.ask(CheckAction::Check);
        assert_eq!(person.headline(), "A valid Sudoku");
    }
}

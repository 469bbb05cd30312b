//! Checking answers and notes.

use super::InputCommand::{Click, Erase, Toggle, TypeNote};
use super::*;
use crate::testing::{GENTLE_SOLVED, MISCOPY, digit, gentle_miscopied};

/// Right, wrong, right, wrong, right. Neither mistake is in conflict.
const WORK: [(usize, usize, &str); 5] = [
    (2, 9, "1"),
    (1, 1, "8"),
    (1, 3, "5"),
    (9, 9, "7"),
    (5, 5, "7"),
];

fn with_two_mistakes() -> Person {
    let mut person = Person::with_example();
    for (row, column, answer) in WORK {
        person.types_at(row, column, answer);
    }
    assert!(person.editor.document().conflicts().is_empty());
    person
}

fn marked(cells: &[(usize, usize)]) -> Vec<(Cell, Flag)> {
    let flag = |&(row, column): &_| (cell(row, column), Flag::Mistake);
    cells.iter().map(flag).collect()
}

fn boxes(person: &Person) -> Vec<usize> {
    let boxes = person.editor.scene().faulty_boxes;
    boxes.iter().map(|house| house.number).collect()
}

#[test]
fn each_step_tells_only_its_own_part() {
    let mut person = with_two_mistakes();
    let board = person.editor.game().clone();
    person.ask(CheckAction::Check);
    assert_eq!(person.headline(), "2 mistakes");
    assert_eq!(person.editor.notice().detail, "");
    assert_eq!((person.flagged(), boxes(&person)), (vec![], vec![]));

    person.show(FindingsView::Marking(Disclosure::Boxes));
    assert_eq!((person.flagged(), boxes(&person)), (vec![], vec![1, 9]));

    person.show(FindingsView::Marking(Disclosure::Cells));
    assert_eq!(person.flagged(), marked(&[(1, 1), (9, 9)]));
    assert_eq!(*person.editor.scene().game, board);

    person.show(FindingsView::Marking(Disclosure::Digits));
    let shown = person.editor.scene().game.grid(|contents| contents.solver);
    assert_eq!(shown.to_string(), format!("7{:.<79}3", ""));

    person.editor.apply(person.editor.escape());
    assert_eq!(*person.editor.scene().game, board);
    assert_eq!(person.flagged(), []);
}

#[test]
fn edits_give_away_nothing_that_was_not_asked_for() {
    let mut person = with_two_mistakes();
    person.ask(CheckAction::Check);
    person.show(FindingsView::Marking(Disclosure::Boxes));
    person.input([Click(cell(1, 1)), Erase]);
    assert_eq!(
        (person.headline(), boxes(&person)),
        ("2 mistakes".into(), vec![1, 9])
    );

    person.board(BoardCommand::Undo);
    person.show(FindingsView::Marking(Disclosure::Cells));
    person.types_at(1, 1, "7");
    person.types_at(3, 3, "7");
    assert_eq!(
        person.flagged(),
        marked(&[(9, 9)]),
        "the new mistake is not marked"
    );
    person.input([Click(cell(9, 9)), Erase]);
    assert_eq!(person.headline(), "No marked cell is left");
}

#[test]
fn only_the_selected_cells_are_checked_or_revealed() {
    let mut person = with_two_mistakes();
    person.input([Click(cell(1, 3))]);
    person.ask(CheckAction::CheckSelected);
    assert_eq!(person.headline(), "r1c3 is right");

    person.ask(CheckAction::RemoveMistakes);
    assert_eq!(
        person.headline(),
        "Removed 2 mistakes",
        "the menu means the whole board"
    );
    person.board(BoardCommand::Undo);

    person.input([Toggle(cell(9, 9))]);
    person.ask(CheckAction::CheckSelected);
    assert_eq!(
        (person.headline(), person.flagged()),
        ("1 mistake".into(), vec![])
    );
    person.ask(CheckAction::RemoveMistakes);
    assert_eq!(
        [person.sees(1, 1).answer, person.sees(9, 9).answer],
        [Some(digit(8)), None]
    );

    person.ask(CheckAction::Reveal);
    assert_eq!(person.headline(), "Revealed 1 digit");
    let revealed = person.editor.game().grid(|contents| contents.solver);
    assert_eq!(revealed.to_string(), format!("{:.<80}3", ""));
    person.input([InputCommand::CopyAnswers(true)]);
    person.types(&GENTLE_SOLVED[..80]);
    assert_eq!(person.headline(), "You solved it");
}

#[test]
fn lost_notes_are_found_and_refilled_without_giving_the_digit_away() {
    let mut person = Person::with_example();
    person.board(BoardCommand::FillCandidates);
    person.input([
        Click(cell(1, 3)),
        TypeNote(digit(5)),
        Click(cell(1, 1)),
        TypeNote(digit(8)),
    ]);
    person.ask(CheckAction::Check);
    person.show(FindingsView::Marking(Disclosure::Cells));
    assert_eq!(person.flagged(), [(cell(1, 3), Flag::LostNote)]);
    person.ask(CheckAction::RefillNotes);
    let notes = [1, 3].map(|column| person.sees(1, column).notes.to_string());
    assert_eq!(notes, ["7", "578"]);
}

#[test]
fn removing_mistakes_clears_just_those_and_can_be_undone() {
    let mut person = with_two_mistakes();
    let board = person.editor.game().clone();
    person.ask(CheckAction::RemoveMistakes);
    let left = [cell(2, 9), cell(1, 3), cell(5, 5)];
    assert_eq!(person.editor.game().answer_order(), left);
    person.ask(CheckAction::RemoveMistakes);
    assert_eq!(person.headline(), "All right so far");
    person.board(BoardCommand::Undo);
    assert_eq!(*person.editor.game(), board);
}

#[test]
fn going_back_reaches_the_last_correct_position_also_after_reopening() {
    for is_reopened in [false, true] {
        let mut person = Person::with_example();
        person.board(BoardCommand::FillCandidates);
        person.types_at(WORK[0].0, WORK[0].1, WORK[0].2);
        let correct = person.editor.game().clone();
        for (row, column, answer) in &WORK[1..] {
            person.types_at(*row, *column, answer);
        }
        let board = person.editor.game().clone();
        if is_reopened {
            let path = person.save_as("later.ron");
            person.file(FileCommand::Open(path));
        }

        person.ask(CheckAction::Rewind);
        assert_eq!(*person.editor.game(), correct);
        person.board(BoardCommand::Undo);
        assert_eq!(*person.editor.game(), board);
    }
}

#[test]
fn going_back_restores_a_right_answer_that_was_typed_over() {
    let mut person = Person::copying_example();
    person.types("745");
    let correct = person.editor.game().clone();
    person.types_at(1, 1, "8");
    person.types_at(5, 5, "7");
    person.ask(CheckAction::Rewind);
    assert_eq!(*person.editor.game(), correct);
}

#[test]
fn a_lone_mistake_names_no_clue_and_casts_no_doubt_on_an_example() {
    let mut copier = Person::new();
    copier.types(GENTLE);
    copier.input([InputCommand::SetEntry(EntryKind::Answers)]);
    for (mut person, headline) in [
        (copier, "A clue may be miscopied"),
        (Person::with_example(), "1 mistake"),
    ] {
        person.types_at(1, 1, "8");
        person.ask(CheckAction::Check);
        let notice = person.editor.notice();
        assert_eq!(notice.headline, headline);
        assert!(
            !notice.detail.to_string().contains("If you"),
            "{}",
            notice.detail
        );
    }
}

#[test]
fn checking_as_one_types_is_off_until_it_is_turned_on() {
    let mut person = with_two_mistakes();
    person.settle();
    assert_eq!(person.flagged(), []);
    person
        .editor
        .apply(Command::Set(Setting::CheckAsYouType(true)));
    person.input([
        Click(cell(1, 1)),
        Erase,
        Click(cell(3, 3)),
        TypeNote(digit(7)),
    ]);
    person.types_at(4, 1, "7");
    person.settle();
    assert_eq!(person.flagged(), marked(&[(4, 1), (9, 9)]));
    person
        .editor
        .apply(Command::Set(Setting::CheckAsYouType(false)));
    assert_eq!(person.flagged(), []);
}

#[test]
fn checking_as_one_types_needs_no_clues() {
    let mut person = Person::new();
    person
        .editor
        .apply(Command::Set(Setting::CheckAsYouType(true)));
    person.input([InputCommand::CopyAnswers(true)]);
    person.types("121");
    person.settle();
    assert_eq!(person.flagged(), marked(&[(1, 3)]));
}

#[test]
fn right_answers_to_a_miscopied_puzzle_are_not_blamed_or_removed() {
    let mut person = Person::new();
    person.types(&gentle_miscopied().to_string());
    person.input([InputCommand::CopyAnswers(true)]);
    person.types(GENTLE_SOLVED);
    let board = person.editor.game().clone();
    person.solve();
    assert_eq!(person.headline(), "Solved, but a clue may be miscopied");
    person.board(BoardCommand::Undo);
    person
        .editor
        .apply(Command::Set(Setting::CheckAsYouType(true)));
    for action in [
        CheckAction::Check,
        CheckAction::RemoveMistakes,
        CheckAction::Rewind,
    ] {
        person.check(CheckCommand::Close);
        person.ask(action);
        let notice = person.editor.notice();
        assert_eq!(notice.headline, "A clue may be miscopied");
        assert!(
            notice
                .detail
                .to_string()
                .starts_with(&format!("If you {MISCOPY}, every answer is right."))
        );
        assert_eq!(*person.editor.game(), board);
    }

    let is_blamed = |&(_, flag): &(Cell, Flag)| flag == Flag::Mistake;
    person.check(CheckCommand::Close);
    assert!(!person.flagged().iter().any(is_blamed), "nor while typing");
    person.check(CheckCommand::Repair(0));
    assert_eq!(
        (person.headline(), person.clues()),
        ("Repaired, and solved".into(), GENTLE.into())
    );

    person.board(BoardCommand::Undo);
    person.ask(CheckAction::Check);
    person.check(CheckCommand::TrustClues);
    person.ask(CheckAction::Check);
    assert_eq!(person.headline(), "13 mistakes");
    person.solve();
    assert_eq!(person.headline(), "Solved");
}

#[test]
fn findings_never_land_on_a_changed_or_cancelled_board() {
    let changes = [
        Command::Input(InputCommand::Type(digit(1))),
        Command::Board(BoardCommand::Undo),
        Command::Cancel,
    ];
    for change in changes {
        let mut person = with_two_mistakes();
        person.input([Click(cell(3, 2))]);
        let ask = CheckCommand::Ask(CheckAction::RemoveMistakes);
        person.editor.apply(Command::Check(ask));
        person.editor.apply(change);
        person.settle();
        assert_eq!(person.headline(), "Checking stopped");
        assert_eq!(person.sees(1, 1).answer, Some(digit(8)));
    }
}

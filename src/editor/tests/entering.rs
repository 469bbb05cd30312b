use super::InputCommand::{
    Backspace, Click, Convert, DragOver, EndRow, Erase, Pad, SelectAll, SetEntry, Toggle,
};
use super::*;
use crate::testing::{GENTLE_SOLVED, digit};

#[test]
fn a_puzzle_is_copied_in_81_keys_and_an_82nd_harms_nothing() {
    for blank in ["0", ".", " "] {
        let mut person = Person::new();
        person.types(&GENTLE.replace('.', blank));
        person.types("7");
        assert_eq!(person.digits(), gentle());
        assert_eq!(person.headline(), "That was the last cell");
    }
}

#[test]
fn backspace_takes_back_the_last_key() {
    let mut person = Person::new();
    person.types("12.4");
    person.input([Backspace; 3]);
    person.types("56");
    assert_eq!(person.digits(), "156");
    person.types_at(1, 1, " ");
    person.input([Backspace]);
    assert_eq!(person.digits(), "156");

    let mut person = Person::new();
    person.types(GENTLE_SOLVED);
    person.input([Backspace]);
    assert_eq!(person.digits(), GENTLE_SOLVED[..80]);
}

#[test]
fn typing_a_row_again_replaces_it_and_space_only_passes() {
    let mut person = Person::new();
    person.types("1234");
    person.types_at(1, 1, "0 .5");
    assert_eq!(person.digits(), ".2.5");
}

#[test]
fn enter_ends_a_row_once() {
    let mut person = Person::new();
    for row in ["1", "........2", "3"] {
        person.types(row);
        person.input([EndRow]);
    }
    assert_eq!(person.digits(), "1................23");
}

#[test]
fn an_opened_puzzle_keeps_its_clues_from_stray_keys() {
    let mut person = Person::with_example();
    assert_eq!(person.editor.input().entry(), EntryKind::Answers);
    for stray in [
        Pad(digit(7)),
        InputCommand::TypeNote(digit(7)),
        Erase,
        Backspace,
    ] {
        person.input([Click(cell(1, 2)), stray]);
        assert_eq!(person.headline(), "That is a clue");
    }
    person.types("7");
    person.types_at(1, 2, "0");
    person.input([SelectAll, Erase]);
    assert!(!person.editor.document().can_undo());
}

#[test]
fn a_clue_is_corrected_with_every_answer_kept() {
    let mut person = Person::with_example();
    person.types_at(1, 1, "7");
    person.types_at(1, 3, "5");
    person.input([SetEntry(EntryKind::Clues)]);
    person.types_at(1, 2, "8");
    assert_eq!(person.sees(1, 2).clue, Some(digit(8)));
    let answers = [(cell(1, 1), digit(7)), (cell(1, 3), digit(5))];
    assert_eq!(person.editor.game().answers(), answers);
}

#[test]
fn digits_typed_as_the_wrong_kind_are_turned() {
    let mut person = Person::new();
    person.types("123");
    person.input([
        Click(cell(1, 1)),
        Toggle(cell(1, 3)),
        Convert(EntryKind::Answers),
    ]);
    assert_eq!(
        person.editor.game().answer_order(),
        [cell(1, 1), cell(1, 3)]
    );
    person.input([Click(cell(1, 3)), Convert(EntryKind::Notes)]);
    assert_eq!(person.sees(1, 3).shown_notes().to_string(), "3");

    person.input([SelectAll, Convert(EntryKind::Clues)]);
    assert_eq!(
        person.digits(),
        "12",
        "the lone note waits for a turn of its own"
    );
    person.input([Convert(EntryKind::Clues)]);
    assert!(person.clues().starts_with("123."));
    assert!(!person.editor.game().has_work());
}

#[test]
fn a_held_digit_goes_in_each_clicked_cell_and_out_again() {
    let mut person = Person::new();
    person.input([
        InputCommand::SelectNone,
        Pad(digit(5)),
        Click(cell(1, 2)),
        DragOver(cell(1, 3)),
    ]);
    person.input([
        Pad(digit(6)),
        Click(cell(1, 4)),
        Click(cell(1, 5)),
        Click(cell(1, 5)),
    ]);
    assert_eq!(person.digits(), ".5.6");
    person.input([Pad(digit(6)), Click(cell(1, 1))]);
    assert_eq!(person.digits(), ".5.6");
}

#[test]
fn erase_in_place_of_a_held_digit_waits_for_its_cells() {
    let mut person = Person::new();
    person.input([
        InputCommand::SelectNone,
        Pad(digit(5)),
        Click(cell(1, 1)),
        Pad(digit(6)),
        Click(cell(1, 2)),
    ]);
    person.input([Erase, Click(cell(1, 1))]);
    assert_eq!(person.digits(), ".6");
}

#[test]
fn a_digit_removes_the_notes_it_rules_out_unless_it_conflicts() {
    let mut person = Person::with_example();
    person.board(BoardCommand::FillCandidates);
    let notes = |person: &Person| {
        [(1, 1), (1, 3), (4, 1)].map(|(r, c)| person.sees(r, c).notes.to_string())
    };
    assert_eq!(notes(&person), ["78", "578", "78"]);
    let before = person.editor.game().clone();

    person.types_at(1, 1, "5");
    assert_eq!(person.headline(), "1 conflict");
    person.input([Backspace]);
    assert_eq!(*person.editor.game(), before);

    person.types("7");
    assert_eq!(notes(&person), ["", "58", "8"]);
    person.board(BoardCommand::ClearNotes);
    assert_eq!(notes(&person), ["", "", ""]);
}

#[test]
fn a_note_is_added_to_a_selection_until_all_of_it_has_the_note() {
    let mut person = Person::new();
    person.input([SetEntry(EntryKind::Notes)]);
    person.types("4");
    person.input([DragOver(cell(1, 2))]);
    let has_notes = |person: &Person| person.editor.game().count(|c| !c.notes.is_empty());
    person.types("4");
    assert_eq!(has_notes(&person), 2);
    person.types("4");
    assert_eq!(has_notes(&person), 0);
}

#[test]
fn a_digit_too_high_for_the_board_is_refused() {
    let mut person = Person::new();
    person.file(FileCommand::New(Layout::with_boxes(2, 2).unwrap()));
    person.types("5");
    assert_eq!(person.headline(), "There is no 5 here");
    person.types("4");
    assert_eq!(person.digits(), "4");
}

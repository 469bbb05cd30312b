//! Notes of both kinds, colours, shading and checkpoints.

use proptest::prelude::*;

use super::InputCommand::{
    Ask, Backspace, Click, Convert, DragOver, Erase, SelectAll, SelectNone, SetEntry, Shade,
    Toggle, TypeNote,
};
use super::*;
use crate::grid::{Colour, NoteKind};
use crate::testing::{any_cell, any_digit, digit, seeded};

impl Person {
    fn with_candidates() -> Self {
        let mut person = Self::with_example();
        person.board(BoardCommand::FillCandidates);
        person
    }

    fn notes(&self, row: usize, column: usize) -> String {
        self.sees(row, column).shown_notes().to_string()
    }

    fn reopens(&mut self) {
        let path = self.save_as("marks.ron");
        self.file(FileCommand::Open(path));
    }
}

#[test]
fn taking_an_answer_back_restores_its_notes_but_none_struck_by_hand() {
    for taking_back in [Erase, Backspace, InputCommand::Type(digit(4))] {
        let mut person = Person::with_candidates();
        person.input([Click(cell(4, 1)), TypeNote(digit(7))]);
        person.types_at(1, 1, "7");
        assert_eq!(person.notes(1, 3), "58");
        // One is struck, and another is put back and struck again.
        person.input([Click(cell(1, 3)), TypeNote(digit(8)), Click(cell(1, 8))]);
        person.input([
            TypeNote(digit(7)),
            TypeNote(digit(7)),
            Click(cell(1, 1)),
            taking_back,
        ]);
        assert_eq!(person.sees(1, 1).notes.to_string(), "78");
        assert_eq!(
            [person.notes(1, 3), person.notes(4, 1), person.notes(1, 8)],
            ["57", "8", "3"]
        );
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn answers_taken_back_in_any_order_leave_every_mark_as_it_was(
        marks in prop::collection::vec((any_cell(9), any_digit(9), 0..3_usize), 0..150),
        answers in prop::collection::vec((any_cell(9), any_digit(9)), 1..30),
    ) {
        let mut person = Person::with_example();
        let kinds = [EntryKind::Notes, EntryKind::CornerNotes, EntryKind::NoteColour(Colour::Pink)];
        for (cell, digit, kind) in marks {
            for &entry in &kinds[kind.min(1)..=kind] {
                person.input([SetEntry(entry), Click(cell), InputCommand::Type(digit)]);
            }
        }
        let before = person.editor.game().clone();
        person.input([SetEntry(EntryKind::Answers)]);
        for &(cell, digit) in &answers {
            person.input([Click(cell), InputCommand::Type(digit)]);
        }
        for cell in before.layout().cells() {
            if person.editor.game().at(cell).answer.is_some() {
                person.input([Click(cell), Erase]);
            }
        }
        prop_assert_eq!(person.editor.game(), &before);
    }
}

#[test]
fn a_note_stays_away_while_a_later_answer_rules_it_out() {
    let mut person = Person::with_candidates();
    person.types_at(1, 3, "7");
    person.types_at(4, 1, "7");
    person.input([Click(cell(1, 3)), Erase]);
    assert_eq!(person.notes(1, 1), "8");
    person.input([Click(cell(4, 1)), Erase]);
    assert_eq!(person.notes(1, 1), "78");
}

#[test]
fn corner_notes_and_colours_bring_out_their_tools_and_are_saved() {
    let mut person = Person::with_example();
    assert!(!person.editor.settings().shows_mark_tools);
    person.input([SetEntry(EntryKind::CornerNotes)]);
    person.types("78");
    person.input([
        InputCommand::Colour(Colour::Green),
        SetEntry(EntryKind::NoteColour(Colour::Pink)),
    ]);
    person.types("7");
    assert!(person.editor.settings().shows_mark_tools);
    person.editor.apply(Setting::ShowsMarkTools(false).into());
    assert_eq!(person.editor.input().entry(), EntryKind::Notes);

    person.reopens();
    let markup = person.editor.game().markup(cell(1, 1));
    assert_eq!(
        (markup.corner_notes.to_string(), markup.colour),
        ("78".into(), Some(Colour::Green))
    );
    assert_eq!(
        [7, 8].map(|note| markup.note_colour(digit(note))),
        [Some(Colour::Pink), None]
    );
    person.input([Erase]);
    assert_eq!(
        person.editor.game().markup(cell(1, 1)).colour,
        Some(Colour::Green)
    );
    person.input([Erase]);
    assert!(!person.editor.game().has_marks());
}

#[test]
fn a_held_colour_paints_the_cells_that_it_is_dragged_over() {
    let mut person = Person::with_example();
    person.input([
        SelectNone,
        InputCommand::Colour(Colour::Blue),
        Click(cell(1, 1)),
        DragOver(cell(1, 2)),
        DragOver(cell(1, 1)),
    ]);
    let colours = [1, 2, 3].map(|column| person.editor.game().markup(cell(1, column)).colour);
    assert_eq!(colours, [Some(Colour::Blue), Some(Colour::Blue), None]);
}

#[test]
fn check_and_hint_agree_on_which_notes_are_candidates() {
    for (kind, is_filled, is_lost) in [
        (EntryKind::Notes, false, false),
        (EntryKind::CornerNotes, true, false),
        (EntryKind::Notes, true, true),
    ] {
        let mut person = if is_filled {
            Person::with_candidates()
        } else {
            Person::with_example()
        };
        // Alone, this is a pair that says where 7 goes in a row. Among candidates, it strikes the true digit.
        person.input([SetEntry(kind), Click(cell(1, 1)), Toggle(cell(1, 3))]);
        person.types("7");
        person.ask(CheckAction::Check);
        assert_eq!(
            person.editor.notice().tone == Tone::Warning,
            is_lost,
            "{kind:?}"
        );
        person.teach(LessonCommand::Hint);
        assert_eq!(
            person.editor.notice().tone == Tone::Warning,
            is_lost,
            "{kind:?}"
        );
    }
}

#[test]
fn a_note_can_be_removed_from_a_selection_and_added_nowhere() {
    let mut person = Person::with_candidates();
    person.input([Toggle(cell(1, 3)), Ask(Some(DigitPrompt::RemoveNote))]);
    assert_eq!(person.headline(), "Which note?");
    person.types("5");
    assert_eq!([person.notes(1, 1), person.notes(1, 3)], ["78", "78"]);
    assert_eq!(person.digits(), gentle());
}

#[test]
fn turning_the_whole_board_into_answers_places_the_lone_notes() {
    let mut person = Person::with_candidates();
    let lone = person
        .editor
        .game()
        .count(|contents| contents.notes.single().is_some());
    person.input([SelectAll, Convert(EntryKind::Answers)]);
    assert!(lone > 0);
    assert_eq!(
        (person.editor.game().answers().len(), &*person.clues()),
        (lone, GENTLE)
    );
    let game = person.editor.game();
    let blocked = person.editor.scene().blocked.unwrap();
    assert!(
        game.layout()
            .cells()
            .all(|cell| (game.shown_notes(cell, NoteKind::Plain) & blocked[cell]).is_empty())
    );
}

#[test]
fn shading_follows_the_candidates_and_arms_no_click() {
    let mut person = Person::with_candidates();
    let in_row_1 = |person: &Person| -> Vec<usize> {
        let shaded = person.editor.scene().shaded.into_iter();
        shaded
            .filter(|cell| cell.row() == 0)
            .map(|cell| cell.column() + 1)
            .collect()
    };
    person.input([
        Ask(Some(DigitPrompt::Shade)),
        InputCommand::Pad(digit(8)),
        Click(cell(1, 3)),
    ]);
    assert_eq!(
        (in_row_1(&person), &*person.digits()),
        (vec![1, 3, 6, 7], gentle())
    );
    person.input([TypeNote(digit(8))]);
    assert_eq!(in_row_1(&person), [1, 6, 7]);
    person.input([Shade(Some(Shading::TwoCandidates))]);
    assert_eq!(in_row_1(&person), [1, 3, 8]);
    person.editor.apply(person.editor.escape());
    assert!(person.editor.scene().shaded.is_empty());
}

#[test]
fn a_checkpoint_shows_what_came_since_and_survives_a_save() {
    let mut person = Person::with_candidates();
    person.types_at(1, 3, "5");
    let at_checkpoint = person.editor.game().clone();
    person.board(BoardCommand::SetCheckpoint);
    person.types_at(1, 1, "8");
    person.input([InputCommand::Colour(Colour::Orange)]);
    person.reopens();
    assert_eq!(
        Vec::from_iter(person.editor.scene().since_checkpoint),
        [cell(1, 1)]
    );

    person.board(BoardCommand::ReturnToCheckpoint);
    assert_eq!(*person.editor.game(), at_checkpoint);
    person.board(BoardCommand::Undo);
    person.board(BoardCommand::DropCheckpoint);
    assert_eq!(
        (
            person.sees(1, 1).answer,
            person.editor.game().checkpoint_count()
        ),
        (Some(digit(8)), 0)
    );
}

#[test]
fn the_candidates_that_an_answer_kept_out_come_when_it_goes() {
    let mut person = Person::with_example();
    person.board(BoardCommand::FillCandidates);
    let all_noted = person.editor.game().clone();
    person.board(BoardCommand::Undo);
    person.types_at(1, 1, "8");
    person.types_at(1, 3, "5");
    person.board(BoardCommand::FillCandidates);
    person.types_at(1, 1, "0");
    person.types_at(1, 3, "0");
    assert_eq!(*person.editor.game(), all_noted);
}

#[test]
fn an_answer_removes_its_notes_once_its_conflict_is_gone() {
    let [direct, roundabout] = [&[(3, "8")][..], &[(1, "8"), (3, "8"), (1, "0")]].map(|keys| {
        let mut person = Person::with_example();
        person.board(BoardCommand::FillCandidates);
        for &(column, key) in keys {
            person.types_at(1, column, key);
        }
        person.editor.game().clone()
    });
    assert_eq!(roundabout, direct);
}

#[test]
fn a_note_that_is_struck_after_a_checkpoint_is_an_entry() {
    let mut person = Person::with_example();
    person.board(BoardCommand::FillCandidates);
    person.board(BoardCommand::SetCheckpoint);
    person.types_at(1, 1, "7");
    person.types_at(1, 3, " 8");
    let since = person.editor.scene().since_checkpoint;
    assert_eq!(since, [cell(1, 1), cell(1, 3)].into_iter().collect());
}

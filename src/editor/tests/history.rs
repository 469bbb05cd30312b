use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::grid::Colour;
use crate::testing::{any_cell, any_digit, seeded};

/// Cells and digits run past the smaller boards on purpose.
fn any_edit() -> impl Strategy<Value = Command> {
    use {BoardCommand as B, InputCommand as P};

    let entry = || {
        select(vec![
            EntryKind::Clues,
            EntryKind::Answers,
            EntryKind::Notes,
            EntryKind::CornerNotes,
            EntryKind::NoteColour(Colour::Blue),
        ])
    };
    let motion = || {
        select(vec![
            Motion::Up,
            Motion::Down,
            Motion::Left,
            Motion::RowEnd,
            Motion::LastCell,
        ])
    };
    let input = prop_oneof![
        3 => any_digit(7).prop_map(P::Type),
        1 => any_digit(7).prop_map(P::TypeNote),
        1 => any_digit(7).prop_map(P::Pad),
        2 => any_cell(7).prop_map(P::Click),
        1 => any_cell(7).prop_map(P::Toggle),
        1 => any_cell(7).prop_map(P::DragOver),
        1 => any_cell(7).prop_map(P::RightClick),
        1 => select(Colour::ALL.to_vec()).prop_map(P::Colour),
        1 => select(vec![P::CopyAnswers(true), P::CopyAnswers(false), P::Ask(Some(DigitPrompt::RemoveNote))]),
        1 => motion().prop_map(P::Move),
        1 => motion().prop_map(P::Extend),
        1 => entry().prop_map(P::SetEntry),
        1 => entry().prop_map(P::Convert),
        2 => select(vec![P::TypeBlank, P::Space, P::EndRow, P::Backspace, P::Erase, P::SelectAll, P::SelectNone]),
    ];
    let board = select(vec![
        B::FillCandidates,
        B::ClearNotes,
        B::ClearColours,
        B::SetCheckpoint,
        B::ReturnToCheckpoint,
        B::DropCheckpoint,
        B::HideSolution,
        B::Restart,
        B::Clear,
    ]);
    prop_oneof![
        12 => input.prop_map(Command::Input),
        1 => board.prop_map(Command::Board),
        1 => Just(Command::Solve),
        1 => any::<bool>().prop_map(|is_on| Command::Set(Setting::CheckAsYouType(is_on))),
        4 => any_check().prop_map(Command::Check),
    ]
}

/// In any order, also where no card would offer them.
fn any_check() -> impl Strategy<Value = CheckCommand> {
    use CheckAction as E;

    let actions = vec![
        E::Check,
        E::CheckSelected,
        E::Reveal,
        E::RemoveMistakes,
        E::Rewind,
        E::RefillNotes,
    ];
    let steps = vec![
        Disclosure::Count,
        Disclosure::Boxes,
        Disclosure::Cells,
        Disclosure::Digits,
    ];
    let place = || prop::option::of(0..3_usize);
    let view = prop_oneof![
        select(steps).prop_map(FindingsView::Marking),
        place().prop_map(|previewed| FindingsView::Repairs { previewed }),
        place().prop_map(|solution| FindingsView::Ambiguity { solution }),
    ];
    prop_oneof![
        3 => select(actions).prop_map(CheckCommand::Ask),
        2 => view.prop_map(CheckCommand::Show),
        1 => select(vec![CheckCommand::Repair(0), CheckCommand::TrustClues, CheckCommand::Close]),
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_restart_at_any_moment_changes_nothing(
        edits in prop::collection::vec(prop_oneof![
            8 => any_edit(),
            1 => Just(BoardCommand::Undo.into()),
            1 => Just(BoardCommand::Redo.into()),
        ], 1..40),
    ) {
        let mut person = Person::simulated();
        person.file(FileCommand::New(Layout::of_size(6).next().unwrap()));
        person.types("1");
        for edit in edits.into_iter().filter(|edit| *edit != BoardCommand::Clear.into()) {
            person.does(edit);
            person.waits(1);
        }
        // Unlike equality, this takes in the time, the tally and the notes that digits removed.
        let state = |person: &Person| {
            let copy = person.editor.document().open_copy();
            format!("{:?}", (&copy.current, &copy.history, copy.cursor, copy.solved))
        };
        let before = state(&person);
        prop_assert_eq!(state(&person.restarted()), before);
    }

    #[test]
    fn undo_and_redo_walk_through_every_state(
        layout in select(Layout::all().filter(|l| l.size() <= 9).collect::<Vec<_>>()),
        edits in prop::collection::vec(any_edit(), 1..60),
    ) {
        let mut person = Person::new();
        person.file(FileCommand::New(layout));
        let mut states = vec![person.editor.game().clone()];
        for edit in edits {
            // Its button is greyed out then.
            if edit == BoardCommand::Clear.into() && person.editor.game().is_blank() {
                continue;
            }
            person.editor.apply(edit);
            person.settle();
            prop_assert!(!person.headline().is_empty());
            prop_assert!(person.editor.scene().game.layout() == person.editor.game().layout());
            states.push(person.editor.game().clone());
        }
        states.dedup();

        for state in states.iter().rev().skip(1) {
            person.board(BoardCommand::Undo);
            prop_assert_eq!(person.editor.game(), state);
        }
        let document = person.editor.document();
        prop_assert!(!document.can_undo() && !document.has_unsaved_work());
        for state in &states[1..] {
            person.board(BoardCommand::Redo);
            prop_assert_eq!(person.editor.game(), state);
        }
        prop_assert!(!person.editor.document().can_redo());

        let path = person.save_as("any.ron");
        person.file(FileCommand::Open(path));
        prop_assert_eq!(Some(person.editor.game()), states.last());
    }
}

#[test]
fn undo_never_reaches_into_the_previous_file() {
    let mut person = Person::new();
    person.types("123");
    person.file(FileCommand::OpenExample(Example::ALL[0]));
    person.board(BoardCommand::Undo);
    assert_eq!(person.digits(), gentle());
}

#[test]
fn undo_puts_the_cursor_where_the_key_was() {
    let mut person = Person::new();
    person.types("12");
    person.board(BoardCommand::Undo);
    person.types("3");
    assert_eq!(person.digits(), "13");
}

#[test]
fn a_title_is_undone_in_one_step() {
    let mut person = Person::new();
    for title in ["M", "Mo", "Mon"] {
        person.board(BoardCommand::SetTitle(title.into()));
    }
    person.board(BoardCommand::Undo);
    assert_eq!(person.editor.game().title(), "");
    person.board(BoardCommand::Redo);
    assert_eq!(person.editor.document().name(), "Mon");

    person.save_as("a.ron");
    person.board(BoardCommand::SetTitle("Tue".into()));
    person.board(BoardCommand::Undo);
    assert_eq!(person.editor.game().title(), "Mon");
}

#[test]
fn clear_starts_on_clues_and_its_undo_makes_them_safe_again() {
    let mut person = Person::with_example();
    person.board(BoardCommand::Clear);
    assert_eq!(
        person.editor.notice().offers,
        [Offer::Undo, Offer::NewPuzzle, Offer::Open]
    );
    assert_eq!(
        (person.digits().as_str(), person.editor.input().entry()),
        ("", EntryKind::Clues)
    );
    person.board(BoardCommand::Undo);
    assert_eq!(
        (person.digits().as_str(), person.editor.input().entry()),
        (gentle(), EntryKind::Answers)
    );
}

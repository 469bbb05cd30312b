//! Working a puzzle out, from its first digit to the next puzzle.

use super::InputCommand::{Backspace, Click, CopyAnswers, Erase, SetEntry, Space, TypeBlank};
use super::*;
use crate::logic::Level;
use crate::testing::{GENTLE_SOLVED, digit, gentle_answers, gentle_miscopied};

/// These clues, under the title that the generator gives.
fn generated(clues: &str) -> Person {
    let mut person = Person::with_text(clues);
    person.board(BoardCommand::SetTitle("Easy (seed 7)".to_owned()));
    let path = person.save_as("generated.ron");
    person.file(FileCommand::Open(path));
    person
}

impl Person {
    /// Clicks each cell of `line` that has a digit, and types that.
    pub(super) fn plays(&mut self, line: &str) {
        for (index, key) in line.chars().enumerate().filter(|&(_, key)| key != '.') {
            self.types_at(index / 9 + 1, index % 9 + 1, &key.to_string());
        }
    }
}

#[test]
fn the_cursor_stays_so_a_second_digit_corrects_the_first() {
    for eraser in [Erase, Backspace, TypeBlank] {
        let mut person = Person::with_example();
        person.types_at(1, 1, "26");
        assert_eq!(person.editor.game().answers(), [(cell(1, 1), digit(6))]);
        person.input([eraser]);
        assert_eq!(person.digits(), gentle());
    }
}

#[test]
fn a_digit_on_a_clue_changes_nothing_and_asks_nothing() {
    let mut person = Person::with_example();
    person.types_at(1, 2, "9");
    assert_eq!(
        (person.headline(), person.flagged()),
        ("That is a clue".into(), vec![])
    );
    assert_eq!(person.editor.input().selection().cursor(), cell(1, 2));
    assert!(!person.editor.document().can_undo());
}

#[test]
fn space_turns_the_latest_kind_of_note_on_and_off() {
    let mut person = Person::with_example();
    for kind in [EntryKind::Notes, EntryKind::CornerNotes] {
        person.input([SetEntry(kind), Space]);
        assert_eq!(person.editor.input().entry(), EntryKind::Answers);
        person.input([Space]);
        assert_eq!(person.editor.input().entry(), kind);
    }
}

#[test]
fn copying_answers_is_offered_once_the_clues_have_one_solution() {
    let mut person = Person::new();
    for (keys, is_offered) in [(&GENTLE[..20], false), (&GENTLE[20..], true)] {
        person.types(keys);
        person.settle();
        assert_eq!(
            person
                .editor
                .notice()
                .offers
                .contains(&Offer::CopyAnswers(true)),
            is_offered
        );
    }
}

#[test]
fn the_clues_of_a_generated_puzzle_are_never_doubted() {
    let mut person = generated(&gentle_miscopied().to_string());
    assert_eq!(person.editor.notice().offers, []);
    person.input([CopyAnswers(true)]);
    person.types(GENTLE_SOLVED);
    assert_eq!(person.flagged(), []);
    person.ask(CheckAction::Check);
    assert!(
        person.headline().ends_with(" mistakes"),
        "{}",
        person.headline()
    );
}

#[test]
fn solve_asks_before_it_spoils_a_generated_puzzle() {
    let mut person = generated(GENTLE);
    for (reply, digits) in [(Reply::Cancel, gentle()), (Reply::Solve, GENTLE_SOLVED)] {
        person.solve();
        assert_eq!(
            (person.editor.question(), &*person.digits()),
            (Some(Question::Spoil), gentle())
        );
        person.reply(reply);
        assert_eq!(
            (person.editor.question(), &*person.digits()),
            (None, digits)
        );
    }
}

#[test]
fn the_seed_and_the_technique_are_kept_for_those_who_ask() {
    let mut person = generated(GENTLE);
    let shown =
        |person: &Person| format!("{}: {}", person.editor.title(), person.editor.status_line());
    assert_eq!(shown(&person), "Easy: 34 clues · one solution · Easy");
    person.editor.apply(Setting::ShowsDetails(true).into());
    assert_eq!(
        shown(&person),
        "Easy (seed 7): 34 clues · one solution · Easy, 1.2 (hidden single)"
    );
}

#[test]
fn clear_gives_an_untitled_board_with_no_file_and_undo_brings_all_back() {
    let mut person = generated(GENTLE);
    person.types("7");
    let state = |person: &Person| {
        let document = person.editor.document();
        (
            document.game().clone(),
            document.origin().clone(),
            document.has_unsaved_work(),
        )
    };
    let before = state(&person);
    person.board(BoardCommand::Clear);
    person.types("12");
    assert_eq!(
        (
            person.editor.game().title(),
            person.editor.document().origin().path()
        ),
        ("", None)
    );
    let after = state(&person);
    for (command, expected) in [(BoardCommand::Undo, before), (BoardCommand::Redo, after)] {
        for _ in 0..3 {
            person.board(command.clone());
        }
        assert_eq!(state(&person), expected);
    }
}

#[test]
fn clear_is_redone_in_place_of_what_was_undone_before_it() {
    use BoardCommand::{Clear, Redo, Undo};
    let mut person = Person::with_example();
    person.types("7");
    for command in [Undo, Clear, Undo, Redo] {
        person.board(command);
    }
    assert!(person.editor.game().is_blank());
}

#[test]
fn a_save_that_ends_after_clear_belongs_to_the_puzzle_that_was_saved() {
    let mut person = generated(GENTLE);
    person.types("7");
    person.editor.apply(FileCommand::Save.into());
    person.board(BoardCommand::Clear);
    person.settle();
    assert_eq!(person.editor.document().name(), "Untitled");
    person.board(BoardCommand::Undo);
    assert!(!person.editor.document().has_unsaved_work());
}

#[test]
fn undoing_clear_brings_back_the_work_on_other_puzzles() {
    let mut person = Person::with_text(&format!("{GENTLE}\n{GENTLE}"));
    person.types("7");
    person.editor.apply(ListCommand::Next.into());
    person.board(BoardCommand::Clear);

    assert_eq!(person.editor.document().entry_count(), 1);
    person.board(BoardCommand::Undo);
    assert_eq!(
        person.editor.document().entry(0).unwrap().answer_order(),
        [cell(1, 1)]
    );
}

#[test]
fn finishing_tells_the_time_hints_and_mistakes_and_leads_to_another() {
    let mut person = Person::simulated();
    person.file(FileCommand::OpenExample(Example::ALL[0]));
    person.types("8");
    person.board(BoardCommand::Undo);
    person.teach(LessonCommand::Hint);
    person.waits(95);
    // What is tried from a checkpoint, and given up, is no mistake.
    person.board(BoardCommand::SetCheckpoint);
    person.types_at(1, 3, "8");
    person.board(BoardCommand::ReturnToCheckpoint);
    person.plays(&gentle_answers());

    let banner = person.editor.scene().banner.unwrap();
    assert_eq!(banner.detail, "Time 1:35 · 1 hint · 1 mistake");
    assert_eq!(banner.offers, [Offer::Another(Level::Easy), Offer::Replay]);
    person.input([Click(cell(1, 1))]);
    assert!(person.editor.scene().banner.is_none());
    assert_eq!(person.editor.notice().detail, banner.detail);

    person.file(FileCommand::MakeAnother(Level::Easy));
    assert!(person.editor.document().is_generated() && person.editor.title() == "Easy");
}

#[test]
fn a_game_from_a_file_says_what_it_has_not_counted() {
    let mut person = Person::with_example();
    person.types("7");
    let (path, mut elsewhere) = (person.save_as("begun.ron"), Person::new());
    elsewhere.file(FileCommand::Open(path));
    let mut person = elsewhere;
    person.plays(&gentle_answers());
    let detail = person.editor.scene().banner.unwrap().detail.to_string();
    assert!(
        detail.ends_with("count from when it was first opened here."),
        "{detail}"
    );
}

#[test]
fn conflict_marks_can_be_turned_off_until_the_board_is_full() {
    let mut person = Person::with_example();
    person.editor.apply(Setting::ShowsConflicts(false).into());
    person.types("4");
    assert!(person.editor.scene().conflicts.is_empty());
    assert_eq!(person.headline(), "Entering answers");
    person.plays(&gentle_answers().replacen('7', ".", 1));
    assert_eq!(person.headline(), "2 conflicts");
}

#[test]
fn hint_check_and_solve_never_change_which_buttons_lead() {
    for (entry, is_at_work) in [(EntryKind::Clues, false), (EntryKind::Answers, true)] {
        let mut person = Person::with_example();
        person.input([SetEntry(entry)]);
        for command in [
            LessonCommand::Hint.into(),
            CheckAction::Check.into(),
            Command::Solve,
        ] {
            assert_eq!(person.editor.is_at_work(), is_at_work);
            person.editor.apply(command);
            person.settle();
        }
        assert_eq!(person.editor.is_at_work(), is_at_work);
    }
}

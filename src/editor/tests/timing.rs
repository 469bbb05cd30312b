use std::time::Duration;

use super::*;

impl Person {
    pub(super) fn waits(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.sleeps(1);
        }
    }

    fn sleeps(&mut self, seconds: u64) {
        self.simulation
            .as_ref()
            .unwrap()
            .pass(Duration::from_secs(seconds));
        self.editor.poll();
    }

    fn minutes(&self) -> u32 {
        self.editor.game().seconds() / 60
    }
}

fn two_minutes_in() -> Person {
    let mut person = Person::simulated();
    person.file(FileCommand::OpenExample(Example::ALL[0]));
    person.waits(600);
    person.types_at(1, 1, "7");
    person.waits(120);
    person
}

#[test]
fn the_timer_starts_at_any_input_unless_something_is_copied() {
    for (input, minutes) in [
        (InputCommand::Click(cell(2, 2)), 1),
        (InputCommand::TypeNote(Digit::ONE), 1),
        (InputCommand::CopyAnswers(true), 0),
    ] {
        let mut person = Person::simulated();
        person.file(FileCommand::OpenExample(Example::ALL[0]));
        person.waits(60);
        person.input([input]);
        person.waits(60);
        assert_eq!(person.minutes(), minutes, "{input:?}");
    }
}

#[test]
fn a_pause_hides_the_board_and_a_key_only_brings_it_back() {
    let mut person = two_minutes_in();
    person.editor.apply(Command::PauseOrResume);
    person.waits(600);
    assert!(person.editor.scene().game.is_blank() && person.minutes() == 2);
    person.types("8");
    assert!(person.editor.timer().is_running());
    assert_eq!(
        person.editor.scene().game.at(cell(1, 1)).answer,
        Digit::new(7)
    );
}

#[test]
fn the_timer_rests_while_the_window_is_minimised() {
    let mut person = two_minutes_in();
    for (is_in_view, minutes) in [(false, 2), (true, 3)] {
        person.editor.set_in_view(is_in_view);
        person.waits(60);
        assert_eq!(person.minutes(), minutes);
    }
}

#[test]
fn a_night_asleep_is_not_counted() {
    let mut person = two_minutes_in();
    person.sleeps(8 * 3600);
    assert!(person.minutes() == 2 && person.editor.timer().is_running());
}

#[test]
fn the_time_is_saved_but_is_no_unsaved_work() {
    let mut person = two_minutes_in();
    let path = person.save_as("timed.ron");
    person.waits(600);
    assert!(!person.editor.document().has_unsaved_work());
    let mut person = Person::new();
    person.file(FileCommand::Open(path));
    assert!(person.minutes() == 2 && !person.editor.timer().is_running());
}

#[test]
fn undo_keeps_the_time_and_restart_and_solving_end_it() {
    let mut person = two_minutes_in();
    person.types_at(1, 3, "5");
    person.waits(180);
    person.board(BoardCommand::Undo);
    assert_eq!(person.minutes(), 5);
    person.solve();
    assert!(!person.editor.timer().is_running());
    person.board(BoardCommand::Restart);
    assert!(person.minutes() == 0 && !person.editor.timer().is_running());
}

#[test]
fn taking_back_the_first_answer_keeps_the_time() {
    let mut person = two_minutes_in();
    person.board(BoardCommand::Undo);
    assert!(person.minutes() == 2 && person.editor.timer().is_running());
    person.types_at(1, 1, "8");
    person.ask(CheckAction::Rewind);
    assert_eq!((person.minutes(), &*person.digits()), (2, gentle()));
}

#[test]
fn a_title_leaves_a_pause_alone() {
    let mut person = two_minutes_in();
    person.editor.apply(Command::PauseOrResume);
    person.board(BoardCommand::SetTitle("Sunday".to_owned()));
    assert!(person.editor.timer().is_paused());
}

#[test]
fn redoing_a_restart_keeps_the_time_that_was_spent_after_it() {
    let mut person = two_minutes_in();
    person.board(BoardCommand::Restart);
    person.board(BoardCommand::Undo);
    assert_eq!(person.minutes(), 2);
    person.types_at(1, 1, "");
    person.waits(60);
    for (command, minutes) in [
        (BoardCommand::Redo, 0),
        (BoardCommand::Undo, 3),
        (BoardCommand::Redo, 0),
    ] {
        person.board(command);
        assert_eq!(person.minutes(), minutes);
    }

    person.types_at(1, 1, "7");
    person.waits(300);
    for command in [
        BoardCommand::Undo,
        BoardCommand::Undo,
        BoardCommand::Redo,
        BoardCommand::Redo,
    ] {
        person.board(command);
        assert_eq!(person.minutes(), 5);
    }
}

#[test]
fn taking_back_the_last_answer_starts_the_timer_again() {
    let mut person = two_minutes_in();
    person.plays(&crate::testing::gentle_answers());
    assert!(!person.editor.timer().is_running());
    person.board(BoardCommand::Undo);
    assert!(person.editor.timer().is_running());
}

use super::*;
use crate::testing::{GENTLE_SOLVED, digit};

const SPARSE: &str =
    "001000000200000000003000000400000005005000600600000040007103000800000000009020000";

#[test]
fn solve_and_the_status_line_say_which_holds() {
    for (clues, status, headline) in [
        (GENTLE, "34 clues · one solution · Easy", "Solved"),
        (SPARSE, "15 clues · several solutions", "Several solutions"),
        ("12345678.........9", "9 clues · no solution", "No solution"),
        (
            "11",
            "2 clues · no solution: clues conflict",
            "The clues conflict",
        ),
    ] {
        let mut person = Person::new();
        assert_eq!(person.editor.status_line(), "No clues yet");
        person.types(clues);
        person.settle();
        assert_eq!(person.editor.status_line(), status);
        person.solve();
        assert_eq!(person.headline(), headline);
        let is_full = person.editor.game().count(|c| c.digit().is_some()) == 81;
        assert_eq!(is_full, !status.contains("no solution"));
    }
}

#[test]
fn a_wrong_answer_is_corrected_and_comes_back_when_the_solution_is_hidden() {
    let mut person = Person::with_example();
    person.types_at(1, 1, "8");
    person.types_at(1, 3, "5");
    person.board(BoardCommand::FillCandidates);
    let own_work = person.editor.game().clone();

    person.solve();
    assert_eq!(
        person.editor.status_line(),
        "34 clues · one solution · Easy"
    );
    assert_eq!(person.digits(), GENTLE_SOLVED);
    assert_eq!(person.sees(1, 1).corrected(), Some(digit(8)));
    assert_eq!(person.sees(1, 3).solver, None);

    person.board(BoardCommand::HideSolution);
    assert_eq!(*person.editor.game(), own_work);
    person.solve();
    person.board(BoardCommand::Restart);
    assert_eq!(person.digits(), gentle());
    assert!(!person.editor.game().has_work());
}

#[test]
fn a_solution_never_lands_on_a_changed_or_cancelled_board() {
    let changes = [
        Command::Input(InputCommand::Type(Digit::new(7).unwrap())),
        Command::Board(BoardCommand::Clear),
        Command::File(FileCommand::OpenExample(Example::ALL[2])),
        Command::Cancel,
    ];
    for change in changes {
        let mut person = Person::with_example();
        person.editor.apply(Command::Solve);
        person.editor.apply(change);
        person.settle();
        assert!(!person.editor.game().shows_solution());
    }
}

#[test]
fn solve_after_an_edit_solves_the_new_board() {
    let mut person = Person::with_example();
    person.editor.apply(Command::Solve);
    person.types("7");
    person.solve();
    assert_eq!(person.digits(), GENTLE_SOLVED);
}

#[test]
fn changing_a_clue_takes_the_old_solution_off() {
    let mut person = Person::new();
    person.types(GENTLE);
    person.solve();
    person.types_at(1, 2, "0");
    assert_eq!(person.digits(), gentle().replacen('4', ".", 1));
}

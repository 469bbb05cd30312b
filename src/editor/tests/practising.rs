use super::*;
use crate::grid::{Mark, Placement, Role};
use crate::logic::Entry;

impl Person {
    fn opens_page(&mut self, id: &str) {
        self.teach(LessonCommand::Study);
        self.teach(LessonCommand::ShowRow(Entry::with_id(id).unwrap().index()));
    }

    fn tries(&mut self, (cell, digit): Placement) -> String {
        self.input([InputCommand::Click(cell), InputCommand::Type(digit)]);
        self.topic()
    }
}

#[test]
fn each_technique_has_a_page_with_a_drawn_example() {
    let mut person = Person::with_text("1.....2..3.....4");
    for entry in Entry::all() {
        person.opens_page(entry.name().id);
        assert_eq!(person.topic(), entry.name().heading().to_string());
        let scene = person.editor.scene();
        let is_a_result =
            |mark: &Mark| matches!(mark, Mark::Candidate(_, Role::Placed | Role::Removed));
        assert!(
            !scene.is_own_board() && scene.lesson.unwrap().iter().any(is_a_result),
            "{}",
            entry.name().id
        );
    }
    person.types_at(1, 2, "2");
    person.teach(LessonCommand::Close);
    assert_eq!(person.digits(), "1.....2..3.....4");
}

#[test]
fn a_rare_technique_says_why_it_cannot_be_practised() {
    let mut person = Person::with_example();
    person.opens_page("hidden-quad");
    let view = person.lesson().unwrap();
    assert!(view.offer.is_none() && view.footnote.to_string().contains("too rare"));
}

#[test]
fn practice_tells_wrong_tries_from_lucky_ones_and_from_the_right_one() {
    let mut person = Person::with_example();
    person.opens_page("x-wing");
    person.teach(LessonCommand::Practise);
    assert_eq!(person.topic(), "Practice: X-wing");
    let board = person.editor.scene().game.into_owned();
    let solution = crate::solve(&board.clues())
        .only_solution()
        .unwrap()
        .clone();
    let truth = solution
        .filled()
        .find(|&(cell, _)| board.at(cell).clue.is_none())
        .unwrap();
    assert_eq!(person.tries(truth), "Not that one");

    let notes = board
        .layout()
        .cells()
        .flat_map(|cell| board.at(cell).notes.iter().map(move |digit| (cell, digit)));
    let mut false_ones = notes.filter(|&candidate| !solution.holds(candidate));
    let right = false_ones
        .find(|&candidate| person.tries(candidate) != "True, but for another reason")
        .unwrap();
    assert_eq!(person.topic(), "Right, by X-wing");
    assert!(
        person
            .editor
            .scene()
            .lesson
            .unwrap()
            .contains(&Mark::Candidate(right, Role::Removed))
    );

    person.teach(LessonCommand::Practise);
    person.teach(LessonCommand::GiveUp);
    assert!(person.reasoning().contains("cannot be"));
    person.teach(LessonCommand::Close);
    assert_eq!(
        person.lesson().unwrap().offer,
        Some(Offer::PractiseTechnique)
    );
    assert_eq!(person.digits(), gentle());
}

#[test]
fn a_long_argument_is_walked_through_by_arrows_or_shown_in_notation() {
    let mut person = Person::with_example();
    person.opens_page("nested-net");
    assert!(person.reasoning().starts_with("If r1c7 were 3"));
    person.input([InputCommand::Move(Motion::Right)]);
    assert_eq!(person.reasoning(), "Suppose that r1c7 is 3.");
    person.input([InputCommand::Move(Motion::Right); 3]);
    assert!(!person.editor.scene().faint_marks.is_empty());
    person.does(Setting::UsesChainNotation(true));
    assert!(person.reasoning().starts_with("r1c7=3 -> "));
}

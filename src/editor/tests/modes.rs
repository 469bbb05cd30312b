//! Going from one mode to another.

use super::*;

fn with_circled_mistake() -> Person {
    let mut person = Person::simulated();
    person.file(FileCommand::OpenExample(Example::ALL[0]));
    person.types_at(1, 1, "8");
    person.ask(CheckAction::Check);
    person.show(FindingsView::Marking(Disclosure::Cells));
    person
}

#[test]
fn a_check_waits_under_a_question_and_gives_way_to_a_hint() {
    let mut person = with_circled_mistake();
    person.teach(LessonCommand::WhyNot(cell(1, 1)));
    assert!(person.lesson().is_some());
    person.editor.apply(person.editor.escape());
    assert_eq!(person.flagged(), [(cell(1, 1), Flag::Mistake)]);

    person.teach(LessonCommand::WhyNot(cell(1, 1)));
    person.teach(LessonCommand::Hint);
    person.editor.apply(person.editor.escape());
    assert_eq!(
        (person.flagged(), &*person.headline()),
        (vec![], "Entering answers")
    );
}

#[test]
fn an_edit_under_a_question_reaches_the_check_beneath() {
    let mut person = with_circled_mistake();
    person.teach(LessonCommand::WhyNot(cell(1, 1)));
    person.input([InputCommand::Erase]);
    assert!(person.lesson().is_none());
    assert_eq!(person.headline(), "No marked cell is left");
}

#[test]
fn the_work_of_a_mode_that_was_left_never_lands() {
    let starts: [Command; 5] = [
        Command::Solve,
        CheckAction::RemoveMistakes.into(),
        LessonCommand::Explain(Start::Clues).into(),
        WatchCommand::Open(Tab::Compare).into(),
        CheckAction::Reveal.into(),
    ];
    for first in starts {
        let mut person = Person::simulated();
        person.file(FileCommand::OpenExample(Example::ALL[0]));
        person.types_at(1, 1, "8");
        person.input([InputCommand::SelectAll]);
        let before = person.editor.game().clone();
        person.editor.apply(first.clone());
        person.teach(LessonCommand::Hint);
        assert_eq!(person.headline(), "First, there is a mistake", "{first:?}");
        person.editor.apply(person.editor.escape());
        person.settle();
        assert!(matches!(person.editor.panel(), Panel::Pad), "{first:?}");
        assert_eq!(*person.editor.game(), before, "{first:?}");
    }
}

#[test]
fn a_check_that_has_not_ended_does_not_wait_under_a_question() {
    let mut person = with_circled_mistake();
    person.check(CheckCommand::Close);
    person.editor.apply(CheckAction::RemoveMistakes.into());
    person.teach(LessonCommand::WhyNot(cell(1, 1)));
    person.editor.apply(person.editor.escape());
    person.settle();
    assert!(person.sees(1, 1).answer.is_some());
}

use super::*;
use crate::grid::{Mark, Role};
use crate::testing::{GENTLE_SOLVED, STUCK, digit};
use crate::text::Text;

impl Person {
    pub fn teach(&mut self, command: LessonCommand) {
        self.editor.apply(Command::Lesson(command));
        self.settle();
    }

    fn presses_hint(&mut self, times: usize) {
        (0..times).for_each(|_| self.teach(LessonCommand::Hint));
    }

    /// The lesson, while it has the panel.
    pub fn lesson(&self) -> Option<LessonView<'_>> {
        match self.editor.panel() {
            Panel::Lesson(view) => Some(view),
            _ => None,
        }
    }

    pub fn topic(&self) -> String {
        self.lesson().unwrap().headline.to_string()
    }

    pub fn reasoning(&self) -> String {
        Text::sentences(self.lesson().unwrap().sentences).to_string()
    }

    fn marks(&self) -> Vec<Mark> {
        self.editor.scene().lesson.unwrap_or_default()
    }
}

#[test]
fn a_hint_shows_where_then_what_then_why_and_only_then_writes() {
    let mut person = Person::with_example();
    person.presses_hint(1);
    assert_eq!(person.headline(), "Where to look");
    assert!(matches!(person.marks()[..], [Mark::House(_)]));
    person.presses_hint(1);
    assert_eq!(person.headline(), "Full house");
    person.presses_hint(1);
    let Some(&Mark::Candidate((cell, digit), Role::Placed)) = person.marks().last() else {
        panic!("it places nothing");
    };
    assert_eq!(person.digits(), gentle());
    person.presses_hint(1);
    assert_eq!(person.editor.game().at(cell).answer, Some(digit));
    assert!(person.lesson().is_none() && person.marks().is_empty());
    person.board(BoardCommand::Undo);
    assert_eq!(person.digits(), gentle());
}

#[test]
fn hints_alone_finish_a_puzzle() {
    let mut person = Person::with_example();
    person.presses_hint(4 * GENTLE.matches('.').count());
    assert_eq!(person.digits(), GENTLE_SOLVED);
    person.presses_hint(1);
    assert!(person.lesson().is_none() && person.marks().is_empty());
}

#[test]
fn a_mistake_comes_first() {
    let mut person = Person::with_example();
    person.types_at(1, 1, "8");
    person.presses_hint(1);
    assert_eq!(
        (&*person.headline(), person.flagged()),
        ("First, there is a mistake", vec![])
    );
    person.presses_hint(1);
    assert_eq!(person.flagged(), [(cell(1, 1), Flag::Mistake)]);
    person.presses_hint(1);
    assert!(person.reasoning().ends_with("So r1c1 cannot be 8."));
    person.presses_hint(1);
    assert_eq!(person.digits(), gentle());
}

#[test]
fn eliminations_are_shown_and_remembered_for_someone_with_no_notes() {
    let mut person = Person::with_text(STUCK);
    person.presses_hint(3);
    assert_eq!(person.topic(), "Skyscraper");
    assert!(person.editor.scene().game.has_notes());
    person.presses_hint(1);
    assert!(!person.editor.game().has_notes());

    let path = person.save_as("stuck.ron");
    let mut person = Person::at(&person.home, Some(&path));
    person.settle();
    person.presses_hint(3);
    assert!(person.reasoning().contains("already"));
    person.board(BoardCommand::Restart);
    person.presses_hint(2);
    assert_eq!(person.headline(), "Skyscraper");
}

#[test]
fn full_notes_are_taken_at_their_word_unless_one_has_lost_its_digit() {
    let strikes = |note| {
        let mut person = Person::with_text(STUCK);
        person.board(BoardCommand::FillCandidates);
        person.input([
            InputCommand::Click(cell(6, 9)),
            InputCommand::TypeNote(digit(note)),
        ]);
        person.presses_hint(2);
        person.headline()
    };
    assert_eq!(strikes(6), "Hidden single");
    assert_eq!(strikes(4), "The notes in r6c9 lack its digit");
}

#[test]
fn an_edit_puts_a_hint_away() {
    let mut person = Person::with_example();
    person.presses_hint(3);
    person.types_at(1, 1, "7");
    assert!(person.lesson().is_none() && person.marks().is_empty());
}

#[test]
fn broken_clues_get_a_diagnosis_and_no_hint() {
    for command in [
        LessonCommand::Hint,
        LessonCommand::ListAvailable,
        LessonCommand::Explain(Start::OwnPosition),
    ] {
        let mut person = Person::with_text("1.....2..3......");
        person.teach(command);
        assert!(person.lesson().is_none() && person.marks().is_empty());
        assert!(
            person.headline().contains("solutions"),
            "{}",
            person.headline()
        );
    }
}

#[test]
fn the_explanation_shows_any_step_and_leaves_the_board_alone() {
    let mut person = Person::with_example();
    person.teach(LessonCommand::Explain(Start::OwnPosition));
    let shown = |person: &Person| person.editor.scene().game.grid(Contents::digit);
    person.teach(LessonCommand::ShowRow(5));
    assert_eq!(
        shown(&person).filled().count(),
        81 - GENTLE.matches('.').count() + 5
    );
    person.input([InputCommand::Move(Motion::RowEnd)]);
    assert_eq!(
        (&*person.topic(), &*shown(&person).to_string()),
        ("Solved", GENTLE_SOLVED)
    );
    person.types_at(1, 1, "7");
    person.editor.apply(person.editor.escape());
    assert_eq!(
        (person.lesson().is_none(), &*person.digits()),
        (true, gentle())
    );
}

#[test]
fn why_not_follows_the_cursor_and_answers_for_each_digit() {
    let mut person = Person::with_example();
    person.teach(LessonCommand::WhyNot(cell(1, 2)));
    assert_eq!(person.topic(), "r1c2 is a clue");
    for (keys, headline) in [("4", "r1c1 cannot be 4"), ("7", "r1c1 is 7")] {
        person.types_at(1, 1, keys);
        person.settle();
        assert_eq!(person.topic(), headline);
    }
    assert_eq!(person.digits(), gentle());
}

#[test]
fn each_mistake_that_check_marks_is_explained() {
    let mut person = Person::with_example();
    person.types_at(1, 1, "8");
    person.types_at(9, 9, "7");
    person.ask(CheckAction::Check);
    person.show(FindingsView::Marking(Disclosure::Cells));
    assert!(
        person
            .editor
            .notice()
            .offers
            .contains(&Offer::WhyWrong(cell(1, 1)))
    );
    person.teach(LessonCommand::WhyNot(cell(1, 1)));
    assert_eq!(person.topic(), "r1c1 cannot be 8");
    assert_eq!(
        person.lesson().unwrap().offer,
        Some(Offer::NextMistake(cell(9, 9)))
    );
}

impl Person {
    /// The rows of the lesson's list.
    pub fn lesson_rows(&self) -> Vec<String> {
        match self.lesson().unwrap().controls {
            LessonControls::List(list) => {
                list.rows.iter().map(|row| row.text.to_string()).collect()
            }
            _ => Vec::new(),
        }
    }
}

#[test]
fn the_explanation_starts_from_the_right_answers_unless_the_clues_are_asked_for() {
    let (mut person, blanks) = (Person::with_example(), GENTLE.matches('.').count());
    person.types_at(1, 1, "7");
    person.types_at(9, 9, "7");
    person.teach(LessonCommand::Explain(Start::OwnPosition));
    assert_eq!(person.lesson_rows().len(), blanks);
    assert!(
        person
            .lesson()
            .unwrap()
            .preface
            .to_string()
            .starts_with("Your wrong answers")
    );
    person.teach(LessonCommand::Explain(Start::Clues));
    assert_eq!(person.lesson_rows().len(), blanks + 1);
}

#[test]
fn a_list_can_skip_the_singles() {
    let mut person = Person::with_text(STUCK);
    person.teach(LessonCommand::Explain(Start::OwnPosition));
    assert!(person.lesson_rows().len() > 10);
    person.does(Setting::SkipsSingles(true));
    assert_eq!(
        person.lesson_rows(),
        ["Skyscraper: rules out 6 in r6c9 and r8c7", "Solved"]
    );
    let mut person = Person::with_text("123434122143432.");
    person.does(Setting::SkipsSingles(true));
    person.teach(LessonCommand::ListAvailable);
    assert_eq!(
        (&*person.topic(), person.lesson().unwrap().offer),
        ("Only singles", None)
    );
}

#[test]
fn any_of_the_possible_steps_can_be_applied() {
    let mut person = Person::with_text(STUCK);
    person.teach(LessonCommand::ListAvailable);
    let row = person
        .lesson_rows()
        .iter()
        .position(|row| row.starts_with("XY-chain"))
        .unwrap();
    assert!(row > 1);
    person.teach(LessonCommand::ShowRow(row));
    person.teach(LessonCommand::ApplyShown);
    assert!(person.detail().starts_with("XY-chain: it rules out"));
    assert!(
        person
            .editor
            .game()
            .count(|contents| !contents.ruled_out.is_empty())
            > 0
    );
}

#[test]
fn a_beginners_hint_names_no_cell_and_no_technique() {
    let mut person = Person::with_example();
    person.does(Setting::IsBeginner(true));
    person.presses_hint(2);
    assert_eq!(person.headline(), "Which number is missing?");
    person.presses_hint(1);
    assert!(
        person
            .reasoning()
            .ends_with("So the 7 goes in the green square.")
    );
    assert!(person.lesson().unwrap().footnote.is_empty());
    person.presses_hint(1);
    assert_eq!(person.headline(), "The 7 is in its place");
}

use std::fs;

use super::*;
use crate::export::{Format, Options, Part};
use crate::testing::{STUCK, gentle_answers};

/// Latest first: Cherry, which is solved; Apple, which is hard; and Banana.
pub(super) fn with_three() -> Person {
    let mut person = Person::simulated();
    for (clues, title) in [(GENTLE, "Banana"), (STUCK, "Apple"), (GENTLE, "Cherry")] {
        person.file(FileCommand::Paste(clues.into()));
        person.board(BoardCommand::SetTitle(title.into()));
        person.types_at(1, 1, "");
        person.waits(65);
    }
    person.plays(&gentle_answers());
    person.my_puzzles();
    person
}

fn names(person: &Person) -> Vec<String> {
    let name = |row: String| row.split(':').next().unwrap().to_owned();
    person.rows().into_iter().map(name).collect()
}

#[test]
fn those_in_progress_come_first_each_with_its_level_progress_time_and_day() {
    let mut person = with_three();
    assert_eq!(names(&person), ["Apple", "Banana", "Cherry"]);
    assert_eq!(
        person.rows()[1..],
        [
            "Banana: Easy · 34 clues · 1:05",
            "Cherry: Easy · solved · 1:05"
        ]
    );
    for (hours, day) in [
        (0, "Today at 12:02"),
        (12, "Yesterday"),
        (48, "3 days ago"),
        (480, "2027-01-05"),
    ] {
        person
            .simulation
            .as_ref()
            .unwrap()
            .pass(std::time::Duration::from_hours(hours));
        person.my_puzzles();
        assert_eq!(person.editor.list_row(0).unwrap().footnote.unwrap(), day);
    }
}

#[test]
fn the_list_is_searched_and_sorted() {
    let mut person = with_three();
    let searches: [(_, &[&str]); 5] = [
        ("BAN", &["Banana"]),
        ("easy", &["Banana", "Cherry"]),
        ("solved", &["Cherry"]),
        ("%' OR 1", &[]),
        ("", &["Apple", "Banana", "Cherry"]),
    ];
    for (phrase, found) in searches {
        person.does(ListCommand::Filter(phrase.into()));
        assert_eq!(names(&person), found, "{phrase}");
    }
    person.does(ListCommand::Sort(SortOrder::EasiestFirst));
    assert_eq!(names(&person), ["Banana", "Cherry", "Apple"]);
    person.does(ListCommand::OpenFirst);
    person.does(BoardCommand::SetTitle("zucchini".into()));
    person.does(ListCommand::Sort(SortOrder::ByName));
    assert_eq!(names(&person), ["Apple", "Cherry", "zucchini"]);
}

#[test]
fn a_puzzle_is_renamed_whether_or_not_it_is_open() {
    let mut person = with_three();
    for (row, title) in [(0, "'); DROP TABLE games; --"), (2, "Café \"№ 2\"")] {
        person.does(SelectCommand::Only(row));
        person.does(MyPuzzlesCommand::Rename(title.into()));
    }
    assert_eq!(person.editor.game().title(), "Café \"№ 2\"");
    let mut person = person.restarted();
    person.my_puzzles();
    assert_eq!(
        names(&person),
        ["'); DROP TABLE games; --", "Banana", "Café \"№ 2\""]
    );
    person.opens_row(0);
    person.board(BoardCommand::Undo);
    assert_eq!(person.editor.game().title(), "Apple");
}

#[test]
fn deleting_is_undone_and_takes_effect_for_good_a_day_later() {
    let mut person = with_three();
    person.does(SelectCommand::Toggle(1));
    person.does(SelectCommand::ExtendTo(2));
    person.does(MyPuzzlesCommand::Delete);
    assert!(names(&person) == ["Apple"] && person.editor.game().is_blank());
    person.takes_offer("Undo delete");
    assert_eq!(names(&person), ["Apple", "Banana", "Cherry"]);

    person.does(SelectCommand::All);
    person.does(ListCommand::Filter("apple".into()));
    person.does(MyPuzzlesCommand::Delete);
    assert_eq!(
        person.editor.undo(),
        Some(MyPuzzlesCommand::UndoDelete.into())
    );
    assert_eq!(
        person.my_puzzles().len(),
        2,
        "what the search hid is spared"
    );
    person.does(SelectCommand::All);
    person.does(MyPuzzlesCommand::Delete);
    person
        .simulation
        .as_ref()
        .unwrap()
        .pass(std::time::Duration::from_hours(25));
    let mut person = person.restarted();
    assert!(person.editor.game().is_blank());
    person.types("1");
    person.my_puzzles();
    assert_eq!(
        ["puzzles", "games", "edits"].map(|table| person.stored_rows(table)),
        [1; 3]
    );
}

#[test]
fn emptying_leaves_no_trace() {
    let mut person = with_three();
    person.does(MyPuzzlesCommand::Empty);
    let mut person = person.restarted();
    assert!(person.my_puzzles().is_empty() && person.editor.game().is_blank());
    let bytes = fs::read(person.path("my-puzzles.sqlite")).unwrap();
    assert!(!String::from_utf8_lossy(&bytes).contains("Banana"));
}

#[test]
fn those_that_are_selected_are_exported() {
    let mut person = with_three();
    person.does(SelectCommand::Toggle(1));
    person.does(SelectCommand::Toggle(0));
    person.file(FileCommand::Export(
        Options::new(Format::Line, Part::Clues),
        ExportScope::Selected,
    ));
    // The dialog leaves the window live.
    person.does(MyPuzzlesCommand::Show(false));
    person.reply(Reply::Chosen(person.path("two.txt")));
    assert_eq!(
        fs::read_to_string(person.path("two.txt")).unwrap(),
        format!("{STUCK}\n{GENTLE}\n")
    );
}

#[test]
fn deleting_one_puzzle_of_the_open_collection_leaves_the_others_open() {
    let mut person = Person::simulated();
    person.file(FileCommand::Paste(format!("{GENTLE} A\n{GENTLE} B")));
    for command in [ListCommand::Next, ListCommand::Show(false)] {
        person.types_at(1, 1, "7");
        person.does(command);
    }
    person.my_puzzles();
    person.does(SelectCommand::Only(1));
    person.does(MyPuzzlesCommand::Delete);
    let answers = [0, 1].map(|index| {
        person
            .editor
            .document()
            .entry(index)
            .unwrap()
            .answers()
            .len()
    });
    assert_eq!((answers, names(&person)), ([0, 1], vec!["B".to_owned()]));
}

use std::fs;

use super::*;
use crate::export::{Format, Options, Part};
use crate::open::Input;
use crate::testing::STUCK;

const SMALL: &str = "1.....2..3.....4";

/// Four entries, of which the third is bad.
fn with_list() -> (Person, PathBuf) {
    let mut person = Person::new();
    let path = person.path("week.txt");
    fs::write(
        &path,
        format!(
            "{GENTLE} Monday\n{GENTLE} Tuesday\n{}\n{SMALL} Thursday\n",
            &GENTLE[1..]
        ),
    )
    .unwrap();
    person.file(FileCommand::Open(path.clone()));
    (person, path)
}

impl Person {
    fn list(&mut self, command: ListCommand) {
        self.editor.apply(Command::List(command));
        self.settle();
    }

    fn title(&self) -> &str {
        self.editor.game().title()
    }
}

/// Each puzzle's title and its number of answers.
fn stored(path: &Path) -> Vec<String> {
    let puzzles = Input::from_file(path, "")
        .unwrap()
        .map(|entry| entry.unwrap().game);
    puzzles
        .map(|game| format!("{} {}", game.title(), game.answers().len()))
        .collect()
}

#[test]
fn a_bad_entry_is_reported_and_stepped_over() {
    let (mut person, _) = with_list();
    let notice = person.editor.notice();
    assert_eq!(notice.headline, "3 puzzles opened, 1 unreadable");
    assert!(
        notice
            .detail
            .to_string()
            .starts_with("Line 3, column 1: this puzzle has 80 cells")
    );
    person.list(ListCommand::Open(2));
    assert_eq!(
        (person.headline().as_str(), person.title()),
        ("Entry 3 is unreadable", "Monday")
    );
    for title in ["Tuesday", "Thursday", "Thursday"] {
        person.list(ListCommand::Next);
        assert_eq!(person.title(), title);
    }
    assert_eq!(
        person.editor.escape(),
        Command::List(ListCommand::Show(false))
    );
}

#[test]
fn work_and_its_history_survive_moving_and_are_saved_with_the_rest() {
    let (mut person, source) = with_list();
    person.types_at(1, 1, "7");
    person.list(ListCommand::Next);
    assert!(person.editor.document().has_unsaved_work() && !person.editor.document().can_undo());
    person.types_at(1, 1, "7");
    person.types_at(1, 3, "5");
    let path = person.save_as("week.ron");
    assert_eq!(stored(&path), ["Monday 1", "Tuesday 2", "Thursday 0"]);
    assert!(!person.editor.document().has_unsaved_work());

    person.list(ListCommand::Previous);
    person.board(BoardCommand::Undo);
    person.list(ListCommand::Open(3));
    person.file(FileCommand::Save);
    assert_eq!(stored(&path), ["Monday 0", "Tuesday 2", "Thursday 0"]);
    assert!(fs::read_to_string(source).unwrap().starts_with(GENTLE));
}

#[test]
fn the_filter_finds_titles_counts_and_states_and_steers_the_steps() {
    let (mut person, _) = with_list();
    person.types_at(1, 1, "7");
    let filters: [(_, &[usize]); 6] = [
        ("t", &[1, 2, 3]),
        ("4 CLUES", &[3]),
        ("day", &[]),
        ("started", &[0]),
        ("4x4", &[3]),
        ("", &[0, 1, 2, 3]),
    ];
    for (phrase, expected) in filters {
        person.list(ListCommand::Filter(phrase.into()));
        let listed = person.editor.list().listed();
        assert_eq!(
            (0..).map_while(|row| listed.get(row)).collect::<Vec<_>>(),
            expected,
            "{phrase}"
        );
    }
    person.list(ListCommand::Filter("thu".into()));
    person.list(ListCommand::Next);
    assert_eq!(person.title(), "Thursday");
}

#[test]
fn a_crash_brings_back_the_work_on_every_puzzle() {
    for is_file_kept in [true, false] {
        let (mut person, _) = with_list();
        let path = person.save_as("week.ron");
        person.types_at(1, 1, "7");
        person.list(ListCommand::Open(3));
        person.types_at(1, 2, "2");
        person.types_at(1, 3, "4");
        let home = Rc::clone(&person.home);
        drop(person);
        if !is_file_kept {
            fs::write(&path, SMALL).unwrap();
        }

        let mut person = Person::at(&home, None);
        assert_eq!(person.title(), "Thursday");
        // It waits for the rest of the collection.
        person.file(FileCommand::Save);
        if is_file_kept {
            assert_eq!(stored(&path), ["Monday 1", "Tuesday 0", "Thursday 2"]);
        } else {
            assert_eq!(stored(&person.save_as("rest.ron")), ["Thursday 2"]);
            assert_eq!(person.my_puzzles().len(), 2);
            assert_eq!(stored(&path), [" 0"]);
        }
    }
}

#[test]
fn an_export_takes_the_listed_puzzles_and_leaves_the_document_alone() {
    let (mut person, _) = with_list();
    person.types_at(1, 1, "7");
    person.list(ListCommand::Filter("34 clues".into()));
    for (scope, name, expected) in [
        (ExportScope::Open, "one", &["Monday 0"][..]),
        (ExportScope::Listed, "two", &["Monday 0", "Tuesday 0"]),
    ] {
        person.file(FileCommand::Export(
            Options::new(Format::Csv, Part::Clues),
            scope,
        ));
        person.reply(Reply::Chosen(person.path(name)));
        assert_eq!(stored(&person.path(name).with_extension("csv")), expected);
        assert!(person.detail().ends_with("The answers are left out."));
    }
    person.file(FileCommand::Export(
        Options::new(Format::Line, Part::Clues),
        ExportScope::Open,
    ));
    person.reply(Reply::Chosen(person.path("week.txt")));
    assert_eq!(person.headline(), "Could not export");
    assert_eq!(person.editor.document().name(), "week.txt");
    assert!(person.editor.document().has_unsaved_work());
}

#[test]
fn opening_can_be_cancelled() {
    let (mut person, path) = with_list();
    person.file(FileCommand::New(Layout::default()));
    person.editor.apply(Command::File(FileCommand::Open(path)));
    person.editor.apply(person.editor.escape());
    person.settle();
    assert_eq!(
        (person.headline().as_str(), person.digits().as_str()),
        ("Cancelled", "")
    );
}

#[test]
fn a_pasted_collection_comes_back_whole_after_a_crash() {
    let mut person = Person::new();
    person.file(FileCommand::Paste(format!(
        "{GENTLE} A\n{GENTLE} B\n{GENTLE} C"
    )));
    person.list(ListCommand::Next);
    person.types_at(1, 1, "7");
    let home = Rc::clone(&person.home);
    drop(person);
    let mut person = Person::at(&home, None);
    assert_eq!(person.title(), "B");
    assert_eq!(stored(&person.save_as("all.ron")), ["A 0", "B 1", "C 0"]);
}

#[test]
fn the_list_sorts_and_filters_by_rating() {
    let mut person = Person::with_text(&format!("{}\n{STUCK}\n{GENTLE}\n", ".".repeat(81)));
    let rows = |person: &Person| [0, 1, 2].map(|row| person.editor.list().listed().get(row));
    person.list(ListCommand::Sort(SortOrder::EasiestFirst));
    assert_eq!(rows(&person), [Some(2), Some(1), Some(0)]);
    person.list(ListCommand::Sort(SortOrder::HardestFirst));
    assert_eq!(rows(&person), [Some(1), Some(2), Some(0)]);
    person.list(ListCommand::OpenFirst);
    person.list(ListCommand::Next);
    assert_eq!(person.clues(), GENTLE);
    for (phrase, found) in [
        ("Hard", [Some(1), None, None]),
        ("Skyscraper", [Some(1), None, None]),
        ("hidden-single", [Some(1), Some(2), None]),
        ("forcing", [None; 3]),
    ] {
        person.list(ListCommand::Filter(phrase.to_owned()));
        assert_eq!(rows(&person), found, "{phrase}");
    }
}

#[test]
fn working_on_one_puzzle_of_a_long_collection_stores_one_and_comes_back_to_its_place() {
    let mut person = Person::new();
    let path = person.path("long.txt");
    fs::write(&path, format!("{GENTLE}\n").repeat(5000)).unwrap();
    person.file(FileCommand::Open(path));
    person.list(ListCommand::Open(77));
    let mut person = person.restarted();
    assert_eq!(
        (
            person.editor.document().index(),
            person.stored_rows("puzzles")
        ),
        (77, 0)
    );
    assert!(!person.editor.list().is_shown());

    person.list(ListCommand::Open(4321));
    person.types_at(1, 1, "7");
    let mut person = person.restarted();
    let document = person.editor.document();
    assert_eq!((document.index(), document.entry_count()), (4321, 5000));
    assert_eq!(
        ["puzzles", "pastes"].map(|table| person.stored_rows(table)),
        [1, 0]
    );
    assert_eq!(person.my_puzzles(), ["long.txt, no. 4,322: Easy · 2%"]);
}

#[test]
fn work_finds_its_puzzle_in_a_file_that_was_sorted() {
    let (mut person, path) = with_list();
    person.list(ListCommand::Open(3));
    person.types_at(1, 2, "2");
    fs::write(&path, format!("{STUCK} New\n{SMALL} Thursday\n")).unwrap();
    person.file(FileCommand::Open(path));
    assert_eq!(
        (person.editor.document().index(), person.sees(1, 2).answer),
        (1, Digit::new(2))
    );
}

#[test]
fn those_that_are_selected_are_saved_in_the_order_of_the_list() {
    let (mut person, _) = with_list();
    for command in [
        SelectCommand::Toggle(3),
        SelectCommand::ExtendTo(0),
        SelectCommand::Toggle(0),
    ] {
        person.does(command);
    }
    person.list(ListCommand::Filter("thu".into()));
    let view = person.editor.list_view().unwrap();
    assert_eq!(view.tally, "2 selected · 1 of 4");
    let (_, save) = view
        .actions
        .into_iter()
        .find(|(label, _)| *label == "Save collection…")
        .unwrap();
    person.does(save.unwrap());
    person.reply(Reply::Chosen(person.path("two")));
    assert_eq!(stored(&person.path("two.ron")), ["Thursday 0", "Tuesday 0"]);
}

/// A grid in which `0` may be a blank or a digit.
const AMBIGUOUS: &str = "0.....1..2.....3";

fn labels_offered(person: &Person) -> Vec<String> {
    let Some(Question::WhichReading { readings, .. }) = person.editor.question() else {
        return Vec::new();
    };
    readings
        .iter()
        .map(|(label, _)| label.to_string())
        .collect()
}

#[test]
fn an_ambiguous_file_opens_as_the_person_picks_and_keeps_its_work() {
    let mut person = Person::new();
    let path = person.path("either.txt");
    fs::write(&path, AMBIGUOUS).unwrap();
    person.file(FileCommand::Open(path.clone()));
    assert_eq!(
        labels_offered(&person),
        ["0 is an empty cell", "0 is the first digit"]
    );
    person.file(FileCommand::Reply(Reply::Cancel));
    assert!(person.editor.question().is_none() && person.editor.game().is_blank());

    person.file(FileCommand::Open(path.clone()));
    person.file(FileCommand::Reply(Reply::Reading(1)));
    assert_eq!(person.editor.game().clues().to_string(), SMALL);
    person.types_at(1, 2, "2");
    person.file(FileCommand::Paste(GENTLE.into()));
    person.file(FileCommand::Open(path));
    person.file(FileCommand::Reply(Reply::Reading(1)));
    assert_eq!(person.editor.game().answers().len(), 1);
}

#[test]
fn an_ambiguous_entry_of_a_list_offers_its_readings() {
    let mut person = Person::new();
    person.file(FileCommand::Paste(format!("{GENTLE}\n{AMBIGUOUS}")));
    person.list(ListCommand::Open(1));
    assert_eq!(person.editor.notice().offers, [Offer::ChooseReading(1)]);
    person.file(FileCommand::ChooseReading(1));
    assert_eq!(labels_offered(&person).len(), 2);
}

#[test]
fn the_card_tells_of_a_variants_name_and_of_what_was_passed_over() {
    let mut person = Person::new();
    person.file(FileCommand::Paste(format!("Killer Sudoku\n{GENTLE}")));
    assert_eq!(person.headline(), "Opened as classic Sudoku");
    person.file(FileCommand::Paste(format!("{GENTLE}\n# {STUCK}")));
    assert_eq!(
        person.editor.notice().detail,
        "At line 2, column 3: this looks like a puzzle, but was not opened."
    );
}

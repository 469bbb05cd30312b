use std::fs;

use super::*;
use crate::export::{Format, Part};

fn paste(person: &mut Person, text: &str) {
    person.file(FileCommand::Paste(text.to_owned()));
}

#[test]
fn pasting_never_costs_work() {
    let mut person = Person::new();
    person.types("123");
    for text in ["See you at 5", &GENTLE[1..]] {
        paste(&mut person, text);
        assert_eq!(
            (person.headline().as_str(), person.editor.question()),
            ("Nothing was pasted", None)
        );
    }
    paste(&mut person, GENTLE);
    assert_eq!(person.digits(), gentle());
    assert_eq!(person.my_puzzles(), ["Untitled: 3 clues"]);
}

#[test]
fn a_copied_file_is_opened() {
    let mut person = Person::new();
    fs::write(person.path("my list.txt"), GENTLE).unwrap();
    // On Windows it is `file:///C:/…`.
    let address = url::Url::from_file_path(person.path("my list.txt")).unwrap();
    assert!(
        address.as_str().starts_with("file:///") && address.as_str().ends_with("my%20list.txt")
    );
    paste(&mut person, &format!("{address}\r\n"));
    assert_eq!(
        (
            person.editor.document().name().to_string().as_str(),
            person.digits().as_str()
        ),
        ("my list.txt", gentle())
    );
}

#[test]
fn lone_digits_among_pencil_marks_open_with_a_notice() {
    let mut person = Person::new();
    paste(&mut person, "1 24 34 3\n34 4 2 13\n24 3 1 12\n2 12 13 4");
    assert_eq!(person.headline(), "Lone digits opened as clues");
}

#[test]
fn a_copy_says_what_it_left_out_and_offers_it() {
    let mut person = Person::with_example();
    person.types_at(1, 1, "7");
    for (part, line) in [
        (Part::Clues, GENTLE.into()),
        (Part::Board, GENTLE.replacen('.', "7", 1)),
    ] {
        person.editor.apply(Command::Copy(Format::Line, part));
        person.settle();
        assert_eq!(person.editor.take_effects(), [Effect::CopyText(line)]);
        let offers_more = person.editor.notice().offers == [Offer::CopyBoard(Format::Line)];
        assert_eq!(offers_more, part == Part::Clues);
    }
}

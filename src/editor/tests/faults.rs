//! A store that cannot be used. `.ci/disks` tries a full disk and a read-only one.

use std::fs;

use super::*;

const FAILING: &str = "Your work is not being kept";

fn files_ending(person: &Person, ending: &str) -> Vec<Vec<u8>> {
    let paths = fs::read_dir(person.home.path())
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|end| end == ending));
    paths.map(|path| fs::read(path).unwrap()).collect()
}

fn with_stored_work() -> Person {
    let mut person = Person::new();
    person.types("12");
    person.restarted()
}

impl Person {
    fn sees_headline(&mut self, headline: &str) {
        wait_until(|| {
            self.editor.poll();
            self.headline() == headline
        });
    }

    /// Changes the store's file while no window is open.
    fn restarted_with(self, change: impl FnOnce(&Path)) -> Self {
        let (home, path) = (Rc::clone(&self.home), self.path("my-puzzles.sqlite"));
        self.close();
        change(&path);
        let mut person = Self::at(&home, None);
        person.settle();
        person
    }
}

#[test]
fn a_locked_store_is_reported_once_and_catches_up_when_it_is_free() {
    let mut person = with_stored_work();
    let lock = person.store();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    person.types("3");
    person.sees_headline(FAILING);
    assert!(
        person.detail().contains("another program has locked it") && person.editor.needs_saving()
    );
    person.editor.apply(Command::DismissNotice);
    person.types("4");
    person.file(FileCommand::Quit);
    assert!(matches!(
        person.editor.question(),
        Some(Question::SaveFirst { .. })
    ));
    person.reply(Reply::Cancel);
    assert_ne!(person.headline(), FAILING);

    drop(lock);
    person.file(FileCommand::Quit);
    assert!(person.editor.is_quitting());
    assert_eq!(person.restarted().digits(), "1234");
}

#[test]
fn a_puzzle_that_was_cleared_and_could_not_be_stored_is_asked_about_at_quit() {
    let mut person = Person::without_store();
    for keys in ["12", "345"] {
        person.types(keys);
        person.board(BoardCommand::Clear);
    }
    person.file(FileCommand::Quit);
    for keys in ["345", "12"] {
        assert!(matches!(
            person.editor.question(),
            Some(Question::SaveFirst { .. })
        ));
        assert_eq!(person.digits(), keys);
        person.reply(Reply::Discard);
    }
    assert!(person.editor.is_quitting());
}

#[test]
fn a_damaged_store_is_set_aside_whole_and_a_new_one_begins() {
    let ways: [fn(&mut Vec<u8>); 4] = [
        |bytes| *bytes = b"not a database, but long enough to be taken for one".repeat(9),
        |bytes| bytes.truncate(5000),
        |bytes| bytes[8192..].fill(0xAA),
        // Another program's mark.
        |bytes| bytes[68] ^= 1,
    ];
    for harm in ways {
        let mut damaged = Vec::new();
        let mut person = with_stored_work().restarted_with(|path| {
            damaged = fs::read(path).unwrap();
            harm(&mut damaged);
            fs::write(path, &damaged).unwrap();
        });
        assert_eq!(person.headline(), "My puzzles was damaged");
        assert!(files_ending(&person, "damaged") == [damaged]);
        person.types("7");
        assert_eq!(person.restarted().digits(), "7");
    }
}

#[test]
fn damage_while_a_puzzle_is_open_costs_none_of_its_history() {
    let mut person = with_stored_work();
    person.my_puzzles();
    fs::write(person.path("my-puzzles.sqlite"), [7; 9000]).unwrap();
    person.types("3");
    person.sees_headline("My puzzles was damaged");
    let mut person = person.restarted();
    assert_eq!(person.digits(), "123");
    person.board(BoardCommand::Undo);
    person.board(BoardCommand::Undo);
    assert_eq!((&*person.digits(), person.stored_rows("puzzles")), ("1", 1));
}

#[test]
fn one_damaged_puzzle_is_reported_and_stays() {
    let mut person = with_stored_work().restarted_with(|path| {
        let store = rusqlite::Connection::open(path).unwrap();
        store
            .execute_batch("UPDATE edits SET edit = '(0, Boa'")
            .unwrap();
    });
    assert_eq!(person.headline(), "Some work could not be recovered");
    assert_eq!(person.my_puzzles(), ["Untitled: 2 clues"]);
    person.opens_row(0);
    assert_eq!(person.headline(), "Could not open the puzzle");
}

#[test]
fn a_store_from_a_newer_release_is_left_untouched() {
    let mut newer = Vec::new();
    let mut person = with_stored_work().restarted_with(|path| {
        rusqlite::Connection::open(path)
            .unwrap()
            .pragma_update(None, "user_version", 99)
            .unwrap();
        newer = fs::read(path).unwrap();
    });
    assert!(person.headline() == FAILING && person.detail().contains("a newer Ninefold"));
    person.types("7");
    person.my_puzzles();
    assert!(
        person
            .editor
            .list_view()
            .unwrap()
            .empty_message
            .to_string()
            .contains("a newer Ninefold")
    );
    person.does(MyPuzzlesCommand::Empty);
    person.file(FileCommand::Quit);
    assert_eq!(
        (&*person.digits(), person.editor.question().is_some()),
        ("7", true)
    );
    let person = person.restarted();
    assert!(files_ending(&person, "sqlite") == [newer]);
}

#[test]
fn work_that_was_given_up_and_then_went_on_is_asked_about_again() {
    let mut person = Person::without_store();
    person.types("1");
    person.file(FileCommand::ChooseToOpen);
    person.reply(Reply::Discard);
    person.reply(Reply::DialogCancelled);
    person.types("2");
    person.board(BoardCommand::Clear);
    person.file(FileCommand::Quit);
    assert_eq!(
        (&*person.digits(), person.editor.question().is_some()),
        ("12", true)
    );
}

//! Work is kept by itself, and comes back. `.ci/kill` does the same to the real window.

use std::fs;

use super::*;
use crate::testing::STUCK;

/// The example in a file, with one answer more that is not saved.
fn ahead_of_its_file() -> (Person, PathBuf) {
    let mut person = Person::with_example();
    let path = person.save_as("a.ron");
    person.types_at(1, 1, "7");
    (person, path)
}

fn replace_with_another_puzzle(path: &Path) {
    let mut other = Person::with_text(STUCK);
    fs::copy(other.save_as("other.ron"), path).unwrap();
}

#[test]
fn nothing_asks_about_saving_and_all_that_was_worked_on_is_kept() {
    let mut person = Person::new();
    let example = FileCommand::OpenExample(Example::ALL[0]);
    for leave in [
        FileCommand::New(Layout::default()),
        example,
        FileCommand::Paste(STUCK.into()),
    ] {
        person.types("7");
        person.file(leave);
        assert_eq!(person.editor.question(), None);
    }
    person.file(FileCommand::ChooseToOpen);
    person.file(FileCommand::Quit);
    assert!(person.editor.is_quitting() && !person.editor.needs_saving());
    let kept = person.restarted().my_puzzles();
    assert_eq!(kept.len(), 3, "the paste was only looked at: {kept:?}");
}

#[test]
fn an_edit_reaches_the_disk_unasked() {
    let mut person = Person::new();
    person.types("123");
    wait_until(|| person.beside().digits() == "123");
}

#[test]
fn the_last_puzzle_comes_back_with_its_file_its_cursor_and_undo() {
    let (mut person, path) = ahead_of_its_file();
    person.input([
        InputCommand::SetEntry(EntryKind::Notes),
        InputCommand::Click(cell(1, 3)),
    ]);
    let old = fs::read(&path).unwrap();
    let mut person = person.restarted().restarted();
    assert_eq!(
        (person.headline(), person.editor.needs_saving()),
        ("Welcome back".into(), true)
    );
    person.types("5");
    assert_eq!(person.sees(1, 3).notes.to_string(), "5");
    assert_eq!(fs::read(&path).unwrap(), old);

    person.file(FileCommand::Save);
    assert_eq!(person.headline(), "Saved");
    let mut person = person.restarted();
    assert!(!person.editor.needs_saving());
    person.board(BoardCommand::Undo);
    person.board(BoardCommand::Undo);
    assert_eq!(
        (&*person.digits(), person.stored_rows("puzzles")),
        (gentle(), 1)
    );
}

#[test]
fn a_half_copied_puzzle_goes_on_where_it_stopped_even_after_clear() {
    let mut person = Person::new();
    person.types("1 3");
    person.does(BoardCommand::Clear);
    let mut person = person.restarted();
    person.types("45");
    assert_eq!(person.digits(), "1.345");
}

#[test]
fn an_empty_board_offers_to_continue() {
    let mut person = Person::with_example();
    person.types_at(1, 1, "7");
    person.file(FileCommand::Paste(STUCK.into()));
    person.solve();
    person.file(FileCommand::New(Layout::default()));
    person.takes_offer("Continue your puzzle");
    assert_eq!(person.digits(), gentle().replacen('.', "7", 1));
}

#[test]
fn opening_a_file_resumes_later_work_and_one_click_goes_back() {
    let (mut person, path) = ahead_of_its_file();
    person.file(FileCommand::New(Layout::default()));
    person.file(FileCommand::Open(path.clone()));
    assert_eq!(person.detail(), "This is later work than “a.ron” has.");
    assert!(person.sees(1, 1).answer.is_some());

    person.takes_offer("Go back to the file's version");
    assert!(person.digits() == gentle() && !person.editor.needs_saving());
    person.file(FileCommand::Open(path));
    assert_eq!(person.digits(), gentle());
    assert_eq!(person.my_puzzles().len(), 1);
    person.opens_row(0);
    assert!(
        person.sees(1, 1).answer.is_some() && person.editor.document().origin().path().is_none()
    );
}

#[cfg(unix)]
#[test]
fn a_file_is_the_same_through_a_link() {
    let (mut person, path) = ahead_of_its_file();
    std::os::unix::fs::symlink(path, person.path("link.ron")).unwrap();
    person.file(FileCommand::Open(person.path("link.ron")));
    assert!(person.sees(1, 1).answer.is_some());
}

#[test]
fn of_a_file_that_has_changed_the_person_chooses_and_both_are_kept() {
    let (mut person, path) = ahead_of_its_file();
    replace_with_another_puzzle(&path);
    let changed = fs::read(&path).unwrap();
    person.file(FileCommand::Open(path.clone()));
    assert!(matches!(
        person.editor.question(),
        Some(Question::FileChanged { .. })
    ));
    person.reply(Reply::MyWork);
    assert_eq!(person.clues(), GENTLE);
    person.file(FileCommand::Save);
    assert!(matches!(
        person.editor.question(),
        Some(Question::Replace { .. })
    ));

    let mut person = person.restarted();
    assert_eq!(
        (&*person.headline(), &*person.clues()),
        ("The file has changed", GENTLE)
    );
    person.takes_offer("Open the file…");
    person.reply(Reply::FileVersion);
    person.file(FileCommand::Open(path.clone()));
    assert_eq!((person.editor.question(), &*person.clues()), (None, STUCK));
    assert_eq!(
        (person.my_puzzles().len(), fs::read(path).unwrap()),
        (1, changed)
    );
}

#[test]
fn a_file_that_changes_after_all_was_saved_just_opens() {
    let (mut person, path) = ahead_of_its_file();
    person.file(FileCommand::Save);
    replace_with_another_puzzle(&path);
    person.file(FileCommand::Open(path));
    assert_eq!((person.editor.question(), &*person.clues()), (None, STUCK));
}

#[test]
fn a_crash_on_either_side_of_a_save_leaves_work_that_saves_without_a_question() {
    for (others, has_landed) in [(0, true), (0, false), (2, true), (2, false)] {
        let pasted = ".".repeat(81) + &format!("\n{GENTLE}").repeat(others);
        let mut person = Person::with_text(&pasted);
        person.types("1");
        let path = person.save_as("a.ron");
        let old = fs::read(&path).unwrap();
        let long_ago = std::time::UNIX_EPOCH;
        fs::File::options()
            .write(true)
            .open(&path)
            .unwrap()
            .set_modified(long_ago)
            .unwrap();
        person.types("2");
        // The editor is not polled, so it never learns how the save went.
        person.editor.apply(Command::File(FileCommand::Save));
        person.types("3");
        // Under Wine, a file that is open for a look cannot be replaced. A listing opens none.
        wait_until(|| {
            let mut files = fs::read_dir(path.parent().unwrap()).unwrap().flatten();
            let file = files.find(|file| file.path() == path);
            file.is_some_and(|file| file.metadata().unwrap().modified().unwrap() != long_ago)
        });
        if !has_landed {
            fs::write(&path, old).unwrap();
        }
        let mut person = person.restarted();
        person.file(FileCommand::Save);
        assert_eq!((&*person.headline(), &*person.digits()), ("Saved", "123"));
        assert_eq!(person.editor.document().entry_count(), 1 + others);
    }
}

#[test]
fn two_windows_on_one_puzzle_each_keep_their_work() {
    let mut first = Person::new();
    first.types("12");
    first.my_puzzles();
    let (mut second, mut onlooker) = (first.beside(), first.beside());
    first.types("3");
    first.my_puzzles();
    onlooker.input([InputCommand::Click(cell(5, 5))]);
    assert_eq!(onlooker.my_puzzles(), ["Untitled: 3 clues"]);

    second.types("456");
    second.settle();
    wait_until(|| {
        second.editor.poll();
        second.headline() == "Another window has this puzzle too"
    });
    first.types("4");
    second.types("7");
    drop((second, onlooker));
    let mut kept = first.my_puzzles();
    kept.sort();
    assert_eq!(kept, ["Untitled: 4 clues", "Untitled: 6 clues"]);
}

#[test]
fn an_edit_writes_only_itself() {
    let mut person = Person::new();
    person.types("123");
    person.my_puzzles();
    person
        .store()
        .execute_batch("UPDATE edits SET edit = edit || ' ' WHERE number < 2")
        .unwrap();
    person.board(BoardCommand::Undo);
    person.types("45");
    person.my_puzzles();
    assert_eq!(person.stored_rows("edits WHERE edit LIKE '% '"), 2);
    assert_eq!(person.stored_rows("edits"), 4);
}

#[test]
fn a_window_that_only_looks_on_does_not_set_back_a_save() {
    let mut first = Person::new();
    first.types("12");
    first.my_puzzles();
    let mut onlooker = first.beside();
    first.save_as("a.ron");
    first.file(FileCommand::Quit);
    onlooker.input([InputCommand::Click(cell(5, 5))]);
    onlooker.file(FileCommand::Quit);
    assert_eq!(first.restarted().my_puzzles(), ["a.ron: 2 clues"]);
}

#[test]
fn a_save_that_waits_for_its_collection_comes_before_what_is_asked_next() {
    let mut person = Person::simulated();
    person.file(FileCommand::Paste(format!("{GENTLE}\n{STUCK}")));
    let paths = ["other.ron", "own.ron"].map(|name| {
        let path = person.save_as(name);
        person.board(BoardCommand::SetCheckpoint);
        path
    });
    let before = paths.each_ref().map(|path| fs::read(path).unwrap());
    person.file(FileCommand::Quit);
    let simulation = Arc::clone(person.simulation.as_ref().unwrap());
    let mut person = Person {
        simulation: Some(Arc::clone(&simulation)),
        ..Person::on(simulation, &person.home, None)
    };
    person.editor.apply(FileCommand::Save.into());
    person.file(FileCommand::Open(paths[0].clone()));
    let has_changed = [0, 1].map(|which| fs::read(&paths[which]).unwrap() != before[which]);
    assert_eq!(has_changed, [false, true]);
    assert_eq!(person.editor.document().name(), "other.ron");
}

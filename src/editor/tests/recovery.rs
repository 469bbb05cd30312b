//! Dropping an editor without quitting stands in for a crash here. `.ci/window` does a real one.

use std::fs;

use super::*;

fn home() -> Rc<TempDir> {
    Rc::new(tempfile::tempdir().unwrap())
}

fn recovery_files(home: &TempDir) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.path().join("recovery"))
        .into_iter()
        .flatten();
    entries.map(|entry| entry.unwrap().path()).collect()
}

fn home_with_recovery_file(text: &str) -> Rc<TempDir> {
    let home = home();
    fs::create_dir(home.path().join("recovery")).unwrap();
    fs::write(home.path().join("recovery/work.ron"), text).unwrap();
    home
}

#[test]
fn unsaved_work_comes_back_with_its_file_however_often_it_crashes() {
    let home = home();
    let mut person = Person::at(&home, None);
    person.types("12");
    person.save_as("a.ron");
    person.board(BoardCommand::FillCandidates);
    let work = person.editor.game().clone();
    drop(person);
    drop(Person::at(&home, None));

    let mut person = Person::at(&home, None);
    assert_eq!(*person.editor.game(), work);
    assert_eq!(person.headline(), "Your work is back");
    assert!(person.editor.document().has_unsaved_work());
    person.file(FileCommand::Save);
    assert_eq!(person.headline(), "Saved");
    drop(person);
    assert_eq!(recovery_files(&home), [] as [PathBuf; 0]);
}

#[test]
fn a_crash_on_either_side_of_a_save_leaves_work_that_saves_without_a_question() {
    for (others, has_landed) in [(0, true), (0, false), (2, true), (2, false)] {
        let pasted = ".".repeat(81) + &format!("\n{GENTLE}").repeat(others);
        let mut person = Person::with_text(&pasted);
        person.types("1");
        let path = person.save_as("a.ron");
        let old = fs::read(&path).unwrap();
        person.types("2");
        // The editor is not polled, so it never learns how the save went.
        person.editor.apply(Command::File(FileCommand::Save));
        person.types("3");
        wait_until(|| fs::read(&path).unwrap() != old);
        let home = Rc::clone(&person.home);
        drop(person);
        if !has_landed {
            fs::write(&path, old).unwrap();
        }

        let mut person = Person::at(&home, None);
        person.file(FileCommand::Save);
        assert_eq!((&*person.headline(), &*person.digits()), ("Saved", "123"));
        assert_eq!(person.editor.document().entry_count(), 1 + others);
    }
}

#[test]
fn an_old_lock_is_cleared_away_only_if_it_guards_nothing() {
    let home = home_with_recovery_file("(version: 2)");
    let locks = ["work", "gone"].map(|name| home.path().join(format!("recovery/{name}.lock")));
    for lock in &locks {
        let file = fs::File::create(lock).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    let held = fs::File::open(&locks[0]).unwrap();
    held.lock().unwrap();
    drop(Person::at(&home, None));
    assert!(!locks[1].exists());
    assert!(fs::File::open(&locks[0]).unwrap().try_lock().is_err());
}

#[test]
fn a_live_window_keeps_its_work_and_two_crashed_ones_both_come_back() {
    let home = home();
    let mut first = Person::at(&home, None);
    first.types("1");
    wait_until(|| {
        recovery_files(&home)
            .iter()
            .any(|p| p.extension().unwrap() == "ron")
    });
    let mut second = Person::at(&home, None);
    assert_eq!(second.digits(), "");
    second.types("2");
    drop((first, second));

    let mut first = Person::at(&home, None);
    assert_eq!(first.editor.take_effects(), [Effect::OpenWindow]);
    let mut second = Person::at(&home, None);
    assert_eq!(second.editor.take_effects(), []);
    let mut digits = [first.digits(), second.digits()];
    digits.sort();
    assert_eq!(digits, ["1", "2"]);
}

#[test]
fn starting_on_a_file_takes_over_only_that_files_work() {
    let home = home();
    let mut person = Person::at(&home, None);
    let [other, own] = ["other.ron", "own.ron"].map(|name| person.save_as(name));
    person.types("1");
    drop(person);

    let mut person = Person::at(&home, Some(&other));
    person.settle();
    assert_eq!(person.digits(), "");
    assert_eq!(person.editor.take_effects(), [Effect::OpenWindow]);
    assert_eq!(Person::at(&home, Some(&own)).digits(), "1");
}

#[test]
fn a_half_copied_puzzle_goes_on_where_it_stopped() {
    let home = home();
    Person::at(&home, None).types("1 3");
    let mut person = Person::at(&home, None);
    person.types("45");
    assert!(person.clues().starts_with("1.345."));
}

#[test]
fn work_that_was_given_up_stays_away() {
    let home = home();
    let mut person = Person::at(&home, None);
    person.types("1");
    person.file(FileCommand::Quit);
    person.reply(Reply::Discard);
    drop(person);
    assert_eq!(Person::at(&home, None).digits(), "");
}

#[test]
fn version_1_of_the_recovery_file_opens_whole() {
    let home = home_with_recovery_file(include_str!("../../../tests/fixtures/recovery-1.ron"));
    let mut person = Person::at(&home, None);
    assert_eq!(person.digits(), "12....2..3.....4");
    assert_eq!(person.editor.document().name(), "monday.ron");
    person.board(BoardCommand::Restart);
    assert!(!person.editor.document().has_unsaved_work());
}

#[test]
fn a_copy_that_cannot_be_read_is_never_deleted() {
    let damaged = home_with_recovery_file("(version: 1, fi");
    assert_eq!(
        Person::at(&damaged, None).headline(),
        "Some work could not be recovered"
    );
    assert_eq!(
        recovery_files(&damaged),
        [damaged.path().join("recovery/work.damaged")]
    );

    let newer = home_with_recovery_file("(version: 2, boards: [])");
    assert_eq!(Person::at(&newer, None).headline(), "Copy a puzzle");
    assert!(newer.path().join("recovery/work.ron").exists());
}

#[test]
fn the_person_is_told_when_no_copy_can_be_kept() {
    let home = home();
    fs::write(home.path().join("recovery"), "not a folder").unwrap();
    let mut person = Person::at(&home, None);
    person.types("1");
    wait_until(|| {
        person.editor.poll();
        person.editor.notice().offers == [Offer::Dismiss]
    });
    assert_eq!(person.headline(), "No copy is kept against a crash");
}

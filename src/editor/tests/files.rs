use std::fs;

use super::*;
use crate::export::PerPage;

fn save_first(name: &str) -> Question {
    let name = crate::text::Text::verbatim(name);
    Question::SaveFirst { name }
}

fn replace(name: &str, clash: Clash) -> Question {
    let name = crate::text::Text::verbatim(name);
    Question::Replace { name, clash }
}

fn digits_in(path: &Path) -> String {
    let mut reader = Person::new();
    reader.file(FileCommand::Open(path.to_owned()));
    reader.digits()
}

#[test]
fn with_no_store_leaving_unsaved_work_asks_first_and_cancel_keeps_it() {
    let mut person = Person::without_store();
    let other = person.save_as("other.ron");
    person.types("123");
    person.editor.take_effects();
    for leave in [
        FileCommand::New(Layout::default()),
        FileCommand::ChooseToOpen,
        FileCommand::Open(other),
        FileCommand::OpenExample(Example::ALL[1]),
        FileCommand::Quit,
    ] {
        person.file(leave);
        assert_eq!(person.editor.question(), Some(save_first("other.ron")));
        person.reply(Reply::Cancel);
        assert_eq!(person.digits(), "123");
        assert_eq!(person.editor.take_effects(), []);
    }
}

#[test]
fn quitting_waits_for_the_save_and_stops_if_it_fails() {
    let mut person = Person::without_store();
    person.types("123");
    for (name, quits) in [("absent/a.ron", false), ("a.ron", true)] {
        person.file(FileCommand::Quit);
        person.reply(Reply::Save);
        assert!(!person.editor.is_quitting());
        person.reply(Reply::Chosen(person.path(name)));
        assert_eq!(person.editor.take_effects().contains(&Effect::Quit), quits);
    }
    assert_eq!(digits_in(&person.path("a.ron")), "123");
}

#[test]
fn work_done_while_the_open_dialog_is_up_is_asked_about_again() {
    let mut person = Person::without_store();
    let blank = person.save_as("blank.ron");
    person.types("1");
    person.file(FileCommand::ChooseToOpen);
    person.reply(Reply::Discard);
    person.types("2");
    person.reply(Reply::Chosen(blank));
    assert_eq!(person.editor.question(), Some(save_first("blank.ron")));
}

#[test]
fn saving_before_opening_the_same_file_shows_what_was_saved() {
    let mut person = Person::without_store();
    let path = person.save_as("a.ron");
    person.types("12");
    person.file(FileCommand::Open(path));
    person.reply(Reply::Save);
    assert_eq!(person.digits(), "12");
}

#[test]
fn an_edit_during_a_save_is_still_unsaved() {
    let mut person = Person::new();
    let path = person.save_as("a.ron");
    person.types("1");
    person.editor.apply(Command::File(FileCommand::Save));
    person.types("2");
    person.settle();
    assert_eq!(digits_in(&path), "1");
    assert!(person.editor.document().has_unsaved_work());

    person.editor.apply(Command::File(FileCommand::Save));
    person.types("3");
    person.file(FileCommand::Save);
    assert_eq!(digits_in(&path), "123");
}

#[test]
fn a_failed_save_says_why_and_stays_in_view() {
    let mut person = Person::new();
    person.types("1");
    let path = person.save_as("a.ron");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    person.types("2");
    person.file(FileCommand::Save);
    person.types("3P4");
    assert!(person.detail().starts_with("a.ron: the file is read-only"));
    assert!(person.editor.document().has_unsaved_work());
    assert_eq!(digits_in(&path), "1");
}

#[test]
fn a_bad_file_leaves_the_board_as_it_was() {
    let mut person = Person::new();
    person.types("123");
    fs::write(person.path("bad.ron"), "Ninefold(\n  a: 1; b: 3)").unwrap();
    person.file(FileCommand::Open(person.path("bad.ron")));
    let detail = person.editor.notice().detail;
    assert!(
        detail
            .to_string()
            .starts_with("bad.ron, line 2, column 4: unexpected field"),
        "{detail}"
    );
    assert_eq!(
        (person.digits().as_str(), person.editor.question()),
        ("123", None)
    );
}

#[test]
fn save_never_writes_over_another_programs_file() {
    let mut person = Person::new();
    let theirs = person.path("theirs.ron");
    fs::write(&theirs, format!("{:?}", [1; 16])).unwrap();
    person.file(FileCommand::Open(theirs.clone()));
    person.file(FileCommand::Save);
    let request = FileRequest {
        purpose: Purpose::Save,
        folder: Some(person.home.path().to_owned()),
        name: "theirs (Ninefold).ron".into(),
    };
    assert_eq!(person.editor.take_effects(), [Effect::ChooseFile(request)]);
    person.reply(Reply::Chosen(theirs.clone()));
    assert_eq!(person.headline(), "Could not save");
    assert!(fs::read_to_string(theirs).unwrap().starts_with("[1, 1"));
}

#[test]
fn adding_the_extension_asks_before_it_replaces_a_file() {
    let mut person = Person::new();
    fs::write(person.path("12.25.ron"), "precious").unwrap();
    person.types("1");
    person.save_as("12.25");
    assert_eq!(
        person.editor.question(),
        Some(replace("12.25.ron", Clash::Exists))
    );
    assert_eq!(fs::read(person.path("12.25.ron")).unwrap(), b"precious");
    person.reply(Reply::Replace);
    assert_eq!(digits_in(&person.path("12.25.ron")), "1");
}

#[test]
fn a_file_changed_elsewhere_is_not_silently_replaced() {
    let mut person = Person::new();
    let path = person.save_as("a.ron");
    fs::write(&path, GENTLE).unwrap();
    person.types("1");
    person.file(FileCommand::Save);
    assert_eq!(
        person.editor.question(),
        Some(replace("a.ron", Clash::ChangedElsewhere))
    );
    assert_eq!(digits_in(&path), gentle());
}

#[test]
fn saving_a_puzzle_that_was_typed_over_the_last_asks_before_it_replaces_that() {
    let mut person = Person::with_example();
    let path = person.save_as("monday.ron");
    person.input([InputCommand::SetEntry(EntryKind::Clues)]);
    person.types(&format!("{:0<81}", "123"));
    person.file(FileCommand::Save);
    assert_eq!(
        person.editor.question(),
        Some(replace("monday.ron", Clash::OtherPuzzle))
    );
    assert_eq!(digits_in(&path), gentle());
}

#[test]
fn save_works_while_the_open_dialog_is_up() {
    let mut person = Person::new();
    let path = person.save_as("a.ron");
    person.file(FileCommand::ChooseToOpen);
    person.types("1");
    person.file(FileCommand::Save);
    assert_eq!(digits_in(&path), "1");
}

#[test]
fn a_save_into_a_missing_folder_names_the_folder() {
    let mut person = Person::new();
    person.save_as("absent/a.ron");
    let target = format!("there is no folder {}", person.path("absent").display());
    assert!(person.detail().contains(&target));
}

#[test]
fn two_windows_keep_each_others_recent_files() {
    let mut first = Person::new();
    let home = Rc::clone(&first.home);
    let mut second = Person::at(&home, None);
    let [a, gone] = ["a.ron", "gone.ron"].map(|name| first.save_as(name));
    fs::remove_file(&gone).unwrap();
    first.file(FileCommand::Open(gone));
    drop(first);
    let b = second.save_as("b.ron");
    drop(second);
    assert_eq!(
        Person::at(&home, None).editor.settings().recent_files,
        [b, a]
    );
}

#[test]
fn the_first_settings_file_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    let load = |text: &str| {
        fs::write(home.path().join("settings.ron"), text).unwrap();
        Settings::load(&Folders::under(home.path()))
    };
    let expected = Settings {
        check_as_you_type: false,
        move_after_answer: true,
        paper: None,
        per_page: PerPage::One,
        theme: Theme::Dark,
        zoom_percent: 120,
        window_size: Some((800, 600)),
        maximized: true,
        recent_files: vec!["puzzles/monday.ron".into()],
        ..Settings::default()
    };
    assert_eq!(
        load(include_str!("../../../tests/fixtures/settings-1.ron")),
        expected
    );
    let expected = Settings {
        theme: Theme::Light,
        move_after_answer: false,
        shows_conflicts: false,
        shows_details: true,
        shows_mark_tools: true,
        digit_style: crate::grid::DigitStyle::FromZero,
        ..Settings::default()
    };
    assert_eq!(
        load(include_str!("../../../tests/fixtures/settings-2.ron")),
        expected
    );
    let expected = Settings {
        language: Some("fr".to_owned()),
        uses_chain_notation: true,
        skips_singles: true,
        is_beginner: true,
        variant: Some(crate::generate::VariantKind::Killer),
        ..Settings::default()
    };
    assert_eq!(
        load(include_str!("../../../tests/fixtures/settings-3.ron")),
        expected
    );
    assert_eq!(load("(language: Some(\"tlh\"))").language(), None);
    assert_eq!(load("(theme: Da"), Settings::default());
    assert_eq!(load("\u{FEFF}(theme: Dark)\r\n").theme, Theme::Dark);
    assert_eq!(load("(zoom_percent: 0)").zoom_percent, 70);
}

#[test]
fn damaged_settings_are_set_aside_whole_and_the_defaults_are_used() {
    let home = Rc::new(tempfile::tempdir().unwrap());
    let damaged = [
        "(\n theme: Sepia,\n zoom_percent: 120,\n)",
        "(theme: Dark\n maxi",
    ];
    for text in damaged {
        fs::write(home.path().join("settings.ron"), text).unwrap();
        let mut person = Person::at(&home, None);
        assert_eq!(*person.editor.settings(), Settings::default());
        assert_eq!(person.headline(), "The settings could not be read");
        person.editor.apply(Setting::Theme(Theme::Light).into());
        drop(person);
        assert_eq!(
            Person::at(&home, None).editor.settings().theme,
            Theme::Light
        );
    }
    let files = fs::read_dir(home.path())
        .unwrap()
        .map(|file| file.unwrap().path());
    let aside = files.filter(|path| path.extension().is_some_and(|end| end == "damaged"));
    let mut kept: Vec<_> = aside
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    kept.sort();
    assert_eq!(kept, damaged);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_of_any_name_is_saved_kept_and_reopened() {
    use std::os::unix::ffi::OsStrExt as _;

    let long = "n".repeat(251);
    let names: [&[u8]; 8] = [
        b" a b ",
        b"-o",
        b"a\nb\t\x1b[2J",
        b"\"'\\*$(x)%20",
        b".",
        b"caf\xE9",
        "数独🙂".as_bytes(),
        long.as_bytes(),
    ];
    for name in names {
        let mut person = Person::new();
        let home = Rc::clone(&person.home);
        let path = home
            .path()
            .join(std::ffi::OsStr::from_bytes(&[name, b".ron"].concat()));
        person.types("1");
        person.file(FileCommand::SaveAs);
        person.reply(Reply::Chosen(path.clone()));
        assert_eq!(digits_in(&path), "1", "{path:?}");
        assert!(
            !person
                .editor
                .document()
                .name()
                .to_string()
                .contains(char::is_control)
        );
        person.types("2");
        drop(person);
        assert_eq!(Person::at(&home, None).digits(), "12", "{path:?}");
    }
}

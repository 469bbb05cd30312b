//! What earlier releases stored, and the export of My puzzles.

use std::fs;

use super::my_puzzles::with_three;
use super::*;
use crate::testing::STUCK;

const RECOVERY: &str = include_str!("../../../tests/fixtures/recovery-1.ron");

fn with_files(files: &[(&str, &[u8])]) -> Person {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("recovery")).unwrap();
    for (name, bytes) in files {
        fs::write(home.path().join(name), bytes).unwrap();
    }
    Person::at(&Rc::new(home), None)
}

impl Person {
    fn recovery_files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("recovery")).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    fn exports(&mut self) -> String {
        self.file(FileCommand::ExportStore);
        self.reply(Reply::Chosen(self.path("all.ron")));
        fs::read_to_string(self.path("all.ron")).unwrap()
    }

    fn imports(&mut self, bytes: impl AsRef<[u8]>) {
        fs::write(self.path("in.ron"), bytes).unwrap();
        self.file(FileCommand::ImportStore);
        self.reply(Reply::Chosen(self.path("in.ron")));
    }
}

/// As the first release wrote one, from lines of clues as they were saved and as they are now.
fn recovery_file(fields: &str, open: [&str; 2], others: &[[&str; 2]]) -> String {
    let ron = |line: &str| {
        crate::formats::ron::write(&crate::grid::Game::from_clues(&crate::testing::grid(line)))
            .unwrap()
    };
    let others: Vec<_> = others
        .iter()
        .map(|[saved, current]| format!("({}, {})", ron(saved), ron(current)))
        .collect();
    let ([saved, current], others) = (open.map(ron), others.join(","));
    format!(
        "(version: 1, imported: false, {fields}, saved: {saved}, current: {current}, others: [{others}])"
    )
}

#[test]
fn version_1_of_the_recovery_file_is_brought_in_whole() {
    let mut person = with_files(&[("recovery/work.ron", RECOVERY.as_bytes())]);
    assert_eq!(
        (&*person.headline(), &*person.digits()),
        ("Your work is back", "12....2..3.....4")
    );
    assert_eq!(person.editor.document().name(), "monday.ron");
    assert!(person.recovery_files().is_empty());
    person.board(BoardCommand::Undo);
    assert!(!person.editor.document().has_unsaved_work());
}

#[test]
fn a_recovered_paste_comes_back_with_the_puzzles_that_were_not_worked_on() {
    let edited = GENTLE.replacen('.', "7", 1);
    let file = recovery_file(
        "file: None, index: 1",
        [STUCK; 2],
        &[[GENTLE, &edited], [GENTLE; 2]],
    );
    let person = with_files(&[("recovery/work.ron", file.as_bytes())]).restarted();
    let document = person.editor.document();
    let clues = [0, 1, 2].map(|index| document.entry(index).unwrap().clues().to_string());
    assert_eq!(
        (document.index(), clues),
        (1, [&*edited, STUCK, GENTLE].map(String::from))
    );
}

#[test]
fn a_recovered_excerpt_goes_back_into_its_file() {
    let mut person = Person::with_text(&format!("{STUCK}\n{STUCK}\n{GENTLE}"));
    let (path, edited) = (person.save_as("week.ron"), GENTLE.replacen('.', "7", 1));
    let file = recovery_file(
        &format!("file: Some({path:?}), excerpt: true"),
        [GENTLE, &edited],
        &[],
    );
    let mut other = with_files(&[("recovery/work.ron", file.as_bytes())]);
    other.file(FileCommand::Save);
    assert_eq!(
        (&*other.headline(), other.editor.document().index()),
        ("Saved", 2)
    );
}

#[test]
fn a_recovery_file_stays_unless_it_is_stored_and_is_never_stored_twice() {
    let person = with_files(&[
        ("recovery/cut.ron", b"(version: 1, fi"),
        ("recovery/newer.ron", b"(version: 2, boards: [])"),
    ]);
    assert_eq!(person.headline(), "Some work could not be recovered");
    assert_eq!(
        person.recovery_files(),
        ["cut.damaged", "newer.lock", "newer.ron"]
    );

    let (work, mut person) = (person.path("recovery/work.ron"), person);
    person.types("1");
    fs::write(&work, RECOVERY).unwrap();
    let live_window = fs::File::create(work.with_extension("lock")).unwrap();
    live_window.lock().unwrap();
    let person = person.restarted();
    assert!(work.exists() && person.stored_rows("puzzles") == 1);

    // As after a kill between storing the file and removing it.
    drop(live_window);
    let sql = "INSERT INTO recovered VALUES ('work.ron', ?)";
    person.store().execute(sql, [RECOVERY.as_bytes()]).unwrap();
    let person = person.restarted();
    assert!(!work.exists() && person.stored_rows("puzzles") == 1);

    let unwritable = Person::without_store();
    fs::create_dir(unwritable.path("recovery")).unwrap();
    fs::write(unwritable.path("recovery/work.ron"), RECOVERY).unwrap();
    assert!(
        unwritable
            .restarted()
            .recovery_files()
            .contains(&"work.ron".to_owned())
    );
}

/// What both fixtures hold.
fn assert_is_whole(person: &mut Person) {
    assert_eq!(
        person.my_puzzles()[1..],
        [
            "Marked: Easy · 2% · 0:07",
            "monday.ron: 4×4 · Easy · 8%",
            "Cherry: Easy · solved · 1:05",
        ]
    );
    person.opens_row(1);
    let game = person.editor.game();
    assert!(game.has_corner_notes() && game.has_colours() && game.checkpoint_count() == 1);
    person.board(BoardCommand::Redo);
    assert!(person.editor.game().shows_solution());
    while person.editor.document().can_undo() {
        person.board(BoardCommand::Undo);
    }
    assert_eq!(
        (&*person.digits(), person.editor.game().has_marks()),
        (gentle(), false)
    );
    person.does(MyPuzzlesCommand::ShowStatistics(true));
    let easy = person.editor.statistics().unwrap().unwrap().swap_remove(0);
    assert_eq!(easy.times.unwrap().best, 65);
}

#[test]
fn version_1_of_the_store_opens_whole() {
    let mut person = with_files(&[(
        "my-puzzles.sqlite",
        &fs::read("tests/fixtures/my-puzzles-1.sqlite").unwrap(),
    )]);
    person.settle();
    assert!(matches!(person.editor.panel(), Panel::Review(_)));
    assert_eq!(person.clues(), GENTLE.replacen('.', "7", 1));
    person.file(FileCommand::New(Layout::default()));
    assert_is_whole(&mut person);
    assert_eq!(
        person.editor.document().entry_count(),
        2,
        "the rest of its paste"
    );
}

#[test]
fn version_1_of_the_export_imports_whole() {
    let mut person = Person::new();
    person.imports(fs::read("tests/fixtures/my-puzzles-1.ron").unwrap());
    assert_is_whole(&mut person);
}

#[test]
fn version_2_of_the_store_and_of_the_export_keep_rules_and_their_history() {
    let mut stored = with_files(&[(
        "my-puzzles.sqlite",
        &fs::read("tests/fixtures/my-puzzles-2.sqlite").unwrap(),
    )]);
    let mut imported = Person::new();
    imported.imports(fs::read("tests/fixtures/my-puzzles-2.ron").unwrap());
    for person in [&mut stored, &mut imported] {
        assert_eq!(
            person.my_puzzles(),
            ["Untitled: 4×4 jigsaw and killer · 1 cage"]
        );
        person.opens_row(0);
        assert_eq!(
            person.editor.game().layout().names_at(cell(1, 2)),
            "region 1 and the 3 cage at r1c1"
        );
        while person.editor.document().can_undo() {
            person.board(BoardCommand::Undo);
        }
        assert!(person.editor.game().is_blank());
    }
}

#[test]
fn version_3_of_the_store_keeps_a_picture_and_its_doubts() {
    let mut person = with_files(&[(
        "my-puzzles.sqlite",
        &fs::read("tests/fixtures/my-puzzles-3.sqlite").unwrap(),
    )]);
    person.settle();
    assert_eq!(person.clues(), GENTLE);
    assert_eq!(person.editor.picture().unwrap().photo.size(), [950; 2]);
    person.ask(CheckAction::Check);
    assert_eq!(person.crops(), ["r9c9"], "r1c1 has been confirmed");
}

#[test]
fn version_4_of_the_store_and_3_of_the_export_keep_a_setter_s_rules_and_words() {
    let mut stored = with_files(&[(
        "my-puzzles.sqlite",
        &fs::read("tests/fixtures/my-puzzles-4.sqlite").unwrap(),
    )]);
    let mut imported = Person::new();
    imported.imports(fs::read("tests/fixtures/my-puzzles-3.ron").unwrap());
    for person in [&mut stored, &mut imported] {
        assert_eq!(person.my_puzzles().len(), 1);
        person.opens_row(0);
        let game = person.editor.game();
        assert_eq!(
            (
                game.about().setter(),
                game.layout().rules().kind().to_string().as_str()
            ),
            ("Jo", "kropki, little killer and anti-king")
        );
        while person.editor.document().can_undo() {
            person.board(BoardCommand::Undo);
        }
        assert!(
            person.editor.game().is_blank() && person.editor.game().about().setter().is_empty()
        );
    }
}

#[test]
fn an_export_imports_as_it_was_however_it_has_been_saved_since() {
    let export = with_three().exports();
    let utf16 = "\u{FEFF}"
        .encode_utf16()
        .chain(export.encode_utf16())
        .flat_map(u16::to_le_bytes);
    for bytes in [
        format!("\u{FEFF}// Mine\n{export}")
            .replace('\n', "\r\n")
            .into(),
        utf16.collect::<Vec<_>>(),
    ] {
        let mut person = Person::new();
        person.imports(bytes);
        assert_eq!(person.headline(), "Imported 3 puzzles");
        assert_eq!(person.exports(), export);
    }
}

#[test]
fn importing_adds_only_what_is_new_and_never_takes_work_away() {
    let mut desk = with_three();
    let (old, mut laptop) = (desk.exports(), Person::new());
    laptop.imports(&old);
    for (person, rows) in [
        (&mut desk, &["Apple"][..]),
        (&mut laptop, &["Apple", "Banana"]),
    ] {
        for title in rows {
            person.my_puzzles();
            person.does(ListCommand::Filter((*title).into()));
            person.opens_row(0);
            person.board(if rows.len() == 1 {
                BoardCommand::FillCandidates
            } else {
                BoardCommand::SetCheckpoint
            });
        }
    }
    desk.does(MyPuzzlesCommand::Show(true));
    desk.opens_row(1);
    desk.imports(&old);
    assert_eq!(desk.detail(), "3 were in My puzzles already.");
    desk.imports(laptop.exports());
    assert_eq!(desk.headline(), "Imported 2 puzzles");
    assert_eq!(
        desk.editor.game().checkpoint_count(),
        1,
        "the open Banana has followed"
    );
    let mut desk = desk.restarted();
    assert_eq!(
        desk.my_puzzles().len(),
        4,
        "both Apples, the later Banana, and Cherry"
    );
}

#[test]
fn a_bad_export_is_refused_by_cause_and_place_and_its_good_puzzles_come_in() {
    let (export, mut person) = (with_three().exports(), Person::new());
    for (text, detail) in [
        (String::new(), "in.ron: it is not an export of My puzzles."),
        (
            RECOVERY.to_owned(),
            "in.ron: it is not an export of My puzzles.",
        ),
        (
            export.replacen("version: 3", "version: 4", 1),
            "in.ron: it was made by a newer Ninefold",
        ),
        (
            export.replacen("\"Banana\"))", "\"Mango\"))", 1),
            "1 is unreadable. in.ron: line 3: the history does not fit",
        ),
        (
            export[..export.len() - 99].to_owned(),
            "1 was in My puzzles already. in.ron: line ",
        ),
    ] {
        person.imports(text);
        assert!(person.detail().starts_with(detail), "{}", person.detail());
    }
    assert_eq!(person.my_puzzles().len(), 3);
    let mut person = Person::new();

    person.imports(export.replace("played: 1799", "played: -7778210"));
    assert_eq!(person.my_puzzles().len(), 3);
}

#[test]
fn an_export_opens_as_a_collection_that_save_does_not_replace() {
    let mut person = Person::simulated();
    person.file(FileCommand::New(Layout::of_size(16).next().unwrap()));
    for _ in 0..80 {
        person.board(BoardCommand::FillCandidates);
        person.board(BoardCommand::ClearNotes);
    }
    person.file(FileCommand::New(Layout::default()));
    person.types("1");
    assert!(
        person.exports().len() > 1 << 20,
        "longer than any one item may be"
    );
    person.file(FileCommand::Open(person.path("all.ron")));
    assert_eq!(person.headline(), "This is an export of My puzzles");
    let document = person.editor.document();
    assert_eq!(
        (
            document.entry_count(),
            document.collection().errors().count()
        ),
        (2, 0)
    );
    assert!(matches!(
        document.origin(),
        crate::editor::document::Origin::Imported(_)
    ));
}

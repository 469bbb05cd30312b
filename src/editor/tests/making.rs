use super::*;
use crate::export::{Format, Options, Part};
use crate::generate::Recipe;
use crate::grid::Symmetry;
use crate::logic::Level;

fn printout(title: &str, is_saved: bool) -> Printout {
    Printout {
        options: Options::new(Format::Pdf, Part::Clues),
        title: title.to_owned(),
        is_saved,
    }
}

fn series(size: usize, level: Level) -> NewPuzzles {
    let layout = Layout::of_size(size).next().unwrap();
    NewPuzzles {
        recipes: vec![Recipe {
            layout,
            ..Recipe::new(level)
        }],
        seed: Some(3),
        count: 1,
        booklet: None,
    }
}

#[test]
fn a_new_puzzle_opens_with_its_rating_and_asks_nothing() {
    let mut person = Person::with_example();
    person.types_at(1, 1, "7");
    person.file(FileCommand::Make(series(6, Level::Hard)));

    assert_eq!(person.editor.game().title(), "Hard (seed 3)");
    assert!(
        person
            .editor
            .status_line()
            .to_string()
            .ends_with("one solution · Hard")
    );
    assert_eq!(person.editor.input().entry(), EntryKind::Answers);
}

#[test]
fn a_refusal_leaves_the_puzzle() {
    let mut person = Person::with_example();
    person.file(FileCommand::Make(series(4, Level::Hard)));
    assert_eq!(
        (&*person.headline(), &*person.clues()),
        ("No puzzle was made", GENTLE)
    );
}

#[test]
fn a_save_waits_for_a_booklet_and_does_not_end_it() {
    let mut person = Person::with_example();
    person.save_as("kept.ron");
    person.types_at(1, 1, "7");
    let booklet = Some(printout("", false));
    let series = NewPuzzles {
        booklet,
        ..series(9, Level::Easy)
    };
    person
        .editor
        .apply(Command::File(FileCommand::Make(series)));
    person.file(FileCommand::Save);
    assert!(matches!(
        person.editor.take_effects().last(),
        Some(Effect::View(_))
    ));
    assert!(!person.editor.document().has_unsaved_work());
}

#[test]
fn a_booklet_goes_to_the_viewer_and_leaves_the_puzzle() {
    let mut person = Person::with_example();
    let booklet = Some(printout("", false));
    person.file(FileCommand::Make(NewPuzzles {
        count: 3,
        booklet,
        ..series(9, Level::Easy)
    }));
    let [Effect::View(path)] = &person.editor.take_effects()[..] else {
        panic!("nothing to view");
    };
    let pdf = std::fs::read(path).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("/Count 3"));
    assert_eq!(person.clues(), GENTLE);
}

#[test]
fn a_booklet_takes_a_title_and_a_place_to_save() {
    let mut person = Person::with_example();
    let booklet = Some(printout("Club night", true));
    person.file(FileCommand::Make(NewPuzzles {
        count: 2,
        booklet,
        ..series(6, Level::Easy)
    }));
    let effects = person.editor.take_effects();
    assert!(
        matches!(&effects[..], [Effect::ChooseFile(request)] if request.name == "Club night.pdf")
    );
    person.reply(Reply::Chosen(person.path("club")));
    let pdf = std::fs::read(person.path("club.pdf")).unwrap();
    let pdf = String::from_utf8_lossy(&pdf);
    assert!(pdf.contains("/Count 2") && pdf.contains("Club night"));
}

#[test]
fn a_mix_of_levels_is_shared_evenly_easiest_first() {
    let mut person = Person::new();
    let recipes = [Level::Easy, Level::Hard]
        .map(|level| series(6, level).recipes)
        .concat();
    person.file(FileCommand::Make(NewPuzzles {
        recipes,
        count: 4,
        ..series(6, Level::Easy)
    }));
    let names: Vec<_> = (0..4)
        .map(|row| person.editor.list_row(row).unwrap().name.to_string())
        .collect();
    assert_eq!(names, ["1 · Easy", "2 · Easy", "3 · Hard", "4 · Hard"]);
}

#[test]
fn todays_puzzle_goes_by_the_date_alone_and_is_resumed() {
    let mut person = Person::simulated();
    person.does(Setting::Size(6));
    person.does(Setting::Symmetry(Symmetry::None));
    person.file(FileCommand::OpenDaily(Level::Easy));
    let (daily, mut other) = (person.clues(), Person::new());
    other.file(FileCommand::Make(NewPuzzles {
        seed: Some(20_270_105),
        ..series(9, Level::Easy)
    }));
    assert_eq!(daily, other.clues());
    assert_eq!(person.editor.document().name(), "Daily easy, 2027-01-05");

    person.board(BoardCommand::FillCandidates);
    person.file(FileCommand::OpenDaily(Level::Medium));
    assert_ne!(person.clues(), daily);
    person.file(FileCommand::OpenDaily(Level::Easy));
    assert!(person.editor.game().has_notes() && person.editor.document().is_generated());

    person
        .simulation
        .as_ref()
        .unwrap()
        .pass(std::time::Duration::from_hours(12));
    person.file(FileCommand::OpenDaily(Level::Easy));
    assert_eq!(person.editor.game().title(), "Easy (daily 2027-01-06)");
    assert_ne!(person.clues(), daily);
}

#[test]
fn a_second_printout_leaves_the_first_to_its_viewer() {
    let mut person = Person::with_example();
    let mut print = || {
        let booklet = Some(printout("Sunday", false));
        let series = NewPuzzles {
            booklet,
            ..series(4, Level::Easy)
        };
        person.file(FileCommand::Make(series));
        match person.editor.take_effects().pop() {
            Some(Effect::View(path)) => path,
            _ => panic!("{}", person.detail()),
        }
    };
    let first = print();
    let _viewer = std::fs::File::open(&first).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(20));
    assert_ne!(print(), first);
    assert!(first.is_file());
}

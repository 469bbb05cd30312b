use super::*;
use crate::export::{Format, Options, Part};
use crate::generate::Recipe;
use crate::grid::Symmetry;
use crate::logic::Level;

fn series(size: usize, level: Level) -> NewPuzzles {
    let layout = Layout::of_size(size).next().unwrap();
    NewPuzzles {
        recipe: Recipe {
            layout,
            level,
            symmetry: Symmetry::HalfTurn,
        },
        seed: Some(3),
        count: 1,
        booklet: None,
    }
}

#[test]
fn a_new_puzzle_opens_with_its_rating_but_not_over_unsaved_work() {
    let mut person = Person::with_example();
    person.types_at(1, 1, "7");
    person.file(FileCommand::Make(series(6, Level::Hard)));
    assert!(person.editor.question().is_some() && person.clues() == GENTLE);
    person.reply(Reply::Discard);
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
    let booklet = Some(Options::new(Format::Pdf, Part::Clues));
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
    let booklet = Some(Options::new(Format::Pdf, Part::Clues));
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

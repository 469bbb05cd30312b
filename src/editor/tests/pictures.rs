use std::fs;

use super::*;
use crate::testing::page::{self, NEWSPRINT, Page as Paper};
use crate::testing::{GENTLE_SOLVED, changed, digit, gentle_answers};

impl Person {
    fn opens_picture(&mut self, paper: &Paper) {
        fs::write(self.path("photo.png"), paper.png()).unwrap();
        self.file(FileCommand::Open(self.path("photo.png")));
    }

    fn scan(&mut self, command: ReviewCommand) {
        self.editor.apply(Command::Review(command));
        self.settle();
    }

    fn escapes(&mut self) {
        self.editor.apply(self.editor.escape());
        self.settle();
    }

    fn is_reviewing(&self) -> bool {
        matches!(self.editor.panel(), Panel::Review(_) | Panel::Corners(_))
    }
}

#[test]
fn a_finished_puzzle_goes_from_its_picture_to_check() {
    let mut person = Person::new();
    person.opens_picture(&Paper::newspaper(GENTLE).written(&changed(
        &gentle_answers(),
        (1, 1),
        '4',
    )));
    assert_eq!(person.flagged()[0], (cell(1, 1), Flag::Doubtful));
    person.scan(ReviewCommand::Accept);

    assert_eq!(
        (person.is_reviewing(), person.clues()),
        (false, GENTLE.to_owned())
    );
    assert_eq!(person.digits(), changed(GENTLE_SOLVED, (1, 1), '4'));
    assert_eq!(person.headline(), "1 mistake");
    assert_eq!(person.editor.document().name(), "photo.png");
}

#[test]
fn corrections_keep_a_digit_s_kind_and_can_be_undone() {
    let mut person = Person::new();
    person.opens_picture(&Paper::newspaper(GENTLE));
    person.types_at(1, 2, "7");
    assert_eq!(person.sees(1, 2).clue, Some(digit(7)));
    person.scan(ReviewCommand::Switch);
    person.types("8");
    assert_eq!(person.editor.game().answers(), [(cell(1, 2), digit(8))]);
    person.types("0");
    assert_eq!(person.sees(1, 2), Contents::default());
    for _ in 0..4 {
        person.board(BoardCommand::Undo);
    }
    assert_eq!(person.clues(), GENTLE);
}

#[test]
fn stepping_goes_round_the_marks_and_typing_the_same_digit_clears_one() {
    let mut person = Person::new();
    let answers = changed(&changed(&".".repeat(81), (1, 1), '4'), (9, 9), '9');
    person.opens_picture(&Paper::newspaper(GENTLE).written(&answers));
    for (direction, expected) in [
        (1, "r9c9 is doubtful (2 of 2)"),
        (1, "r1c1 is doubtful (1 of 2)"),
        (-1, "r9c9 is doubtful (2 of 2)"),
    ] {
        person.scan(ReviewCommand::Step(direction));
        assert_eq!(person.headline(), expected);
    }
    person.types("9");
    assert_eq!(person.flagged(), [(cell(1, 1), Flag::Doubtful)]);
}

#[test]
fn the_open_puzzle_is_safe_until_a_picture_is_accepted() {
    let mut person = Person::new();
    person.types("123");
    person.opens_picture(&Paper::newspaper(GENTLE));
    person.board(BoardCommand::Clear);
    assert_eq!(person.headline(), "A picture is under review");
    person.file(FileCommand::DiscardReview);
    assert_eq!(person.digits(), "123");

    person.opens_picture(&Paper::newspaper(GENTLE));
    person.solve();
    assert_eq!(person.digits(), GENTLE_SOLVED);
    assert_eq!(
        person.my_puzzles(),
        ["Untitled: 3 clues", "photo.png: Easy · solution shown"]
    );
    assert_eq!(person.stored_rows("pictures"), 0);
}

#[test]
fn with_no_store_corrections_are_not_lost_unasked_and_a_save_never_replaces_the_picture() {
    let mut person = Person::without_store();
    person.opens_picture(&Paper::newspaper(GENTLE));
    person.types_at(1, 1, "7");
    let another = FileCommand::Open(person.path("photo.png"));
    for command in [
        FileCommand::DiscardReview,
        FileCommand::Quit,
        FileCommand::Paste(GENTLE.into()),
        another,
    ] {
        person.file(command);
        assert_eq!(person.editor.question(), Some(Question::DiscardCorrections));
        person.reply(Reply::Cancel);
    }
    person.file(FileCommand::Save);
    assert_eq!(person.clues(), changed(GENTLE, (1, 1), '7'));
    let effects = person.editor.take_effects();
    assert!(matches!(&effects[..], [Effect::ChooseFile(request)] if request.name == "photo.ron"));
}

#[test]
fn a_pasted_picture_s_review_comes_back_with_its_corrections_marks_and_undo() {
    let mut person = Person::new();
    let answers = changed(&changed(&".".repeat(81), (1, 1), '4'), (9, 9), '9');
    let page = image::DynamicImage::from(Paper::newspaper(GENTLE).written(&answers).image());
    let (size, bytes) = ([page.width() as usize; 2], page.into_rgba8().into_raw());
    person.file(FileCommand::PastePicture(Pixels { size, bytes }));
    person.types_at(9, 9, "9");
    person.types_at(1, 3, "5");
    let state = |person: &Person| match person.editor.panel() {
        Panel::Review(view) => (
            view.photo.rgb().to_vec(),
            view.selected,
            view.marked,
            person.digits(),
        ),
        _ => panic!("no review"),
    };
    let before = state(&person);
    person.file(FileCommand::Quit);
    assert!(person.editor.is_quitting());

    let mut person = person.restarted();
    assert!(state(&person) == before && before.2 == [cell(1, 1)]);
    person.board(BoardCommand::Undo);
    assert_eq!(person.sees(1, 3), Contents::default());
}

#[test]
fn a_review_that_is_left_is_kept_and_one_that_is_discarded_is_not() {
    let mut person = Person::new();
    person.opens_picture(&Paper::newspaper(GENTLE));
    person.types_at(1, 1, "7");
    person.file(FileCommand::New(Layout::default()));
    assert_eq!(person.my_puzzles(), ["photo.png: Easy · picture to review"]);

    person.file(FileCommand::Open(person.path("photo.png")));
    assert!(person.is_reviewing() && person.clues() == changed(GENTLE, (1, 1), '7'));
    person.escapes();
    assert_eq!(
        (person.is_reviewing(), person.stored_rows("pictures")),
        (false, 1)
    );
    person.takes_offer("My puzzles");
    person.opens_row(0);
    person.file(FileCommand::DiscardReview);
    person.reply(Reply::Discard);
    assert_eq!(
        (person.my_puzzles().len(), person.stored_rows("pictures")),
        (0, 0)
    );
}

#[test]
fn undo_brings_back_the_picture_of_an_earlier_reading() {
    let mut person = Person::new();
    person.opens_picture(&Paper::newspaper(GENTLE));
    person.types_at(1, 1, "7");
    let straight = |person: &Person| match person.editor.panel() {
        Panel::Review(view) => view.photo.clone(),
        _ => panic!("nothing has been read"),
    };
    let first = straight(&person);
    person.scan(ReviewCommand::Frame);
    // The same grid, a row further down.
    for (index, place) in [[0.0, 1.0], [9.0, 1.0], [9.0, 10.0], [0.0, 10.0]]
        .into_iter()
        .enumerate()
    {
        let pixel = place.map(|cells| ((cells + page::MARGIN) * page::CELL) as i32);
        person.scan(ReviewCommand::MoveCorner(index, pixel));
    }
    person.scan(ReviewCommand::Read);
    let second = straight(&person);
    assert!(first != second);
    person.editor.apply(Command::Board(BoardCommand::Undo));
    assert!(straight(&person) == first);
    person.editor.apply(Command::Board(BoardCommand::Redo));
    assert!(straight(&person) == second);
}

#[test]
fn a_missed_grid_is_read_from_its_corners_and_corrections_outlast_a_second_reading() {
    let mut person = Person::new();
    person.opens_picture(&Paper::blank(NEWSPRINT).printed(GENTLE));
    assert_eq!(person.headline(), "No Sudoku grid was found");
    person.scan(ReviewCommand::Accept);
    assert_eq!(
        (person.is_reviewing(), person.digits()),
        (true, String::new())
    );

    let places = [[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]];
    for (index, place) in places.into_iter().enumerate() {
        let pixel = place.map(|cells| ((cells + page::MARGIN) * page::CELL) as i32);
        person.scan(ReviewCommand::MoveCorner(index, pixel));
    }
    let mut person = person.restarted();
    person.scan(ReviewCommand::Read);
    assert_eq!(person.clues(), GENTLE);

    person.types_at(1, 1, "7");
    let mut person = person.restarted();
    person.scan(ReviewCommand::Frame);
    person.input([InputCommand::Move(Motion::Left)]);
    person.scan(ReviewCommand::Read);
    assert!(matches!(person.editor.panel(), Panel::Review(_)));
    assert_eq!(person.clues(), changed(GENTLE, (1, 1), '7'));
}

#[test]
fn a_broken_picture_leaves_the_board_as_it_was() {
    let mut person = Person::new();
    person.types("123");
    fs::write(
        person.path("cut.png"),
        &Paper::newspaper(GENTLE).png()[..500],
    )
    .unwrap();
    person.file(FileCommand::Open(person.path("cut.png")));
    assert!(
        person
            .editor
            .notice()
            .detail
            .to_string()
            .starts_with("cut.png: the picture is cut short")
    );
    assert_eq!(person.digits(), "123");
}

#[test]
fn the_export_form_is_about_the_picture_and_not_the_puzzle_behind_it() {
    let mut person = Person::with_text(&format!("{GENTLE}\n{GENTLE}"));
    let form = Form::new(FormKind::Export);
    let fields = person.editor.form(&form).fields.len();
    person.opens_picture(&Paper::newspaper(GENTLE).written(&gentle_answers()));
    let view = person.editor.form(&form);
    assert_eq!(view.caveat, "In this format, the answers are left out.");
    assert_eq!(view.fields.len(), fields - 1, "there is no list to export");
}

#[test]
fn a_clue_can_still_be_erased_once_the_board_has_been_blank() {
    let mut person = Person::new();
    person.opens_picture(&Paper::newspaper(GENTLE));
    for (cell, _) in person.editor.game().clues().filled() {
        person.input([InputCommand::Click(cell), InputCommand::Erase]);
    }
    // To blank and back, twice.
    for command in [BoardCommand::Undo, BoardCommand::Redo, BoardCommand::Undo] {
        person.board(command);
    }
    person.input([InputCommand::Erase]);
    assert_eq!(person.digits(), "");
}

#[test]
fn opening_a_picture_again_resumes_its_work_and_offers_to_read_it_afresh() {
    let mut person = Person::new();
    person.opens_picture(&Paper::newspaper(GENTLE));
    person.types_at(1, 1, "7");
    person.scan(ReviewCommand::Accept);
    assert_eq!(person.headline(), "Entering answers");
    person.file(FileCommand::Open(person.path("photo.png")));
    assert!(!person.is_reviewing() && person.clues() == changed(GENTLE, (1, 1), '7'));
    person.takes_offer("Read the picture again");
    assert!(person.is_reviewing() && person.clues() == GENTLE);
}

use std::fs;

use super::*;
use crate::testing::page::{self, NEWSPRINT, Page as Paper};
use crate::testing::variants::variant;
use crate::testing::{GENTLE_SOLVED, STUCK, changed, digit, gentle_answers};

const SMUDGED: [(usize, usize); 2] = [(1, 1), (9, 9)];

/// [`GENTLE`] with these `answers` in pen, but for the [`SMUDGED`] cells, where digits lie over
/// each other.
fn smudged(answers: &str) -> Paper {
    let clear = SMUDGED.iter().fold(answers.to_owned(), |line, &place| {
        changed(&line, place, '.')
    });
    Paper::newspaper(GENTLE)
        .written(&clear)
        .overwritten(&SMUDGED)
}

impl Person {
    fn opens_picture(&mut self, paper: &Paper) {
        fs::write(self.path("photo.png"), paper.png()).unwrap();
        self.file(FileCommand::Open(self.path("photo.png")));
    }

    fn opens_image(&mut self, image: &image::RgbImage) {
        image.save(self.path("photo.png")).unwrap();
        self.file(FileCommand::Open(self.path("photo.png")));
    }

    pub(super) fn crops(&self) -> Vec<String> {
        self.editor
            .notice()
            .crops
            .iter()
            .map(|crop| crop.cell.to_string())
            .collect()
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
    assert_eq!(person.flagged(), []);
    person.scan(ReviewCommand::Accept);

    assert_eq!(
        (person.is_reviewing(), person.clues()),
        (false, GENTLE.to_owned())
    );
    assert_eq!(person.digits(), changed(GENTLE_SOLVED, (1, 1), '4'));
    assert_eq!(person.headline(), "1 mistake");
    assert_eq!(person.editor.document().name(), "photo.png");
    assert!(
        person.crops().is_empty(),
        "a crop would give the mistake away"
    );
    person.show(FindingsView::Marking(Disclosure::Cells));
    assert_eq!(person.crops(), ["r1c1"]);

    assert!(!person.editor.notice().offers.contains(&Offer::Rewind));
    person.ask(CheckAction::Rewind);
    assert_eq!(person.headline(), "The order of these answers is unknown");
    assert_eq!(person.digits(), changed(GENTLE_SOLVED, (1, 1), '4'));
}

#[test]
fn answers_that_a_file_lists_row_by_row_have_no_order_either() {
    let mut game = crate::grid::Game::from_clues(&crate::testing::grid(GENTLE));
    for (cell, digit) in crate::testing::grid(&changed(&gentle_answers(), (1, 1), '8')).filled() {
        game.set_answer(cell, Some(digit));
    }
    let mut person = Person::with_text(&crate::formats::ron::write(&game).unwrap());
    person.ask(CheckAction::Rewind);
    assert_eq!(
        (person.editor.game(), &*person.headline()),
        (&game, "The order of these answers is unknown")
    );
}

#[test]
fn a_cell_in_doubt_is_shown_and_not_judged_until_it_is_confirmed_even_after_a_restart() {
    let mut person = Person::new();
    person.opens_picture(&smudged(&gentle_answers()));
    person.scan(ReviewCommand::Accept);
    let mut person = person.restarted();
    person.ask(CheckAction::Check);
    assert_eq!(person.headline(), "No mistake among the clear answers");
    assert_eq!(person.crops(), ["r1c1", "r9c9"]);
    assert!(!person.editor.document().conflicts().is_empty());
    assert!(
        person.editor.scene().conflicts.is_empty(),
        "no cell is red because of a doubt"
    );

    person.takes_offer("Review the picture");
    assert_eq!(person.headline(), "r1c1 is doubtful (1 of 2)");
    person.scan(ReviewCommand::Confirm);
    person.types("3");
    person.scan(ReviewCommand::Accept);
    assert_eq!(
        (&*person.headline(), person.crops().len()),
        ("1 mistake", 0)
    );
    let mut person = person.restarted();
    person.ask(CheckAction::Check);
    assert_eq!(person.headline(), "1 mistake");
}

#[test]
fn the_picture_stays_in_my_puzzles_and_out_of_every_file() {
    let mut person = Person::new();
    person.opens_picture(&Paper::newspaper(GENTLE));
    person.scan(ReviewCommand::Accept);
    let saved = fs::read_to_string(person.save_as("saved.ron")).unwrap();
    assert_eq!(
        saved.trim_end(),
        crate::formats::ron::write(&crate::grid::Game::from_clues(&crate::testing::grid(
            GENTLE
        )))
        .unwrap()
    );
    person.file(FileCommand::ExportStore);
    person.reply(Reply::Chosen(person.path("all.ron")));
    assert!(person.path("all.ron").metadata().unwrap().len() < 2000);
    let person = person.restarted();
    assert_eq!(person.editor.picture().unwrap().photo.size(), [950; 2]);
    assert_eq!(
        (
            person.stored_rows("originals"),
            person.stored_rows("pictures")
        ),
        (1, 0)
    );
}

#[test]
fn all_doubtful_cells_are_emptied_in_one_step() {
    let mut person = Person::new();
    person.opens_picture(&smudged(&".".repeat(81)));
    person.scan(ReviewCommand::EmptyDoubts);
    assert_eq!((person.flagged(), &*person.digits()), (vec![], gentle()));
    person.board(BoardCommand::Undo);
    assert_eq!(person.flagged().len(), 2);
}

#[test]
fn a_copy_by_hand_is_clues_until_one_key_says_otherwise() {
    let mut person = Person::new();
    person.opens_picture(&Paper::newspaper("").written(GENTLE));
    assert_eq!(person.clues(), GENTLE);
    person.takes_offer("They are answers (S)");
    assert_eq!(
        (person.editor.game().has_clues(), &*person.digits()),
        (false, gentle())
    );
}

#[test]
fn a_killer_s_cages_and_its_kind_are_corrected_in_the_review() {
    let killer = variant(include_str!("../../../assets/examples/killer.ron"));
    let mut person = Person::new();
    person.opens_image(&page::printed(&crate::grid::Game::from_clues(&killer)));
    assert_eq!(person.editor.game().clues(), killer);
    person.input([InputCommand::Click(cell(1, 1))]);
    person.does(DrawCommand::Open(DrawTool::Cages));
    person.types("16");
    person.escapes();
    person.does(KindCommand::Switch(Kind::Diagonal, true));
    assert!(person.is_reviewing());
    person.scan(ReviewCommand::Accept);
    let names = person
        .editor
        .game()
        .layout()
        .names_at(cell(1, 1))
        .to_string();
    assert!(
        names.contains("the 16 cage") && names.contains("diagonal"),
        "{names}"
    );
}

#[test]
fn several_puzzles_open_as_a_collection_and_each_has_its_picture() {
    let mut both = image::RgbImage::new(1232, 616);
    for (left, paper) in [
        (0, Paper::newspaper(STUCK)),
        (616, smudged(&".".repeat(81))),
    ] {
        image::imageops::replace(&mut both, &paper.image(), left, 0);
    }
    let mut person = Person::new();
    person.opens_image(&both);
    assert_eq!(
        (
            person.editor.document().entry_count(),
            person.is_reviewing()
        ),
        (2, false)
    );
    person.opens_row(1);
    assert_eq!(
        (&*person.clues(), &*person.headline()),
        (GENTLE, "2 cells may be misread")
    );
    person.takes_offer("Review the picture");
    person.types("73");
    let mut person = person.restarted();
    assert_eq!(
        (
            person.editor.document().entry_count(),
            person.editor.game().answers().len()
        ),
        (2, 2)
    );
    person.does(ListCommand::Show(true));
    person.opens_row(0);
    assert!(person.clues() == STUCK && person.editor.has_picture());
}

#[test]
fn a_save_never_replaces_our_own_pdf() {
    use crate::export::{Format, Options, Part};
    let mut person = Person::with_example();
    person.file(FileCommand::Export(
        Options::new(Format::Pdf, Part::Clues),
        ExportScope::Open,
    ));
    person.reply(Reply::Chosen(person.path("one.pdf")));
    let clues = person.clues();
    person.file(FileCommand::Open(person.path("one.pdf")));
    assert_eq!(person.clues(), clues);
    assert!(matches!(
        person.editor.document().origin(),
        crate::editor::document::Origin::Imported(_)
    ));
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
fn stepping_goes_round_the_marks_and_a_correction_goes_on_to_the_next() {
    let mut person = Person::new();
    person.opens_picture(&smudged(&".".repeat(81)));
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
    assert_eq!(person.headline(), "r1c1 is doubtful (1 of 1)");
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
    let page = image::DynamicImage::from(smudged(&".".repeat(81)).image());
    let (size, bytes) = ([page.width() as usize; 2], page.into_rgba8().into_raw());
    person.file(FileCommand::PastePicture(Pixels { size, bytes }));
    person.types_at(9, 9, "9");
    person.types_at(1, 3, "5");
    let state = |person: &Person| match person.editor.panel() {
        Panel::Review(view) => (
            view.straight.photo.rgb().to_vec(),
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
        Panel::Review(view) => view.straight.photo.clone(),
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
            .detail()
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

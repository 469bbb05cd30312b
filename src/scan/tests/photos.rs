use image::imageops;

use super::*;
use crate::testing::STUCK;

#[test]
fn print_is_read_through_perspective_curl_shadow_blur_and_noise() {
    let page = Page::newspaper(GENTLE).image();
    for seed in 0..6 {
        let camera = Camera::any(seed);
        assert_eq!(lines(&read(camera.shoot(&page))), [GENTLE; 2], "{camera:?}");
    }
}

#[test]
fn a_clear_picture_leaves_no_doubt() {
    let draft = read(Page::newspaper(GENTLE).image());
    assert_eq!(draft.doubtful().count(), 0);
    assert!(
        draft
            .confidence
            .values()
            .all(|&confidence| confidence > 0.9)
    );
}

#[test]
fn any_turn_is_read_and_so_is_a_mirror_image() {
    let photo = Camera::any(7).shoot(&Page::newspaper(GENTLE).image());
    let turns = [
        imageops::rotate90,
        imageops::rotate180,
        imageops::rotate270,
        imageops::flip_horizontal,
    ];
    for turn in turns {
        assert_eq!(lines(&read(turn(&photo))), [GENTLE; 2]);
    }
}

#[test]
fn handwriting_becomes_answers_in_blue_and_in_black() {
    for (seed, pen) in [(8, NEWSPRINT.pen), (9, NEWSPRINT.ink)] {
        let page = Page::blank(page::Theme { pen, ..NEWSPRINT })
            .ruled(9, 3)
            .printed(GENTLE);
        let photo = Camera::any(seed).shoot(&page.written(&gentle_answers()).image());
        assert_eq!(lines(&read(photo)), [GENTLE, GENTLE_SOLVED]);
    }
}

#[test]
fn one_answer_among_the_clues_is_still_an_answer() {
    let answer = changed(&".".repeat(81), (1, 1), '7');
    let draft = read(Camera::any(10).shoot(&Page::newspaper(GENTLE).written(&answer).image()));
    assert_eq!(draft.game.answers(), [(cell(1, 1), digit(7))]);
}

/// The `larger` page on the right, and the other on the left.
fn side_by_side(larger: &str, smaller: &str) -> Picture {
    let small = imageops::thumbnail(&Page::newspaper(smaller).image(), 440, 440);
    let mut both = RgbImage::from_pixel(1060, 620, NEWSPRINT.paper.into());
    imageops::replace(&mut both, &small, 0, 100);
    imageops::replace(&mut both, &Page::newspaper(larger).image(), 440, 0);
    picture(both)
}

fn clues_of_every_grid(picture: &Picture) -> (Vec<String>, usize) {
    let page = crate::scan::scan(picture, Grids::Every, &Monitor::default()).unwrap();
    (
        page.scans
            .iter()
            .map(|scan| scan.draft.game.clues().to_string())
            .collect(),
        page.main,
    )
}

#[test]
fn several_puzzles_come_in_reading_order_and_the_largest_is_the_main_one() {
    let both = side_by_side(GENTLE, STUCK);
    assert_eq!(
        clues_of_every_grid(&both),
        (vec![STUCK.to_owned(), GENTLE.to_owned()], 1)
    );
    assert_eq!(lines(&scan(&both).unwrap().draft), [GENTLE; 2]);
}

#[test]
fn a_printed_solution_is_no_puzzle_however_large_but_can_be_pointed_out() {
    let both = side_by_side(GENTLE_SOLVED, GENTLE);
    assert_eq!(clues_of_every_grid(&both), (vec![GENTLE.to_owned()], 0));
    let first = scan(&both).unwrap();
    assert_eq!(
        (lines(&first.draft), first.others.len()),
        ([GENTLE; 2].map(String::from), 1)
    );
    let second = scan_within(&both, first.others[0]).unwrap();
    assert_eq!(lines(&second.draft), [GENTLE_SOLVED; 2]);
}

#[test]
fn pencil_marks_are_never_answers_and_are_notes_where_they_are_clear() {
    for (seed, pair) in [(12, ['3', '9']), (13, ['1', '2']), (14, ['5', '7'])] {
        let page = Page::newspaper(GENTLE).pencilled(&gentle_answers(), pair);
        let camera = Camera {
            blur: 0.5,
            ..Camera::any(seed)
        };
        let draft = read(camera.shoot(&page.image()));
        assert_eq!(lines(&draft), [GENTLE; 2]);
        let notes = draft
            .game
            .layout()
            .cells()
            .map(|cell| draft.game.at(cell).notes.to_string());
        let (right, others): (Vec<_>, Vec<_>) =
            notes.partition(|notes| *notes == String::from_iter(pair));
        let wrong = others.iter().filter(|notes| !notes.is_empty()).count();
        assert!(
            right.len() > 10 && 10 * wrong <= right.len(),
            "{pair:?}: {} and {wrong}",
            right.len()
        );
    }
}

#[test]
fn a_clue_that_spoils_the_symmetry_of_an_untouched_puzzle_is_a_clue() {
    let clues = changed(GENTLE, (1, 1), '7');
    let camera = Camera {
        blur: 2.2,
        ..Camera::any(18)
    };
    assert_eq!(
        lines(&read(camera.shoot(&Page::newspaper(&clues).image()))),
        [&*clues; 2]
    );
}

#[test]
fn the_back_of_the_page_is_not_read() {
    let page = Page::newspaper(GENTLE).showing_through(GENTLE_SOLVED);
    let draft = read(Camera::any(15).shoot(&page.image()));
    assert_eq!(
        (lines(&draft), draft.doubtful().count()),
        ([GENTLE; 2].map(String::from), 0)
    );
}

#[test]
fn a_puzzle_that_is_copied_by_hand_opens_as_clues() {
    let draft = read(Camera::any(16).shoot(&Page::newspaper("").written(GENTLE).image()));
    assert_eq!(
        (lines(&draft), draft.is_copied),
        ([GENTLE; 2].map(String::from), true)
    );
}

#[test]
fn rough_corners_in_any_order_are_enough_for_a_grid_with_no_lines() {
    let bare = picture(Page::blank(NEWSPRINT).printed(GENTLE).image());
    assert_eq!(scan(&bare).err(), Some(ScanError::NoGrid));
    let places = [(0.1, 0.0), (9.0, 8.9), (8.9, 0.1), (0.0, 9.1)];
    let corners = places.map(|place| (Vec2::from(place) + page::MARGIN) * page::CELL);
    let found = scan_within(&bare, Corners(corners)).unwrap();
    assert_eq!(lines(&found.draft), [GENTLE; 2]);
}

#[test]
fn the_straightened_picture_is_flat_and_upright() {
    let camera = Camera {
        shadow: 0.0,
        ..Camera::any(11)
    };
    let photo = picture(imageops::rotate90(
        &camera.shoot(&Page::newspaper(GENTLE).image()),
    ));
    let straight = scan(&photo).unwrap().straightened(&photo, 475);

    let again = scan(&straight).unwrap();
    let (near, far) = (Scan::BORDER * 50.0, 475.0 - Scan::BORDER * 50.0);
    let square = [(near, near), (far, near), (far, far), (near, far)];
    for (corner, expected) in again.corners().0.into_iter().zip(square) {
        assert!(corner.distance(expected.into()) < 3.0, "{corner}");
    }
}

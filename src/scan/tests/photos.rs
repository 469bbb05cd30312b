use image::imageops;

use super::*;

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

#[test]
fn the_larger_of_two_grids_is_read_and_the_other_can_be() {
    let solution = Page::newspaper(GENTLE_SOLVED).image();
    let small = imageops::thumbnail(&solution, 400, 400);
    let mut both = RgbImage::from_pixel(1020, 620, NEWSPRINT.paper.into());
    imageops::replace(&mut both, &small, 0, 100);
    imageops::replace(&mut both, &Page::newspaper(GENTLE).image(), 400, 0);
    let both = picture(both);

    let first = scan(&both).unwrap();
    assert_eq!(
        (lines(&first.draft), first.others.len()),
        ([GENTLE; 2].map(String::from), 1)
    );
    let second = scan_within(&both, first.others[0]).unwrap();
    assert_eq!(lines(&second.draft), [GENTLE_SOLVED; 2]);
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

use image::imageops;

use super::*;

/// A row and a column, as a program tints them round its cursor.
fn cross() -> String {
    (0..81)
        .map(|index| {
            if index / 9 == 4 || index % 9 == 2 {
                'x'
            } else {
                '.'
            }
        })
        .collect()
}

#[test]
fn tints_and_pencil_marks_are_not_digits_in_light_or_dark() {
    for theme in [NEWSPRINT, DARK] {
        let page = Page::blank(theme)
            .tinted(&cross())
            .ruled(9, 3)
            .printed(GENTLE);
        assert_eq!(lines(&read(page.with_notes(GENTLE).image())), [GENTLE; 2]);
    }
}

#[test]
fn typed_answers_are_told_by_their_ink_or_weight_or_by_the_tint_of_the_clues() {
    let answers = changed(&gentle_answers(), (1, 1), '8');
    let by_ink = |theme| {
        Page::blank(theme)
            .ruled(9, 3)
            .printed(GENTLE)
            .typed(&answers)
    };
    let by_tint = Page::blank(NEWSPRINT)
        .tinted(GENTLE)
        .ruled(9, 3)
        .printed(GENTLE)
        .printed(&answers);
    let by_weight = Page::blank(NEWSPRINT)
        .ruled(9, 3)
        .printed(GENTLE)
        .typed_in_black(&answers);
    let coloured_clues = Page::blank(NEWSPRINT)
        .ruled(9, 3)
        .typed(GENTLE)
        .typed_in_black(&answers);
    for page in [
        by_ink(NEWSPRINT),
        by_ink(DARK),
        by_tint,
        by_weight,
        coloured_clues,
    ] {
        let board = changed(GENTLE_SOLVED, (1, 1), '8');
        assert_eq!(lines(&read(page.image())), [GENTLE, &board]);
    }
}

#[test]
fn a_tint_tells_the_clues_on_paper_that_shades_off() {
    let page = Page::blank(NEWSPRINT).tinted(GENTLE).ruled(9, 3);
    let mut image = page.printed(GENTLE).printed(&gentle_answers()).image();
    let height = image.height() as f32;
    for (_, y, pixel) in image.enumerate_pixels_mut() {
        let light = 1.0 - 0.3 * y as f32 / height;
        pixel.0 = pixel.0.map(|channel| (f32::from(channel) * light) as u8);
    }
    assert_eq!(lines(&read(image)), [GENTLE, GENTLE_SOLVED]);
}

#[test]
fn typed_answers_that_the_rules_cannot_vouch_for_are_marked() {
    let misprinted = changed(GENTLE, (2, 2), '4');
    let page = Page::blank(NEWSPRINT).ruled(9, 3).printed(&misprinted);
    let draft = read(page.typed(&gentle_answers()).image());
    assert_eq!(lines(&draft)[0], misprinted);
    let answers = draft.game.answers();
    assert!(
        answers
            .iter()
            .all(|&(cell, _)| draft.doubts[cell].is_some())
    );
}

#[test]
fn clues_that_a_program_lights_up_stay_clues() {
    let fives = GENTLE.replace(|symbol| symbol != '5', ".");
    let others = GENTLE.replace('5', ".");
    let page = Page::blank(DARK).ruled(9, 3).printed(&others).typed(&fives);
    assert_eq!(lines(&read(page.image())), [GENTLE; 2]);
}

#[test]
fn a_grid_may_be_small_or_cropped_inside_its_border() {
    let page = Page::newspaper(GENTLE).image();
    let (start, side) = (
        (page::MARGIN * page::CELL) as u32 + 4,
        9 * page::CELL as u32 - 8,
    );
    let cropped = imageops::crop_imm(&page, start, start, side, side).to_image();
    for image in [cropped, imageops::thumbnail(&page, 280, 280)] {
        assert_eq!(lines(&read(image)), [GENTLE; 2]);
    }
}

#[test]
fn a_transparent_background_is_paper() {
    for (theme, ink) in [(NEWSPRINT, 0), (DARK, 255)] {
        let page = Page::blank(theme).ruled(9, 3).printed(GENTLE).image();
        let alpha = |pixel: &image::Rgb<u8>| pixel[1].abs_diff(theme.paper[1]);
        let bytes = page
            .pixels()
            .flat_map(|pixel| [ink, ink, ink, alpha(pixel)])
            .collect();
        let side = page.width() as usize;
        let draft = scan(&Picture::from_rgba(side, side, bytes).unwrap())
            .unwrap()
            .draft;
        assert_eq!(lines(&draft), [GENTLE; 2]);
    }
}

#[test]
fn lines_may_be_as_pale_as_the_tint_beside_them() {
    let theme = page::Theme {
        paper: [255; 3],
        tint: [208; 3],
        thin_line: [208; 3],
        ..NEWSPRINT
    };
    let page = Page::blank(theme).tinted(GENTLE).ruled(9, 3);
    assert_eq!(lines(&read(page.printed(GENTLE).image())), [GENTLE; 2]);
}

#[test]
fn a_cursor_that_glows_or_a_cross_is_no_digit() {
    let page = || Page::blank(DARK).ruled(9, 3).printed(GENTLE);
    let first_empty = GENTLE.find('.').unwrap();
    let crossed = page().typed(&format!("{}X", ".".repeat(first_empty)));
    assert_eq!(lines(&read(crossed.image())), [GENTLE; 2]);

    let centre = (Vec2::new(first_empty as f32, 0.0) + page::MARGIN + 0.5) * page::CELL;
    for radius in [0.15, 0.2, 0.25, 0.3] {
        let mut image = page().image();
        for (x, y, pixel) in image.enumerate_pixels_mut() {
            let distance = centre.distance(Vec2::new(x as f32, y as f32)) / page::CELL;
            let glow = 150.0 * (-(distance / radius).powi(3)).exp();
            pixel.0 = pixel.0.map(|channel| channel.saturating_add(glow as u8));
        }
        assert_eq!(lines(&read(image)), [GENTLE; 2], "{radius}");
    }
}

#[test]
fn a_few_red_answers_do_not_make_clues_of_the_others() {
    let answers = gentle_answers();
    let (reds, others) = answers.split_at(6);
    let page = |pen| {
        Page::blank(page::Theme { pen, ..DARK })
            .ruled(9, 3)
            .printed(GENTLE)
    };
    let mut image = page(DARK.pen).typed(&format!("......{others}")).image();
    for (pixel, red) in image
        .pixels_mut()
        .zip(page([255, 0, 0]).typed(reds).image().pixels())
    {
        if red[0] > red[2] {
            *pixel = *red;
        }
    }
    assert_eq!(lines(&read(image)), [GENTLE, GENTLE_SOLVED]);
}

#[test]
fn one_clue_that_is_lighter_than_the_rest_is_still_a_clue() {
    let light = changed(&".".repeat(81), (1, 1), '7');
    let page = Page::newspaper(GENTLE).typed_in_black(&light);
    let clues = changed(GENTLE, (1, 1), '7');
    assert_eq!(lines(&read(page.image())), [&*clues; 2]);
}

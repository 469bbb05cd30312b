use std::sync::Arc;

use eframe::egui::{ColorImage, vec2};

use super::*;
use crate::testing::changed;
use crate::testing::page::{self, NEWSPRINT, Page};

fn pasted(page: &Page) -> Window {
    let (mut window, image) = (Window::new(), page.image());
    let image = ColorImage::from_rgb([image.width() as usize; 2], &image);
    window.send([Event::PasteImage(Arc::new(image))]);
    window
}

#[test]
fn a_pasted_picture_is_corrected_and_checked_by_keys_alone() {
    let mut window = pasted(&Page::newspaper(GENTLE).overwritten(&[(1, 1), (9, 9)]));
    assert!(window.reads(1, 1).ends_with("doubtful"));
    window.types("73");
    window.press_all(&[Key::Space]);
    assert_eq!(window.reads(9, 9), "clue 3");
    window.press_all(&[Key::Space, Key::Tab, Key::Enter]);
    assert_eq!(
        window.board(),
        changed(&changed(GENTLE, (1, 1), '7'), (9, 9), '3')
    );
    assert!(window.shows("All right so far"));
}

#[test]
fn a_picture_is_corrected_by_mouse_alone() {
    let mut window = pasted(&Page::newspaper(GENTLE));
    let picture = window.one("The straightened picture").rect();
    window.send(click_at(picture.center()));
    window.click_through(&["2", "Switch clue and answer", "Discard", "Keep reviewing"]);
    assert_eq!(window.reads(5, 5), "answer 2, in conflict");
    window.click_through(&["Erase", "Accept"]);
    assert_eq!(window.board(), GENTLE);
    assert!(window.shows("Solve"));
}

#[test]
fn with_no_marks_tab_reaches_accept_and_c_still_shows_the_corners() {
    let mut window = pasted(&Page::newspaper(GENTLE));
    window.press_all(&[Key::Tab]);
    assert!(window.one("Accept").is_focused());
    window.press_all(&[Key::C]);
    assert!(window.shows("Read the grid"));
}

#[test]
fn corners_are_dragged_to_a_grid_that_was_missed() {
    let page = Page::blank(NEWSPRINT).printed(GENTLE);
    let mut window = pasted(&page);
    let picture = window.one("The whole picture").rect();
    let scale = picture.width() / page.image().width() as f32;
    for (number, (x, y)) in (1..).zip([(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)]) {
        let from = window.one(&format!("Corner {number}")).rect().center();
        let to = picture.min + vec2(x + page::MARGIN, y + page::MARGIN) * page::CELL * scale;
        for event in [
            Event::PointerMoved(from),
            button(from, true),
            Event::PointerMoved(to),
            button(to, false),
        ] {
            window.harness.input_mut().events.push(event);
            window.harness.step();
        }
    }
    window.click("Read the grid");
    assert_eq!(window.board(), GENTLE);
}

#[test]
fn a_held_enter_does_not_accept_what_it_has_just_read() {
    let mut window = pasted(&Page::newspaper(GENTLE));
    window.press_all(&[Key::C]);
    let down = key_events(Modifiers::NONE, Key::Enter, Key::Enter, "").remove(0);
    for _ in 0..3 {
        window.send([down.clone()]);
    }
    assert!(window.shows("Accept"));
}

use super::*;
use crate::testing::cell;
use crate::ui::board::{Marks, Tint};

#[test]
fn digit_then_cells() {
    let mut window = Window::new();
    window.press_all(&[Key::Escape]);
    window.click_digit('5');
    window.click_cell(1, 2);
    window.click_cell(4, 7);
    assert_eq!(
        [window.reads(1, 1), window.reads(1, 2), window.reads(4, 7)],
        ["empty", "clue 5", "clue 5"]
    );
    assert!(window.shows("digit 5, 7 left"));
}

#[test]
fn a_click_outside_the_board_lets_the_digit_come_first_again() {
    let mut window = Window::new();
    window.click_cell(1, 1);
    let outside = Pos2::new(3.0, 300.0);
    window.send(click_at(outside));
    window.click_digit('5');
    window.click_cell(2, 2);
    assert_eq!(
        [window.reads(1, 1), window.reads(2, 2)],
        ["empty", "clue 5"]
    );
}

#[test]
fn a_quick_drag_and_a_ctrl_click_select_several() {
    let mut window = Window::new();
    window.click("Notes");
    let [from, to] = [1, 3].map(|n| window.cell(n, n).rect().center());
    window.send([
        Event::PointerMoved(from),
        button(from, true),
        Event::PointerMoved(to),
        button(to, false),
    ]);
    window.cell(9, 9).click_modifiers(Modifiers::COMMAND);
    window.settle();
    window.click_digit('7');
    assert_eq!([1, 2, 3, 9].map(|n| window.reads(n, n)), ["notes 7"; 4]);
    assert_eq!(window.all_containing("notes 7").len(), 4);
}

#[test]
fn a_screen_reader_can_click_a_cell() {
    let mut window = Window::new();
    window.cell(4, 7).click_accesskit();
    window.settle();
    window.types("55");
    assert!(window.shows("row 4, column 7, clue 5, in conflict"));
}

#[test]
fn houses_matching_digits_and_conflicts_are_tinted() {
    let mut window = Window::new();
    window.types("7.......7");
    window.click_cell(8, 2);
    window.types("3");
    window.click_cell(5, 5);
    window.types("3");
    window.click_cell(5, 5);
    let editor = &window.harness.state().editor;
    let tints = Marks::of(editor, &editor.scene()).tints;
    for (row, column, tint) in [
        (5, 5, Tint::Selected),
        (5, 1, Tint::SameHouse),
        (9, 5, Tint::SameHouse),
        (4, 4, Tint::SameHouse),
        (8, 2, Tint::SameDigit),
        (1, 1, Tint::Conflict),
        (1, 9, Tint::Conflict),
        (1, 3, Tint::ConflictHouse),
        (2, 1, Tint::Plain),
    ] {
        assert_eq!(tints[cell(row, column)], tint, "r{row}c{column}");
    }
}

#[test]
fn notes_too_small_to_read_are_listed_beside_the_board() {
    let mut window = Window::new();
    window.click_through(&["Marks", "Fill in all candidates"]);
    assert!(!window.shows("Notes in r1c1"));
    window.click_through(&["File", "Empty board of size", "25×25"]);
    window.click_through(&["Marks", "Fill in all candidates"]);
    assert!(window.shows("Notes in r1c1:  1 2 3 4 5 6 7 8 9 A B C"));
}

#[test]
fn a_tiny_window_still_takes_keys() {
    let mut window = Window::new();
    window.harness.set_size([40.0, 30.0].into());
    window.types("5");
    assert_eq!(window.reads(1, 1), "clue 5");
}

#[test]
fn dashes_and_dots_come_to_an_end_in_a_cell_with_no_room() {
    let mut window = Window::new();
    window.send([Event::Paste(GENTLE.to_owned())]);
    window.harness.set_size([40.0, 30.0].into());
    window.harness.set_pixels_per_point(4.0);
    window.press(Modifiers::COMMAND, Key::J);
    window.types("7");
    assert!(
        !window
            .harness
            .state()
            .editor
            .scene()
            .since_checkpoint
            .is_empty()
    );
    window.press_all(&[Key::F8, Key::ArrowRight, Key::ArrowRight, Key::ArrowRight]);
    assert!(window.harness.state().editor.scene().is_search);
}

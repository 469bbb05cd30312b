use super::*;
use crate::testing::variants::{JIGSAW, SAMURAI};

#[test]
fn a_cage_is_drawn_from_the_menu_and_a_screen_reader_hears_it() {
    let mut window = Window::new();
    window.click_through(&["Puzzle", "Kind of puzzle", "Killer"]);
    window.press(Modifiers::SHIFT, Key::ArrowRight);
    // Shift is still down from selecting.
    window.send(key_events(
        Modifiers::SHIFT,
        Key::Exclamationmark,
        Key::Num1,
        "!",
    ));
    window.click("7");
    assert!(window.shows("Totals: 17 of 405, 388 short"));
    assert!(
        window.reads(1, 2).ends_with("in the 17 cage at r1c1")
            && window.reads(1, 3).ends_with("not drawn yet")
    );
    window.click("Done");
    window.types("9");
    window.types("7");
    assert!(window.shows("The cage at r1c1 sums to 16, not 17."));
}

#[test]
fn a_screen_reader_hears_regions_and_no_holes() {
    let mut window = Window::new();
    window.send([Event::Paste(JIGSAW.into())]);
    assert!(window.reads(3, 2).ends_with("in region 4"));
    window.send([Event::Paste(SAMURAI.into())]);
    assert_eq!(window.all_containing("row 1, column").len(), 18);
}

//! The parts of play that only the window has.

use super::*;

impl Window {
    fn with_example() -> Self {
        let mut window = Self::new();
        window.click("Try an example");
        window
    }

    fn with_large_board() -> Self {
        let mut window = Self::new();
        window.click_through(&["File", "Empty board of size", "16×16", "Answers"]);
        window
    }

    /// What a screen reader has been told: of the latest entry, and of all else.
    fn announced(&self) -> Vec<String> {
        let nodes = self.harness.get_all_by_role(Role::Status);
        nodes.map(|node| label_of(&node)).collect()
    }
}

#[test]
fn a_right_click_makes_notes_and_one_that_cannot_be_is_marked() {
    let mut window = Window::with_example();
    window.send(right_click_at(window.cell(1, 3).rect().center()));
    window.click_through(&["note 5", "note 4", "note 8", "note 8"]);
    assert_eq!(window.reads(1, 3), "notes 4 5, 4 ruled out");
    window.click_cell(9, 9);
    assert!(!window.shows("note 5"));

    for place in
        [window.one_containing("digit 7, "), window.cell(1, 1)].map(|node| node.rect().center())
    {
        window.send(right_click_at(place));
    }
    assert_eq!(window.reads(1, 1), "notes 7");
}

#[test]
fn the_tools_for_experts_stay_out_of_sight_until_they_are_used() {
    let mut window = Window::with_example();
    assert!(!window.shows("Corner notes") && !window.shows("Green square"));
    window.press(Modifiers::ALT, Key::Num2);
    window.click("Corner notes");
    window.types("78");
    window.click_through(&["Colour notes", "Pink cross"]);
    window.types("7");
    assert_eq!(
        window.reads(1, 1),
        "corner notes 7 8, 7 in pink cross, green square"
    );
    window.send(key_events(Modifiers::NONE, Key::Minus, Key::Minus, "-"));
    window.types("7");
    assert_eq!(window.reads(1, 1), "corner notes 8, green square");
}

#[test]
fn hint_and_check_lead_once_play_begins() {
    let mut window = Window::new();
    let leads =
        |window: &Window| window.one("Hint").rect().top() < window.one("Solve").rect().top();
    window.types("7");
    assert!(!leads(&window));
    window.click("Answers");
    assert!(leads(&window));
}

#[test]
fn a_large_board_takes_and_shows_the_digits_that_were_chosen() {
    for (style, keys, shown) in [
        ("1–16", "12", "12"),
        ("1–16", "1 ", "1"),
        ("1–16", "19", "9"),
        ("0–F", "0", "0"),
        ("A–P", "p", "P"),
    ] {
        let mut window = Window::with_large_board();
        window.click_through(&["View", "Digits on large boards", style]);
        window.types(keys);
        assert_eq!(window.reads(1, 1), format!("answer {shown}"));
        assert!(window.shows(&format!("digit {shown}, 15 left")));
    }
}

#[test]
fn letters_go_by_their_place_on_a_russian_layout_and_make_notes_with_shift() {
    let mut window = Window::with_large_board();
    window.send(key_events(Modifiers::SHIFT, Key::B, Key::B, "B"));
    window.send(key_events(Modifiers::SHIFT, Key::C, Key::C, "С"));
    assert_eq!(window.reads(1, 1), "notes B C");
    window.send(key_events(Modifiers::NONE, Key::A, Key::A, "ф"));
    assert_eq!(window.reads(1, 1), "answer A");
}

#[test]
fn a_screen_reader_is_told_each_entry_and_all_of_each_message() {
    let mut window = Window::with_example();
    window.types("4");
    assert_eq!(
        window.announced(),
        [
            "row 1, column 1, answer 4, in conflict",
            "1 conflict\n4 is twice in row 1 (r1c1 and r1c2)."
        ]
    );
    window.press_all(&[Key::Delete]);
    let mut heard = Vec::new();
    for _ in 0..3 {
        window.press_all(&[Key::F6]);
        heard.push(window.announced().remove(1));
    }
    heard.dedup();
    assert!(
        heard.len() == 3 && heard.iter().all(|message| message.contains('\n')),
        "{heard:?}"
    );
}

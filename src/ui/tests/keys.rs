use super::*;

#[test]
fn the_top_row_and_the_keypad_type_digits_on_any_layout() {
    let (none, shift) = (Modifiers::NONE, Modifiers::SHIFT);
    for (modifiers, key, physical, text, expected) in [
        (none, Key::Num2, Key::Num2, "2", "clue 2"),
        (none, Key::Quote, Key::Num4, "'", "clue 4"),
        (none, Key::Minus, Key::Num6, "-", "clue 6"),
        (none, Key::Num2, Key::Num2, "é", "clue 2"),
        (shift, Key::Num6, Key::Num6, "6", "clue 6"),
        (shift, Key::Exclamationmark, Key::Num1, "!", "notes 1"),
        (none, Key::ArrowDown, Key::Num2, "", "empty"),
        (none, Key::Insert, Key::Num0, "", "empty"),
    ] {
        let mut window = Window::new();
        window.send(key_events(modifiers, key, physical, text));
        assert_eq!(
            [window.reads(1, 1), window.reads(1, 2)],
            [expected, "empty"],
            "{text}"
        );
    }
}

#[test]
fn the_arrows_stay_on_the_board() {
    let mut window = Window::new();
    for _ in 0..10 {
        window.press_all(&[Key::ArrowRight]);
    }
    window.press_all(&[Key::ArrowDown, Key::ArrowLeft]);
    window.types("5");
    assert_eq!(window.reads(2, 8), "clue 5");
    assert!(window.cell(2, 9).is_focused());
    window.press_all(&[Key::ArrowLeft, Key::Delete]);
    assert_eq!(window.reads(2, 8), "empty");
}

#[test]
fn shortcuts_reach_modes_notes_solving_and_undo() {
    let mut window = Window::new();
    window.types(GENTLE);
    window.send(key_events(Modifiers::COMMAND, Key::Quote, Key::Num3, ""));
    window.press(Modifiers::COMMAND, Key::Home);
    window.press(Modifiers::SHIFT, Key::ArrowRight);
    window.press(Modifiers::SHIFT, Key::ArrowRight);
    window.types("8");
    assert_eq!(
        [1, 2, 3].map(|c| window.reads(1, c)),
        ["notes 8", "clue 4", "notes 8"]
    );

    window.press(Modifiers::COMMAND, Key::Enter);
    assert_eq!(window.board(), GENTLE_SOLVED);
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.board(), GENTLE);
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(window.board(), GENTLE_SOLVED);
}

#[test]
fn the_menus_work_by_keyboard_and_hand_the_keys_back() {
    let mut window = Window::in_english();
    window.press(Modifiers::ALT, Key::F);
    window.press_all(&[
        Key::ArrowDown,
        Key::ArrowDown,
        Key::ArrowDown,
        Key::ArrowRight,
        Key::ArrowUp,
        Key::Enter,
    ]);
    window.types("p 1");
    assert!(window.shows("25×25 board"));
    assert_eq!(
        [1, 2, 3].map(|c| window.reads(1, c)),
        ["clue P", "empty", "clue 1"]
    );
}

#[test]
fn tab_reaches_the_buttons_and_typing_returns_to_the_board() {
    let mut window = Window::new();
    window.press_all(&[Key::Tab, Key::Tab, Key::Space]);
    window.types("5");
    window.press_all(&[Key::ArrowRight]);
    window.types(" 6");
    assert_eq!(
        [window.reads(1, 1), window.reads(1, 2)],
        ["answer 5", "notes 6"]
    );
}

#[test]
fn a_burst_of_keys_and_clicks_lands_in_order() {
    let mut window = Window::new();
    let place = window.cell(5, 5).rect().center();
    let press = |key| key_events(Modifiers::NONE, key, key, "");
    let click = click_at(place);
    let title = [press(Key::F2), typing("No 9"), press(Key::Enter)].concat();
    window.send([typing("1"), click, typing("2"), title, typing("3")].concat());
    assert_eq!(window.board(), format!("1{:.<39}23{:.<39}", "", ""));
    assert_eq!(window.one("Title").value().unwrap(), "No 9");
}

#[test]
fn escape_closes_the_help_sheet() {
    let mut window = Window::new();
    window.press_all(&[Key::F1]);
    assert!(window.shows("Fill in all candidates"));
    window.press_all(&[Key::ArrowDown]);
    assert!(window.one("Close").is_focused());
    window.press_all(&[Key::Escape]);
    assert!(!window.shows("Fill in all candidates"));
}

#[test]
fn zoom_ends_while_the_card_still_fits() {
    let mut window = Window::new();
    for _ in 0..10 {
        window.press(Modifiers::COMMAND, Key::Plus);
    }
    let ctx = &window.harness.ctx;
    assert!(ctx.zoom_factor() > 1.2);
    let offer = window.one("Try an example").rect();
    assert!(ctx.viewport_rect().contains_rect(offer), "{offer:?}");
}

#[test]
fn in_one_slow_frame_each_key_sees_what_the_one_before_did() {
    let mut window = Window::new();
    let undo = key_events(Modifiers::COMMAND, Key::Z, Key::Z, "");
    window.send([typing("5"), undo].concat());
    assert_eq!(window.reads(1, 1), "empty");

    window.types(GENTLE);
    window.press_all(&[Key::F8]);
    assert!(window.shows("Ready"));
    window.press_all(&[Key::Escape, Key::F8, Key::ArrowRight]);
    assert!(window.harness.state().editor.scene().is_search);
    assert!(!window.shows("Ready"), "the arrow took no step");
}

use super::*;

fn with_two_kept() -> Window {
    let mut window = Window::new();
    for keys in ["12", "345"] {
        window.types(keys);
        window.press(Modifiers::COMMAND, Key::N);
    }
    window
}

#[test]
fn the_first_screen_offers_to_continue() {
    let mut window = with_two_kept();
    window.click("Continue your puzzle");
    window.types("6");
    assert_eq!(window.board(), format!("{:.<81}", "3456"));
}

#[test]
fn a_puzzle_is_opened_renamed_deleted_and_brought_back_by_mouse() {
    let mut window = with_two_kept();
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::O);
    window.click("Untitled, 2 clues");
    assert_eq!(window.board(), format!("{:.<81}", "12"));

    window.send(right_click_at(
        window.one("Untitled, 3 clues").rect().center(),
    ));
    window.click("Rename…");
    window.types("Sunday");
    window.press_all(&[Key::Enter]);
    window.click_through(&["Select…", "Sunday, 3 clues", "Delete"]);
    assert!(!window.shows("Sunday"));
    window.click("Undo delete");
    assert!(window.shows("Sunday, 3 clues"));
}

#[test]
fn those_that_are_selected_are_printed_under_a_title_to_a_file() {
    let mut window = with_two_kept();
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::O);
    window.click_through(&[
        "Select…",
        "All",
        "Print…",
        "To a file",
        "Title, at the top of each page",
    ]);
    window.types("Holiday");
    window.click("Choose a file…");
    window.end_dialog(Reply::Chosen(window.path("out")));
    let pdf = std::fs::read(window.path("out.pdf")).unwrap();
    let pdf = String::from_utf8_lossy(&pdf);
    assert!(pdf.contains("/Count 2") && pdf.contains("Holiday"));
}

#[test]
fn enter_does_not_empty_the_store() {
    let mut window = with_two_kept();
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::O);
    let ask = |window: &mut Window| {
        window.all("My puzzles")[0].click();
        window.settle();
        window.click("Empty My puzzles…");
    };
    ask(&mut window);
    window.press_all(&[Key::Enter]);
    assert!(window.shows("Untitled, 3 clues"));
    ask(&mut window);
    window.click("Delete everything");
    assert!(window.shows("Nothing is here yet"));
}

#[test]
fn a_solve_is_replayed_by_keys_and_counted() {
    let mut window = Window::new();
    window.click_through(&["Try an example", "Copy answers from paper"]);
    window.types(GENTLE_SOLVED);
    window.click_through(&["My puzzles", "Replay this solve"]);
    window.press_all(&[Key::End, Key::Home, Key::ArrowRight]);
    assert_eq!(window.board(), GENTLE.replacen('.', "7", 1));
    window.click_through(&["My puzzles", "Statistics"]);
    assert!(window.shows("Easy: 1 solved"));
    window.press_all(&[Key::Escape]);
    window.press_all(&[Key::Escape]);
    assert_eq!(window.board(), GENTLE_SOLVED);
}

//! The three things that people come for.

use std::fs;

use super::*;
use crate::testing::endless;

#[test]
fn solve_by_point_and_click() {
    let mut window = Window::new();
    for (index, clue) in GENTLE.chars().enumerate().filter(|&(_, c)| c != '.') {
        window.click_cell(index / 9 + 1, index % 9 + 1);
        window.click_digit(clue);
    }
    assert!(window.shows("34 clues · one solution"));

    window.click("Solve");
    assert_eq!(window.board(), GENTLE_SOLVED);
    assert_eq!(
        [window.reads(1, 1), window.reads(1, 2)],
        ["solver's digit 7", "clue 4"]
    );
    window.click("Hide solution");
    assert_eq!(window.board(), GENTLE);

    window.click("Clear");
    assert_eq!(window.board(), ".".repeat(81));
    assert_eq!(window.all("Undo").len(), 2, "the card offers it too");
    window.click("Undo");
    assert_eq!(window.board(), GENTLE);
}

#[test]
fn save_a_puzzle_and_load_it_again() {
    let mut window = Window::new();
    window.types(GENTLE);
    window.click("Title");
    window.types("Monday 12");
    window.click("Answers");
    window.click_cell(1, 1);
    window.types("7");
    window.click("Notes");
    window.click_cell(1, 3);
    window.types("58");
    let board = window.board();

    window.click_through(&["File", "Save"]);
    window.end_dialog(Reply::Chosen(window.path("monday")));
    window.click_through(&["File", "New empty board"]);
    assert_eq!(window.board(), ".".repeat(81));
    window.click_through(&["File", "Open…"]);
    window.end_dialog(Reply::Chosen(window.path("monday.ron")));

    assert_eq!(window.board(), board);
    assert_eq!(
        [1, 2, 3].map(|c| window.reads(1, c)),
        ["answer 7", "clue 4", "notes 5 8"]
    );
    assert_eq!(window.one("Title").value().unwrap(), "Monday 12");
    assert!(window.shows("Making notes"));

    window.click_through(&[
        "File",
        "New empty board",
        "File",
        "Open recent",
        "monday.ron",
    ]);
    assert_eq!(window.board(), board);
}

#[test]
fn check_hand_worked_answers() {
    let mut window = Window::new();
    window.click_through(&["Try an example", "Copy answers from paper"]);
    window.types("4");
    assert_eq!(window.reads(1, 1), "answer 4, in conflict");
    assert_eq!(window.reads(1, 2), "clue 4, in conflict");
    assert!(window.shows("4 is twice in row 1 (r1c1 and r1c2)"));

    window.press_all(&[Key::Backspace]);
    window.types("845129836");
    window.click_cell(1, 7);
    window.click("Erase");
    assert!(!window.shows("conflict"));
    window.click("Check");
    assert!(window.shows("1 mistake"));
    assert_eq!(window.reads(1, 1), "answer 8");
    for (step, reading) in [
        ("Show boxes", "answer 8, in an outlined box"),
        ("Show cells", "answer 8, mistake"),
        (
            "Show digits",
            "solver's digit 7, corrects answer 8, mistake",
        ),
        ("Remove mistakes", "empty"),
    ] {
        window.click(step);
        assert_eq!(window.reads(1, 1), reading);
    }
    assert_eq!(window.reads(1, 3), "answer 5");

    window.click_cell(1, 1);
    window.types(GENTLE_SOLVED);
    assert!(window.shows("You solved it"));
}

#[test]
fn a_double_click_takes_one_step_and_so_does_the_shortcut() {
    let mut window = Window::new();
    window.click("Try an example");
    window.types("8");
    window.press(Modifiers::COMMAND, Key::E);
    window.press(Modifiers::COMMAND, Key::M);
    let step = window.one("Show cells").rect().center();
    window.send([click_at(step), click_at(step)].concat());
    assert_eq!(window.reads(1, 1), "answer 8, mistake");
}

#[test]
fn repair_a_miscopied_puzzle_by_mouse_and_by_keys() {
    const REPAIR: &str = "Move the 4 from r1c3 to r1c2";
    let mut window = Window::new();
    let miscopied = GENTLE.replacen(".4.", "..4", 1);
    window.types(&miscopied);
    let check = window.one("Check").rect().center();
    for _ in 0..2 {
        window.send(click_at(check));
    }
    assert_eq!(window.board(), miscopied, "a double click applies nothing");
    window.one(REPAIR).hover();
    window.settle();
    assert_eq!(window.reads(1, 2), "clue 4, repaired from empty");
    window.press_all(&[Key::Escape]);
    assert_eq!(
        (window.board(), window.shows(REPAIR)),
        (miscopied.clone(), false)
    );

    window.click("Check");
    window.click(REPAIR);
    assert_eq!(window.board(), GENTLE);
    assert!(window.shows("34 clues · one solution"));

    window.press(Modifiers::COMMAND, Key::Z);
    window.send([Event::PointerGone]);
    window.press(Modifiers::COMMAND, Key::E);
    assert_eq!(window.board(), miscopied);
    window.press_all(&[Key::Tab, Key::Tab]);
    assert_eq!(window.reads(1, 2), "clue 4, repaired from empty");
    window.press_all(&[Key::Enter]);
    assert_eq!(window.reads(1, 2), "clue 4");
}

#[test]
fn a_long_solve_shows_progress_leaves_the_window_live_and_can_be_cancelled() {
    let mut window = Window::new();
    fs::write(window.path("endless.txt"), endless().to_string()).unwrap();
    window.press(Modifiers::COMMAND, Key::O);
    let chosen = Reply::Chosen(window.path("endless.txt"));
    window.dialog.take().unwrap().send(chosen).unwrap();
    window.until_shown("25×25 board");

    window.one("Solve").click();
    window.until_shown("guesses so far");
    window.cell(2, 1).click();
    window.one("Cancel").click();
    window.until_shown("Solving stopped");
    assert_eq!(window.cell(2, 1).accesskit_node().is_selected(), Some(true));
    assert_eq!(window.board(), endless().to_string());
}

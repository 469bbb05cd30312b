use std::fs;

use eframe::egui::{MouseWheelSource, MouseWheelUnit, OutputCommand, TouchPhase, vec2};

use super::*;
use crate::testing::STUCK;

fn with_list(length: usize) -> Window {
    let mut window = Window::new();
    let lines: Vec<String> = (1..=length)
        .map(|day| format!("{GENTLE} Day {day}"))
        .collect();
    window.send([Event::Paste(lines.join("\n"))]);
    window
}

fn title(window: &Window) -> &str {
    window.harness.state().editor.game().title()
}

#[test]
fn a_list_is_picked_from_and_gives_way_to_the_pad() {
    let mut window = with_list(3);
    window.click("2 · Day 2, 34 clues");
    assert!(!window.shows("digit 7, "));
    window.click_cell(1, 1);
    window.click_digit('7');
    window.click_through(&[
        "Next puzzle",
        "List · 3 of 3",
        "2 · Day 2, 34 clues · started",
    ]);
    assert_eq!(window.reads(1, 1), "answer 7");
    window.press(Modifiers::COMMAND, Key::PageUp);
    window.press(Modifiers::NONE, Key::Escape);
    assert!(window.shows("List · 1 of 3"));
}

#[test]
fn a_long_list_scrolls_and_is_filtered_by_keys() {
    let mut window = with_list(500);
    let pointer = window.one_containing("2 · Day 2,").rect().center();
    let (unit, phase, modifiers) = (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
    window.send([
        Event::PointerMoved(pointer),
        Event::MouseWheel {
            unit,
            delta: vec2(0.0, -1e6),
            phase,
            source: MouseWheelSource::Wheel,
            modifiers,
        },
    ]);
    window.until_shown("500 · Day 500");
    window.press(Modifiers::COMMAND, Key::F);
    window.types("day 44");
    assert!(window.shows("11 of 500"));
    window.press(Modifiers::NONE, Key::Enter);
    assert_eq!(
        (title(&window), window.board().as_str()),
        ("Day 44", GENTLE)
    );
}

#[test]
fn copy_puts_a_line_on_the_clipboard() {
    let mut window = with_list(1);
    window.harness.input_mut().events.push(Event::Copy);
    wait_until(|| {
        window.harness.step();
        let commands = &window.harness.output().platform_output.commands;
        commands.contains(&OutputCommand::CopyText(GENTLE.into()))
    });
}

#[test]
fn export_writes_the_chosen_format() {
    let mut window = with_list(2);
    window.click_through(&[
        "File",
        "Export…",
        "One line",
        "All 2 in the list",
        "Choose a file…",
    ]);
    window.end_dialog(Reply::Chosen(window.path("out")));
    assert_eq!(
        fs::read_to_string(window.path("out.txt")).unwrap(),
        format!("{GENTLE}\n{GENTLE}\n")
    );
}

#[test]
fn print_makes_a_pdf_and_says_where_if_nothing_shows_it() {
    let mut window = with_list(1);
    window.press(Modifiers::COMMAND, Key::P);
    window.click("Letter");
    window.types("7");
    window.press(Modifiers::NONE, Key::Enter);
    window.until_shown("No PDF viewer would open it");
    assert_eq!(window.board(), GENTLE);
    let printout = fs::read_dir(window.path("printouts"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    assert!(printout.to_str().unwrap().ends_with("Day 1.pdf"));
    assert!(fs::read(printout).unwrap().starts_with(b"%PDF"));
}

#[test]
fn the_filter_finds_the_words_of_the_window_s_language_without_their_accents() {
    let spanish = Language::first_known(["es"]).unwrap();
    let runtime = Arc::new(SystemRuntime(|| {}));
    let mut window = Window::open(tempfile::tempdir().unwrap(), runtime, spanish);
    window.send([Event::Paste(format!("{GENTLE} Ávila\n{STUCK} León"))]);
    for (phrase, count) in [("68 pistas", 1), ("avila", 1), ("facil", 1), ("clues", 0)] {
        window.press(Modifiers::COMMAND, Key::F);
        window.press(Modifiers::COMMAND, Key::A);
        window.send([Event::Text(phrase.to_owned())]);
        assert_eq!(
            window.harness.state().editor.list().listed().count(),
            count,
            "{phrase}"
        );
    }
}

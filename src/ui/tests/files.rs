use std::fs;
use std::path::Path;
use std::sync::Arc;

use eframe::egui::{DroppedFile, ViewportCommand, ViewportEvent, ViewportId};

use super::*;

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Window {
    fn drop_file(&mut self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
        let file = Arc::new(Dropped(self.path(name)));
        self.harness.input_mut().dropped_files.push(file);
        self.settle();
    }

    /// Presses the title bar's close button, and returns whether the window stays.
    fn resists_closing(&mut self) -> bool {
        let viewports = &mut self.harness.input_mut().viewports;
        let events = &mut viewports.entry(ViewportId::ROOT).or_default().events;
        events.push(ViewportEvent::Close);
        self.harness.step();
        let commands = &self.harness.output().viewport_output[&ViewportId::ROOT].commands;
        assert!(
            commands.contains(&ViewportCommand::CancelClose),
            "it waits for the store"
        );
        self.settle();
        !self.harness.state().editor.is_quitting()
    }
}

#[test]
fn a_dropped_file_opens_and_a_bad_one_is_explained() {
    let mut window = Window::new();
    window.drop_file("good.txt", GENTLE);
    assert_eq!(window.board(), GENTLE);
    window.drop_file("bad.ron", "[1, 2, 3]");
    assert!(window.shows("bad.ron, line 1, column 1: this puzzle has 3 cells"));
    assert_eq!(window.board(), GENTLE);
}

#[test]
fn closing_asks_only_about_work_that_could_not_be_stored() {
    let mut window = Window::new();
    window.types("1");
    assert!(!window.resists_closing());

    let home = tempfile::tempdir().unwrap();
    fs::create_dir(Folders::under(home.path()).store_file).unwrap();
    let mut window = Window::open(home, Arc::new(SystemRuntime(|| {})), Language::ENGLISH);
    window.types("1");
    assert!(window.shows("Your work is not being kept") && window.resists_closing());
    assert!(window.shows("Save your work first?"));
    window.types("2");
    window.press_all(&[Key::Escape]);
    assert!(!window.shows("Save your work first?"));
    assert_eq!(window.board(), format!("1{:.<80}", ""));
}

#[test]
fn the_window_stays_live_while_a_dialog_is_open() {
    let mut window = Window::new();
    window.press(Modifiers::COMMAND, Key::S);
    window.types("5");
    assert_eq!(window.reads(1, 1), "clue 5");
    window.end_dialog(Reply::DialogCancelled);
    assert!(window.shows("Entering clues"));
}

#[test]
fn with_no_dialog_save_and_open_take_a_typed_path() {
    let mut window = Window::new();
    let path = window.path("typed.ron");
    window.types("123");
    for shortcut in [Key::S, Key::O] {
        window.press(Modifiers::COMMAND, shortcut);
        window.end_dialog(Reply::NoDialog);
        window.types(path.to_str().unwrap());
        window.press_all(&[Key::Enter]);
        assert_eq!(window.board(), format!("123{:.<78}", ""));
        window.press(Modifiers::COMMAND, Key::N);
        assert_eq!(window.board(), ".".repeat(81));
    }
}

#[test]
fn a_dialog_left_behind_neither_saves_nor_keeps_silent() {
    let mut window = Window::new();
    window.press(Modifiers::COMMAND, Key::O);
    let for_opening = window.dialog.take().unwrap();
    window.click_through(&["Type a path instead", "Cancel"]);
    window.press(Modifiers::COMMAND, Key::S);
    for_opening
        .send(Reply::Chosen(window.path("a.ron")))
        .unwrap();
    window.settle();
    window.end_dialog(Reply::DialogCancelled);
    assert!(window.shows("Nothing was opened or saved"));
    assert!(!window.path("a.ron").exists());
}

#[test]
fn undo_in_the_title_field_does_not_reach_the_previous_file() {
    let mut window = Window::new();
    window.click("Try an example");
    window.press_all(&[Key::F2]);
    window.press(Modifiers::COMMAND, Key::N);
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.one("Title").value().unwrap(), "");
}

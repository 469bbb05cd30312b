//! Finds any words in the window that did not come from the Fluent files.

use eframe::egui::Shape;

use super::*;
use crate::ui::action::Menu;
use crate::ui::action_table::MENUS;

impl Window {
    #[track_caller]
    pub(super) fn assert_all_is_translated(&self) {
        if self.locale.is_some() {
            assert_eq!(self.untranslated(), [] as [String; 0]);
        }
    }

    /// Each text, painted or spoken, that has a word in plain letters.
    fn untranslated(&self) -> Vec<String> {
        let mut texts = Vec::new();
        for clipped in &self.harness.output().shapes {
            painted(&clipped.shape, &mut texts);
        }
        for node in self.harness.root().children_recursive() {
            let node = node.accesskit_node();
            texts.extend(
                [node.label(), node.value(), node.description()]
                    .into_iter()
                    .flatten(),
            );
        }
        let actions = MENUS.iter().flat_map(Menu::actions);
        let shortcuts: Vec<_> = actions
            .filter_map(|action| Some(action.shortcut_text(&self.harness.ctx)?.to_string()))
            .collect();
        let title = self.harness.state().editor.game().title();
        let own = format!("{} {title}", self.own_words.borrow());
        // A single letter is a digit, or part of a cell's name.
        let is_stray = |word: &str| word.len() > 1 && !own.contains(word);
        // A path is the system's, and it ends the text that it is in.
        let folders = [
            self.home.path().to_owned(),
            std::env::current_dir().unwrap(),
        ]
        .map(|folder| folder.display().to_string());
        texts.retain(|text| {
            let text = folders.iter().fold(text.as_str(), |text, folder| {
                text.split(folder).next().unwrap()
            });
            let is_shortcut = shortcuts.iter().any(|keys| keys == text.trim());
            !is_shortcut && text.split(|c: char| !c.is_ascii_alphabetic()).any(is_stray)
        });
        texts
    }
}

fn painted(shape: &Shape, texts: &mut Vec<String>) {
    match shape {
        Shape::Text(text) => texts.push(text.galley.text().to_owned()),
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| painted(shape, texts)),
        _ => {}
    }
}

#[test]
fn english_is_found() {
    let mut window = Window::new();
    window.settle();
    drop(window.locale.take());
    window.harness.run();
    let found = window.untranslated();
    for text in ["Solve", "Copy a puzzle", "row 1, column 1, empty"] {
        assert!(found.iter().any(|found| found == text), "{text}");
    }
}

#[test]
fn every_menu_form_and_sheet_is_translated() {
    let mut window = Window::new();
    window.send([Event::Paste(format!("{GENTLE}\n{GENTLE}"))]);
    let places: [(&[&str], &str); 14] = [
        (&["File", "Empty board of size"], "6×6, tall boxes"),
        (&["File", "Examples"], "Tough (9×9)"),
        (&["Edit", "Copy as"], "Text grid"),
        (&["Puzzle"], "Restart"),
        (&["Marks", "Colour"], "Purple diamond"),
        (&["View", "Zoom"], "Zoom in"),
        (&["View", "Digits on large boards"], "0–F"),
        (
            &["File", "New puzzle…", "Size, symmetry and seed…"],
            "Half-turn",
        ),
        (&["File", "Export…"], "All 2 in the list"),
        (&["File", "Print…"], "To a page"),
        (&["File", "Print new puzzles…"], "Booklet of new puzzles"),
        (&["Help", "Mouse and keys"], "Reviewing a picture"),
        (&["Help", "About Ninefold"], "Free software"),
        (
            &["Learn", "Watch an algorithm", "Algorithm: Backtracking"],
            "Dancing links",
        ),
    ];
    for (clicks, words) in places {
        window.click_through(clicks);
        assert!(window.shows(words), "{words}");
        window.press_all(&[Key::Escape]);
    }
}

#[test]
fn the_system_s_language_is_spoken_until_another_is_chosen() {
    let german = Language::first_known(["de-CH"]).unwrap();
    let runtime = Arc::new(SystemRuntime(|| {}));
    let mut window = Window::open(tempfile::tempdir().unwrap(), runtime, german);
    let choose = |window: &mut Window, view, language| {
        window.click(view);
        window.all_containing("Language").last().unwrap().click();
        window.settle();
        window.click(language);
    };
    window.types("11");
    assert!(window.shows("Zeile 1"));
    choose(&mut window, "Ansicht", "English");
    assert!(window.shows("twice in row 1") && !window.shows("Zeile 1"));
    choose(&mut window, "View", "System language");
    assert!(window.shows("Zeile 1"));
}

//! Finds words that a small window cuts off, in any language.

use eframe::egui::accesskit::Action;
use eframe::egui::{Rect, Shape, Vec2, vec2};

use super::*;
use crate::editor::{Command, Example, FileCommand, Setting};
use crate::testing::page::Page;
use crate::testing::{STUCK, changed, gentle_answers, gentle_miscopied};
use crate::ui::action::Menu;
use crate::ui::action_table::MENUS;

const SMALL: Vec2 = vec2(640.0, 480.0);

/// What is painted, in order, with the part of the window that each is confined to.
fn flatten<'a>(shape: &'a Shape, clip: Rect, shapes: &mut Vec<(&'a Shape, Rect)>) {
    match shape {
        Shape::Vec(parts) => parts.iter().for_each(|part| flatten(part, clip, shapes)),
        _ => shapes.push((shape, clip)),
    }
}

/// How a fault ends whose words are out of view, above or below.
const NEEDS_SCROLLING: &str = "needs scrolling";

impl Window {
    /// Each text that is cut short, sticks out of its frame, or runs into another.
    pub(super) fn clipped(&self) -> Vec<String> {
        let mut shapes = Vec::new();
        for clipped in &self.harness.output().shapes {
            flatten(&clipped.shape, clipped.clip_rect, &mut shapes);
        }
        let window = self.harness.ctx.content_rect();
        let (mut frames, mut texts) = (Vec::<Rect>::new(), Vec::<Rect>::new());
        let mut faults = Vec::new();
        for (shape, clip) in shapes {
            match shape {
                Shape::Rect(frame) if frame.fill.is_opaque() && frame.rect.height() >= 20.0 => {
                    // It covers what lies beneath, as a menu does.
                    texts.retain(|text| !frame.rect.intersect(clip).intersects(*text));
                    frames.push(frame.rect);
                }
                // Digits and signs are placed by the board.
                Shape::Text(text)
                    if text.galley.text().matches(char::is_alphabetic).count() > 2 =>
                {
                    let whole = text.visual_bounding_rect().shrink(0.5);

                    let seen =
                        whole.intersect(Rect::from_x_y_ranges(whole.x_range(), clip.y_range()));
                    if seen.height() < whole.height() - 1.0 {
                        faults.push(format!("{:?} {NEEDS_SCROLLING}", text.galley.text()));
                    }
                    if !seen.is_positive() {
                        continue;
                    }
                    let frame = frames.iter().rfind(|frame| frame.contains(seen.center()));
                    let room = clip.intersect(window).intersect(*frame.unwrap_or(&window));
                    let fault = if text.galley.elided {
                        Some("is cut short")
                    } else if seen.left() < room.left()
                        || seen.right() > room.right()
                        || seen.bottom() > window.bottom()
                    {
                        Some("sticks out")
                    } else {
                        texts
                            .iter()
                            .any(|other| other.intersects(seen))
                            .then_some("overlaps")
                    };
                    faults.extend(fault.map(|fault| format!("{:?} {fault}", text.galley.text())));
                    texts.push(seen);
                }
                _ => {}
            }
        }
        faults
    }
}

/// Goes through the window in English, and looks at each screen in every language.
struct Tour {
    window: Window,
    faults: Vec<String>,
    /// Lessons, forms and long lists have more to say than a small window holds.
    may_scroll: bool,
}

impl Tour {
    fn new() -> Self {
        let mut window = Window::in_english();
        window.harness.set_size(SMALL);
        let mut tour = Self {
            window,
            faults: Vec::new(),
            may_scroll: false,
        };
        tour.look();
        tour
    }

    fn apply(&mut self, command: impl Into<Command>) {
        self.window.harness.state_mut().editor.apply(command.into());
        self.window.settle();
    }

    /// It ends in English.
    fn look(&mut self) {
        for language in Language::all().rev() {
            self.apply(Command::Set(Setting::Language(Some(language))));
            // A sheet takes two frames to find its size and its place.
            self.window.harness.run_steps(2);
            let faults = self.window.clipped().into_iter();
            let faults =
                faults.filter(|fault| !(self.may_scroll && fault.ends_with(NEEDS_SCROLLING)));
            self.faults
                .extend(faults.map(|fault| format!("{}: {fault}", language.code())));
        }
    }

    fn paste(&mut self, text: &str) {
        self.window.send([Event::Paste(text.to_owned())]);
        self.look();
    }

    /// Looks after each click, and then backs out.
    fn visit(&mut self, labels: &[&str]) {
        for label in labels {
            self.window.click(label);
            self.look();
        }
        self.window.press_all(&[Key::Escape]);
    }

    /// As [`Self::visit`], after the item that `path` leads to from the menu bar.
    fn choose(&mut self, path: &str, labels: &[&str]) {
        let path: Vec<&str> = path.split(" → ").collect();
        self.window.all(path[0])[0].click();
        self.window.settle();
        self.window.click_through(&path[1..]);
        self.look();
        self.visit(labels);
    }
}

impl Drop for Tour {
    fn drop(&mut self) {
        self.faults.sort();
        self.faults.dedup();
        assert!(
            std::thread::panicking() || self.faults.is_empty(),
            "{}",
            self.faults.join("\n")
        );
    }
}

#[test]
fn words_that_do_not_fit_are_found() {
    let mut window = Window::in_english();
    window.harness.set_size(vec2(240.0, 300.0));
    window.settle();
    let faults = window.clipped().join("\n");
    assert!(
        faults.contains("sticks out") && faults.contains(NEEDS_SCROLLING),
        "{faults}"
    );
}

#[test]
fn each_menu_fits_whole_and_opens_by_a_key_of_its_own() {
    for language in Language::all() {
        let runtime = Arc::new(SystemRuntime(|| {}));
        let mut window = Window::open(tempfile::tempdir().unwrap(), runtime, language);
        window.harness.set_size(SMALL);
        for key in language.speak(|| Menu::keys(&MENUS)) {
            window.press(Modifiers::ALT, key.unwrap());
            let menu = window.harness.get_all_by_role(Role::Menu).last().unwrap();
            let items = menu
                .children_recursive()
                .filter(|item| item.accesskit_node().data().supports_action(Action::Click));
            let whole = items.map(|item| item.rect()).reduce(Rect::union).unwrap();
            assert!(
                whole.right() < 640.0 && whole.bottom() < 440.0,
                "{language:?} {key:?}"
            );
            assert_eq!(window.clipped(), [] as [String; 0]);
            window.press_all(&[Key::Escape]);
        }
    }
}

#[test]
fn playing_and_checking_fit() {
    let mut tour = Tour::new();
    tour.paste(&gentle_miscopied().to_string());
    tour.visit(&["Check"]);
    tour.paste(&changed(&".".repeat(81), (1, 1), '1'));
    tour.visit(&["Check"]);
    tour.paste(GENTLE);
    tour.window.types("77");
    tour.visit(&["Check"]);
    tour.visit(&["Hint"]);
    tour.choose("Marks → Corner notes and colours", &[]);
    tour.choose("View → Pause the timer", &[]);
    tour.visit(&["Solve"]);
    tour.choose("My puzzles → Replay this solve", &[]);
    tour.choose("My puzzles → Statistics", &[]);
    tour.choose("My puzzles → Show the list", &[]);
    tour.choose("My puzzles → Empty My puzzles…", &[]);
}

#[test]
fn learning_fits() {
    let mut tour = Tour::new();
    tour.paste(STUCK);
    tour.may_scroll = true;
    tour.visit(&["Hint", "Hint", "Hint"]);
    tour.choose("Learn → Explain the solution", &[]);
    tour.choose("Learn → List the possible steps", &[]);
    tour.choose("Learn → Techniques and practice", &[]);
    tour.paste(GENTLE);
    tour.choose("Learn → Watch an algorithm", &["Heat map", "Compare"]);
}

#[test]
fn forms_sheets_and_lists_fit() {
    let mut tour = Tour::new();
    tour.paste(&format!("{GENTLE}\n{STUCK}"));
    tour.may_scroll = true;
    tour.choose("File → New puzzle…", &["Size, symmetry and seed…"]);
    tour.choose("File → Export…", &[]);
    tour.choose("Puzzle → Kind of puzzle → Draw other rules", &[]);
    tour.window.press_all(&[Key::Escape]);
    tour.choose("File → Print…", &[]);
    tour.choose("File → Print new puzzles…", &[]);
    tour.choose("Help → Mouse and keys", &[]);
    tour.choose("Help → About Ninefold", &[]);
}

#[test]
fn variants_and_pictures_fit() {
    let mut tour = Tour::new();
    for example in &Example::ALL[5..] {
        tour.apply(FileCommand::OpenExample(*example));
        tour.look();
    }
    tour.choose("Puzzle → Kind of puzzle → Draw cages", &[]);
    tour.choose("Puzzle → Kind of puzzle → Paint regions", &[]);
    let page = Page::newspaper(GENTLE)
        .written(&gentle_answers())
        .overwritten(&[(1, 1)])
        .image();
    let image = eframe::egui::ColorImage::from_rgb([page.width() as usize; 2], &page);
    tour.window.send([Event::PasteImage(Arc::new(image))]);
    tour.look();
    tour.visit(&["Corners"]);
}

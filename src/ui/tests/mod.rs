//! The real window, driven through its accessibility tree. Only the file dialog is a stand-in.
//!
//! It speaks a made-up language, so that `language` can find any string that is not a message.
//! Labels are turned back into English before a test sees them.

mod clipping;
mod collections;
mod files;
mod keys;
mod language;
mod lessons;
mod monkey;
mod mouse;
mod my_puzzles;
mod pictures;
mod playing;
mod uses;
mod variants;
mod watching;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Role};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use super::app::{App, Desktop};
use crate::editor::{Folders, Reply, SharedRuntime, SystemRuntime};
use crate::testing::{GENTLE, GENTLE_SOLVED, wait_until};
use crate::text::{Language, PseudoLocale};

struct Window {
    harness: Harness<'static, App>,
    /// Ends the file dialog that is open.
    dialog: Rc<RefCell<Option<Sender<Reply>>>>,
    home: TempDir,
    /// `None` for a real language.
    locale: Option<PseudoLocale>,
    /// What the test has typed, pasted or named, which no language changes.
    own_words: RefCell<String>,
}

impl Window {
    fn new() -> Self {
        let locale = Some(PseudoLocale::start());
        Self {
            locale,
            ..Self::in_english()
        }
    }

    fn in_english() -> Self {
        let runtime = Arc::new(SystemRuntime(|| {}));
        Self::open(tempfile::tempdir().unwrap(), runtime, Language::ENGLISH)
    }

    /// `language` is the system's.
    fn open(home: TempDir, runtime: SharedRuntime, language: Language) -> Self {
        let dialog = Rc::new(RefCell::new(None));
        let (folders, opened) = (Folders::under(home.path()), Rc::clone(&dialog));
        let harness = Harness::builder().with_size([920.0, 680.0]);
        // Frames as short as real ones, so that two clicks can be a double click.
        let harness = harness.with_step_dt(1.0 / 60.0);
        let harness = harness.build_eframe(move |creation| {
            let show_dialog = move |_: &_, _: &_, _: &_| {
                let (sender, receiver) = mpsc::channel();
                opened.replace(Some(sender));
                receiver
            };
            let desktop = Desktop {
                language,
                show_dialog: Box::new(show_dialog),
                open_file: |_| Err(std::io::ErrorKind::NotFound.into()),
            };
            App::new(&creation.egui_ctx, &folders, None, runtime, desktop)
        });
        Self {
            harness,
            dialog,
            home,
            locale: None,
            own_words: RefCell::default(),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.own_words.borrow_mut().push_str(name);
        self.home.path().join(name)
    }

    /// Runs frames until input and background work are done.
    fn settle(&mut self) {
        wait_until(|| {
            let is_idle = self.harness.run_ok().is_some();
            self.assert_all_is_translated();
            is_idle && !self.harness.state().editor.is_working()
        });
    }

    fn until_shown(&mut self, text: &str) {
        wait_until(|| {
            self.harness.step();
            self.assert_all_is_translated();
            self.shows(text)
        });
    }

    /// The widgets whose label passes `test`, in the order that they were added.
    fn nodes(&self, test: impl Fn(&str) -> bool) -> Vec<Node<'_>> {
        let nodes = self.harness.query_all_by_label_contains("");
        // What is announced repeats what is shown.
        nodes
            .filter(|node| node.accesskit_node().role() != Role::Status && test(&label_of(node)))
            .collect()
    }

    fn all(&self, label: &str) -> Vec<Node<'_>> {
        self.nodes(|found| found == label)
    }

    fn all_containing(&self, text: &str) -> Vec<Node<'_>> {
        self.nodes(|found| found.contains(text))
    }

    #[track_caller]
    fn one(&self, label: &str) -> Node<'_> {
        only(self.all(label), label)
    }

    #[track_caller]
    fn one_containing(&self, text: &str) -> Node<'_> {
        only(self.all_containing(text), text)
    }

    fn shows(&self, text: &str) -> bool {
        !self.all_containing(text).is_empty()
    }

    fn click(&mut self, label: &str) {
        // Long enough after the last click to be one of its own.
        self.harness.input_mut().time = Some(self.harness.ctx.time() + 1.0);
        // A menu or a question lies over a button of the same name, and comes after it.
        // A submenu's label ends in an arrow.
        let is_it = |found: &str| {
            found == label
                || found.trim_end_matches(|c: char| c != '…' && !c.is_alphanumeric()) == label
        };
        self.nodes(is_it).last().expect(label).click();
        self.settle();
    }

    fn click_through(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    fn cell(&self, row: usize, column: usize) -> Node<'_> {
        let rows = self.harness.get_all_by_role(Role::Row);
        let row = rows.into_iter().nth(row - 1).unwrap();
        row.children().nth(column - 1).unwrap()
    }

    fn click_cell(&mut self, row: usize, column: usize) {
        self.cell(row, column).click();
        self.settle();
    }

    fn click_digit(&mut self, digit: char) {
        self.one_containing(&format!("digit {digit}, ")).click();
        self.settle();
    }

    /// What a screen reader says of a cell, after its row and column.
    fn reads(&self, row: usize, column: usize) -> String {
        let label = label_of(&self.cell(row, column));
        let place = format!("row {row}, column {column}, ");
        label.strip_prefix(&place).unwrap().to_owned()
    }

    /// The digits that the cells announce, as a line.
    fn board(&self) -> String {
        let digit = |cell: Node| {
            let label = label_of(&cell);
            let what = label.split(", ").nth(2).unwrap();
            let has_digit = what != "empty" && !what.starts_with("notes");
            what.chars().last().filter(|_| has_digit).unwrap_or('.')
        };
        self.harness
            .get_all_by_role(Role::GridCell)
            .map(digit)
            .collect()
    }

    /// Sends all the events within one frame, as a fast typist on a slow machine does.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            if let Event::Paste(text) | Event::Text(text) = &event {
                self.own_words.get_mut().push_str(text);
            }
            self.harness.input_mut().events.push(event);
        }
        self.settle();
    }

    fn types(&mut self, text: &str) {
        self.send(typing(text));
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.send(key_events(modifiers, key, key, ""));
    }

    fn press_all(&mut self, keys: &[Key]) {
        self.send(
            keys.iter()
                .flat_map(|&key| key_events(Modifiers::NONE, key, key, "")),
        );
    }

    fn end_dialog(&mut self, reply: Reply) {
        self.dialog.take().unwrap().send(reply).unwrap();
        self.settle();
    }
}

/// In English. A widget that is only text has that as its value.
fn label_of(node: &Node) -> String {
    let node = node.accesskit_node();
    let label = if node.role() == Role::Label {
        node.value()
    } else {
        node.label()
    };
    PseudoLocale::to_english(&label.unwrap_or_default())
}

#[track_caller]
fn only<'a>(mut nodes: Vec<Node<'a>>, label: &str) -> Node<'a> {
    assert_eq!(nodes.len(), 1, "widgets for {label:?}");
    nodes.remove(0)
}

/// A key as the window system reports it: what it means, which it is, and what it prints.
fn key_events(modifiers: Modifiers, key: Key, physical: Key, text: &str) -> Vec<Event> {
    let event = |pressed| Event::Key {
        key,
        physical_key: Some(physical),
        pressed,
        repeat: false,
        modifiers,
    };
    let text = (!text.is_empty()).then(|| Event::Text(text.to_owned()));
    [Some(event(true)), text, Some(event(false))]
        .into_iter()
        .flatten()
        .collect()
}

fn typing(text: &str) -> Vec<Event> {
    let events = |symbol| match Key::from_name(symbol) {
        Some(key) => key_events(Modifiers::NONE, key, key, symbol),
        None => vec![Event::Text(symbol.to_owned())],
    };
    text.matches(|_| true).flat_map(events).collect()
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

fn right_click_at(pos: Pos2) -> Vec<Event> {
    let event = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Secondary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    vec![Event::PointerMoved(pos), event(true), event(false)]
}

fn click_at(pos: Pos2) -> Vec<Event> {
    vec![
        Event::PointerMoved(pos),
        button(pos, true),
        button(pos, false),
    ]
}

//! Random input through the whole window. `MONKEY_SEED` and `MONKEY_MOVES` make other runs.

mod moves;

use std::path::Path;
use std::sync::Arc;

use fastrand::Rng;

use self::moves::Move;
use super::*;
use crate::editor::{BoardCommand, Command, Document, Editor, FileCommand, Page, Question, Review};
use crate::grid::Game;

/// The promises are checked after so many moves.
const ROUND: u64 = 100;

struct Monkey {
    window: Window,
    dice: Rng,
    /// The moves since the last check, to print if the next one fails.
    trail: Vec<Move>,
    /// A picture opens with the corrections that were made in its review.
    reviewed: Vec<Game>,
}

#[test]
fn no_input_panics_or_spoils_undo_or_a_save() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let mut monkey = Monkey {
        window: new_window(),
        dice: Rng::with_seed(setting("MONKEY_SEED", 1)),
        trail: Vec::new(),
        reviewed: Vec::new(),
    };
    for _ in 0..setting("MONKEY_MOVES", 1000).div_ceil(ROUND) {
        for _ in 0..ROUND {
            monkey.make_a_move();
        }
        monkey.calm_down();
        monkey.check_saving();
        monkey.check_undo();
        monkey.trail.clear();
    }
}

/// It has been saved once, so that every dialog starts in its home folder.
fn new_window() -> Window {
    let mut window = Window::new();
    window.press(Modifiers::COMMAND, Key::S);
    window.end_dialog(Reply::Chosen(window.path("0.ron")));
    window
}

fn entries(document: &Document) -> Vec<Game> {
    let places = 0..document.entry_count();
    places
        .filter_map(|index| document.entry(index).ok())
        .collect()
}

fn reopened(file: &Path) -> Vec<Game> {
    let home = tempfile::tempdir().unwrap();
    let mut editor = Editor::start(&Folders::under(home.path()), Some(file), Arc::new(|| {}));
    wait_until(|| {
        editor.poll();
        editor.document().name() != "Untitled" || !editor.is_working()
    });
    entries(editor.document())
}

impl Monkey {
    fn editor(&self) -> &Editor {
        &self.window.harness.state().editor
    }

    fn apply(&mut self, command: Command) {
        self.window.harness.state_mut().editor.apply(command);
    }

    fn make_a_move(&mut self) {
        let next = match self.editor().question() {
            // A random path could name any file at all.
            Some(Question::TypePath(_)) => Move::Key(Modifiers::NONE, Key::Escape),
            _ => Move::random(&mut self.dice, &self.window),
        };
        self.trail.push(next.clone());
        next.make(&mut self.window);
        if let Some(Page::Proof(proof)) = self.editor().review().and_then(Review::page) {
            self.reviewed.push(proof.document().game().clone());
        }
        if self.editor().is_quitting() {
            self.window = new_window();
        }
    }

    /// Backs out of all that is open, as far as the board.
    fn calm_down(&mut self) {
        self.window.dialog.take();
        wait_until(|| {
            if self.editor().question() == Some(Question::DiscardCorrections) {
                self.apply(Command::File(FileCommand::Reply(Reply::Discard)));
            }
            if self.editor().is_quitting() {
                self.window = new_window();
            }
            Move::Key(Modifiers::NONE, Key::Escape).make(&mut self.window);
            let editor = self.editor();
            // A command that waits behind a save, such as Quit, may yet begin.
            let is_busy = editor.is_working() || editor.is_quitting();
            !is_busy && editor.question().is_none() && matches!(editor.escape(), Command::Pen(_))
        });
    }

    fn check_saving(&mut self) {
        // A name of its own, since a save never replaces what was imported.
        let file = self
            .window
            .path(&format!("check {}.ron", self.dice.u64(..)));
        self.apply(Command::File(FileCommand::SaveAs));
        wait_until(|| {
            self.window.harness.step();
            if let Some(dialog) = self.window.dialog.take() {
                dialog.send(Reply::Chosen(file.clone())).unwrap();
            }
            file.ends_with(self.editor().document().name())
        });
        assert!(!self.editor().document().has_unsaved_work());
        assert_eq!(reopened(&file), entries(self.editor().document()));
    }

    fn check_undo(&mut self) {
        let (latest, mut steps) = (self.editor().game().clone(), 0);
        while self.editor().document().can_undo() {
            self.apply(Command::Board(BoardCommand::Undo));
            steps += 1;
            assert!(steps < 100_000, "Undo gets nowhere");
        }
        let start = self.editor().game();
        if !self.reviewed.contains(start) {
            assert_eq!(*start, self.editor().document().as_opened());
        }
        for _ in 0..steps {
            self.apply(Command::Board(BoardCommand::Redo));
        }
        assert_eq!(*self.editor().game(), latest);
    }
}

impl Drop for Monkey {
    #[expect(clippy::print_stderr, reason = "it is the report of a failure")]
    fn drop(&mut self) {
        if std::thread::panicking() {
            let labels = self.window.harness.query_all_by_label_contains("");
            let shown = labels.filter(|node| node.accesskit_node().role() != Role::GridCell);
            let shown: Vec<_> = shown
                .map(|node| node.accesskit_node().label().or(node.value()))
                .collect();
            eprintln!(
                "The last moves: {:?}\nThe window shows: {shown:?}",
                self.trail
            );
        }
    }
}

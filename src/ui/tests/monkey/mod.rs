//! Random input through the whole window. `MONKEY_SEED`, `MONKEY_MOVES` and `MONKEY_LANGUAGE` make
//! other runs.
//!
//! The seed also decides when background work runs, so a run can be replayed exactly.

mod moves;

use std::collections::HashSet;
use std::fs::{self, File};
use std::mem::Discriminant;
use std::path::Path;
use std::time::Duration;

use fastrand::Rng;

use self::moves::Move;
use super::*;
use crate::editor::{
    BoardCommand, Command, Document, Editor, FileCommand, Mode, Question, Simulation,
};
use crate::grid::Game;
use crate::rules::Constraint;

/// The promises are checked after so many moves.
const ROUND: u64 = 100;

/// A run of so many moves must have met every mode and every rule.
const THOROUGH: u64 = 20_000;
const MODES: usize = 11;

struct Monkey {
    window: Window,
    runtime: Arc<Simulation>,
    folder: Folder,
    dice: Rng,
    /// The moves since the last check, to print if the next one fails.
    trail: Vec<Move>,
    /// Each game as it first opened.
    starts: Vec<Game>,
    modes_met: HashSet<Discriminant<Mode>>,
    /// By their rank.
    rules_met: HashSet<usize>,
}

#[test]
fn no_input_panics_or_spoils_undo_or_a_save() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let language = std::env::var("MONKEY_LANGUAGE").unwrap_or_else(|_| "de".to_owned());
    let language = Language::first_known([language]).unwrap();
    let mut monkey = Monkey::new(setting("MONKEY_SEED", 1), language);
    let moves = setting("MONKEY_MOVES", 1000);
    for _ in 0..moves.div_ceil(ROUND) {
        for _ in 0..ROUND {
            monkey.make_a_move();
        }
        monkey.calm_down();
        monkey.check_saving();
        monkey.check_undo();
        monkey.trail.clear();
    }
    if moves >= THOROUGH {
        assert_eq!(monkey.modes_met.len(), MODES);
        let mut rules = Constraint::tools().map(|(rank, _)| rank);
        assert_eq!(rules.find(|rank| !monkey.rules_met.contains(rank)), None);
    }
}

#[test]
fn a_seed_replays_exactly() {
    let screens = || {
        let mut monkey = Monkey::new(0, Language::ENGLISH);
        let after_a_move = |_| {
            monkey.make_a_move();
            format!("{:?} shows {:?}", monkey.trail.last(), monkey.screen())
        };
        (0..2 * ROUND).map(after_a_move).collect::<Vec<_>>()
    };
    for (first, second) in screens().into_iter().zip(screens()) {
        assert_eq!(first, second);
    }
}

/// Where the windows of one seed have their homes.
///
/// A path on the card moves the buttons under it, so the names must be the same in every run.
struct Folder {
    path: PathBuf,
    homes: usize,
    /// The system's.
    language: Language,
    /// Keeps another run of the same seed out.
    _lock: File,
}

impl Folder {
    fn of_seed(seed: u64, language: Language) -> Self {
        let path = std::env::temp_dir().join(format!("ninefold-monkey-{seed}"));
        let lock = File::create(path.with_extension("lock")).unwrap();
        lock.lock().unwrap();
        // A run that was killed has left its files.
        drop(fs::remove_dir_all(&path));
        fs::create_dir(&path).unwrap();
        Self {
            path,
            homes: 0,
            language,
            _lock: lock,
        }
    }

    fn new_window(&mut self, runtime: &Arc<Simulation>) -> Window {
        self.homes += 1;
        let home = tempfile::Builder::new()
            .prefix(&self.homes.to_string())
            .rand_bytes(0)
            .tempdir_in(&self.path);
        let mut window = Window::open(home.unwrap(), Arc::clone(runtime) as _, self.language);
        // After one save, every dialog starts in the home folder.
        save_as(&mut window, runtime, "0.ron");
        window
    }
}

fn save_as(window: &mut Window, runtime: &Simulation, name: &str) {
    window
        .harness
        .state_mut()
        .editor
        .apply(FileCommand::SaveAs.into());
    wait_until(|| {
        runtime.run_tasks();
        window.harness.step();
        if let Some(dialog) = window.dialog.take() {
            dialog.send(Reply::Chosen(window.path(name))).unwrap();
        }
        window.harness.state().editor.document().name() == name
    });
}

fn entries(document: &Document) -> Vec<Game> {
    let places = 0..document.entry_count();
    places
        .filter_map(|index| document.entry(index).ok())
        .collect()
}

fn reopened(file: &Path) -> Vec<Game> {
    let home = tempfile::tempdir().unwrap();
    let runtime = Arc::new(Simulation::new());
    let mut editor = Editor::start(&Folders::under(home.path()), Some(file), runtime.clone());
    wait_until(|| {
        runtime.run_tasks();
        editor.poll();
        editor.document().name() != "Untitled" || !editor.is_working()
    });
    entries(editor.document())
}

impl Monkey {
    fn new(seed: u64, language: Language) -> Self {
        let (runtime, mut folder) = (Arc::new(Simulation::new()), Folder::of_seed(seed, language));
        Self {
            window: folder.new_window(&runtime),
            runtime,
            folder,
            dice: Rng::with_seed(seed),
            trail: Vec::new(),
            starts: Vec::new(),
            modes_met: HashSet::new(),
            rules_met: HashSet::new(),
        }
    }

    /// Each widget's label and place.
    fn screen(&self) -> Vec<String> {
        let nodes = self.window.nodes(|_| true);
        let place = |node: &Node| node.accesskit_node().raw_bounds();
        nodes
            .iter()
            .map(|node| format!("{} at {:?}", label_of(node), place(node)))
            .collect()
    }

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
        // Work that waits a move or two meets a board that has changed.
        if self.dice.u8(..3) > 0 {
            self.runtime.run_tasks();
        }
        self.runtime
            .pass(Duration::from_millis(self.dice.u64(..500)));
        let copy = self.editor().document().open_copy();
        let start = copy
            .past()
            .last()
            .unwrap_or_else(|| Game::clone(&copy.current));
        if !copy.history.can_undo() || start == self.editor().document().as_opened() {
            self.starts.push(start);
        }
        next.make(&mut self.window);
        let editor = &self.window.harness.state().editor;
        self.modes_met.insert(editor.mode_kind());
        let rules = editor.game().layout().rules().constraints();
        self.rules_met.extend(rules.iter().map(Constraint::rank));
        if self.editor().is_quitting() {
            self.window = self.folder.new_window(&self.runtime);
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
                self.window = self.folder.new_window(&self.runtime);
            }
            self.runtime.run_tasks();
            Move::Key(Modifiers::NONE, Key::Escape).make(&mut self.window);
            let editor = self.editor();
            // A command that waits behind a save, such as Quit, may yet begin.
            let is_busy = editor.is_working() || editor.is_quitting();
            !is_busy
                && editor.question().is_none()
                && editor.statistics().is_none()
                && matches!(editor.escape(), Command::Input(_))
        });
    }

    fn check_saving(&mut self) {
        // A name of its own, since a save never replaces what was imported.
        let name = format!("check {}.ron", self.dice.u64(..));
        save_as(&mut self.window, &self.runtime, &name);
        assert!(!self.editor().document().has_unsaved_work());
        assert_eq!(
            reopened(&self.window.path(&name)),
            entries(self.editor().document())
        );
    }

    fn check_undo(&mut self) {
        let (latest, mut steps) = (self.editor().game().clone(), 0);
        while self.editor().document().can_undo() {
            self.apply(Command::Board(BoardCommand::Undo));
            steps += 1;
            assert!(steps < 100_000, "Undo gets nowhere");
        }
        let start = self.editor().game();
        let document = self.editor().document();
        // A puzzle that has been resumed may have been saved on the way.
        let has_been = |game: &Game| self.starts.contains(game);
        assert!(*start == document.as_opened() || has_been(start));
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
            let mut shown = self.screen();
            shown.retain(|label| !label.starts_with("row "));
            eprintln!(
                "The last moves: {:?}\nThe window shows: {shown:?}",
                self.trail
            );
        }
    }
}

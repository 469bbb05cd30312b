//! The editor, driven through its commands.

mod checking;
mod clipboard;
mod collections;
mod copying;
mod diagnosing;
mod entering;
mod faults;
mod files;
mod history;
mod keeping;
mod making;
mod marks;
mod modes;
mod my_puzzles;
mod pictures;
mod playing;
mod practising;
mod records;
mod setting;
mod solving;
mod stored_formats;
mod teaching;
mod timing;
mod variants;
mod watching;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use tempfile::TempDir;

use super::command::*;
use super::view::*;
use super::*;
use crate::grid::{Cell, Contents, Digit, Layout};
use crate::testing::{GENTLE, cell, wait_until};

/// An editor with a home folder of its own.
struct Person {
    editor: Editor,
    home: Rc<TempDir>,
    /// The runtime, if that is not the real one.
    simulation: Option<Arc<Simulation>>,
}

impl Person {
    fn new() -> Self {
        Self::at(&Rc::new(tempfile::tempdir().unwrap()), None)
    }

    fn at(home: &Rc<TempDir>, file: Option<&Path>) -> Self {
        Self::on(Arc::new(SystemRuntime(|| {})), home, file)
    }

    fn on(runtime: SharedRuntime, home: &Rc<TempDir>, file: Option<&Path>) -> Self {
        let editor = Editor::start(&Folders::under(home.path()), file, runtime);
        let home = Rc::clone(home);
        Self {
            editor,
            home,
            simulation: None,
        }
    }

    /// Time passes, and jobs run, only when the test says so.
    fn simulated() -> Self {
        let (simulation, home) = (Arc::new(Simulation::new()), tempfile::tempdir().unwrap());
        Self {
            simulation: Some(Arc::clone(&simulation)),
            ..Self::on(simulation, &Rc::new(home), None)
        }
    }

    /// A folder stands where the store should be, so only files keep work.
    fn without_store() -> Self {
        let home = tempfile::tempdir().unwrap();
        std::fs::create_dir(Folders::under(home.path()).store_file).unwrap();
        let mut person = Self::at(&Rc::new(home), None);
        person.settle();
        person.editor.apply(Command::DismissNotice);
        person
    }

    /// Another window, started with no file.
    fn beside(&self) -> Self {
        let mut other = match &self.simulation {
            Some(simulation) => Self::on(Arc::clone(simulation) as _, &self.home, None),
            None => Self::at(&self.home, None),
        };
        other.simulation.clone_from(&self.simulation);
        other.settle();
        other
    }

    /// Ends with no Quit, as a crash does, and starts again.
    fn restarted(self) -> Self {
        let (home, simulation) = (Rc::clone(&self.home), self.simulation.clone());
        self.close();
        let runtime: SharedRuntime = match &simulation {
            Some(simulation) => Arc::clone(simulation) as _,
            None => Arc::new(SystemRuntime(|| {})),
        };
        let mut person = Self {
            simulation,
            ..Self::on(runtime, &home, None)
        };
        person.settle();
        person
    }

    /// Jobs end with a real program. Here they would run on, and could meet the next one's files.
    fn close(self) {
        let runtime = Arc::downgrade(&self.editor.session.runtime);
        let has_threads = self.simulation.is_none();
        drop(self);
        // Each job holds the runtime until it ends.
        wait_until(|| !has_threads || runtime.strong_count() == 0);
    }

    fn does(&mut self, command: impl Into<Command>) {
        self.editor.apply(command.into());
        self.settle();
    }

    /// The first two lines of each row of My puzzles.
    fn my_puzzles(&mut self) -> Vec<String> {
        self.does(MyPuzzlesCommand::Show(true));
        self.rows()
    }

    fn rows(&self) -> Vec<String> {
        let rows = (0..).map_while(|row| self.editor.list_row(row));
        rows.map(|row| format!("{}: {}", row.name, row.detail))
            .collect()
    }

    fn opens_row(&mut self, row: usize) {
        self.does(self.editor.list_row(row).unwrap().open);
    }

    fn takes_offer(&mut self, label: &str) {
        let mut offers = self.editor.notice().offers.into_iter();
        self.does(
            offers
                .find(|offer| offer.label() == label)
                .expect(label)
                .command(),
        );
    }

    fn store(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("my-puzzles.sqlite")).unwrap()
    }

    fn stored_rows(&self, table: &str) -> usize {
        let sql = format!("SELECT count(*) FROM {table}");
        self.store().query_one(&sql, [], |row| row.get(0)).unwrap()
    }

    fn with_example() -> Self {
        let mut person = Self::new();
        person.file(FileCommand::OpenExample(Example::ALL[0]));
        person
    }

    /// About to copy the example's answers from paper.
    fn copying_example() -> Self {
        let mut person = Self::with_example();
        person.input([InputCommand::CopyAnswers(true)]);
        person
    }

    fn with_text(text: &str) -> Self {
        let mut person = Self::new();
        person.file(FileCommand::Paste(text.to_owned()));
        person
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn settle(&mut self) {
        wait_until(|| {
            self.simulation
                .iter()
                .for_each(|simulation| simulation.run_tasks());
            self.editor.poll();
            !self.editor.is_working()
        });
    }

    fn input(&mut self, commands: impl IntoIterator<Item = InputCommand>) {
        for command in commands {
            self.editor.apply(Command::Input(command));
        }
    }

    fn board(&mut self, command: BoardCommand) {
        self.editor.apply(Command::Board(command));
    }

    fn file(&mut self, command: FileCommand) {
        self.editor.apply(Command::File(command));
        self.settle();
    }

    fn reply(&mut self, reply: Reply) {
        self.file(FileCommand::Reply(reply));
    }

    fn save_as(&mut self, name: &str) -> PathBuf {
        self.file(FileCommand::SaveAs);
        self.reply(Reply::Chosen(self.path(name)));
        self.path(name)
    }

    fn solve(&mut self) {
        self.editor.apply(Command::Solve);
        self.settle();
    }

    fn check(&mut self, command: CheckCommand) {
        self.editor.apply(Command::Check(command));
        self.settle();
    }

    fn ask(&mut self, action: CheckAction) {
        self.check(CheckCommand::Ask(action));
    }

    fn show(&mut self, view: FindingsView) {
        self.check(CheckCommand::Show(view));
    }

    /// The cells that are pointed out, in reading order.
    fn flagged(&self) -> Vec<(Cell, Flag)> {
        let (flags, cells) = (
            self.editor.scene().flags,
            self.editor.game().layout().cells(),
        );
        cells.filter_map(|c| Some((c, flags[c]?))).collect()
    }

    fn types(&mut self, keys: &str) {
        self.input(keys.chars().map(|key| match Digit::from_symbol(key) {
            Some(digit) => InputCommand::Type(digit),
            None if key == ' ' => InputCommand::Space,
            None => InputCommand::TypeBlank,
        }));
    }

    fn types_at(&mut self, row: usize, column: usize, keys: &str) {
        self.input([InputCommand::Click(cell(row, column))]);
        self.types(keys);
    }

    fn sees(&self, row: usize, column: usize) -> Contents {
        self.editor.game().at(cell(row, column))
    }

    /// The digits that show, up to the last one.
    fn digits(&self) -> String {
        let line = self.editor.game().grid(Contents::digit).to_string();
        line.trim_end_matches('.').to_owned()
    }

    fn clues(&self) -> String {
        self.editor.game().clues().to_string()
    }

    fn detail(&self) -> String {
        self.editor.notice().detail.to_string()
    }

    fn headline(&self) -> String {
        self.editor.notice().headline.to_string()
    }
}

fn gentle() -> &'static str {
    GENTLE.trim_end_matches('.')
}

//! The editor, driven through its commands.

mod checking;
mod clipboard;
mod collections;
mod copying;
mod diagnosing;
mod entering;
mod files;
mod history;
mod making;
mod pictures;
mod recovery;
mod solving;
mod teaching;
mod timing;
mod watching;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use tempfile::TempDir;

use super::*;
use crate::grid::{Cell, Contents, Digit};
use crate::testing::{GENTLE, cell, wait_until};

/// An editor with a home folder of its own.
struct Person {
    editor: Editor,
    home: Rc<TempDir>,
}

impl Person {
    fn new() -> Self {
        Self::at(&Rc::new(tempfile::tempdir().unwrap()), None)
    }

    fn at(home: &Rc<TempDir>, file: Option<&Path>) -> Self {
        let editor = Editor::start(&Folders::under(home.path()), file, Arc::new(|| {}));
        let home = Rc::clone(home);
        Self { editor, home }
    }

    fn with_example() -> Self {
        let mut person = Self::new();
        person.file(FileCommand::OpenExample(Example::ALL[0]));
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
            self.editor.poll();
            !self.editor.is_working()
        });
    }

    fn pen(&mut self, commands: impl IntoIterator<Item = PenCommand>) {
        for command in commands {
            self.editor.apply(Command::Pen(command));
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

    fn ask(&mut self, errand: Errand) {
        self.check(CheckCommand::Ask(errand));
    }

    fn show(&mut self, view: View) {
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
        self.pen(keys.chars().map(|key| match Digit::from_symbol(key) {
            Some(digit) => PenCommand::Type(digit),
            None if key == ' ' => PenCommand::Skip,
            None => PenCommand::TypeBlank,
        }));
    }

    fn types_at(&mut self, row: usize, column: usize, keys: &str) {
        self.pen([PenCommand::Click(cell(row, column))]);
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

    fn headline(&self) -> String {
        self.editor.notice().headline
    }
}

fn gentle() -> &'static str {
    GENTLE.trim_end_matches('.')
}

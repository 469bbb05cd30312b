//! The question that Export and Print ask: what to write, and how.

use eframe::egui::Ui;

use super::fields::{Fields, Outcome, choose, choose_pages, choose_solutions};
use crate::editor::{Editor, FileCommand, Format, Loss, Options, Part, Scope};
use crate::ui::buttons;
use crate::ui::request::Request;
use crate::words::{capitalised, grouped};

pub(super) struct Export {
    is_print: bool,
    format: Format,
    scope: Scope,
    part: Part,
    has_solutions: bool,
}

impl Fields for Export {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>) {
        if !self.is_print {
            self.formats(ui, editor);
        }
        self.choices(ui, editor, requests);
    }

    fn outcome(&self, editor: &Editor) -> Outcome {
        let options = Options {
            format: self.format,
            part: if self.format.holds_answers() {
                Part::Clues
            } else {
                self.part
            },
            pages: editor.settings().page_setup(),
            solutions: self.has_solutions,
        };
        let scope = if self.format.holds_several() {
            self.scope
        } else {
            Scope::Open
        };
        let count = if scope == Scope::Open {
            1
        } else {
            editor.list().listed().count()
        };
        let command = if self.is_print {
            FileCommand::Print
        } else {
            FileCommand::Export
        };
        let is_possible = count > 0 && options.check_count(count).is_ok();
        Outcome {
            command: is_possible.then(|| command(options, scope)),
            caveat: caveat(options, count, editor),
        }
    }
}

impl Export {
    pub fn to_file() -> Self {
        Self {
            is_print: false,
            format: Format::Grid,
            scope: Scope::Open,
            part: Part::Clues,
            has_solutions: false,
        }
    }

    pub fn to_paper() -> Self {
        Self {
            is_print: true,
            format: Format::Pdf,
            ..Self::to_file()
        }
    }

    fn formats(&mut self, ui: &mut Ui, editor: &Editor) {
        let fitting = Format::ALL
            .into_iter()
            .filter(|format| format.holds(editor.game()));
        let formats = fitting.map(|format| (format, format.label().to_owned()));
        self.format = choose(ui, "Format", self.format, formats).unwrap_or(self.format);
    }

    fn choices(&mut self, ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>) {
        let format = self.format;
        if editor.document().is_collection() && format.holds_several() {
            let all = format!(
                "All {} in the list",
                grouped(editor.list().listed().count())
            );
            let scopes = [
                (Scope::Open, "This puzzle".to_owned()),
                (Scope::Listed, all),
            ];
            self.scope = choose(ui, "Puzzles", self.scope, scopes).unwrap_or(self.scope);
        }
        if format == Format::Pdf {
            choose_pages(ui, editor, requests);
        }
        ui.add_space(4.0);
        if !format.holds_answers() {
            let label = if format.is_drawn() {
                "Show answers, notes and any solution"
            } else {
                "Write answers and any solution in with the clues"
            };
            let mut has_work = self.part == Part::Board;
            buttons::checkbox(ui, &mut has_work, label);
            self.part = if has_work { Part::Board } else { Part::Clues };
        }
        if format == Format::Pdf {
            choose_solutions(ui, &mut self.has_solutions);
        }
    }
}

/// What will not be written of `count` puzzles, or why none can be.
fn caveat(options: Options, count: usize, editor: &Editor) -> String {
    let Options { format, part, .. } = options;
    let loss = Loss::of(editor.game(), format, part);
    match options.check_count(count) {
        Err(refusal) => format!("{}. Filter the list to fewer.", capitalised(refusal)),
        Ok(()) if count == 0 => "The list's filter leaves no puzzle.".to_owned(),
        Ok(()) if format.is_drawn() => String::new(),
        Ok(()) if count > 1 && !format.holds_answers() => {
            "This format cannot tell answers from clues.".to_owned()
        }
        Ok(()) if count > 1 && !format.holds_notes() => {
            "This format has no room for notes.".to_owned()
        }
        Ok(()) if !loss.is_nothing() => format!("In this format, {loss}."),
        Ok(()) => String::new(),
    }
}

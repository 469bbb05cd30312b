//! The choices of an export or a printout.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{Frame, RichText, ScrollArea, Ui};

use super::buttons::{self, Look};
use super::palette::Palette;
use super::request::Request;
use crate::editor::{
    Editor, FileCommand, Format, Loss, Options, Paper, Part, PerPage, Scope, Setting,
};
use crate::words::{capitalised, grouped};

pub(super) struct Form {
    format: Format,
    scope: Scope,
    has_work: bool,
    has_solutions: bool,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            format: Format::Grid,
            scope: Scope::Open,
            has_work: false,
            has_solutions: false,
        }
    }
}

impl Form {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        is_print: bool,
        height: f32,
        is_new: bool,
        editor: &Editor,
        requests: &mut Vec<Request>,
    ) {
        ui.heading(if is_print { "Print" } else { "Export" });
        if !self.format.holds(editor.puzzle()) {
            self.format = Format::Grid;
        }
        let format = if is_print { Format::Pdf } else { self.format };
        if !editor.document().is_collection() || !format.holds_several() {
            self.scope = Scope::Open;
        }
        ui.spacing_mut().scroll = ScrollStyle::solid();
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| {
                // Room for the ring round the button that has the focus.
                Frame::new().inner_margin(3).show(ui, |ui| {
                    if !is_print {
                        self.formats(ui, editor);
                    }
                    self.choices(ui, format, editor, requests);
                });
            });

        let options = Options {
            format,
            part: if self.has_work {
                Part::Board
            } else {
                Part::Clues
            },
            pages: editor.settings().page_setup(),
            solutions: self.has_solutions,
        };
        let is_possible = self.caveat(ui, options, editor);
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            let (label, command) = if is_print {
                ("Make PDF", FileCommand::Print(options, self.scope))
            } else {
                ("Choose a file…", FileCommand::Export(options, self.scope))
            };
            let go = ui
                .add_enabled_ui(is_possible, |ui| buttons::fitted(ui, label, Look::Filled))
                .inner;
            if is_new {
                go.request_focus();
            }
            requests.extend(go.clicked().then(|| command.into()));
            if buttons::fitted(ui, "Cancel", Look::Outlined).clicked() || go.clicked() {
                requests.push(Request::ShowSheet(None));
            }
        });
    }

    fn formats(&mut self, ui: &mut Ui, editor: &Editor) {
        let fitting = Format::ALL
            .into_iter()
            .filter(|format| format.holds(editor.puzzle()));
        let formats = fitting.map(|format| (format, format.label().to_owned()));
        self.format = choose(ui, "Format", self.format, formats).unwrap_or(self.format);
    }

    fn choices(
        &mut self,
        ui: &mut Ui,
        format: Format,
        editor: &Editor,
        requests: &mut Vec<Request>,
    ) {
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
            let setup = editor.settings().page_setup();
            let papers = [
                (Paper::A4, "A4".to_owned()),
                (Paper::Letter, "Letter".to_owned()),
            ];
            let counts = PerPage::ALL.map(|count| (count, count.name().to_owned()));
            let paper = choose(ui, "Paper", setup.paper, papers).map(Setting::Paper);
            let per_page = choose(ui, "To a page", setup.per_page, counts).map(Setting::PerPage);
            requests.extend(paper.or(per_page).map(Request::from));
        }
        ui.add_space(4.0);
        if !format.holds_answers() {
            let label = if format.is_drawn() {
                "Show answers and notes"
            } else {
                "Write the answers in with the clues"
            };
            buttons::checkbox(ui, &mut self.has_work, label);
        }
        if format == Format::Pdf {
            buttons::checkbox(ui, &mut self.has_solutions, "Put the solutions at the back");
        }
    }

    /// Says what will not be written, and returns whether anything can be.
    fn caveat(&self, ui: &mut Ui, options: Options, editor: &Editor) -> bool {
        let count = match self.scope {
            Scope::Open => 1,
            Scope::Listed => editor.list().listed().count(),
        };
        let (refusal, loss) = (
            options.check_count(count).err(),
            Loss::of(editor.puzzle(), options.format, options.part),
        );
        let text = match &refusal {
            Some(refusal) => format!("{}. Filter the list to fewer.", capitalised(refusal)),
            None if loss.is_nothing() || options.format.is_drawn() => return count > 0,
            None => format!("In this format, {loss}."),
        };
        ui.label(
            RichText::new(text)
                .size(13.0)
                .color(Palette::of(ui).warning),
        );
        refusal.is_none() && count > 0
    }
}

/// A row of buttons under `title`. Returns the one that was clicked.
fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: &str,
    chosen: T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    ui.label(RichText::new(title).size(13.0).weak());
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let clicked = choices
            .into_iter()
            .filter(|(choice, label)| buttons::choice(ui, label, *choice == chosen).clicked());
        clicked.fold(None, |_, (choice, _)| Some(choice))
    });
    row.inner
}

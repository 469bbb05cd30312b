//! The question that Export and Print ask: what to write, and how.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Align2, Context, Frame, Id, Key, Modal, Modifiers, RichText, ScrollArea, Ui, vec2,
};

use super::buttons::{self, Look};
use super::palette::Palette;
use super::request::Request;
use crate::editor::{
    Editor, FileCommand, Format, Loss, Options, Paper, Part, PerPage, Scope, Setting,
};
use crate::words::{capitalised, grouped};

pub(super) struct Form {
    is_print: bool,
    format: Format,
    scope: Scope,
    part: Part,
    has_solutions: bool,
    is_new: bool,
}

impl Form {
    pub fn new(is_print: bool) -> Self {
        Self {
            is_print,
            format: if is_print { Format::Pdf } else { Format::Grid },
            scope: Scope::Open,
            part: Part::Clues,
            has_solutions: false,
            is_new: true,
        }
    }

    /// Returns whether it is still open.
    pub fn show(&mut self, ctx: &Context, editor: &Editor, requests: &mut Vec<Request>) -> bool {
        // Enter goes ahead from any choice, and Space picks one.
        let is_entered = ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        let (id, window) = (Id::unique(("form", self.is_print)), ctx.content_rect());
        // Its top stays put, so that the formats do not move when the choices under them change.
        let top = ((window.height() - 470.0) / 2.0).max(8.0);
        let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, top));
        let modal = Modal::new(id)
            .area(area)
            .frame(Frame::window(&ctx.global_style()));
        let modal = modal.show(ctx, |ui| {
            ui.set_width((window.width() - 60.0).min(if self.is_print { 320.0 } else { 480.0 }));
            ui.heading(if self.is_print { "Print" } else { "Export" });
            let height = window.height() - top - 165.0;
            ui.spacing_mut().scroll = ScrollStyle::solid();
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| {
                    // Room for the ring round the button that has the focus.
                    Frame::new().inner_margin(3).show(ui, |ui| {
                        if !self.is_print {
                            self.formats(ui, editor);
                        }
                        self.choices(ui, editor, requests);
                    });
                });
            self.finish(ui, editor, is_entered, requests)
        });
        !modal.inner && !modal.should_close()
    }

    /// The last row. Returns whether one of its buttons was pressed.
    fn finish(
        &mut self,
        ui: &mut Ui,
        editor: &Editor,
        is_entered: bool,
        requests: &mut Vec<Request>,
    ) -> bool {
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
        let is_possible = caveat(ui, options, scope, editor);
        let (label, command) = if self.is_print {
            ("Make PDF", FileCommand::Print(options, scope))
        } else {
            ("Choose a file…", FileCommand::Export(options, scope))
        };
        ui.add_space(6.0);
        let row = ui.horizontal(|ui| {
            let go = ui
                .add_enabled_ui(is_possible, |ui| buttons::fitted(ui, label, Look::Filled))
                .inner;
            if std::mem::take(&mut self.is_new) {
                go.request_focus();
            }
            let cancel = buttons::fitted(ui, "Cancel", Look::Outlined);
            let is_cancelled = cancel.clicked() || (is_entered && cancel.has_focus());
            let goes = !is_cancelled && is_possible && (go.clicked() || is_entered);
            requests.extend(goes.then(|| command.into()));
            goes || is_cancelled
        });
        row.inner
    }

    fn formats(&mut self, ui: &mut Ui, editor: &Editor) {
        let fitting = Format::ALL
            .into_iter()
            .filter(|format| format.holds(editor.puzzle()));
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
                "Show answers, notes and any solution"
            } else {
                "Write answers and any solution in with the clues"
            };
            let mut has_work = self.part == Part::Board;
            buttons::checkbox(ui, &mut has_work, label);
            self.part = if has_work { Part::Board } else { Part::Clues };
        }
        if format == Format::Pdf {
            buttons::checkbox(ui, &mut self.has_solutions, "Put the solutions at the back");
        }
    }
}

/// Says what will not be written, and returns whether anything can be.
fn caveat(ui: &mut Ui, options: Options, scope: Scope, editor: &Editor) -> bool {
    let Options { format, part, .. } = options;
    let count = if scope == Scope::Open {
        1
    } else {
        editor.list().listed().count()
    };
    let loss = Loss::of(editor.puzzle(), format, part);
    let text = match options.check_count(count) {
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
    };
    if !text.is_empty() {
        ui.label(
            RichText::new(text)
                .size(13.0)
                .color(Palette::of(ui).warning),
        );
    }
    count > 0 && options.check_count(count).is_ok()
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

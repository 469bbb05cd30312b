//! Questions with several choices, in a box over the window.

mod export;
mod new_puzzle;

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Align2, Context, Frame, Id, Key, Modal, Modifiers, RichText, ScrollArea, Ui, Vec2, vec2,
};

use self::export::Export;
use self::new_puzzle::NewPuzzle;
use super::buttons::{self, Look};
use super::palette::Palette;
use super::request::{FormKind, Request};
use crate::editor::{Editor, FileCommand, Paper, PerPage, Setting};

/// What one form asks.
trait Fields {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>);

    fn outcome(&self, editor: &Editor) -> Outcome;
}

/// What the choices come to.
struct Outcome {
    /// `None` if they cannot be carried out.
    command: Option<FileCommand>,
    /// Why not, or what will be lost. It may be empty.
    caveat: String,
}

pub(super) struct Form {
    title: &'static str,
    /// The label of the button that goes ahead.
    verb: &'static str,
    /// The height is that of its usual choices.
    size: Vec2,
    fields: Box<dyn Fields>,
    is_new: bool,
}

impl Form {
    pub fn new(kind: FormKind) -> Self {
        let (title, verb, size, fields): (_, _, _, Box<dyn Fields>) = match kind {
            FormKind::Export => (
                "Export",
                "Choose a file…",
                vec2(480.0, 470.0),
                Box::new(Export::to_file()),
            ),
            FormKind::Print => (
                "Print",
                "Make PDF",
                vec2(320.0, 470.0),
                Box::new(Export::to_paper()),
            ),
            FormKind::NewPuzzle => (
                "New puzzle",
                "Make it",
                vec2(480.0, 400.0),
                Box::new(NewPuzzle::one()),
            ),
            FormKind::Booklet => (
                "Booklet of new puzzles",
                "Make PDF",
                vec2(480.0, 620.0),
                Box::new(NewPuzzle::booklet()),
            ),
        };
        Self {
            title,
            verb,
            size,
            fields,
            is_new: true,
        }
    }

    /// Returns whether it is still open.
    pub fn show(&mut self, ctx: &Context, editor: &Editor, requests: &mut Vec<Request>) -> bool {
        // Enter goes ahead from any choice, and Space picks one.
        let is_entered = ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        let (id, window) = (Id::unique(self.title), ctx.content_rect());
        // Its top stays put, so that the first choices do not move when those under them change.
        let top = ((window.height() - self.size.y) / 2.0).max(8.0);
        let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, top));
        let modal = Modal::new(id)
            .area(area)
            .frame(Frame::window(&ctx.global_style()));
        let modal = modal.show(ctx, |ui| {
            ui.set_width((window.width() - 60.0).min(self.size.x));
            ui.heading(self.title);
            let height = window.height() - top - 165.0;
            ui.spacing_mut().scroll = ScrollStyle::solid();
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| {
                    // Room for the ring round the button that has the focus.
                    Frame::new()
                        .inner_margin(3)
                        .show(ui, |ui| self.fields.show(ui, editor, requests));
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
        let Outcome { command, caveat } = self.fields.outcome(editor);
        if !caveat.is_empty() {
            ui.label(
                RichText::new(caveat)
                    .size(13.0)
                    .color(Palette::of(ui).warning),
            );
        }
        ui.add_space(6.0);
        let row = ui.horizontal(|ui| {
            let go = |ui: &mut Ui| buttons::fitted(ui, self.verb, Look::Filled);
            let go = ui.add_enabled_ui(command.is_some(), go).inner;
            if std::mem::take(&mut self.is_new) {
                go.request_focus();
            }
            let cancel = buttons::fitted(ui, "Cancel", Look::Outlined);
            if cancel.clicked() || (is_entered && cancel.has_focus()) {
                return true;
            }
            let command = command.filter(|_| go.clicked() || is_entered);
            command
                .map(|command| requests.push(command.into()))
                .is_some()
        });
        row.inner
    }
}

fn caption(ui: &mut Ui, title: &str) {
    ui.label(RichText::new(title).size(13.0).weak());
}

/// A row of buttons under `title`. Returns the one that was clicked.
fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: &str,
    chosen: T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    caption(ui, title);
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let clicked = choices
            .into_iter()
            .filter(|(choice, label)| buttons::choice(ui, label, *choice == chosen).clicked());
        clicked.fold(None, |_, (choice, _)| Some(choice))
    };
    // Two rows may have a label in common.
    ui.push_id(title, |ui| ui.horizontal_wrapped(row).inner)
        .inner
}

fn choose_pages(ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>) {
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

fn choose_solutions(ui: &mut Ui, has_solutions: &mut bool) {
    buttons::checkbox(ui, has_solutions, "Put the solutions at the back");
}

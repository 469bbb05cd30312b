//! Questions with several choices, in a box over the window.

mod export;
mod fields;
mod new_puzzle;

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Align2, Context, Frame, Id, Key, Modal, Modifiers, RichText, ScrollArea, Ui, Vec2, vec2,
};

use self::export::Export;
use self::fields::{Fields, Outcome};
use self::new_puzzle::NewPuzzle;
use super::buttons::{self, Look};
use super::palette::Palette;
use super::request::{FormKind, Request};
use crate::editor::Editor;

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

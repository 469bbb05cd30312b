//! A question with several choices, in a box over the window.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Align2, Context, Frame, Id, Key, Modal, Modifiers, RichText, ScrollArea, TextEdit, Ui, vec2,
};

use super::buttons::{self, Look};
use super::palette::Palette;
use super::request::Request;
use crate::editor::{Choice, Editor, Field, Form, FormKind, FormView, Pick};
use crate::text::{Text, text};

pub(super) struct FormWindow {
    form: Form,
    is_new: bool,
}

impl FormWindow {
    pub fn new(kind: FormKind) -> Self {
        let form = Form::new(kind);
        Self { form, is_new: true }
    }

    /// Returns whether it is still open.
    pub fn show(&mut self, ctx: &Context, editor: &Editor, requests: &mut Vec<Request>) -> bool {
        // Enter goes ahead from any choice, and Space picks one.
        let is_entered = ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        let (id, window) = (Id::unique(self.form.kind()), ctx.content_rect());
        // The height is that of its usual choices.
        let size = match self.form.kind() {
            FormKind::Export => vec2(520.0, 560.0),
            FormKind::Print => vec2(320.0, 470.0),
            FormKind::NewPuzzle => vec2(480.0, 400.0),
            FormKind::Booklet => vec2(480.0, 620.0),
        };
        // Its top stays put, so that the first choices do not move when those under them change.
        let top = ((window.height() - size.y) / 2.0).max(8.0);
        let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, top));
        let modal = Modal::new(id)
            .area(area)
            .frame(Frame::window(&ctx.global_style()));
        let modal = modal.show(ctx, |ui| {
            let FormView { title, fields, .. } = editor.form(&self.form);
            ui.set_width((window.width() - 60.0).min(size.x));
            ui.heading(title);
            let height = window.height() - top - 165.0;
            ui.spacing_mut().scroll = ScrollStyle::solid();
            let scroll = ScrollArea::vertical().max_height(height);
            scroll.min_scrolled_height(height).show(ui, |ui| {
                // Room for the ring round the button that has the focus.
                Frame::new().inner_margin(3).show(ui, |ui| {
                    for field in fields {
                        if let Some(pick) = self.field(ui, field) {
                            requests.extend(self.form.pick(pick).map(Request::from));
                            ui.request_repaint();
                        }
                    }
                });
            });
            // Asked for again, since a choice or the seed may just have changed.
            self.finish(ui, editor.form(&self.form), is_entered, requests)
        });
        !modal.inner && !modal.should_close()
    }

    fn field(&mut self, ui: &mut Ui, field: Field) -> Option<Pick> {
        match field {
            Field::Choices(title, choices) => return choose(ui, &title, choices),
            Field::Switch(Choice {
                label,
                is_chosen,
                pick,
            }) => {
                let mut is_on = is_chosen;
                buttons::checkbox(ui, &mut is_on, &label);
                return (is_on != is_chosen).then_some(pick);
            }
            Field::More(label, pick) => {
                ui.add_space(2.0);
                return buttons::compact(ui, &label, &label)
                    .clicked()
                    .then_some(pick);
            }
            Field::Seed(mut seed) => {
                caption(ui, &text!(seed_caption));
                let field = TextEdit::singleline(&mut seed)
                    .hint_text(text!(seed_hint))
                    .char_limit(20);
                ui.add(field.margin(vec2(10.0, 6.0)).desired_width(180.0))
                    .accessible_name(text!(seed_field));
                self.form.set_seed(seed);
            }
            Field::Gap => ui.add_space(4.0),
        }
        None
    }

    /// The last row. Returns whether one of its buttons was pressed.
    fn finish(
        &mut self,
        ui: &mut Ui,
        view: FormView,
        is_entered: bool,
        requests: &mut Vec<Request>,
    ) -> bool {
        let FormView {
            caveat,
            verb,
            command,
            ..
        } = view;
        if !caveat.is_empty() {
            ui.label(
                RichText::new(caveat)
                    .size(13.0)
                    .color(Palette::of(ui).warning),
            );
        }
        ui.add_space(6.0);
        let row = ui.horizontal(|ui| {
            let go = |ui: &mut Ui| buttons::fitted(ui, &verb, Look::Filled);
            let go = ui.add_enabled_ui(command.is_some(), go).inner;
            if std::mem::take(&mut self.is_new) {
                go.request_focus();
            }
            let cancel = buttons::fitted(ui, &text!(button_cancel), Look::Outlined);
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

fn caption(ui: &mut Ui, title: &Text) {
    ui.label(RichText::new(title).size(13.0).weak());
}

/// A row of buttons under `title`. Returns the one that was clicked.
fn choose(ui: &mut Ui, title: &Text, choices: Vec<Choice<Pick>>) -> Option<Pick> {
    caption(ui, title);
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let mut picked = None;
        for choice in choices {
            if buttons::choice(ui, &choice.label, choice.is_chosen).clicked() {
                picked = Some(choice.pick);
            }
        }
        picked
    };
    // Two rows may have a label in common.
    ui.push_id(title, |ui| ui.horizontal_wrapped(row).inner)
        .inner
}

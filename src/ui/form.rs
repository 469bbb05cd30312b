//! A question with several choices, in a box over the window.

use eframe::egui::style::ScrollStyle;
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Align2, Context, Frame, Id, Key, Modal, Modifiers, RichText, Role, ScrollArea, TextEdit, Ui,
    vec2,
};

use super::buttons::{self, Look};
use super::palette::Palette;
use super::request::Request;
use crate::editor::{Choice, Editor, Field, Form, FormKind, FormView, Pick, TextField};
use crate::grid::Puzzle;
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
            FormKind::Print => vec2(380.0, 520.0),
            FormKind::Rename | FormKind::EmptyStore => vec2(400.0, 260.0),
            FormKind::NewPuzzle => vec2(540.0, 500.0),
            FormKind::Booklet => vec2(540.0, 720.0),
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
            Field::Choices(title, choices) => {
                return choose(ui, &title, choices, Role::RadioButton);
            }
            Field::Several(title, choices) => return choose(ui, &title, choices, Role::CheckBox),
            Field::Remark(remark) => _ = ui.label(remark),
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
            Field::Text(kind, text) => self.text_field(ui, kind, text),
            Field::Gap => ui.add_space(4.0),
        }
        None
    }

    fn text_field(&mut self, ui: &mut Ui, kind: TextField, mut text: String) {
        let (title, hint, name) = match kind {
            TextField::Seed => (text!(seed_caption), text!(seed_hint), text!(seed_field)),
            TextField::Heading => (
                text!(form_heading),
                text!(form_heading_hint),
                text!(form_heading),
            ),
            TextField::Title => (text!(menu_title_field), text!(untitled), text!(form_rename)),
        };
        let (limit, width) = if kind == TextField::Seed {
            (20, 180.0)
        } else {
            (Puzzle::TITLE_LIMIT, f32::INFINITY)
        };
        caption(ui, &title);
        let field = TextEdit::singleline(&mut text)
            .hint_text(hint)
            .char_limit(limit);
        let mut field = field.margin(vec2(10.0, 6.0)).desired_width(width).show(ui);
        let response = field.response.response.accessible_name(name);
        // It is all that its form asks for. Selected, so that typing replaces it.
        if kind == TextField::Title && std::mem::take(&mut self.is_new) {
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
            field.state.cursor.set_char_range(Some(all));
            field.state.store(ui, response.id);
            response.request_focus();
        }
        if response.changed() {
            self.form.set_text(kind, text);
        }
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
        // A stray Enter must not do what cannot be undone.
        let is_risky = self.form.kind() == FormKind::EmptyStore;
        let row = ui.horizontal(|ui| {
            let go = |ui: &mut Ui| buttons::fitted(ui, &verb, Look::filled_if(!is_risky));
            let go = ui.add_enabled_ui(command.is_some(), go).inner;
            let cancel = buttons::fitted(ui, &text!(button_cancel), Look::filled_if(is_risky));
            if std::mem::take(&mut self.is_new) {
                if is_risky { &cancel } else { &go }.request_focus();
            }
            if cancel.clicked() || (is_entered && cancel.has_focus()) {
                return true;
            }
            let command =
                command.filter(|_| go.clicked() || (is_entered && (!is_risky || go.has_focus())));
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
fn choose(ui: &mut Ui, title: &Text, choices: Vec<Choice<Pick>>, role: Role) -> Option<Pick> {
    caption(ui, title);
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let mut picked = None;
        for choice in choices {
            let button = buttons::choice(ui, &choice.label, choice.is_chosen);
            ui.accesskit_node_builder(button.id, |node| node.set_role(role));
            if button.clicked() {
                picked = Some(choice.pick);
            }
        }
        picked
    };
    // Two rows may have a label in common.
    ui.push_id(title, |ui| ui.horizontal_wrapped(row).inner)
        .inner
}

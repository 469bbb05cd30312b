//! The rules of the open puzzle in plain sentences, and its setter's name and own words.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{Id, RichText, ScrollArea, Sense, TextEdit, Ui};

use super::request::Request;
use super::{buttons, card, theme};
use crate::editor::{BoardCommand, Command, Editor, RulesView};
use crate::grid::About;
use crate::text::{Text, text};

const TEXT_SIZE: f32 = 13.5;

/// One that `covers_pad` also hides the card, and so shows the news itself.
pub(super) fn show(
    ui: &mut Ui,
    editor: &Editor,
    view: &RulesView,
    covers_pad: bool,
    requests: &mut Vec<Request>,
) {
    ui.interact(ui.max_rect(), ui.scope_id().with("backing"), Sense::CLICK);
    ui.spacing_mut().scroll = ScrollStyle::solid();
    let is_closed = buttons::heading_with_cross(ui, &text!(menu_show_rules));
    requests.extend(is_closed.then(|| Command::ShowRules(false).into()));
    ScrollArea::vertical().show(ui, |ui| {
        if covers_pad && editor.news().is_some() {
            card::show(ui, editor, requests);
        } else if let Some(warning) = view.warning.as_ref().filter(|_| covers_pad) {
            card::frame(ui).show(ui, |ui| {
                card::headline(ui, &warning.headline, card::ink(ui, warning.tone));
                card::body(ui, warning, requests);
            });
        }
        for sentence in &view.sentences {
            ui.label(RichText::new(sentence).size(TEXT_SIZE));
        }
        if view.is_editable {
            fields(ui, view, requests);
        } else if !(view.setter.is_empty() && view.text.is_empty()) {
            card::frame(ui).show(ui, |ui| words(ui, view));
        }
    });
}

fn words(ui: &mut Ui, view: &RulesView) {
    ui.set_width(ui.available_width());
    let heading = match view.setter {
        "" => text!(rules_setters_words),
        name => text!(rules_set_by, name = Text::verbatim(name)),
    };
    ui.label(RichText::new(heading).font(theme::bold(TEXT_SIZE)));
    if !view.text.is_empty() {
        ui.label(RichText::new(view.text).size(TEXT_SIZE).weak());
    }
}

fn fields(ui: &mut Ui, view: &RulesView, requests: &mut Vec<Request>) {
    let (mut name, mut words) = (view.setter.to_owned(), view.text.to_owned());
    let fields = [
        (
            TextEdit::singleline(&mut name).char_limit(About::NAME_LIMIT),
            text!(rules_setters_name),
        ),
        (
            TextEdit::multiline(&mut words).char_limit(About::TEXT_LIMIT),
            text!(rules_setters_words),
        ),
    ];
    let mut has_changed = false;
    for (field, label) in fields {
        let id = Id::unique(&label);
        let mut field = field
            .id(id)
            .hint_text(label.clone())
            .desired_width(f32::INFINITY)
            .show(ui);
        // The editor's history covers them, as it does the title.
        field.state.clear_undoer();
        field.state.store(ui, id);
        has_changed |= field.response.response.accessible_name(label).changed();
    }
    requests.extend(has_changed.then(|| BoardCommand::SetSetter(name, words).into()));
}

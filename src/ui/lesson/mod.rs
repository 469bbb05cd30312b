//! A lesson, in place of the pad: a hint's reasoning, the whole path, or why not a digit.

mod digits;
mod sentences;
mod steps;

use eframe::egui::{Align, Frame, Layout, Margin, Rect, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::buttons::{self, Look};
use super::request::Request;
use super::{aim, card, offers};
use crate::editor::{Editor, Exhibit, TeachCommand, Tone, Topic};

const FOOTER: f32 = 38.0;

pub(super) fn show(ui: &mut Ui, editor: &Editor, topic: &Topic, requests: &mut Vec<Request>) {
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    // The panel appears under a pointer that was meant for Hint, perhaps to click again.
    let is_aimed = aim::has_pointer_moved(ui, "lesson");
    let whole = ui.max_rect();
    let (body, footer) = whole.split_top_bottom_at_y(whole.bottom() - FOOTER);
    let mut body = ui.new_child(UiBuilder::new().id_salt("lesson").max_rect(body));
    match topic {
        Topic::Hint(_) => {}
        Topic::Path(path) => steps::show(&mut body, path, requests),
        Topic::Question(question) => digits::show(&mut body, editor, question, requests),
    }
    if editor.news().is_some() {
        card::show(&mut body, editor, requests);
    }
    let focus = exhibit(&mut body, topic.exhibit(), is_aimed);
    if focus != topic.exhibit().focus {
        requests.push(TeachCommand::Focus(focus).into());
    }

    // Under a long path the buttons stay put. Otherwise they follow the words.
    let top = match topic {
        Topic::Path(_) => footer.top(),
        Topic::Hint(_) | Topic::Question(_) => body.min_rect().bottom().min(footer.top()),
    };
    let footer = Rect::from_x_y_ranges(whole.x_range(), top + 8.0..=top + FOOTER);
    let footer = UiBuilder::new()
        .id_salt("lesson's buttons")
        .max_rect(footer);
    let mut footer = ui.new_child(footer.layout(Layout::left_to_right(Align::Min)));
    requests.extend(last_row(&mut footer, editor, topic));
}

/// Returns the sentence that is pointed at.
fn exhibit(ui: &mut Ui, exhibit: &Exhibit, is_aimed: bool) -> Option<usize> {
    // The sentences have padding of their own.
    let frame = card::frame(ui).inner_margin(Margin::symmetric(7, 10));
    let indented = Frame::new().inner_margin(Margin::symmetric(5, 0));
    let height = ui.available_height() - frame.total_margin().sum().y;
    let card = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        // Each lesson starts at its top.
        let first_line = exhibit.lesson.lines.first().map(|line| &line.text);
        let scroll = ScrollArea::vertical().id_salt((&exhibit.headline, first_line));
        let scroll = scroll.max_height(height).min_scrolled_height(30.0);
        let scroll = scroll.show(ui, |ui| {
            indented.show(ui, |ui| {
                card::headline(ui, &exhibit.headline, card::ink(ui, Tone::Plain));
                if !exhibit.preface.is_empty() {
                    ui.label(RichText::new(&exhibit.preface).size(13.0).weak());
                }
            });
            let focus = sentences::show(ui, exhibit, is_aimed);
            if let Some(footnote) = exhibit.footnote() {
                indented.show(ui, |ui| ui.label(RichText::new(footnote).size(12.0).weak()));
            }
            focus
        });
        scroll.inner
    });
    card.inner
}

fn last_row(ui: &mut Ui, editor: &Editor, topic: &Topic) -> Option<Request> {
    let mut pressed = None;
    if let Topic::Path(path) = topic {
        pressed = steps::turners(ui, path);
    }
    if let Some(offer) = editor.topic_offer() {
        let (label, request) = offers::describe(offer, editor);
        let button = buttons::fitted(ui, &label, Look::Filled);
        pressed = pressed.or(buttons::is_clicked_afresh(&button).then_some(request));
    }
    let close = buttons::fitted(ui, "Close", Look::Outlined);
    pressed.or(buttons::is_clicked_afresh(&close).then(|| TeachCommand::Close.into()))
}

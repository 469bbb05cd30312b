//! A lesson, in place of the pad: its list or its digits, its words, and its buttons.

mod digits;
mod sentences;
mod steps;
mod turners;

use eframe::egui::{Align, Frame, Layout, Margin, Rect, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::buttons::{self, Look};
use super::request::Request;
use super::{aim, card, theme};
use crate::editor::{Editor, LessonCommand, LessonControls, LessonView, Walk};
use crate::text::text;

const FOOTER: f32 = 38.0;

pub(super) fn show(ui: &mut Ui, editor: &Editor, view: &LessonView, requests: &mut Vec<Request>) {
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    // The panel appears under a pointer that was meant for Hint, perhaps to click again.
    let is_aimed = aim::has_pointer_moved(ui, "lesson");
    let whole = ui.max_rect();
    let (body, footer) = whole.split_top_bottom_at_y(whole.bottom() - FOOTER);
    let mut body = ui.new_child(UiBuilder::new().id_salt("lesson").max_rect(body));
    match &view.controls {
        LessonControls::None => {}
        LessonControls::List(list) => steps::show(&mut body, list, requests),
        LessonControls::Digits(picker) => digits::show(&mut body, *picker, requests),
    }
    if editor.news().is_some() {
        card::show(&mut body, editor, requests);
    }
    explanation(&mut body, view, is_aimed, requests);

    // Under a long path the buttons stay put. Otherwise they follow the words.
    let top = match view.controls {
        LessonControls::List(_) => footer.top(),
        _ => body.min_rect().bottom().min(footer.top()),
    };
    let footer = Rect::from_x_y_ranges(whole.x_range(), top + 8.0..=top + FOOTER);
    let footer = UiBuilder::new()
        .id_salt("lesson's buttons")
        .max_rect(footer);
    let mut footer = ui.new_child(footer.layout(Layout::left_to_right(Align::Min)));
    requests.extend(last_row(&mut footer, view));
}

fn explanation(ui: &mut Ui, view: &LessonView, is_aimed: bool, requests: &mut Vec<Request>) {
    // The sentences have padding of their own.
    let frame = card::frame(ui).inner_margin(Margin::symmetric(7, 10));
    let indented = Frame::new().inner_margin(Margin::symmetric(5, 0));
    let height = ui.available_height() - frame.total_margin().sum().y;
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        // Each lesson starts at its top.
        let first_line = view.sentences.first();
        let scroll = ScrollArea::vertical().id_salt((view.headline, first_line));
        let scroll = scroll.max_height(height).min_scrolled_height(30.0);
        scroll.show(ui, |ui| {
            indented.show(ui, |ui| {
                card::headline(ui, view.headline, card::ink(ui, view.tone));
                if !view.preface.is_empty() {
                    ui.label(
                        RichText::new(view.preface)
                            .size(theme::scaled(ui, 13.0))
                            .weak(),
                    );
                }
            });
            // They stand above the sentence, so that they stay put as it changes.
            if let Walk::ByTurning {
                reached: Some(line),
                count,
            } = view.walk
            {
                requests.extend(
                    indented
                        .show(ui, |ui| ui.horizontal(|ui| turn(ui, line, count)).inner)
                        .inner,
                );
            }
            let pointed_at = sentences::show(ui, &view.sentences, is_aimed);
            match view.walk {
                Walk::ByPointing(focus) if focus != pointed_at => {
                    requests.push(LessonCommand::Focus(pointed_at).into());
                }
                Walk::ByTurning {
                    reached: None,
                    count,
                } => {
                    let button = indented.show(ui, |ui| {
                        buttons::compact(ui, "walk", &text!(lesson_walk, count))
                    });
                    requests.extend(
                        button
                            .inner
                            .clicked()
                            .then(|| LessonCommand::Focus(Some(0)).into()),
                    );
                }
                _ => {}
            }
            requests.extend(
                view.notation
                    .as_ref()
                    .and_then(|choice| steps::switch(ui, choice)),
            );
            if !view.footnote.is_empty() {
                indented.show(ui, |ui| {
                    ui.label(
                        RichText::new(&view.footnote)
                            .size(theme::scaled(ui, 12.0))
                            .weak(),
                    )
                });
            }
        });
    });
}

/// Previous and next in a long lesson, whose summary stands at both ends.
fn turn(ui: &mut Ui, line: usize, count: usize) -> Option<Request> {
    let turner = |label, line: Option<usize>| {
        (
            line.map_or_else(|| text!(lesson_to_summary), |_| label),
            Some(line),
        )
    };
    let both = [
        turner(text!(lesson_earlier), line.checked_sub(1)),
        turner(
            text!(lesson_later),
            Some(line + 1).filter(|&next| next < count),
        ),
    ];
    turners::show(ui, both, Some((line + 1, count))).map(|line| LessonCommand::Focus(line).into())
}

fn last_row(ui: &mut Ui, view: &LessonView) -> Option<Request> {
    let mut pressed = None;
    if let LessonControls::List(path) = &view.controls
        && path.is_a_path
    {
        pressed = steps::turners(ui, path);
    }
    if let Some(offer) = view.offer {
        let button = buttons::fitted(ui, &offer.label(), Look::Filled);
        pressed = pressed.or(buttons::is_clicked_afresh(&button).then(|| offer.command().into()));
    }
    let close = buttons::fitted(ui, &text!(button_close), Look::Outlined);
    pressed.or(buttons::is_clicked_afresh(&close).then(|| LessonCommand::Close.into()))
}

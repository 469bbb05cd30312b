//! The keys and the progress of drawing rules.

use eframe::egui::{Align2, RichText, Role, Ui, WidgetInfo, vec2};

use super::buttons::{self, Look};
use super::palette::Palette;
use super::places::columns;
use super::request::Request;
use super::theme;
use crate::editor::{DrawTool, DrawingView};

pub(super) fn progress(ui: &mut Ui, view: &DrawingView) {
    let palette = Palette::of(ui);
    let ink = if view.is_complete {
        palette.success
    } else {
        palette.text
    };
    for line in &view.progress {
        ui.label(RichText::new(line).size(theme::scaled(ui, 14.0)).color(ink));
    }
}

/// A button for each rule that is drawn, and then a box to tick for each of the whole board.
pub(super) fn choices(ui: &mut Ui, view: &DrawingView, requests: &mut Vec<Request>) {
    ui.horizontal_wrapped(|ui| {
        for choice in view.choices.iter().filter(|choice| choice.is_on.is_none()) {
            requests.extend(
                buttons::compact(ui, &choice.label, &choice.label)
                    .clicked()
                    .then(|| choice.command.into()),
            );
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (choice, was_on) in view
            .choices
            .iter()
            .filter_map(|choice| Some((choice, choice.is_on?)))
        {
            let mut is_on = was_on;
            buttons::checkbox(ui, &mut is_on, &choice.label);
            requests.extend((is_on != was_on).then(|| choice.command.into()));
        }
    });
}

pub(super) fn keys(ui: &mut Ui, height: f32, view: &DrawingView, requests: &mut Vec<Request>) {
    let palette = Palette::of(ui);
    let across = match (view.tool, view.keys.len()) {
        (DrawTool::Regions, ..=9) => 3,
        (DrawTool::Regions, _) => 4,
        (DrawTool::Cages | DrawTool::Rules, _) => 5,
    };
    for keys in view.keys.chunks(across) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
        for (key, rect) in keys
            .iter()
            .zip(columns(row, across, ui.spacing().item_spacing.x))
        {
            let response = buttons::blank(
                ui,
                rect,
                &key.label,
                if key.is_chosen {
                    Look::Chosen
                } else {
                    Look::Outlined
                },
            );
            response.widget_info(|| {
                WidgetInfo::selected(Role::Button, true, key.is_chosen, &key.spoken)
            });
            let (place, anchor) = if key.note.is_empty() {
                (rect.center(), Align2::CENTER_CENTER)
            } else {
                (
                    rect.left_center() + vec2(0.12 * rect.width(), 0.0),
                    Align2::LEFT_CENTER,
                )
            };
            let size = theme::scaled(ui, if across == 4 { 13.0 } else { 17.0 });
            ui.painter()
                .text(place, anchor, &key.label, theme::bold(size), palette.text);
            let end = rect.right_center() - vec2(0.1 * rect.width(), 0.0);
            ui.painter().text(
                end,
                Align2::RIGHT_CENTER,
                &key.note,
                theme::regular(0.75 * size),
                palette.quiet,
            );
            requests.extend(response.clicked().then(|| key.command.into()));
        }
    }
}

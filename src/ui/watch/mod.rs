//! The Watch panel, in place of the pad: one tab plays an algorithm, the other compares all six.

mod code;
mod compare;
mod gauges;
mod picker;
mod transport;

use eframe::egui::{Rect, RichText, ScrollArea, Ui, Vec2, vec2};

use super::request::Request;
use super::{buttons, card, theme};
use crate::editor::{ComparisonRow, Editor, Tab, WatchCommand, WatchView};
use crate::text::text;

pub(super) fn show_run(
    ui: &mut Ui,
    editor: &Editor,
    watch: &WatchView,
    requests: &mut Vec<Request>,
) {
    // In a low window the pseudocode comes first, since it says the same and follows the run.
    let is_low = ui.available_height() < 540.0;
    tabs(ui, Tab::Watch, requests).show(ui, |ui| {
        picker::show(ui, watch, requests);
        if !is_low {
            picker::idea(ui, watch);
        }
        transport::show(ui, watch, requests);
        if watch.has_begun || editor.news().is_none() {
            narration(ui, watch, requests);
        }
        news(ui, editor, requests);
        code::show(ui, watch);
        if is_low {
            picker::idea(ui, watch);
        }
        gauges::show(ui, watch, requests);
    });
}

pub(super) fn show_comparison(
    ui: &mut Ui,
    editor: &Editor,
    rows: &[ComparisonRow],
    requests: &mut Vec<Request>,
) {
    tabs(ui, Tab::Compare, requests).show(ui, |ui| {
        news(ui, editor, requests);
        compare::show(ui, rows, requests);
    });
}

/// Returns the area that goes under them.
fn tabs(ui: &mut Ui, shown: Tab, requests: &mut Vec<Request>) -> ScrollArea {
    let gap = (ui.available_height() * 0.01).clamp(5.0, 10.0).round();
    ui.spacing_mut().item_spacing = vec2(6.0, gap);
    let cross = ui.max_rect().right_top() + vec2(-15.0, 15.0);

    ui.horizontal(|ui| {
        for (tab, label) in [
            (Tab::Watch, text!(watch_tab)),
            (Tab::Compare, text!(watch_compare_tab)),
        ] {
            if buttons::choice(ui, &label, tab == shown).clicked() {
                requests.push(WatchCommand::Open(tab).into());
            }
        }
    });
    if buttons::cross(ui, Rect::from_center_size(cross, Vec2::splat(30.0))).clicked() {
        requests.push(WatchCommand::Close.into());
    }
    ScrollArea::vertical().id_salt("watch")
}

/// It keeps one height, so that nothing under it jumps from step to step.
fn narration(ui: &mut Ui, watch: &WatchView, requests: &mut Vec<Request>) {
    let notice = &watch.narration;
    card::frame(ui).show(ui, |ui| {
        ui.set_min_size(vec2(ui.available_width(), 58.0));
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        let headline = RichText::new(&notice.headline).font(theme::bold(14.5));
        ui.label(headline.color(card::ink(ui, notice.tone)));
        card::body(ui, notice, requests);
    });
}

fn news(ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>) {
    if editor.news().is_some() {
        card::show(ui, editor, requests);
    }
}

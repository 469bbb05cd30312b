//! A lesson's sentences. Pointing at one draws the reasoning as far as there.

use eframe::egui::{Response, Ui, vec2};

use crate::text::Text;
use crate::ui::buttons::{self, Look};
use crate::ui::palette::Palette;
use crate::ui::theme;

const PADDING: f32 = 5.0;

/// Returns the one that is pointed at, or else the one with the keyboard's focus.
pub(super) fn show(ui: &mut Ui, sentences: &[&Text], is_aimed: bool) -> Option<usize> {
    let rows = ui.scope(|ui| {
        // With no gaps, the picture does not flash whole between two sentences.
        ui.spacing_mut().item_spacing.y = 0.0;
        let lines = sentences.iter().enumerate();
        lines
            .map(|(index, line)| row(ui, index, line))
            .collect::<Vec<_>>()
    });
    let find = |test: fn(&Response) -> bool| rows.inner.iter().position(test);
    find(Response::hovered)
        .filter(|_| is_aimed)
        .or_else(|| find(Response::has_focus))
}

fn row(ui: &mut Ui, index: usize, text: &Text) -> Response {
    let (width, ink) = (ui.available_width(), Palette::of(ui).text);
    let font = theme::regular(theme::scaled(ui, if width < 230.0 { 13.0 } else { 14.0 }));
    let lines = ui
        .painter()
        .layout(text.into(), font, ink, width - 2.0 * PADDING);
    let (_, rect) = ui.allocate_space(vec2(width, lines.size().y + 2.0 * PADDING));
    let response = buttons::blank(ui, rect, index, Look::Flat);
    ui.painter()
        .galley(rect.min + vec2(PADDING, PADDING), lines, ink);
    buttons::labelled(response, text)
}

//! Places for widgets and words that are laid out by hand.

use std::fmt::Debug;
use std::hash::Hash;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Color32, FontId, Painter, Pos2, Rect, Ui, UiBuilder, pos2, vec2};

use crate::text::Text;

/// Cuts `row` into `count` equal parts.
pub(super) fn columns(row: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (row.width() + gap) / count as f32;
    (0..count).map(move |index| {
        let corner = pos2(row.left() + pitch * index as f32, row.top());
        Rect::from_min_size(corner, vec2(pitch - gap, row.height()))
    })
}

/// Room for one button, which is greyed out unless it `is_enabled`.
pub(super) fn slot(ui: &mut Ui, name: impl Hash + Debug, rect: Rect, is_enabled: bool) -> Ui {
    let mut slot = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    if !is_enabled {
        slot.disable();
    }
    slot
}

/// Writes one line, and returns whether it had to be cut to `width`.
pub(super) fn write_cut(
    painter: &Painter,
    text: &Text,
    font: FontId,
    ink: Color32,
    corner: Pos2,
    width: f32,
) -> bool {
    let mut job = LayoutJob::simple_singleline(text.into(), font, ink);
    job.wrap = TextWrapping::truncate_at_width(width);
    let line = painter.layout_job(job);
    let is_cut = line.elided;
    painter.galley(corner, line, ink);
    is_cut
}

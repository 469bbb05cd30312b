//! Places for widgets and words that are laid out by hand.

use std::fmt::Debug;
use std::hash::Hash;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Ui, UiBuilder, pos2, vec2};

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

/// Writes one line in `room`, in smaller type if it is too wide. Returns where it stands.
pub(super) fn write_fitted(
    painter: &Painter,
    text: &Text,
    mut font: FontId,
    ink: Color32,
    align: Align2,
    room: Rect,
) -> Rect {
    const SMALLEST: f32 = 10.0;
    let mut line = painter.layout_no_wrap(text.into(), font.clone(), ink);
    if line.size().x > room.width() {
        // Half points keep the sizes of fonts few.
        font.size = ((2.0 * font.size * room.width() / line.size().x).floor() / 2.0).max(SMALLEST);
        line = painter.layout_no_wrap(text.into(), font, ink);
    }
    let place = align.align_size_within_rect(line.size(), room);
    painter.galley(place.min, line, ink);
    place
}

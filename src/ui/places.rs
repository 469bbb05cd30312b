//! Places for widgets and words that are laid out by hand.

use std::fmt::Debug;
use std::hash::Hash;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align2, Color32, FontId, Painter, Rect, Ui, UiBuilder, pos2, vec2};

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

/// Writes `text` in `room`, in smaller type if it is too wide, and then on two lines if there is the
/// height. Returns whether it had to be cut short all the same.
pub(super) fn write_fitted(
    painter: &Painter,
    text: &Text,
    font: FontId,
    ink: Color32,
    align: Align2,
    room: Rect,
) -> bool {
    let words = text.to_string();
    let (usual, family) = (font.size, font.family);
    let lay_out = |size, max_width, max_rows| {
        let font = FontId::new(size, family.clone());
        let mut job = LayoutJob::simple_singleline(words.clone(), font, ink);
        job.halign = align.x();
        job.wrap = TextWrapping {
            max_width,
            max_rows,
            break_anywhere: max_rows == 1,
            ..TextWrapping::default()
        };
        painter.layout_job(job)
    };
    let mut lines = lay_out(usual, f32::INFINITY, 1);
    if lines.size().x > room.width() {
        // Half points keep the sizes of fonts few.
        let fitting = (2.0 * usual * room.width() / lines.size().x).floor() / 2.0;
        let smallest = (0.8 * usual).floor().max(10.0);
        lines = if fitting >= smallest {
            lay_out(fitting, f32::INFINITY, 1)
        } else if room.height() >= 2.5 * smallest {
            lay_out(smallest, room.width(), 2)
        } else {
            lay_out(usual, room.width(), 1)
        };
    }
    let place = align.align_size_within_rect(lines.size(), room);
    let is_cut = lines.elided;
    painter.galley(place.min - lines.rect.min.to_vec2(), lines, ink);
    is_cut
}

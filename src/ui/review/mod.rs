//! A picture's review, in place of the workspace: what was read, or the corners to move.

mod corners;
mod proof;
mod straight;
mod texture;
mod view;

use eframe::egui::Ui;

pub(super) use self::texture::forget_textures;
use self::view::View;
use super::request::Request;
use crate::editor::{Editor, Page, Review};

pub(super) fn show(
    ui: &mut Ui,
    margin: f32,
    editor: &Editor,
    review: &Review,
    requests: &mut Vec<Request>,
) {
    let mut area = ui.max_rect().shrink(margin);
    area.min.y -= margin / 2.0;
    let mut view = View {
        editor,
        requests,
        margin,
        row_height: (area.height() * 0.06).clamp(28.0, 44.0).round(),
    };
    match review.page() {
        Some(Page::Proof(proof)) => view.proof(ui, area, proof),
        Some(Page::Framing(framing)) => view.corners(ui, area, review, framing),
        None => {}
    }
}

//! A picture's review, in place of the workspace: what was read, or the corners to move.

mod corners;
mod keys;
mod layout;
mod reading;
mod straight;

use eframe::egui::Ui;

use self::layout::ReviewLayout;

use super::request::Request;
use crate::editor::{CornersView, Editor, ReviewView};

pub(super) fn show_reading(
    ui: &mut Ui,
    margin: f32,
    editor: &Editor,
    review: &ReviewView,
    requests: &mut Vec<Request>,
) {
    ReviewLayout::new(ui, margin, editor, requests).reading(ui, review);
}

pub(super) fn show_corners(
    ui: &mut Ui,
    margin: f32,
    editor: &Editor,
    framing: &CornersView,
    requests: &mut Vec<Request>,
) {
    ReviewLayout::new(ui, margin, editor, requests).corners(ui, framing);
}

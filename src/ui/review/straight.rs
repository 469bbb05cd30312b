//! The straightened picture, whole and close up.

use eframe::egui::epaint::RectShape;
use eframe::egui::{
    Color32, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::texture::texture;
use crate::editor::ReviewView;
use crate::grid::{Cell, Layout};
use crate::text::text;
use crate::ui::palette::Palette;
use crate::ui::theme::RADIUS;

/// A picture is as light or dark as it is, whatever the theme, so these stand out on any.
pub(super) const MARK: Color32 = Color32::from_rgb(0xFF, 0x9F, 0x0A);
pub(super) const CURSOR: Color32 = Color32::from_rgb(0x2F, 0x7B, 0xFF);

pub(super) const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// Where `cell` is in a straightened picture that fills `rect`.
fn place(cell: Cell, rect: Rect, review: &ReviewView) -> Rect {
    let side = rect.width() / (Layout::default().size() as f32 + 2.0 * review.border);
    let corner = vec2(cell.column() as f32, cell.row() as f32) + Vec2::splat(review.border);
    Rect::from_min_size(rect.min + corner * side, Vec2::splat(side))
}

/// Returns the cell that was clicked.
pub(super) fn whole(ui: &Ui, rect: Rect, review: &ReviewView) -> Option<Cell> {
    let response = ui.interact(rect, ui.scope_id().with("straight"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, text!(review_straight_picture)));
    paint(ui, rect, review, WHOLE);
    let outline =
        |cell, stroke| Shape::rect_stroke(place(cell, rect, review), 3, stroke, StrokeKind::Middle);
    let marks = review
        .marked
        .iter()
        .map(|&cell| outline(cell, Stroke::new(2.0, MARK)));
    ui.painter().extend(marks);
    ui.painter().extend(
        review
            .selected
            .map(|cell| outline(cell, Stroke::new(3.0, CURSOR))),
    );

    let point = response
        .interact_pointer_pos()
        .filter(|_| response.clicked())?;
    Layout::default()
        .cells()
        .find(|&cell| place(cell, rect, review).contains(point))
}

pub(super) fn close_up(ui: &Ui, rect: Rect, review: &ReviewView, cell: Cell) {
    let part = place(cell, WHOLE, review);
    paint(ui, rect, review, part.expand(part.width() * 0.12));
}

fn paint(ui: &Ui, rect: Rect, review: &ReviewView, part: Rect) {
    let picture = RectShape::filled(rect, RADIUS, Color32::WHITE);
    ui.painter()
        .add(picture.with_texture(texture(ui, review.photo), part));
    let edge = Stroke::new(1.0, Palette::of(ui).outline);
    ui.painter()
        .rect_stroke(rect, RADIUS, edge, StrokeKind::Inside);
}

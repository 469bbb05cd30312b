//! The straightened picture, with the marked cells and the cursor.

use eframe::egui::{Color32, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo};

use crate::editor::ReviewView;
use crate::grid::Cell;
use crate::text::text;
use crate::ui::photo::{self, WHOLE};

/// A picture is as light or dark as it is, whatever the theme, so these stand out on any.
pub(super) const MARK: Color32 = Color32::from_rgb(0xFF, 0x9F, 0x0A);
pub(super) const CURSOR: Color32 = Color32::from_rgb(0x2F, 0x7B, 0xFF);

/// Returns the cell that was clicked.
pub(super) fn show(ui: &Ui, rect: Rect, review: &ReviewView) -> Option<Cell> {
    let response = ui.interact(rect, ui.scope_id().with("straight"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, text!(review_straight_picture)));
    photo::paint(ui, rect, review.straight.photo, WHOLE);
    let place = |cell| photo::place(cell, rect, review.straight);
    let outline = |cell, stroke| Shape::rect_stroke(place(cell), 3, stroke, StrokeKind::Middle);
    ui.painter().extend(
        review
            .marked
            .iter()
            .map(|&cell| outline(cell, Stroke::new(2.0, MARK))),
    );
    ui.painter().extend(
        review
            .selected
            .map(|cell| outline(cell, Stroke::new(3.0, CURSOR))),
    );
    let point = response
        .interact_pointer_pos()
        .filter(|_| response.clicked())?;
    Cell::of_square(review.straight.size).find(|&cell| place(cell).contains(point))
}

//! Cells as the puzzle's picture shows them, on the card. A click on one reopens the review there.

use eframe::egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::buttons::{self, Look};
use super::palette::Palette;
use super::photo;
use super::request::Request;
use super::theme::{self, RADIUS};
use crate::editor::{Crop, ReviewCommand, StraightView};

pub(super) fn show(
    ui: &mut Ui,
    crops: &[Crop],
    picture: StraightView,
    requests: &mut Vec<Request>,
) {
    let (palette, side, font) = (
        Palette::of(ui),
        theme::scaled(ui, 54.0),
        theme::scaled(ui, 11.5),
    );
    ui.horizontal_wrapped(|ui| {
        for crop in crops {
            let (_, rect) = ui.allocate_space(vec2(side, side + 1.4 * font));
            if buttons::labelled(
                buttons::blank(ui, rect, &crop.caption, Look::Flat),
                &crop.caption,
            )
            .clicked()
            {
                requests.push(ReviewCommand::Reopen(Some(crop.cell)).into());
            }
            let ink = if crop.is_doubtful {
                palette.warning
            } else {
                palette.danger
            };
            let square = Rect::from_min_size(rect.min, Vec2::splat(side));
            photo::close_up(ui, square, picture, crop.cell);
            ui.painter()
                .rect_stroke(square, RADIUS, Stroke::new(1.5, ink), StrokeKind::Inside);
            ui.painter().text(
                rect.center_bottom(),
                Align2::CENTER_BOTTOM,
                &crop.caption,
                theme::regular(font),
                ink,
            );
        }
    });
}

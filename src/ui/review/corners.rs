//! The whole picture, with four dots to drag to the grid's corners.

use eframe::egui::emath::RectTransform;
use eframe::egui::{
    Color32, CursorIcon, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::layout::{GAP, ReviewLayout};
use super::straight::{CURSOR, MARK};
use crate::editor::{Command, CornersView, FileCommand, ReviewCommand};
use crate::text::text;
use crate::ui::board;
use crate::ui::buttons::Look;
use crate::ui::photo::{WHOLE, texture};

const DOT: f32 = 9.0;

impl ReviewLayout<'_> {
    pub(super) fn corners(&mut self, ui: &mut Ui, framing: &CornersView) {
        let area = self.area;
        let panel_width = (area.width() * 0.28).clamp(180.0, 300.0).round();
        let room = area
            .with_max_x(area.right() - panel_width - self.margin)
            .shrink(DOT / 2.0);
        let size = Vec2::from(framing.size);
        let shown = size * (room.size() / size).min_elem().max(0.001);
        let picture = Rect::from_min_size(pos2(room.center().x - shown.x / 2.0, room.top()), shown);
        let to_screen = RectTransform::from_to(Rect::from_min_size(Pos2::ZERO, size), picture);

        let overview = texture(ui, framing.photo);
        ui.painter().image(overview, picture, WHOLE, Color32::WHITE);
        self.grids(ui, framing, &to_screen);
        self.dots(ui, framing, &to_screen);

        let corner = pos2(picture.right() + self.margin + DOT / 2.0, picture.top()).round();
        let row = Rect::from_min_size(corner, vec2(panel_width, self.row_height));
        let pitch = vec2(0.0, self.row_height + GAP);
        self.button(
            ui,
            row,
            &text!(review_read),
            Look::Filled,
            Some(ReviewCommand::Read),
        );
        let (label, request) = if framing.can_go_back {
            (
                text!(review_back),
                Command::from(ReviewCommand::StopFraming),
            )
        } else {
            (text!(review_discard), FileCommand::DiscardReview.into())
        };
        self.button(
            ui,
            row.translate(pitch),
            &label,
            Look::Outlined,
            Some(request),
        );
        self.card(
            ui,
            row.translate(2.0 * pitch + vec2(0.0, GAP))
                .with_max_y(area.bottom()),
        );
    }

    /// It stands in for the board, and so takes the board's keys.
    fn grids(&mut self, ui: &Ui, framing: &CornersView, to_screen: &RectTransform) {
        let response = ui.interact(*to_screen.to(), board::id(), Sense::click());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, text!(review_whole_picture)));
        let pointed = response
            .hover_pos()
            .map(|point| to_screen.inverse() * point);
        for (index, other) in framing.others.iter().enumerate() {
            let outline = on_screen(other.points(), to_screen).into();
            ui.painter()
                .add(Shape::closed_line(outline, Stroke::new(2.0, MARK)));
            if pointed.is_some_and(|point| other.contains(point.into())) {
                ui.set_cursor_icon(CursorIcon::PointingHand);
                let request = response
                    .clicked()
                    .then_some(ReviewCommand::ChooseGrid(index));
                self.requests.extend(request.map(Into::into));
            }
        }
        for line in framing.outline.box_lines() {
            ui.painter()
                .line_segment(on_screen(line, to_screen), Stroke::new(1.0, CURSOR));
        }
        let outline = on_screen(framing.outline.points(), to_screen).into();
        ui.painter()
            .add(Shape::closed_line(outline, Stroke::new(2.0, CURSOR)));
    }

    fn dots(&mut self, ui: &Ui, framing: &CornersView, to_screen: &RectTransform) {
        for (index, centre) in on_screen(framing.corners, to_screen)
            .into_iter()
            .enumerate()
        {
            let reach = Rect::from_center_size(centre, Vec2::splat(4.0 * DOT));
            let dot = ui.interact(reach, board::id().with(index), Sense::DRAG);
            dot.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, text!(review_corner, number = index + 1))
            });
            let dot = dot.on_hover_cursor(CursorIcon::Crosshair);
            if let Some(point) = dot.interact_pointer_pos() {
                let pixel = (to_screen.inverse() * point).round();
                let to = [pixel.x as i32, pixel.y as i32];
                self.requests
                    .push(ReviewCommand::MoveCorner(index, to).into());
            }
            // A ring leaves the corner under it in view.
            let radius = if index == framing.active {
                DOT + 3.0
            } else {
                DOT
            };
            ui.painter()
                .circle_stroke(centre, radius - 1.0, Stroke::new(5.0, Color32::WHITE));
            ui.painter()
                .circle_stroke(centre, radius, Stroke::new(3.0, CURSOR));
        }
    }
}

fn on_screen<const N: usize>(points: [[f32; 2]; N], to_screen: &RectTransform) -> [Pos2; N] {
    points.map(|point| to_screen * Pos2::from(point))
}

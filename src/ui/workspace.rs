//! Lays out the board, the side panel and the status line as one centred group.

use eframe::egui::{Label, Rect, RichText, Sense, Ui, UiBuilder, pos2, vec2};

use super::board::{self, Geometry};
use super::request::Request;
use super::side_panel::SidePanel;
use crate::editor::{Editor, PenCommand};

const STATUS_HEIGHT: f32 = 30.0;

pub(super) fn show(ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>) {
    let area = ui.max_rect();
    let margin = (area.size().min_elem() * 0.03).clamp(8.0, 28.0);
    let panel_width = (area.height() * 0.42).min(area.width() * 0.3);
    let panel_width = panel_width.clamp(212.0, 340.0).round();
    let room = area.size() - vec2(panel_width + 3.0 * margin, margin / 2.0 + STATUS_HEIGHT);
    let side = room.min_elem().max(0.0);
    let corner = area.min + vec2(margin + (room.x - side) / 2.0, margin / 2.0);
    let square = Rect::from_min_size(corner, vec2(side, side));
    let geometry = Geometry::fit(square, editor.puzzle().layout(), ui.pixels_per_point());
    let board = geometry.outer();

    let background = ui.interact(area, ui.scope_id().with("background"), Sense::CLICK);
    if background.clicked() {
        requests.push(PenCommand::SelectNone.into());
    }
    board::show(ui, &geometry, editor, requests);

    let status = pos2(board.left(), board.bottom() + 7.0);
    let status = Rect::from_min_size(status, vec2(side + margin, STATUS_HEIGHT));
    let text = RichText::new(editor.status_line()).size(13.5).weak();
    let mut status = ui.new_child(UiBuilder::new().max_rect(status));
    status.add(Label::new(text).truncate());

    let top_left = pos2(square.right() + margin, board.top()).round();
    let bottom_right = pos2(top_left.x + panel_width, area.bottom() - 6.0);
    let panel = Rect::from_min_max(top_left, bottom_right.max(top_left));
    let side_panel = SidePanel {
        editor,
        requests,
        lists_notes: !geometry.has_readable_notes(),
    };
    side_panel.show(&mut ui.new_child(UiBuilder::new().id_salt("side").max_rect(panel)));
}

//! One entry of the list: a preview of its board, its name, and two lines about it.

use eframe::egui::emath::GuiRounding as _;
use eframe::egui::{Align2, Painter, Pos2, Rect, Response, Role, Ui, WidgetInfo, vec2};

use crate::editor::{ListRow, Preview};
use crate::grid::Ink;
use crate::rules::Pen;
use crate::text::Text;
use crate::ui::board::sketch_small;
use crate::ui::buttons::{self, Look};
use crate::ui::palette::Palette;
use crate::ui::places::write_fitted;
use crate::ui::theme;

pub(super) const HEIGHT: f32 = 68.0;

/// Six points to a cell of a 9×9.
const PREVIEW: f32 = 54.0;

pub(super) fn show(ui: &Ui, rect: Rect, row: &ListRow, is_selecting: bool) -> Response {
    let (ListRow { name, detail, .. }, palette) = (row, Palette::of(ui));
    let (role, is_on) = if is_selecting {
        (Role::CheckBox, row.is_selected)
    } else {
        (Role::Button, row.is_open)
    };
    let rect = rect.shrink2(vec2(0.0, 2.0));
    let response = buttons::blank(
        ui,
        rect,
        row.key,
        if is_on { Look::Chosen } else { Look::Flat },
    );
    response.widget_info(|| WidgetInfo::selected(role, true, is_on, format!("{name}, {detail}")));
    if let Some(footnote) = &row.footnote {
        ui.accesskit_node_builder(response.id, |node| {
            node.set_description(footnote.to_string());
        });
    }
    let footnote = &row.footnote.clone().unwrap_or_default();
    if is_selecting {
        buttons::tick_box(ui, rect.right_top() + vec2(-15.0, 15.0), row.is_selected);
    }

    let square = Rect::from_min_size(rect.min + vec2(6.0, 5.0), vec2(PREVIEW, PREVIEW));
    let painter = ui.painter();
    let ink = if let Some(board) = &row.preview {
        preview(painter, square, board, palette);
        palette.text
    } else {
        painter.rect_filled(square, 4, palette.conflict_house);
        painter.text(
            square.center(),
            Align2::CENTER_CENTER,
            "?",
            theme::bold(22.0),
            palette.danger,
        );
        palette.danger
    };
    let (left, width) = (square.right() + 10.0, rect.right() - square.right() - 16.0);
    let write = |text, font, ink, y, width| {
        let room = Rect::from_min_size(Pos2::new(left, rect.center().y + y), vec2(width, 16.0));
        write_fitted(painter, text, font, ink, Align2::LEFT_CENTER, room)
    };
    let beside_box = if is_selecting { width - 22.0 } else { width };
    let is_cut = [
        write(name, theme::bold(13.5), ink, -26.0, beside_box),
        write(detail, theme::regular(12.5), palette.quiet, -7.0, width),
        write(footnote, theme::regular(12.5), palette.quiet, 10.0, width),
    ];
    if is_cut.contains(&true) {
        return response.on_hover_text(Text::joined("\n", [name, detail, footnote]));
    }
    response
}

/// Digits would be too small to read, so it shows the pattern that they make.
fn preview(painter: &Painter, square: Rect, board: &Preview, palette: &Palette) {
    let (layout, scale) = (&board.layout, painter.pixels_per_point());
    let pitch = (square.width() / layout.size() as f32 * scale)
        .floor()
        .max(1.0)
        / scale;
    let side = pitch * layout.size() as f32;
    let square = Rect::from_center_size(square.center(), vec2(side, side)).round_to_pixels(scale);
    let at = |row: usize, column: usize| square.min + pitch * vec2(column as f32, row as f32);
    let inks = |pen| (pen != Pen::Thin).then_some(palette.cell_line);
    sketch_small(painter, square, layout, inks, palette);
    let inset = (pitch * 0.2 * scale).floor() / scale;
    for cell in layout.cells() {
        let colour = match board.inks[cell] {
            Some(Ink::Clue) => palette.box_line,
            Some(Ink::Answer) => palette.accent.lerp_to_gamma(palette.surface, 0.3),
            Some(Ink::Solver) => palette.cell_line,
            None => continue,
        };
        let corner = at(cell.row(), cell.column());
        let dot = Rect::from_min_max(corner + vec2(1.0, 1.0) / scale, corner + vec2(pitch, pitch));
        // On the largest boards a cell is a pixel or two, with no room for a gap.
        let dot = if inset > 0.0 {
            dot.shrink(inset)
        } else {
            dot.with_min_x(corner.x).with_min_y(corner.y)
        };
        painter.rect_filled(dot, 0, colour);
    }
}

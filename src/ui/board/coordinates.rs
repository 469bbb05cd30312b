//! The numbers of the rows and columns, by which messages name cells.

use eframe::egui::{Align2, Pos2};

use super::paint::BoardPainter;
use crate::grid::Cell;
use crate::ui::theme;

pub(super) fn paint(
    BoardPainter {
        painter,
        geometry,
        palette,
        scene,
        ..
    }: &BoardPainter,
) {
    let (board, size) = (geometry.outer(), scene.game.layout().size());
    // In a small window the board starts so near the edge that two figures need a small font.
    let room = board.left() - 4.0;
    let fitting = if size > 9 { room / 1.3 } else { room };
    let font = theme::regular((geometry.pitch() * 0.45).min(fitting).clamp(8.0, 12.5));
    for index in 0..size {
        let centre = geometry.cell(Cell::new(index, index)).center();
        let row = (
            Pos2::new(board.left() - 3.0, centre.y),
            Align2::RIGHT_CENTER,
        );
        let column = (Pos2::new(centre.x, board.top()), Align2::CENTER_BOTTOM);
        for (place, anchor) in [row, column] {
            painter.text(place, anchor, index + 1, font.clone(), palette.quiet);
        }
    }
}

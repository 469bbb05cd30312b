//! Scrolls through any number of rows.
//!
//! egui's own scroll area counts in `f32` points, which cannot tell one pixel from the next a
//! million rows down. This one counts in rows.

use eframe::egui::{Id, Rect, Sense, Ui, UiBuilder, pos2, vec2};

use super::palette::Palette;

const BAR_WIDTH: f32 = 12.0;
const SHORTEST_THUMB: f32 = 28.0;

pub(super) struct Scroller {
    /// Tells it from any other that shows.
    pub name: &'static str,
    pub rows: usize,
    pub row_height: f32,
    /// The row that is brought into view whenever `contents` changes.
    pub in_view: usize,
    pub contents: Id,
}

impl Scroller {
    /// Calls `show_row` for each row that can be seen in `room`.
    pub fn show(self, ui: &mut Ui, room: Rect, mut show_row: impl FnMut(&mut Ui, usize, Rect)) {
        let id = Id::unique(("scroller", self.name));
        let (mut top, contents): (f64, Id) = ui.data(|data| data.get_temp(id)).unwrap_or((0.0, id));
        let fitting = f64::from(room.height() / self.row_height);
        let lowest = (self.rows as f64 - fitting).max(0.0);
        if contents != self.contents {
            let row = self.in_view as f64;
            top = top.max(row + 1.0 - fitting).min(row);
        }
        if ui.rect_contains_pointer(room) {
            top -= f64::from(ui.input(|input| input.smooth_scroll_delta().y) / self.row_height);
        }
        let mut rows = room;
        if lowest > 0.0 {
            rows.max.x -= BAR_WIDTH;
            let share = (top / lowest).clamp(0.0, 1.0);
            top = lowest
                * bar(
                    ui,
                    room.with_min_x(rows.right()),
                    share,
                    fitting / self.rows as f64,
                );
        }
        let top = top.clamp(0.0, lowest);
        ui.data_mut(|data| data.insert_temp(id, (top, self.contents)));

        let mut ui = ui.new_child(UiBuilder::new().id_salt("rows").max_rect(rows));
        ui.set_clip_rect(room.expand2(vec2(4.0, 0.0)));
        let first = usize::try_from(top as i64).unwrap_or_default();
        for row in (first..self.rows).take_while(|&row| (row as f64) < top + fitting) {
            let y = rows.top() + ((row as f64 - top) as f32 * self.row_height).round();
            show_row(
                &mut ui,
                row,
                Rect::from_min_size(pos2(rows.left(), y), vec2(rows.width(), self.row_height)),
            );
        }
    }
}

/// `position` and `visible` are shares of the whole. Returns the position after any drag.
fn bar(ui: &Ui, track: Rect, mut position: f64, visible: f64) -> f64 {
    let length = (track.height() * visible as f32).max(SHORTEST_THUMB);
    let travel = (track.height() - length).max(1.0);
    let thumb_at = |position: f64| {
        let corner = pos2(track.right() - 7.0, track.top() + travel * position as f32);
        Rect::from_min_size(corner, vec2(6.0, length))
    };
    let response = ui.interact(track, ui.scope_id().with("bar"), Sense::DRAG);
    if let Some(pointer) = response.interact_pointer_pos() {
        let thumb = thumb_at(position);
        // A press beside the thumb brings it there. On it, it follows the hand.
        let shift = if thumb
            .y_range()
            .expand(response.drag_delta().y.abs())
            .contains(pointer.y)
        {
            response.drag_delta().y
        } else {
            pointer.y - thumb.center().y
        };
        position = (position + f64::from(shift / travel)).clamp(0.0, 1.0);
    }
    let palette = Palette::of(ui);
    let colour = if response.hovered() || response.dragged() {
        palette.quiet
    } else {
        palette.cell_line
    };
    ui.painter().rect_filled(thumb_at(position), 3, colour);
    position
}

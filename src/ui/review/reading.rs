//! The board beside the straightened picture, with the keys that correct it underneath.

use eframe::egui::{Rect, Sense, Ui, Vec2, pos2, vec2};

use super::layout::{GAP, ReviewLayout};
use super::straight;
use crate::editor::{FileCommand, InputCommand, ReviewCommand, ReviewView};
use crate::grid::Layout;
use crate::text::text;
use crate::ui::board::{self, Geometry};
use crate::ui::buttons::Look;
use crate::ui::places::columns;
use crate::ui::status_line;

const STATUS_HEIGHT: f32 = 26.0;

impl ReviewLayout<'_> {
    pub(super) fn reading(&mut self, ui: &mut Ui, review: &ReviewView) {
        let area = self.area;
        if ui
            .interact(area, ui.scope_id().with("background"), Sense::CLICK)
            .clicked()
        {
            self.requests.push(InputCommand::SelectNone.into());
        }
        let strip = STATUS_HEIGHT + 3.0 * (self.row_height + GAP) + 4.0;
        let widest = (area.width() - self.margin) / 2.0;
        let side = widest.min(area.height() - strip).max(40.0).floor();
        // In a low window the squares are small, and the controls take the width that is left.
        let width = widest.min(side.max(360.0)).floor();
        let top = area.top() + ((area.height() - side - strip) / 3.0).max(0.0).floor();
        let lefts = [-width - self.margin / 2.0, self.margin / 2.0].map(|x| area.center().x + x);
        let [keys, verdict] =
            lefts.map(|x| Rect::from_min_size(pos2(x, top + side).round(), vec2(width, strip)));
        let [board, picture] = [keys, verdict].map(|under| {
            Rect::from_min_size(
                pos2(under.center().x - side / 2.0, top).round(),
                Vec2::splat(side),
            )
        });

        let geometry = Geometry::fit(board, &Layout::default(), ui.pixels_per_point());
        board::show(
            ui,
            &geometry,
            self.editor,
            &self.editor.scene(),
            self.requests,
        );
        let picture = Rect::from_min_size(picture.min, geometry.outer().size());
        let clicked = straight::whole(ui, picture, review);
        self.requests
            .extend(clicked.map(|cell| InputCommand::Click(cell).into()));

        // Takes the clicks that just miss a button, which would otherwise drop the selection.
        ui.interact(
            keys.union(verdict),
            ui.scope_id().with("backing"),
            Sense::CLICK,
        );
        let status = Rect::from_min_size(keys.min + vec2(0.0, 4.0), vec2(width, STATUS_HEIGHT));
        status_line::show(ui, status, self.editor, false, self.requests);
        self.keys(ui, keys, review);
        self.verdict(ui, verdict, review);
    }

    /// The row that is so many `up` from the bottom of `room`.
    fn row(&self, room: Rect, up: f32) -> Rect {
        let row = room.with_min_y(room.bottom() - self.row_height);
        row.translate(vec2(0.0, -up * (self.row_height + GAP)))
    }

    fn keys(&mut self, ui: &mut Ui, room: Rect, review: &ReviewView) {
        let (has_cell, digits) = (review.selected.is_some(), Layout::default().digits());
        for (digit, rect) in digits
            .iter()
            .zip(columns(self.row(room, 2.0), digits.len(), 4.0))
        {
            let request = has_cell.then_some(InputCommand::Pad(digit));
            self.button(ui, rect, &digit.into(), Look::Outlined, request);
        }
        let (erase, switch) = split(self.row(room, 1.0), 1.0 / 3.0);
        self.button(
            ui,
            erase,
            &text!(menu_erase),
            Look::Outlined,
            has_cell.then_some(InputCommand::Erase),
        );
        let request = review.can_switch.then_some(ReviewCommand::Switch);
        self.button(ui, switch, &text!(review_switch), Look::Outlined, request);

        let (corners, next) = split(self.row(room, 0.0), 1.0 / 3.0);
        self.button(
            ui,
            corners,
            &text!(review_corners),
            Look::Outlined,
            Some(ReviewCommand::Frame),
        );
        let request = (!review.marked.is_empty()).then_some(ReviewCommand::Step(1));
        self.button(ui, next, &text!(review_next_mark), Look::Outlined, request);
    }

    fn verdict(&mut self, ui: &mut Ui, room: Rect, review: &ReviewView) {
        let buttons = self.row(room, 0.0);
        let mut card =
            Rect::from_x_y_ranges(room.x_range(), room.top() + 8.0..=buttons.top() - GAP);
        // In a narrow window the words need the room.
        if let Some(cell) = review.selected.filter(|_| card.width() > 330.0) {
            let close_up = Rect::from_min_size(card.min, Vec2::splat(card.height()));
            straight::close_up(ui, close_up, review, cell);
            card.min.x = close_up.right() + GAP;
        }
        self.card(ui, card);

        let (discard, accept) = split(buttons, 1.0 / 3.0);
        self.button(
            ui,
            discard,
            &text!(review_discard),
            Look::Outlined,
            Some(FileCommand::DiscardReview),
        );
        let label = if review.has_answers {
            text!(review_accept_and_check)
        } else {
            text!(review_accept)
        };
        self.button(
            ui,
            accept,
            &label,
            Look::Filled,
            Some(ReviewCommand::Accept),
        );
    }
}

/// Cuts `row` in two, with a gap.
fn split(row: Rect, share: f32) -> (Rect, Rect) {
    let cut = (row.left() + row.width() * share).round();
    (
        row.with_max_x(cut - GAP / 2.0),
        row.with_min_x(cut + GAP / 2.0),
    )
}

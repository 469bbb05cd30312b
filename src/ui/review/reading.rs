//! The board beside the straightened picture, with the keys that correct it underneath.

use eframe::egui::{Rect, Sense, Ui, Vec2, pos2, vec2};

use super::layout::{GAP, ReviewLayout};
use super::straight;
use crate::editor::{Command, FileCommand, InputCommand, ReviewCommand, ReviewView};
use crate::text::text;
use crate::ui::board::{self, Geometry};
use crate::ui::buttons::Look;
use crate::ui::{photo, status_line};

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

        let geometry = Geometry::fit(board, self.editor.game().layout(), ui.pixels_per_point());
        board::show(
            ui,
            &geometry,
            self.editor,
            &self.editor.scene(),
            self.requests,
        );
        let picture = Rect::from_min_size(picture.min, geometry.outer().size());
        let clicked = straight::show(ui, picture, review);
        self.requests
            .extend(clicked.map(|cell| InputCommand::Click(cell).into()));

        // Takes the clicks that just miss a button, which would otherwise drop the selection.
        ui.interact(
            keys.union(verdict),
            ui.scope_id().with("backing"),
            Sense::CLICK,
        );
        let status = Rect::from_min_size(keys.min + vec2(0.0, 4.0), vec2(width, STATUS_HEIGHT));
        // Tab goes by this order. Past the board it must reach Accept, since Enter often comes next.
        self.verdict(ui, verdict, review);
        status_line::show(ui, status, self.editor, false, self.requests);
        self.keys(ui, keys, review);
    }

    fn verdict(&mut self, ui: &mut Ui, room: Rect, review: &ReviewView) {
        let buttons = self.row(room, 0.0);
        let (leave, accept) = buttons.split_left_right_at_fraction(1.0 / 3.0);
        let label = if review.has_answers {
            text!(review_accept_and_check)
        } else {
            text!(review_accept)
        };
        self.button(
            ui,
            accept.with_min_x(accept.left().round() + GAP / 2.0),
            &label,
            Look::Filled,
            Some(ReviewCommand::Accept),
        );
        let (label, command) = if review.is_new {
            (
                text!(review_discard),
                Command::from(FileCommand::DiscardReview),
            )
        } else {
            (text!(button_close), ReviewCommand::Leave.into())
        };
        self.button(
            ui,
            leave.with_max_x(leave.right().round() - GAP / 2.0),
            &label,
            Look::Outlined,
            Some(command),
        );
        let mut card =
            Rect::from_x_y_ranges(room.x_range(), room.top() + 8.0..=buttons.top() - GAP);
        // In a narrow window the words need the room.
        if let Some(cell) = review.selected.filter(|_| card.width() > 330.0) {
            let close_up = Rect::from_min_size(card.min, Vec2::splat(card.height()));
            photo::close_up(ui, close_up, review.straight, cell);
            card.min.x = close_up.right() + GAP;
        }
        self.card(ui, card);
    }
}

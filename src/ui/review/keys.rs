//! The three rows of keys under the board: for its digits, or for the tool that is in use.

use eframe::egui::{Rect, Ui};

use super::layout::{GAP, ReviewLayout};
use crate::editor::{
    Command, DrawCommand, DrawTool, DrawingView, InputCommand, ReviewCommand, ReviewView,
};
use crate::text::{Text, text};
use crate::ui::buttons::{self, Look};
use crate::ui::places::columns;

/// A button's label, and what it does unless it is greyed out.
type Key = (Text, Option<Command>);

impl ReviewLayout<'_> {
    pub(super) fn keys(&mut self, ui: &mut Ui, room: Rect, review: &ReviewView) {
        let when = |applies: bool, command: Command| applies.then_some(command);
        let has_cell = review.selected.is_some();
        let mut edits = vec![(
            text!(menu_erase),
            when(has_cell, InputCommand::Erase.into()),
        )];
        if let Some(drawing) = &review.drawing {
            self.tool_keys(ui, self.row(room, 2.0), drawing);
            if review
                .selected
                .is_some_and(|cell| review.marked.contains(&cell))
            {
                edits.push((text!(review_confirm), Some(ReviewCommand::Confirm.into())));
            }
            edits.push((text!(draw_done), Some(DrawCommand::Close.into())));
        } else {
            let digits = self.editor.game().layout().digits();
            let gap = if digits.len() > 9 { 1.0 } else { 4.0 };
            for (digit, rect) in digits
                .iter()
                .zip(columns(self.row(room, 2.0), digits.len(), gap))
            {
                self.button(
                    ui,
                    rect,
                    &digit.into(),
                    Look::Outlined,
                    has_cell.then_some(InputCommand::Pad(digit)),
                );
            }
            edits.push((
                text!(review_switch),
                when(review.can_switch, ReviewCommand::Switch.into()),
            ));
            edits.extend(review.tools.iter().map(|&tool| {
                let label = match tool {
                    DrawTool::Cages => text!(review_cages),
                    DrawTool::Regions => text!(review_regions),
                    DrawTool::Rules => text!(menu_draw_rules),
                };
                (label, Some(DrawCommand::Open(tool).into()))
            }));
        }
        self.key_row(ui, self.row(room, 1.0), edits);

        let mut marks = vec![
            (
                text!(review_next_mark),
                when(!review.marked.is_empty(), ReviewCommand::Step(1).into()),
            ),
            (
                text!(review_empty_marks),
                when(review.can_empty, ReviewCommand::EmptyDoubts.into()),
            ),
        ];
        if review.is_new {
            marks.insert(
                0,
                (text!(review_corners), Some(ReviewCommand::Frame.into())),
            );
        }
        self.key_row(ui, self.row(room, 0.0), marks);
    }

    fn tool_keys(&mut self, ui: &mut Ui, row: Rect, drawing: &DrawingView) {
        for (key, rect) in drawing
            .keys
            .iter()
            .zip(columns(row, drawing.keys.len(), 3.0))
        {
            let look = if key.is_chosen {
                Look::Chosen
            } else {
                Look::Outlined
            };
            self.button(ui, rect, &key.label, look, Some(key.command));
        }
    }

    fn key_row(&mut self, ui: &mut Ui, row: Rect, keys: Vec<Key>) {
        let labels: Vec<Text> = keys.iter().map(|(label, _)| label.clone()).collect();
        for ((label, command), rect) in keys.into_iter().zip(buttons::places(ui, row, &labels, GAP))
        {
            self.button(ui, rect, &label, Look::Outlined, command);
        }
    }
}

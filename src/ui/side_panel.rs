//! Beside the board: the kind of entry, the digit pad, the buttons and the card.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{Rect, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::action::Action;
use super::action_table::{
    ANSWERS, CHECK, CLEAR, CLUES, COLOUR_NOTES, CORNER_NOTES, ERASE, HINT, NOTES, REDO, SOLVE, UNDO,
};
use super::buttons::{self, Look};
use super::palette::Palette;
use super::places::slot;
use super::request::Request;
use super::theme::{self, RADIUS};
use super::{card, drawing, lesson, pad, repair_list, replay, watch};
use crate::editor::{DrawCommand, DrawTool, DrawingView, Editor, HeldTool, Panel};
use crate::grid::NoteKind;
use crate::text::{Text, text};

const GAP: f32 = 6.0;

/// The text of a wider panel grows with it, though more slowly.
const USUAL_WIDTH: f32 = 290.0;

/// A small window has the main buttons in one row, which takes more room in some languages.
pub(super) fn least_width(ui: &Ui) -> f32 {
    let widths = [SOLVE, CLEAR, CHECK, HINT].map(|action| buttons::width(ui, &(action.label)()));
    (widths.iter().sum::<f32>() + 6.0 * GAP).clamp(212.0, 250.0)
}

pub(super) struct SidePanel<'a> {
    pub editor: &'a Editor,
    pub requests: &'a mut Vec<Request>,
    /// The board's notes are too small to read.
    pub lists_notes: bool,
}

impl SidePanel<'_> {
    pub fn show(mut self, ui: &mut Ui, panel: &Panel) {
        // Takes the clicks that just miss a button, which would otherwise drop the selection.
        ui.interact(ui.max_rect(), ui.scope_id().with("backing"), Sense::CLICK);
        // A bar that shows only under the pointer would leave what is out of view unknown.
        ui.spacing_mut().scroll = ScrollStyle::solid();
        if !matches!(panel, Panel::Watch(_) | Panel::Compare(_)) {
            theme::scale_text(ui, (ui.available_width() / USUAL_WIDTH).max(1.0).powf(0.7));
        }
        let (editor, requests) = (self.editor, &mut *self.requests);
        match panel {
            Panel::Drawing(view) => self.drawing(ui, view),
            Panel::Repairs(repairs) => repair_list::show(ui, editor, repairs, requests),
            Panel::Lesson(lesson) => lesson::show(ui, editor, lesson, requests),
            Panel::Watch(run) => watch::show_run(ui, editor, run, requests),
            Panel::Compare(rows) => watch::show_comparison(ui, editor, rows, requests),
            Panel::Replay(view) => replay::show(ui, editor, view, requests),
            // A review has a layout of its own, with no side panel.
            Panel::Pad | Panel::Review(_) | Panel::Corners(_) => self.pad_and_buttons(ui),
        }
    }

    fn pad_and_buttons(&mut self, ui: &mut Ui) {
        let height = ui.available_height();
        let row_height = (height * 0.065).clamp(28.0, 72.0).round();
        let has_tools = self.editor.settings().shows_mark_tools;
        let tool_height = (row_height * 0.72).max(26.0).round();
        // The tools take their room from the pad, and from the second row of buttons.
        let is_low = height < if has_tools { 760.0 } else { 520.0 };
        let pad_height = (height * 0.42 - 84.0).min(ui.available_width())
            - if has_tools { tool_height } else { 0.0 };
        let section_gap = (height * 0.03 - 10.0).clamp(0.0, 10.0).round();
        ScrollArea::vertical().show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            self.entry_switch(ui, row_height + 4.0);
            if has_tools {
                let kinds = [CORNER_NOTES, COLOUR_NOTES]
                    .map(|action| (action, Look::filled_if(action.is_on(self.editor))));
                self.action_row(ui, tool_height, &kinds);
                pad::colours(ui, tool_height, self.editor, self.requests);
            }
            ui.add_space(section_gap);
            pad::digits(ui, pad_height.max(96.0), self.editor, self.requests);
            let is_erasing = self.editor.input().held() == Some(HeldTool::Eraser);
            let edits = [
                (ERASE, Look::filled_if(is_erasing)),
                (UNDO, Look::Outlined),
                (REDO, Look::Outlined),
            ];
            self.action_row(ui, row_height, &edits);
            ui.add_space(section_gap);
            let main = if self.editor.is_at_work() {
                [
                    (HINT, Look::Filled),
                    (CHECK, Look::Filled),
                    (SOLVE, Look::Outlined),
                    (CLEAR, Look::Outlined),
                ]
            } else {
                [
                    (SOLVE, Look::Filled),
                    (CLEAR, Look::Outlined),
                    (CHECK, Look::Outlined),
                    (HINT, Look::Outlined),
                ]
            };
            // In a low window the card needs the room of a second row.
            for row in main.chunks(if is_low { 4 } else { 2 }) {
                self.action_row(ui, row_height + 2.0, row);
            }
            ui.add_space(section_gap);
            self.notes(ui);
            card::show(ui, self.editor, self.requests);
        });
    }

    fn drawing(&mut self, ui: &mut Ui, view: &DrawingView) {
        let row_height = (ui.available_height() * 0.065).clamp(28.0, 72.0).round();
        ScrollArea::vertical().show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            let is_closed = buttons::heading_with_cross(ui, &view.heading);
            drawing::progress(ui, view);
            if !view.choices.is_empty() {
                drawing::choices(ui, view, self.requests);
            } else if view.tool == DrawTool::Rules
                && buttons::fitted(ui, &text!(draw_another_rule), Look::Outlined).clicked()
            {
                self.requests.push(DrawCommand::ChooseRule(None).into());
            }
            drawing::keys(ui, row_height, view, self.requests);
            self.action_row(
                ui,
                row_height,
                &[ERASE, UNDO, REDO].map(|action| (action, Look::Outlined)),
            );
            // The long list of rules leaves no room for this button and the card both.
            let is_done = view.choices.is_empty() && {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), row_height));
                buttons::at(
                    ui,
                    rect,
                    &text!(draw_done),
                    Look::filled_if(view.is_complete),
                )
                .clicked()
            };
            if is_done || is_closed {
                self.requests.push(DrawCommand::Close.into());
            }
            card::show(ui, self.editor, self.requests);
        });
    }

    fn entry_switch(&mut self, ui: &mut Ui, height: f32) {
        let (_, track) = ui.allocate_space(vec2(ui.available_width(), height));
        ui.painter()
            .rect_filled(track, RADIUS + 2, Palette::of(ui).hover);
        let actions = [CLUES, ANSWERS, NOTES];
        let places = buttons::places(
            ui,
            track.shrink(3.0),
            &actions.map(|action| (action.label)()),
            0.0,
        );
        for (action, rect) in actions.iter().zip(places) {
            let is_on = action.is_on(self.editor);
            let look = if is_on { Look::Filled } else { Look::Flat };
            self.action_button(ui, rect, action, look);
        }
    }

    fn action_row(&mut self, ui: &mut Ui, height: f32, actions: &[(Action, Look)]) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
        let labels: Vec<Text> = actions.iter().map(|(action, _)| (action.label)()).collect();
        for ((action, look), rect) in actions.iter().zip(buttons::places(ui, row, &labels, GAP)) {
            self.action_button(ui, rect, action, *look);
        }
    }

    fn action_button(&mut self, ui: &mut Ui, rect: Rect, action: &Action, look: Look) {
        let label = &(action.label)();
        let place = slot(ui, label, rect, (action.is_enabled)(self.editor));
        let response = buttons::at(&place, rect, label, look);
        if let Some(is_chosen) = action.is_chosen {
            let is_on = is_chosen(self.editor);
            response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_on, label));
        }

        if response.clicked() {
            self.requests.push((action.request)(self.editor));
        }
    }

    fn notes(&self, ui: &mut Ui) {
        let cell = self.editor.input().selection().cursor();
        if !self.lists_notes {
            return;
        }
        for kind in NoteKind::ALL {
            let digits = Text::joined(" ", self.editor.game().shown_notes(cell, kind).iter());
            let text = match kind {
                _ if digits.is_empty() => continue,
                NoteKind::Plain => text!(pad_notes, cell, digits),
                NoteKind::Corner => text!(pad_corner_notes, cell, digits),
            };
            ui.label(RichText::new(text).size(theme::scaled(ui, 13.0)));
        }
    }
}

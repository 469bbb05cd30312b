//! Beside the board: the kind of entry, the digit pad, the buttons and the card.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{Align2, Rect, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::action::Action;
use super::action_table::{ANSWERS, CHECK, CLEAR, CLUES, ERASE, HINT, NOTES, REDO, SOLVE, UNDO};
use super::buttons::{self, Look};
use super::palette::Palette;
use super::places::{columns, slot};
use super::request::Request;
use super::theme::{self, RADIUS};
use super::{card, lesson, repair_list, watch};
use crate::editor::{Editor, EntryKind, HeldTool, InputCommand, Panel};
use crate::grid::Digit;
use crate::text::{Text, text};

const GAP: f32 = 6.0;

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
        let (editor, requests) = (self.editor, &mut *self.requests);
        match panel {
            Panel::Repairs(repairs) => repair_list::show(ui, editor, repairs, requests),
            Panel::Lesson(lesson) => lesson::show(ui, editor, lesson, requests),
            Panel::Watch(run) => watch::show_run(ui, editor, run, requests),
            Panel::Compare(rows) => watch::show_comparison(ui, editor, rows, requests),
            // A review has a layout of its own, with no side panel.
            Panel::Pad | Panel::Review(_) | Panel::Corners(_) => self.pad_and_buttons(ui),
        }
    }

    fn pad_and_buttons(&mut self, ui: &mut Ui) {
        let height = ui.available_height();
        let row_height = (height * 0.065).clamp(28.0, 46.0).round();
        let section_gap = (height * 0.03 - 10.0).clamp(0.0, 10.0).round();
        ScrollArea::vertical().show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            self.entry_switch(ui, row_height + 4.0);
            ui.add_space(section_gap);
            self.pad(ui, (height * 0.42 - 84.0).clamp(96.0, 300.0));
            let is_erasing = self.editor.input().held() == Some(HeldTool::Eraser);
            let edits = [
                (ERASE, Look::filled_if(is_erasing)),
                (UNDO, Look::Outlined),
                (REDO, Look::Outlined),
            ];
            self.action_row(ui, row_height, &edits);
            ui.add_space(section_gap);
            let main = [
                (SOLVE, Look::Filled),
                (CLEAR, Look::Outlined),
                (CHECK, Look::Outlined),
                (HINT, Look::Outlined),
            ];
            // In a low window the card needs the room of a second row.
            for row in main.chunks(if height < 520.0 { 4 } else { 2 }) {
                self.action_row(ui, row_height + 2.0, row);
            }
            ui.add_space(section_gap);
            self.notes(ui);
            card::show(ui, self.editor, self.requests);
        });
    }

    fn entry_switch(&mut self, ui: &mut Ui, height: f32) {
        let (_, track) = ui.allocate_space(vec2(ui.available_width(), height));
        ui.painter()
            .rect_filled(track, RADIUS + 2, Palette::of(ui).hover);
        // The middle label is the longest.
        let (first, rest) = track.shrink(3.0).split_left_right_at_fraction(0.3);
        let (second, third) = rest.split_left_right_at_fraction(4.0 / 7.0);
        for (action, rect) in [CLUES, ANSWERS, NOTES].iter().zip([first, second, third]) {
            let is_on = action.is_chosen.is_some_and(|chosen| chosen(self.editor));
            let look = if is_on { Look::Filled } else { Look::Flat };
            self.action_button(ui, rect, action, look);
        }
    }

    fn action_row(&mut self, ui: &mut Ui, height: f32, actions: &[(Action, Look)]) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
        for ((action, look), rect) in actions.iter().zip(columns(row, actions.len(), GAP)) {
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

    fn pad(&mut self, ui: &mut Ui, height: f32) {
        let layout = self.editor.game().layout();
        let (rows, across) = layout.digit_block();
        let key_height = ((height + GAP) / rows as f32 - GAP).min(80.0).round();
        let digits: Vec<Digit> = layout.digits().iter().collect();
        for digits in digits.chunks(across) {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), key_height));
            for (&digit, rect) in digits.iter().zip(columns(row, across, GAP)) {
                self.digit_key(ui, rect, digit);
            }
        }
    }

    fn digit_key(&mut self, ui: &Ui, rect: Rect, digit: Digit) {
        let (input, palette) = (self.editor.input(), Palette::of(ui));
        let left = self.editor.game().places_left(digit);
        let is_held = input.held() == Some(HeldTool::Digit(digit));
        let look = Look::filled_if(is_held);

        let response = buttons::blank(ui, rect, digit, look);
        if response.clicked() {
            self.requests.push(InputCommand::Pad(digit).into());
        } else if response.secondary_clicked() {
            self.requests.push(InputCommand::Hold(digit).into());
        }
        let label = || text!(pad_digit, digit, left);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_held, label()));

        // A key looks like what it writes, so that the kind of entry is plain where the eye is.
        let size = (rect.size().min_elem() * 0.5).clamp(13.0, 30.0).round();
        let (font, ink) = match input.entry() {
            EntryKind::Clues => (theme::bold(size), palette.text),
            EntryKind::Answers => (theme::regular(size), palette.accent),
            EntryKind::Notes => (theme::regular((size * 0.7).max(11.0)), palette.quiet),
        };
        let [ink, count_ink] = if is_held {
            [palette.on_accent; 2]
        } else {
            [ink, palette.quiet]
        };
        let count_font = theme::regular((size * 0.45).clamp(9.0, 12.0));
        let is_cramped = rect.width() < 48.0;
        let (centre, corner) = if is_cramped {
            (rect.center() - vec2(6.0, 0.0), vec2(3.0, 2.0))
        } else {
            (rect.center(), vec2(7.0, 4.0))
        };
        let painter = ui.painter();
        painter.text(centre, Align2::CENTER_CENTER, digit, font, ink);
        let corner = rect.right_bottom() - corner;
        painter.text(corner, Align2::RIGHT_BOTTOM, left, count_font, count_ink);
    }

    fn notes(&self, ui: &mut Ui) {
        let cursor = self.editor.input().selection().cursor();
        let notes = self.editor.game().at(cursor).shown_notes();
        if !self.lists_notes || notes.is_empty() {
            return;
        }
        let text = text!(
            pad_notes,
            cell = cursor,
            digits = Text::Verbatim(notes.spaced())
        );
        ui.label(RichText::new(text).size(13.0));
    }
}

//! The buttons and the card, which both pages have.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{Rect, ScrollArea, Ui, UiBuilder, vec2};

use crate::editor::Editor;
use crate::text::Text;
use crate::ui::buttons::{self, Look};
use crate::ui::card;
use crate::ui::places::slot;
use crate::ui::request::Request;

pub(super) const GAP: f32 = 6.0;
/// Room for the numbers of the columns.
const TOP: f32 = 14.0;

/// What both pages are made with.
pub(super) struct ReviewLayout<'a> {
    pub editor: &'a Editor,
    pub requests: &'a mut Vec<Request>,
    pub area: Rect,
    pub margin: f32,
    pub row_height: f32,
}

impl<'a> ReviewLayout<'a> {
    pub fn new(ui: &Ui, margin: f32, editor: &'a Editor, requests: &'a mut Vec<Request>) -> Self {
        let area = ui
            .max_rect()
            .shrink(margin)
            .with_min_y(ui.max_rect().top() + TOP);
        Self {
            editor,
            requests,
            area,
            margin,
            row_height: (area.height() * 0.06).clamp(28.0, 44.0).round(),
        }
    }

    /// The row that is so many `up` from the bottom of `room`.
    pub fn row(&self, room: Rect, up: f32) -> Rect {
        let row = room.with_min_y(room.bottom() - self.row_height);
        row.translate(vec2(0.0, -up * (self.row_height + GAP)))
    }

    /// With no `request`, it is greyed out.
    pub fn button(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        label: &Text,
        look: Look,
        request: Option<impl Into<Request>>,
    ) {
        let place = slot(ui, label, rect, request.is_some());
        if buttons::at(&place, rect, label, look).clicked() {
            self.requests.extend(request.map(Into::into));
        }
    }

    pub fn card(&mut self, ui: &mut Ui, rect: Rect) {
        let mut ui = ui.new_child(UiBuilder::new().id_salt("card").max_rect(rect));
        ui.spacing_mut().scroll = ScrollStyle::solid();
        let scroller = ScrollArea::vertical().min_scrolled_height(0.0);
        scroller.show(&mut ui, |ui| card::show(ui, self.editor, self.requests));
    }
}

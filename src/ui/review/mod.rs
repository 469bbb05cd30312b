//! A picture's review, in place of the workspace: what was read, or the corners to move.

mod corners;
mod proof;
mod straight;
mod texture;

use eframe::egui::style::ScrollStyle;
use eframe::egui::{Rect, ScrollArea, Ui, UiBuilder};

pub(super) use self::texture::forget_textures;
use super::buttons::{self, Look};
use super::card;
use super::places::slot;
use super::request::Request;
use crate::editor::{Editor, Page, Review};

const GAP: f32 = 6.0;

pub(super) fn show(
    ui: &mut Ui,
    margin: f32,
    editor: &Editor,
    review: &Review,
    requests: &mut Vec<Request>,
) {
    let mut area = ui.max_rect().shrink(margin);
    area.min.y -= margin / 2.0;
    let mut view = View {
        editor,
        requests,
        margin,
        row_height: (area.height() * 0.06).clamp(28.0, 44.0).round(),
    };
    match review.page() {
        Some(Page::Proof(proof)) => view.proof(ui, area, proof),
        Some(Page::Framing(framing)) => view.corners(ui, area, review, framing),
        None => {}
    }
}

/// What both pages are made with.
struct View<'a> {
    editor: &'a Editor,
    requests: &'a mut Vec<Request>,
    margin: f32,
    row_height: f32,
}

impl View<'_> {
    /// With no `request`, it is greyed out.
    fn button(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        label: &str,
        look: Look,
        request: Option<impl Into<Request>>,
    ) {
        let place = slot(ui, label, rect, request.is_some());
        if buttons::at(&place, rect, label, look).clicked() {
            self.requests.extend(request.map(Into::into));
        }
    }

    fn card(&mut self, ui: &mut Ui, rect: Rect) {
        let mut ui = ui.new_child(UiBuilder::new().id_salt("card").max_rect(rect));
        ui.spacing_mut().scroll = ScrollStyle::solid();
        let scroller = ScrollArea::vertical().min_scrolled_height(0.0);
        scroller.show(&mut ui, |ui| card::show(ui, self.editor, self.requests));
    }
}

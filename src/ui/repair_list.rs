//! The repairs of a broken puzzle, in place of the pad. Pointing at one previews it on the board.

use eframe::egui::{Frame, Response, RichText, ScrollArea, Ui, vec2};

use super::buttons::{self, Look};
use super::palette::Palette;
use super::request::Request;
use super::{aim, card, theme};
use crate::editor::{CheckCommand, Editor, FindingsView, RepairRow, RepairsView};
use crate::text::text;

const FOOTER: f32 = 40.0;

pub(super) fn show(ui: &mut Ui, editor: &Editor, view: &RepairsView, requests: &mut Vec<Request>) {
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    card::show(ui, editor, requests);
    let list = ScrollArea::vertical().id_salt("repairs");
    let list = list
        .max_height(ui.available_height() - FOOTER)
        .min_scrolled_height(40.0);
    let rows = list.show(ui, |ui| {
        // Room for the ring round the row that has the focus.
        let rows = Frame::new().inner_margin(3).show(ui, |ui| {
            let mut rows = Vec::new();
            for (heading, repairs) in &view.groups {
                let ink = if repairs.iter().any(|repair| repair.is_likely) {
                    Palette::of(ui).text
                } else {
                    Palette::of(ui).quiet
                };
                ui.label(
                    RichText::new(heading)
                        .font(theme::bold(theme::scaled(ui, 13.0)))
                        .color(ink),
                );
                rows.extend(repairs.iter().map(|repair| (repair.index, row(ui, repair))));
            }
            rows
        });
        rows.inner
    });
    let find = |test: fn(&Response) -> bool| {
        rows.inner
            .iter()
            .find(|(_, row)| test(row))
            .map(|&(index, _)| index)
    };
    // The list appears under a pointer that was meant for Check or Solve, perhaps to click twice.
    let is_aimed = aim::has_pointer_moved(ui, "repair list");
    let hovered = find(Response::hovered).filter(|_| is_aimed);
    let previewed = hovered.or_else(|| find(Response::has_focus));
    if previewed != view.previewed {
        requests.push(FindingsView::Repairs { previewed }.into());
    }
    let is_stray = !is_aimed && ui.input(|input| input.pointer.primary_clicked());
    let chosen = find(Response::clicked).filter(|_| !is_stray);
    requests.extend(chosen.map(|index| CheckCommand::Repair(index).into()));
    if buttons::fitted(ui, &text!(button_close), Look::Outlined).clicked() {
        requests.push(CheckCommand::Close.into());
    }
}

fn row(ui: &mut Ui, repair: &RepairRow) -> Response {
    let (palette, padding, width) = (Palette::of(ui), 8.0, ui.available_width());
    let (size, indent) = (
        theme::scaled(ui, if width < 230.0 { 13.0 } else { 14.0 }),
        12.0,
    );
    let lay_out = |text, size, ink| {
        let wrap_at = width - indent - padding;
        ui.painter()
            .layout(text, theme::regular(size), ink, wrap_at)
    };
    let merits_text = Some(&repair.merits).filter(|merits| !merits.is_empty());
    let (ink, look) = if repair.is_likely {
        (palette.text, Look::Outlined)
    } else {
        (palette.quiet, Look::Flat)
    };
    let action = lay_out(repair.action.to_string(), size, ink);
    let merits = merits_text.map(|merits| lay_out(merits.to_string(), 12.0, palette.quiet));
    let height = action.size().y + merits.as_ref().map_or(0.0, |text| text.size().y + 2.0);

    let (_, rect) = ui.allocate_space(vec2(width, height + 2.0 * padding));
    let response = buttons::named(ui, rect, &repair.action, look);
    if let Some(merits) = merits_text {
        ui.accesskit_node_builder(response.id, |node| node.set_description(merits.to_string()));
    }
    let (painter, corner) = (ui.painter(), rect.min + vec2(indent, padding));
    if let Some(merits) = merits {
        let below = corner + vec2(0.0, action.size().y + 2.0);
        painter.galley(below, merits, palette.quiet);
    }
    painter.galley(corner, action, palette.text);
    response
}

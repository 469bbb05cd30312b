//! A message that lies over the board: a pause, or the finish.

use eframe::egui::{
    Align, Layout, Rect, RichText, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};

use crate::editor::{Notice, Tone};
use crate::ui::buttons::{self, Look};
use crate::ui::palette::Palette;
use crate::ui::request::Request;
use crate::ui::{card, theme};

pub(super) fn show(ui: &mut Ui, board: Rect, notice: &Notice, requests: &mut Vec<Request>) {
    let (palette, ink) = (Palette::of(ui), card::ink(ui, notice.tone));
    if notice.tone == Tone::Success {
        ui.painter().rect(
            board,
            0,
            ink.gamma_multiply(0.1),
            Stroke::new(4.0, ink),
            StrokeKind::Inside,
        );
    }
    let factor = (board.width() / 520.0).clamp(0.9, 1.5);
    let width = (340.0 * factor).min(board.width() - 16.0).max(0.0);
    // Its height is known only once it is laid out, so that of the last frame is used.
    let id = ui.scope_id().with("banner");
    let height = ui.data(|data| data.get_temp(id)).unwrap_or(150.0 * factor);
    let place = Rect::from_center_size(board.center(), vec2(width, height));
    // Takes the clicks that just miss its button.
    ui.interact(place, id, Sense::CLICK);
    let centred = UiBuilder::new()
        .id_salt("banner")
        .max_rect(place)
        .layout(Layout::top_down(Align::Center));
    let mut ui = ui.new_child(centred);
    theme::scale_text(&mut ui, factor);
    let frame = card::frame(&ui)
        .inner_margin(18)
        .shadow(ui.visuals().window_shadow);
    let shown = frame.show(&mut ui, |ui| {
        ui.label(
            RichText::new(&notice.headline)
                .font(theme::bold(theme::scaled(ui, 24.0)))
                .color(ink),
        );
        ui.label(
            RichText::new(&notice.detail)
                .size(theme::scaled(ui, 14.0))
                .color(palette.quiet),
        );
        ui.add_space(8.0);
        for offer in &notice.offers {
            let button = buttons::fitted(ui, &offer.label(), Look::Filled);
            requests.extend(buttons::is_clicked_afresh(&button).then(|| offer.command().into()));
        }
    });
    let shown = shown.response.rect;
    if let Some(close) = notice.close {
        let corner =
            Rect::from_center_size(shown.right_top() + vec2(-18.0, 18.0), Vec2::splat(26.0));
        requests.extend(
            buttons::cross(&ui, corner)
                .clicked()
                .then(|| close.command().into()),
        );
    }
    if (shown.height() - height).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(id, shown.height()));
        ui.request_repaint();
    }
}

//! The card: the latest verdict, or what to do next.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Color32, Frame, Id, Margin, Rect, Response, RichText, Sense, Stroke, Ui, Vec2};

use super::palette::Palette;
use super::request::Request;
use super::theme::{self, RADIUS};
use super::{buttons, crops};
use crate::editor::{Editor, Notice, Offer, Tone};
use crate::text::Text;

pub(super) fn show(ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>) {
    let notice = editor.notice();
    let (ink, mut frame) = (ink(ui, notice.tone), frame(ui));
    if notice.tone != Tone::Plain {
        frame.stroke.color = ink;
    }
    let card = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = Vec2::splat(5.0);
        let is_closed = heading(ui, &notice, ink);
        let closing = notice.close.filter(|_| is_closed);
        requests.extend(closing.map(|offer| offer.command().into()));
        detail(ui, &notice);
        if let Some(picture) = (!notice.crops.is_empty())
            .then(|| editor.picture())
            .flatten()
        {
            ui.add_space(4.0);
            crops::show(ui, &notice.crops, picture, requests);
        }
        offers(ui, &notice, requests);
    });
    keep_in_view(ui, &card.response, &notice);
}

pub(super) fn frame(ui: &Ui) -> Frame {
    let palette = Palette::of(ui);
    Frame::new()
        .fill(palette.surface)
        .stroke(Stroke::new(1.0, palette.outline))
        .corner_radius(RADIUS)
        .inner_margin(Margin::symmetric(12, 10))
}

pub(super) fn ink(ui: &Ui, tone: Tone) -> Color32 {
    let palette = Palette::of(ui);
    match tone {
        Tone::Plain => palette.text,
        Tone::Success => palette.success,
        Tone::Warning => palette.warning,
        Tone::Error => palette.danger,
    }
}

/// All that stands under the headline.
pub(super) fn body(ui: &mut Ui, notice: &Notice, requests: &mut Vec<Request>) {
    detail(ui, notice);
    offers(ui, notice, requests);
}

fn detail(ui: &mut Ui, notice: &Notice) {
    if notice.is_progress {
        activity_bar(ui, notice.percent);
    }
    if !notice.detail.is_empty() {
        ui.label(
            RichText::new(&notice.detail)
                .size(theme::scaled(ui, 13.0))
                .weak(),
        );
    }
}

fn offers(ui: &mut Ui, notice: &Notice, requests: &mut Vec<Request>) {
    let taken = offer_buttons(ui, &notice.offers);
    requests.extend(taken.map(|offer| offer.command().into()));
}

/// Returns the offer that was taken.
fn offer_buttons(ui: &mut Ui, offers: &[Offer]) -> Option<Offer> {
    if offers.is_empty() {
        return None;
    }
    ui.add_space(2.0);
    let mut taken = None;
    ui.horizontal_wrapped(|ui| {
        for &offer in offers {
            let label = offer.label();
            let button = buttons::compact(ui, lasting_name(offer).ok_or(&label), &label);
            let repeats = matches!(
                offer,
                Offer::NextSolution(_)
                    | Offer::PreviousSolution(_)
                    | Offer::SearchOn
                    | Offer::ShadePrevious(_)
                    | Offer::ShadeNext(_)
            );
            // The first click of a double one has put another offer here, which may be a spoiler.
            if buttons::is_clicked_afresh(&button) || (repeats && button.clicked()) {
                taken = Some(offer);
            }
        }
    });
    taken
}

/// The name of a button whose label changes, so that it keeps the keyboard's focus.
fn lasting_name(offer: Offer) -> Option<&'static str> {
    match offer {
        Offer::Show(_) | Offer::HideDigits => Some("next step"),
        Offer::FirstSolution | Offer::NextSolution(_) => Some("next solution"),
        Offer::Hint(_) => Some("next hint"),
        Offer::ShadePrevious(_) => Some("previous digit"),
        Offer::ShadeNext(_) => Some("next digit"),
        _ => None,
    }
}

/// The headline, and the cross beside it if the notice has one.
fn heading(ui: &mut Ui, notice: &Notice, ink: Color32) -> bool {
    let corner = ui.max_rect().right_top() + Vec2::new(-6.0, 9.0);
    let cross = Rect::from_center_size(corner, Vec2::splat(26.0));
    ui.scope(|ui| {
        if notice.close.is_some() {
            ui.set_max_width(ui.available_width() - 20.0);
        }
        headline(ui, &notice.headline, ink);
    });
    notice.close.is_some() && buttons::cross(ui, cross).clicked()
}

pub(super) fn headline(ui: &mut Ui, text: &Text, ink: Color32) {
    ui.label(
        RichText::new(text)
            .font(theme::bold(theme::scaled(ui, 14.5)))
            .color(ink),
    );
}

/// Scrolls a card that offers something into view when it is new, as a small window needs.
fn keep_in_view(ui: &Ui, card: &Response, notice: &Notice) {
    let id = Id::unique("card in view");
    let content = Id::unique((&notice.headline, &notice.detail));
    let is_new = ui.data(|data| data.get_temp(id)) != Some(content);
    ui.data_mut(|data| data.insert_temp(id, content));
    if is_new && (notice.close.is_some() || notice.tone != Tone::Plain) && !notice.offers.is_empty()
    {
        card.scroll_to_me_animation(None, ScrollAnimation::none());
    }
}

/// Moves only when the window paints anyway. A spinner would take the search's core.
fn activity_bar(ui: &mut Ui, percent: Option<usize>) {
    let palette = Palette::of(ui);
    let (track, _) = ui.allocate_exact_size(Vec2::new(ui.available_width(), 4.0), Sense::hover());
    let phase = (ui.input(|input| input.time) * 0.4).fract() as f32;
    let left = track.left() + track.width() * 0.7 * (1.0 - (2.0 * phase - 1.0).abs());
    let thumb = match percent {
        Some(percent) => track.with_max_x(track.left() + track.width() * percent as f32 / 100.0),
        None => track
            .with_min_x(left)
            .with_max_x(left + track.width() * 0.3),
    };
    ui.painter().rect_filled(track, 2, palette.hover);
    ui.painter().rect_filled(thumb, 2, palette.accent);
}

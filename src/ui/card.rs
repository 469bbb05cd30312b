//! The card: the latest verdict, or what to do next.

use eframe::egui::accesskit::Live;
use eframe::egui::{Frame, Margin, RichText, Sense, Stroke, Ui, Vec2};

use super::action_table::{HIDE_SOLUTION, SAVE_AS, UNDO};
use super::buttons::{self, Look};
use super::palette::Palette;
use super::request::Request;
use super::theme::{self, RADIUS};
use crate::editor::{Command, Editor, Entry, Example, FileCommand, Offer, PenCommand, Reply, Tone};

pub(super) fn show(ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>) {
    let (notice, palette) = (editor.notice(), Palette::of(ui));
    let (ink, outline) = match notice.tone {
        Tone::Plain => (palette.text, palette.outline),
        Tone::Success => (palette.success, palette.success),
        Tone::Warning => (palette.warning, palette.warning),
        Tone::Error => (palette.danger, palette.danger),
    };
    let frame = Frame::new()
        .fill(palette.surface)
        .stroke(Stroke::new(1.0, outline))
        .corner_radius(RADIUS)
        .inner_margin(Margin::symmetric(12, 10));
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = Vec2::splat(5.0);
        let headline = RichText::new(&notice.headline).font(theme::bold(14.5));
        let headline = ui.label(headline.color(ink));
        ui.accesskit_node_builder(headline.id, |node| node.set_live(Live::Polite));
        if notice.is_progress {
            activity_bar(ui);
        }
        if !notice.detail.is_empty() {
            ui.label(RichText::new(&notice.detail).size(13.0).weak());
        }
        if notice.offers.is_empty() {
            return;
        }
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            for &offer in &notice.offers {
                let (label, request) = describe(offer, editor);
                if buttons::fitted(ui, label, Look::Outlined).clicked() {
                    requests.push(request);
                }
            }
        });
    });
}

fn describe(offer: Offer, editor: &Editor) -> (&'static str, Request) {
    let action = match offer {
        Offer::HideSolution => HIDE_SOLUTION,
        Offer::SaveAs => SAVE_AS,
        Offer::Undo => UNDO,
        Offer::CancelSolve => return ("Cancel", Command::CancelSolve.into()),
        Offer::Dismiss => return ("Dismiss", Command::DismissNotice.into()),
        Offer::EditClues => return ("Switch to Clues", PenCommand::SetEntry(Entry::Clues).into()),
        Offer::TypePath => return ("Type a path instead", Reply::NoDialog.into()),
        Offer::OpenExample => {
            let open = FileCommand::OpenExample(Example::ALL[0]);
            return ("Try an example", open.into());
        }
    };
    (action.label, (action.request)(editor))
}

/// Moves only when the window paints anyway. A spinner would take the search's core.
fn activity_bar(ui: &mut Ui) {
    let palette = Palette::of(ui);
    let (track, _) = ui.allocate_exact_size(Vec2::new(ui.available_width(), 4.0), Sense::hover());
    let phase = (ui.input(|input| input.time) * 0.4).fract() as f32;
    let left = track.left() + track.width() * 0.7 * (1.0 - (2.0 * phase - 1.0).abs());
    let thumb = track
        .with_min_x(left)
        .with_max_x(left + track.width() * 0.3);
    ui.painter().rect_filled(track, 2, palette.hover);
    ui.painter().rect_filled(thumb, 2, palette.accent);
}

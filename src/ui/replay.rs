//! A replay's controls, in place of the pad.

use eframe::egui::{Shape, Stroke, Ui, pos2, vec2};

use super::palette::Palette;
use super::request::Request;
use super::transport::{Transport, slider};
use super::{buttons, card};
use crate::editor::{Editor, ReplayCommand, ReplayView};
use crate::text::text;

pub(super) fn show(ui: &mut Ui, editor: &Editor, replay: &ReplayView, requests: &mut Vec<Request>) {
    ui.spacing_mut().item_spacing = vec2(6.0, 10.0);
    if buttons::heading_with_cross(ui, &text!(replay_title)) {
        requests.push(ReplayCommand::Close.into());
    }
    let has_future = replay.position < replay.moves;
    let transport = Transport {
        is_playing: replay.is_playing,
        has_past: replay.position > 0,
        has_future,
        can_jump_to_end: has_future,
    };
    transport.show(ui, requests);
    timeline(ui, replay, requests);
    card::show(ui, editor, requests);
}

/// A slider through the moves, with a mark under the first mistake.
fn timeline(ui: &mut Ui, replay: &ReplayView, requests: &mut Vec<Request>) {
    let mut position = replay.position;
    let track = ui.scope(|ui| slider(ui, &mut position, replay.moves)).inner;
    let track = track.accessible_name(text!(replay_slider)).rect;
    if position != replay.position {
        requests.push(ReplayCommand::GoTo(position).into());
    }
    if let Some(mistake) = replay.first_mistake {
        // The handle's middle stays this far from either end.
        let rail = track.x_range().shrink(0.3 * track.height());
        let tip = pos2(
            rail.min + rail.span() * mistake as f32 / replay.moves as f32,
            track.bottom(),
        );
        let corners = vec![tip, tip + vec2(5.5, 8.0), tip + vec2(-5.5, 8.0)];
        ui.painter().add(Shape::convex_polygon(
            corners,
            Palette::of(ui).danger,
            Stroke::NONE,
        ));
    }
    ui.add_space(4.0);
}

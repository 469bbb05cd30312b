//! The buttons that play a run, and the slider for its speed.

use eframe::egui::{RichText, Ui};

use crate::editor::{SearchEnd, Speed, WatchCommand, WatchView};
use crate::text::{Text, text};
use crate::ui::request::Request;
use crate::ui::transport::{Transport, slider};

pub(super) fn show(ui: &mut Ui, watch: &WatchView, requests: &mut Vec<Request>) {
    let transport = Transport {
        is_playing: watch.is_playing,
        has_past: watch.has_begun,
        has_future: watch.end != Some(SearchEnd::Exhausted),
        can_jump_to_end: watch.end.is_none(),
    };
    transport.show(ui, requests);
    speed(ui, watch.speed, requests);
}

fn speed(ui: &mut Ui, speed: Speed, requests: &mut Vec<Request>) {
    let mut notch = speed.notch();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let slider = slider(ui, &mut notch, Speed::FLAT_OUT.notch());
        ui.accesskit_node_builder(slider.id, |node| {
            node.set_value(Text::from(speed).to_string());
        });
        slider.accessible_name(text!(watch_speed_slider));
        ui.label(
            RichText::new(text!(watch_speed_label, speed))
                .size(12.0)
                .weak(),
        );
    });
    if notch != speed.notch() {
        requests.push(WatchCommand::SetSpeed(Speed::at_notch(notch)).into());
    }
}

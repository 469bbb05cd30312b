//! The buttons that play a run, and the slider for its speed.

use eframe::egui::{Rect, RichText, Slider, Stroke, Ui, vec2};

use crate::editor::{Control, SearchEnd, Speed, WatchCommand, WatchView};
use crate::text::{Text, text};
use crate::ui::buttons::{self, Look};
use crate::ui::palette::Palette;
use crate::ui::places::slot;
use crate::ui::request::Request;

pub(super) fn show(ui: &mut Ui, watch: &WatchView, requests: &mut Vec<Request>) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 34.0));
    let pitch = (row.width() / 6.0).round();
    let (has_past, end) = (watch.has_begun, watch.end);
    let has_future = end != Some(SearchEnd::Exhausted);
    // Not a toggle: a Pause that comes just as the run halts must not start it again.
    let middle = match end {
        _ if watch.is_playing => (Control::Pause, text!(watch_pause), true),
        Some(SearchEnd::Exhausted) => (Control::Play, text!(watch_replay), true),
        _ => (Control::Play, text!(watch_play), true),
    };
    let mut left = row.left();
    let controls = [
        (Control::ToStart, text!(watch_to_start), has_past),
        (Control::StepBack, text!(watch_step_back), has_past),
        middle.clone(),
        (Control::StepForward, text!(watch_step_forward), has_future),
        (Control::ToEnd, text!(watch_to_end), end.is_none()),
    ];
    for (control, label, is_enabled) in controls {
        let is_middle = control == middle.0;
        let width = if is_middle {
            row.width() - 4.0 * pitch
        } else {
            pitch - 4.0
        };
        let rect = Rect::from_x_y_ranges(left..=left + width, row.y_range());
        left += width + 4.0;
        // Play keeps its name, and so the focus, when its label changes.
        let name = (!is_middle).then_some(&label);
        if is_clicked(&slot(ui, name, rect, is_enabled), control, &label) {
            requests.push(control.into());
        }
    }
    speed(ui, watch.speed, requests);
}

fn is_clicked(ui: &Ui, control: Control, label: &Text) -> bool {
    let rect = ui.max_rect();
    let direction = match control {
        Control::ToStart | Control::StepBack => -1.0,
        Control::StepForward | Control::ToEnd => 1.0,
        _ => return buttons::relabelled(ui, rect, "play", label, Look::Filled).clicked(),
    };
    let button = buttons::chevron(ui, rect, label, direction).on_hover_text(label.clone());
    if matches!(control, Control::ToStart | Control::ToEnd) {
        let bar = [-5.5, 5.5].map(|y| rect.center() + vec2(5.5 * direction, y));
        (ui.painter()).line_segment(bar, Stroke::new(1.6, Palette::of(ui).text));
    }
    button.clicked()
}

fn speed(ui: &mut Ui, speed: Speed, requests: &mut Vec<Request>) {
    let mut notch = speed.notch();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().slider_width = ui.available_width();
        ui.spacing_mut().slider_rail_height = 5.0;
        let accent = Palette::of(ui).accent;
        ui.visuals_mut().selection.bg_fill = accent;
        let slider = Slider::new(&mut notch, 0..=Speed::FLAT_OUT.notch());
        let slider = ui.add(slider.show_value(false).trailing_fill(true));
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

//! The row of buttons that plays something back: an algorithm's run, or the person's own solve.

use eframe::egui::{Rect, Response, Slider, Stroke, Ui, vec2};

use super::buttons::{self, Look};
use super::palette::Palette;
use super::places::slot;
use super::request::Request;
use crate::editor::Control;
use crate::text::{Text, text};

#[expect(
    clippy::struct_excessive_bools,
    reason = "each decides on a button of its own"
)]
pub(super) struct Transport {
    pub is_playing: bool,
    pub has_past: bool,
    pub has_future: bool,
    pub can_jump_to_end: bool,
}

impl Transport {
    pub fn show(self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 34.0));
        let pitch = (row.width() / 6.0).round();
        // Not a toggle: a Pause that comes just as the run halts must not start it again.
        let middle = match (self.is_playing, self.has_future) {
            (true, _) => (Control::Pause, text!(watch_pause), true),
            (false, false) => (Control::Play, text!(watch_replay), true),
            (false, true) => (Control::Play, text!(watch_play), true),
        };
        let mut left = row.left();
        let controls = [
            (Control::ToStart, text!(watch_to_start), self.has_past),
            (Control::StepBack, text!(watch_step_back), self.has_past),
            middle.clone(),
            (
                Control::StepForward,
                text!(watch_step_forward),
                self.has_future,
            ),
            (Control::ToEnd, text!(watch_to_end), self.can_jump_to_end),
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
    }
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

/// A slider as wide as `ui`, from 0 to `most`.
pub(super) fn slider(ui: &mut Ui, value: &mut usize, most: usize) -> Response {
    ui.spacing_mut().slider_width = ui.available_width();
    ui.spacing_mut().slider_rail_height = 5.0;
    ui.visuals_mut().selection.bg_fill = Palette::of(ui).accent;
    ui.add(
        Slider::new(value, 0..=most)
            .show_value(false)
            .trailing_fill(true),
    )
}

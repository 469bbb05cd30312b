//! The digits to ask "Why not?" of, or to try in practice.

use eframe::egui::{Role, Ui, WidgetInfo, vec2};

use crate::editor::{DigitPicker, LessonCommand};
use crate::ui::buttons::{self, Look};
use crate::ui::places::columns;
use crate::ui::request::Request;

const MOST_ACROSS: usize = 9;

pub(super) fn show(ui: &mut Ui, picker: DigitPicker, requests: &mut Vec<Request>) {
    let digits: Vec<_> = picker.digits.iter().collect();
    let across = digits.len().div_ceil(digits.len().div_ceil(MOST_ACROSS));
    ui.add_enabled_ui(picker.is_enabled, |ui| {
        for digits in digits.chunks(across) {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), 32.0));
            for (&digit, rect) in digits.iter().zip(columns(row, across, 3.0)) {
                let is_asked = picker.picked == Some(digit);
                let button = buttons::at(ui, rect, &digit.into(), Look::filled_if(is_asked));
                let label = || (picker.label)(digit);
                button.widget_info(|| {
                    WidgetInfo::selected(Role::RadioButton, true, is_asked, label())
                });
                requests.extend(
                    button
                        .clicked()
                        .then(|| LessonCommand::PickDigit(digit).into()),
                );
            }
        }
    });
}

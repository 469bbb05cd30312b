//! Previous and next, with the place between them.

use eframe::egui::{Align2, Ui, vec2};

use crate::text::{Text, text};
use crate::ui::palette::Palette;
use crate::ui::places::slot;
use crate::ui::{buttons, theme};

/// One of the two buttons: its name, and where it leads unless it is disabled.
pub(super) type Turner<T> = (Text, Option<T>);

/// Stands next in the layout, and returns where the clicked button leads. `place` is a number and a count.
pub(super) fn show<T>(
    ui: &mut Ui,
    turners: [Turner<T>; 2],
    place: Option<(usize, usize)>,
) -> Option<T> {
    let mut chosen = None;
    for ((label, target), direction) in turners.into_iter().zip([-1.0, 1.0]) {
        let (_, rect) = ui.allocate_space(vec2(34.0, 30.0));
        if buttons::chevron(
            &slot(ui, &label, rect, target.is_some()),
            rect,
            &label,
            direction,
        )
        .clicked()
        {
            chosen = target;
        }
    }
    let (_, rect) = ui.allocate_space(vec2(62.0, 30.0));
    if let Some((number, count)) = place {
        let (place, ink) = (
            text!(lesson_step_number, number, count),
            Palette::of(ui).quiet,
        );
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            place,
            theme::regular(12.0),
            ink,
        );
    }
    chosen
}

//! The choice of algorithm, and how the chosen one works.

use eframe::egui::{Align2, Button, Popup, RichText, Role, Stroke, Ui, WidgetInfo, vec2};

use crate::editor::{Algorithm, WatchCommand};
use crate::ui::buttons::{self, Look};
use crate::ui::palette::Palette;
use crate::ui::request::Request;
use crate::ui::{menu_bar, theme};

pub(super) fn show(ui: &mut Ui, chosen: Algorithm, requests: &mut Vec<Request>) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 34.0));
    let button = buttons::blank(ui, rect, "algorithm", Look::Outlined);
    let name = format!("Algorithm: {}", chosen.label());
    button.widget_info(|| WidgetInfo::labeled(Role::ComboBox, true, &name));

    let (painter, ink) = (ui.painter(), Palette::of(ui).text);
    let (start, font) = (rect.left_center() + vec2(12.0, 0.0), theme::bold(15.0));
    painter.text(start, Align2::LEFT_CENTER, chosen.label(), font, ink);
    let arrow = [vec2(-23.0, -2.5), vec2(-18.0, 2.5), vec2(-13.0, -2.5)];
    let arrow = arrow.map(|offset| rect.right_center() + offset);
    painter.line(arrow.into(), Stroke::new(1.6, ink));

    let list = Popup::menu(&button).style(menu_bar::roomy).gap(3.0);
    list.show(|ui| {
        ui.set_min_width(rect.width() - ui.spacing().menu_margin.sum().x - 2.0);
        for algorithm in Algorithm::ALL {
            let tick = if algorithm == chosen { "✓" } else { "" };
            if ui
                .add(Button::new(algorithm.label()).right_text(tick))
                .accessible_name(algorithm.label())
                .clicked()
            {
                requests.push(WatchCommand::Pick(algorithm).into());
                ui.close();
            }
        }
    });
    ui.label(RichText::new(chosen.idea().join(" ")).size(13.0).weak());
}

//! The choice of algorithm, and how the chosen one works.

use eframe::egui::{Align2, Button, Popup, RichText, Role, Stroke, Ui, WidgetInfo, vec2};

use crate::editor::WatchView;
use crate::text::text;
use crate::ui::buttons::{self, Look};
use crate::ui::palette::Palette;
use crate::ui::places::write_fitted;
use crate::ui::request::Request;
use crate::ui::{menu_bar, theme};

pub(super) fn show(ui: &mut Ui, watch: &WatchView, requests: &mut Vec<Request>) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 34.0));
    let button = buttons::blank(ui, rect, "algorithm", Look::Outlined);
    let name = text!(watch_algorithm, name = &watch.name);
    button.widget_info(|| WidgetInfo::labeled(Role::ComboBox, true, &name));

    let (painter, ink) = (ui.painter(), Palette::of(ui).text);
    let room = rect
        .with_min_x(rect.left() + 12.0)
        .with_max_x(rect.right() - 30.0);
    write_fitted(
        painter,
        &watch.name,
        theme::bold(15.0),
        ink,
        Align2::LEFT_CENTER,
        room,
    );
    let arrow = [vec2(-23.0, -2.5), vec2(-18.0, 2.5), vec2(-13.0, -2.5)];
    let arrow = arrow.map(|offset| rect.right_center() + offset);
    painter.line(arrow.into(), Stroke::new(1.6, ink));

    let list = Popup::menu(&button).style(menu_bar::roomy).gap(3.0);
    list.show(|ui| {
        ui.set_min_width(rect.width() - ui.spacing().menu_margin.sum().x - 2.0);
        for algorithm in &watch.algorithms {
            let tick = if algorithm.is_chosen { "✓" } else { "" };
            if ui
                .add(Button::new(algorithm.label.clone()).right_text(tick))
                .accessible_name(algorithm.label.clone())
                .clicked()
            {
                requests.push(algorithm.pick.clone().into());
                ui.close();
            }
        }
    });
}

pub(super) fn idea(ui: &mut Ui, watch: &WatchView) {
    ui.label(RichText::new(&watch.idea).size(13.0).weak());
}

//! A list of steps or of techniques, with its boxes to tick.

use eframe::egui::{Align2, Id, Rect, Response, Role, Ui, WidgetInfo, pos2, vec2};

use super::turners;
use crate::editor::{Choice, Command, LessonCommand, StepList};
use crate::text::{Text, text};
use crate::ui::buttons::{self, Look};
use crate::ui::palette::Palette;
use crate::ui::places::write_fitted;
use crate::ui::request::Request;
use crate::ui::scroller::Scroller;
use crate::ui::theme;

const ROW_HEIGHT: f32 = 28.0;

pub(super) fn show(ui: &mut Ui, list: &StepList, requests: &mut Vec<Request>) {
    let share = if list.switches.is_empty() { 0.34 } else { 0.28 };
    let rows_in_view = (ui.available_height() * share / ROW_HEIGHT)
        .floor()
        .max(2.0);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), rows_in_view * ROW_HEIGHT));
    let scroller = Scroller {
        name: "steps",
        rows: list.rows.len(),
        row_height: ROW_HEIGHT,
        in_view: list.shown,
        contents: Id::unique((list.shown, list.rows.len(), room.height() as i32)),
    };
    scroller.show(ui, room, |ui, index, rect| {
        let is_clicked = row(ui, rect, list, index).clicked();
        requests.extend(is_clicked.then(|| LessonCommand::ShowRow(index).into()));
    });
    if !list.switches.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            requests.extend(list.switches.iter().filter_map(|choice| switch(ui, choice)));
        });
    }
}

/// A box to tick, next in the layout.
pub(super) fn switch(ui: &mut Ui, choice: &Choice<Command>) -> Option<Request> {
    let mut is_on = choice.is_chosen;
    buttons::checkbox(ui, &mut is_on, &choice.label);
    (is_on != choice.is_chosen).then(|| choice.pick.clone().into())
}

fn row(ui: &Ui, rect: Rect, list: &StepList, index: usize) -> Response {
    let (number, text) = (
        list.rows[index].figure.clone(),
        list.rows[index].text.clone(),
    );
    let (is_shown, palette) = (index == list.shown, Palette::of(ui));
    let look = if is_shown { Look::Chosen } else { Look::Flat };
    let response = buttons::blank(ui, rect, index, look);
    let label = || Text::joined(" ", [&number, &text]);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_shown, label()));

    let (painter, room) = (
        ui.painter(),
        rect.with_min_x(rect.left() + 36.0)
            .with_max_x(rect.right() - 4.0),
    );
    let after_number = pos2(room.left() - 7.0, rect.center().y);
    painter.text(
        after_number,
        Align2::RIGHT_CENTER,
        &number,
        theme::regular(12.0),
        palette.quiet,
    );
    let font = theme::regular(13.0);
    if write_fitted(
        painter,
        &text,
        font,
        palette.text,
        Align2::LEFT_CENTER,
        room,
    ) {
        return response.on_hover_text(text);
    }
    response
}

/// Previous and next along a path, whose last row is the finished board.
pub(super) fn turners(ui: &mut Ui, path: &StepList) -> Option<Request> {
    let next = Some(path.shown + 1).filter(|&next| next < path.rows.len());
    let both = [
        (text!(lesson_previous), path.shown.checked_sub(1)),
        (text!(lesson_next), next),
    ];
    let chosen = turners::show(ui, both, next.map(|number| (number, path.rows.len() - 1)));
    chosen.map(|row| LessonCommand::ShowRow(row).into())
}

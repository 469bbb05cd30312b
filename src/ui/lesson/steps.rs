//! The list of a solution's steps, and the buttons that turn through them.

use eframe::egui::{Align2, Id, Rect, Response, Role, Ui, WidgetInfo, pos2, vec2};

use crate::editor::{LessonCommand, StepList};
use crate::text::{Text, text};
use crate::ui::buttons::{self, Look};
use crate::ui::palette::Palette;
use crate::ui::places::{slot, write_cut};
use crate::ui::request::Request;
use crate::ui::scroller::Scroller;
use crate::ui::theme;

const ROW_HEIGHT: f32 = 26.0;

pub(super) fn show(ui: &mut Ui, path: StepList, requests: &mut Vec<Request>) {
    let rows_in_view = (ui.available_height() * 0.36 / ROW_HEIGHT).floor().max(2.0);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), rows_in_view * ROW_HEIGHT));
    let scroller = Scroller {
        name: "steps",
        rows: path.steps.len() + 1,
        row_height: ROW_HEIGHT,
        in_view: path.shown,
        contents: Id::unique((path.shown, path.steps.len(), room.height() as i32)),
    };
    scroller.show(ui, room, |ui, index, rect| {
        let is_clicked = row(ui, rect, path, index).clicked();
        requests.extend(is_clicked.then(|| LessonCommand::ShowStep(index).into()));
    });
}

fn row(ui: &Ui, rect: Rect, path: StepList, index: usize) -> Response {
    let (number, text) = match path.steps.get(index) {
        Some(step) => (Text::verbatim(index + 1), step.clone()),
        None => (Text::EMPTY, text!(hint_path_end)),
    };
    let (is_shown, palette) = (index == path.shown, Palette::of(ui));
    let look = if is_shown { Look::Chosen } else { Look::Flat };
    let response = buttons::blank(ui, rect, index, look);
    let label = || Text::joined(" ", [&number, &text]);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_shown, label()));

    let (painter, corner) = (ui.painter(), pos2(rect.left() + 36.0, rect.top() + 5.0));
    let after_number = pos2(corner.x - 7.0, rect.center().y);
    painter.text(
        after_number,
        Align2::RIGHT_CENTER,
        &number,
        theme::regular(12.0),
        palette.quiet,
    );
    let width = rect.right() - corner.x - 4.0;
    if write_cut(
        painter,
        &text,
        theme::regular(13.0),
        palette.text,
        corner,
        width,
    ) {
        return response.on_hover_text(text);
    }
    response
}

/// Previous and next, next in the layout.
pub(super) fn turners(ui: &mut Ui, path: StepList) -> Option<Request> {
    let next = Some(path.shown + 1).filter(|&next| next <= path.steps.len());
    let mut chosen = None;
    for (label, direction, target) in [
        (text!(lesson_previous), -1.0, path.shown.checked_sub(1)),
        (text!(lesson_next), 1.0, next),
    ] {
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
    if path.shown < path.steps.len() {
        let (place, ink) = (
            text!(
                lesson_step_number,
                number = path.shown + 1,
                count = path.steps.len()
            ),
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
    chosen.map(|step| LessonCommand::ShowStep(step).into())
}

//! Under the board: what the clues are like, and the timer.

use eframe::egui::{Align2, Label, Rect, RichText, Shape, Stroke, Ui, UiBuilder, vec2};

use super::buttons::{self, Look};
use super::palette::Palette;
use super::request::Request;
use super::theme;
use crate::editor::{Command, Editor, Timer};
use crate::text::{Text, text};

const TEXT_SIZE: f32 = 13.5;

/// The timer shows only on the board that it times.
pub(super) fn show(
    ui: &mut Ui,
    mut room: Rect,
    editor: &Editor,
    is_own_board: bool,
    requests: &mut Vec<Request>,
) {
    let has_time =
        editor.game().seconds() > 0 || editor.timer().is_running() || editor.timer().is_paused();

    if editor.settings().shows_timer && has_time && is_own_board {
        room.max.x = timer(ui, room, editor, requests) - 6.0;
    }
    let mut line = editor.status_line();
    let font = theme::regular(TEXT_SIZE);
    let whole = ui
        .painter()
        .layout_no_wrap(line.to_string(), font, Palette::of(ui).quiet);
    // Better to leave out the technique than to cut it short.
    if whole.size().x > room.width() {
        line = editor.short_status_line();
    }
    let label = Label::new(RichText::new(line).size(TEXT_SIZE).weak());
    let has_two_lines = room.height() >= 2.5 * TEXT_SIZE;
    ui.new_child(UiBuilder::new().max_rect(room))
        .add(if has_two_lines {
            label.wrap()
        } else {
            label.truncate()
        })
        .on_hover_text(text!(status_explained));
}

/// Stands at the right of `room`, and returns its left edge.
fn timer(ui: &Ui, room: Rect, editor: &Editor, requests: &mut Vec<Request>) -> f32 {
    let (timer, time) = (editor.timer(), Text::clock(editor.game().seconds()));

    // By the count of figures and not their shapes, so that nothing shifts from second to second.
    let width = 32.0 + 7.5 * time.to_string().len() as f32;
    let rect = Rect::from_min_size(room.right_top() - vec2(width, 3.0), vec2(width, 23.0));
    let (painter, ink) = (ui.painter(), Palette::of(ui).quiet);
    let icon = rect.left_center() + vec2(12.0, 0.0);
    if Timer::can_run(editor.document()) {
        let (verb, label) = if timer.is_running() {
            (text!(timer_pause), text!(timer_pause_at, time = &time))
        } else {
            (text!(timer_resume), text!(timer_resume_at, time = &time))
        };
        let button = buttons::blank(ui, rect, "timer", Look::Flat);
        let button = buttons::labelled(button, &label);
        requests.extend(
            button
                .on_hover_text(verb)
                .clicked()
                .then(|| Command::PauseOrResume.into()),
        );
        if timer.is_running() {
            for x in [-2.0, 2.0] {
                painter.vline(
                    icon.x + x,
                    icon.y - 4.5..=icon.y + 4.5,
                    Stroke::new(2.0, ink),
                );
            }
        } else {
            let corners = [vec2(-3.0, -5.0), vec2(5.0, 0.0), vec2(-3.0, 5.0)].map(|to| icon + to);
            painter.add(Shape::convex_polygon(corners.into(), ink, Stroke::NONE));
        }
    }
    painter.text(
        icon + vec2(12.0, 0.0),
        Align2::LEFT_CENTER,
        time,
        theme::regular(TEXT_SIZE),
        ink,
    );
    rect.left()
}

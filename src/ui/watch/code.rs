//! The algorithm's pseudocode with its running line lit, and its stack of guesses.

use eframe::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::gauges::describe;
use crate::editor::{CodeLine, WatchView};
use crate::grid::Placement;
use crate::text::{Text, text};
use crate::ui::palette::Palette;
use crate::ui::places::{columns, write_fitted};
use crate::ui::theme::{self, RADIUS};

const LINE: f32 = 17.0;
const PADDING: f32 = 5.0;
const STACK_WIDTH: f32 = 82.0;
/// In a narrower panel, the stack is one line under the code.
const WIDTH_FOR_BOTH: f32 = 255.0;

pub(super) fn show(ui: &mut Ui, watch: &WatchView) {
    let width = ui.available_width();
    let mut allocate = |lines: usize| {
        ui.allocate_space(vec2(width, lines as f32 * LINE + 2.0 * PADDING))
            .1
    };
    let whole = allocate(watch.pseudocode.len());
    let (code, stack, places) = if width < WIDTH_FOR_BOTH {
        let stack = allocate(1);
        (
            whole,
            stack,
            columns(stack.shrink(PADDING), 3, 0.0).collect(),
        )
    } else {
        let (code, stack) = whole.split_left_right_at_x(whole.right() - STACK_WIDTH);
        (code.with_max_x(code.right() - PADDING), stack, rows(stack))
    };
    let palette = Palette::of(ui);
    for rect in [code, stack] {
        ui.painter().rect(
            rect,
            RADIUS,
            palette.surface,
            Stroke::new(1.0, palette.outline),
            StrokeKind::Inside,
        );
    }
    pseudocode(ui, code, &watch.pseudocode);
    guesses(ui, stack, &places, &watch.guesses);
}

/// The rows within `frame`, from the top.
fn rows(frame: Rect) -> Vec<Rect> {
    let inner = frame.shrink2(vec2(3.0, PADDING));
    let tops = (0_u8..).map(|row| inner.top() + f32::from(row) * LINE);
    let fitting = tops.take_while(|top| top + LINE < inner.bottom() + 1.0);
    fitting
        .map(|top| Rect::from_x_y_ranges(inner.x_range(), top..=top + LINE))
        .collect()
}

fn pseudocode(ui: &Ui, frame: Rect, lines: &[CodeLine]) {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    for (line, row) in lines.iter().zip(rows(frame)) {
        if line.is_running {
            painter.rect_filled(row, 3, palette.accent);
        }
        let ink = if line.is_running {
            palette.on_accent
        } else {
            palette.text
        };
        let room = row.with_min_x(row.left() + 4.0 + 10.0 * f32::from(line.indent));
        write_fitted(
            painter,
            &line.text,
            theme::regular(12.0),
            ink,
            Align2::LEFT_CENTER,
            room,
        );
    }
    describe(ui, frame, "code", || {
        match lines.iter().find(|line| line.is_running) {
            Some(line) => text!(watch_running_line, line = &line.text),
            None => Text::joined("\n", lines.iter().map(|line| &line.text)),
        }
    });
}

/// The title takes the first of `rows`, and the latest guess the next. Those with no room are counted in the last.
fn guesses(ui: &Ui, frame: Rect, rows: &[Rect], guesses: &[Placement]) {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let room = rows.len() - 1;
    let shown = if guesses.len() > room {
        room - 1
    } else {
        guesses.len()
    };
    let latest = || {
        guesses
            .iter()
            .rev()
            .take(shown)
            .map(|&(cell, digit)| text!(watch_stack_entry, cell, digit))
    };
    let rest = match guesses.len() - shown {
        0 if shown == 0 => text!(watch_stack_empty),
        0 => Text::EMPTY,
        count => text!(watch_stack_more, count),
    };
    let quiet = |row: Rect, text| {
        let font = theme::regular(11.5);
        write_fitted(
            painter,
            text,
            font,
            palette.quiet,
            Align2::CENTER_CENTER,
            row,
        );
    };
    let title = text!(watch_stack);
    quiet(rows[0], &title);
    for (depth, (guess, row)) in latest().zip(&rows[1..]).enumerate() {
        painter.rect_filled(
            row.shrink(1.0),
            3,
            if depth == 0 {
                palette.selected
            } else {
                palette.same_house
            },
        );
        painter.text(
            row.center(),
            Align2::CENTER_CENTER,
            guess,
            theme::regular(12.0),
            palette.text,
        );
    }
    if let Some(row) = rows.get(1 + shown) {
        quiet(*row, &rest);
    }
    describe(ui, frame, "stack", || {
        text!(
            watch_stack_described,
            guesses = Text::joined(", ", latest().chain([rest.clone()]))
        )
    });
}

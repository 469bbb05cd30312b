//! What the marks on an algorithm's board mean. It stands in for the status line.

use eframe::egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use super::marks::Tint;
use super::signs::Signs;
use crate::editor::Trace;
use crate::grid::{Digit, Ink};
use crate::text::text;
use crate::ui::palette::Palette;
use crate::ui::theme;

const SAMPLE: f32 = 22.0;

/// For a board so narrow that the entries take two rows.
const SMALL_SAMPLE: f32 = 17.0;
const ONE_ROW_WIDTH: f32 = 520.0;

/// Paints as many entries as fit in `room`.
pub(in crate::ui) fn show(ui: &Ui, room: Rect) {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let digit = Digit::new(3).unwrap_or(Digit::ONE);
    let entries = [
        (text!(legend_guess), Some(Ink::Answer), None),
        (text!(legend_deduction), Some(Ink::Solver), None),
        (text!(legend_blocks), Some(Ink::Clue), Some(Trace::Blocker)),
        (
            text!(legend_taken_back),
            None,
            Some(Trace::TakenBack(digit)),
        ),
        (text!(legend_tried), None, Some(Trace::Tried(digit))),
        (text!(legend_rejected), None, Some(Trace::Rejected(digit))),
    ];
    let is_narrow = room.width() < ONE_ROW_WIDTH;
    let sample = if is_narrow { SMALL_SAMPLE } else { SAMPLE };
    let mut corner = room.min;
    for (meaning, ink, trace) in entries {
        let text = painter.layout_no_wrap(meaning.into(), theme::regular(12.0), palette.quiet);
        let width = sample + 5.0 + text.size().x;
        if corner.x + width > room.right() {
            corner = pos2(room.left(), corner.y + sample + 4.0);
        }
        let cell = Rect::from_min_size(corner, Vec2::splat(sample));
        if cell.bottom() > room.bottom() {
            break;
        }
        corner.x = (corner.x + width + 12.0).round();
        let place = cell.right_center() + vec2(5.0, -text.size().y / 2.0);
        painter.rect_filled(
            cell,
            3,
            trace.map_or(Tint::Plain, Tint::of_trace).colour(palette),
        );
        let signs = Signs {
            painter,
            palette,
            cell,
            has_totals: false,
        };
        painter.extend(trace.map_or_else(Vec::new, |trace| signs.trace(trace)));
        if let Some(ink) = ink {
            let (font, colour) = super::paint::style(ink, sample * 0.6, palette);
            painter.text(cell.center(), Align2::CENTER_CENTER, digit, font, colour);
        }
        painter.galley(place, text, palette.quiet);
    }
}

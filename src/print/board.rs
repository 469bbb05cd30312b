//! Draws one board. The three kinds of digit differ in weight and slant, and so survive grey print.

use super::drawing::{BLACK, BLUE, Colour, Drawing, FontStyle, GREY, Label, Line, Point};
use crate::grid::{Digit, Game, Ink, Layout};

/// The height of Inter's digits, in ems.
const DIGIT_HEIGHT: f32 = 0.727;

pub(super) fn draw(drawing: &mut Drawing, game: &Game, corner: Point, side: f32) {
    let layout = game.layout();
    let pitch = side / layout.size() as f32;
    rule(drawing, layout, corner, side);
    let (note_rows, note_columns) = layout.digit_block();
    for cell in layout.cells() {
        // Shares of the cell's width and height.
        let place = |across: f32, down: f32| {
            let (column, row) = (cell.column() as f32 + across, cell.row() as f32 + down);
            (corner.0 + column * pitch, corner.1 + row * pitch)
        };
        if let Some((digit, ink)) = game.at(cell).shown() {
            let look = match ink {
                Ink::Clue => (FontStyle::Bold, BLACK),
                Ink::Answer => (FontStyle::Regular, BLUE),
                Ink::Solver => (FontStyle::Italic, GREY),
            };
            drawing
                .labels
                .push(centred(digit, place(0.5, 0.5), pitch * 0.6, look));
        }
        for note in game.at(cell).shown_notes().iter() {
            let share =
                |index: usize, count: usize| 0.06 + 0.88 * (index as f32 + 0.5) / count as f32;
            let across = share(note.index() % note_columns, note_columns);
            let down = share(note.index() / note_columns, note_rows);
            let height = pitch * 0.75 / note_columns.max(3) as f32;
            drawing.labels.push(centred(
                note,
                place(across, down),
                height,
                (FontStyle::Regular, GREY),
            ));
        }
    }
}

fn centred(digit: Digit, centre: Point, size: f32, (style, colour): (FontStyle, Colour)) -> Label {
    Label {
        text: digit.to_string(),
        at: (centre.0, centre.1 + size * DIGIT_HEIGHT / 2.0),
        is_centred: true,
        size,
        style,
        colour,
    }
}

fn rule(drawing: &mut Drawing, layout: &Layout, (left, top): Point, side: f32) {
    let (box_rows, box_columns) = layout.box_shape();
    let pitch = side / layout.size() as f32;
    let heavy = (side / 120.0).clamp(1.8, 2.8);
    // The heavy lines come last, to lie over the light ones.
    for (is_heavy, width, colour) in [(false, heavy / 6.0, GREY), (true, heavy, BLACK)] {
        for index in 0..=layout.size() {
            let (x, y) = (left + index as f32 * pitch, top + index as f32 * pitch);
            let mut line = |from, to| {
                drawing.lines.push(Line {
                    from,
                    to,
                    width,
                    colour,
                });
            };
            if index.is_multiple_of(box_rows) == is_heavy {
                line((left, y), (left + side, y));
            }
            if index.is_multiple_of(box_columns) == is_heavy {
                line((x, top), (x, top + side));
            }
        }
    }
}

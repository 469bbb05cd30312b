//! Draws a board's rules: its lines, and whatever a variant adds.

use super::drawing::{
    BLACK, DIGIT_HEIGHT, Drawing, FontStyle, GREY, Label, Line, Patch, Point, Rgb,
};
use crate::grid::Layout;
use crate::rules::{Figure, Paint, Pen, dashes};

const SHADE: Rgb = [0xE2; 3];
const FAINT: Rgb = [0xA8; 3];

fn colour_of(paint: Paint) -> Rgb {
    match paint {
        Paint::Grey => [0xD4; 3],
        Paint::Purple => [0xE2, 0xC4, 0xF2],
        Paint::Slate => [0xB4, 0xB9, 0xC2],
        Paint::Green => [0x98, 0xDE, 0x9C],
        Paint::Orange => [0xFA, 0xC2, 0x80],
        Paint::Blue => [0x90, 0xD0, 0xF4],
        Paint::Pencil => [0x88; 3],
        Paint::Ink | Paint::Black => BLACK,
        Paint::Paper | Paint::White => [0xFF; 3],
    }
}

/// Shades the cells that the rules mark. Call it first, so that a player's colours lie over it.
pub(super) fn shade(drawing: &mut Drawing, layout: &Layout, corner: Point, side: f32) {
    let pitch = side / layout.size() as f32;
    for figure in &layout.sketch().figures {
        if let Figure::Shade(cell) = *figure {
            let [x, y] = Figure::corner(cell);
            let corners = [[x, y], [x + 1.0, y], [x + 1.0, y + 1.0], [x, y + 1.0]];
            let corners = corners
                .map(|[x, y]| (corner.0 + x * pitch, corner.1 + y * pitch))
                .into();
            drawing.patches.push(Patch {
                corners,
                colour: SHADE,
            });
        }
    }
}

pub(super) fn draw(drawing: &mut Drawing, layout: &Layout, corner: Point, side: f32) {
    let pitch = side / layout.size() as f32;
    let heavy = (side / 120.0)
        .clamp(1.8, 2.8)
        .min(pitch / 7.0)
        .max(if layout.is_classic() { 1.8 } else { 0.0 });
    let place = |[x, y]: [f32; 2]| (corner.0 + x * pitch, corner.1 + y * pitch);
    let polygon = |corners: &[_], paint| Patch {
        corners: corners.iter().copied().map(place).collect(),
        colour: colour_of(paint),
    };
    for figure in &layout.sketch().figures {
        match *figure {
            Figure::Patch(ref corners, paint) => drawing.patches.push(polygon(corners, paint)),
            Figure::Badge(ref corners, paint) => drawing.badges.push(polygon(corners, paint)),
            Figure::Curve(ref points, width, paint) => {
                let piece = |&[from, to]: &[_; 2]| Line {
                    from: place(from),
                    to: place(to),
                    width: 0.8 * width * pitch,
                    colour: colour_of(paint),
                };
                drawing.lines.extend(points.array_windows().map(piece));
            }
            Figure::Text {
                centre: [x, y],
                size,
                ref text,
                paint,
            } => drawing.labels.push(Label {
                text: text.clone(),
                at: place([x, y + size * DIGIT_HEIGHT / 2.0]),
                is_centred: true,
                size: size * pitch,
                style: FontStyle::Regular,
                colour: colour_of(paint),
            }),
            Figure::Line { from, to, pen } => {
                let (width, colour) = match pen {
                    Pen::Faint => (pitch / 50.0, FAINT),
                    Pen::Thin => (heavy / 6.0, GREY),
                    Pen::Thick => (heavy, BLACK),
                    Pen::Dashes => (pitch / 70.0, BLACK),
                };
                let line = Line {
                    from: place(from),
                    to: place(to),
                    width,
                    colour,
                };
                if pen == Pen::Dashes {
                    drawing.lines.extend(dashed(&line, pitch * 0.07));
                } else {
                    drawing.lines.push(line);
                }
            }
            Figure::Label(cell, ref text) => {
                let ([x, y], [right, down]) = (Figure::corner(cell), Figure::LABEL_START);
                drawing.labels.push(Label {
                    text: text.clone(),
                    at: place([x + right, y + down]),
                    is_centred: false,
                    size: pitch * Figure::LABEL_SIZE,
                    style: FontStyle::Regular,
                    colour: BLACK,
                });
            }
            // Digits give way to what is written in their cell, and so are drawn with that.
            Figure::Digits(..) | Figure::Shade(_) => {}
        }
    }
}

fn dashed(line: &Line, dash: f32) -> impl Iterator<Item = Line> {
    let (across, down) = (line.to.0 - line.from.0, line.to.1 - line.from.1);
    let length = across.hypot(down);
    let at = move |distance: f32| {
        (
            line.from.0 + across * distance / length,
            line.from.1 + down * distance / length,
        )
    };
    dashes(length, dash).map(move |start| Line {
        from: at(start),
        to: at(start + dash),
        ..*line
    })
}

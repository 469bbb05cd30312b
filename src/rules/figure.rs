//! The shapes that rules are drawn with, in the window and on paper.

use crate::basics::{Cell, CellSet, DigitSet};

/// Across and down from the board's top left, in cells.
pub(crate) type Point = [f32; 2];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Figure {
    Shade(Cell),
    /// A horizontal line always runs rightwards, and a vertical one downwards.
    Line {
        from: Point,
        to: Point,
        pen: Pen,
    },
    /// Small text in the top left corner of the cell, such as the total of a cage.
    Label(Cell, String),
    /// The candidates that the puzzle gives. They are drawn like notes while the cell is empty.
    Digits(Cell, DigitSet),
    /// A filled, convex polygon under the grid's lines.
    Patch(Vec<Point>, Paint),
    /// A filled, convex polygon over the grid's lines.
    Badge(Vec<Point>, Paint),
    /// A thin line of this width through the points, under the grid's lines.
    Curve(Vec<Point>, f32, Paint),
    /// Text that lies over the shapes and lines. `size` is that of its font.
    Text {
        centre: Point,
        size: f32,
        text: String,
        paint: Paint,
    },
}

/// A colour by name. The window and the printed page each choose their own shade for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Paint {
    // A digit can be read on these. They lie over each other in this order, the widest lines first.
    Grey,
    Purple,
    Slate,
    Green,
    Orange,
    Blue,
    /// For thin lines, which are quieter than the digits.
    Pencil,
    /// The colour of clues.
    Ink,
    /// The background of a plain cell.
    Paper,
    // These two are the same in a dark window.
    White,
    Black,
}

/// Lines lie over each other in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pen {
    /// A digit can be read across it.
    Faint,
    /// Between cells.
    Thin,
    /// Round a box or a region.
    Thick,
    Dashes,
}

impl Figure {
    /// The size of a label's font, as a share of a cell's side.
    pub const LABEL_SIZE: f32 = 0.23;
    /// From a cell's corner to the left end of its label's baseline.
    pub const LABEL_START: Point = [0.07, 0.25];

    /// The cell's top left.
    pub fn corner(cell: Cell) -> Point {
        [cell.column() as f32, cell.row() as f32]
    }

    /// The bottom right of the room that a label takes.
    pub(super) fn label_end(cell: Cell, label: &str) -> Point {
        let ([left, top], [start, baseline]) = (Self::corner(cell), Self::LABEL_START);
        [
            left + start + Self::LABEL_SIZE * (0.62 * label.len() as f32 + 0.15),
            top + baseline + 0.06,
        ]
    }
}

/// The straight sides of a line that runs round `cells`, at a distance of `inset` inside them.
pub(crate) fn outline(cells: &CellSet, inset: f32) -> Vec<[Point; 2]> {
    let mut sides = Vec::new();
    for (is_horizontal, outward) in [(true, -1), (true, 1), (false, -1), (false, 1)] {
        let step = |cell: Cell, along, out| {
            let (down, right) = if is_horizontal {
                (out, along)
            } else {
                (along, out)
            };
            cell.moved(down, right).filter(|&cell| cells.contains(cell))
        };
        let has_side = |cell: &Cell| step(*cell, 0, outward).is_none();
        // A side stops short at an outer corner, and runs on into an inner one.
        let end = |cell: Cell, way: isize| {
            let reach = if step(cell, way, 0).is_some() {
                0.5 + inset
            } else {
                0.5 - inset
            };
            let (along, out) = (way as f32 * reach, outward as f32 * (0.5 - inset));
            let ([left, top], [x, y]) = (
                Figure::corner(cell),
                if is_horizontal {
                    [along, out]
                } else {
                    [out, along]
                },
            );
            [left + 0.5 + x, top + 0.5 + y]
        };
        let firsts = cells
            .into_iter()
            .filter(has_side)
            .filter(|&cell| step(cell, -1, 0).is_none_or(|before| !has_side(&before)));
        for first in firsts {
            let run = std::iter::successors(Some(first), |&cell| step(cell, 1, 0).filter(has_side));
            sides.push([end(first, -1), end(run.last().unwrap_or(first), 1)]);
        }
    }
    sides
}

/// Where each dash starts on a line of this `length`. It has one at each end, so corners are sharp.
pub(crate) fn dashes(length: f32, dash: f32) -> impl Iterator<Item = f32> {
    let room = (length - dash).max(0.0);
    let gaps = (room / (1.8 * dash)).round().clamp(1.0, 2000.0);
    (0..=gaps as i32).map(move |index| room * index as f32 / gaps)
}

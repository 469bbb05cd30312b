//! Where each cell and line of the board is. Everything lies on whole pixels, at any scale.

use eframe::egui::emath::GuiRounding as _;
use eframe::egui::{Pos2, Rect, Vec2, vec2};

use crate::grid::{Cell, Digit, Layout};
use crate::rules::{NoteArea, Point};

/// The smallest text that can be read, in points.
pub(super) const READABLE: f32 = 8.5;

pub(crate) struct Geometry {
    layout: Layout,
    /// The top left of the first cell's lines.
    origin: Pos2,
    /// From one cell to the next.
    pitch: f32,
    /// The width of a line between cells.
    thin: f32,
    /// How far a box line stands out on each side of a thin one.
    overhang: f32,
    /// One pixel, in points.
    pub(super) pixel: f32,
}

impl Geometry {
    /// The largest board that fits in `square`.
    pub fn fit(square: Rect, layout: &Layout, pixels_per_point: f32) -> Self {
        let pixel = pixels_per_point.recip();
        let margin = layout.sketch().margin;
        let cells = layout.size() as f32 + 2.0 * margin;
        let thin = pixels_per_point.floor().max(1.0) * pixel;
        let overhang = if square.width() / cells < 20.0 {
            pixel
        } else {
            thin
        };
        let room = square.width() - thin - 2.0 * overhang;
        let pitch = (room / cells / pixel).floor().max(4.0) * pixel;
        let inset = vec2(overhang + (room - pitch * cells).max(0.0) / 2.0, overhang)
            + Vec2::splat(margin * pitch);
        Self {
            layout: layout.clone(),
            origin: (square.min + inset).round_to_pixels(pixels_per_point),
            pitch,
            thin,
            overhang,
            pixel,
        }
    }

    /// The whole board, with its frame and any clues outside that.
    pub fn outer(&self) -> Rect {
        let side = self.pitch * self.layout.size() as f32 + self.thin;
        Rect::from_min_size(self.origin, Vec2::splat(side))
            .expand(self.overhang + self.layout.sketch().margin * self.pitch)
    }

    pub fn has_readable_notes(&self) -> bool {
        self.note_size() >= READABLE
    }

    /// The space between a cell's thin lines.
    pub(super) fn cell(&self, cell: Cell) -> Rect {
        let corner = self.origin + vec2(cell.column() as f32, cell.row() as f32) * self.pitch;
        Rect::from_min_max(
            corner + Vec2::splat(self.thin),
            corner + Vec2::splat(self.pitch),
        )
    }

    /// A point of the board's drawing. Where cells meet, it is the middle of their thin lines.
    pub(super) fn point(&self, point: Point) -> Pos2 {
        self.origin + Vec2::from(point) * self.pitch + Vec2::splat(self.thin / 2.0)
    }

    /// A level or upright line, as wide as a thin one and `extra` more on each side.
    pub(super) fn line(&self, [from, to]: [Point; 2], extra: f32) -> Rect {
        let corner = |point: Point| {
            self.origin + (Vec2::from(point) * self.pitch / self.pixel).round() * self.pixel
        };
        Rect::from_min_max(corner(from), corner(to) + Vec2::splat(self.thin)).expand(extra)
    }

    /// The four sides of a line that runs round `rect`, over its thin lines and `extra` past them.
    pub(super) fn border(&self, rect: Rect, extra: f32) -> [Rect; 4] {
        let (outer, inner) = (rect.expand(self.thin + extra), rect.shrink(extra));
        [
            outer.with_max_y(inner.top()),
            outer.with_min_y(inner.bottom()),
            outer.with_max_x(inner.left()),
            outer.with_min_x(inner.right()),
        ]
    }

    pub(super) fn overhang(&self) -> f32 {
        self.overhang
    }

    pub(super) fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let offset = (point - self.origin) / self.pitch;
        let index = |offset: f32| usize::try_from(offset.floor() as i32).ok();
        self.layout.cell(index(offset.y)?, index(offset.x)?)
    }

    pub(super) fn pitch(&self) -> f32 {
        self.pitch
    }

    pub(super) fn digit_size(&self) -> f32 {
        let share = if self.pitch < 32.0 { 0.7 } else { 0.56 };
        (self.pitch * self.note_area().digit_size(share)).clamp(1.0, 120.0)
    }

    pub(super) fn note_area(&self) -> NoteArea {
        self.layout.sketch().notes
    }

    pub(super) fn note_size(&self) -> f32 {
        let (_, across) = self.layout.digit_block();
        let share = (0.86 * self.note_area().scale / across as f32).min(0.24);
        (self.pitch * share).clamp(1.0, 48.0)
    }

    /// That of the disc behind a marked note. It keeps clear of a cage's total.
    pub(super) fn badge_radius(&self) -> f32 {
        let widest = if self.note_area() == NoteArea::WHOLE {
            0.16
        } else {
            0.105
        };
        (self.note_size() * 0.66).min(self.pitch * widest)
    }

    /// From a cell's centre to the centre of its note of `digit`.
    pub(super) fn note_offset(&self, digit: Digit) -> Vec2 {
        let (down, across) = self.layout.digit_block();
        let along = |index: usize, count: usize| (index as f32 + 0.5) / count as f32 - 0.5;
        let (column, row) = (digit.index() % across, digit.index() / across);
        let offset = [along(column, across), along(row, down)].map(|share| 0.88 * share);
        Vec2::from(self.note_area().place(offset)) * self.pitch
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_lie_on_whole_pixels_and_clicks_find_their_cells() {
        let square = Rect::from_min_size(Pos2::new(13.3, 40.7), Vec2::splat(517.9));
        for layout in Layout::all() {
            for scale in [0.8, 1.0, 1.25, 1.5, 2.0, 3.0] {
                let geometry = Geometry::fit(square, &layout, scale);
                assert!(square.expand(1.0).contains_rect(geometry.outer()));
                for cell in layout.cells() {
                    let rect = geometry.cell(cell);
                    assert_eq!(geometry.cell_at(rect.center()), Some(cell));
                    let [top, .., right] = geometry.border(rect, geometry.overhang());
                    for edge in [top.top(), top.bottom(), right.left(), right.right()] {
                        let pixels = edge * scale;
                        assert!((pixels - pixels.round()).abs() < 0.01, "{pixels}");
                    }
                }
            }
        }
    }
}

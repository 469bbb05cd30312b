//! Paints the notes: each in the place of its digit, or packed together, or as dots.

use std::collections::BTreeMap;

use eframe::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::geometry::READABLE;
use super::glyphs::{GlyphBatch, Glyphs};
use super::paint::BoardPainter;
use super::signs::colour_shape;
use crate::grid::{Cell, CellSet, Digit, DigitSet, DigitStyle, Markup, NoteKind, PackedNotes};
use crate::ui::theme;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Face {
    Regular,
    Bold,
    Italic,
}

pub(super) struct NotePainter<'a> {
    picture: &'a BoardPainter<'a>,
    style: DigitStyle,
    /// From a cell's middle to the place of each digit.
    offsets: Vec<Vec2>,
    /// By their size in half points.
    glyphs: BTreeMap<(Face, i32), Glyphs>,
    /// The colours and the strokes, which go under the digits.
    shapes: Vec<Shape>,
    digits: GlyphBatch,
    dots: Mesh,
}

impl<'a> NotePainter<'a> {
    pub fn new(picture: &'a BoardPainter<'a>, style: DigitStyle) -> Self {
        let digits = picture.scene.game.layout().digits().iter();
        let offsets = digits
            .map(|digit| picture.geometry.note_offset(digit))
            .collect();
        Self {
            picture,
            style,
            offsets,
            glyphs: BTreeMap::new(),
            shapes: Vec::new(),
            digits: GlyphBatch::default(),
            dots: Mesh::default(),
        }
    }

    /// Leaves out the notes of the cells that are `drawn_over`.
    pub fn paint(mut self, drawn_over: CellSet) {
        let BoardPainter {
            painter,
            geometry,
            scene,
            ..
        } = self.picture;
        // A lesson's badges stand in the places of their digits.
        let may_pack = scene.lesson.is_none() || scene.game.has_corner_notes();
        let needs_packing = scene.game.has_corner_notes() || self.style == DigitStyle::Numbers;
        let has_places = geometry.has_readable_notes() && !(may_pack && needs_packing);
        for cell in scene
            .game
            .layout()
            .cells()
            .filter(|&cell| !drawn_over.contains(cell))
        {
            let [mut plain, corner] = NoteKind::ALL.map(|kind| scene.game.shown_notes(cell, kind));
            if (plain | corner).is_empty()
                && scene.game.at(cell).digit().is_none()
                && scene.lesson.is_none()
            {
                plain = scene.game.layout().sketch().digits_at(cell);
            }
            if (plain | corner).is_empty() {
                continue;
            }
            if has_places {
                self.in_their_places(cell, plain);
            } else if let Some(packed) = self.pack(plain, corner).filter(|_| may_pack) {
                self.packed(cell, packed);
            } else {
                self.as_dots(cell, plain | corner);
            }
        }
        painter.extend(self.shapes);
        self.digits.paint(painter);
        painter.add(self.dots);
    }

    /// `None` if they would be too small to read.
    fn pack(&self, plain: DigitSet, corner: DigitSet) -> Option<PackedNotes> {
        let pitch = self.picture.geometry.pitch() * self.picture.geometry.note_area().scale;
        let room = (pitch / READABLE).powi(2) / self.style.width();
        if (plain.len() + corner.len()) as f32 > room {
            return None;
        }
        let largest = (1.3 * READABLE / pitch).max(0.24);
        let packed = PackedNotes::new(plain, corner, self.style.width(), largest);
        Some(packed).filter(|packed| packed.size * pitch >= 0.9 * READABLE)
    }

    fn in_their_places(&mut self, cell: Cell, notes: DigitSet) {
        let BoardPainter {
            geometry, scene, ..
        } = self.picture;
        let (centre, markup) = (geometry.cell(cell).center(), scene.game.markup(cell));
        for digit in notes.iter() {
            let place = centre + self.offsets[digit.index()];
            self.note(
                (cell, digit),
                NoteKind::Plain,
                &markup,
                place,
                geometry.note_size(),
            );
        }
    }

    fn packed(&mut self, cell: Cell, packed: PackedNotes) {
        let BoardPainter {
            geometry, scene, ..
        } = self.picture;
        let (rect, markup) = (geometry.cell(cell), scene.game.markup(cell));
        for (digit, kind, offset) in packed.places {
            let place =
                rect.center() + Vec2::from(geometry.note_area().place(offset)) * rect.width();
            self.note(
                (cell, digit),
                kind,
                &markup,
                place,
                packed.size * geometry.pitch() * geometry.note_area().scale,
            );
        }
    }

    fn note(
        &mut self,
        (cell, digit): (Cell, Digit),
        kind: NoteKind,
        markup: &Markup,
        place: Pos2,
        size: f32,
    ) {
        let palette = self.picture.palette;
        let is_sought = self.picture.marks.digit_of_interest == Some(digit);
        let (face, mut ink) = match kind {
            _ if is_sought => (Face::Bold, palette.accent),
            NoteKind::Plain => (Face::Regular, palette.quiet),
            NoteKind::Corner => (Face::Italic, palette.accent),
        };
        if let Some(colour) = markup.note_colour(digit) {
            self.shapes.extend(colour_shape(
                colour,
                place,
                size * 0.56,
                palette.coloured_note(colour),
            ));
            ink = palette.text;
        }
        if self.is_blocked(cell, digit) {
            let reach = vec2(0.45, -0.32) * size;
            self.shapes.push(Shape::line_segment(
                [place - reach, place + reach],
                Stroke::new(size * 0.055, palette.danger),
            ));
            ink = palette.danger;
        }
        let half_points = (2.0 * size).round();
        let glyphs = self
            .glyphs
            .entry((face, half_points as i32))
            .or_insert_with(|| {
                let font = match face {
                    Face::Regular => theme::regular,
                    Face::Bold => theme::bold,
                    Face::Italic => theme::italic,
                };
                self.picture.glyphs(&font(half_points / 2.0))
            });
        self.digits.stamp(glyphs, digit, place, ink);
    }

    /// Too small to read, a note still shows that it is there, and by its place which it is.
    fn as_dots(&mut self, cell: Cell, notes: DigitSet) {
        let BoardPainter {
            geometry,
            palette,
            scene,
            marks,
            ..
        } = self.picture;
        let snap = |length: Vec2| (length / geometry.pixel).round() * geometry.pixel;
        let dot = snap(Vec2::splat(geometry.note_size() * 0.35)).max(Vec2::splat(geometry.pixel));
        let (rect, markup) = (geometry.cell(cell), scene.game.markup(cell));
        let centred = Rect::from_min_size(rect.min + snap((rect.size() - dot) / 2.0), dot);
        // In full ink, thousands of dots would drown the digits.
        let faint: Color32 = palette.cell_line.lerp_to_gamma(palette.quiet, 0.3);
        for digit in notes.iter() {
            let ink = match markup.note_colour(digit) {
                Some(colour) => palette.coloured_shape(colour),
                None if self.is_blocked(cell, digit) => palette.danger,
                None if marks.digit_of_interest == Some(digit) => palette.accent,
                None => faint,
            };
            self.dots
                .add_colored_rect(centred.translate(snap(self.offsets[digit.index()])), ink);
        }
    }

    fn is_blocked(&self, cell: Cell, digit: Digit) -> bool {
        let blocked = self.picture.scene.blocked.as_ref();
        blocked.is_some_and(|blocked| blocked[cell].contains(digit))
    }
}

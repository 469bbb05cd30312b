//! A drawing in pixels.

use std::io;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder as _};
use tiny_skia::{Color, FillRule, LineCap, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::drawing::{Drawing, Label, Line, Patch, Rgb};
use super::typesetter::Typesetter;
use crate::fonts;
use crate::text::text;

/// Pixels to a point: sharp on a dense screen, and good enough for paper.
const SCALE: f32 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bitmap(Pixmap);

/// Pixels are bytes and not floats, so every bitmap equals itself.
impl Eq for Bitmap {}

impl Bitmap {
    pub(super) fn of(drawing: &Drawing, typesetter: &mut Typesetter) -> io::Result<Self> {
        let size = tiny_skia::Size::from_wh(drawing.width * SCALE, drawing.height * SCALE);
        let size = size.map(|size| size.to_int_size());
        let pixels = size.and_then(|size| Pixmap::new(size.width(), size.height()));
        let pixels = pixels.ok_or_else(|| io::Error::other(text!(picture_no_area)))?;
        let mut bitmap = Self(pixels);
        bitmap.0.fill(Color::WHITE);
        for patch in &drawing.patches {
            bitmap.fill(patch);
        }
        for line in &drawing.lines {
            bitmap.stroke(line);
        }
        for badge in &drawing.badges {
            bitmap.fill(badge);
        }
        for label in &drawing.labels {
            bitmap.write(label, typesetter);
        }
        Ok(bitmap)
    }

    /// Width and height.
    pub fn size(&self) -> [usize; 2] {
        [self.0.width(), self.0.height()].map(|side| side as usize)
    }

    /// Red, green, blue and alpha, row by row.
    pub fn rgba(&self) -> &[u8] {
        self.0.data()
    }

    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let (mut file, width, height) = (Vec::new(), self.0.width(), self.0.height());
        // Every pixel is opaque, so it makes no difference that its colour is premultiplied.
        PngEncoder::new_with_quality(&mut file, CompressionType::Fast, FilterType::Sub)
            .write_image(self.rgba(), width, height, ExtendedColorType::Rgba8)
            .map_err(io::Error::other)?;
        Ok(file)
    }

    fn fill(&mut self, patch: &Patch) {
        let mut outline = PathBuilder::new();
        for &(x, y) in &patch.corners {
            if outline.is_empty() {
                outline.move_to(x, y);
            } else {
                outline.line_to(x, y);
            }
        }
        if let Some(outline) = outline.finish() {
            let place = Transform::from_scale(SCALE, SCALE);
            self.0.fill_path(
                &outline,
                &paint(patch.colour),
                FillRule::Winding,
                place,
                None,
            );
        }
    }

    fn stroke(&mut self, line: &Line) {
        let width = (line.width * SCALE).round().max(1.0);
        // A line of an odd width is sharp only through the middle of its pixels.
        let snap = |length: f32| (length * SCALE).round() + width % 2.0 / 2.0;
        let mut path = PathBuilder::new();
        path.move_to(snap(line.from.0), snap(line.from.1));
        path.line_to(snap(line.to.0), snap(line.to.1));
        let stroke = Stroke {
            width,
            line_cap: LineCap::Square,
            ..Stroke::default()
        };
        if let Some(path) = path.finish() {
            self.0.stroke_path(
                &path,
                &paint(line.colour),
                &stroke,
                Transform::identity(),
                None,
            );
        }
    }

    fn write(&mut self, label: &Label, typesetter: &mut Typesetter) {
        let text = typesetter.set(&label.text, label.style);
        for run in &text.runs {
            let (face, (mut x, y)) = (&typesetter.faces[run.face], text.origin(run, label));
            let scale = label.size / face.units_per_em;
            for glyph in &run.glyphs {
                let (right, up) = (glyph.offset.0 * label.size, glyph.offset.1 * label.size);
                let place = Transform::from_row(scale, 0.0, 0.0, -scale, x + right, y - up)
                    .post_scale(SCALE, SCALE);
                if let Some(path) = fonts::outline(face.bytes(), face.index, glyph.id) {
                    self.0
                        .fill_path(&path, &paint(label.colour), FillRule::Winding, place, None);
                }
                x += glyph.advance * label.size;
            }
        }
    }
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

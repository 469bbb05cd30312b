//! The typeface of the window and of the printed page.

use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider as _};
use tiny_skia::{Path, PathBuilder};

pub(crate) static REGULAR: &[u8] = include_bytes!("../assets/fonts/Inter-Regular.otf");
pub(crate) static BOLD: &[u8] = include_bytes!("../assets/fonts/Inter-Bold.otf");
pub(crate) static ITALIC: &[u8] = include_bytes!("../assets/fonts/Inter-Italic.otf");

/// A glyph of the font at `index` in `file`, in the font's own units. A space has none.
pub(crate) fn outline(file: &[u8], index: u32, glyph: u32) -> Option<Path> {
    let font = FontRef::from_index(file, index).ok()?;
    let mut pen = Pen(PathBuilder::new());
    let glyph = font.outline_glyphs().get(GlyphId::new(glyph))?;
    glyph
        .draw(skrifa::instance::Size::unscaled(), &mut pen)
        .ok()?;
    pen.0.finish()
}

/// Whether the font at `index` in `file` has an outline for `character`, and not just a bitmap.
pub(crate) fn has_outline(file: &[u8], index: u32, character: char) -> bool {
    FontRef::from_index(file, index).is_ok_and(|font| {
        let glyph = font.charmap().map(character);
        glyph.is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
    })
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

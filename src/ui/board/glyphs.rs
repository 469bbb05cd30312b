//! Each digit laid out once, to be stamped wherever it stands.

use std::sync::Arc;

use eframe::egui::{Color32, FontId, Galley, Painter, Pos2, Shape, Vec2, vec2};

use crate::grid::{Digit, Layout};
use crate::text::Text;

pub(super) struct Glyphs {
    /// Each digit, and the way from its corner to its centre.
    glyphs: Vec<(Arc<Galley>, Vec2)>,
}

impl Glyphs {
    pub fn new(painter: &Painter, layout: &Layout, font: &FontId) -> Self {
        let galley_of = |text| painter.layout_no_wrap(text, font.clone(), Color32::PLACEHOLDER);
        // Centred by their ink and not their line, yet all on one baseline.
        let middle = galley_of("8".to_owned()).mesh_bounds.center().y;
        let glyph = |digit: Digit| {
            let galley = galley_of(Text::from(digit).into());
            let centre = vec2(galley.mesh_bounds.center().x, middle);
            (galley, centre)
        };
        let glyphs = layout.digits().iter().map(glyph).collect();
        Self { glyphs }
    }

    pub fn stamp(&self, digit: Digit, centre: Pos2, ink: Color32) -> Shape {
        let (galley, to_centre) = &self.glyphs[digit.index()];
        Shape::galley(centre - *to_centre, Arc::clone(galley), ink)
    }
}

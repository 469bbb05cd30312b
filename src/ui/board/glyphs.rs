//! Each digit laid out once, to be stamped wherever it stands.

use std::sync::Arc;

use eframe::egui::emath::GuiRounding as _;
use eframe::egui::epaint::Vertex;
use eframe::egui::{Color32, FontId, Galley, Mesh, Painter, Pos2, Shape, Vec2, vec2};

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

/// Many digits as one shape. A shape for each of 729 notes would take much of a frame.
#[derive(Default)]
pub(super) struct GlyphBatch(Mesh);

impl GlyphBatch {
    pub fn stamp(&mut self, glyphs: &Glyphs, digit: Digit, centre: Pos2, color: Color32) {
        let (galley, to_centre) = &glyphs.glyphs[digit.index()];
        let corner = (centre - *to_centre).round_to_pixels(galley.pixels_per_point);
        for row in &galley.rows {
            let (mesh, shift) = (&row.visuals.mesh, corner.to_vec2() + row.pos.to_vec2());
            let first = self.0.vertices.len() as u32;
            self.0
                .indices
                .extend(mesh.indices.iter().map(|index| first + index));
            let placed = |&Vertex { pos, uv, .. }| Vertex {
                pos: pos + shift,
                uv,
                color,
            };
            self.0.vertices.extend(mesh.vertices.iter().map(placed));
        }
    }

    /// It goes in place of the mesh of some text, since only for text does egui fit the
    /// coordinates to its font texture, which may still grow in this frame.
    pub fn paint(self, painter: &Painter) {
        let (mesh, ink) = (self.0, Color32::PLACEHOLDER);
        let mut galley =
            Arc::unwrap_or_clone(painter.layout_no_wrap("0".into(), FontId::default(), ink));
        (galley.num_vertices, galley.num_indices) = (mesh.vertices.len(), mesh.indices.len());
        galley.mesh_bounds = painter.clip_rect();
        if let Some(row) = galley.rows.first_mut() {
            row.pos = Pos2::ZERO;
            let visuals = &mut Arc::make_mut(&mut row.row).visuals;
            (visuals.mesh, visuals.mesh_bounds) = (mesh, galley.mesh_bounds);
        }
        painter.galley(Pos2::ZERO, galley.into(), Color32::TRANSPARENT);
    }
}

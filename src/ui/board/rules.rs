//! Paints a layout's figures: its lines, and whatever a variant adds.

use eframe::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::geometry::Geometry;
use super::paint::BoardPainter;
use crate::grid::{CellSet, Layout};
use crate::rules::{Figure, Paint, Pen, Point, dashes};
use crate::ui::palette::Palette;
use crate::ui::theme;

impl BoardPainter<'_> {
    fn figures(&self) -> &[Figure] {
        &self.scene.game.layout().sketch().figures
    }

    pub(super) fn shaded_by_rules(&self) -> CellSet {
        let cells = self.figures().iter().filter_map(|figure| match *figure {
            Figure::Shade(cell) => Some(cell),
            _ => None,
        });
        cells.collect()
    }

    /// The lines, discs and circles of rules, which lie under the grid's lines.
    pub(super) fn paint_patches(&self) {
        for figure in self.figures() {
            match *figure {
                Figure::Patch(ref corners, paint) => self.fill(corners, paint),
                Figure::Curve(ref points, width, paint) => {
                    let width = (width * self.geometry.pitch()).max(self.geometry.pixel);
                    self.painter.line(
                        self.placed(points),
                        Stroke::new(width, self.palette.paint(paint)),
                    );
                }
                _ => {}
            }
        }
    }

    /// The signs on edges and corners, and the clues outside.
    pub(super) fn paint_badges(&self) {
        for figure in self.figures() {
            match *figure {
                Figure::Badge(ref corners, paint) => self.fill(corners, paint),
                Figure::Text {
                    centre,
                    size,
                    ref text,
                    paint,
                } => {
                    let (font, ink) = (
                        theme::regular(size * self.geometry.pitch()),
                        self.palette.paint(paint),
                    );
                    let galley = self.painter.layout_no_wrap(text.clone(), font, ink);
                    self.painter.galley(
                        self.geometry.point(centre) - galley.mesh_bounds.center().to_vec2(),
                        galley,
                        ink,
                    );
                }
                _ => {}
            }
        }
    }

    fn fill(&self, corners: &[Point], paint: Paint) {
        self.painter.add(Shape::convex_polygon(
            self.placed(corners),
            self.palette.paint(paint),
            Stroke::NONE,
        ));
    }

    fn placed(&self, points: &[Point]) -> Vec<Pos2> {
        points
            .iter()
            .map(|&point| self.geometry.point(point))
            .collect()
    }

    /// Slanted lines are painted at once. The rest go in `mesh`, which is painted over them.
    pub(super) fn add_lines(&self, mesh: &mut Mesh) {
        let (geometry, palette) = (self.geometry, self.palette);
        for figure in self.figures() {
            let &Figure::Line { from, to, pen } = figure else {
                continue;
            };
            match pen {
                Pen::Faint => {
                    let stroke = Stroke::new(
                        (geometry.pitch() / 36.0).max(geometry.pixel),
                        palette.faint_line,
                    );
                    self.painter
                        .line_segment([from, to].map(|point| geometry.point(point)), stroke);
                }
                Pen::Thin => {
                    mesh.add_colored_rect(geometry.line([from, to], 0.0), palette.cell_line);
                }
                Pen::Thick => mesh.add_colored_rect(
                    geometry.line([from, to], geometry.overhang()),
                    palette.box_line,
                ),
                Pen::Dashes => add_dashes(mesh, [from, to], geometry, palette.quiet),
            }
        }
    }

    pub(super) fn paint_labels(&self) {
        let (geometry, palette) = (self.geometry, self.palette);
        let font = theme::regular(geometry.pitch() * Figure::LABEL_SIZE);
        for figure in self.figures() {
            if let Figure::Label(cell, text) = figure {
                let start = geometry.point(Figure::corner(*cell))
                    + Vec2::from(Figure::LABEL_START) * geometry.pitch();
                let galley = self
                    .painter
                    .layout_no_wrap(text.clone(), font.clone(), palette.text);
                // It keeps clear of a thick line, however small the cell.
                let least = geometry.cell(*cell).min + Vec2::splat(geometry.overhang())
                    - galley.mesh_bounds.min.to_vec2();
                let corner = (start - vec2(0.0, galley.mesh_bounds.bottom())).max(least);
                self.painter
                    .add(Shape::galley(corner, galley, palette.text));
            }
        }
        let regions = self.scene.game.layout().rules().regions().drawn().iter();
        for (region, number) in regions.zip(1..).filter(|_| self.scene.numbers_regions) {
            for cell in *region {
                let corner =
                    geometry.cell(cell).right_bottom() - vec2(0.1, 0.05) * geometry.pitch();
                self.painter.text(
                    corner,
                    Align2::RIGHT_BOTTOM,
                    number,
                    font.clone(),
                    palette.quiet,
                );
            }
        }
    }
}

/// Every dash is the same whole number of pixels long.
fn add_dashes(mesh: &mut Mesh, ends: [Point; 2], geometry: &Geometry, ink: Color32) {
    let (line, pixel) = (geometry.line(ends, 0.0), geometry.pixel);
    let way = if line.width() > line.height() {
        Vec2::X
    } else {
        Vec2::Y
    };
    let (length, dash) = (
        line.size().dot(way),
        (geometry.pitch() * 0.07 / pixel).round().max(2.0) * pixel,
    );
    let size = line.size() - way * (length - dash).max(0.0);
    for start in dashes(length, dash) {
        mesh.add_colored_rect(
            Rect::from_min_size(line.min + way * (start / pixel).round() * pixel, size),
            ink,
        );
    }
}

/// Paints a small board with no digits. It leaves out the lines that `inks` gives no colour.
pub(in crate::ui) fn sketch_small(
    painter: &Painter,
    square: Rect,
    layout: &Layout,
    inks: impl Fn(Pen) -> Option<Color32>,
    palette: &Palette,
) {
    let (pitch, pixel) = (
        square.width() / layout.size() as f32,
        painter.pixels_per_point().recip(),
    );
    let place = |point: Point| square.min + (Vec2::from(point) * pitch / pixel).round() * pixel;
    let mut mesh = Mesh::default();
    let mut fill = |[x, y]: Point, ink| {
        mesh.add_colored_rect(
            Rect::from_min_max(place([x, y]), place([x + 1.0, y + 1.0])),
            ink,
        );
    };
    layout
        .cells()
        .for_each(|cell| fill(Figure::corner(cell), palette.surface));
    for figure in &layout.sketch().figures {
        if let Figure::Shade(cell) = *figure {
            fill(Figure::corner(cell), palette.rule_shade);
        }
    }
    painter.add(mesh);
    for figure in &layout.sketch().figures {
        if let Figure::Line { from, to, pen } = *figure
            && let Some(ink) = inks(pen)
        {
            painter.line_segment(
                [from, to].map(|point| place(point) + Vec2::splat(pixel / 2.0)),
                Stroke::new(pixel, ink),
            );
        }
    }
}

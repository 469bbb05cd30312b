//! Paints the board: tints and lines, then digits and their marks.

use eframe::egui::{Color32, FontId, Mesh, Painter, Rect};

use super::geometry::Geometry;
use super::glyphs::Glyphs;
use super::marks::{Marks, Tint};
use super::signs::Signs;
use crate::editor::{Scene, Selection};
use crate::grid::{Cell, House, Ink, Mark};
use crate::rules::outline;
use crate::ui::palette::Palette;
use crate::ui::theme;

pub(super) struct BoardPainter<'a> {
    pub painter: &'a Painter,
    pub palette: &'a Palette,
    pub geometry: &'a Geometry,
    pub scene: &'a Scene<'a>,
    pub marks: &'a Marks,
}

impl BoardPainter<'_> {
    /// A mesh of plain rectangles has no soft edges, so the lines stay sharp.
    pub fn paint_grid(&self) {
        let (geometry, palette) = (self.geometry, self.palette);
        let layout = self.scene.game.layout();
        let (mut cells, shaded) = (Mesh::default(), self.shaded_by_rules());
        for cell in layout.cells() {
            cells.add_colored_rect(
                geometry.cell(cell),
                self.background(cell, shaded.contains(cell)),
            );
        }
        self.painter.add(cells);
        self.paint_patches();

        let (mut mesh, heavy) = (Mesh::default(), geometry.overhang());
        self.add_lines(&mut mesh);
        let mut surround = |house: &House, extra, colour| {
            for side in outline(&house.cells[..].into(), 0.0) {
                mesh.add_colored_rect(geometry.line(side, extra), colour);
            }
        };
        for house in &self.scene.faulty_boxes {
            surround(house, 2.0 * heavy, palette.danger);
        }
        for mark in self.scene.lesson.iter().flatten() {
            if let &Mark::House(house) = mark {
                surround(&layout[house], heavy, palette.accent);
            }
        }
        if let Some(selection) = self.scene.selection {
            self.add_selection(&mut mesh, selection);
        }
        self.painter.add(mesh);
        self.paint_badges();
    }

    fn background(&self, cell: Cell, is_shaded: bool) -> Color32 {
        let (tint, palette) = (self.marks.tints[cell], self.palette);
        match &self.scene.heat {
            // The root keeps a few very busy cells from washing out the rest.
            Some(heat) if tint <= Tint::SameHouse => palette.heated(heat[cell].sqrt()),
            _ if let Some(colour) = self.scene.game.markup(cell).colour
                && !tint.is_a_finding() =>
            {
                palette.coloured_cell(colour)
            }
            _ if is_shaded && tint == Tint::Plain => palette.rule_shade,
            _ if is_shaded && tint <= Tint::FaultyBox => palette.tinted_rule_shade,
            _ => tint.colour(palette),
        }
    }

    fn add_selection(&self, mesh: &mut Mesh, selection: &Selection) {
        let (geometry, palette) = (self.geometry, self.palette);
        let (layout, heavy) = (self.scene.game.layout(), geometry.overhang());
        for cell in layout.cells().filter(|&cell| selection.contains(cell)) {
            // A cell's own colour hides the selection's tint.
            let is_coloured = self.scene.game.markup(cell).colour.is_some();
            let extra = if is_coloured { heavy } else { 0.0 };
            self.outline(mesh, geometry.cell(cell), extra, palette.accent);
        }
        // With no cell selected, keys would still go here, and the pad would not.
        let ink = if selection.is_empty() {
            palette.box_line.lerp_to_gamma(palette.surface, 0.3)
        } else {
            palette.accent
        };
        self.outline(mesh, geometry.cell(selection.cursor()), heavy, ink);
    }

    fn outline(&self, mesh: &mut Mesh, rect: Rect, extra: f32, colour: Color32) {
        for side in self.geometry.border(rect, extra) {
            mesh.add_colored_rect(side, colour);
        }
    }

    pub fn paint_digits(&self) {
        let (game, palette) = (&*self.scene.game, self.palette);
        let size = self.geometry.digit_size();
        let [clues, answers, solver] = [Ink::Clue, Ink::Answer, Ink::Solver].map(|ink| {
            let (font, colour) = style(ink, size, palette);
            (self.glyphs(&font), colour)
        });
        let mut shapes = Vec::new();
        for cell in game.layout().cells() {
            let rect = self.geometry.cell(cell);
            let signs = Signs {
                painter: self.painter,
                palette,
                cell: rect,
                has_totals: self.geometry.note_area().is_under_totals(),
            };
            if self.scene.undrawn.contains(cell) && game.at(cell).digit().is_none() {
                shapes.push(signs.undrawn());
            }
            if let Some(colour) = game.markup(cell).colour {
                shapes.extend(signs.colour(colour));
            }
            if self.scene.shaded.contains(cell) {
                shapes.push(signs.shaded());
            }
            if self.scene.since_checkpoint.contains(cell) {
                shapes.extend(signs.since_checkpoint());
            }
            if let Some(flag) = self.scene.flags[cell] {
                shapes.extend(signs.flag(flag, game.at(cell)));
            }
            let Some((digit, ink)) = game.at(cell).shown() else {
                // An impossible total is a conflict with no digit in it.
                shapes.extend(self.marks.is_in_conflict(cell).then(|| signs.conflict()));
                continue;
            };
            let &(ref glyphs, mut colour) = match ink {
                Ink::Clue => &clues,
                Ink::Answer => &answers,
                Ink::Solver => &solver,
            };
            if self.marks.is_in_conflict(cell) {
                colour = palette.danger;
                shapes.push(signs.conflict());
            }
            if let Some(answer) = game.at(cell).corrected() {
                colour = palette.danger;
                shapes.extend(signs.crossed_out(answer, palette.danger));
            }
            shapes.push(glyphs.stamp(digit, rect.center(), colour));
        }
        self.painter.extend(shapes);
    }

    pub fn glyphs(&self, font: &FontId) -> Glyphs {
        Glyphs::new(self.painter, self.scene.game.layout(), font)
    }
}

pub(super) fn style(ink: Ink, size: f32, palette: &Palette) -> (FontId, Color32) {
    match ink {
        Ink::Clue => (theme::bold(size), palette.text),
        Ink::Answer => (theme::regular(size), palette.accent),
        Ink::Solver => (theme::italic(size * 0.9), palette.quiet),
    }
}

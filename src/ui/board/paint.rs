//! Paints the board: tints and lines, then notes, then digits and their marks.

use eframe::egui::{Color32, FontId, Mesh, Painter, Rect, Vec2, vec2};

use super::geometry::Geometry;
use super::glyphs::Glyphs;
use super::marks::{Marks, Tint};
use super::signs::Signs;
use crate::editor::{Scene, Selection};
use crate::grid::{Cell, CellSet, Digit, HouseKind, Ink, Mark};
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
    /// Leaves out the notes of the cells that are `drawn_over`.
    pub fn paint_contents(&self, drawn_over: CellSet) {
        if self.geometry.has_readable_notes() {
            self.paint_notes(drawn_over);
        } else {
            self.paint_notes_as_dots(drawn_over);
        }
        self.paint_digits();
    }

    /// A mesh of plain rectangles has no soft edges, so the lines stay sharp.
    pub fn paint_grid(&self) {
        let (geometry, palette) = (self.geometry, self.palette);
        let layout = self.scene.game.layout();
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(geometry.outer(), palette.cell_line);
        for cell in layout.cells() {
            mesh.add_colored_rect(geometry.cell(cell), self.background(cell));
        }

        let mut outline = |rect, extra, colour| self.outline(&mut mesh, rect, extra, colour);
        let heavy = geometry.overhang();
        for house in layout.houses().iter().filter(|h| h.kind == HouseKind::Box) {
            outline(geometry.house(house), heavy, palette.box_line);
        }
        for conflict in self.scene.conflicts.iter() {
            outline(geometry.house(&conflict.house), 0.0, palette.danger);
        }
        for house in &self.scene.faulty_boxes {
            outline(geometry.house(house), 2.0 * heavy, palette.danger);
        }
        for mark in self.scene.lesson.iter().flatten() {
            if let &Mark::House(house) = mark {
                outline(geometry.house(&layout[house]), heavy, palette.accent);
            }
        }
        if let Some(selection) = self.scene.selection {
            self.add_selection(&mut mesh, selection);
        }
        self.painter.add(mesh);
    }

    fn background(&self, cell: Cell) -> Color32 {
        let (tint, palette) = (self.marks.tints[cell], self.palette);
        match &self.scene.heat {
            // The root keeps a few very busy cells from washing out the rest.
            Some(heat) if tint <= Tint::SameHouse => palette.heated(heat[cell].sqrt()),
            _ => tint.colour(palette),
        }
    }

    fn add_selection(&self, mesh: &mut Mesh, selection: &Selection) {
        let (geometry, palette) = (self.geometry, self.palette);
        let (layout, heavy) = (self.scene.game.layout(), geometry.overhang());
        for cell in layout.cells().filter(|&cell| selection.contains(cell)) {
            self.outline(mesh, geometry.cell(cell), 0.0, palette.accent);
        }
        let cursor = geometry.cell(selection.cursor());
        if selection.contains(selection.cursor()) {
            self.outline(mesh, cursor, heavy, palette.accent);
        } else {
            // Keys would go here, but the pad would not, so it must not look selected.
            let underline = cursor
                .shrink((cursor.width() * 0.08).round())
                .shrink2(vec2(cursor.width() * 0.2, 0.0));
            mesh.add_colored_rect(
                underline.with_min_y(underline.bottom() - 2.0 * heavy),
                palette.accent,
            );
        }
    }

    fn outline(&self, mesh: &mut Mesh, rect: Rect, extra: f32, colour: Color32) {
        for side in self.geometry.border(rect, extra) {
            mesh.add_colored_rect(side, colour);
        }
    }

    fn paint_notes(&self, skipped: CellSet) {
        let game = &*self.scene.game;
        let size = self.geometry.note_size();
        let [plain, bold] = [theme::regular(size), theme::bold(size)].map(|f| self.glyphs(&f));
        let offsets = self.note_offsets();
        let mut shapes = Vec::new();
        for cell in game
            .layout()
            .cells()
            .filter(|&cell| !skipped.contains(cell))
        {
            let centre = self.geometry.cell(cell).center();
            shapes.extend(game.at(cell).shown_notes().iter().map(|digit| {
                let place = centre + offsets[digit.index()];
                if self.is_sought(digit) {
                    bold.stamp(digit, place, self.palette.accent)
                } else {
                    plain.stamp(digit, place, self.palette.quiet)
                }
            }));
        }
        self.painter.extend(shapes);
    }

    /// Too small to read, a note still shows that it is there, and by its place which it is.
    fn paint_notes_as_dots(&self, skipped: CellSet) {
        let (game, pixel) = (&*self.scene.game, self.geometry.pixel);
        let snap = |length: Vec2| (length / pixel).round() * pixel;
        let dot = snap(Vec2::splat(self.geometry.note_size() * 0.35)).max(Vec2::splat(pixel));
        let offsets: Vec<Vec2> = self.note_offsets().into_iter().map(snap).collect();
        // In full ink, thousands of dots would drown the digits.
        let faint = self
            .palette
            .cell_line
            .lerp_to_gamma(self.palette.quiet, 0.3);
        let mut mesh = Mesh::default();
        for cell in game
            .layout()
            .cells()
            .filter(|&cell| !skipped.contains(cell))
        {
            let rect = self.geometry.cell(cell);
            let centred = Rect::from_min_size(rect.min + snap((rect.size() - dot) / 2.0), dot);
            for digit in game.at(cell).shown_notes().iter() {
                let dot = centred.translate(offsets[digit.index()]);
                let is_sought = self.is_sought(digit);
                mesh.add_colored_rect(
                    dot,
                    if is_sought {
                        self.palette.accent
                    } else {
                        faint
                    },
                );
            }
        }
        self.painter.add(mesh);
    }

    fn note_offsets(&self) -> Vec<Vec2> {
        let digits = self.scene.game.layout().digits().iter();
        digits.map(|d| self.geometry.note_offset(d)).collect()
    }

    fn is_sought(&self, digit: Digit) -> bool {
        self.marks.digit_of_interest == Some(digit)
    }

    fn paint_digits(&self) {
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
            };
            if let Some(flag) = self.scene.flags[cell] {
                shapes.extend(signs.flag(flag, game.at(cell)));
            }
            let Some((digit, ink)) = game.at(cell).shown() else {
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

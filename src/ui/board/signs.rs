//! The shape that goes with each thing said of a cell, so that colour is never the only cue.

use eframe::egui::{Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use crate::editor::{Flag, Trace};
use crate::grid::{Colour, Contents, Digit};
use crate::text::Text;
use crate::ui::palette::Palette;
use crate::ui::theme;

/// From one dash or dot to the next. A tiny cell would make that zero or less, and the line endless.
const SHORTEST_STEP: f32 = 1.0;

pub(in crate::ui) fn colour_shape(
    colour: Colour,
    centre: Pos2,
    radius: f32,
    ink: Color32,
) -> impl Iterator<Item = Shape> {
    colour.shape().iter().map(move |polygon| {
        let corners = polygon.iter().map(|&[x, y]| centre + vec2(x, y) * radius);
        Shape::convex_polygon(corners.collect(), ink, Stroke::NONE)
    })
}

pub(super) struct Signs<'a> {
    pub painter: &'a Painter,
    pub palette: &'a Palette,
    pub cell: Rect,
    /// The top left corner is theirs.
    pub has_totals: bool,
}

impl Signs<'_> {
    /// A triangle in the corner.
    pub fn conflict(&self) -> Shape {
        let (corner, leg) = (self.cell.right_top(), self.part(0.26));
        let points = vec![corner, corner + vec2(0.0, leg), corner - vec2(leg, 0.0)];
        Shape::convex_polygon(points, self.palette.danger, Stroke::NONE)
    }

    /// At the left edge, where no note stands.
    pub fn colour(&self, colour: Colour) -> impl Iterator<Item = Shape> {
        let radius = self.part(0.06).max(2.0);
        let centre = self.cell.left_top() + vec2(1.2 * radius + self.part(0.035), self.part(0.655));
        colour_shape(colour, centre, radius, self.palette.coloured_shape(colour))
    }

    /// A dot in the middle.
    pub fn undrawn(&self) -> Shape {
        Shape::circle_filled(
            self.cell.center(),
            self.part(0.035).max(1.5),
            self.palette.quiet,
        )
    }

    /// A frame with round corners.
    pub fn shaded(&self) -> Shape {
        let stroke = Stroke::new(self.part(0.022).max(1.0), self.palette.success);
        Shape::rect_stroke(
            self.cell.shrink(self.part(0.03).max(1.0)),
            self.part(0.14),
            stroke,
            StrokeKind::Inside,
        )
    }

    /// A row of dots along the foot of the cell.
    pub fn since_checkpoint(&self) -> Vec<Shape> {
        let (y, reach) = (
            self.cell.bottom() - self.part(0.07).max(2.0),
            self.part(0.24),
        );
        let ends = [-reach, reach + 1.0].map(|x| Pos2::new(self.cell.center().x + x, y));
        Shape::dotted_line(
            &ends,
            self.palette.warning,
            (reach / 2.0).max(SHORTEST_STEP),
            self.part(0.03).max(1.0),
        )
    }

    /// A digit that has been replaced, small and struck through.
    pub fn crossed_out(&self, digit: Digit, ink: Color32) -> [Shape; 2] {
        let (size, centre) = (self.part(0.3), self.free_corner());
        let reach = vec2(0.42, -0.3) * size;
        let stroke = Stroke::new((size * 0.07).max(1.0), ink);
        [
            self.text(Text::from(digit).into(), centre, theme::regular(size), ink),
            Shape::line_segment([centre - reach, centre + reach], stroke),
        ]
    }

    pub fn flag(&self, flag: Flag, contents: Contents) -> Vec<Shape> {
        let (palette, centre) = (self.palette, self.cell.center());
        let question =
            |text, at, share| self.text(text, at, theme::bold(self.part(share)), palette.warning);
        match flag {
            // Once it is corrected, its crossed-out digit says the same.
            Flag::Mistake if contents.corrected().is_some() => Vec::new(),
            Flag::Mistake => vec![self.ring()],
            Flag::Suspect => vec![question("?".into(), self.free_corner(), 0.3)],
            Flag::Doubtful => [
                self.flag(Flag::Suspect, contents),
                self.dashed_frame(palette.warning),
            ]
            .concat(),
            Flag::Disputed(typed) => {
                let at = self.free_corner() + vec2(self.part(0.03), 0.0);
                vec![question(format!("{}?", Text::from(typed)), at, 0.26)]
            }
            Flag::Repaired(was) => {
                let crossed_out = |clue| self.crossed_out(clue, palette.quiet);
                was.into_iter().flat_map(crossed_out).collect()
            }
            Flag::Redrawn | Flag::Spare => self.dashed_frame(palette.success),
            Flag::Ambiguous | Flag::Settled => vec![self.diamond()],
            Flag::Missing if contents == Contents::default() => [
                vec![question("?".into(), centre, 0.56)],
                self.dashed_frame(palette.warning),
            ]
            .concat(),
            Flag::LostNote | Flag::Missing => self.dashed_frame(palette.warning),
            Flag::Trace(trace) => self.trace(trace),
        }
    }

    pub fn trace(&self, trace: Trace) -> Vec<Shape> {
        let (palette, centre) = (self.palette, self.cell.center());
        let font = theme::regular(self.part(0.56));
        let large =
            |digit: Digit, ink| self.text(Text::from(digit).into(), centre, font.clone(), ink);
        let slash = |across, down| {
            let reach = vec2(self.part(across), self.part(down));
            Shape::line_segment(
                [centre - reach, centre + reach],
                self.stroke(palette.danger),
            )
        };
        match trace {
            Trace::Tried(digit) => [
                vec![large(digit, palette.accent)],
                self.dashed_frame(palette.accent),
            ]
            .concat(),
            Trace::Rejected(digit) => vec![large(digit, palette.danger), slash(0.28, -0.28)],
            Trace::Blocker => vec![self.ring()],
            Trace::Stuck => vec![slash(0.22, 0.22), slash(0.22, -0.22)],
            Trace::Placed => {
                let (stroke, kind) = (self.stroke(palette.accent), StrokeKind::Inside);
                vec![Shape::rect_stroke(self.cell, 0, stroke, kind)]
            }
            Trace::TakenBack(digit) => vec![large(digit, palette.warning), self.arrowhead_back()],
        }
    }

    fn ring(&self) -> Shape {
        let stroke = self.stroke(self.palette.danger);
        Shape::circle_stroke(self.cell.center(), self.part(0.4), stroke)
    }

    fn arrowhead_back(&self) -> Shape {
        let corners = [(0.07, 0.0), (0.23, -0.13), (0.23, 0.13)];
        let points =
            corners.map(|(x, y)| self.cell.left_center() + vec2(self.part(x), self.part(y)));
        Shape::convex_polygon(points.into(), self.palette.warning, Stroke::NONE)
    }

    fn dashed_frame(&self, ink: Color32) -> Vec<Shape> {
        let stroke = self.stroke(ink);
        let frame = self.cell.shrink(stroke.width * 1.2);
        let (start, dash) = (frame.left_top(), (frame.width() / 10.0).max(SHORTEST_STEP));
        let path = [
            start,
            frame.right_top(),
            frame.right_bottom(),
            frame.left_bottom(),
            start,
        ];
        Shape::dashed_line(&path, stroke, dash, dash)
    }

    fn diamond(&self) -> Shape {
        let reach = self.part(0.06).max(2.0);
        let centre = self.cell.left_top() + vec2(1.6, 1.6) * reach;
        let arms = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
        let points = arms.map(|(x, y)| centre + vec2(x, y) * reach);
        Shape::convex_polygon(points.into(), self.palette.warning, Stroke::NONE)
    }

    fn text(&self, text: String, centre: Pos2, font: FontId, ink: Color32) -> Shape {
        let text = self.painter.layout_no_wrap(text, font, ink);
        Shape::galley(centre - text.mesh_bounds.center().to_vec2(), text, ink)
    }

    /// The middle of a small sign: at the top left, or else at the bottom left.
    fn free_corner(&self) -> Pos2 {
        let offset = if self.has_totals {
            vec2(0.22, 0.74)
        } else {
            vec2(0.18, 0.21)
        };
        self.cell.left_top() + vec2(self.part(offset.x), self.part(offset.y))
    }

    fn stroke(&self, ink: Color32) -> Stroke {
        Stroke::new(self.part(0.035).max(1.2), ink)
    }

    /// This share of the cell's width.
    fn part(&self, share: f32) -> f32 {
        self.cell.width() * share
    }
}

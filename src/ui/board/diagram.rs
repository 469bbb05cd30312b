//! A lesson drawn over the board: badges on candidates, and arrows between them.

use std::collections::BTreeMap;

use eframe::egui::emath::Rot2;
use eframe::egui::epaint::QuadraticBezierShape;
use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::paint::BoardPainter;
use super::spots::Spots;
use crate::grid::{Cell, CellSet, Colour, Link, Mark, Placement, Role};
use crate::ui::theme;

/// The radius of the smallest badge whose digit can be read.
const LEAST_RADIUS: f32 = 6.0;

/// A cell that loses more candidates than this has no rings round them, so that those it keeps still show.
const MOST_RINGS: usize = 3;
/// The opacity of what a long lesson is not speaking of just now.
const FAINT: f32 = 0.3;

pub(super) struct Diagram<'a> {
    picture: &'a BoardPainter<'a>,
    marks: &'a [Mark],
    faint_marks: &'a [Mark],
    faint_painter: Painter,
    /// A candidate plays the last part that it was given, and is faint unless some mark of it is not.
    roles: BTreeMap<Placement, (Role, bool)>,
    spots: Spots<'a>,
    radius: f32,
}

impl<'a> Diagram<'a> {
    pub fn new(picture: &'a BoardPainter<'a>, marks: &'a [Mark], faint_marks: &'a [Mark]) -> Self {
        let all = faint_marks
            .iter()
            .map(|mark| (mark, true))
            .chain(marks.iter().map(|mark| (mark, false)));
        let roles = all.filter_map(|(mark, is_faint)| match *mark {
            Mark::Candidate(candidate, role) => Some((candidate, (role, is_faint))),
            _ => None,
        });
        let roles: BTreeMap<_, _> = roles.collect();
        let mut faint_painter = picture.painter.clone();
        faint_painter.multiply_opacity(FAINT);
        Self {
            faint_marks,
            faint_painter,
            picture,
            marks,
            spots: Spots::new(picture.geometry, &picture.scene.game, roles.keys().copied()),
            roles,
            radius: picture.geometry.badge_radius().max(LEAST_RADIUS),
        }
    }

    pub fn paint_under_digits(&self) {
        for &mark in self.faint_marks {
            if let Mark::Link(from, to, link) = mark {
                self.link(&self.faint_painter, from, to, link);
            }
        }
        for &mark in self.marks {
            match mark {
                Mark::Link(from, to, link) => self.link(self.picture.painter, from, to, link),
                Mark::Blocks(from, to) => self.bar(from, to),
                Mark::House(_) | Mark::Cell(_) | Mark::Candidate(..) => {}
            }
        }
        self.crossed_cells().for_each(|cell| self.cross(cell));
        self.sharers();
    }

    /// The cells whose notes it stands in for, or would be drawn across.
    pub fn covered_cells(&self) -> CellSet {
        let cells = self.picture.scene.game.layout().cells();
        let shared_out = cells.filter(|&cell| !self.spots.sharers(cell).is_empty());
        shared_out.chain(self.crossed_cells()).collect()
    }

    fn crossed_cells(&self) -> impl Iterator<Item = Cell> {
        self.marks.iter().filter_map(|&mark| match mark {
            Mark::Blocks(_, cell) => Some(cell),
            _ => None,
        })
    }

    fn sharers(&self) {
        let (
            BoardPainter {
                painter,
                palette,
                scene,
                ..
            },
            font,
        ) = (self.picture, theme::regular(self.radius * 1.6));
        let (glyphs, crossed): (_, CellSet) =
            (self.picture.glyphs(&font), self.crossed_cells().collect());
        for cell in scene
            .game
            .layout()
            .cells()
            .filter(|&cell| !crossed.contains(cell))
        {
            let stamp = |digit| glyphs.stamp(digit, self.spots.of((cell, digit)), palette.quiet);
            painter.extend(self.spots.sharers(cell).iter().map(stamp));
        }
    }

    fn stroke(&self, colour: Color32) -> Stroke {
        Stroke::new((self.radius * 0.17).clamp(1.2, 2.5), colour)
    }

    /// A solid line leads to what is true, and a dashed one to what is not.
    fn link(&self, painter: &Painter, from: Placement, to: Placement, link: Link) {
        let palette = self.picture.palette;
        let (from, to) = (self.spots.of(from), self.spots.of(to));
        if from.distance(to) < 3.0 * self.radius {
            return;
        }
        // A bow keeps it off the notes that lie in line with its ends.
        let bow = (from.distance(to) * 0.2).min(self.radius * 3.5);
        let bend = from.lerp(to, 0.5) + (to - from).normalized().rot90() * bow;
        let [start, end] =
            [from, to].map(|end| end + (bend - end).normalized() * (self.radius + 1.5));
        let curve = QuadraticBezierShape::from_points_stroke(
            [start, bend, end],
            false,
            Color32::TRANSPARENT,
            Stroke::NONE,
        );
        let points = curve.flatten(Some(0.1));

        let is_solid = matches!(link, Link::Either | Link::Forces);
        let stroke = self.stroke(if is_solid {
            palette.accent
        } else {
            palette.warning
        });
        if is_solid {
            painter.line(points, stroke);
        } else {
            painter.extend(Shape::dashed_line(&points, stroke, 5.0, 4.0));
        }
        if matches!(link, Link::Forces | Link::Forbids) {
            let back = (bend - end).normalized() * self.radius * 0.95;
            let [left, right] = [0.42, -0.42].map(|angle| end + Rot2::from_angle(angle) * back);
            painter.add(Shape::convex_polygon(
                vec![end, right, left],
                stroke.color,
                Stroke::NONE,
            ));
        }
    }

    /// A line from a digit to a cell that it keeps itself out of.
    fn bar(&self, from: Cell, to: Cell) {
        let BoardPainter {
            painter,
            palette,
            geometry,
            ..
        } = self.picture;
        let [from, to] = [from, to].map(|cell| geometry.cell(cell).center());
        let start = from + (to - from).normalized() * geometry.pitch() * 0.36;
        painter.line_segment(
            [start, to],
            self.stroke(palette.conflict.lerp_to_gamma(palette.danger, 0.25)),
        );
    }

    fn cross(&self, cell: Cell) {
        let BoardPainter {
            painter,
            palette,
            geometry,
            ..
        } = self.picture;
        let (centre, arm) = (geometry.cell(cell).center(), geometry.pitch() * 0.12);
        for arm in [vec2(arm, arm), vec2(arm, -arm)] {
            painter.line_segment([centre - arm, centre + arm], self.stroke(palette.danger));
        }
    }

    /// Each part has a shape of its own, besides its colour.
    pub fn paint_badges(&self) {
        let BoardPainter {
            painter,
            palette,
            geometry,
            ..
        } = self.picture;
        let plain = self.picture.glyphs(&theme::regular(geometry.note_size()));
        let [small, large] = [self.radius * 1.5, geometry.digit_size()]
            .map(|size| self.picture.glyphs(&theme::bold(size)));
        for (&candidate @ (cell, digit), &(role, is_faint)) in &self.roles {
            if role == Role::Placed
                && self.roles.keys().filter(|badged| badged.0 == cell).count() == 1
            {
                let rect = geometry.cell(cell).shrink(geometry.overhang());
                painter.rect_filled(rect, 0, palette.repaired);
                painter.circle_stroke(
                    rect.center(),
                    rect.width() * 0.43,
                    self.stroke(palette.success),
                );
                painter.add(large.stamp(digit, rect.center(), palette.success));
                continue;
            }
            let spot = self.spots.of(candidate);
            let struck = self
                .roles
                .iter()
                .filter(|(other, drawn)| other.0 == cell && drawn.0 == Role::Removed);
            let radius = self.radius;
            if role == Role::Removed && !is_faint && struck.count() > MOST_RINGS {
                let (half, reach) = (0.5 * geometry.note_size(), vec2(0.9, -0.64));
                painter.circle_filled(spot, 1.1 * half, palette.conflict);
                let slash = [spot - reach * half, spot + reach * half];
                painter.line_segment(slash, Stroke::new(0.8, palette.danger));
                painter.add(plain.stamp(digit, spot, palette.danger));
                continue;
            }
            let ink = if is_faint {
                // It hides the note that it stands on, and keeps a digit that can be read.
                painter.circle_filled(spot, radius * 0.8, palette.surface);
                self.badge(&self.faint_painter, spot, radius, role);
                palette.quiet
            } else {
                self.badge(painter, spot, radius, role)
            };
            painter.add(small.stamp(digit, spot, ink));
        }
    }

    /// Paints its shape, and returns the ink for its digit.
    fn badge(&self, painter: &Painter, spot: Pos2, radius: f32, role: Role) -> Color32 {
        let palette = self.picture.palette;
        match role {
            Role::Primary | Role::Placed => {
                let fill = if role == Role::Primary {
                    palette.accent
                } else {
                    palette.success
                };
                painter.circle_filled(spot, radius, fill);
                palette.on_accent
            }
            Role::Secondary => {
                let square = Rect::from_center_size(spot, Vec2::splat(radius * 1.8));
                painter.rect(
                    square,
                    2,
                    palette.doubt,
                    Stroke::new(1.0, palette.warning),
                    StrokeKind::Inside,
                );
                palette.warning
            }
            Role::Tertiary => {
                let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]
                    .map(|way| spot + way * radius * 1.25);
                let (fill, edge) = (
                    palette.coloured_cell(Colour::Purple),
                    palette.coloured_shape(Colour::Purple),
                );
                painter.add(Shape::convex_polygon(
                    corners.into(),
                    fill,
                    Stroke::new(1.0, edge),
                ));
                palette.text
            }
            Role::Removed => {
                painter.circle(
                    spot,
                    radius,
                    palette.conflict,
                    Stroke::new(1.2, palette.danger),
                );
                // The slash leaves a gap for the digit.
                for arm in [vec2(radius, -radius), vec2(-radius, radius)] {
                    painter.line_segment(
                        [spot + arm * 0.42, spot + arm],
                        Stroke::new(1.5, palette.danger),
                    );
                }
                palette.danger
            }
        }
    }
}

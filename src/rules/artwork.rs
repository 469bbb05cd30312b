//! The discs, lines and signs that rules are drawn with, as figures. Lengths are in cells.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::Vec2;

use super::figure::{Figure, Paint, Point};
use crate::basics::Cell;

/// The radius of the circle at the end of an arrow or a line.
const CIRCLE_RADIUS: f32 = 0.41;
/// The width of a thin line.
const THIN: f32 = 0.035;
/// Half a circle is drawn as so many straight pieces.
const PIECES: u8 = 14;

pub(super) fn centre(cell: Cell) -> Point {
    Figure::corner(cell).map(|side| side + 0.5)
}

/// The middle of the edge or the corner between two cells.
pub(super) fn middle([one, other]: [Cell; 2]) -> Point {
    at(one).midpoint(at(other)).into()
}

fn at(cell: Cell) -> Vec2 {
    centre(cell).into()
}

/// All that lies within `radius` of a straight line.
fn capsule(from: Vec2, to: Vec2, radius: f32) -> Vec<Point> {
    let angle = (to - from).normalize_or(Vec2::X).to_angle();
    let half = |end: Vec2, start: f32| {
        (0..=PIECES).map(move |piece| {
            end + radius * Vec2::from_angle(start + PI * f32::from(piece) / f32::from(PIECES))
        })
    };
    let mut corners: Vec<Vec2> = half(to, angle - FRAC_PI_2)
        .chain(half(from, angle + FRAC_PI_2))
        .collect();
    // The halves of a disc share their ends.
    if from == to {
        corners.pop();
        corners.remove(PIECES.into());
    }
    corners.into_iter().map(Point::from).collect()
}

pub(super) fn disc(centre: Point, radius: f32, paint: Paint) -> Figure {
    Figure::Patch(capsule(centre.into(), centre.into(), radius), paint)
}

/// One that is `turned` stands on a corner.
pub(super) fn square(centre: Point, radius: f32, is_turned: bool, paint: Paint) -> Figure {
    let start = if is_turned { 0.0 } else { FRAC_PI_2 / 2.0 };
    let corner =
        |index: f32| Vec2::from(centre) + radius * Vec2::from_angle(start + index * FRAC_PI_2);
    Figure::Patch(
        [0.0, 1.0, 2.0, 3.0].map(corner).map(Point::from).into(),
        paint,
    )
}

pub(super) fn thick_line(cells: &[Cell], width: f32, paint: Paint) -> Vec<Figure> {
    let piece =
        |&[from, to]: &[Cell; 2]| Figure::Patch(capsule(at(from), at(to), width / 2.0), paint);
    cells.array_windows().map(piece).collect()
}

pub(super) fn thin_line(points: Vec<Point>, paint: Paint) -> Figure {
    Figure::Curve(points, THIN, paint)
}

/// A thick line with a `mark` at each step, so that it is not known by its colour alone.
pub(super) fn marked_line(
    cells: &[Cell],
    width: f32,
    paint: Paint,
    mark: impl Fn([Cell; 2]) -> Figure,
) -> Vec<Figure> {
    let mut figures = thick_line(cells, width, paint);
    figures.extend(cells.array_windows().copied().map(mark));
    figures
}

/// A short bar across the step between two cells.
pub(super) fn crossbar(step: [Cell; 2], paint: Paint) -> Figure {
    let along = (at(step[1]) - at(step[0])).normalize_or_zero();
    // Beside the cells' border, which would hide it.
    let (centre, arm) = (Vec2::from(middle(step)) - 0.1 * along, 0.15 * along.perp());
    Figure::Patch(capsule(centre - arm, centre + arm, 0.04), paint)
}

/// A circle round one cell, or a pill from the first of `cells` to the last.
pub(super) fn circle([first, last]: [Cell; 2], paint: Paint) -> Figure {
    let mut points = capsule(at(first), at(last), CIRCLE_RADIUS);
    points.extend(points.first().copied());
    thin_line(points, paint)
}

/// The middles of `cells`, but stopping at a circle round each end that has one.
pub(super) fn course(cells: &[Cell], has_circles: [bool; 2]) -> Vec<Point> {
    let mut points: Vec<Vec2> = cells.iter().copied().map(at).collect();
    for has_circle in has_circles {
        if let [end, next, ..] = &mut points[..]
            && has_circle
        {
            *end = end.move_towards(*next, CIRCLE_RADIUS);
        }
        points.reverse();
    }
    points.into_iter().map(Point::from).collect()
}

/// A thin line with a head of this `size` at its last point.
pub(super) fn arrow(points: Vec<Point>, size: f32, paint: Paint) -> Vec<Figure> {
    let head = points.last_chunk().map(|&[from, tip]| {
        let back = (Vec2::from(from) - Vec2::from(tip)).normalize_or_zero() * size;
        let barb = |angle: f32| Point::from(Vec2::from(tip) + Vec2::from_angle(angle).rotate(back));
        thin_line(vec![barb(0.6), tip, barb(-0.6)], paint)
    });
    [thin_line(points, paint)].into_iter().chain(head).collect()
}

/// A `>` that points from the first cell to the second, `share` of the way between their middles.
pub(super) fn chevron(
    [greater, smaller]: [Cell; 2],
    share: f32,
    size: f32,
    paint: Paint,
) -> Vec<Figure> {
    let centre = at(greater).lerp(at(smaller), share);
    let along = (at(smaller) - at(greater)) * size;
    let arm = |side: f32| {
        capsule(
            centre + along / 2.0,
            centre - along / 2.0 + side * along.perp(),
            THIN / 2.0,
        )
    };
    [-1.0, 1.0]
        .map(|side| Figure::Badge(arm(side), paint))
        .into()
}

/// A disc that lies over the grid's lines, with a rim unless that is `None`.
pub(super) fn badge(centre: Point, radius: f32, fill: Paint, rim: Option<Paint>) -> Vec<Figure> {
    let disc = |radius, paint| Figure::Badge(capsule(centre.into(), centre.into(), radius), paint);
    rim.map(|rim| disc(radius + 0.022, rim))
        .into_iter()
        .chain([disc(radius, fill)])
        .collect()
}

/// Text with its middle at `centre`. `size` is that of its font.
pub(super) fn text(centre: Point, size: f32, text: &impl ToString, paint: Paint) -> Figure {
    Figure::Text {
        centre,
        size,
        text: text.to_string(),
        paint,
    }
}

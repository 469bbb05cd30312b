//! Finds the small four-sided regions that lines enclose, any of which may be a cell.

use glam::Vec2;

use super::lines::Shade;
use crate::scan::corners::Corners;
use crate::scan::plane::Plane;

/// A pixel is compared with the mean of those this near.
const REACH: usize = 5;
/// A line differs from that mean by this share of it.
const CONTRAST: f32 = 0.015;
/// In the plane's own pixels.
const SIDES: std::ops::RangeInclusive<f32> = 9.0..=160.0;

/// A stretch of one row that no line crosses.
#[derive(Clone, Copy)]
struct RowSpan {
    row: u32,
    start: u32,
    end: u32,
    /// An earlier span of the same region, or itself.
    parent: u32,
}

pub(super) fn seeds(plane: &Plane, shade: Shade) -> Vec<Corners> {
    let mut spans = joined_spans(plane, shade);
    // Parents come first, so one pass takes every span to its region's first.
    for at in 0..spans.len() {
        spans[at].parent = spans[spans[at].parent as usize].parent;
    }
    spans.sort_by_key(|span| span.parent);
    let regions = spans.chunk_by(|a, b| a.parent == b.parent);
    let outlines = regions.filter_map(outline);
    outlines
        .map(|corners| Corners(corners.0.map(|corner| corner * plane.scale)))
        .collect()
}

/// Labels connected regions by union-find.
fn joined_spans(plane: &Plane, shade: Shade) -> Vec<RowSpan> {
    let (mut spans, mut above) = (Vec::<RowSpan>::new(), 0);
    for_each_row_of_lines(plane, shade, |row, is_line| {
        let (first, mut start) = (spans.len(), 0);
        for stretch in is_line.chunk_by(|a, b| a == b) {
            let end = start + stretch.len() as u32;
            if !stretch[0] {
                let (row, parent) = (row as u32, spans.len() as u32);
                spans.push(RowSpan {
                    row,
                    start,
                    end,
                    parent,
                });
                while above < first && spans[above].end <= start {
                    above += 1;
                }
                for touching in above..first {
                    if spans[touching].start >= end {
                        break;
                    }
                    let (one, other) = (
                        root(&mut spans, touching),
                        root(&mut spans, parent as usize),
                    );
                    spans[one.max(other)].parent = one.min(other) as u32;
                }
            }
            start = end;
        }
        above = first;
    });
    spans
}

fn root(spans: &mut [RowSpan], mut at: usize) -> usize {
    while spans[at].parent as usize != at {
        spans[at].parent = spans[spans[at].parent as usize].parent;
        at = spans[at].parent as usize;
    }
    at
}

/// Tells which pixels stand out from those around them, which holds in light and in shadow alike.
fn for_each_row_of_lines(plane: &Plane, shade: Shade, mut take: impl FnMut(usize, &[bool])) {
    const SPAN: usize = 2 * REACH + 1;
    let width = plane.width;
    let (mut columns, mut is_line) = (vec![0.0; width + 2 * REACH], vec![false; width]);
    for y in 0..plane.height {
        columns.fill(0.0);
        for near in y..y + SPAN {
            let row = plane.row(near.saturating_sub(REACH).min(plane.height - 1));
            for (sum, value) in columns[REACH..].iter_mut().zip(row) {
                *sum += value;
            }
        }
        let (first, last) = (columns[REACH], columns[REACH + width - 1]);
        columns[..REACH].fill(first);
        columns[REACH + width..].fill(last);
        let pixels = plane.row(y).iter().zip(columns.array_windows::<SPAN>());
        for (is_line, (value, near)) in is_line.iter_mut().zip(pixels) {
            let mean = near.iter().sum::<f32>() / (SPAN * SPAN) as f32;
            *is_line = shade.depth(mean - value) > CONTRAST * mean.max(0.3);
        }
        take(y, &is_line);
    }
}

/// The region's corners, if it is roughly a square. A digit may make a hole in it.
fn outline(region: &[RowSpan]) -> Option<Corners> {
    let height = (region.last()?.row - region.first()?.row + 1) as f32;
    if !SIDES.contains(&height) {
        return None;
    }
    let (mut rim, mut area) = (Vec::new(), 0.0);
    for row in region.chunk_by(|a, b| a.row == b.row) {
        let (left, right) = (row.first()?.start as f32, row.last()?.end as f32);
        rim.extend([left, right].map(|x| Vec2::new(x, row[0].row as f32 + 0.5)));
        area += right - left;
    }
    let best = |score: &dyn Fn(Vec2) -> f32| {
        (rim.iter().copied()).max_by(|&a, &b| score(a).total_cmp(&score(b)))
    };
    let centre = rim.iter().sum::<Vec2>() / rim.len() as f32;
    let first = best(&|point| point.distance_squared(centre))?;
    let third = best(&|point| point.distance_squared(first))?;
    let second = best(&|point| (third - first).perp_dot(point))?;
    let fourth = best(&|point| (first - third).perp_dot(point))?;
    let corners = Corners([first, second, third, fourth]).upright();

    let [top, right, bottom, left] = corners.sides();
    let is_alike = |a: f32, b: f32, most: f32| a.max(b) < most * a.min(b);
    let is_square = is_alike(area, corners.area(), 1.35)
        && (top + bottom).length() < 0.2 * (top - bottom).length()
        && is_alike((top - bottom).length(), (right - left).length(), 2.2)
        && (top - bottom)
            .normalize()
            .dot((right - left).normalize())
            .abs()
            < 0.6;
    (is_square && SIDES.contains(&area.sqrt())).then_some(corners)
}

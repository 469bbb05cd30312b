//! Finds which way a grid's boxes lie, or else a jigsaw's regions.

use super::groups::{agreement, gathered};
use super::sides::{Sides, WallStyle, Walls};
use crate::grid::{Cell, CellSet, Layout};
use crate::rules::{Regions, Shape};
use crate::scan::draft::Doubt;
use crate::scan::statistics::mean;

/// Regions that agree with no more than this share of the sides are not what the walls show.
const LEAST_FIT: f32 = 0.86;
/// A jigsaw that fits better than boxes by this much is plainly one.
const PLAINLY_BETTER: f32 = 0.06;

struct Division {
    regions: Regions,
    doubtful: CellSet,
    /// The share of the sides at which the picture agrees with these regions.
    fit: f32,
}

/// The ways in which the board may be divided, likeliest first, each with its doubts.
pub(super) fn find(
    sides: &Sides,
    is_free: impl Fn(WallStyle) -> bool,
    shape: &Shape,
) -> Vec<(Regions, Vec<(Cell, Doubt)>)> {
    let styles = [WallStyle::Weight, WallStyle::Shade, WallStyle::Tint]
        .into_iter()
        .filter(|&style| is_free(style));
    let all_walls: Vec<Walls> = styles.map(|style| sides.walls(style)).collect();
    let boxes = Layout::of_size(shape.size()).map(|layout| {
        let regions = layout.rules().regions().clone();
        let fit = all_walls
            .iter()
            .map(|walls| fit(&regions.cells(shape), walls))
            .fold(0.0, f32::max);
        Division {
            regions,
            doubtful: CellSet::EMPTY,
            fit,
        }
    });
    let mut divisions: Vec<Division> = boxes.collect();
    let of_boxes = divisions.iter().map(|boxes| boxes.fit).fold(0.0, f32::max);
    divisions.retain(|boxes| boxes.fit >= of_boxes || of_boxes < LEAST_FIT);

    let jigsaws = all_walls
        .iter()
        .filter(|_| of_boxes < 0.99)
        .map(|walls| jigsaw(walls, shape));
    let best = jigsaws.max_by(|a, b| a.fit.total_cmp(&b.fit));
    if let Some(best) = best.filter(|best| best.fit > LEAST_FIT.max(of_boxes)) {
        let place = if best.fit > of_boxes + PLAINLY_BETTER {
            0
        } else {
            divisions.len()
        };
        divisions.insert(place, best);
    }
    let with_doubts = |it: Division| {
        (
            it.regions,
            it.doubtful
                .into_iter()
                .map(|cell| (cell, Doubt::Region))
                .collect(),
        )
    };
    divisions.into_iter().map(with_doubts).collect()
}

fn fit(groups: &[CellSet], walls: &Walls) -> f32 {
    mean(agreement(groups, walls).map(|(_, odds)| f32::from(odds > 0.0)))
}

fn jigsaw(walls: &Walls, shape: &Shape) -> Division {
    let size = shape.size();
    let mut groups = gathered(walls, size, |one, other, _| one.len() + other.len() <= size);
    let mut fit = fit(&groups, walls);
    // Where the walls leave more groups than regions, the smallest stay unpainted.
    groups.sort_by_key(|group| size - group.len());
    let leftovers = groups.split_off(size);
    fit -= 0.04 * leftovers.len() as f32;
    groups.sort_by_key(CellSet::first);
    let unfinished = groups
        .iter()
        .chain(&leftovers)
        .filter(|group| group.len() < size);
    let doubtful = unfinished.filter_map(CellSet::first).collect();
    Division {
        regions: Regions::Drawn(groups),
        doubtful,
        fit,
    }
}

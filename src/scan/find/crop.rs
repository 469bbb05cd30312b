//! Picks the nine cells by nine of a lattice that are a Sudoku's, if any are.

use std::collections::HashMap;

use glam::IVec2;

use super::lattice::{Lattice, places};
use super::lines::{FAINTEST, Lines};
use crate::scan::cells::SIZE;
use crate::scan::statistics::{mean, median, nth_largest};

pub(super) const CELLS: i32 = SIZE as i32;

/// The two ways that lines run.
const WAYS: [IVec2; 2] = [IVec2::X, IVec2::Y];

/// The contrast of each side of a cell, by where it starts and which way it runs.
struct Sides {
    strengths: HashMap<(IVec2, IVec2), f32>,
    /// That of a light line.
    usual: f32,
}

/// The place of the grid's top left corner.
pub(super) fn best_crop(lattice: &Lattice, lines: &Lines) -> Option<IVec2> {
    let found = lattice.crossings().map(|(place, _)| place);
    if found.clone().count() < 60 {
        return None;
    }
    let sides = Sides::of(lattice, lines);
    let (first, last) = (found.clone().reduce(IVec2::min)?, found.reduce(IVec2::max)?);
    let crops = places(first, last - CELLS).map(|origin| Crop {
        sides: &sides,
        origin,
    });
    let scored = crops
        .filter(Crop::is_whole)
        .map(|crop| (crop.score(), crop));
    let (_, best) = scored.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
    // A crossword, a table or a larger Sudoku has nine cells by nine in it too.
    (!best.goes_on() || best.box_contrast() > 1.25).then_some(best.origin)
}

/// How much of a whole `grid` lies on lines, from 0 to 1.
pub(super) fn coverage(grid: &Lattice, lines: &Lines) -> f32 {
    let (sides, origin) = (&Sides::of(grid, &lines.without_steps()), IVec2::ZERO);
    Crop { sides, origin }.coverage()
}

impl Sides {
    fn of(lattice: &Lattice, lines: &Lines) -> Self {
        let all = lattice
            .crossings()
            .flat_map(|(place, _)| WAYS.map(|way| (place, way)));
        let measured = all.map(|(place, way)| ((place, way), lattice.link(place, way, lines)));
        let strengths: HashMap<_, _> = measured.filter(|&(_, link)| link > FAINTEST).collect();
        let usual = nth_largest(strengths.values().copied(), strengths.len() * 7 / 10);
        Self { strengths, usual }
    }
}

struct Crop<'a> {
    sides: &'a Sides,
    origin: IVec2,
}

impl Crop<'_> {
    /// The contrast of the `line`th of the lines that run this `way`, beside its `cell`th cell.
    fn strength(&self, way: IVec2, line: i32, cell: i32) -> f32 {
        let place = self.origin + way * cell + (1 - way) * line;
        self.sides
            .strengths
            .get(&(place, way))
            .copied()
            .unwrap_or(0.0)
    }

    /// The same from 0 to 1, where a light line counts as much as a heavy one.
    fn presence(&self, way: IVec2, line: i32, cell: i32) -> f32 {
        (self.strength(way, line, cell) / (0.4 * self.sides.usual).max(FAINTEST)).min(1.0)
    }

    /// How much of one line is there.
    fn line(&self, way: IVec2, line: i32) -> f32 {
        mean((0..CELLS).map(|cell| self.presence(way, line, cell)))
    }

    /// How many of the lines cross one row or column of cells.
    fn band(&self, way: IVec2, cell: i32) -> f32 {
        mean((0..=CELLS).map(|line| self.presence(way, line, cell)))
    }

    fn coverage(&self) -> f32 {
        mean(
            WAYS.iter()
                .flat_map(|&way| (0..=CELLS).map(move |line| self.line(way, line))),
        )
    }

    /// The border may be missing, as it is in many programs.
    fn is_whole(&self) -> bool {
        let has_all_bands = |&way| (0..CELLS).all(|cell| self.band(way, cell) > 0.3);
        self.coverage() > 0.6 && WAYS.iter().all(has_all_bands)
    }

    fn score(&self) -> f32 {
        self.coverage() + 0.15 * self.box_contrast().min(2.0)
    }

    /// Whether there are more cells beyond one of its edges.
    fn goes_on(&self) -> bool {
        let beyond = [(-1, -1), (CELLS, CELLS + 1)];
        let has_cells = |way: IVec2, (cell, line)| {
            self.band(way, cell) > 0.75 && self.line(1 - way, line) > 0.6
        };
        WAYS.iter()
            .any(|&way| beyond.iter().any(|&edge| has_cells(way, edge)))
    }

    /// How much heavier the lightest of the lines between boxes is than a usual line.
    fn box_contrast(&self) -> f32 {
        let weight = |way, line| median((0..CELLS).map(|cell| self.strength(way, line, cell)));
        let contrasts = WAYS.map(|way| {
            let light = mean([1, 2, 4, 5, 7, 8].map(|line| weight(way, line)));
            weight(way, 3).min(weight(way, 6)) / light.max(FAINTEST)
        });
        contrasts[0].min(contrasts[1])
    }
}

//! Picks the square of a lattice that is a Sudoku, if any is.

use std::collections::HashMap;

use glam::IVec2;

use super::lattice::{Lattice, places};
use super::lines::{FAINTEST, Lines};
use crate::scan::sizes::{SIZES, USUAL_SIZE};
use crate::scan::statistics::{mean, median, nth_largest};

/// The two ways that lines run.
const WAYS: [IVec2; 2] = [IVec2::X, IVec2::Y];

/// The contrast of each side of a cell, by where it starts and which way it runs.
struct LineStrengths {
    strengths: HashMap<(IVec2, IVec2), f32>,
    /// The contrast of a thin line, such as those within a box.
    usual: f32,
}

/// Where a grid lies in a lattice.
pub(super) struct Square {
    /// The place of its top left corner.
    pub origin: IVec2,
    /// The cells to a side.
    pub size: usize,
    /// Its lines go on at a corner, into another grid.
    pub is_overlapped: bool,
}

/// The largest square of the lattice that is a grid.
pub(super) fn best_crop(lattice: &Lattice, lines: &Lines) -> Option<Square> {
    let found = lattice.crossings().map(|(place, _)| place);
    let count = found.clone().count();
    let mut fitting = SIZES
        .into_iter()
        .filter(|size| 5 * count >= 3 * (size + 1).pow(2))
        .peekable();
    fitting.peek()?;
    let sides = LineStrengths::of(lattice, lines);
    let (first, last) = (found.clone().reduce(IVec2::min)?, found.reduce(IVec2::max)?);
    let best_of = |size: usize| {
        let cells = size as i32;
        let crops = places(first, last - cells).map(|origin| Crop {
            sides: &sides,
            origin,
            cells,
        });
        let scored = crops
            .filter(Crop::is_whole)
            .map(|crop| (crop.score(), crop));
        Some(scored.max_by(|(a, _), (b, _)| a.total_cmp(b))?.1)
    };
    // In a samurai, the largest square may span several grids. One of its 9×9s is wanted instead.
    let is_of_a_samurai = |crop: &Crop| crop.stands_alone() && crop.is_overlapped();
    let best = Some(fitting.find_map(best_of)?)
        .filter(Crop::stands_alone)
        .or_else(|| best_of(USUAL_SIZE).filter(is_of_a_samurai))?;
    Some(Square {
        origin: best.origin,
        size: best.cells as usize,
        is_overlapped: best.is_overlapped(),
    })
}

/// How much of a whole `grid` with `size` cells to a side lies on lines, from 0 to 1.
pub(super) fn coverage(grid: &Lattice, size: usize, lines: &Lines) -> f32 {
    let sides = &LineStrengths::of(grid, &lines.without_steps());
    Crop {
        sides,
        origin: IVec2::ZERO,
        cells: size as i32,
    }
    .coverage()
}

impl LineStrengths {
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
    sides: &'a LineStrengths,
    origin: IVec2,
    cells: i32,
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

    /// Like [`Self::strength`], but from 0 to 1, where a thin line counts as much as a heavy one.
    fn presence(&self, way: IVec2, line: i32, cell: i32) -> f32 {
        (self.strength(way, line, cell) / (0.4 * self.sides.usual).max(FAINTEST)).min(1.0)
    }

    /// How much of one line is there.
    fn line(&self, way: IVec2, line: i32) -> f32 {
        mean((0..self.cells).map(|cell| self.presence(way, line, cell)))
    }

    /// How many of the lines cross one row or column of cells.
    fn band(&self, way: IVec2, cell: i32) -> f32 {
        mean((0..=self.cells).map(|line| self.presence(way, line, cell)))
    }

    fn coverage(&self) -> f32 {
        mean(
            WAYS.iter()
                .flat_map(|&way| (0..=self.cells).map(move |line| self.line(way, line))),
        )
    }

    /// The border may be missing, as it is in many programs.
    fn is_whole(&self) -> bool {
        let has_all_bands = |&way| (0..self.cells).all(|cell| self.band(way, cell) > 0.3);
        // A rare size needs more evidence.
        self.coverage() > if self.is_usual() { 0.6 } else { 0.75 } && WAYS.iter().all(has_all_bands)
    }

    fn is_usual(&self) -> bool {
        self.cells as usize == USUAL_SIZE
    }

    fn score(&self) -> f32 {
        self.coverage()
            + if self.is_usual() {
                0.15 * self.box_contrast().min(2.0)
            } else {
                0.0
            }
    }

    /// Whether it is a grid of its own. A crossword, a table or a larger Sudoku has squares in it too.
    fn stands_alone(&self) -> bool {
        if self.is_usual() {
            !self.goes_on(0.75) || self.box_contrast() > 1.25
        } else {
            !self.goes_on(0.4)
        }
    }

    /// Whether two of its edges have whole cells beyond them, two deep, near the corner that they share.
    fn is_overlapped(&self) -> bool {
        let has_cells = |way: IVec2, [near, far]: [i32; 2], start: i32| {
            let sides = (start..start + 3).flat_map(|at| {
                [
                    (way, at, near),
                    (way, at, far),
                    (1 - way, near.max(far), at),
                ]
            });
            mean(sides.map(|(way, line, cell)| self.presence(way, line, cell))) > 0.85
        };
        let ends = [
            ([-1, -2], 0),
            ([self.cells, self.cells + 1], self.cells - 3),
        ];
        ends.iter().any(|x| {
            ends.iter()
                .any(|y| has_cells(IVec2::X, x.0, y.1) && has_cells(IVec2::Y, y.0, x.1))
        })
    }

    /// Whether this `share` of one of its edges has more cells beyond it.
    fn goes_on(&self, share: f32) -> bool {
        let beyond = [(-1, -1), (self.cells, self.cells + 1)];
        let has_cells = |way: IVec2, (cell, line)| {
            self.band(way, cell) > share && self.line(1 - way, line) > 0.8 * share
        };
        WAYS.iter()
            .any(|&way| beyond.iter().any(|&edge| has_cells(way, edge)))
    }

    /// How much heavier the lightest of the lines between a 9×9's boxes is than a usual line.
    fn box_contrast(&self) -> f32 {
        let weight = |way, line| median((0..self.cells).map(|cell| self.strength(way, line, cell)));
        let contrasts = WAYS.map(|way| {
            let light = mean([1, 2, 4, 5, 7, 8].map(|line| weight(way, line)));
            weight(way, 3).min(weight(way, 6)) / light.max(FAINTEST)
        });
        contrasts[0].min(contrasts[1])
    }
}

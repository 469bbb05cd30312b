//! Turns one grid the right way up, and has the network classify each of its cells.

use glam::Vec2;
use rayon::prelude::*;

use super::appearance::Appearance;
use super::cells::{SIZE, cells, in_parallel};
use super::chances::Chances;
use super::draft::clues_of;
use super::mesh::{Mesh, Pose};
use super::network::classify;
use super::patch::{GridPatches, Patch};
use super::picture::Picture;
use super::plane::Pyramid;
use super::statistics::mean;
use super::transcribe::likeliest;
use super::{screen, typed, writing};
use crate::grid::{Cell, CellMap};

/// So many cells decide which way up a grid is.
const SAMPLE: usize = 20;
/// A grid with so many handwritten answers has no typed ones.
const FEWEST_IN_PEN: usize = 3;
/// A cell with no chance this high is classified again, from each of the other `LOOKS`.
const CLEAR: f32 = 0.995;
/// Each is a shift across and a shift down, in cells, and a zoom.
const LOOKS: [(f32, f32, f32); 4] = [
    (-0.04, -0.04, 1.05),
    (0.04, 0.04, 1.05),
    (0.03, -0.03, 0.92),
    (-0.03, 0.03, 0.92),
];

pub(super) struct ClassifiedGrid<'a> {
    pub grid: GridPatches<'a>,
    chances: CellMap<Chances>,
}

impl<'a> ClassifiedGrid<'a> {
    pub fn of(pyramid: &'a Pyramid, mesh: Mesh) -> Self {
        let grid = GridPatches::new(pyramid, mesh);
        let pose = upright_pose(&grid);
        let grid = grid.posed(pose);
        let chances = in_parallel(|cell| classify(&grid.patches[cell]));
        Self { grid, chances }
    }

    /// How sure the network is, on average. It is highest for the mesh that fits the grid best.
    pub fn clarity(&self) -> f32 {
        mean(
            self.chances
                .values()
                .map(|chances| chances.highest() - chances.other()),
        )
    }

    fn count(&self, test: impl Fn(&Chances) -> bool) -> usize {
        self.chances
            .values()
            .filter(|chances| test(chances))
            .count()
    }

    pub fn is_blank(&self) -> bool {
        self.count(|chances| chances.empty() < 0.5) == 0
    }

    /// How many cells plainly hold a digit, and how many hold something else.
    fn plain_and_strange(&self) -> (usize, usize) {
        (
            self.count(|chances| chances.any_digit() > 0.9),
            self.count(|chances| chances.other() > 0.3),
        )
    }

    pub fn shows_digits(&self) -> bool {
        let (plain, strange) = self.plain_and_strange();
        plain > strange
    }

    /// Whether these are a Sudoku's digits, and not letters, stains or a table of numbers.
    pub fn shows_a_puzzle(&self) -> bool {
        let (plain, strange) = self.plain_and_strange();
        let vague = self.count(|chances| chances.any_digit().max(chances.empty()) <= 0.9);
        let clues = clues_of(&CellMap::from_fn(SIZE, |cell| {
            likeliest(&self.chances[cell])
        }));
        plain > 4 * strange
            && plain > 2 * vague
            && 3 * clues.cells_in_conflict().len() <= 2 * clues.filled().count()
    }

    /// The chances once unclear cells have had a closer look, and digits have been compared.
    pub fn refined(&self, picture: &Picture) -> CellMap<Chances> {
        let mut chances = in_parallel(|cell| self.closer_look(cell));
        let is_flat = self.grid.mesh.corners().is_square_on();
        if is_flat {
            screen::compare(&mut chances, &self.grid.patches);
        }
        let appearances = in_parallel(|cell| Appearance::of(cell, &self.grid, picture));
        let digits = cells().filter(|&cell| chances[cell].any_digit() > 0.5);
        let digits: Vec<(Cell, Appearance)> =
            digits.map(|cell| (cell, appearances[cell])).collect();
        writing::compare(&mut chances, &digits);

        weigh_blanks(&mut chances);

        let readings = CellMap::from_fn(SIZE, |cell| likeliest(&chances[cell]));
        // By its shape too, since a program's red digits stand out from the rest as a pen does.
        let is_in_pen = |cell: Cell| {
            readings[cell].answer().is_some()
                && chances[cell].highest() > 0.9
                && self.chances[cell].odds_of_writing() > 0.0
        };
        if cells().filter(|&cell| is_in_pen(cell)).count() < FEWEST_IN_PEN {
            let split = typed::split(&clues_of(&readings), &appearances, is_flat);
            for cell in split.answers | split.odd {
                let share = match (split.answers.contains(cell), split.odd.contains(cell)) {
                    (true, false) => 1.0,
                    (true, true) => 0.6,
                    (false, _) => 0.4,
                };
                chances[cell] = chances[cell].with_answer_share(share);
            }
        }
        chances
    }

    fn closer_look(&self, cell: Cell) -> Chances {
        let mut looks = vec![self.chances[cell]];
        if looks[0].highest() < CLEAR {
            let look = |(x, y, span)| self.grid.another_look(cell, Vec2::new(x, y), span);
            looks.extend(LOOKS.map(|from| classify(&look(from))));
        }
        Chances::mean(&looks)
    }
}

/// A faint mark is likelier to be a digit in a grid full of handwriting than in one with none.
fn weigh_blanks(chances: &mut CellMap<Chances>) {
    let is_writing = |chances: &Chances| chances.odds_of_writing() > 0.0;
    let count =
        |test: &dyn Fn(&Chances) -> bool| chances.values().filter(|c| test(c)).count() as f32 + 0.5;
    let blanks = count(&|chances| chances.empty() > 0.9);
    let answers = count(&|chances| chances.any_digit() > 0.9 && is_writing(chances));
    // A full grid counts for less, since its last gaps are just where a person is stuck.
    let power = if blanks > answers { 1.0 } else { 0.6 };
    let weight = (blanks / answers).powf(power);
    for chances in chances.values_mut().filter(|chances| is_writing(chances)) {
        *chances = chances.with_blank_weighed(weight);
    }
}

/// The pose in which the inkiest cells look least like digits on their sides or in a mirror.
fn upright_pose(grid: &GridPatches) -> Pose {
    let mut patches: Vec<&Patch> = grid.patches.values().filter(|p| p.ink() > 0.6).collect();
    patches.sort_by(|a, b| b.coverage().total_cmp(&a.coverage()));
    // Eights are the inkiest, and look the same every way up.
    let stride = (patches.len() / SAMPLE).max(1);
    let sample: Vec<&Patch> = patches.into_iter().step_by(stride).take(SAMPLE).collect();

    let mut best = (Pose::default(), f32::MAX);
    for pose in Pose::all() {
        let looks: Vec<Chances> = sample
            .par_iter()
            .map(|p| classify(&p.posed(pose)))
            .collect();
        let strangeness = mean(looks.iter().map(Chances::other));
        // A later pose is a rarer one, and must be plainly better.
        if strangeness < best.1 - 0.05 {
            best = (pose, strangeness);
        }
        if strangeness < 0.02 {
            break;
        }
    }
    best.0
}

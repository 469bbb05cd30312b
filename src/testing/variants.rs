//! Variants for tests: made at random, or from a few words.

use proptest::prelude::*;
use proptest::test_runner::TestRng;

use super::digit;
use crate::grid::{Cell, CellSet, DigitSet, Grid, Layout};
use crate::rules::{
    Cage, Candidates, Constraint, Diagonal, ExtraRegion, Regions, Rules, Shape, Windows,
};
use crate::solve::{Allowance, Search};

pub const KILLER: &str = include_str!("../../assets/examples/killer.ron");
pub const JIGSAW: &str = include_str!("../../assets/examples/jigsaw.ron");
pub const SAMURAI: &str = include_str!("../../assets/examples/samurai.ron");

/// The clues of a saved file.
pub fn variant(file: &str) -> Grid {
    crate::formats::ron::read_embedded(file).unwrap().clues()
}

pub fn cells(names: &str) -> CellSet {
    CellSet::from_names(names).unwrap()
}

pub fn cage(total: u16, names: &str) -> Constraint {
    Cage::new(cells(names), total).into()
}

/// `grid`, with more rules.
pub fn with_rules(grid: &Grid, constraints: impl IntoIterator<Item = Constraint>) -> Grid {
    let mut rules = grid.layout().rules().clone();
    constraints
        .into_iter()
        .for_each(|constraint| rules.add(constraint).unwrap());
    grid.on(&Layout::new(rules))
}

/// A small board with any mixture of rules. Some are half drawn, and some have no solution.
pub fn any_variant() -> impl Strategy<Value = Grid> {
    Just(()).prop_perturb(|(), rng| Maker(rng).variant())
}

struct Maker(TestRng);

impl Maker {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn cell_of(&mut self, cells: CellSet) -> Option<Cell> {
        cells.into_iter().nth(self.below(cells.len().max(1)))
    }

    fn variant(&mut self) -> Grid {
        let mut rules = self.houses();
        let all = *rules.shape().cells();
        let size = rules.shape().digit_count();
        let start = Grid::empty(&Layout::new(rules.clone())).with(
            self.cell_of(all)
                .map(|cell| (cell, digit(1 + self.below(size)))),
        );
        let solution = Search::new(&start)
            .next(&Allowance::of(1000))
            .ok()
            .flatten();
        let solution = solution.unwrap_or_else(|| {
            Grid::from_fn(start.layout(), |_| Some(digit(1 + self.below(size))))
        });

        let is_killer = !self.one_in(4);
        let mut free = if is_killer { all } else { CellSet::EMPTY };
        while let Some(first) = free.first() {
            let room = if self.one_in(30) { all } else { free };
            let cells = self.grown(first, room, &solution);
            let total = cells
                .into_iter()
                .filter_map(|cell| solution.get(cell))
                .map(|digit| digit.value() as u16)
                .sum::<u16>();
            free = free - cells;
            match self.below(60) {
                0..4 => Ok(()),
                4..8 => rules.add(Cage::new(cells, 0)),
                8 => rules.add(Cage::new(cells, total + 1)),
                _ => rules.add(Cage::new(cells, total)),
            }
            .unwrap();
        }
        while self.one_in(3) {
            let (cell, digits) = (
                self.cell_of(all).unwrap(),
                DigitSet::up_to(1 + self.below(size)),
            );
            rules
                .add(Candidates {
                    digits: digits | solution.get(cell).unwrap().into(),
                    cells: cell.into(),
                })
                .unwrap();
        }
        let rarity = if is_killer {
            3 + self.below(9)
        } else {
            2 + self.below(2)
        };
        Grid::from_fn(&Layout::new(rules), |cell| {
            solution.get(cell).filter(|_| self.one_in(rarity))
        })
    }

    fn houses(&mut self) -> Rules {
        let shape = match self.below(5) {
            0 => Shape::new(4, cells("r1c3 r3c1")),
            1 => Shape::square(5),
            2 => Shape::square(6),
            _ => Shape::square(4),
        };
        let mut rules = Rules::plain(shape.unwrap());
        let (all, size) = (*rules.shape().cells(), rules.shape().digit_count());
        if rules.is_jigsaw() || self.one_in(3) {
            let mut regions = rules.regions().cells(rules.shape());
            if rules.is_jigsaw() {
                regions = CellSet::grouped(all.into_iter().map(|cell| (cell, cell.row())));
            }
            rules.set_regions(Regions::Drawn(regions.clone())).unwrap();
            let [one, other] = [(); 2].map(|()| self.cell_of(all).unwrap());
            let index = |cell| regions.iter().position(|region| region.contains(cell));
            rules.paint(one.into(), index(other).filter(|_| !self.one_in(8)));
            rules.paint(
                other.into(),
                index(if self.one_in(12) { other } else { one }),
            );
        }
        let extra = (0..size).filter_map(|_| self.cell_of(all)).collect();
        let others: [Constraint; 4] = [
            Diagonal::Falling.into(),
            Diagonal::Rising.into(),
            Windows {}.into(),
            ExtraRegion { cells: extra }.into(),
        ];
        for constraint in others.into_iter().filter(|_| self.one_in(6)) {
            // Some sizes have no windows.
            _ = rules.add(constraint);
        }
        rules
    }

    /// A few neighbouring cells of `free` that hold different digits.
    fn grown(&mut self, first: Cell, free: CellSet, solution: &Grid) -> CellSet {
        let mut cells = CellSet::from(first);
        for _ in 0..self.below(5) {
            let is_new = |&next: &Cell| {
                free.contains(next)
                    && cells
                        .into_iter()
                        .all(|cell| solution.get(cell) != solution.get(next))
            };
            let around = cells
                .into_iter()
                .flat_map(Cell::neighbours)
                .filter(is_new)
                .collect();
            cells = cells | self.cell_of(around).into_iter().collect();
        }
        cells
    }
}

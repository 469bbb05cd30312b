//! Variants for tests: made at random, or from a few words.

use proptest::prelude::*;
use proptest::strategy::ValueTree as _;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};

use super::checker::Checker;
use super::digit;
use crate::grid::{Cell, CellSet, DigitSet, Game, Grid, Layout};
use crate::rules::{
    Cage, Candidates, Constraint, Diagonal, Drawn, ExtraRegion, Regions, Rules, Shape, Windows,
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

/// The RON file of one of [`any_variant`] or [`any_of_one_rule`], for a test with dice of its own.
pub fn file_of_any_variant(seed: [u8; 32]) -> String {
    let rng = TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
    let mut runner = TestRunner::new_with_rng(ProptestConfig::default(), rng);
    let clues = prop_oneof![1 => any_variant(), 3 => any_of_one_rule(9)].new_tree(&mut runner);
    crate::formats::ron::write(&Game::from_clues(&clues.unwrap().current())).unwrap()
}

/// A board of this size with a few rules of one tool, and some digits that may break them.
pub fn any_of_one_rule(size: usize) -> impl Strategy<Value = Grid> {
    (0..Constraint::tools().count()).prop_perturb(move |tool, rng| {
        let (mut maker, mut rules) = (Maker(rng), Rules::plain(Shape::square(size).unwrap()));
        let (layout, all) = (Layout::new(rules.clone()), *rules.shape().cells());
        let start = Grid::empty(&layout).with(
            maker
                .cell_of(all)
                .map(|cell| (cell, digit(1 + maker.below(size)))),
        );
        let solution = Search::new(&start)
            .next(&Allowance::of(1000))
            .unwrap()
            .unwrap();
        for _ in 0..=maker.below(3) {
            maker.draw(tool, &mut rules, &solution);
        }
        if let Some((_, switch)) = Constraint::tools()
            .nth(tool)
            .filter(|(_, tool)| tool.is_a_switch())
        {
            let made = switch.make(&Drawn {
                shape: layout.shape(),
                cells: &[],
                figures: &[],
            });
            for rule in made {
                rules.add(rule).unwrap();
            }
        }
        let rarity = 2 + maker.below(size);
        Grid::from_fn(&Layout::new(rules), |cell| {
            solution.get(cell).filter(|_| maker.one_in(rarity))
        })
    })
}

/// Rules as a saved file has them, such as `Thermo(cells: "r1c1 r1c2")`, on a 9×9 that starts with `line`.
pub fn drawn(line: &str, rules: &str) -> Grid {
    let rows: Vec<String> = format!("{line:.<81}")
        .as_bytes()
        .chunks(9)
        .map(|row| String::from_utf8_lossy(row).into())
        .collect();
    variant(&format!(
        "Ninefold(version: 4, layout: Variant(size: 9, rules: [{rules}]), clues: {rows:?})"
    ))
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

        let is_killer = self.one_in(2);
        if is_killer {
            self.add_cages(&mut rules, &solution);
        }
        self.add_candidates(&mut rules, &solution);
        for _ in 0..self.below(if is_killer { 4 } else { 12 }) {
            let tool = self.below(Constraint::tools().count());
            self.draw(tool, &mut rules, &solution);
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

    /// Covers the board with cages. A few are left out, overlap, or have no total or a wrong one.
    fn add_cages(&mut self, rules: &mut Rules, solution: &Grid) {
        let all = *rules.shape().cells();
        let mut free = all;
        while let Some(first) = free.first() {
            let room = if self.one_in(30) { all } else { free };
            let cells = self.grown(first, room, solution);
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
    }

    /// Limits a few cells to some digits, among which is that of `solution`.
    fn add_candidates(&mut self, rules: &mut Rules, solution: &Grid) {
        let (all, size) = (*rules.shape().cells(), rules.shape().digit_count());
        while self.one_in(3) {
            let cell = self.cell_of(all).unwrap();
            let digits = DigitSet::up_to(1 + self.below(size));
            rules
                .add(Candidates {
                    digits: digits | solution.get(cell).unwrap().into(),
                    cells: cell.into(),
                })
                .unwrap();
        }
    }

    /// Draws with the tool at this place in the list, until that gives what `solution` obeys. Now and
    /// then it takes a rule that `solution` breaks.
    fn draw(&mut self, tool: usize, rules: &mut Rules, solution: &Grid) {
        let ((_, tool), shape) = (
            Constraint::tools().nth(tool).unwrap(),
            &rules.shape().clone(),
        );
        let takes_any = self.one_in(12);
        for _ in 0..if tool.is_a_switch() { 1 } else { 30 } {
            let mut cells = Vec::from_iter(self.cell_of(*shape.cells()));
            for _ in 0..self.below(6) {
                let is_near = |cell: &Cell| {
                    matches!(cell.distance(cells[cells.len() - 1]), (0 | 1, 1) | (1, 0))
                };
                let next = self.cell_of(shape.cells().into_iter().filter(is_near).collect());
                cells.extend(next);
            }
            let figures: Vec<u16> = (0..self.below(3)).map(|_| self.below(8) as u16).collect();
            let mut more = rules.clone();
            let made = tool.make(&Drawn {
                shape,
                cells: &cells,
                figures: &figures,
            });
            if !made.is_empty()
                && made.into_iter().all(|rule| more.add(rule).is_ok())
                && (takes_any
                    || !Checker::new(&solution.on(&Layout::new(more.clone()))).has_conflict())
            {
                *rules = more;
                return;
            }
        }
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

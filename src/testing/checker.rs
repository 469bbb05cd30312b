//! A second implementation of every rule, on plain numbers, for the tests to compare with. It reads
//! the rules as data, and shares no code with them.

use super::setters_rules::{self, Test};
use crate::grid::{CellSet, Digit, Grid};
use crate::rules::{Constraint, Diagonal, Regions};

type Place = (usize, usize);

pub struct Checker {
    /// 0 for an empty cell.
    numbers: Vec<Vec<usize>>,
    places: Vec<Place>,
    highest: usize,
    different: Vec<Vec<Place>>,
    sums: Vec<(Vec<Place>, usize)>,
    allowed: Vec<(Place, Vec<usize>)>,
    /// Each is asked once its places are full.
    tests: Vec<Test>,
}

fn places(cells: CellSet) -> Vec<Place> {
    cells
        .into_iter()
        .map(|cell| (cell.row(), cell.column()))
        .collect()
}

fn rectangle((top, left): Place, rows: usize, columns: usize) -> Vec<Place> {
    (0..rows * columns)
        .map(|at| (top + at / columns, left + at % columns))
        .collect()
}

impl Checker {
    pub fn new(grid: &Grid) -> Self {
        let rules = grid.layout().rules();
        let side = rules.shape().digit_count();
        let corners = places(*rules.shape().corners());
        let row = |row| {
            (0..grid.size())
                .map(|column| grid.digit_at(row, column).map_or(0, Digit::value))
                .collect()
        };
        let mut checker = Self {
            numbers: (0..grid.size()).map(row).collect(),
            places: corners
                .iter()
                .flat_map(|&corner| rectangle(corner, side, side))
                .collect(),
            highest: side,
            different: Vec::new(),
            sums: Vec::new(),
            allowed: Vec::new(),
            tests: rules
                .constraints()
                .iter()
                .flat_map(|constraint| setters_rules::tests(constraint, rules))
                .collect(),
        };
        checker.places.sort_unstable();
        checker.places.dedup();
        for (&(top, left), at) in corners
            .iter()
            .flat_map(|corner| (0..side).map(move |at| (corner, at)))
        {
            checker.different.extend([
                rectangle((top + at, left), 1, side),
                rectangle((top, left + at), side, 1),
            ]);
            if let &Regions::Boxes(rows, columns) = rules.regions() {
                checker.different.push(rectangle(
                    (top + at / rows * rows, left + at % rows * columns),
                    rows,
                    columns,
                ));
            }
        }
        checker
            .different
            .extend(rules.regions().drawn().iter().copied().map(places));
        for constraint in rules.constraints() {
            checker.add(constraint, &corners);
        }
        checker
    }

    fn add(&mut self, constraint: &Constraint, corners: &[Place]) {
        let side = self.highest;
        match constraint {
            Constraint::Cage(cage) => {
                self.different.push(places(cage.cells));
                self.sums
                    .extend(cage.total.map(|total| (places(cage.cells), total.into())));
            }
            Constraint::ExtraRegion(region) => self.different.push(places(region.cells)),
            Constraint::Candidates(given) => {
                let numbers: Vec<_> = given.digits.iter().map(Digit::value).collect();
                self.allowed.extend(
                    places(given.cells)
                        .into_iter()
                        .map(|place| (place, numbers.clone())),
                );
            }
            Constraint::Diagonal(diagonal) => {
                let column = |at| {
                    if *diagonal == Diagonal::Falling {
                        at
                    } else {
                        side - 1 - at
                    }
                };
                self.different.extend(corners.iter().map(|(top, left)| {
                    (0..side).map(|at| (top + at, left + column(at))).collect()
                }));
            }
            Constraint::Windows(_) => {
                let (rows, columns, starts): (_, _, &[Place]) = match side {
                    4 => (2, 2, &[(1, 1)]),
                    6 => (2, 3, &[(1, 1)]),
                    9 => (3, 3, &[(1, 1), (1, 5), (5, 1), (5, 5)]),
                    _ => panic!("no windows are listed for {side}"),
                };
                for (top, left) in corners {
                    self.different.extend(
                        starts.iter().map(|(down, right)| {
                            rectangle((top + down, left + right), rows, columns)
                        }),
                    );
                }
            }
            _ => {}
        }
    }

    /// Whether the number at `place` repeats, is not allowed, or spoils a sum.
    fn is_wrong(&self, place: Place) -> bool {
        let at = |&(row, column): &Place| self.numbers[row][column];
        let repeats = |group: &Vec<Place>| {
            group.contains(&place)
                && group.iter().filter(|other| at(other) == at(&place)).count() > 1
        };
        let spoils = |(group, total): &(Vec<Place>, usize)| {
            let sum = group.iter().map(at).sum::<usize>();
            let is_full = group.iter().all(|other| at(other) > 0);
            group.contains(&place) && (sum > *total || is_full && sum < *total)
        };
        let fails = |(places, holds): &Test| {
            places.contains(&place)
                && places.iter().all(|other| at(other) > 0)
                && !holds(&places.iter().map(at).collect::<Vec<_>>())
        };
        self.different.iter().any(repeats)
            || self.tests.iter().any(fails)
            || self.sums.iter().any(spoils)
            || self
                .allowed
                .iter()
                .any(|(its, numbers)| *its == place && !numbers.contains(&at(its)))
    }

    pub fn has_conflict(&self) -> bool {
        self.places
            .iter()
            .any(|&(row, column)| self.numbers[row][column] > 0 && self.is_wrong((row, column)))
    }

    /// Up to `limit` of them, each as its rows.
    pub fn solutions(&mut self, limit: usize) -> Vec<Vec<Vec<usize>>> {
        let mut found = Vec::new();
        if !self.has_conflict() {
            self.search(limit, &mut found);
        }
        found
    }

    fn search(&mut self, limit: usize, found: &mut Vec<Vec<Vec<usize>>>) {
        let Some(&(row, column)) = self
            .places
            .iter()
            .find(|&&(row, column)| self.numbers[row][column] == 0)
        else {
            return found.push(self.numbers.clone());
        };
        for number in 1..=self.highest {
            self.numbers[row][column] = number;
            if found.len() < limit && !self.is_wrong((row, column)) {
                self.search(limit, found);
            }
        }
        self.numbers[row][column] = 0;
    }
}

#[track_caller]
pub fn assert_solves(clues: &Grid, solution: &Grid) {
    assert_eq!(Checker::new(solution).solutions(2).len(), 1);
    assert!(solution.is_full() && clues.filled().all(|clue| solution.holds(clue)));
}

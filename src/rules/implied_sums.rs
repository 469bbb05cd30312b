//! The totals that follow from cages and houses together: innies and outies.
//!
//! A few houses that do not overlap have a known total. Take away the cages that lie inside them,
//! and the cells that are left have one too. A cage that sticks out may be taken away as well, if
//! its cells outside are then subtracted.

use std::collections::HashSet;

use super::house::{House, HouseIndex, HouseKind};
use super::shape::Shape;
use crate::basics::{CellMap, CellSet};
use crate::text::Text;

/// A longer sum seldom rules anything out, unless it lies in one house.
const MOST_CELLS: usize = 5;

/// The digits of `inside`, less those of `outside`, make `total`.
#[derive(Clone, Debug)]
pub(crate) struct ImpliedSum {
    pub houses: Vec<HouseIndex>,
    /// The cells of the houses that are in none of the cages that were taken away.
    pub inside: CellSet,
    /// The cells of those cages that are in none of the houses.
    pub outside: CellSet,
    /// The houses' total, less the cages'.
    pub total: i32,
}

impl ImpliedSum {
    /// As in "r1c1 + r1c2 − r2c1 = 7", with a total that is never below 0.
    pub fn equation(&self) -> Text {
        let swaps_sides = self.total < 0 || self.inside.is_empty();
        let (added, subtracted) = if swaps_sides {
            (self.outside, self.inside)
        } else {
            (self.inside, self.outside)
        };
        let terms = [Text::joined(" + ", added)]
            .into_iter()
            .chain(subtracted.into_iter().map(Text::from));
        Text::joined(
            " = ",
            [Text::joined(" − ", terms), self.total.unsigned_abs().into()],
        )
    }
}

/// The short sums that follow from `sums`, which are the cells and the totals of the cages. Those
/// that rest on fewer houses come first.
pub(super) fn find(
    shape: &Shape,
    houses: &[House],
    sums: impl Iterator<Item = (CellSet, u16)>,
) -> Vec<ImpliedSum> {
    let mut finder = Finder::new(shape, houses, sums);
    if finder.cages.is_empty() {
        return Vec::new();
    }
    for (first, house) in houses.iter().enumerate() {
        let mut zone = finder.empty_zone();
        finder.extend(&mut zone, first);
        match house.kind {
            HouseKind::Row | HouseKind::Column => finder.add_lines(zone),
            HouseKind::Box | HouseKind::Extra => finder.add_neighbours(&zone),
        }
    }
    finder.found.sort_by_key(|sum| sum.houses.len());
    let mut known = HashSet::new();
    // The rest of the board gives the same sum with its sides swapped.
    finder
        .found
        .retain(|sum| known.insert((sum.inside | sum.outside, sum.total.abs())));
    finder.found
}

struct Cage {
    cells: CellSet,
    size: usize,
    total: i32,
}

/// Houses that do not overlap.
#[derive(Clone)]
struct Zone {
    houses: Vec<HouseIndex>,
    cells: CellSet,
    /// For each cage, how many of its cells are in the zone.
    shares: Vec<usize>,
    uncaged: usize,
}

struct Finder<'a> {
    houses: &'a [House],
    house_cells: Vec<CellSet>,
    house_total: i32,
    /// A cage that overlaps an earlier one is left out.
    cages: Vec<Cage>,
    cage_of: CellMap<Option<usize>>,
    found: Vec<ImpliedSum>,
}

impl<'a> Finder<'a> {
    fn new(shape: &Shape, houses: &'a [House], sums: impl Iterator<Item = (CellSet, u16)>) -> Self {
        let (mut cages, mut cage_of) = (Vec::new(), CellMap::from_fn(shape.size(), |_| None));
        for (cells, total) in sums {
            if cells.into_iter().all(|cell| cage_of[cell].is_none()) {
                for cell in cells {
                    cage_of[cell] = Some(cages.len());
                }
                cages.push(Cage {
                    cells,
                    size: cells.len(),
                    total: total.into(),
                });
            }
        }
        let house_cells = houses.iter().map(|house| house.cells[..].into()).collect();
        let house_total = i32::from(shape.house_total() as u16);
        Self {
            houses,
            house_cells,
            house_total,
            cages,
            cage_of,
            found: Vec::new(),
        }
    }

    fn empty_zone(&self) -> Zone {
        Zone {
            houses: Vec::new(),
            cells: CellSet::EMPTY,
            shares: vec![0; self.cages.len()],
            uncaged: 0,
        }
    }

    /// Grows `zone` by each later row or column of the same grid, keeping the sums at each step.
    fn add_lines(&mut self, mut zone: Zone) {
        let first = zone.houses[0];
        let length = self.houses[first].cells.len();
        for next in first + 1..(first + 1).next_multiple_of(length) {
            self.extend(&mut zone, next);
        }
    }

    /// Tries `zone` with each later box or region that shares a cage with it.
    fn add_neighbours(&mut self, zone: &Zone) {
        for next in zone.houses[0] + 1..self.houses.len() {
            let mut cages = self.houses[next]
                .cells
                .iter()
                .filter_map(|&cell| self.cage_of[cell]);
            if cages.any(|cage| zone.shares[cage] > 0)
                && !zone.cells.intersects(&self.house_cells[next])
            {
                self.extend(&mut zone.clone(), next);
            }
        }
    }

    /// Adds `house` to `zone`, and keeps the short sums that it then gives.
    fn extend(&mut self, zone: &mut Zone, house: HouseIndex) {
        zone.houses.push(house);
        zone.cells = zone.cells | self.house_cells[house];
        for &cell in &self.houses[house].cells {
            match self.cage_of[cell] {
                Some(cage) => zone.shares[cage] += 1,
                None => zone.uncaged += 1,
            }
        }
        let (mut innies, mut outies, mut fewest) = (zone.uncaged, zone.uncaged, zone.uncaged);
        for (cage, &share) in self.cages.iter().zip(&zone.shares) {
            let (inside, outside) = (share, cage.size - share);
            if inside > 0 && outside > 0 {
                innies += inside;
                outies += outside;
                fewest += inside.min(outside);
            }
        }
        let is_part_of_a_house = zone.houses.len() == 1 && innies < self.houses[house].cells.len();
        if innies <= MOST_CELLS || is_part_of_a_house {
            self.keep(zone, |_, outside| outside == 0);
        }
        if outies <= MOST_CELLS {
            self.keep(zone, |_, _| true);
        }
        if fewest <= MOST_CELLS && fewest < innies.min(outies) {
            self.keep(zone, |inside, outside| outside < inside);
        }
    }

    /// Records the sum that is left when some cages are taken away from `zone`. `is_taken_away`
    /// chooses them, by how many cells a cage has inside the zone and outside it.
    fn keep(&mut self, zone: &Zone, is_taken_away: impl Fn(usize, usize) -> bool) {
        let mut caged = CellSet::EMPTY;
        let mut total = self.house_total * i32::from(zone.houses.len() as u16);
        for (cage, &share) in self.cages.iter().zip(&zone.shares) {
            if share > 0 && is_taken_away(share, cage.size - share) {
                (caged, total) = (caged | cage.cells, total - cage.total);
            }
        }
        if caged != zone.cells || total != 0 {
            self.found.push(ImpliedSum {
                houses: zone.houses.clone(),
                inside: zone.cells - caged,
                outside: caged - zone.cells,
                total,
            });
        }
    }
}

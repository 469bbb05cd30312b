//! A killer's cages, which start small and are joined until the puzzle is hard enough.

use std::cmp::Ordering;

use super::dice::Dice;
use super::recipe::Recipe;
use crate::grid::{Cell, CellSet, DigitSet, Grid, Layout};
use crate::logic::Level;
use crate::rules::{Cage, Constraint};
use crate::solve::{Interrupted, Monitor, Search};

/// No cage reaches over more rows than this, or more columns.
const WIDEST: usize = 4;

fn most_cells(level: Level) -> usize {
    match level {
        Level::Easy => 3,
        Level::Medium => 4,
        Level::Hard | Level::Expert => 5,
        Level::Extreme => 6,
    }
}

/// The mean size that the cages start with, in tenths of a cell.
fn mean_tenths(level: Level) -> usize {
    match level {
        Level::Easy => 22,
        Level::Medium => 25,
        Level::Hard => 28,
        Level::Expert => 30,
        Level::Extreme => 33,
    }
}

struct Joiner<'a> {
    recipe: &'a Recipe,
    digits: &'a Grid,
    /// Each two cells that share an edge, shuffled.
    edges: Vec<[Cell; 2]>,
}

impl<'a> Joiner<'a> {
    fn new(recipe: &'a Recipe, digits: &'a Grid, dice: &mut Dice) -> Self {
        Self {
            recipe,
            digits,
            edges: dice.shuffled(digits.layout().shape().edges()),
        }
    }

    fn digits_in(&self, cage: CellSet) -> DigitSet {
        cage.into_iter()
            .filter_map(|cell| self.digits.get(cell))
            .collect()
    }

    /// Joins the cages on the two sides of `edge`, and of its images under the symmetry. `None` if
    /// nothing changes, or if a cage would be too large or too wide, or repeat a digit.
    fn joined(&self, cages: &[CellSet], edge: [Cell; 2]) -> Option<Vec<CellSet>> {
        let [ones, others] = edge.map(|cell| self.recipe.symmetry.images(cell, self.digits.size()));
        let mut joined = cages.to_vec();
        for pair in ones
            .zip(others)
            .map(|pair| CellSet::from_iter(<[Cell; 2]>::from(pair)))
        {
            let cage = joined
                .extract_if(.., |cage| cage.intersects(&pair))
                .fold(pair, |all, cage| all | cage);

            let is_near = |cell: Cell| {
                cage.into_iter()
                    .map(|other| cell.distance(other))
                    .all(|(down, across)| down.max(across) < WIDEST)
            };
            let fits = self.digits_in(cage).len() == cage.len()
                && cage.len() <= most_cells(self.recipe.difficulty.level());
            if !fits || !cage.into_iter().all(is_near) {
                return None;
            }
            joined.push(cage);
        }
        Some(joined).filter(|joined| joined.len() < cages.len())
    }

    /// Pairs up the cells, gives those that are left to a neighbour, and joins cages up to the mean size.
    fn first_cages(&self) -> Vec<CellSet> {
        let cells = *self.digits.layout().shape().cells();
        let (mut cages, mut alone): (Vec<_>, _) =
            (cells.into_iter().map(CellSet::from).collect(), cells);
        let most = cells.len() * 10 / mean_tenths(self.recipe.difficulty.level());
        for lone_cells in [2, 1, 0] {
            for &edge in &self.edges {
                let is_due = edge.iter().filter(|&&cell| alone.contains(cell)).count()
                    == lone_cells
                    && (lone_cells > 0 || cages.len() > most);
                if is_due && let Some(joined) = self.joined(&cages, edge) {
                    cages = joined;
                    alone = alone
                        - edge
                            .into_iter()
                            .flat_map(|cell| self.recipe.symmetry.orbit(cell, self.digits.size()))
                            .collect();
                }
            }
        }
        cages
    }

    fn constraints(&self, cages: &[CellSet]) -> Vec<Constraint> {
        cages
            .iter()
            .map(|&cells| Cage::new(cells, self.digits_in(cells).sum() as u16).into())
            .collect()
    }

    /// The puzzle that `cages` make, and how it fits the recipe. One with several solutions is too hard.
    fn judged(
        &self,
        cages: &[CellSet],
        monitor: &Monitor,
    ) -> Result<(Grid, Ordering), Interrupted> {
        let mut rules = self.recipe.layout.rules().clone();
        // Cages that are read off a solution are never refused.
        _ = rules.add_all(self.constraints(cages));
        let layout = Layout::new(rules);
        let clues = Grid::empty(&layout);
        let fit = match Search::new(&clues).count(2, monitor)? {
            1 => {
                self.recipe
                    .fit(&clues, &self.digits.on(&layout), monitor)?
                    .0
            }
            _ => Ordering::Greater,
        };
        Ok((clues, fit))
    }
}

/// Small cages over all of `digits`, for a puzzle that has clues as well.
pub(super) fn smallest(recipe: &Recipe, digits: &Grid, dice: &mut Dice) -> Vec<Constraint> {
    let joiner = Joiner::new(recipe, digits, dice);
    joiner.constraints(&joiner.first_cages())
}

/// A killer with no clues whose solution is `digits`, if this try gives one that fits.
pub(super) fn make(
    recipe: &Recipe,
    digits: &Grid,
    dice: &mut Dice,
    monitor: &Monitor,
) -> Result<Option<Grid>, Interrupted> {
    let joiner = Joiner::new(recipe, digits, dice);
    let mut cages = joiner.first_cages();
    // A cage of one cell is only a clue.
    if cages.iter().filter(|cage| cage.len() == 1).count() > 1 {
        return Ok(None);
    }
    let (mut clues, mut fit) = joiner.judged(&cages, monitor)?;
    for &edge in &joiner.edges {
        if fit != Ordering::Less {
            break;
        }
        if let Some(joined) = joiner.joined(&cages, edge)
            && let (harder, harder_fit @ (Ordering::Less | Ordering::Equal)) =
                joiner.judged(&joined, monitor)?
        {
            (cages, clues, fit) = (joined, harder, harder_fit);
        }
    }
    Ok((fit == Ordering::Equal).then_some(clues))
}

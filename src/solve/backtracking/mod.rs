//! A depth-first search for variants up to 9×9. It learns no clauses. Instead each cell collects
//! *blame* for the dead ends that it is part of, and the search guesses where blame is highest.
//!
//! A clause about a sum is long, and seldom of use again. So on most variants this gets further in
//! the same time than learning does.

mod narrowing;
mod tables;

use self::narrowing::{DeadEnd, Narrowing, Position};
use self::tables::{MOST_CELLS, set_bits};
use super::monitor::Watcher;
use super::ranking::place_of_highest;
use crate::grid::{Digit, DigitSet, Grid};

/// How much more each dead end counts than the one before.
const RECENCY: f32 = 1.0005;
/// The blame that every cell starts with. One dead end is worth 1 at first.
const LEAST_BLAME: f32 = 0.3;
/// The blame that each relation shares out among its cells at the start.
const FIRST_BLAME: f32 = 1.0;
/// How much a guess between a digit's two places in a house is preferred to one between a cell's
/// two digits.
const PLACES_WEIGHT: f32 = 1.5;
/// When blame reaches this, all of it is divided by this, so that it cannot overflow.
const MOST_BLAME: f32 = 1e12;

type Guess = (usize, Digit);

pub(super) struct Backtracker<'a> {
    clues: &'a Grid,
    narrowing: Narrowing<'a>,
    /// Each guess whose opposite is still to be tried, with the position before it.
    stack: Vec<(Guess, Position)>,
    /// For each cell, its part in the relations and in recent dead ends.
    blame: [f32; MOST_CELLS],
    /// What the next dead end shares out among its cells.
    next_blame: f32,
    is_exhausted: bool,
}

impl<'a> Backtracker<'a> {
    /// `None` if the board is too large.
    pub fn new(clues: &'a Grid) -> Option<Self> {
        let (layout, size) = (clues.layout(), clues.size());
        let (mut narrowing, mut blame) = (Narrowing::new(layout)?, [LEAST_BLAME; _]);
        let digits =
            |cell| layout.allowed(cell) & clues.get(cell).map_or(layout.digits(), DigitSet::only);
        let is_exhausted = layout
            .cells()
            .any(|cell| narrowing.keep(cell.index(size), digits(cell)).is_err());
        for cells in layout.relations().iter().map(|relation| relation.cells()) {
            for cell in cells {
                blame[cell.index(size)] += FIRST_BLAME / cells.len() as f32;
            }
        }
        Some(Self {
            clues,
            narrowing,
            stack: Vec::new(),
            blame,
            next_blame: 1.0,
            is_exhausted,
        })
    }

    /// The next solution, or `None` when there are no more.
    pub fn next<W: Watcher>(&mut self, watcher: &W) -> Result<Option<Grid>, W::Stop> {
        while !self.is_exhausted {
            if let Err(dead_end) = self.narrowing.draw_conclusions() {
                self.add_blame(&dead_end);
                self.reverse_last_guess();
            } else if let Some(guess @ (cell, digit)) = self.best_guess() {
                watcher.before_guess()?;
                self.stack.push((guess, self.narrowing.position.clone()));
                // An open cell has both this digit and another, so neither choice can fail at once.
                _ = self.narrowing.keep(cell, digit.into());
            } else {
                let (cells, size) = (&self.narrowing.position.cells, self.clues.size());
                let solution =
                    Grid::from_fn(self.clues.layout(), |cell| cells[cell.index(size)].single());
                self.reverse_last_guess();
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    /// Whether `solution` is one that it has yet to find.
    pub fn has_yet_to_find(&self, solution: &Grid) -> bool {
        let digits = || {
            solution
                .filled()
                .map(|(cell, digit)| (cell.index(solution.size()), digit))
        };
        let allows = |position: &Position| {
            digits().all(|(cell, digit)| position.cells[cell].contains(digit))
        };
        let mut waiting = self
            .stack
            .iter()
            .filter(|&&(guess, _)| digits().all(|own| own != guess));
        !self.is_exhausted
            && (allows(&self.narrowing.position) || waiting.any(|(_, position)| allows(position)))
    }

    fn reverse_last_guess(&mut self) {
        let Some(((cell, digit), position)) = self.stack.pop() else {
            self.is_exhausted = true;
            return;
        };
        let others = position.cells[cell].without(digit);
        self.narrowing.restore(position);
        _ = self.narrowing.keep(cell, others);
    }

    fn add_blame(&mut self, &DeadEnd(cells): &DeadEnd) {
        let share = self.next_blame / cells.count_ones() as f32;
        set_bits(cells).for_each(|cell| self.blame[cell] += share);
        self.next_blame *= RECENCY;
        if self.next_blame > MOST_BLAME {
            self.next_blame /= MOST_BLAME;
            self.blame
                .iter_mut()
                .for_each(|blame| *blame = blame.max(1.0) / MOST_BLAME);
        }
    }

    /// The guess with the most blame for each of its alternatives. `None` if the board is full.
    fn best_guess(&self) -> Option<Guess> {
        let Position {
            cells,
            holders,
            lacking,
        } = &self.narrowing.position;
        let score = |(digits, blame): (&DigitSet, &f32)| {
            if digits.if_single() == *digits {
                -1.0
            } else {
                blame / digits.len() as f32
            }
        };
        let cell = usize::from(place_of_highest(cells.iter().zip(&self.blame).map(score))?);
        let mut best = (
            score((&cells[cell], &self.blame[cell])),
            (cell, cells[cell].lowest()?),
        );
        if cells[cell].pair().is_some() {
            return Some(best.1);
        }
        // A digit with two places in a house is a narrower choice.
        for digit in self.clues.layout().digits().iter() {
            for house in set_bits(lacking[digit.index()]) {
                let mut places =
                    set_bits(holders[digit.index()] & self.narrowing.tables.houses[house]);
                if let (Some(one), Some(other), None) =
                    (places.next(), places.next(), places.next())
                    && let score = PLACES_WEIGHT * (self.blame[one] + self.blame[other]) / 4.0
                    && score > best.0
                {
                    best = (score, (one, digit));
                }
            }
        }
        Some(best.1)
    }
}

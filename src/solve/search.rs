//! Backtracking: guess in the cell with the fewest candidates, and place the singles that follow.

use super::monitor::Watcher;
use super::position::{Contradiction, Position};
use crate::grid::{Cell, CellMap, Digit, DigitSet, Grid, Layout};

/// Finds a grid's solutions one after another.
pub(crate) struct Search<'a> {
    layout: &'a Layout,
    /// Positions still to explore, each with the assumption to make there. The last is next.
    branches: Vec<(Position<'a>, Option<Assumption>)>,
    /// How many contradictions each cell has been part of.
    trouble: CellMap<u64>,
}

struct Assumption {
    cell: Cell,
    allowed: DigitSet,
}

impl<'a> Search<'a> {
    pub fn new(clues: &'a Grid) -> Self {
        let start = Position::new(clues).map(|position| (position, None));
        Self {
            layout: clues.layout(),
            branches: start.into_iter().collect(),
            trouble: CellMap::from_fn(clues.size(), |_| 1),
        }
    }

    /// The next solution, or `None` when there are no more.
    pub fn next<W: Watcher>(&mut self, watcher: &W) -> Result<Option<Grid>, W::Stop> {
        while let Some((mut position, assumption)) = self.branches.pop() {
            if let Some(Assumption { cell, allowed }) = assumption
                && let Err(contradiction) = position.assume(cell, allowed)
            {
                self.remember(&contradiction);
                continue;
            }
            let Some((cell, digit)) = self.best_guess(&position) else {
                return Ok(Some(position.to_grid()));
            };
            watcher.before_guess()?;
            let guess = DigitSet::only(digit);
            let assume = |allowed| Some(Assumption { cell, allowed });
            let otherwise = assume(position.candidates(cell) - guess);
            self.branches.push((position.clone(), otherwise));
            self.branches.push((position, assume(guess)));
        }
        Ok(None)
    }

    /// The open cell with the fewest candidates for the trouble that it has caused.
    ///
    /// Until the first contradiction that is plainly the fewest candidates. After it, the search
    /// turns to where it fails, and does not fail there anew under every unrelated guess.
    fn best_guess(&self, position: &Position) -> Option<(Cell, Digit)> {
        let choices = |cell| position.candidates(cell).len() as u64;
        let open = self.layout.cells().filter(|&cell| choices(cell) > 1);
        let cell = open.min_by(|&a, &b| {
            // Compares choices / trouble without dividing.
            (choices(a) * self.trouble[b]).cmp(&(choices(b) * self.trouble[a]))
        })?;
        Some((cell, position.candidates(cell).lowest()?))
    }

    fn remember(&mut self, contradiction: &Contradiction) {
        let cells = match contradiction {
            Contradiction::NoDigitFor(cell) => std::slice::from_ref(cell),
            Contradiction::NoPlaceIn(house) => &house.cells,
        };
        for &cell in cells {
            self.trouble[cell] += 1;
        }
    }
}

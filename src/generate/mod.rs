//! New puzzles, from a seed.
//!
//! An attempt fills a board at random, and takes clues out for as long as one solution remains. If
//! that is too hard it puts some back, and if it is too easy it starts again. Every limit counts
//! work and not time, so a seed gives the same puzzle on every machine. It does depend on the order
//! of the solver's search and on the techniques, so tests pin some seeds.

mod dice;
mod digging;
mod filling;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use self::dice::Dice;
pub(crate) use self::dice::fresh_seed;
use crate::grid::{Cell, Game, Grid, Layout, Symmetry};
use crate::logic::{Level, Position, Rating, rate_up_to};
use crate::solve::{Interrupted, Monitor};
use crate::words::capitalised;

/// A small board with much symmetry has few puzzles, and perhaps none of the level.
const MOST_ATTEMPTS: u32 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub layout: Layout,
    pub level: Level,
    pub symmetry: Symmetry,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("a {0} is never {1}: the board is too small. Choose easy, or a larger size")]
    OutOfReach(Layout, Level),
    #[error(
        "no {} {} with {} symmetry turned up. Choose another symmetry, or a larger size",
        .0.level, .0.layout, .0.symmetry.name()
    )]
    NoneFound(Recipe),
}

impl Recipe {
    pub fn check(&self) -> Result<(), Refusal> {
        if self.layout.size() == 4 && self.level > Level::Easy {
            return Err(Refusal::OutOfReach(self.layout.clone(), self.level));
        }
        Ok(())
    }

    /// The puzzle at `index` in the series of `seed`. It does not depend on the others.
    pub fn make(
        &self,
        seed: u64,
        index: u64,
        monitor: &Monitor,
    ) -> Result<Result<Game, Refusal>, Interrupted> {
        if let Err(refusal) = self.check() {
            return Ok(Err(refusal));
        }
        // An easy booklet must not give away the solutions of a hard one with the same seed.
        let variant =
            (self.layout.size() as u64) << 16 | (self.level as u64) << 8 | self.symmetry as u64;
        let mut dice = Dice::new(seed, variant, index);
        for _ in 0..MOST_ATTEMPTS {
            if let Some(clues) = self.attempt(&mut dice, monitor)? {
                let mut puzzle = Game::from_clues(&clues);
                puzzle.set_title(&self.title(seed, index));
                return Ok(Ok(puzzle));
            }
        }
        Ok(Err(Refusal::NoneFound(self.clone())))
    }

    fn title(&self, seed: u64, index: u64) -> String {
        let level = capitalised(self.level);
        match index {
            0 => format!("{level} (seed {seed})"),
            _ => format!("{level} (seed {seed}, no. {})", index + 1),
        }
    }

    fn attempt(&self, dice: &mut Dice, monitor: &Monitor) -> Result<Option<Grid>, Interrupted> {
        let solution = filling::fill(&self.layout, dice, monitor)?;
        let (mut clues, holes) = digging::dig(&solution, self.orbits(dice), monitor)?;
        let mut fit = self.fit(&clues, &solution, monitor)?;
        for hole in holes.iter().rev() {
            if fit != Ordering::Greater {
                break;
            }
            let fuller = clues.changed(hole.iter().map(|&cell| (cell, solution.get(cell))));
            match self.fit(&fuller, &solution, monitor)? {
                Ordering::Less => {}
                better => (clues, fit) = (fuller, better),
            }
        }
        Ok((fit == Ordering::Equal).then_some(clues))
    }

    /// The groups of cells that the symmetry makes clues or empties together, shuffled.
    fn orbits(&self, dice: &mut Dice) -> Vec<Vec<Cell>> {
        let orbit = |cell| self.symmetry.orbit(cell, self.layout.size());
        let firsts = self
            .layout
            .cells()
            .filter(|&cell| orbit(cell).all(|other| cell <= other));
        dice.shuffled(firsts.map(|cell| orbit(cell).collect()))
    }

    /// Whether `clues` are easier or harder than wanted.
    fn fit(
        &self,
        clues: &Grid,
        solution: &Grid,
        monitor: &Monitor,
    ) -> Result<Ordering, Interrupted> {
        // What is beyond expert is extreme, and need not be solved to show it.
        let ceiling = self.level.min(Level::Expert).ceiling();
        let rating = rate_up_to(ceiling, &Position::new(clues, Some(solution)), monitor)?;
        Ok(rating
            .map_or(Level::Extreme, Rating::level)
            .cmp(&self.level))
    }
}

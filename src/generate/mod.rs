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
mod title;

use std::cmp::Ordering;

use self::dice::Dice;
pub(crate) use self::dice::fresh_seed;
pub(crate) use self::title::{daily_title, day_in_title, level_in_title};
use crate::grid::{Cell, Game, Grid, Layout, Symmetry};
use crate::logic::{Level, Position, Rating, rate_up_to};
use crate::solve::{Interrupted, Monitor};
use crate::text::{Text, text};

/// A small board with much symmetry has few puzzles, and perhaps none of the level.
const MOST_ATTEMPTS: u32 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub layout: Layout,
    pub level: Level,
    pub symmetry: Symmetry,
}

/// Why no puzzle can be made to a recipe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RecipeError {
    /// No puzzle of this size is so hard.
    OutOfReach(Layout, Level),
    NoneFound(Recipe),
}

impl RecipeError {
    /// As whole sentences, for the window.
    pub fn sentences(&self) -> Text {
        match *self {
            Self::OutOfReach(ref size, level) => text!(generate_out_of_reach, size, level),
            Self::NoneFound(Recipe {
                layout: ref size,
                level,
                symmetry,
            }) => {
                let symmetry = Text::verbatim(symmetry.name());
                text!(generate_none_found, level, size, symmetry)
            }
        }
    }
}

/// As it follows the program's name in a terminal.
impl From<&RecipeError> for Text {
    fn from(error: &RecipeError) -> Self {
        match *error {
            RecipeError::OutOfReach(ref size, level) => {
                text!(generate_out_of_reach_remark, size, level)
            }
            RecipeError::NoneFound(Recipe {
                layout: ref size,
                level,
                symmetry,
            }) => {
                let symmetry = Text::verbatim(symmetry.name());
                text!(generate_none_found_remark, level, size, symmetry)
            }
        }
    }
}

impl Recipe {
    pub fn check(&self) -> Result<(), RecipeError> {
        if self.layout.size() == 4 && self.level > Level::Easy {
            return Err(RecipeError::OutOfReach(self.layout.clone(), self.level));
        }
        Ok(())
    }

    /// The puzzle at `index` in the series of `seed`. It does not depend on the others.
    pub fn make(
        &self,
        seed: u64,
        index: u64,
        monitor: &Monitor,
    ) -> Result<Result<Game, RecipeError>, Interrupted> {
        if let Err(error) = self.check() {
            return Ok(Err(error));
        }
        // An easy booklet must not give away the solutions of a hard one with the same seed.
        let recipe_code =
            (self.layout.size() as u64) << 16 | (self.level as u64) << 8 | self.symmetry as u64;
        let mut dice = Dice::new(seed, recipe_code, index);
        for _ in 0..MOST_ATTEMPTS {
            if let Some(clues) = self.attempt(&mut dice, monitor)? {
                let mut game = Game::from_clues(&clues);
                game.set_title(&title::write(self.level, seed, index));
                return Ok(Ok(game));
            }
        }
        Ok(Err(RecipeError::NoneFound(self.clone())))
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

//! Following a recipe.

use std::cmp::Ordering;

use super::dice::Dice;
use super::error::{Fault, RecipeError};
use super::filling::{fill, fill_variant};
use super::kind::VariantKind;
use super::recipe::{Difficulty, Recipe};
use super::{cages, digging, dots, lines, regions, title};
use crate::grid::{Cell, CellSet, Game, Grid, Layout};
use crate::logic::Level;
use crate::rules::{Constraint, Diagonal, Rules, Shape, Windows};
use crate::solve::{Interrupted, Monitor};

/// A small board with much symmetry has few puzzles, and perhaps none of the level.
const MOST_ATTEMPTS: u32 = 100_000;
/// Each attempt at a variant takes several times as long.
const MOST_VARIANT_ATTEMPTS: u32 = 20_000;

impl Recipe {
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
        let mut dice = Dice::new(seed, self.code(), index);
        for _ in 0..self
            .variant
            .map_or(MOST_ATTEMPTS, |_| MOST_VARIANT_ATTEMPTS)
        {
            monitor.check_stopped()?;
            if let Some(clues) = self.attempt(&mut dice, monitor)? {
                let mut game = Game::from_clues(&clues);
                game.set_title(&title::write(self, seed, index));
                return Ok(Ok(game));
            }
        }
        Ok(Err(RecipeError(Fault::NoneFound, self.clone())))
    }

    /// A number that is mixed into the seed. It differs between recipes, so that an easy booklet
    /// does not give away the solutions of a hard one with the same seed.
    fn code(&self) -> u64 {
        let id = self.technique.map_or("", |technique| technique.name().id);
        let technique = id.bytes().fold(0_u32, |sum, byte| {
            sum.wrapping_mul(31).wrapping_add(byte.into())
        });
        let bytes = [
            self.symmetry as u8,
            self.difficulty.level() as u8,
            self.layout.size() as u8,
            self.variant.map_or(0, |kind| 2 + 2 * kind as u8)
                + u8::from(self.difficulty == Difficulty::Beginner),
        ];
        u64::from(technique) << 32 | u64::from(u32::from_le_bytes(bytes))
    }

    /// Makes one set of clues at random. `None` if it does not fit the recipe.
    fn attempt(&self, dice: &mut Dice, monitor: &Monitor) -> Result<Option<Grid>, Interrupted> {
        if self.variant == Some(VariantKind::Killer) && self.difficulty != Difficulty::Beginner {
            return cages::make(self, &fill(&self.layout, dice, monitor)?, dice, monitor);
        }
        let Some(solution) = self.solution(dice, monitor)? else {
            return Ok(None);
        };
        let fewest = match self.difficulty {
            Difficulty::Beginner => (solution.layout().cells().count() * 5).div_ceil(9),
            Difficulty::Level(_) => 0,
        };
        let (mut clues, holes) = digging::dig(
            &solution,
            self.orbits(solution.layout(), dice),
            fewest,
            monitor,
        )?;
        let (mut fit, mut unsolved) = self.fit(&clues, &solution, monitor)?;
        for hole in holes.iter().rev() {
            if fit != Ordering::Greater {
                break;
            }
            // Only a clue in a cell that logic left unsolved helps. Classic puzzles try every clue,
            // since skipping any would change the puzzles that their seeds give.
            if self.variant.is_some() && !unsolved.intersects(&hole[..].into()) {
                continue;
            }
            let fuller = clues.changed(hole.iter().map(|&cell| (cell, solution.get(cell))));
            match self.fit(&fuller, &solution, monitor)? {
                (Ordering::Less, _) => {}
                better => (clues, (fit, unsolved)) = (fuller, better),
            }
        }
        Ok((fit == Ordering::Equal).then_some(clues))
    }

    /// A full board with the variant's rules. Houses come first, and other rules are read off the digits.
    fn solution(&self, dice: &mut Dice, monitor: &Monitor) -> Result<Option<Grid>, Interrupted> {
        let plain = self.layout.rules();
        let houses = match self.variant {
            Some(VariantKind::Jigsaw) => Rules::new(
                plain.shape().clone(),
                regions::draw(&self.layout, self.symmetry, dice),
            )
            .ok(),
            Some(VariantKind::Diagonal) => rules_with(plain, Diagonal::BOTH),
            Some(VariantKind::Windoku) => rules_with(plain, [Windows {}]),
            Some(VariantKind::Samurai) => Some(Rules::plain(Shape::samurai())),
            _ => None,
        };
        if let Some(rules) = houses {
            return Ok(fill_variant(&Layout::new(rules), dice));
        }
        let digits = fill(&self.layout, dice, monitor)?;
        let constraints = match self.variant {
            Some(VariantKind::Killer) => cages::smallest(self, &digits, dice),
            Some(VariantKind::Thermo) => lines::thermometers(&digits, dice),
            Some(VariantKind::Arrow) => lines::arrows(&digits, dice),
            Some(VariantKind::Kropki) => {
                dots::draw(&digits, self.difficulty.level() <= Level::Medium, dice)
            }
            _ => return Ok(Some(digits)),
        };
        let rules = rules_with(plain, constraints).filter(|rules| !rules.is_classic());
        Ok(rules.map(|rules| digits.on(&Layout::new(rules))))
    }

    /// The groups of cells that the symmetry makes clues or empties together, shuffled.
    fn orbits(&self, layout: &Layout, dice: &mut Dice) -> Vec<Vec<Cell>> {
        let orbit = |cell| self.symmetry.orbit(cell, layout.size());
        let firsts = layout
            .cells()
            .filter(|&cell| orbit(cell).all(|other| cell <= other));
        let mut orbits: Vec<Vec<_>> = dice.shuffled(firsts.map(|cell| orbit(cell).collect()));
        // A clue on a line makes the line less useful, so the orbits on lines are emptied first.
        let on_lines: CellSet = layout
            .rules()
            .constraints()
            .iter()
            .flat_map(|rule| rule.line())
            .copied()
            .collect();
        orbits.sort_by_key(|orbit| orbit.iter().all(|&cell| !on_lines.contains(cell)));
        orbits
    }
}

fn rules_with(
    rules: &Rules,
    constraints: impl IntoIterator<Item = impl Into<Constraint>>,
) -> Option<Rules> {
    let mut rules = rules.clone();
    rules.add_all(constraints).ok()?;
    Some(rules)
}

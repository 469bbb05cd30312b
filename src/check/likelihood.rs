//! How likely it is that a repair gives back the puzzle on the paper.
//!
//! By Bayes' rule, that is the chance of the miscopy, times that of a publisher printing such a
//! puzzle, times that of the person's answers to it. The factors are estimates, but for
//! [`MINIMAL`] and [`OPENNESS`], whose fit docs/performance.md describes.

use super::budget::Attempt;
use super::miscopy::Miscopy;
use super::misdrawing::Misdrawing;
use crate::grid::{Digit, Grid, Symmetry};
use crate::solve::Interrupted;

/// Most published puzzles are symmetric, and next to no pattern is so by chance.
const SYMMETRIC: f64 = 1000.0;
/// Many programs take clues away until each one, or each symmetric pair, is needed. That is rare by
/// chance.
const MINIMAL: f64 = 6.0;
/// Beyond this size, to show that a puzzle is minimal takes longer than to find its repairs.
const LARGEST_MINIMAL: usize = 9;
/// Printed puzzles leave fewer candidates than those that have one solution by accident. The odds
/// go with this power of the product of the cells' counts.
const OPENNESS: f64 = -0.09;
/// Far more answers are right than wrong, but one mistake brings on others.
const EACH_MISTAKE: f64 = 1.0 / 8.0;
/// A digit that was read twice from the paper, with two results, was misread once.
const EACH_DISPUTE_LEFT: f64 = 1.0 / 50.0;

/// Digits that are taken for each other in print.
const LOOK_ALIKE: [[usize; 2]; 7] = [[1, 7], [3, 8], [4, 9], [5, 6], [6, 8], [6, 9], [8, 9]];

pub(super) struct Evidence<'a> {
    pub miscopy: Miscopy,
    pub mended: &'a Grid,
    pub symmetry: Option<Symmetry>,
    /// The answers that the mended clues would make wrong.
    pub mistakes: usize,
    /// The disputes that they would not settle.
    pub disputes_left: usize,
}

impl Evidence<'_> {
    /// As a logarithm, since hundreds of mistakes would round the odds to nothing.
    pub fn log_odds(&self, attempt: &Attempt) -> Result<f64, Interrupted> {
        let clues = self.mended;
        let is_minimal = clues.size() <= LARGEST_MINIMAL && self.is_minimal(attempt)?;
        let factors = [
            (self.chance_of_miscopy(), 1),
            (SYMMETRIC, self.symmetry.is_some().into()),
            (MINIMAL, is_minimal.into()),
            (EACH_MISTAKE, self.mistakes),
            (EACH_DISPUTE_LEFT, self.disputes_left),
        ];
        let terms = factors.map(|(factor, times): (f64, usize)| factor.ln() * times as f64);
        let open = clues.empty_cells();
        let openness: f64 = open.map(|c| (clues.candidates(c).len() as f64).ln()).sum();
        Ok(terms.iter().sum::<f64>() + OPENNESS * openness)
    }

    /// Whether no clue can be spared, together with the one opposite if the pattern is symmetric.
    fn is_minimal(&self, attempt: &Attempt) -> Result<bool, Interrupted> {
        let clues = self.mended;
        for (cell, _) in clues.filled() {
            let opposite = self
                .symmetry
                .map_or(cell, |symmetry| symmetry.image(cell, clues.size()));
            let others = || clues.changed([(cell, None), (opposite, None)]);
            if cell <= opposite && attempt.solutions(&others(), 2)?.len() == 1 {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The chance of this miscopy, relative to that of one clue having some wrong digit.
    fn chance_of_miscopy(&self) -> f64 {
        match self.miscopy {
            // A digit in conflict is seen at once, so the chance is shared among those that fit.
            Miscopy::WrongDigit { clue, meant } => {
                let others = self.mended.candidates(clue.0).len().saturating_sub(1);
                let confusion = if are_confused(clue.1, meant) {
                    1.2
                } else {
                    1.0
                };
                confusion / others.max(1) as f64
            }
            // People copy along the rows, so they miscount blanks more often than lines.
            Miscopy::WrongCell { clue, meant } => match clue.0.distance(meant) {
                (0, _) => 0.2,
                (_, 0) => 0.1,
                _ => 0.02,
            },
            Miscopy::Swapped(a, b) => match a.0.distance(b.0) {
                (0, 1) => 0.2,
                (0, _) | (1, 0) => 0.04,
                _ => 0.004,
            },
            Miscopy::Extra(_) => 0.04,
            Miscopy::Rule(Misdrawing::Total { total, meant, .. }) => chance_of_total(total, meant),
            Miscopy::Rule(Misdrawing::Cage { .. } | Misdrawing::Region { .. }) => 0.1,
            Miscopy::Rule(Misdrawing::Regions(..)) => 0.02,
        }
    }
}

/// Most slips in a total change one of its figures, and some swap the two.
fn chance_of_total(total: u16, meant: u16) -> f64 {
    let [typed, meant] = [total, meant].map(|number| [number / 10, number % 10].map(usize::from));
    match typed {
        _ if typed[0] == meant[0] || typed[1] == meant[1] => 0.12,
        [tens, units] if [units, tens] == meant => 0.06,
        _ => 0.02,
    }
}

/// They look alike, or their keys are side by side.
fn are_confused(a: Digit, b: Digit) -> bool {
    let pair = [a.min(b), a.max(b)].map(Digit::value);
    LOOK_ALIKE.contains(&pair) || pair[1] - pair[0] == 1
}

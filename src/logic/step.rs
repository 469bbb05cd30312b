//! One deduction.

use std::sync::Arc;

use super::lesson::Lesson;
use super::position::Position;
use super::score::Score;
use super::story::{Reason, Story};
use crate::grid::{CellSet, DigitSet, Placement};
use crate::words::{counted, listed};

/// What a technique is called, and what it comes down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Name {
    /// For programs: `x-wing`.
    pub id: &'static str,
    /// For people, as it stands within a sentence: `X-wing`.
    pub title: &'static str,
    /// For people who have not met it.
    pub idea: &'static str,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub technique: &'static Name,
    pub score: Score,
    pub placement: Option<Placement>,
    /// In reading order. It leaves out what follows from the placement.
    pub eliminations: Vec<Placement>,
    pub(super) reason: Arc<dyn Reason>,
}

impl Step {
    /// `position` is the one that the step was found in.
    pub fn lesson(&self, position: &Position) -> Lesson {
        Story::tell(&*self.reason, position, &self.eliminations)
    }

    /// "r1c2 is 4", "rules out 4 in r1c2", "rules out 4 and 5 in 3 cells".
    pub fn outcome(&self) -> String {
        if let Some((cell, digit)) = self.placement {
            return format!("{cell} is {digit}");
        }
        let (cells, digits): (Vec<_>, Vec<_>) = self.eliminations.iter().copied().unzip();
        let (cells, digits) = (CellSet::from_iter(cells), DigitSet::from_iter(digits));
        let place = if cells.len() > 2 {
            counted(cells.len(), "cell")
        } else {
            listed(cells)
        };
        format!("rules out {} in {place}", listed(digits.iter()))
    }

    pub fn apply(&self, position: &mut Position) {
        for &candidate in &self.eliminations {
            position.remove(candidate);
        }
        if let Some(placement) = self.placement {
            position.place(placement);
        }
    }
}

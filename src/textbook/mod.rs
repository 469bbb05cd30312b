//! The classic algorithms, as streams of steps.
//!
//! A textbook writes each as a recursive function, which cannot be paused. Here each is that
//! function turned inside out: the [`Board`] keeps the stack of guesses, a small enum keeps
//! the place in the function, and one call of `step` runs it on to the next thing worth seeing.
//! An [`Execution`] can therefore be stopped, cloned and resumed, and remembers no past step.
//!
//! Read them in the order of [`Algorithm::ALL`]: each adds one idea to the one before.

mod algorithm;
mod backtracking;
mod board;
mod branching;
mod candidates;
mod dancing_links;
mod estimate;
mod execution;
mod forward_checking;
mod matrix;
mod mrv;
mod naive;
mod notation;
mod propagation;
mod pseudocode;
mod step;
#[cfg(test)]
mod tests;

pub(crate) use self::algorithm::Algorithm;
pub(crate) use self::board::Board;
pub(crate) use self::estimate::{PRACTICE_PUZZLE, TimeEstimate};
pub(crate) use self::execution::{Execution, Halt, StepCounts};
pub(crate) use self::notation::Notation;
pub(crate) use self::step::{Flaw, Step};

use crate::grid::Layout;
use crate::text::{Text, text};

/// Why the algorithms cannot take this layout, as a clause. They know houses, and no other rule.
pub(crate) fn refusal(layout: &Layout) -> Option<Text> {
    let has_more =
        layout.tells_digits_apart() || !layout.groups().is_empty() || !layout.rivals().is_empty();
    has_more.then(|| text!(algorithm_knows_only_houses, kind = layout.rules().kind()))
}

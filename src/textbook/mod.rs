//! The classic algorithms, as streams of steps.
//!
//! A textbook writes each as a recursive function, which cannot be paused. Here each is that
//! function turned inside out: the [`Board`] keeps the stack of guesses, a small enum keeps
//! the place in the function, and one call of `step` runs it on to the next thing worth seeing.
//! A [`Run`] can therefore be stopped, cloned and taken up again, and remembers no past step.
//!
//! Read them in the order of [`Algorithm::ALL`]: each adds one idea to the one before.

mod algorithm;
mod backtracking;
mod board;
mod branching;
mod candidates;
mod dancing_links;
mod forward_checking;
mod matrix;
mod mrv;
mod naive;
mod outlook;
mod propagation;
mod run;
mod step;
#[cfg(test)]
mod tests;

pub(crate) use self::algorithm::Algorithm;
pub(crate) use self::board::Board;
pub(crate) use self::outlook::{Outlook, PRACTICE_PUZZLE};
pub(crate) use self::run::{Halt, Run, Tally};
pub(crate) use self::step::{Flaw, Step};

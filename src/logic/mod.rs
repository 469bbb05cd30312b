//! Solving as people do: steps with reasons, whole paths, and ratings.
//!
//! A technique searches a [`Position`] and reports [`Step`]s. A step stores the cells and digits of
//! its pattern. Its sentences, and their marks on the board, are built as a [`Lesson`] only when
//! someone asks to see them. So rating a puzzle builds no text.
//!
//! These words mean the same throughout:
//!
//! - A *holder* of a digit is a cell that has it as a candidate.
//! - A *slot* is a cell's index within a house. A digit's *places* in a house are the slots of its
//!   holders there.
//! - One cell *sees* another if they share a house.
//! - The *targets* of a step are the cells that it removes candidates from.
//! - A *relation* is a variant's rule over a few cells, such as the total of a cage.

mod catalogue;
mod choices;
mod collector;
mod examples;
mod lesson;
mod name;
mod notation;
mod path;
mod position;
mod rating;
mod refutation;
mod refuter;
mod score;
mod step;
mod techniques;
#[cfg(test)]
mod tests;
mod why_not;
mod writer;

pub(crate) use catalogue::Entry;
pub(crate) use examples::Example;
pub(crate) use lesson::{Lesson, Line, Picture};
pub(crate) use path::{available, easiest, is_a_single, path};
pub(crate) use position::Position;
pub(crate) use rating::{PartialSolve, Rating, rate, solve_up_to};
pub(crate) use score::{Level, Score};
pub(crate) use step::Step;
pub(crate) use why_not::{Objection, why_not};

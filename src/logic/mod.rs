//! Solving as people do: steps with reasons, whole paths, and ratings.
//!
//! A technique searches a [`Position`] and reports [`Step`]s. A step stores the cells and digits of
//! its pattern. Its sentences, and their marks on the board, are built as a [`Lesson`] only when
//! someone asks to see them. So rating a puzzle builds no text.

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
pub(crate) use rating::{Rating, Survey, rate, survey};
pub(crate) use score::{Level, Score};
pub(crate) use step::Step;
pub(crate) use why_not::{Objection, why_not};

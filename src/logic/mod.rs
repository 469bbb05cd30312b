//! Solving as people do: steps with reasons, whole paths, and ratings.
//!
//! A technique searches a [`Position`] and reports [`Step`]s. A step keeps the pattern that it
//! rests on, and tells it only when asked, as a [`Lesson`]: sentences, each with its marks on the
//! board. So rating a puzzle writes no text.

mod choices;
mod finds;
mod lesson;
mod path;
mod position;
mod rating;
mod refutation;
mod score;
mod step;
mod story;
mod techniques;
#[cfg(test)]
mod tests;
mod trial;
mod why_not;

pub(crate) use lesson::{Lesson, Line, Link, Mark, Role};
pub(crate) use path::{available, easiest, path};
pub(crate) use position::Position;
pub(crate) use rating::{Rating, rate, rate_up_to};
pub(crate) use score::Level;
pub(crate) use step::Step;
pub(crate) use why_not::{Objection, why_not};

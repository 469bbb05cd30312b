//! The rules of a puzzle, as data.
//!
//! [`Rules`] are what a person states: a shape, regions and constraints. Each constraint has a file
//! in `constraints`, and translates itself into houses and a few simple facts called primitives.
//! The solvers know only those. A [`Layout`] shares one set of rules among many grids, and caches
//! the tables that are worked out from them.

mod artwork;
mod combinations;
mod constraints;
mod figure;
mod house;
mod house_table;
mod implied_sums;
mod layout;
mod layout_sets;
mod lines;
mod lowering;
mod merged_sums;
mod pairs;
mod prelude;
mod primitive;
mod propagators;
mod ray;
mod regions;
mod relation;
mod rule;
mod rule_set;
mod shape;
mod sketch;
mod slot_set;
#[cfg(test)]
mod tests;
mod tool;
mod violation;
mod written;

pub(crate) use constraints::*;
pub(crate) use figure::{Figure, Paint, Pen, Point, dashes, outline};
pub(crate) use house::{House, HouseIndex, HouseKind};
pub(crate) use implied_sums::ImpliedSum;
pub(crate) use layout::Layout;
pub(crate) use layout_sets::LayoutSets;
pub(crate) use ray::Direction;
pub(crate) use regions::Regions;
pub(crate) use relation::{Relation, Source};
pub(crate) use rule_set::Rules;
pub(crate) use shape::Shape;
pub(crate) use sketch::NoteArea;
pub(crate) use slot_set::SlotSet;
pub(crate) use tool::{Drawn, Tool, Typed};
pub(crate) use violation::Violation;

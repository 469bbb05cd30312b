//! A puzzle as an exact cover: each need is met by exactly one of its choices.
//!
//! A variant adds needs that may stay unmet, and relations, which narrow the choices by other means.

mod fact;
mod lists;
mod relations;
mod table;
mod trail;

pub(crate) use self::fact::{Choice, Fact, Need};
pub(crate) use self::relations::Relations;
pub(crate) use self::table::Cover;
pub(crate) use self::trail::{Cause, ClauseId, FindingId, Level, Trail};

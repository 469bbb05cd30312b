//! A puzzle as an exact cover: each need is met by exactly one of its choices.
//!
//! A *choice* is a digit in a cell. A *need* is that a cell gets a digit, or that a house gets some
//! digit. The *trail* lists the choices that have been taken or ruled out, each with its cause.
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

//! A puzzle as an exact cover: each need is met by exactly one of its choices.

mod fact;
mod lists;
mod table;
mod trail;

pub(crate) use self::fact::{Choice, Fact, Need};
pub(crate) use self::table::Cover;
pub(crate) use self::trail::{Cause, ClauseId, Level, Trail};

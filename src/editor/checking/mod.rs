//! What a check finds, and how the card and the board show it.
//!
//! The Check mode uses this on request, and "Check as you type" uses it in any mode.

mod candidates;
mod findings;
mod job;
mod live;
mod scene;
mod scope;
pub(super) mod wording;

pub(crate) use self::candidates::CandidateCheck;
pub(crate) use self::findings::Findings;
pub(crate) use self::job::CheckJob;
pub(crate) use self::live::LiveCheck;
pub(crate) use self::scene::flag_doubts;
pub(crate) use self::scope::CheckScope;

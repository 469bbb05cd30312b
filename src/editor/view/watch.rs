//! What the panel shows of an algorithm at work, and of all of them compared.

use std::time::Duration;

use super::choice::Choice;
use super::notice::Notice;
use crate::editor::command::{Command, Speed};
use crate::grid::Placement;
use crate::text::Text;

pub(crate) struct WatchView<'a> {
    /// The algorithm's name, and how it works.
    pub name: Text,
    pub idea: Text,
    pub algorithms: Vec<Choice<Command>>,
    pub speed: Speed,
    pub shows_heat: bool,
    pub is_playing: bool,
    pub has_begun: bool,
    /// Why playing stops here, if it does.
    pub end: Option<SearchEnd>,
    /// What the latest step did, and why.
    pub narration: Notice,
    pub pseudocode: Vec<CodeLine>,
    /// The guesses that led to the present board, earliest first.
    pub guesses: Vec<Placement>,
    /// The counts of steps, guesses and so on, each with its name.
    pub counters: [(Text, u64); 6],
    pub depth: usize,
    /// The least and the greatest depth in each stretch of the run, from its start.
    pub depths: &'a [(u16, u16)],
}

pub(crate) struct CodeLine {
    pub indent: u8,
    pub text: Text,
    /// It took the latest step.
    pub is_running: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchEnd {
    Solved,
    /// Nothing is left to try.
    Exhausted,
}

pub(crate) struct ComparisonRow {
    pub name: Text,
    pub is_running: bool,
    /// `None` until its run has ended.
    pub cost: Option<SearchCost>,
    /// Watches this algorithm.
    pub command: Command,
}

/// What an algorithm took to reach its first solution.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchCost {
    pub guesses: u64,
    pub backtracks: u64,
    pub time: Duration,
    /// `None` if it hit the time cap.
    pub end: Option<SearchEnd>,
}

impl SearchCost {
    pub const TIME_CAP: Duration = Duration::from_secs(2);
}

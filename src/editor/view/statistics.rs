//! How the person's solves have gone.

use crate::text::Text;

/// One level, at one size.
#[derive(Debug, PartialEq)]
pub(crate) struct LevelStatistics {
    pub name: Text,
    pub solved: usize,
    /// `None` unless a solve has set a record.
    pub times: Option<Times>,
}

/// In seconds.
#[derive(Debug, PartialEq)]
pub(crate) struct Times {
    pub best: u32,
    pub median: u32,
    /// The latest solves, earliest first.
    pub latest: Vec<u32>,
    /// The days of the first and the last of those.
    pub days: [Text; 2],
}

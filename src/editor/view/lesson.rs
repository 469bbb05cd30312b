//! What the panel shows of a lesson.

use super::offer::Offer;
use crate::grid::{Cell, Digit};
use crate::text::Text;

pub(crate) struct LessonView<'a> {
    pub controls: LessonControls<'a>,
    pub headline: &'a Text,
    /// What there is to know before the first sentence. It may be empty.
    pub preface: &'a Text,
    pub sentences: Vec<&'a Text>,
    /// The board is drawn as far as this sentence.
    pub focus: Option<usize>,
    /// How to read the board. It may be empty.
    pub footnote: Text,
    /// What the lesson leads on to.
    pub offer: Option<Offer>,
}

/// What stands above the words.
pub(crate) enum LessonControls<'a> {
    None,
    Steps(StepList<'a>),
    /// The digits that can be asked about.
    Digits {
        cell: Cell,
        asked: Option<Digit>,
    },
}

/// The steps of a whole solution.
#[derive(Clone, Copy)]
pub(crate) struct StepList<'a> {
    /// A line for each.
    pub steps: &'a [Text],
    /// One past the last step is the finished board.
    pub shown: usize,
}

//! What stands beside the board.

use super::drawing::DrawingView;
use super::lesson::LessonView;
use super::replay::ReplayView;
use super::review::{CornersView, ReviewView};
use super::watch::{ComparisonRow, WatchView};
use crate::text::Text;

pub(crate) enum Panel<'a> {
    /// The digit pad, the main buttons and the card.
    Pad,
    Drawing(DrawingView),
    Repairs(RepairsView),
    Lesson(LessonView<'a>),
    Watch(Box<WatchView<'a>>),
    Compare(Vec<ComparisonRow>),
    Replay(ReplayView),
    /// What was read from a picture, beside that picture.
    Review(ReviewView<'a>),
    /// A whole picture, with corners to move. It hides the board.
    Corners(CornersView<'a>),
}

/// The repairs of a broken puzzle, under the cells to compare with the paper, likeliest first.
pub(crate) struct RepairsView {
    /// Each under its heading.
    pub groups: Vec<(Text, Vec<RepairRow>)>,
    /// The one that the board shows.
    pub previewed: Option<usize>,
}

pub(crate) struct RepairRow {
    /// Its place among the repairs, by which a command refers to it.
    pub index: usize,
    pub action: Text,
    /// Why it may be the right repair. It may be empty.
    pub merits: Text,
    pub is_likely: bool,
}

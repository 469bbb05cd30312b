//! What the panel shows of a lesson.

use super::choice::Choice;
use super::notice::Tone;
use super::offer::Offer;
use crate::editor::command::Command;
use crate::grid::{Digit, DigitSet};
use crate::text::Text;

pub(crate) struct LessonView<'a> {
    pub controls: LessonControls<'a>,
    pub headline: &'a Text,
    pub tone: Tone,
    /// What there is to know before the first sentence. It may be empty.
    pub preface: &'a Text,
    /// All of a short lesson. Of a long one, its summary or the sentence that has been reached.
    pub sentences: Vec<&'a Text>,
    pub walk: Walk,
    /// The box that turns chain notation on or off, if the lesson has any.
    pub notation: Option<Choice<Command>>,
    /// How to read the board. It may be empty.
    pub footnote: Text,
    /// What the lesson leads on to.
    pub offer: Option<Offer>,
}

/// How the person chooses what is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Walk {
    /// There is nothing to choose.
    None,
    /// The board is drawn as far as the sentence that is pointed at.
    ByPointing(Option<usize>),
    /// Buttons turn through so many sentences. Before the first comes the summary.
    ByTurning {
        reached: Option<usize>,
        count: usize,
    },
}

/// What stands above the words.
pub(crate) enum LessonControls<'a> {
    None,
    List(StepList<'a>),
    Digits(DigitPicker),
}

/// Steps or techniques, of which one is shown.
pub(crate) struct StepList<'a> {
    pub rows: &'a [StepRow],
    pub shown: usize,
    /// Whether each row leads to the next.
    pub is_a_path: bool,
    /// Boxes to tick. Each pick sets the opposite of what its box shows.
    pub switches: Vec<Choice<Command>>,
}

pub(crate) struct StepRow {
    /// A step's number or score. It may be empty.
    pub figure: Text,
    pub text: Text,
}

/// The digits to ask about, or to try.
#[derive(Clone, Copy)]
pub(crate) struct DigitPicker {
    pub digits: DigitSet,
    pub picked: Option<Digit>,
    pub is_enabled: bool,
    /// What a screen reader calls each.
    pub label: fn(Digit) -> Text,
}

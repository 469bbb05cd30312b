//! Neighbours never differ by 1.

use crate::rules::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NonConsecutive {}

fn pairs(shape: &Shape) -> Pairs<impl Fn(usize, usize) -> bool> {
    Pairs::new(shape.edges(), |one, other| one.abs_diff(other) != 1)
}

impl Rule for NonConsecutive {
    fn kind(&self) -> Text {
        text!(kind_non_consecutive)
    }

    fn name(&self) -> Text {
        text!(non_consecutive_name)
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(non_consecutive_sentence)
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        pairs(board.shape()).primitives(board.shape())
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        pairs(board.shape()).violations(digit_at, |one, other| {
            text!(non_consecutive_broken, one, other)
        })
    }

    fn tool() -> Option<Tool<Self>> {
        Some(Tool::switch(text!(non_consecutive_tool), Self {}))
    }
}

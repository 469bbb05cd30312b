//! Cells that are a knight's move apart differ.

use crate::rules::pairs::DifferentApart;
use crate::rules::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AntiKnight {}

const MOVES: DifferentApart = DifferentApart(&[(1, -2), (1, 2), (2, -1), (2, 1)]);

impl Rule for AntiKnight {
    fn kind(&self) -> Text {
        text!(kind_anti_knight)
    }

    fn name(&self) -> Text {
        text!(anti_knight_name)
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(anti_knight_sentence)
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        MOVES.primitives(board.shape())
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        MOVES
            .pairs(board.shape())
            .violations(digit_at, |one, other| text!(anti_knight_broken, one, other))
    }

    fn tool() -> Option<Tool<Self>> {
        Some(Tool::switch(text!(anti_knight_tool), Self {}))
    }
}

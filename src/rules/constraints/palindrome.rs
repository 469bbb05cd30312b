//! A line that reads the same from both ends.

use crate::rules::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Palindrome {
    #[serde(with = "crate::rules::written::names")]
    pub cells: Vec<Cell>,
}

impl Palindrome {
    fn pairs(&self) -> Pairs<impl Fn(usize, usize) -> bool> {
        let mirrored = self
            .cells
            .iter()
            .zip(self.cells.iter().rev())
            .take(self.cells.len() / 2);
        let pairs = mirrored
            .filter(|(one, other)| one != other)
            .map(|(&one, &other)| [one, other]);
        Pairs::new(pairs.collect(), |one, other| one == other)
    }
}

impl Rule for Palindrome {
    fn kind(&self) -> Text {
        text!(kind_palindrome)
    }

    fn name(&self) -> Text {
        text!(palindrome_name, extent = lines::extent(&self.cells))
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(palindrome_sentence)
    }

    fn line(&self) -> &[Cell] {
        &self.cells
    }

    fn check(&self, _shape: &Shape) -> Result<(), Text> {
        lines::check(&self.cells)
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        self.pairs().primitives(board.shape())
    }

    fn violations(&self, _board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        self.pairs()
            .violations(digit_at, |one, other| text!(palindrome_broken, one, other))
    }

    /// It is darker than a thermometer, on which it may lie.
    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        artwork::thick_line(&self.cells, 0.16, Paint::Slate)
    }

    fn tool() -> Option<Tool<Self>> {
        Some(Tool::new(
            text!(palindrome_tool),
            text!(tool_line_advice),
            |drawn| drawn.line(|cells| Self { cells }),
        ))
    }
}

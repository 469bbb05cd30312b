//! A line whose digits are consecutive, in any order.

use crate::rules::prelude::*;
use crate::rules::propagators;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Renban {
    #[serde(with = "crate::rules::written::names")]
    pub cells: Vec<Cell>,
}

impl Rule for Renban {
    fn kind(&self) -> Text {
        text!(kind_renban)
    }

    fn name(&self) -> Text {
        text!(renban_name, extent = lines::extent(&self.cells))
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(renban_sentence)
    }

    fn line(&self) -> &[Cell] {
        &self.cells
    }

    fn check(&self, _shape: &Shape) -> Result<(), Text> {
        lines::check(&self.cells)
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        let cells = self.cells(board.shape());
        let digits = board.shape().digits().iter().collect::<Vec<_>>();
        let runs = digits
            .windows(cells.len())
            .map(|run| run.iter().copied().collect());
        vec![
            Primitive::Distinct(cells),
            Primitive::Other(propagators::one_of(cells, runs.collect())),
        ]
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        let (cells, limit) = (self.cells(board.shape()), board.shape().digit_count());
        if let Some(repeat) = Violation::first_repeat(cells, digit_at, || self.name()) {
            return vec![repeat];
        }
        let (held, count): (DigitSet, _) = (
            cells.into_iter().filter_map(digit_at).collect(),
            cells.len(),
        );
        let clause = match held.lowest().zip(held.highest()) {
            _ if count > limit => Some(text!(rules_too_long, rule = self.name(), count, limit)),
            Some((low, high)) if high.value() - low.value() >= count => {
                Some(text!(renban_broken, rule = self.name(), low, high, count))
            }
            _ => None,
        };
        Violation::of_filled(cells, digit_at, clause)
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        let bead = |step| artwork::disc(artwork::middle(step), 0.175, Paint::Purple);
        artwork::marked_line(&self.cells, 0.22, Paint::Purple, bead)
    }

    fn tool() -> Option<Tool<Self>> {
        Some(Tool::new(
            text!(renban_tool),
            text!(tool_line_advice),
            |drawn| drawn.line(|cells| Self { cells }),
        ))
    }
}

//! A cage in which digits may repeat.

use super::cage;
use crate::rules::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SumCage {
    pub total: u16,
    pub cells: CellSet,
}

impl Rule for SumCage {
    fn kind(&self) -> Text {
        text!(kind_killer)
    }

    fn name(&self) -> Text {
        text!(
            sum_cage_name,
            total = self.total,
            cell = self.cells.first().unwrap_or_default()
        )
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(sum_cage_sentence)
    }

    fn cells(&self, _shape: &Shape) -> CellSet {
        self.cells
    }

    fn check(&self, _shape: &Shape) -> Result<(), Text> {
        cage::check_not_empty(&self.cells)
    }

    fn primitives(&self, _board: &dyn Board) -> Vec<Primitive> {
        vec![Primitive::Sum(self.cells, self.total)]
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        let sum = lines::sum_range(&Vec::from_iter(self.cells), board.shape(), digit_at);
        let total = self.total.into();
        Violation::of_filled(
            self.cells,
            digit_at,
            lines::wrong_sum(self.name(), sum, total..=total),
        )
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        cage::figures(self.cells, Some(format!("={}", self.total)))
    }

    fn tool() -> Option<Tool<Self>> {
        let tool = Tool::new(text!(sum_cage_tool), text!(sum_cage_advice), |drawn| {
            Vec::from_iter(drawn.number().map(|total| Self {
                total,
                cells: drawn.cells.into(),
            }))
        });
        Some(tool.typing(Typed::Number(3)))
    }
}

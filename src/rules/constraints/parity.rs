//! A cell whose digit is odd, or even.

use crate::rules::prelude::*;

pub(crate) type Odd = Parity<true>;
pub(crate) type Even = Parity<false>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Parity<const IS_ODD: bool> {
    #[serde(with = "crate::rules::written::name")]
    pub cell: Cell,
}

impl<const IS_ODD: bool> Parity<IS_ODD> {
    pub fn digits(shape: &Shape) -> DigitSet {
        shape
            .digits()
            .iter()
            .filter(|digit| digit.value().is_multiple_of(2) != IS_ODD)
            .collect()
    }
}

impl<const IS_ODD: bool> Rule for Parity<IS_ODD> {
    fn kind(&self) -> Text {
        text!(kind_parity)
    }

    fn name(&self) -> Text {
        text!(parity_name, is_odd = IS_ODD, cell = self.cell)
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(parity_sentence, is_odd = IS_ODD)
    }

    fn cells(&self, _shape: &Shape) -> CellSet {
        self.cell.into()
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        vec![Primitive::Allowed(self.cell, Self::digits(board.shape()))]
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        let wrong =
            digit_at(self.cell).filter(|&digit| !Self::digits(board.shape()).contains(digit));
        let clause =
            wrong.map(|digit| text!(parity_broken, is_odd = IS_ODD, cell = self.cell, digit));
        Violation::of_filled(self.cell.into(), digit_at, clause)
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        let centre = artwork::centre(self.cell);
        vec![if IS_ODD {
            artwork::disc(centre, 0.39, Paint::Grey)
        } else {
            artwork::square(centre, 0.52, false, Paint::Grey)
        }]
    }

    fn tool() -> Option<Tool<Self>> {
        Some(Tool::new(
            text!(parity_tool, is_odd = IS_ODD),
            text!(tool_cell_advice),
            |drawn| drawn.each_cell(|cell| Self { cell }),
        ))
    }
}

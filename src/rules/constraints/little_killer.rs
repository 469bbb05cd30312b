//! A clue outside the grid for a diagonal's total. Digits may repeat along it.

use crate::rules::prelude::*;
use crate::rules::ray::{Direction, Ray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LittleKiller {
    pub total: u16,
    /// The first cell, as seen from the clue.
    #[serde(with = "crate::rules::written::name")]
    pub start: Cell,
    pub direction: Direction,
}

impl LittleKiller {
    fn ray(self) -> Ray {
        Ray {
            start: self.start,
            direction: self.direction,
        }
    }
}

impl Rule for LittleKiller {
    fn kind(&self) -> Text {
        text!(kind_little_killer)
    }

    fn name(&self) -> Text {
        let (down, right) = self.direction.step();
        text!(
            little_killer_name,
            total = self.total,
            start = self.start,
            way = text!(little_killer_way, is_down = down > 0, is_right = right > 0)
        )
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(little_killer_sentence)
    }

    fn cells(&self, shape: &Shape) -> CellSet {
        self.ray().cells(shape)[..].into()
    }

    fn check(&self, shape: &Shape) -> Result<(), Text> {
        if !self.direction.is_diagonal() {
            return Err(text!(little_killer_not_diagonal));
        }
        self.ray().check(shape)
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        vec![Primitive::Sum(self.cells(board.shape()), self.total)]
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        let (cells, total) = (self.ray().cells(board.shape()), self.total.into());
        let clause = lines::wrong_sum(
            self.name(),
            lines::sum_range(&cells, board.shape(), digit_at),
            total..=total,
        );
        Violation::of_filled(cells[..].into(), digit_at, clause)
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        let mut figures = artwork::arrow(
            [0.77, 0.57].map(|steps| self.ray().before(steps)).into(),
            0.13,
            Paint::Ink,
        );
        figures.push(artwork::text(
            self.ray().before(1.02),
            0.36,
            &self.total,
            Paint::Ink,
        ));
        figures
    }

    fn tool() -> Option<Tool<Self>> {
        let tool = Tool::new(
            text!(little_killer_tool),
            text!(little_killer_advice),
            |drawn| {
                drawn.outside(|total, Ray { start, direction }| Self {
                    total,
                    start,
                    direction,
                })
            },
        );
        Some(tool.typing(Typed::Number(3)))
    }
}

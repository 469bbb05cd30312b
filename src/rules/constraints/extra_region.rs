//! Shaded cells that hold no digit twice.

use crate::rules::figure::{Pen, outline};
use crate::rules::house::House;
use crate::rules::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExtraRegion {
    pub cells: CellSet,
}

impl ExtraRegion {
    fn is_a_house(&self, shape: &Shape) -> bool {
        self.cells.len() == shape.digit_count()
    }
}

impl Rule for ExtraRegion {
    fn kind(&self) -> Text {
        text!(kind_extra_regions)
    }

    fn name(&self) -> Text {
        text!(
            extra_region_name,
            cell = self.cells.first().unwrap_or_default()
        )
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(extra_region_sentence)
    }

    fn cells(&self, _shape: &Shape) -> CellSet {
        self.cells
    }

    fn check(&self, shape: &Shape) -> Result<(), Text> {
        let (count, limit) = (self.cells.len(), shape.digit_count());
        (2..=limit)
            .contains(&count)
            .then_some(())
            .ok_or_else(|| text!(extra_region_size, count, limit))
    }

    fn houses(&self, board: &dyn Board) -> Vec<House> {
        let shape = board.shape();
        Vec::from_iter(
            self.is_a_house(shape)
                .then(|| House::extra(self.name(), self.cells)),
        )
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        let shape = board.shape();
        Vec::from_iter((!self.is_a_house(shape)).then_some(Primitive::Distinct(self.cells)))
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        let shape = board.shape();
        let repeat = Violation::first_repeat(self.cells, digit_at, || self.name());
        Vec::from_iter(repeat.filter(|_| !self.is_a_house(shape)))
    }

    /// The outline tells two apart where they touch.
    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        let lines = outline(&self.cells, 0.06)
            .into_iter()
            .map(|[from, to]| Figure::Line {
                from,
                to,
                pen: Pen::Faint,
            });
        self.cells
            .into_iter()
            .map(Figure::Shade)
            .chain(lines)
            .collect()
    }

    fn tool() -> Option<Tool<Self>> {
        Some(Tool::new(
            text!(extra_region_tool),
            text!(extra_region_advice),
            |drawn| {
                drawn.line(|cells| Self {
                    cells: cells[..].into(),
                })
            },
        ))
    }
}

//! Shaded cells that hold no digit twice.

use serde::{Deserialize, Serialize};

use crate::basics::{Cell, CellSet, Digit};
use crate::rules::figure::{Figure, Pen, outline};
use crate::rules::house::House;
use crate::rules::primitive::Primitive;
use crate::rules::rule::Rule;
use crate::rules::shape::Shape;
use crate::rules::violation::Violation;
use crate::text::{Text, text};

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

    fn sentence(&self) -> Text {
        text!(extra_region_sentence)
    }

    fn cells(&self) -> CellSet {
        self.cells
    }

    fn check(&self, shape: &Shape) -> Result<(), Text> {
        let (count, limit) = (self.cells.len(), shape.digit_count());
        (2..=limit)
            .contains(&count)
            .then_some(())
            .ok_or_else(|| text!(extra_region_size, count, limit))
    }

    fn houses(&self, shape: &Shape) -> Vec<House> {
        Vec::from_iter(
            self.is_a_house(shape)
                .then(|| House::extra(self.name(), self.cells)),
        )
    }

    fn primitives(&self, shape: &Shape) -> Vec<Primitive> {
        Vec::from_iter((!self.is_a_house(shape)).then_some(Primitive::Distinct(self.cells)))
    }

    fn violation(
        &self,
        shape: &Shape,
        digit_at: &dyn Fn(Cell) -> Option<Digit>,
    ) -> Option<Violation> {
        Violation::first_repeat(self.cells, digit_at, || self.name())
            .filter(|_| !self.is_a_house(shape))
    }

    /// The outline tells two apart where they touch.
    fn figures(&self, _shape: &Shape) -> Vec<Figure> {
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
}

//! A line whose digits lie strictly between those in the circles at its ends.

use crate::rules::prelude::*;
use crate::rules::propagators::Propagator;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Between {
    #[serde(with = "crate::rules::written::names")]
    pub cells: Vec<Cell>,
}

impl Between {
    fn inner(&self) -> &[Cell] {
        self.cells
            .get(1..self.cells.len().saturating_sub(1))
            .unwrap_or_default()
    }
}

impl Rule for Between {
    fn kind(&self) -> Text {
        text!(kind_between)
    }

    fn name(&self) -> Text {
        text!(between_name, extent = lines::extent(&self.cells))
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(between_sentence)
    }

    fn line(&self) -> &[Cell] {
        &self.cells
    }

    fn check(&self, _shape: &Shape) -> Result<(), Text> {
        lines::check_simple(&self.cells)
    }

    fn primitives(&self, _board: &dyn Board) -> Vec<Primitive> {
        Vec::from_iter(
            self.inner()
                .first()
                .map(|_| Primitive::Other(std::sync::Arc::new(self.clone()))),
        )
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        let held = |&cell: &Cell| digit_at(cell).map_or(board.shape().digits(), DigitSet::only);
        let mut candidates: Vec<_> = self.cells.iter().map(held).collect();
        if self.inner().is_empty() || self.narrow(&mut candidates).is_some() {
            return Vec::new();
        }
        let scope = Rule::cells(self, board.shape());
        let [Some(one), Some(other)] = lines::ends(&self.cells).map(digit_at) else {
            return Violation::of_filled(
                scope,
                digit_at,
                Some(text!(between_no_room, rule = self.name())),
            );
        };
        let is_outside = |digit: Digit| digit <= one.min(other) || digit >= one.max(other);
        let outside = self
            .inner()
            .iter()
            .copied()
            .filter(|&cell| digit_at(cell).is_some_and(is_outside));
        let cells = outside.chain(lines::ends(&self.cells)).collect();
        vec![Violation {
            cells,
            scope,
            text: text!(between_broken, rule = self.name(), one, other),
        }]
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        let circles = lines::ends(&self.cells).map(|end| artwork::circle([end; 2], Paint::Pencil));
        let line = artwork::thin_line(artwork::course(&self.cells, [true; 2]), Paint::Pencil);
        circles.into_iter().chain([line]).collect()
    }

    fn tool() -> Option<Tool<Self>> {
        Some(Tool::new(
            text!(between_tool),
            text!(between_advice),
            |drawn| drawn.line(|cells| Self { cells }),
        ))
    }
}

impl Propagator for Between {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut [DigitSet]) -> Option<DigitSet> {
        let [first, inner @ .., last] = candidates else {
            return None;
        };
        let [rising, falling] =
            [(*first, *last), (*last, *first)].map(|(low, high)| fitting(low, inner, high));
        rising.or(falling)?;
        let [rising_first, rising_inner, rising_last] = rising.unwrap_or_default();
        let [falling_last, falling_inner, falling_first] = falling.unwrap_or_default();
        *first = rising_first | falling_first;
        *last = rising_last | falling_last;
        for digits in inner {
            *digits = *digits & (rising_inner | falling_inner);
        }
        Some(DigitSet::EMPTY)
    }
}

/// What is left for the low end, the inner cells and the high end, if the ends lie that way round.
fn fitting(low: DigitSet, inner: &[DigitSet], high: DigitSet) -> Option<[DigitSet; 3]> {
    let room = DigitSet::up_to(high.highest()?.index()).above(low.lowest()?);
    let (mut low, mut high) = (low, high);
    for &digits in inner {
        low = low & DigitSet::up_to((digits & room).highest()?.index());
        high = high.above((digits & room).lowest()?);
    }
    Some([low, room, high])
}

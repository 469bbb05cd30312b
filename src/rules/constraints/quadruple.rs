//! A circle on a corner, whose digits are among the four cells round it.

use crate::rules::prelude::*;
use crate::rules::propagators::Propagator;
use crate::rules::shape::block;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Quadruple {
    /// The top left of the four cells.
    #[serde(with = "crate::rules::written::name")]
    pub cell: Cell,
    /// A digit that is listed twice must be in at least two of the cells.
    #[serde(with = "crate::rules::written::symbol_list")]
    pub digits: Vec<Digit>,
}

impl Quadruple {
    pub fn new(cell: Cell, mut digits: Vec<Digit>) -> Self {
        digits.sort_unstable();
        Self { cell, digits }
    }

    fn block(&self) -> Vec<Cell> {
        block(self.cell, 2, 2).collect()
    }
}

impl Rule for Quadruple {
    fn kind(&self) -> Text {
        text!(kind_quadruple)
    }

    fn name(&self) -> Text {
        text!(
            quadruple_name,
            digits = Text::joined(" ", &self.digits),
            cell = self.cell
        )
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(quadruple_sentence)
    }

    fn cells(&self, _shape: &Shape) -> CellSet {
        // No set holds a cell that is past the largest board.
        self.cell
            .moved(1, 1)
            .map_or(self.cell.into(), |_| self.block()[..].into())
    }

    fn check(&self, shape: &Shape) -> Result<(), Text> {
        let fit = (1..=4).contains(&self.digits.len())
            && self
                .digits
                .iter()
                .all(|&digit| shape.digits().contains(digit));
        (fit && self.cell.moved(1, 1).is_some())
            .then_some(())
            .ok_or_else(|| text!(quadruple_does_not_fit))
    }

    fn primitives(&self, _board: &dyn Board) -> Vec<Primitive> {
        vec![Primitive::Other(std::sync::Arc::new(RequiredDigits {
            cells: self.block(),
            digits: self.digits.clone(),
        }))]
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        let (mut lacking, mut empty) = (self.digits.clone(), 0);
        for digit in self.block().into_iter().map(digit_at) {
            empty += usize::from(digit.is_none());
            if let Some(place) = lacking.iter().position(|&listed| Some(listed) == digit) {
                lacking.remove(place);
            }
        }
        let clause = (lacking.len() > empty).then(|| {
            text!(
                quadruple_broken,
                rule = self.name(),
                digits = Text::all_of(lacking),
                count = empty
            )
        });
        Violation::of_filled(self.cells(board.shape()), digit_at, clause)
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        let [x, y] = Figure::corner(self.cell).map(|side| side + 1.0);
        let rows = self.digits.chunks(2).map(|row| Text::joined(" ", row));
        let top = y - 0.095 * (rows.len() - 1) as f32;
        let rows = rows
            .zip([top, top + 0.19])
            .map(|(row, y)| artwork::text([x, y], 0.2, &row, Paint::Ink));
        artwork::badge([x, y], 0.25, Paint::Paper, Some(Paint::Ink))
            .into_iter()
            .chain(rows)
            .collect()
    }

    fn tool() -> Option<Tool<Self>> {
        let tool =
            Tool::new(text!(quadruple_tool), text!(quadruple_advice), |drawn| {
                let least = |side: fn(Cell) -> usize| drawn.cells.iter().copied().map(side).min();
                let corner = least(Cell::row)
                    .zip(least(Cell::column))
                    .filter(|_| !drawn.figures.is_empty());
                Vec::from_iter(corner.map(|(row, column)| {
                    Self::new(Cell::new(row, column), drawn.digits().collect())
                }))
            });
        Some(tool.typing(Typed::Digits(4)))
    }
}

/// The cells hold each of the digits, as often as it is listed.
struct RequiredDigits {
    cells: Vec<Cell>,
    digits: Vec<Digit>,
}

impl RequiredDigits {
    /// Tries each way to put the digits from `next` on into the cells that `taken` leaves empty.
    fn place(
        &self,
        next: usize,
        taken: [DigitSet; 4],
        candidates: &[DigitSet],
        possible: &mut [DigitSet; 4],
    ) {
        let Some(&digit) = self.digits.get(next) else {
            for ((possible, own), &digits) in possible.iter_mut().zip(taken).zip(candidates) {
                *possible |= if own.is_empty() { digits } else { own };
            }
            return;
        };
        for (place, digits) in candidates.iter().enumerate() {
            if taken[place].is_empty() && digits.contains(digit) {
                let mut taken = taken;
                taken[place] = digit.into();
                self.place(next + 1, taken, candidates, possible);
            }
        }
    }
}

impl Propagator for RequiredDigits {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut [DigitSet]) -> Option<DigitSet> {
        let mut possible = [DigitSet::EMPTY; 4];
        self.place(0, possible, candidates, &mut possible);
        candidates.copy_from_slice(&possible);
        possible
            .iter()
            .all(|digits| !digits.is_empty())
            .then(|| self.digits.iter().copied().collect())
    }
}

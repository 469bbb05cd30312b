//! A cell that is greater, or smaller, than each neighbour that is not of its own kind.

use crate::rules::prelude::*;

pub(crate) type Maximum = Extreme<true>;
pub(crate) type Minimum = Extreme<false>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Extreme<const IS_MAXIMUM: bool> {
    #[serde(with = "crate::rules::written::name")]
    pub cell: Cell,
}

impl<const IS_MAXIMUM: bool> Extreme<IS_MAXIMUM> {
    const SIGN: Sign = if IS_MAXIMUM {
        Sign::Maximum
    } else {
        Sign::Minimum
    };

    /// Its cell with each neighbour that it is compared with. The greater of each pair comes first.
    fn pairs(self, board: &dyn Board) -> Pairs<impl Fn(usize, usize) -> bool> {
        let others = board
            .signed(Self::SIGN)
            .into_iter()
            .fold(*board.shape().cells(), |left, alike| left - alike);
        let neighbours = self.cell.neighbours().filter(|&cell| others.contains(cell));
        let pairs = neighbours.map(|other| {
            if IS_MAXIMUM {
                [self.cell, other]
            } else {
                [other, self.cell]
            }
        });
        Pairs::new(pairs.collect(), |greater, smaller| greater > smaller)
    }
}

impl<const IS_MAXIMUM: bool> Rule for Extreme<IS_MAXIMUM> {
    fn kind(&self) -> Text {
        text!(kind_greater_than)
    }

    fn name(&self) -> Text {
        text!(extreme_name, is_maximum = IS_MAXIMUM, cell = self.cell)
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(extreme_sentence, is_maximum = IS_MAXIMUM)
    }

    fn cells(&self, _shape: &Shape) -> CellSet {
        self.cell.into()
    }

    fn sign(&self) -> Option<Sign> {
        Some(Self::SIGN)
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        self.pairs(board).primitives(board.shape())
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        if digit_at(self.cell).is_none() {
            return Vec::new();
        }
        self.pairs(board).violations(digit_at, |greater, smaller| {
            text!(extreme_broken, is_maximum = IS_MAXIMUM, greater, smaller)
        })
    }

    fn figures(&self, board: &dyn Board) -> Vec<Figure> {
        // The signs lie inside the cell.
        let share = if IS_MAXIMUM { 0.41 } else { 0.59 };
        let signs = self
            .pairs(board)
            .cells
            .into_iter()
            .flat_map(|pair| artwork::chevron(pair, share, 0.075, Paint::Pencil));
        signs.chain([Figure::Shade(self.cell)]).collect()
    }

    fn tool() -> Option<Tool<Self>> {
        Some(Tool::new(
            text!(extreme_tool, is_maximum = IS_MAXIMUM),
            text!(tool_cell_advice),
            |drawn| drawn.each_cell(|cell| Self { cell }),
        ))
    }
}

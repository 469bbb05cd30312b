//! A line that has the same sum in each box or region that it passes through.

use crate::rules::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RegionSum {
    #[serde(with = "crate::rules::written::names")]
    pub cells: Vec<Cell>,
}

/// With more pieces than this, each is compared only with the next.
const FEW_PIECES: usize = 8;

impl RegionSum {
    /// Its cells, without the first again if it is closed.
    fn open(&self) -> &[Cell] {
        match &self.cells[..] {
            [first, .., last] if first == last => &self.cells[1..],
            cells => cells,
        }
    }

    /// Coming back to a region starts a new piece, but for the two ends of a closed line.
    fn pieces(&self, board: &dyn Board) -> Vec<Vec<Cell>> {
        let regions = board.regions().cells(board.shape());
        let is_together = |one: &Cell, other: &Cell| {
            regions
                .iter()
                .all(|region| region.contains(*one) == region.contains(*other))
        };
        let mut pieces: Vec<_> = self.open().chunk_by(is_together).map(Vec::from).collect();
        let [first, last] = lines::ends(self.open());
        if self.open().len() < self.cells.len() && pieces.len() > 1 && is_together(&first, &last) {
            let end = pieces.pop().unwrap_or_default();
            pieces[0].extend(end);
        }
        pieces
    }
}

impl Rule for RegionSum {
    fn kind(&self) -> Text {
        text!(kind_region_sum)
    }

    fn name(&self) -> Text {
        text!(region_sum_name, extent = lines::extent(&self.cells))
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(region_sum_sentence)
    }

    fn line(&self) -> &[Cell] {
        &self.cells
    }

    fn check(&self, _shape: &Shape) -> Result<(), Text> {
        lines::check_simple(self.open())
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        let (pieces, mut primitives) = (self.pieces(board), Vec::new());
        let compared = if pieces.len() > FEW_PIECES {
            1
        } else {
            FEW_PIECES
        };
        for (index, piece) in pieces.iter().enumerate() {
            let equal = |other: &Vec<Cell>| {
                Primitive::Equation(vec![(piece[..].into(), 1), (other[..].into(), -1)])
            };
            primitives.extend(pieces[index + 1..].iter().take(compared).map(equal));
        }
        primitives
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        let pieces = self.pieces(board);
        let ranges = || {
            pieces.iter().map(|piece| {
                (
                    piece,
                    lines::sum_range(piece, board.shape(), digit_at).into_inner(),
                )
            })
        };
        let (Some((high, (least, _))), Some((low, (_, most)))) = (
            ranges().max_by_key(|&(_, (least, _))| least),
            ranges().min_by_key(|&(_, (_, most))| most),
        ) else {
            return Vec::new();
        };
        let both = [&high[..], low].concat();
        let is_full = both.iter().all(|&cell| digit_at(cell).is_some());
        let clause = (least > most).then(|| {
            text!(
                region_sum_broken,
                is_full,
                rule = self.name(),
                least,
                high = high[0],
                most,
                low = low[0]
            )
        });
        Violation::of_filled(both[..].into(), digit_at, clause)
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        artwork::marked_line(&self.cells, 0.13, Paint::Blue, |step| {
            artwork::crossbar(step, Paint::Blue)
        })
    }

    fn tool() -> Option<Tool<Self>> {
        Some(Tool::new(
            text!(region_sum_tool),
            text!(tool_line_advice),
            |drawn| drawn.line(|cells| Self { cells }),
        ))
    }
}

//! A sign between two neighbours, which points at the smaller.

use crate::rules::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GreaterThan {
    #[serde(with = "crate::rules::written::name")]
    pub greater: Cell,
    #[serde(with = "crate::rules::written::name")]
    pub smaller: Cell,
}

impl GreaterThan {
    fn pairs(self) -> Pairs<impl Fn(usize, usize) -> bool> {
        Pairs::new(vec![[self.greater, self.smaller]], |greater, smaller| {
            greater > smaller
        })
    }
}

impl Rule for GreaterThan {
    fn kind(&self) -> Text {
        text!(kind_greater_than)
    }

    fn name(&self) -> Text {
        text!(
            greater_than_name,
            greater = self.greater,
            smaller = self.smaller
        )
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(greater_than_sentence)
    }

    fn cells(&self, _shape: &Shape) -> CellSet {
        [self.greater, self.smaller][..].into()
    }

    fn check(&self, shape: &Shape) -> Result<(), Text> {
        pairs::check_edge(self.cells(shape))
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        self.pairs().primitives(board.shape())
    }

    fn violations(&self, _board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        self.pairs().violations(digit_at, |greater, smaller| {
            text!(greater_than_broken, greater, smaller)
        })
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        let pair = [self.greater, self.smaller];
        let ground = artwork::badge(artwork::middle(pair), 0.135, Paint::Paper, None);
        [ground, artwork::chevron(pair, 0.5, 0.1, Paint::Ink)].concat()
    }

    fn tool() -> Option<Tool<Self>> {
        Some(Tool::new(
            text!(greater_than_tool),
            text!(greater_than_advice),
            |drawn| drawn.each_step(|[greater, smaller]| Self { greater, smaller }),
        ))
    }
}

//! A Roman numeral between two neighbours, which is their sum.

use crate::rules::prelude::*;

pub(crate) type X = Letter<10>;
pub(crate) type V = Letter<5>;
pub(crate) type AllX = AllLetters<10>;
pub(crate) type AllV = AllLetters<5>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Letter<const TOTAL: u16> {
    pub cells: CellSet,
}

/// The negative rule: neighbours with neither letter do not have this sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AllLetters<const TOTAL: u16> {}

fn letter(total: u16) -> Text {
    Text::verbatim(if total == 10 { 'X' } else { 'V' })
}

impl<const TOTAL: u16> Rule for Letter<TOTAL> {
    fn kind(&self) -> Text {
        text!(kind_xv)
    }

    fn name(&self) -> Text {
        text!(
            xv_name,
            letter = letter(TOTAL),
            cells = Text::all_of(self.cells)
        )
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(xv_sentence, letter = letter(TOTAL), total = TOTAL)
    }

    fn cells(&self, _shape: &Shape) -> CellSet {
        self.cells
    }

    fn sign(&self) -> Option<Sign> {
        Some(Sign::Letter)
    }

    fn check(&self, _shape: &Shape) -> Result<(), Text> {
        pairs::check_edge(self.cells)
    }

    fn primitives(&self, _board: &dyn Board) -> Vec<Primitive> {
        vec![Primitive::Sum(self.cells, TOTAL)]
    }

    fn violations(&self, _board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        let pairs = Pairs::new(vec![pairs::of_edge(self.cells)], |one, other| {
            one + other == usize::from(TOTAL)
        });
        pairs.violations(digit_at, |one, other| {
            text!(xv_broken, letter = letter(TOTAL), total = TOTAL, one, other)
        })
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        let centre = artwork::middle(pairs::of_edge(self.cells));
        let mut figures = artwork::badge(centre, 0.135, Paint::Paper, None);
        figures.push(artwork::text(centre, 0.27, &letter(TOTAL), Paint::Ink));
        figures
    }

    fn tool() -> Option<Tool<Self>> {
        let name = text!(xv_tool, letter = letter(TOTAL), total = TOTAL);
        Some(Tool::new(name, text!(tool_edge_advice), |drawn| {
            drawn.each_step(|pair| Self {
                cells: pair[..].into(),
            })
        }))
    }
}

impl<const TOTAL: u16> AllLetters<TOTAL> {
    fn pairs(board: &dyn Board) -> Pairs<impl Fn(usize, usize) -> bool> {
        Pairs::new(pairs::without(Sign::Letter, board), |one, other| {
            one + other != usize::from(TOTAL)
        })
    }
}

impl<const TOTAL: u16> Rule for AllLetters<TOTAL> {
    fn kind(&self) -> Text {
        text!(kind_xv)
    }

    fn name(&self) -> Text {
        text!(all_xv_name, letter = letter(TOTAL))
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(all_xv_sentence, letter = letter(TOTAL), total = TOTAL)
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        Self::pairs(board).primitives(board.shape())
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        Self::pairs(board).violations(digit_at, |one, other| {
            text!(
                all_xv_broken,
                letter = letter(TOTAL),
                total = TOTAL,
                one,
                other
            )
        })
    }

    fn tool() -> Option<Tool<Self>> {
        Some(Tool::switch(
            text!(all_xv_tool, letter = letter(TOTAL)),
            Self {},
        ))
    }
}

//! Kropki's dots between neighbours: white for a difference, and black for a ratio.

use crate::rules::prelude::*;

pub(crate) type WhiteDot = Dot<true>;
pub(crate) type BlackDot = Dot<false>;
pub(crate) type AllWhiteDots = AllDots<true>;
pub(crate) type AllBlackDots = AllDots<false>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dot<const IS_WHITE: bool> {
    pub cells: CellSet,
    /// The difference or the ratio.
    #[serde(default = "usual::<IS_WHITE>")]
    pub number: u16,
}

/// The negative rule: neighbours with no dot of either colour do not have this difference or ratio.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AllDots<const IS_WHITE: bool> {
    #[serde(default = "usual::<IS_WHITE>")]
    pub number: u16,
}

const fn usual<const IS_WHITE: bool>() -> u16 {
    if IS_WHITE { 1 } else { 2 }
}

fn takes_dot<const IS_WHITE: bool>(number: u16, one: usize, other: usize) -> bool {
    let (low, high, number) = (one.min(other), one.max(other), usize::from(number));
    high == if IS_WHITE { low + number } else { low * number }
}

fn check_number<const IS_WHITE: bool>(number: u16, shape: &Shape) -> Result<(), Text> {
    pairs::check_number(
        number,
        usual::<IS_WHITE>().into(),
        shape.digit_count() - usize::from(IS_WHITE),
    )
}

impl<const IS_WHITE: bool> Dot<IS_WHITE> {
    /// What a dot with no number means.
    pub const USUAL: u16 = usual::<IS_WHITE>();

    pub fn new(cells: CellSet, number: Option<u16>) -> Self {
        Self {
            cells,
            number: number.unwrap_or(Self::USUAL),
        }
    }

    fn pairs(&self) -> Pairs<impl Fn(usize, usize) -> bool> {
        Pairs::new(vec![pairs::of_edge(self.cells)], |one, other| {
            takes_dot::<IS_WHITE>(self.number, one, other)
        })
    }
}

impl<const IS_WHITE: bool> Rule for Dot<IS_WHITE> {
    fn kind(&self) -> Text {
        text!(kind_kropki)
    }

    fn name(&self) -> Text {
        let number = if self.number == Self::USUAL {
            Text::EMPTY
        } else {
            self.number.into()
        };
        let dot = Text::joined(" ", [text!(dot, is_white = IS_WHITE), number]);
        text!(dot_name, dot, cells = Text::all_of(self.cells))
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        if self.number == Self::USUAL {
            text!(dot_sentence, is_white = IS_WHITE)
        } else {
            text!(
                dot_with_number_sentence,
                is_white = IS_WHITE,
                number = self.number
            )
        }
    }

    fn cells(&self, _shape: &Shape) -> CellSet {
        self.cells
    }

    fn sign(&self) -> Option<Sign> {
        Some(Sign::Dot)
    }

    fn check(&self, shape: &Shape) -> Result<(), Text> {
        pairs::check_edge(self.cells).and(check_number::<IS_WHITE>(self.number, shape))
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        self.pairs().primitives(board.shape())
    }

    fn violations(&self, _board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        self.pairs().violations(digit_at, |one, other| {
            text!(
                dot_broken,
                is_white = IS_WHITE,
                number = self.number,
                one,
                other
            )
        })
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        let centre = artwork::middle(pairs::of_edge(self.cells));
        let is_usual = self.number == Self::USUAL;
        let (fill, ink) = if IS_WHITE {
            (Paint::White, Paint::Black)
        } else {
            (Paint::Black, Paint::White)
        };
        let mut figures = artwork::badge(
            centre,
            if is_usual { 0.085 } else { 0.125 },
            fill,
            Some(Paint::Ink),
        );
        figures.extend((!is_usual).then(|| artwork::text(centre, 0.2, &self.number, ink)));
        figures
    }

    fn tool() -> Option<Tool<Self>> {
        let name = text!(dot_tool, is_white = IS_WHITE);
        let advice = text!(dot_advice, is_white = IS_WHITE);
        let tool = Tool::new(name, advice, |drawn| {
            drawn.each_step(|pair| Self::new(pair[..].into(), drawn.number()))
        });
        Some(tool.typing(Typed::Number(1)))
    }
}

impl<const IS_WHITE: bool> AllDots<IS_WHITE> {
    pub const USUAL: Self = Self {
        number: usual::<IS_WHITE>(),
    };

    fn pairs(self, board: &dyn Board) -> Pairs<impl Fn(usize, usize) -> bool> {
        Pairs::new(pairs::without(Sign::Dot, board), move |one, other| {
            !takes_dot::<IS_WHITE>(self.number, one, other)
        })
    }
}

impl<const IS_WHITE: bool> Rule for AllDots<IS_WHITE> {
    fn kind(&self) -> Text {
        text!(kind_kropki)
    }

    fn name(&self) -> Text {
        text!(all_dots_name, is_white = IS_WHITE)
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(all_dots_sentence, is_white = IS_WHITE, number = self.number)
    }

    fn check(&self, shape: &Shape) -> Result<(), Text> {
        check_number::<IS_WHITE>(self.number, shape)
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        self.pairs(board).primitives(board.shape())
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        self.pairs(board).violations(digit_at, |one, other| {
            text!(
                all_dots_broken,
                is_white = IS_WHITE,
                number = self.number,
                one,
                other
            )
        })
    }

    fn tool() -> Option<Tool<Self>> {
        Some(Tool::switch(
            text!(all_dots_tool, is_white = IS_WHITE),
            Self::USUAL,
        ))
    }
}

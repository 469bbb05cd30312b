//! An arrow, whose digits sum to the number in its circle or its pill.

use crate::rules::prelude::*;

/// The most cells in a pill. No shaft can sum to a longer number.
const LONGEST_PILL: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Arrow {
    /// One cell, or those of a pill with its units last.
    #[serde(with = "crate::rules::written::names")]
    pub circle: Vec<Cell>,
    /// The cells that are summed, from the circle outwards.
    #[serde(with = "crate::rules::written::names")]
    pub shaft: Vec<Cell>,
}

impl Arrow {
    /// The shaft, after the cell of the circle that it leaves from.
    pub fn whole_shaft(&self) -> Vec<Cell> {
        let [first, _] = lines::ends(&self.shaft);
        let start = self.circle.iter().min_by_key(|cell| {
            let (down, across) = cell.distance(first);
            down * down + across * across
        });
        start.into_iter().chain(&self.shaft).copied().collect()
    }

    /// Each cell of the circle, with the power of ten that it counts for.
    fn places(&self) -> impl Iterator<Item = (Cell, u16)> {
        self.circle.iter().rev().copied().zip([1, 10, 100, 1000])
    }
}

impl Rule for Arrow {
    fn kind(&self) -> Text {
        text!(kind_arrow)
    }

    fn name(&self) -> Text {
        text!(
            arrow_name,
            circle = Text::all_of(&self.circle),
            tip = lines::ends(&self.shaft)[1]
        )
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(arrow_sentence, is_pill = self.circle.len() > 1)
    }

    fn line(&self) -> &[Cell] {
        &self.shaft
    }

    fn cells(&self, _shape: &Shape) -> CellSet {
        self.circle.iter().chain(&self.shaft).copied().collect()
    }

    fn check(&self, _shape: &Shape) -> Result<(), Text> {
        if self.shaft.is_empty() || !(1..=LONGEST_PILL).contains(&self.circle.len()) {
            return Err(text!(arrow_incomplete, limit = LONGEST_PILL));
        }
        lines::check_simple(&[&self.circle[..], &self.shaft].concat())
    }

    fn primitives(&self, _board: &dyn Board) -> Vec<Primitive> {
        let circle = self
            .places()
            .map(|(cell, factor)| (cell.into(), -i32::from(factor)));
        vec![Primitive::Equation(
            [(self.shaft[..].into(), 1)]
                .into_iter()
                .chain(circle)
                .collect(),
        )]
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        let shape = board.shape();
        let number = |empty| {
            self.places()
                .map(|(cell, factor)| {
                    usize::from(factor) * digit_at(cell).map_or(empty, Digit::value)
                })
                .sum()
        };
        let clause = lines::wrong_sum(
            self.name(),
            lines::sum_range(&self.shaft, shape, digit_at),
            number(1)..=number(shape.digit_count()),
        );
        Violation::of_filled(self.cells(shape), digit_at, clause)
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        let mut figures = artwork::arrow(
            artwork::course(&self.whole_shaft(), [true, false]),
            0.24,
            Paint::Pencil,
        );
        figures.push(artwork::circle(lines::ends(&self.circle), Paint::Pencil));
        figures
    }

    fn tool() -> Option<Tool<Self>> {
        let tool = Tool::new(text!(arrow_tool), text!(arrow_advice), |drawn| {
            let parts = drawn
                .cells
                .split_at_checked(drawn.number().unwrap_or(1).into());
            let arrow = parts
                .filter(|(_, shaft)| !shaft.is_empty())
                .map(|(circle, shaft)| Self {
                    circle: CellSet::from(circle).into_iter().collect(),
                    shaft: shaft.into(),
                });
            Vec::from_iter(arrow)
        });
        Some(tool.typing(Typed::Number(1)))
    }
}

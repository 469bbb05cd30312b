//! A line on which each digit differs from the next by at least a gap.

use crate::rules::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Whispers {
    #[serde(with = "crate::rules::written::names")]
    pub cells: Vec<Cell>,
    pub gap: u16,
}

/// The gap of Dutch whispers, which are orange.
const DUTCH: u16 = 4;

impl Whispers {
    /// The usual gap is that of German whispers: half of the highest digit, or just over.
    pub fn new(cells: Vec<Cell>, gap: Option<u16>, shape: &Shape) -> Self {
        Self {
            cells,
            gap: gap.unwrap_or_else(|| usual_gap(shape)),
        }
    }

    pub fn is_dutch(&self, shape: &Shape) -> bool {
        self.gap == DUTCH && self.gap != usual_gap(shape)
    }

    fn pairs(&self) -> Pairs<impl Fn(usize, usize) -> bool> {
        Pairs::new(
            self.cells.array_windows().copied().collect(),
            |one, other| one.abs_diff(other) >= self.gap.into(),
        )
    }

    /// Whether the colour of the line tells its gap. Any other gap is written on the line.
    fn has_known_gap(&self, shape: &Shape) -> bool {
        self.gap == usual_gap(shape) || self.is_dutch(shape)
    }
}

fn usual_gap(shape: &Shape) -> u16 {
    shape.digit_count().div_ceil(2) as u16
}

impl Rule for Whispers {
    fn kind(&self) -> Text {
        text!(kind_whispers)
    }

    fn name(&self) -> Text {
        text!(
            whispers_name,
            gap = self.gap,
            extent = lines::extent(&self.cells)
        )
    }

    fn sentence(&self, shape: &Shape) -> Text {
        if self.has_known_gap(shape) {
            text!(
                whispers_sentence,
                is_dutch = self.is_dutch(shape),
                gap = self.gap
            )
        } else {
            text!(whispers_with_number_sentence, gap = self.gap)
        }
    }

    fn line(&self) -> &[Cell] {
        &self.cells
    }

    fn check(&self, shape: &Shape) -> Result<(), Text> {
        lines::check(&self.cells).and(pairs::check_number(self.gap, 1, shape.digit_count() - 1))
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        match lines::first_repeat(&self.cells) {
            Some(_) => self.pairs().primitives(board.shape()),
            None => vec![Primitive::Chain(
                self.cells.clone(),
                Pairing::new(board.shape().digits(), self.pairs().allows),
            )],
        }
    }

    fn violations(&self, _board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        self.pairs().violations(digit_at, |one, other| {
            text!(whispers_broken, gap = self.gap, one, other)
        })
    }

    fn figures(&self, board: &dyn Board) -> Vec<Figure> {
        let paint = if self.is_dutch(board.shape()) {
            Paint::Orange
        } else {
            Paint::Green
        };
        let diamond = |step| artwork::square(artwork::middle(step), 0.18, true, paint);
        let mut figures = artwork::marked_line(&self.cells, 0.15, paint, diamond);
        if let Some(&step) = self
            .cells
            .first_chunk()
            .filter(|_| !self.has_known_gap(board.shape()))
        {
            figures.extend(artwork::badge(artwork::middle(step), 0.13, paint, None));
            figures.push(artwork::text(
                artwork::middle(step),
                0.2,
                &self.gap,
                Paint::Ink,
            ));
        }
        figures
    }

    fn tool() -> Option<Tool<Self>> {
        let tool = Tool::new(text!(whispers_tool), text!(whispers_advice), |drawn| {
            drawn.line(|cells| Self::new(cells, drawn.number(), drawn.shape))
        });
        Some(tool.typing(Typed::Number(1)))
    }
}

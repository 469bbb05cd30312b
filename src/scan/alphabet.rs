//! The symbols in which a grid writes its digits. Above 9×9 there are several ways.

use super::chances::Chances;
use super::models::CellPrediction;
use super::sizes::USUAL_SIZE;
use crate::grid::{CellMap, Digit, DigitSet};

/// The index of A among the network's symbols.
pub(super) const FIRST_LETTER: usize = 17;
/// A symbol from another alphabet is this much less likely than the network expects.
const STRANGE: f32 = 0.01;

#[derive(Clone, Copy)]
pub(super) struct Alphabet {
    size: usize,
    style: Style,
}

#[derive(Clone, Copy)]
enum Style {
    /// 0–9 and then A–F.
    FromZero,
    Letters,
    /// 1–9 and then A–G.
    FiguresThenLetters,
    Numbers,
}

impl Alphabet {
    /// The alphabet that accounts for most of the symbols that the network saw.
    pub fn of(predictions: &CellMap<CellPrediction>) -> Self {
        let size = predictions.size();
        let usual = Self {
            size,
            style: Style::Numbers,
        };
        let fit = |alphabet: &Self| -> f32 {
            let fit = |prediction: &CellPrediction| {
                (prediction.printed + prediction.written) * alphabet.share(prediction)
            };
            // A grid that shows no 0 might still count from it, but few do.
            let is_rare = matches!(alphabet.style, Style::FromZero);
            predictions.values().map(fit).sum::<f32>() - if is_rare { 0.7 } else { 0.0 }
        };
        let others = [Style::FromZero, Style::Letters, Style::FiguresThenLetters];
        let others = others
            .into_iter()
            .filter(|_| size > USUAL_SIZE)
            .map(|style| Self { size, style });
        others
            .chain([usual])
            .max_by(|a, b| fit(a).total_cmp(&fit(b)))
            .unwrap_or(usual)
    }

    /// The index of `digit` among the network's symbols.
    fn symbol(self, digit: Digit) -> usize {
        let figure_or_letter = |value| {
            if value < 10 {
                value
            } else {
                FIRST_LETTER + value - 10
            }
        };
        match (self.style, digit.index()) {
            (Style::Numbers, _) => digit.value(),
            (Style::FiguresThenLetters, _) => figure_or_letter(digit.value()),
            (Style::FromZero, index) => figure_or_letter(index),
            // The network has no I or O of its own. They count as 1 and 0.
            (Style::Letters, 8) => 1,
            (Style::Letters, 14) => 0,
            (Style::Letters, index) => {
                FIRST_LETTER + index - usize::from(index > 8) - usize::from(index > 14)
            }
        }
    }

    /// The chance that the symbol in a cell belongs to this alphabet.
    fn share(self, prediction: &CellPrediction) -> f32 {
        DigitSet::up_to(self.size)
            .iter()
            .map(|digit| prediction.symbols[self.symbol(digit)])
            .sum()
    }

    /// The chance that the cell holds pencil marks. On a small grid, a written 12 is two of them.
    pub fn marks(self, prediction: &CellPrediction) -> f32 {
        let pairs: f32 = prediction.symbols[10..FIRST_LETTER].iter().sum();
        prediction.marks
            + if self.size > USUAL_SIZE {
                0.0
            } else {
                prediction.written * pairs
            }
    }

    pub fn chances(self, prediction: &CellPrediction) -> Chances {
        let (own, marks) = (self.share(prediction), self.marks(prediction));
        let written = (prediction.written + prediction.marks - marks).max(0.0);
        let total = own + STRANGE * (1.0 - own).max(0.0);
        let other = prediction.other + (prediction.printed + written) * (1.0 - own / total);
        let digit = |digit| {
            [prediction.printed, written]
                .map(|kind| kind * prediction.symbols[self.symbol(digit)] / total)
        };
        Chances::new(self.size, prediction.empty + marks, other, digit)
    }
}

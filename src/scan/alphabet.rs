//! The symbols in which a grid writes its digits. Above 9×9 there are several ways.

use super::cells::USUAL_SIZE;
use super::chances::Chances;
use super::models::CellLook;
use crate::grid::{CellMap, Digit, DigitSet};

/// The place of A among the network's symbols.
const FIRST_LETTER: usize = 17;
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
    /// The one that accounts for most of what is seen.
    pub fn of(looks: &CellMap<CellLook>) -> Self {
        let size = looks.size();
        let usual = Self {
            size,
            style: Style::Numbers,
        };
        let fit = |alphabet: &Self| -> f32 {
            let fit = |look: &CellLook| (look.printed + look.written) * alphabet.share(look);
            // A grid that shows no 0 might still count from it, but few do.
            let is_rare = matches!(alphabet.style, Style::FromZero);
            looks.values().map(fit).sum::<f32>() - if is_rare { 0.7 } else { 0.0 }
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

    /// The place of `digit` among the network's symbols.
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
            (Style::Letters, 8) => 1,
            (Style::Letters, 14) => 0,
            (Style::Letters, index) => {
                FIRST_LETTER + index - usize::from(index > 8) - usize::from(index > 14)
            }
        }
    }

    /// The chance that a symbol which looks like this is one of its own.
    fn share(self, look: &CellLook) -> f32 {
        DigitSet::up_to(self.size)
            .iter()
            .map(|digit| look.symbols[self.symbol(digit)])
            .sum()
    }

    /// The chance that the cell holds pencil marks. On a small grid, a written 12 is two of them.
    pub fn marks(self, look: &CellLook) -> f32 {
        let pairs: f32 = look.symbols[10..FIRST_LETTER].iter().sum();
        look.marks
            + if self.size > USUAL_SIZE {
                0.0
            } else {
                look.written * pairs
            }
    }

    pub fn chances(self, look: &CellLook) -> Chances {
        let (own, marks) = (self.share(look), self.marks(look));
        let written = (look.written + look.marks - marks).max(0.0);
        let total = own + STRANGE * (1.0 - own).max(0.0);
        let other = look.other + (look.printed + written) * (1.0 - own / total);
        let digit = |digit| {
            [look.printed, written].map(|kind| kind * look.symbols[self.symbol(digit)] / total)
        };
        Chances::new(self.size, look.empty + marks, other, digit)
    }
}

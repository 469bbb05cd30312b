//! Numbers that are too large to write out.

use crate::text::{Text, text};

const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// How a power is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `9^47`, which every terminal can show.
    Caret,
    /// `9⁴⁷`.
    Raised,
}

impl Notation {
    pub(super) fn power(self, base: usize, exponent: usize) -> Text {
        Text::Verbatim(match self {
            Self::Caret => format!("{base}^{exponent}"),
            Self::Raised => {
                let raise = |digit: u8| RAISED_DIGITS[usize::from(digit - b'0')];
                let exponent: String = exponent.to_string().bytes().map(raise).collect();
                format!("{base}{exponent}")
            }
        })
    }

    /// The number with this logarithm, to two figures: "26", "4,300", "7.1 × 10^44".
    #[expect(clippy::cast_sign_loss, reason = "the number is at least 1")]
    pub(super) fn roughly(self, log: f64) -> Text {
        let exponent = log.floor();
        let tenths = (10_f64.powf(log - exponent) * 10.0).round();
        match exponent {
            ..6.0 => Text::from((tenths * 10_f64.powf(exponent - 1.0)).round() as u64),
            _ if tenths >= 100.0 => self.power(10, exponent as usize + 1),
            _ => text!(
                algorithm_scientific,
                factor = Text::decimal(tenths / 10.0, 1),
                power = self.power(10, exponent as usize),
            ),
        }
    }
}

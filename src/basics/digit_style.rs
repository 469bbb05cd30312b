//! The ways to write the digits of a board that has more than nine.

use serde::{Deserialize, Serialize};

use super::digit::{Digit, DigitSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum DigitStyle {
    /// 1–9, and then letters. Files and the command line always use this style.
    #[default]
    Usual,
    /// 1–16.
    Numbers,
    /// 0–F.
    FromZero,
    /// A–P.
    Letters,
}

impl DigitStyle {
    pub const ALL: [Self; 4] = [Self::Usual, Self::Numbers, Self::FromZero, Self::Letters];

    /// Small boards have the usual digits, whatever was chosen for large ones.
    pub fn for_digits(self, digits: DigitSet) -> Self {
        if digits.len() > 9 { self } else { Self::Usual }
    }

    pub fn write(self, digit: Digit) -> String {
        let symbol = char::from_digit((digit.index() + self.first()) as u32, 36);
        match symbol {
            Some(symbol) if self != Self::Numbers => symbol.to_ascii_uppercase().into(),
            _ => digit.value().to_string(),
        }
    }

    /// The digit that one key stands for. In the `Numbers` style, the key A gives 10.
    pub fn read(self, symbol: char) -> Option<Digit> {
        Digit::new((symbol.to_digit(36)? as usize + 1).checked_sub(self.first())?)
    }

    /// The room that a digit takes, in ems.
    pub fn width(self) -> f32 {
        if self == Self::Numbers { 1.35 } else { 0.72 }
    }

    /// Where the first digit's symbol stands in 0–9, A–Z.
    fn first(self) -> usize {
        match self {
            Self::Usual | Self::Numbers => 1,
            Self::FromZero => 0,
            Self::Letters => 10,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_style_reads_what_it_writes() {
        let written = |style: DigitStyle| {
            DigitSet::up_to(16)
                .iter()
                .map(|digit| style.write(digit))
                .collect::<String>()
        };
        assert_eq!(
            DigitStyle::ALL.map(written),
            [
                "123456789ABCDEFG",
                "12345678910111213141516",
                "0123456789ABCDEF",
                "ABCDEFGHIJKLMNOP"
            ]
        );
        for style in [DigitStyle::Usual, DigitStyle::FromZero, DigitStyle::Letters] {
            for digit in DigitSet::up_to(25).iter() {
                assert_eq!(style.read(style.write(digit).parse().unwrap()), Some(digit));
            }
        }
        assert_eq!(
            [DigitStyle::Letters.read('9'), DigitStyle::Usual.read('0')],
            [None; 2]
        );
    }
}

//! The ways of writing digits, and telling which one a grid uses.

use std::borrow::Cow;

use crate::grid::Digit;

/// The plain twin of a character that word processors and East Asian keyboards produce.
pub(super) fn plain(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        _ if character.is_ascii() => character,
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        '·' | '•' | '∙' | '・' | '□' | '…' => '.',
        '‐'..='—' | '−' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

pub(super) fn plain_text(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let characters = symbols(text).flat_map(str::chars);
    characters.map(plain).collect()
}

/// Each character as a slice. An ellipsis comes three times, for the dots that it replaced, and
/// a blank without the backslash that Markdown puts before it.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = &str> + Clone {
    let (mut rest, mut dots) = (text, 0);
    std::iter::from_fn(move || {
        rest = unescaped(rest);
        let character = rest.chars().next()?;
        let (symbol, after) = rest.split_at(character.len_utf8());
        dots = if character == '…' {
            (dots + 1) % 3
        } else {
            0
        };
        if dots == 0 {
            rest = after;
        }
        Some(symbol)
    })
}

fn unescaped(text: &str) -> &str {
    let blank = text.strip_prefix('\\');
    blank
        .filter(|blank| blank.starts_with(['_', '*', '-', '.']))
        .unwrap_or(text)
}

/// What a cell holds, before the alphabet is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Blank,
    /// A blank, unless the grid has blanks of another kind. Then it is a digit that was not legible.
    QuestionMark,
    Number(u8),
    /// A is 1.
    Letter(u8),
    Foreign,
}

impl Symbol {
    const ZERO: Self = Self::Number(0);
    const X: Self = Self::Letter(24);

    #[inline]
    pub fn of(cell: &str) -> Self {
        match cell.as_bytes() {
            &[byte] => Self::of_character(byte.into()),
            _ => Self::of_word(unescaped(plain_text(cell).trim())),
        }
    }

    #[inline]
    pub fn of_character(character: char) -> Self {
        match plain(character) {
            '.' | '_' | '-' | '*' | ' ' => Self::Blank,
            '?' => Self::QuestionMark,
            digit @ '0'..='9' => Self::Number(digit as u8 - b'0'),
            letter @ ('a'..='z' | 'A'..='Z') => {
                Self::Letter(letter.to_ascii_uppercase() as u8 - b'A' + 1)
            }
            _ => Self::Foreign,
        }
    }

    fn of_word(word: &str) -> Self {
        match word.as_bytes() {
            &[byte] => Self::of_character(byte.into()),
            b"" | b"-1" | b".." | b"..." | b"--" | b"__" | b"NA" | b"NaN" | b"nan" => Self::Blank,
            // NumPy's `savetxt` writes 5 as `5.000000000000000000e+00`.
            [b'0'..=b'9', b'.', .., b'e', b'+', b'0', b'0' | b'1'] => {
                let number = word
                    .parse()
                    .ok()
                    .and_then(|number: f64| number.to_string().parse().ok());
                number.map_or(Self::Foreign, Self::Number)
            }
            _ => {
                // Spreadsheets and NumPy write whole numbers as `5.0` and `5.`.
                let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
                let is_whole = !whole.starts_with('+') && fraction.bytes().all(|b| b == b'0');
                let number = whole.parse().ok().filter(|_| is_whole);
                number.map_or(Self::Foreign, Self::Number)
            }
        }
    }

    /// Whether it marks an empty cell in the usual alphabet.
    pub fn is_empty(self) -> bool {
        matches!(self, Self::Blank | Self::ZERO | Self::X)
    }

    /// Whether it can be a cell of a 9×9.
    pub fn is_usual(self) -> bool {
        self.is_empty() || matches!(self, Self::Number(_) | Self::QuestionMark)
    }

    /// Whether it is a cell of a board of this size, in the usual alphabet.
    pub fn fits(self, size: usize) -> bool {
        Alphabet::Usual.read(self, size).is_ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alphabet {
    /// From 1. Past 9 come letters or numbers.
    Usual,
    /// The same from 0, as in 0–F.
    FromZero,
    Letters {
        x_is_blank: bool,
    },
}

/// The symbol is not in the alphabet, or is too high for the board.
pub(super) struct NotADigit;

impl Alphabet {
    /// The usual one, unless the cells show another. `None` if a `0` may or may not be a digit.
    pub fn of(cells: &[Symbol], size: usize) -> Option<Self> {
        let count = |symbol| cells.iter().filter(|&&cell| cell == symbol).count();
        let is_numeral = |cell: &Symbol| matches!(cell, Symbol::Number(1..));
        if !cells.iter().any(is_numeral) && !cells.iter().all(|cell| cell.fits(size)) {
            let x_is_blank = size < 24 || count(Symbol::X) > size;
            return Some(Self::Letters { x_is_blank });
        }
        let zeros = count(Symbol::ZERO);
        if !(1..=size).contains(&zeros) {
            return Some(Self::Usual);
        }
        let has_other_blanks = count(Symbol::Blank) + count(Symbol::X) > 0;
        let lacks_top_digit = cells.iter().all(|cell| cell.fits(size - 1));
        match size {
            ..=9 if has_other_blanks && lacks_top_digit => None,
            10.. if has_other_blanks || (zeros == size && lacks_top_digit) => Some(Self::FromZero),
            _ => Some(Self::Usual),
        }
    }

    pub fn read(self, symbol: Symbol, size: usize) -> Result<Option<Digit>, NotADigit> {
        let value = match (self, symbol) {
            (Self::Letters { x_is_blank: false }, Symbol::X) => 24,
            (Self::FromZero, Symbol::Number(number)) => usize::from(number) + 1,
            _ if symbol.is_empty() => return Ok(None),
            (Self::Usual, Symbol::Number(value))
            | (Self::Letters { .. }, Symbol::Letter(value)) => usize::from(value),
            (Self::Usual, Symbol::Letter(letter)) => usize::from(letter) + 9,
            (Self::FromZero, Symbol::Letter(letter)) => usize::from(letter) + 10,
            _ => return Err(NotADigit),
        };
        let digit = Digit::new(value).filter(|_| value <= size);
        digit.map(Some).ok_or(NotADigit)
    }
}

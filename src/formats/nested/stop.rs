//! Why a value could not be parsed.

use super::tree::DEEPEST;
use crate::formats::error::Fault;
use crate::formats::slices::before;
use crate::formats::source::{WIDE_WINDOW, WINDOW};
use crate::text::text;

pub(super) enum Stop<'a> {
    /// It is other code, or prose.
    NoValue,
    /// What is wrong, and the text from there on.
    Damaged(Fault<'a>, &'a str),
    TooLong,
    TooDeep,
}

impl<'a> Stop<'a> {
    pub fn fault(self, start: &'a str) -> Fault<'a> {
        let cause = match self {
            Self::Damaged(fault, _) => return fault,
            Self::NoValue => text!(read_unclosed_bracket),
            Self::TooDeep => text!(read_too_deep, levels = DEEPEST),
            Self::TooLong => text!(
                read_value_too_long,
                puzzle_mebibytes = WINDOW >> 20,
                list_mebibytes = WIDE_WINDOW >> 20
            ),
        };
        Fault::new(start, cause)
    }
}

/// A string that lacks a quote runs on into the next line, where a parser then finds `fault`. This
/// moves the blame back, if that is what has happened in `text`.
pub(super) fn blame_missing_quote<'a>(text: &'a str, fault: Fault<'a>) -> Fault<'a> {
    let passed = before(text, fault.at).len();
    let end = text[passed..]
        .find('\n')
        .map_or(text.len(), |end| passed + end);
    let is_odd = |line: &&str| {
        let quotes = line
            .replace("\\\\", "")
            .replace("\\\"", "")
            .matches('"')
            .count();
        quotes % 2 == 1
            && !["r#", "'\"'", "//", "/*"]
                .iter()
                .any(|sign| line.contains(sign))
    };
    let mut quoted = text[..end]
        .lines()
        .rev()
        .filter(|line| line.contains('"'))
        .take(2);
    match quoted.find(is_odd) {
        Some(line) if line.len() < 200 => Fault::new(line.trim_start(), text!(read_missing_quote)),
        _ => fault,
    }
}

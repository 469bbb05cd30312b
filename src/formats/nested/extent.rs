//! Finds where a value of RON or JSON ends, so that a long list can be parsed an item at a time.

use crate::formats::error::Fault;
use crate::formats::slices::{head, split_line};
use crate::formats::source::{WIDE_WINDOW, WINDOW};
use crate::text::text;

/// The most levels of brackets. Real files use five.
pub(super) const DEEPEST: usize = 16;

#[derive(Clone, Copy)]
pub(super) enum Unclosed {
    Damaged,
    TooDeep,
    TooLong,
}

impl Unclosed {
    pub fn fault(self, at: &str) -> Fault<'_> {
        let cause = match self {
            Self::Damaged => text!(read_unclosed_bracket),
            Self::TooDeep => text!(read_too_deep, levels = DEEPEST),
            Self::TooLong => text!(
                read_value_too_long,
                puzzle_mebibytes = WINDOW >> 20,
                list_mebibytes = WIDE_WINDOW >> 20
            ),
        };
        Fault::new(at, cause)
    }
}

/// Skips spaces, commas and comments.
pub(super) fn skip_filler(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        match after_comment(text) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// What follows the comment that `text` starts with, if it does.
pub(in crate::formats) fn after_comment(text: &str) -> Option<&str> {
    match text.strip_prefix("/*") {
        Some(comment) => head(comment, 1 << 16)
            .find("*/")
            .map(|end| &comment[end + 2..]),
        None => text.starts_with("//").then(|| split_line(text).1),
    }
}

fn after_name(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_')
}

/// Whether `text` starts with a RON struct or a JSON object.
pub(super) fn is_record(text: &str) -> bool {
    if let Some(fields) = text.strip_prefix('{') {
        let key = skip_filler(fields)
            .strip_prefix('"')
            .and_then(|key| split_line(key).0.split_once('"'));
        return key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'));
    }
    let fields = after_name(text)
        .trim_start_matches(' ')
        .strip_prefix('(')
        .map(skip_filler);
    fields.is_some_and(|key| {
        key.starts_with(char::is_alphabetic) && after_name(key).trim_start().starts_with(':')
    })
}

/// The value that `text` starts with. It is sought within `reach` bytes.
pub(super) fn of_value(text: &str, reach: usize) -> Result<&str, Unclosed> {
    let bytes = head(text, reach).as_bytes();
    let (mut open, mut index) = (Vec::with_capacity(DEEPEST), 0);
    while let Some(&byte) = bytes.get(index) {
        match byte {
            b',' | b']' | b'\n' if open.is_empty() && index > 0 => return Ok(&text[..index]),
            b'(' | b'[' | b'{' if open.len() == DEEPEST => return Err(Unclosed::TooDeep),
            b'(' | b'[' | b'{' => open.push(index),
            b')' | b']' | b'}' => {
                let pair = open.pop().map(|start| (bytes[start], byte));
                if !matches!(pair, Some((b'(', b')') | (b'[', b']') | (b'{', b'}'))) {
                    return Err(Unclosed::Damaged);
                } else if open.is_empty() {
                    return Ok(&text[..=index]);
                }
            }
            b'"' => {
                index += 1;
                while bytes.get(index).is_some_and(|&byte| byte != b'"') {
                    index += if bytes[index] == b'\\' { 2 } else { 1 };
                }
            }
            b'/' if let Some(rest) = after_comment(&text[index..]) => {
                index = text.len() - rest.len() - 1;
            }
            _ => {}
        }
        index += 1;
    }
    Err(if text.len() > reach {
        Unclosed::TooLong
    } else {
        Unclosed::Damaged
    })
}

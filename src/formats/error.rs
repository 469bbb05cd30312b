//! What is wrong with a text, and where.

use std::fmt;

/// A place in a text. Lines and characters count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    /// The place just past `text`, which starts here.
    pub fn after(self, text: &str) -> Self {
        text.chars().fold(self, |place, character| match character {
            '\n' => Self {
                line: place.line + 1,
                column: 1,
            },
            _ => Self {
                column: place.column + 1,
                ..place
            },
        })
    }

    pub fn error(self, cause: impl fmt::Display) -> ReadError {
        ReadError {
            place: self,
            cause: cause.to_string(),
        }
    }
}

/// Text could not be read as a puzzle. It reads as "line 3, column 7: the cause".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {cause}", place.line, place.column)]
pub struct ReadError {
    place: Place,
    cause: String,
}

/// Text from a file, made short and safe to repeat in a message.
pub(super) fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let characters = text.chars().take(LONGEST);
    let start: String = characters.flat_map(visible).collect();
    let is_cut = text.chars().nth(LONGEST).is_some();
    format!("`{start}{}`", if is_cut { "…" } else { "" })
}

fn visible(character: char) -> Vec<char> {
    match character {
        '"' | '\'' | '\\' => vec![character],
        _ => character.escape_debug().collect(),
    }
}

//! What is wrong with a text, and where.

use std::fmt;

use super::slices::before;
use crate::grid::Game;
use crate::text::{Text, text};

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
        match text.rsplit_once('\n') {
            Some((earlier, last)) => Self {
                line: self.line + 1 + earlier.matches('\n').count(),
                column: 1 + last.chars().count(),
            },
            None => Self {
                column: self.column + text.chars().count(),
                ..self
            },
        }
    }

    pub fn error(self, fault: Fault) -> ReadError {
        ReadError {
            place: self,
            cause: fault.cause,
            readings: fault.readings,
        }
    }
}

/// One of the ways in which an ambiguous text can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub label: Text,
    pub game: Game,
}

/// What is wrong, at a slice of the text that is being read.
#[derive(Debug)]
pub(super) struct Fault<'a> {
    pub at: &'a str,
    pub cause: Text,
    /// What it might mean, if it is only ambiguous.
    pub readings: Box<[Reading]>,
}

impl<'a> Fault<'a> {
    pub fn new(at: &'a str, cause: Text) -> Self {
        Self::ambiguous(at, cause, [])
    }

    /// Readings with no conflicts are the likeliest, and come first.
    pub fn ambiguous(
        at: &'a str,
        cause: Text,
        readings: impl IntoIterator<Item = (Text, Game)>,
    ) -> Self {
        let readings = readings
            .into_iter()
            .map(|(label, game)| Reading { label, game });
        let mut readings: Box<[Reading]> = readings.collect();
        readings.sort_by_key(|reading| reading.game.clues().first_conflict().is_some());
        Self {
            at,
            cause,
            readings,
        }
    }

    /// Moves a fault that was found in a decoded copy to the text that the copy was made from.
    pub fn moved_to(self, at: &str) -> Fault<'_> {
        let Self {
            cause, readings, ..
        } = self;
        Fault {
            at,
            cause,
            readings,
        }
    }

    /// Gives the fault its line and column. `text` holds its slice, and begins at `start`.
    pub fn located(self, text: &str, start: Place) -> ReadError {
        start.after(before(text, self.at)).error(self)
    }
}

/// Text could not be read as a puzzle. It reads as "line 3, column 7: the cause".
///
/// ```
/// let error = "1.....2..?.....4".parse::<ninefold::Grid>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (1, 10));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct ReadError {
    place: Place,
    cause: Text,
    readings: Box<[Reading]>,
}

impl ReadError {
    /// The line of the fault, counted from 1.
    #[must_use]
    pub fn line(&self) -> usize {
        self.place.line
    }

    /// The character of that line, counted from 1.
    #[must_use]
    pub fn column(&self) -> usize {
        self.place.column
    }

    /// Empty unless the text is only ambiguous.
    pub(crate) fn readings(&self) -> &[Reading] {
        &self.readings
    }
}

impl From<&ReadError> for Text {
    fn from(error: &ReadError) -> Self {
        let Place { line, column } = error.place;
        text!(read_error, line, column, cause = &error.cause)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Text::from(self))
    }
}

/// Shows the cause in words, since this is what `unwrap` prints for a user of the library.
impl fmt::Debug for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ReadError")
            .field("place", &self.place)
            .field("cause", &self.cause.to_string())
            .finish_non_exhaustive()
    }
}

impl std::error::Error for ReadError {}

/// Text from a file, made short and safe to repeat in a message.
pub(super) fn excerpt(text: &str) -> Text {
    const LONGEST: usize = 24;
    let (mut shown, mut characters) = (String::new(), text.chars());
    for character in characters.by_ref().take(LONGEST) {
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown.extend(characters.next().and(Some('…')));
    Text::Verbatim(shown)
}

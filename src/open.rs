//! Any input to puzzles, for the window and the commands alike.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::formats::{ReadError, Text};
use crate::grid::Puzzle;
use crate::words::{printable, reason};

/// The most bytes that one input may have: room for three million one-line puzzles.
const SIZE_LIMIT: u64 = 256 << 20;

/// An input gave no puzzle. It reads as "name: cause", with the place where there is one.
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("{name}: {}", reason(error))]
    Unreadable { name: String, error: io::Error },
    #[error("{name}: it is larger than {} MiB", SIZE_LIMIT >> 20)]
    TooLarge { name: String },
    #[error("{name}, {error}")]
    Malformed { name: String, error: ReadError },
    #[error("{name}: it holds no puzzle")]
    Empty { name: String },
}

impl OpenError {
    pub fn is_missing_file(&self) -> bool {
        matches!(self, Self::Unreadable { error, .. } if error.kind() == io::ErrorKind::NotFound)
    }
}

/// Text, and the name by which errors refer to it.
pub(crate) struct Input {
    name: String,
    text: Text,
}

impl Input {
    pub fn from_file(path: &Path, name: &str) -> Result<Self, OpenError> {
        let name = printable(name);
        match File::open(path) {
            Ok(file) if file.metadata().is_ok_and(|m| m.len() > SIZE_LIMIT) => {
                Err(OpenError::TooLarge { name })
            }
            Ok(file) => Self::from_reader(file, name),
            Err(error) => Err(OpenError::Unreadable { name, error }),
        }
    }

    pub fn from_reader(reader: impl Read, name: String) -> Result<Self, OpenError> {
        let mut bytes = Vec::new();
        match reader.take(SIZE_LIMIT + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 > SIZE_LIMIT => Err(OpenError::TooLarge { name }),
            Ok(_) => Ok(Self::from_bytes(&bytes, name)),
            Err(error) => Err(OpenError::Unreadable { name, error }),
        }
    }

    pub fn from_bytes(bytes: &[u8], name: String) -> Self {
        let text = Text::decode(bytes);
        Self { name, text }
    }

    pub fn text(&self) -> &Text {
        &self.text
    }

    /// Each puzzle or the reason why it is bad, in order. An input with neither gives an error.
    pub fn puzzles(&self) -> impl Iterator<Item = Result<Puzzle, OpenError>> {
        let name = || self.name.clone();
        let mut entries = self.text.puzzles().peekable();
        let nothing = entries.peek().is_none().then(|| self.empty());
        let malformed = move |error| OpenError::Malformed {
            name: name(),
            error,
        };
        let entries = entries.map(move |entry| entry.map_err(malformed));
        entries.chain(nothing.map(Err))
    }

    /// The first puzzle and the entries after it, or the reason why the first is bad.
    pub fn split_first(
        &self,
    ) -> Result<(Puzzle, impl Iterator<Item = Result<Puzzle, OpenError>>), OpenError> {
        let mut entries = self.puzzles();
        let first = entries.next().unwrap_or_else(|| Err(self.empty()))?;
        Ok((first, entries))
    }

    fn empty(&self) -> OpenError {
        let name = self.name.clone();
        OpenError::Empty { name }
    }
}

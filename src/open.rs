//! Any input to puzzles, for the window and the commands alike.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

pub(crate) use crate::formats::Entry;
use crate::formats::{Failure, ReadError, Reader};
use crate::grid::{Game, PackedGrid};
use crate::scan::{self, Miss, Picture, PictureError, PictureKind, SIGNATURE_LENGTH, Scan};
use crate::words::{printable, reason};

/// An input gave no puzzle. It reads as "name: cause", with the place where there is one.
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("{name}: {}", reason(error))]
    Unreadable { name: String, error: io::Error },
    #[error("{name}, {error}")]
    Malformed { name: String, error: ReadError },
    #[error("{name}: it holds no puzzle")]
    Empty { name: String },
    #[error("{name}: {error}")]
    BadPicture { name: String, error: PictureError },
    #[error("{name}: {miss}")]
    NotInPicture { name: String, miss: Miss },
}

impl OpenError {
    pub fn is_missing_file(&self) -> bool {
        matches!(self, Self::Unreadable { error, .. } if error.kind() == io::ErrorKind::NotFound)
    }
}

/// Yields each puzzle or the reason why it is bad, in order. With neither, it yields an error.
pub(crate) struct Input {
    /// What errors call it.
    name: String,
    reader: Reader,
    has_begun: bool,
    /// If it is a picture, the reader has nothing. This is that picture, until it is decoded.
    picture: Option<(PictureKind, Box<dyn Read>)>,
    scan: Option<Box<Scan>>,
}

impl Input {
    pub fn from_file(path: &Path, name: &str) -> Result<Self, OpenError> {
        let name = printable(name);
        match File::open(path) {
            Ok(file) => Ok(Self::from_reader(file, name)),
            Err(error) => Err(OpenError::Unreadable { name, error }),
        }
    }

    /// The first bytes tell a picture from text, whatever the name says.
    pub fn from_reader(mut input: impl Read + 'static, name: String) -> Self {
        let mut start = Vec::new();
        let length = input
            .by_ref()
            .take(SIGNATURE_LENGTH as u64)
            .read_to_end(&mut start);
        // A terminal reports its end only once. An error comes again, and is reported then.
        let has_ended = length.is_ok_and(|length| length < SIGNATURE_LENGTH);
        let kind = PictureKind::of(&start);
        let whole = Cursor::new(start).chain(input.take(if has_ended { 0 } else { u64::MAX }));
        let (reader, picture) = match kind {
            Some(kind) => (Reader::new(io::empty()), Some((kind, Box::new(whole) as _))),
            None => (Reader::new(whole), None),
        };
        Self {
            name,
            reader,
            has_begun: false,
            picture,
            scan: None,
        }
    }

    pub fn from_bytes(bytes: impl Into<Vec<u8>>, name: impl Into<String>) -> Self {
        Self::from_reader(Cursor::new(bytes.into()), name.into())
    }

    /// Makes an entry of every grid, even one that solves the grid above it.
    pub fn keeping_solutions(mut self) -> Self {
        self.reader.keep_solutions();
        self
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn reader(&self) -> &Reader {
        &self.reader
    }

    /// The input as a picture, if it is one, for a caller that does its own scanning.
    pub fn take_picture(&mut self) -> Option<Result<Picture, OpenError>> {
        let (kind, file) = self.picture.take()?;
        let name = self.name.clone();
        Some(scan::decode(kind, file).map_err(|error| OpenError::BadPicture { name, error }))
    }

    /// How the latest entry was read, if that was from a picture.
    pub fn scan(&self) -> Option<&Scan> {
        self.scan.as_deref()
    }

    fn read_picture(&mut self, picture: &Picture) -> Result<Entry, OpenError> {
        let name = self.name.clone();
        let scan = scan::scan(picture).map_err(|miss| OpenError::NotInPicture { name, miss })?;
        let scan = self.scan.insert(Box::new(scan));
        Ok(Entry::record(scan.draft.game.clone()))
    }

    /// See [`Reader::read_plain_lines`].
    pub fn read_plain_lines(&mut self, run: &mut Vec<PackedGrid>, most: usize) -> bool {
        self.reader.read_plain_lines(run, most)
    }

    /// The first puzzle, or the reason why the first entry is bad.
    pub fn first(mut self) -> Result<Game, OpenError> {
        let entry = self.next().unwrap_or_else(|| Err(self.empty()))?;
        Ok(entry.game)
    }

    fn empty(&self) -> OpenError {
        let name = self.name.clone();
        OpenError::Empty { name }
    }
}

impl Iterator for Input {
    type Item = Result<Entry, OpenError>;

    fn next(&mut self) -> Option<Self::Item> {
        let has_begun = std::mem::replace(&mut self.has_begun, true);
        if let Some(picture) = self.take_picture() {
            return Some(picture.and_then(|picture| self.read_picture(&picture)));
        }
        let Some(entry) = self.reader.next() else {
            return (!has_begun).then(|| Err(self.empty()));
        };
        Some(entry.map_err(|failure| {
            let name = self.name.clone();
            match failure {
                Failure::Entry(error) => OpenError::Malformed { name, error },
                Failure::Input(error) => OpenError::Unreadable { name, error },
            }
        }))
    }
}

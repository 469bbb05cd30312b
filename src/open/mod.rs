//! Any input to puzzles, for the window and the commands alike.

mod archive;
mod error;
mod five_lines;
mod kind;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use image::ImageFormat;

pub(crate) use self::error::OpenError;
use self::kind::{FileKind, SIGNATURE_LENGTH};
pub(crate) use crate::formats::{Caveat, Entry};
use crate::formats::{Failure, ReadError, Reader};
use crate::grid::{Game, PackedGrid};
use crate::rules::Shape;
use crate::scan::{self, Picture, Scan};
use crate::text::{Text, printable};

/// What errors call an input: a [`Text`], or a string that is the same in every language.
pub(crate) struct InputName(Text);

impl From<Text> for InputName {
    fn from(name: Text) -> Self {
        Self(name)
    }
}

impl From<&str> for InputName {
    fn from(name: &str) -> Self {
        Self(Text::Verbatim(printable(name)))
    }
}

/// Yields each puzzle or the reason why it is bad, in order. With neither, it yields an error.
pub(crate) struct Input {
    name: Text,
    /// It has nothing to read unless the input is text.
    reader: Reader,
    has_begun: bool,
    /// The first entries, which were read to see whether they are the grids of one samurai.
    first_entries: VecDeque<Result<Entry, Failure>>,
    /// Makes that samurai of them, if they are.
    join_five: fn(&[Result<Entry, Failure>]) -> Option<Entry>,
    /// The file of a picture, until it is decoded.
    picture: Option<(ImageFormat, Box<dyn Read>)>,
    /// Why this kind of file is not read, until that has been reported.
    refusal: Option<io::Error>,
    scan: Option<Box<Scan>>,
}

impl Input {
    pub fn from_file(path: &Path, name: &str) -> Result<Self, OpenError> {
        let name = InputName::from(name);
        match File::open(path) {
            Ok(file) => Ok(Self::from_reader(file, name)),
            Err(error) => Err(OpenError::Unreadable {
                name: name.0,
                error,
            }),
        }
    }

    /// The first bytes tell a picture from text, whatever the name says.
    pub fn from_reader(mut input: impl Read + 'static, InputName(name): InputName) -> Self {
        let mut start = Vec::new();
        let length = input
            .by_ref()
            .take(SIGNATURE_LENGTH as u64)
            .read_to_end(&mut start);
        // A terminal reports its end only once. An error comes again, and is reported then.
        let has_ended = length.is_ok_and(|length| length < SIGNATURE_LENGTH);
        let kind = FileKind::of(&start);
        let whole = Cursor::new(start).chain(input.take(if has_ended { 0 } else { u64::MAX }));
        let (mut reader, mut picture, mut refusal) = (Reader::new(io::empty()), None, None);
        match kind {
            FileKind::Text => reader = Reader::new(whole),
            FileKind::Picture(format) => picture = Some((format, Box::new(whole) as _)),
            FileKind::Zip => match archive::unpack(whole) {
                Ok(text) => reader = Reader::new(Cursor::new(text)),
                Err(error) => refusal = Some(error),
            },
            FileKind::Unsupported(cause) => refusal = Some(io::Error::other(cause)),
        }
        Self {
            name,
            reader,
            has_begun: false,
            first_entries: VecDeque::new(),
            join_five: five_lines::as_puzzle,
            picture,
            refusal,
            scan: None,
        }
    }

    pub fn from_bytes(bytes: impl Into<Vec<u8>>, name: impl Into<InputName>) -> Self {
        Self::from_reader(Cursor::new(bytes.into()), name.into())
    }

    /// See [`Reader::expect_answers`].
    pub fn expecting_answers(mut self, shapes: &[Shape]) -> Self {
        self.reader.expect_answers(shapes);
        self.join_five = if shapes == [Shape::samurai()] {
            five_lines::as_answer
        } else {
            |_| None
        };
        self
    }

    pub fn name(&self) -> &Text {
        &self.name
    }

    pub fn reader(&self) -> &Reader {
        &self.reader
    }

    /// The input as a picture, if it is one, for a caller that does its own scanning.
    pub fn take_picture(&mut self) -> Option<Result<Picture, OpenError>> {
        let (format, file) = self.picture.take()?;
        let name = self.name.clone();
        Some(scan::decode(format, file).map_err(|error| OpenError::BadPicture { name, error }))
    }

    /// How the latest entry was read, if that was from a picture.
    pub fn scan(&self) -> Option<&Scan> {
        self.scan.as_deref()
    }

    fn read_picture(&mut self, picture: &Picture) -> Result<Entry, OpenError> {
        let name = self.name.clone();
        let scan = scan::scan(picture).map_err(|error| OpenError::NotInPicture { name, error })?;
        let scan = self.scan.insert(Box::new(scan));
        Ok(Entry::record(scan.draft.game.clone()))
    }

    /// See [`Reader::take_mentions`].
    pub fn take_mentions(&mut self) -> Vec<ReadError> {
        self.reader.take_mentions()
    }

    /// See [`Reader::read_plain_lines`].
    pub fn read_plain_lines(&mut self, grids: &mut Vec<PackedGrid>, most: usize) -> bool {
        self.first_entries.is_empty() && self.reader.read_plain_lines(grids, most)
    }

    /// The first puzzle, or the reason why the first entry is bad.
    pub fn first(mut self) -> Result<Game, OpenError> {
        let entry = self.next().unwrap_or_else(|| Err(self.empty()))?;
        Ok(entry.game)
    }

    /// The reader has read these by the time it gives the first, so this makes nobody wait.
    fn read_first_entries(&mut self) {
        let mut entries: Vec<_> = self.reader.by_ref().take(five_lines::COUNT + 1).collect();
        if let Some(samurai) = (self.join_five)(&entries).filter(|_| self.reader.is_bare()) {
            entries = vec![Ok(samurai)];
        }
        self.first_entries = entries.into();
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
        if let Some(error) = self.refusal.take() {
            let name = self.name.clone();
            return Some(Err(OpenError::Unreadable { name, error }));
        }
        if !has_begun {
            self.read_first_entries();
        }
        let Some(entry) = self
            .first_entries
            .pop_front()
            .or_else(|| self.reader.next())
        else {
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

//! Any input to puzzles, for the window and the commands alike.

mod archive;
mod error;
mod five_lines;
mod kind;
mod scanning;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

pub(crate) use self::error::OpenError;
use self::kind::{FileKind, SIGNATURE_LENGTH};
use self::scanning::Unscanned;
pub(crate) use self::scanning::{Scannable, Scans};
pub(crate) use crate::formats::{Caveat, Entry};
use crate::formats::{Failure, ReadError, Reader, ron};
use crate::grid::{Game, PackedGrid};
use crate::rules::Shape;
use crate::scan::{Grids, Pdf, Picture};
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
    /// It is empty unless the input is text, or text was unpacked from it.
    reader: Reader,
    has_begun: bool,
    /// The first entries, which were read to see whether they are the grids of one samurai.
    first_entries: VecDeque<Result<Entry, Failure>>,
    /// Makes that samurai of them, if they are.
    join_five: fn(&[Result<Entry, Failure>]) -> Option<Entry>,
    /// The text has come out of a file of another kind.
    is_unpacked: bool,
    unscanned: Option<Unscanned>,
    wanted: Grids,
    /// Why this kind of file is not read, until that has been reported.
    refusal: Option<io::Error>,
    scans: Box<Scans>,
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
        let (mut reader, mut unscanned, mut refusal) = (Reader::new(io::empty()), None, None);
        let is_unpacked = !matches!(kind, FileKind::Text);
        match kind {
            FileKind::Text => reader = Reader::new(whole),
            FileKind::Picture(format) => {
                unscanned = Some(Unscanned::Picture(format, Box::new(whole)));
            }
            FileKind::Pdf => match Pdf::open(whole) {
                Ok(pdf) => match pdf.attachment(&ron::attachment_name(pdf.page_count())) {
                    Some(text) => reader = Reader::new(Cursor::new(text)),
                    None => unscanned = Some(Unscanned::Pdf(pdf)),
                },
                Err(error) => refusal = Some(io::Error::other(Text::from(error))),
            },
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
            is_unpacked,
            unscanned,
            wanted: Grids::Main,
            refusal,
            scans: Box::default(),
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

    /// Which of a picture's puzzles it gives. Unless this is called, that is the main one.
    pub fn with_grids(self, wanted: Grids) -> Self {
        Self { wanted, ..self }
    }

    /// Whether it is Ninefold's own file, which a save may write over.
    pub fn is_native(&self) -> bool {
        self.reader.is_native() && !self.is_unpacked
    }

    pub fn name(&self) -> &Text {
        &self.name
    }

    pub fn reader(&self) -> &Reader {
        &self.reader
    }

    /// The input as a picture or a PDF, if it is one, for a caller that does its own scanning.
    pub fn take_scannable(&mut self) -> Option<Result<Scannable, OpenError>> {
        Some(self.unscanned.take()?.decode(&self.name))
    }

    /// The picture that it is, if it is one that can be read.
    pub fn into_picture(mut self) -> Option<Picture> {
        match self.take_scannable()?.ok()? {
            Scannable::Picture(picture) => Some(picture),
            Scannable::Pdf(_) => None,
        }
    }

    /// The scans behind its entries. There are none unless it is a picture or a scanned PDF.
    pub fn scans(&mut self) -> &mut Scans {
        &mut self.scans
    }

    /// See [`Reader::take_passed_over`].
    pub fn take_passed_over(&mut self) -> Vec<ReadError> {
        self.reader.take_passed_over()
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

    /// Reads enough entries to see whether they are the five grids of a samurai. That causes no
    /// delay, since the reader looks further ahead than this before it gives its first entry.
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
        if let Some(source) = self.take_scannable() {
            match source.and_then(|source| Scans::of(&source, self.wanted, &self.name)) {
                Ok(scans) => *self.scans = scans,
                Err(error) => return Some(Err(error)),
            }
        }
        if let Some(scan) = self.scans.advance() {
            return Some(Ok(Entry::record(scan.draft.game.clone())));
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

//! A window of decoded text that slides over an input of any length.

use std::borrow::Cow;
use std::io::{self, Read};

use super::encoding::ChunkDecoder;
use super::error::Place;
use crate::text::text;

/// The most text that one puzzle or one line may take. A 25×25 full of notes takes 17 KiB.
pub(super) const WINDOW: usize = 1 << 20;

/// How far the window is widened for one object or array that holds a whole collection.
pub(super) const WIDE_WINDOW: usize = 16 << 20;

const CHUNK: usize = 1 << 16;

pub(super) struct Source {
    input: Box<dyn Read>,
    decoder: ChunkDecoder,
    bytes_read: u64,
    has_ended: bool,
    /// The last chunk ended in `\r`, so a `\n` that follows is part of the same line end.
    is_after_return: bool,
    /// Every line ends in `\n` here, the last one too.
    text: String,
    passed: usize,
    place: Place,
}

impl Source {
    pub fn new(input: Box<dyn Read>) -> Self {
        Self {
            input,
            decoder: ChunkDecoder::default(),
            bytes_read: 0,
            has_ended: false,
            is_after_return: false,
            text: String::new(),
            passed: 0,
            place: Place::START,
        }
    }

    /// The text not yet passed, and where it starts. It is longer than `reach` until the end.
    pub fn window(&mut self, reach: usize) -> io::Result<(&str, Place)> {
        if !self.has_ended && self.text.len() - self.passed <= reach {
            // A new buffer is faster than reusing the old. Once glibc has seen so large a block
            // freed, it keeps freed memory, and results no longer cost a page fault each.
            let mut text = String::with_capacity(reach + WINDOW + 3 * CHUNK);
            text.push_str(&self.text[std::mem::take(&mut self.passed)..]);
            self.text = text;
            // More than is needed, so that the text is seldom moved.
            while !self.has_ended && self.text.len() < reach + WINDOW {
                self.read_chunk()?;
            }
        }
        Ok((&self.text[self.passed..], self.place))
    }

    /// Moves the window past its first `bytes`.
    pub fn advance(&mut self, bytes: usize) {
        self.place = self.place.after(&self.text[self.passed..][..bytes]);
        self.passed += bytes;
    }

    /// As much of the text not yet passed as has been read.
    pub fn text_at_hand(&self) -> &str {
        &self.text[self.passed..]
    }

    /// [`Self::advance`], past one or more lines of a known length.
    pub fn pass_lines(&mut self, lines: usize, length: usize) {
        let line = self.place.line + lines;
        self.place = Place { line, column: 1 };
        self.passed += lines * length;
    }

    /// How much of the input has been taken in.
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    fn read_chunk(&mut self) -> io::Result<()> {
        let mut bytes = Vec::with_capacity(CHUNK);
        let mut chunk = self.input.by_ref().take(CHUNK as u64);
        self.has_ended = chunk.read_to_end(&mut bytes)? < CHUNK;
        self.bytes_read += bytes.len() as u64;
        let text = self.decoder.decode(&bytes, self.has_ended);
        self.append(&tidy(&text)?);
        if self.has_ended && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
        Ok(())
    }

    /// Makes a `\n` of each `\r` and `\r\n`.
    fn append(&mut self, chunk: &str) {
        for mut piece in chunk.split_inclusive('\r') {
            if self.is_after_return {
                piece = piece.strip_prefix('\n').unwrap_or(piece);
            }
            let line = piece.strip_suffix('\r');
            self.is_after_return = line.is_some();
            self.text.push_str(line.unwrap_or(piece));
            self.text.extend(line.and(Some('\n')));
        }
    }
}

/// Makes a `\n` of each rare line end, and drops what is invisible. Refuses a binary file.
fn tidy(text: &str) -> io::Result<Cow<'_, str>> {
    // Unlike `any`, `fold` compiles to vector instructions.
    #[expect(clippy::needless_bitwise_bool, reason = "a branch would stop that")]
    let is_odd = |byte: u8| !byte.is_ascii() | (byte == 0) | (byte == 0x1A);
    if !text.bytes().fold(false, |found, byte| found | is_odd(byte)) {
        return Ok(text.into());
    }
    // Text has a NUL here and there, or one for each character. Binary files have runs of them.
    if text.matches("\0\0").count() * 100 > text.len().max(200) {
        return Err(io::Error::other(text!(read_not_text)));
    }
    let kept = text.chars().filter_map(|character| match character {
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // These come of joined files, fixed-width exports, UTF-16 with no mark, and DOS.
        '\u{FEFF}' | '\u{200B}' | '\0' | '\u{1A}' => None,
        _ => Some(character),
    });
    Ok(kept.collect())
}

//! A window of decoded text that slides over an input of any length.

use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8};

use super::encoding;
use super::error::Place;

/// The most text that one puzzle or one line may take. A 25×25 full of notes takes 17 KiB.
pub(super) const WINDOW: usize = 1 << 20;

/// How far the window is widened for one object or array that holds a whole collection.
pub(super) const WIDE_WINDOW: usize = 16 << 20;

const CHUNK: usize = 1 << 16;

pub(super) struct Source {
    input: Box<dyn Read>,
    /// `None` for as long as the input has been ASCII.
    decoder: Option<Decoder>,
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
            decoder: None,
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
            self.text.drain(..std::mem::take(&mut self.passed));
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

    /// How much of the input has been taken in.
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    fn read_chunk(&mut self) -> io::Result<()> {
        let mut bytes = Vec::with_capacity(CHUNK);
        let mut chunk = self.input.by_ref().take(CHUNK as u64);
        self.has_ended = chunk.read_to_end(&mut bytes)? < CHUNK;
        let is_start = self.bytes_read == 0;
        self.bytes_read += bytes.len() as u64;
        if is_start && let Some(cause) = encoding::foreign_kind(&bytes) {
            return Err(io::Error::other(cause));
        }
        let text = self.decode(&bytes, is_start);
        if text.matches('\0').count() * 50 > text.len().max(100) {
            return Err(io::Error::other("it is not a text file"));
        }
        self.append(&text);
        if self.has_ended && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
        Ok(())
    }

    fn decode(&mut self, bytes: &[u8], is_start: bool) -> String {
        if self.decoder.is_none() {
            let encoding = encoding::detect(bytes, is_start, self.has_ended);
            self.decoder = encoding.map(encoding_rs::Encoding::new_decoder_without_bom_handling);
        }
        let mut ascii = UTF_8.new_decoder_without_bom_handling();
        let decoder = self.decoder.as_mut().unwrap_or(&mut ascii);
        let room = decoder.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(room.unwrap_or_default());
        // There is room for all of it, and a bad byte becomes U+FFFD, which no format reads.
        let _ = decoder.decode_to_string(bytes, &mut text, self.has_ended);
        text
    }

    fn append(&mut self, chunk: &str) {
        if chunk.is_ascii() && !chunk.contains(['\r', '\0', '\u{1A}']) && !self.is_after_return {
            return self.text.push_str(chunk);
        }
        for character in chunk.chars() {
            let is_after_return = std::mem::replace(&mut self.is_after_return, character == '\r');
            match character {
                '\n' if is_after_return => {}
                '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => self.text.push('\n'),
                // Invisible. Joined files, fixed-width exports and DOS leave these behind.
                '\u{FEFF}' | '\u{200B}' | '\0' | '\u{1A}' => {}
                _ => self.text.push(character),
            }
        }
    }
}

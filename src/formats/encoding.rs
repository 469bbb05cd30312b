//! Bytes to text: UTF-8, UTF-16 or Windows-1252.

use std::borrow::Cow;

use encoding_rs::{Decoder, UTF_8, WINDOWS_1252};

/// Decodes an input a chunk at a time.
#[derive(Default)]
pub(super) struct ChunkDecoder {
    /// `None` for as long as the input has been ASCII, which says nothing of its encoding.
    decoder: Option<Decoder>,
}

impl ChunkDecoder {
    pub fn decode<'a>(&mut self, bytes: &'a [u8], is_last: bool) -> Cow<'a, str> {
        if self.decoder.is_none() && bytes.is_ascii() {
            return UTF_8.decode_without_bom_handling(bytes).0;
        }
        // Either decoder gives way to a byte-order mark. A statistical guess would do worse: it
        // takes a run of `·` or `…`, which are empty cells here, for a Russian word.
        let decoder = self
            .decoder
            .get_or_insert_with(|| match str::from_utf8(bytes) {
                // A character that is only cut short may go on in the next chunk.
                Err(error) if is_last || error.error_len().is_some() => WINDOWS_1252.new_decoder(),
                _ => UTF_8.new_decoder(),
            });
        let room = decoder.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(room.unwrap_or_default());
        // There is room for all of it, and a bad byte becomes U+FFFD, which no format reads.
        let _ = decoder.decode_to_string(bytes, &mut text, is_last);
        text.into()
    }
}

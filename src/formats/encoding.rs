//! Telling what kind of bytes an input has.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The encoding that `bytes` show. ASCII shows none, since it reads the same in most.
pub(super) fn detect(bytes: &[u8], is_start: bool, is_end: bool) -> Option<&'static Encoding> {
    if is_start && let Some(encoding) = marked(bytes).or_else(|| unmarked_utf16(bytes)) {
        return Some(encoding);
    }
    (!bytes.is_ascii()).then(|| match str::from_utf8(bytes) {
        Err(error) if is_end || error.error_len().is_some() => WINDOWS_1252,
        // The last character may go on in the next chunk.
        _ => UTF_8,
    })
}

fn marked(bytes: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_bom(bytes).map(|(encoding, _)| encoding)
}

/// Digits in UTF-16 have a zero for every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes.as_chunks::<2>();
    let has_zeros_at = |side: usize| {
        let is_narrow = |pair: &&[u8; 2]| pair[side] == 0 && pair[1 - side] != 0;
        2 * pairs.iter().filter(is_narrow).count() > pairs.len()
    };
    let sides = [(1, UTF_16LE), (0, UTF_16BE)];
    (sides.into_iter()).find_map(|(side, encoding)| has_zeros_at(side).then_some(encoding))
}

/// Why an input that starts with `bytes` cannot be read, if it is a well-known kind of file.
pub(super) fn foreign_kind(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        [b'%', b'P', b'D', b'F', ..] => {
            "it is a PDF. Take a screenshot of the puzzle, or copy its text, and paste that"
        }
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            "it is an archive or an office document. \
             Unpack it, save it as CSV, or copy the puzzle out of it"
        }
        [0x1F, 0x8B, ..] => "it is compressed. Unpack it first",
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => "it is UTF-32. Save it as UTF-8",
        _ => return None,
    })
}

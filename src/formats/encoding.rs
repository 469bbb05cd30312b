//! Bytes to text.

use encoding_rs::{UTF_8, WINDOWS_1252};

/// Decodes UTF-8, UTF-16 with a byte-order mark, or else Windows-1252.
///
/// Every line of the result ends in `\n`, the last one too.
pub(super) fn decode(bytes: &[u8]) -> String {
    let without_mark = match str::from_utf8(bytes) {
        Ok(_) => UTF_8,
        Err(_) => WINDOWS_1252,
    };
    let (text, _, _) = without_mark.decode(bytes);
    let mut text = text.replace("\r\n", "\n");
    if text.contains('\r') {
        text = text.replace('\r', "\n");
    }
    if !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

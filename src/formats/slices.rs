//! Finding a slice again in the text that it was cut from.

/// Where `part` starts in `text`. A slice from elsewhere counts as the start.
fn offset(text: &str, part: &str) -> usize {
    let offset = part.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
    debug_assert!(
        text.is_char_boundary(offset),
        "{part:?} is from another text"
    );
    if text.is_char_boundary(offset) {
        offset
    } else {
        0
    }
}

pub(super) fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..offset(text, part)]
}

/// `part` and all that follows it.
pub(super) fn from<'a>(text: &'a str, part: &str) -> &'a str {
    &text[offset(text, part)..]
}

pub(super) fn after<'a>(text: &'a str, part: &str) -> &'a str {
    let rest = from(text, part);
    &rest[rest.floor_char_boundary(part.len())..]
}

/// The first line, without its end, and the lines after it.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or(text.split_at(text.len()))
}

/// The lines after the one in which `part` starts.
pub(super) fn below<'a>(text: &'a str, part: &str) -> &'a str {
    split_line(from(text, part)).1
}

/// At most `bytes` of the start of `text`.
pub(super) fn head(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

//! Words that are not ours: titles, names of files, and the messages of libraries and the system.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::text;
use super::value::Text;

/// Replaces control characters, which would act on a terminal or a title bar and not show in it.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{FFFD}")
}

/// A title fit for a format that gives it one line, and takes no control characters.
pub(crate) fn one_line(text: &str) -> String {
    let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    // The first two are invisible, and XML cannot hold the others.
    let text = text.replace(['\u{200B}', '\u{FEFF}', '\u{FFFE}', '\u{FFFF}'], "");
    text.replace(is_break, " ").trim().to_owned()
}

impl Text {
    /// A library's message, made to fit inside one of our sentences.
    pub fn from_library(message: impl Display) -> Self {
        let message = message.to_string();
        let mut characters = message.chars();
        let first = characters.next().into_iter().flat_map(char::to_lowercase);
        Self::Verbatim(first.chain(characters).collect())
    }
}

impl From<&Path> for Text {
    fn from(path: &Path) -> Self {
        Self::Verbatim(printable(&path.to_string_lossy()))
    }
}

/// Lets `io::Error::other` carry a text of ours.
impl std::error::Error for Text {}

/// Why a file operation failed, without the error number that means nothing to most people.
impl From<&io::Error> for Text {
    fn from(error: &io::Error) -> Self {
        if let Some(ours) = error
            .get_ref()
            .and_then(|cause| cause.downcast_ref::<Self>())
        {
            return ours.clone();
        }
        // The system words these its own way, and seldom in the window's language.
        match error.raw_os_error().map(|_| error.kind()) {
            Some(ErrorKind::NotFound) => text!(system_not_found),
            Some(ErrorKind::PermissionDenied) => text!(system_permission_denied),
            Some(ErrorKind::StorageFull) => text!(system_disk_full),
            Some(ErrorKind::ReadOnlyFilesystem) => text!(system_read_only_disk),
            _ => {
                let message = error.to_string();
                Self::from_library(message.split(" (os error").next().unwrap_or_default())
            }
        }
    }
}

//! Why an input gave no puzzle.

use std::{fmt, io};

use crate::formats::ReadError;
use crate::scan::{PdfError, PictureError, ScanError};
use crate::text::{Text, text};

/// An input gave no puzzle. It reads as "name: cause", with the place where there is one.
#[derive(Debug)]
pub(crate) enum OpenError {
    Unreadable { name: Text, error: io::Error },
    Malformed { name: Text, error: ReadError },
    Empty { name: Text },
    BadPicture { name: Text, error: PictureError },
    NotInPicture { name: Text, error: ScanError },
}

impl OpenError {
    pub fn of_pdf(name: &Text, error: PdfError) -> Self {
        Self::Unreadable {
            name: name.clone(),
            error: io::Error::other(Text::from(error)),
        }
    }

    pub fn is_missing_file(&self) -> bool {
        matches!(self, Self::Unreadable { error, .. } if error.kind() == io::ErrorKind::NotFound)
    }
}

impl From<&OpenError> for Text {
    fn from(error: &OpenError) -> Self {
        let failed = |name: &Self, cause: Self| text!(read_input_failed, name, cause);
        match error {
            OpenError::Unreadable { name, error } => failed(name, error.into()),
            OpenError::Malformed { name, error } => text!(read_input_malformed, name, error),
            OpenError::Empty { name } => text!(read_input_empty, name),
            OpenError::BadPicture { name, error } => failed(name, error.into()),
            OpenError::NotInPicture { name, error } => failed(name, (*error).into()),
        }
    }
}

impl fmt::Display for OpenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Text::from(self))
    }
}

impl std::error::Error for OpenError {}

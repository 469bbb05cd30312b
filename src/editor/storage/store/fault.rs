//! Why the store could not be read or written.

use std::io;

use rusqlite::ErrorCode;

use crate::text::{Text, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// A later release wrote it, and will want it back as it is.
    Newer,
    Damaged,
    Locked,
    /// One puzzle makes no sense, for this reason. The others may be sound.
    BadPuzzle(Text),
    Other(Text),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            Some(ErrorCode::DiskFull) => Self::Other(text!(store_disk_full)),
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
                Self::Other(text!(store_read_only))
            }
            Some(ErrorCode::CannotOpen) => Self::Other(text!(store_cannot_open)),
            _ => Self::Other(Text::from_library(error)),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Other((&error).into())
    }
}

impl From<ron::Error> for Fault {
    fn from(error: ron::Error) -> Self {
        Self::BadPuzzle(Text::from_library(crate::text::printable(
            &error.to_string(),
        )))
    }
}

impl From<ron::error::SpannedError> for Fault {
    fn from(error: ron::error::SpannedError) -> Self {
        error.code.into()
    }
}

/// A clause, such as "the disk is full".
impl From<Fault> for Text {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Newer => text!(store_newer),
            Fault::Damaged => text!(store_damaged),
            Fault::Locked => text!(store_locked),
            Fault::BadPuzzle(cause) => text!(store_bad_puzzle, cause),
            Fault::Other(cause) => cause,
        }
    }
}

impl From<Fault> for io::Error {
    fn from(fault: Fault) -> Self {
        Self::other(Text::from(fault))
    }
}

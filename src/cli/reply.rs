//! What a command says of a puzzle.

use std::io;

use super::outcome::Status;
use crate::text::Text;

/// One thing that a command has to say of a puzzle. Most commands make one reply to each puzzle.
pub(super) struct Reply<R> {
    pub result: Option<R>,
    /// For standard error.
    pub remark: Option<Text>,
    pub status: Status,
}

/// Takes a command's replies. An error ends the command.
pub(super) type Replier<'a, R> = dyn FnMut(Reply<R>) -> io::Result<()> + 'a;

impl<R> Reply<R> {
    pub fn remark(remark: Text) -> Self {
        Self {
            result: None,
            remark: Some(remark),
            status: Status::Fine,
        }
    }
}

impl<R> From<R> for Reply<R> {
    fn from(result: R) -> Self {
        Self {
            result: Some(result),
            remark: None,
            status: Status::Fine,
        }
    }
}

//! One of several things to pick from.

use crate::text::Text;

pub(crate) struct Choice<T> {
    pub label: Text,
    pub is_chosen: bool,
    /// What to send back if it is picked.
    pub pick: T,
}

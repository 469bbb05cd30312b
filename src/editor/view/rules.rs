//! The panel that states a puzzle's rules.

use super::notice::Notice;
use crate::text::Text;

pub(crate) struct RulesView<'a> {
    /// A warning that a rule may be missing.
    pub warning: Option<Notice>,
    pub sentences: Vec<Text>,
    /// These two may be empty.
    pub setter: &'a str,
    pub text: &'a str,
    /// The setter is at work, and may change those two.
    pub is_editable: bool,
}

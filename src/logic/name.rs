//! What a technique is called.

use crate::text::{Text, text};

/// The texts are given by functions, so that a name can be a constant.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TechniqueName {
    /// For programs: `x-wing`. No two techniques share one.
    pub id: &'static str,
    pub(super) title: fn() -> Text,
    pub(super) idea: fn() -> Text,
}

impl TechniqueName {
    /// Its name in JSON output. Scripts rely on that, so three techniques keep the id of the wider
    /// one that they are a case of.
    pub fn json_id(&self) -> &'static str {
        match self.id {
            "wxyz-wing" => "als-xz",
            "one-digit-net" | "nested-net" => "forcing-net",
            id => id,
        }
    }

    /// As it stands inside a sentence: "hidden single", "X-wing".
    pub fn title(&self) -> Text {
        (self.title)()
    }

    /// As it stands alone: "Hidden single".
    pub fn heading(&self) -> Text {
        text!(technique_heading, technique = self.title())
    }

    /// How it works, for someone who has not met it.
    pub fn idea(&self) -> Text {
        (self.idea)()
    }
}

impl PartialEq for TechniqueName {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for TechniqueName {}

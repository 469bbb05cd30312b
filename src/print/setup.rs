//! The paper, and how many puzzles go on a page.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// The paper that is usual where the person's locale says they are.
    pub fn local() -> Self {
        let variables =
            ["LC_ALL", "LC_PAPER", "LANG"].map(|name| std::env::var(name).unwrap_or_default());
        let locale = variables
            .into_iter()
            .find(|value| !value.is_empty())
            // Windows and macOS have no such variables.
            .or_else(sys_locale::get_locale)
            .unwrap_or_default();
        let countries = ["US", "CA", "MX", "PH", "CL", "CO", "VE"];
        if locale
            .split(['_', '-', '.', '@'])
            .any(|part| countries.contains(&part))
        {
            Self::Letter
        } else {
            Self::A4
        }
    }

    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub(crate) enum PerPage {
    One = 1,
    Two = 2,
    Four = 4,
    Six = 6,
}

impl PerPage {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    pub fn count(self) -> usize {
        self as usize
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::One => "1",
            Self::Two => "2",
            Self::Four => "4",
            Self::Six => "6",
        }
    }

    pub(super) fn columns(self) -> usize {
        if self >= Self::Four { 2 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PageSetup {
    pub paper: Paper,
    pub per_page: PerPage,
}

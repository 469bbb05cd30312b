//! The variants that can be made.

use serde::{Deserialize, Serialize};

use crate::logic::Entry;
use crate::text::{Text, text};

/// Their order is a part of every seed, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum VariantKind {
    Killer,
    Jigsaw,
    Diagonal,
    Windoku,
    Samurai,
    Thermo,
    Kropki,
    Arrow,
}

impl VariantKind {
    pub const ALL: [Self; 8] = [
        Self::Killer,
        Self::Jigsaw,
        Self::Diagonal,
        Self::Windoku,
        Self::Samurai,
        Self::Thermo,
        Self::Kropki,
        Self::Arrow,
    ];

    /// For programs, and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Killer => "killer",
            Self::Jigsaw => "jigsaw",
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::Samurai => "samurai",
            Self::Thermo => "thermo",
            Self::Kropki => "kropki",
            Self::Arrow => "arrow",
        }
    }

    /// The numbers of digits that it is made with.
    pub fn sizes(self) -> &'static [usize] {
        match self {
            Self::Windoku | Self::Samurai => &[9],
            _ => &[4, 6, 8, 9],
        }
    }

    /// The ids of the variants' own techniques that it has a use for.
    pub(super) fn techniques(self) -> &'static [&'static str] {
        match self {
            Self::Killer => &[
                "cage-combinations",
                "innies-and-outies",
                "cage-intersection",
            ],
            Self::Jigsaw => &["law-of-leftovers"],
            Self::Diagonal | Self::Windoku => &["common-peer"],
            Self::Samurai => &[],
            Self::Thermo => &["thermo-range"],
            Self::Kropki => &["kropki-pair", "negative-constraint"],
            Self::Arrow => &["arrow-sum"],
        }
    }

    pub(super) fn has_a_use_for(self, technique: Entry) -> bool {
        if technique.is_for_variants() {
            self.techniques().contains(&technique.name().id)
        } else {
            !technique.is_only_for_classics()
        }
    }
}

/// As it stands inside a sentence: "killer".
impl From<VariantKind> for Text {
    fn from(kind: VariantKind) -> Self {
        match kind {
            VariantKind::Killer => text!(kind_killer),
            VariantKind::Jigsaw => text!(kind_jigsaw),
            VariantKind::Diagonal => text!(kind_diagonal),
            VariantKind::Windoku => text!(kind_windoku),
            VariantKind::Samurai => text!(kind_samurai),
            VariantKind::Thermo => text!(kind_thermo),
            VariantKind::Kropki => text!(kind_kropki),
            VariantKind::Arrow => text!(kind_arrow),
        }
    }
}

//! The puzzles that come with the program.

use crate::grid::Game;
use crate::open::{Input, OpenError};
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Example {
    name: &'static str,
    /// The contents of its file.
    source: &'static str,
}

impl Example {
    /// The first is the one that the empty board offers.
    pub const ALL: [Self; 11] = [
        Self {
            name: "gentle",
            source: include_str!("../../../assets/examples/gentle.ron"),
        },
        Self {
            name: "tough",
            source: include_str!("../../../assets/examples/tough.ron"),
        },
        Self {
            name: "first-steps",
            source: include_str!("../../../assets/examples/first-steps.ron"),
        },
        Self {
            name: "coffee-break",
            source: include_str!("../../../assets/examples/coffee-break.ron"),
        },
        Self {
            name: "long-weekend",
            source: include_str!("../../../assets/examples/long-weekend.ron"),
        },
        Self {
            name: "killer",
            source: include_str!("../../../assets/examples/killer.ron"),
        },
        Self {
            name: "jigsaw",
            source: include_str!("../../../assets/examples/jigsaw.ron"),
        },
        Self {
            name: "diagonal",
            source: include_str!("../../../assets/examples/diagonal.ron"),
        },
        Self {
            name: "windoku",
            source: include_str!("../../../assets/examples/windoku.ron"),
        },
        Self {
            name: "samurai",
            source: include_str!("../../../assets/examples/samurai.ron"),
        },
        Self {
            name: "mixed",
            source: include_str!("../../../assets/examples/mixed.ron"),
        },
    ];

    pub fn label(self) -> Text {
        text!(example, name = Text::Variant(self.name))
    }

    pub(in crate::editor) fn read(self) -> Result<Game, OpenError> {
        Input::from_bytes(self.source, self.label()).first()
    }
}

//! The puzzles that come with the program.

use crate::grid::Game;
use crate::open::{Input, OpenError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Example {
    pub label: &'static str,
    text: &'static str,
}

impl Example {
    /// The first is the one that the empty board offers.
    pub const ALL: [Self; 5] = [
        Self {
            label: "Gentle (9×9)",
            text: include_str!("../../assets/examples/gentle.ron"),
        },
        Self {
            label: "Tough (9×9)",
            text: include_str!("../../assets/examples/tough.ron"),
        },
        Self {
            label: "First steps (4×4)",
            text: include_str!("../../assets/examples/first-steps.ron"),
        },
        Self {
            label: "Coffee break (6×6)",
            text: include_str!("../../assets/examples/coffee-break.ron"),
        },
        Self {
            label: "Long weekend (16×16)",
            text: include_str!("../../assets/examples/long-weekend.ron"),
        },
    ];

    pub(super) fn read(self) -> Result<Game, OpenError> {
        Input::from_bytes(self.text, self.label).first()
    }
}

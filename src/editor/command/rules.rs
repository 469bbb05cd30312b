//! What can be asked about a puzzle's rules: its kind, and the drawing of rules.

use crate::rules::{Constraint, Rules, Shape};
use crate::text::{Text, text};

/// They can be mixed freely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Killer,
    Jigsaw,
    Diagonal,
    Windoku,
    Samurai,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KindCommand {
    Switch(Kind, bool),
    /// Takes every kind off but the board's shape.
    MakeClassic,
    MakeRulesOfNotes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawTool {
    Cages,
    Regions,
    /// Any of the others.
    Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawCommand {
    Open(DrawTool),
    /// The next figure of a total, from 0 to 9.
    Figure(u16),
    /// Paints with the region at this place from now on.
    PickRegion(usize),
    /// Draws the rules of this rank from now on, or switches them. With none, it offers the choice.
    ChooseRule(Option<usize>),
    Close,
}

impl Kind {
    pub const ALL: [Self; 5] = [
        Self::Killer,
        Self::Jigsaw,
        Self::Diagonal,
        Self::Windoku,
        Self::Samurai,
    ];

    pub fn label(self) -> Text {
        let kind = match self {
            Self::Killer => text!(kind_killer),
            Self::Jigsaw => text!(kind_jigsaw),
            Self::Diagonal => text!(kind_diagonal),
            Self::Windoku => text!(kind_windoku),
            Self::Samurai => text!(kind_samurai),
        };
        text!(kind_label, kind)
    }

    pub fn is_on(self, rules: &Rules) -> bool {
        match self {
            Self::Jigsaw => rules.is_jigsaw(),
            Self::Samurai => *rules.shape() == Shape::samurai(),
            _ => rules
                .constraints()
                .iter()
                .any(|constraint| self.includes(constraint)),
        }
    }

    pub(in crate::editor) fn includes(self, constraint: &Constraint) -> bool {
        matches!(
            (self, constraint),
            (Self::Killer, Constraint::Cage(_))
                | (Self::Diagonal, Constraint::Diagonal(_))
                | (Self::Windoku, Constraint::Windows(_))
        )
    }
}

//! A change of the settings.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::export::{Paper, PerPage};
use crate::generate::{Difficulty, VariantKind};
use crate::grid::{DigitStyle, Symmetry};
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Theme(Theme),
    /// `None` follows the system.
    Language(Option<Language>),
    ZoomPercent(u16),
    WindowSize(u16, u16),
    Maximized(bool),
    CheckAsYouType(bool),
    MoveAfterAnswer(bool),
    Paper(Paper),
    PerPage(PerPage),
    ShowsTimer(bool),
    ShowsConflicts(bool),
    ShowsDetails(bool),
    ShowsMarkTools(bool),
    DigitStyle(DigitStyle),
    Size(usize),
    Difficulty(Difficulty),
    Variant(Option<VariantKind>),
    IsBeginner(bool),
    UsesChainNotation(bool),
    SkipsSingles(bool),
    Symmetry(Symmetry),
    UsedFile(PathBuf),
    ForgetFile(PathBuf),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

//! What can be asked of Watch and Compare.

use super::speed::Speed;
use crate::textbook::Algorithm;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WatchCommand {
    Open(Tab),
    /// Watches this algorithm, from its start unless it is the one being watched.
    Pick(Algorithm),
    Control(Control),
    SetSpeed(Speed),
    /// By this many notches.
    ShiftSpeed(isize),
    ShowHeat(bool),
    /// Puts a puzzle that naive can finish in place of the person's own, or brings theirs back.
    Practise(bool),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Watch,
    Compare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    PlayOrPause,
    Play,
    Pause,
    StepForward,
    StepBack,
    ToStart,
    /// Flat out, to a solution or to the end of the search.
    ToEnd,
    /// The same, from a solution.
    NextSolution,
}

/// The choices that outlast the panel.
#[derive(Clone, Copy, Default)]
pub(crate) struct WatchSetup {
    pub algorithm: Algorithm,
    pub speed: Speed,
    pub shows_heat: bool,
}

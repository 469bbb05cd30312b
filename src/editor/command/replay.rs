//! What can be asked of a replay. It also takes Watch's controls.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReplayCommand {
    Open,
    /// Shows the board after so many moves.
    GoTo(usize),
    Close,
}

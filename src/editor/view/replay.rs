//! What the window shows of a replay.

pub(crate) struct ReplayView {
    /// How many of the moves have been made.
    pub position: usize,
    pub moves: usize,
    /// The position just after the first mistake.
    pub first_mistake: Option<usize>,
    pub is_playing: bool,
}

//! The clock on a puzzle. It starts at the first answer, and stops when the board is finished.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Document, Revision};
use crate::grid::Game;

/// A visible window ticks every second. A gap of more seconds than this means that it was put
/// away, or that the computer slept, and is not counted.
const LONGEST_GAP: u64 = 3600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Stopped,
    /// The puzzle has been given its time up to this moment.
    Running(Instant),
    Paused,
}

pub(crate) struct Timer {
    state: State,
    seen: (Revision, Arc<Game>),
}

impl Timer {
    /// A puzzle that has only been opened may not be worked on, so its clock waits for an edit.
    pub fn new(document: &Document) -> Self {
        Self {
            state: State::Stopped,
            seen: (document.revision(), document.shared_game()),
        }
    }

    /// Gives the puzzle the whole seconds that have passed by `now`.
    pub fn tick(&mut self, document: &mut Document, now: Instant) {
        if let State::Running(since) = &mut self.state
            && let seconds @ 1.. = now.saturating_duration_since(*since).as_secs()
        {
            *since += Duration::from_secs(seconds);
            if seconds <= LONGEST_GAP {
                document.add_time(seconds as u32);
            }
        }
    }

    /// An edit of the board starts the clock, also from a pause, or else stops it.
    pub fn follow(&mut self, document: &Document, now: Instant) {
        if self.seen.0 == document.revision() {
            return;
        }
        let (_, before) = std::mem::replace(
            &mut self.seen,
            (document.revision(), document.shared_game()),
        );
        if !Self::can_run(document) {
            self.state = State::Stopped;
        } else if !self.is_running() && !before.has_same_cells(document.game()) {
            self.state = State::Running(now);
        }
    }

    pub fn pause_or_resume(&mut self, document: &Document, now: Instant) {
        self.state = match self.state {
            State::Running(_) => State::Paused,
            _ if Self::can_run(document) => State::Running(now),
            _ => State::Stopped,
        };
    }

    /// Whether work on the puzzle has begun, and is not finished.
    pub fn can_run(document: &Document) -> bool {
        let game = document.game();
        let has_begun = game.seconds() > 0 || !game.answer_order().is_empty();
        has_begun && !(game.is_full() && document.conflicts().is_empty())
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running(_))
    }

    pub fn is_paused(&self) -> bool {
        self.state == State::Paused
    }

    /// `None` unless it is running.
    pub fn until_next_second(&self, now: Instant) -> Option<Duration> {
        match self.state {
            State::Running(since) => Some(Duration::from_secs(1).saturating_sub(now - since)),
            State::Stopped | State::Paused => None,
        }
    }
}

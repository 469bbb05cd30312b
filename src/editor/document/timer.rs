//! The clock on a puzzle. It starts at the first input, and stops when the board is finished.

use std::time::{Duration, Instant};

use super::{Document, Revision};

/// The window ticks every second. A gap of more seconds than this means that the computer slept,
/// or that the window was put away on a desktop that does not say so. It is not counted.
const LONGEST_GAP: u64 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Stopped,
    /// The time up to this moment has been added to the puzzle.
    Running(Instant),
    Paused,
}

pub(crate) struct Timer {
    state: State,
    /// The document's revision when it was last followed.
    seen: Revision,
}

impl Timer {
    /// A puzzle that has only been opened may not be worked on, so its clock waits for an input.
    pub fn new(document: &Document) -> Self {
        Self {
            state: State::Stopped,
            seen: document.revision(),
        }
    }

    /// Adds to the puzzle the whole seconds that have passed by `now`, if it was in view.
    pub fn tick(&mut self, document: &mut Document, now: Instant, was_in_view: bool) {
        if let State::Running(since) = &mut self.state
            && let seconds @ 1.. = now.saturating_duration_since(*since).as_secs()
        {
            *since += Duration::from_secs(seconds);
            if was_in_view && seconds <= LONGEST_GAP {
                document.add_time(seconds as u32);
            }
        }
    }

    /// It also ends a pause.
    pub fn start(&mut self, document: &Document, now: Instant) {
        if !self.is_running() && Self::can_run(document) {
            self.state = State::Running(now);
        }
    }

    pub fn stop(&mut self) {
        self.state = State::Stopped;
    }

    /// Stops at an edit that finishes the board, or that leaves no work on it.
    pub fn follow(&mut self, document: &Document) {
        let has_changed = std::mem::replace(&mut self.seen, document.revision()) != self.seen;
        if has_changed && !(Self::can_run(document) && document.game().has_work()) {
            self.stop();
        }
    }

    pub fn pause_or_resume(&mut self, document: &Document, now: Instant) {
        if self.is_running() {
            self.state = State::Paused;
        } else {
            self.start(document, now);
        }
    }

    /// Whether there is a puzzle, and it is not finished.
    pub fn can_run(document: &Document) -> bool {
        let game = document.game();
        game.has_clues() && !(game.is_full() && document.conflicts().is_empty())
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

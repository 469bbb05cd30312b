//! Undo and redo, as a position in a list of states.

pub(super) struct History<T> {
    states: Vec<T>,
    position: usize,
}

impl<T> History<T> {
    pub fn new(start: T) -> Self {
        Self {
            states: vec![start],
            position: 0,
        }
    }

    pub fn current(&self) -> &T {
        &self.states[self.position]
    }

    pub fn current_mut(&mut self) -> &mut T {
        &mut self.states[self.position]
    }

    /// The states that led to the current one, latest first.
    pub fn past(&self) -> impl Iterator<Item = &T> {
        self.states[..self.position].iter().rev()
    }

    /// Makes `state` current, and forgets what could have been redone.
    pub fn push(&mut self, state: T) {
        self.states.truncate(self.position + 1);
        self.states.push(state);
        self.position += 1;
    }

    pub fn can_undo(&self) -> bool {
        self.position > 0
    }

    pub fn can_redo(&self) -> bool {
        self.position + 1 < self.states.len()
    }

    /// Steps back, and returns the state that was undone.
    pub fn undo(&mut self) -> Option<&T> {
        self.position = self.position.checked_sub(1)?;
        self.states.get(self.position + 1)
    }

    /// Steps forward, and returns the state that was redone.
    pub fn redo(&mut self) -> Option<&T> {
        let state = self.states.get(self.position + 1)?;
        self.position += 1;
        Some(state)
    }
}

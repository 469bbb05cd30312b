//! The keys typed along the rows since the cursor was last placed, so that Backspace can take them
//! back as it does in text.

use crate::grid::Cell;

/// One key that moved the cursor on, or would have but for the end of the board.
#[derive(Clone, Copy)]
pub(super) struct TypedKey {
    pub cell: Cell,
    /// It wrote a digit in its cell, and did not just skip it.
    pub wrote: bool,
}

#[derive(Default)]
pub(super) struct TypedKeys {
    keys: Vec<TypedKey>,
    /// The last key was Enter.
    has_ended_row: bool,
}

impl TypedKeys {
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn push(&mut self, key: TypedKey) {
        self.keys.push(key);
        self.has_ended_row = false;
    }

    pub fn pop(&mut self) -> Option<TypedKey> {
        self.has_ended_row = false;
        self.keys.pop()
    }

    /// The last key could not move the cursor on.
    pub fn is_stuck_at(&self, cursor: Cell) -> bool {
        self.keys.last().is_some_and(|last| last.cell == cursor)
    }

    /// Records an Enter, and returns whether it should move the cursor. It should not if typing has
    /// just wrapped to a new row.
    pub fn end_row(&mut self, cursor: Cell, starts_a_row: bool) -> bool {
        let has_wrapped = self.len() > 0 && !self.has_ended_row && starts_a_row;
        let moves = !has_wrapped && !self.is_stuck_at(cursor);
        if moves {
            self.push(TypedKey {
                cell: cursor,
                wrote: false,
            });
        }
        self.has_ended_row = true;
        moves
    }
}

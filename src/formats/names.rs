//! What the name of a field or a column says about its contents.

/// The words of a name, in lower case: `isGiven_2` has `is`, `given` and `2`.
pub(super) fn words(name: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for character in name.chars().take(100) {
        let is_in_a_number = words
            .last()
            .is_some_and(|word| word.starts_with(char::is_numeric));
        let starts_word = !last.is_alphanumeric()
            || (character.is_uppercase() && !last.is_uppercase())
            || (character.is_numeric() && !is_in_a_number);
        last = character;
        match words.last_mut() {
            _ if !character.is_alphanumeric() => {}
            Some(word) if !starts_word => word.extend(character.to_lowercase()),
            _ => words.push(character.to_lowercase().collect()),
        }
    }
    words
}

/// The meaning of the first row of `table` that has one of the words of `name`.
fn look_up<T: Copy>(name: &str, table: &[(T, &[&str])]) -> Option<T> {
    let words = words(name);
    let is_used = |known: &&str| words.iter().any(|word| word == known);
    let row = table.iter().find(|(_, known)| known.iter().any(is_used));
    row.map(|&(meaning, _)| meaning)
}

/// Whether `name` has one of these words.
pub(super) fn has_word(name: &str, known: &[&str]) -> bool {
    look_up(name, &[((), known)]).is_some()
}

/// What a grid is to its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Clues,
    /// The board before play. So another board beside it is the player's.
    Start,
    Board,
    /// The name says nothing.
    Other,
    Answers,
    Solution,
    Notes,
    /// Data that has the shape of a grid and is no part of the puzzle, such as an undo history.
    Unrelated,
}

impl Role {
    pub fn of(name: &str) -> Self {
        #[rustfmt::skip]
        const TABLE: &[(Role, &[&str])] = &[
            (Role::Unrelated, &[
                "history", "undo", "redo", "moves", "steps", "snapshots", "egui", "window",
                "error", "errors", "conflict", "conflicts", "wrong", "valid", "invalid", "correct",
                "selected", "selection", "highlighted", "highlights", "colors", "colours", "regions",
            ]),
            (Role::Notes, &[
                "note", "notes", "candidates", "pencil", "pencilmarks", "marks", "earmarks",
                "possible", "possibilities",
            ]),
            (Role::Solution, &["solution", "solutions", "solved", "answer"]),
            (Role::Start, &["original", "orig", "initial", "init", "start", "starting"]),
            (Role::Answers, &["answers", "state", "current", "progress", "user", "player", "guesses"]),
            (Role::Clues, &["clues", "given", "givens", "fixed", "puzzle", "quiz", "mission"]),
            (Role::Board, &["board", "grid", "cells", "values"]),
        ];
        look_up(name, TABLE).unwrap_or(Self::Other)
    }

    /// Whether it is no puzzle, so long as there is one beside it.
    pub fn is_passed_over(self) -> bool {
        matches!(self, Self::Solution | Self::Notes | Self::Unrelated)
    }

    pub fn is_clues(self) -> bool {
        matches!(self, Self::Clues | Self::Start)
    }
}

/// Whose a digit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Setter,
    Player,
    /// It is part of a solution that the player has not been shown.
    Nobody,
}

/// What a flag says of a digit when it is set, and when it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Flag {
    pub set: Owner,
    pub unset: Owner,
}

impl Flag {
    pub const CLUE: Self = Self::new(Owner::Setter, Owner::Player);

    const fn new(set: Owner, unset: Owner) -> Self {
        Self { set, unset }
    }

    pub fn of(name: &str) -> Option<Self> {
        #[rustfmt::skip]
        const TABLE: &[(Flag, &[&str])] = &[
            (Flag::new(Owner::Player, Owner::Setter), &[
                "editable", "edit", "mutable", "changeable", "modifiable", "writable", "user",
                "player", "guess", "guessed", "entered", "input",
            ]),
            (Flag::CLUE, &[
                "fixed", "given", "givens", "clue", "clues", "locked", "lock", "readonly", "only",
                "original", "initial", "starting", "preset", "prefilled", "provided", "immutable",
                "const", "constant", "static", "frozen", "permanent",
            ]),
            (Flag::new(Owner::Setter, Owner::Nobody), &["visible", "shown", "revealed"]),
            (Flag::new(Owner::Nobody, Owner::Setter), &["hidden", "holes", "removed", "empty", "blanks", "calculated"]),
        ];
        look_up(name, TABLE).filter(|_| Role::of(name) != Role::Unrelated)
    }

    pub fn owner(self, is_set: bool) -> Owner {
        if is_set { self.set } else { self.unset }
    }
}

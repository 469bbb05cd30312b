//! One cell of a tree: a digit, or a record of a digit, whose it is, and its notes.

use super::tree::{Node, NodeKind};
use crate::formats::alphabet::Symbol;
use crate::formats::names::{self, Flag, Owner, Role};

#[rustfmt::skip]
const DIGIT_FIELDS: [&str; 11] = [
    "value", "val", "v", "digit", "number", "num", "n", "content", "entry", "current", "guess",
];

pub(super) struct Square<'n, 'a> {
    pub text: &'a str,
    pub symbol: Symbol,
    pub owner: Option<Owner>,
    /// What the digit is wrapped in, as `Filled` in `Filled(5)`.
    pub wrapper: &'n str,
    pub notes: Option<&'n Node<'a>>,
}

impl<'n, 'a> Square<'n, 'a> {
    pub fn bare(text: &'a str, symbol: Symbol) -> Self {
        Self {
            text,
            symbol,
            owner: None,
            wrapper: "",
            notes: None,
        }
    }

    pub fn of(cell: &'n Node<'a>) -> Self {
        let (name, digit) = digit_in(cell).unwrap_or(("", cell));
        let mut square = Self::bare(digit.text, symbol(cell));
        let is_telling =
            |name: &&str| !matches!(*name, "" | "Some") && !DIGIT_FIELDS.contains(name);
        let wrappers = [&*digit.wrapper, &*cell.wrapper, name]
            .into_iter()
            .filter(is_telling);
        square.owner = wrappers.clone().find_map(Flag::of).map(|flag| flag.set);
        square.wrapper = wrappers.into_iter().next().unwrap_or_default();
        square.notes = [digit, cell].into_iter().find(|node| is_notes(node));
        if let NodeKind::Tuple(items) = &cell.kind
            && let [_, flag, ..] = &items[..]
        {
            square.take("fixed", flag);
        }
        for (name, field) in cell
            .fields()
            .iter()
            .filter(|(_, field)| !std::ptr::eq(field, digit))
        {
            square.take(name, field);
        }
        let other_digit = |is_wanted: fn(&str) -> bool| {
            let mut fields = cell
                .fields()
                .iter()
                .filter(|(_, field)| field.boolean().is_none());
            let (_, field) =
                fields.find(|(name, field)| is_wanted(name) && !std::ptr::eq(field, digit))?;
            Some(symbol(field)).filter(|&symbol| symbol != Symbol::Foreign)
        };
        // Where the player's digit has a field of its own, the other is the clue or the solution.
        let instead = match square.owner {
            Some(Owner::Player) => other_digit(|name| {
                names::has_word(name, &["guess", "input", "entered", "user"]) && name != "user"
            }),
            Some(Owner::Setter) if square.symbol.is_empty() => {
                other_digit(|name| Role::of(name) == Role::Solution)
            }
            _ => None,
        };
        square.symbol = instead.unwrap_or(square.symbol);
        square
    }

    /// Takes in a field that stands beside the digit.
    fn take(&mut self, name: &str, field: &'n Node<'a>) {
        // In .sdku files, the user is whoever entered the clues.
        if name == "origin" && field.word() == "User" {
            self.owner = Some(Owner::Setter);
        } else if let Some(kind) = Flag::of(field.word()) {
            self.owner = Some(kind.set);
        } else if Role::of(name) == Role::Notes {
            self.notes = self.notes.or(Some(field));
        } else if let Some(flag) = Flag::of(name) {
            let is_set = match (field.boolean(), symbol(field)) {
                (Some(is_set), _) => is_set,
                // It is no flag, but holds the digit itself.
                (None, digit @ Symbol::Number(number @ 1..)) => {
                    if self.symbol.is_empty() || (flag.set == Owner::Setter && number > 1) {
                        self.symbol = digit;
                    }
                    true
                }
                (None, blank) if blank.is_empty() => false,
                _ => return,
            };
            // That a digit shows says less than that it is the player's.
            if flag.unset != Owner::Nobody
                && flag.set != Owner::Nobody
                && self.owner != Some(Owner::Nobody)
                || flag.owner(is_set) == Owner::Nobody
                || self.owner.is_none()
            {
                let stays_a_clue = self.owner == Some(Owner::Setter)
                    && field.boolean().is_none()
                    && flag.set == Owner::Player;
                self.owner = Some(if stays_a_clue {
                    Owner::Setter
                } else {
                    flag.owner(is_set)
                });
            }
        }
    }
}

/// As in `Notes([1, 2])`.
fn is_notes(node: &Node) -> bool {
    !node.wrapper.is_empty() && !node.is_record() && Role::of(&node.wrapper) == Role::Notes
}

/// The name and the value of the part that holds the digit, if `cell` is a record or a tuple of one.
pub(super) fn digit_in<'n, 'a>(cell: &'n Node<'a>) -> Option<(&'n str, &'n Node<'a>)> {
    let is_digit = |node: &Node| {
        is_notes(node)
            || (node.items().is_none() && !node.is_record() && symbol(node) != Symbol::Foreign)
    };
    match &cell.kind {
        NodeKind::Tuple(items) => match &items[..] {
            [digit, flag] | [digit, flag, _]
                if is_digit(digit) && !is_digit(flag) && flag.items().is_none() =>
            {
                Some(("", digit))
            }
            _ => None,
        },
        NodeKind::Fields(fields) => {
            let named = DIGIT_FIELDS
                .iter()
                .find_map(|&name| Some((name, cell.field(name)?)));
            let is_telling = |name: &str| {
                fields.len() == 1 || Flag::of(name).is_some() || Role::of(name) == Role::Solution
            };
            named
                .filter(|(_, digit)| {
                    digit.word().len() <= 9 && (digit.items().is_none() || is_notes(digit))
                })
                .or_else(|| {
                    let (name, digit) = fields
                        .iter()
                        .take(8)
                        .find(|(name, field)| is_digit(field) && is_telling(name))?;
                    Some((name, digit))
                })
        }
        _ => None,
    }
}

/// Whether `node` is one cell, though it has parts.
pub(super) fn is_compound(node: &Node) -> bool {
    is_notes(node) || digit_in(node).is_some()
}

/// Whether `word` is how some language says that there is nothing.
pub(super) fn is_null(word: &str) -> bool {
    matches!(
        word,
        "None" | "Empty" | "Blank" | "null" | "NULL" | "nil" | "undefined" | "~" | "()"
    )
}

pub(super) fn symbol(cell: &Node) -> Symbol {
    match (&cell.kind, cell.word()) {
        _ if is_notes(cell) => Symbol::Blank,
        (_, word) if is_null(word) => Symbol::Blank,
        (NodeKind::Text(text), _) => Symbol::of(text),
        // As in `5u8` and `5L`.
        (NodeKind::Atom, text) => match text.split_once(['u', 'i', 'U', 'L']) {
            Some((number, _)) if number.starts_with(char::is_numeric) => {
                Symbol::of(number.trim_end_matches('_'))
            }
            _ => Symbol::of(text),
        },
        _ if let Some((_, digit)) = digit_in(cell) => symbol(digit),
        // XML leaves out a value that is empty.
        (NodeKind::Fields(fields), _)
            if fields.iter().all(|(name, field)| {
                Role::of(name) == Role::Notes || field.boolean().is_some()
            }) =>
        {
            Symbol::Blank
        }
        _ => Symbol::Foreign,
    }
}

//! One cell of a tree: a digit, or a record of a digit, whose it is, and its notes.

use super::tree::{Node, NodeKind};
use crate::formats::alphabet::Symbol;
use crate::formats::cells;
use crate::formats::error::Fault;
use crate::formats::names::{self, Flag, Owner, Role};
use crate::grid::Digit;

#[rustfmt::skip]
const DIGIT_FIELDS: [&str; 11] = [
    "value", "val", "v", "digit", "number", "num", "n", "content", "entry", "current", "guess",
];

pub(super) struct TreeCell<'n, 'a> {
    pub text: &'a str,
    pub symbol: Symbol,
    pub owner: Option<Owner>,
    /// What the digit is wrapped in, as `Filled` in `Filled(5)`.
    pub wrapper: &'n str,
    pub notes: Option<&'n Node<'a>>,
    /// A flag whose name says nothing. It may yet mark the clues.
    pub unknown_flag: Option<(&'n str, bool)>,
}

impl<'n, 'a> TreeCell<'n, 'a> {
    pub fn bare(text: &'a str, symbol: Symbol) -> Self {
        Self {
            text,
            symbol,
            owner: None,
            wrapper: "",
            notes: None,
            unknown_flag: None,
        }
    }

    pub fn of(cell: &'n Node<'a>) -> Self {
        let (name, digit) = digit_in(cell).unwrap_or(("", cell));
        let mut others: Vec<(&str, &Node)> = cell
            .fields()
            .iter()
            .map(|(name, field)| (name.as_str(), field))
            .collect();
        others.retain(|&(_, field)| !std::ptr::eq(field, digit));
        others.extend(
            cell.items()
                .and_then(|tuple| Some(("fixed", tuple.get(1)?)))
                .filter(|_| !is_notes(cell)),
        );

        let is_telling = |name: &&str| {
            !matches!(*name, "" | "Some") && (*name == "guess" || !DIGIT_FIELDS.contains(name))
        };
        let mut wrappers = [&*digit.wrapper, &*cell.wrapper, name]
            .into_iter()
            .filter(is_telling);
        let own = symbol(cell);
        let wrapped = wrappers
            .clone()
            .find_map(Flag::of)
            .map(|flag| (Evidence::Implied, flag.owner(!own.is_empty())));
        let evidence = others
            .iter()
            .filter_map(|&(name, field)| evidence_in(name, field));
        let owner = wrapped
            .into_iter()
            .chain(evidence)
            .max_by_key(|&(evidence, _)| evidence)
            .map(|(_, owner)| owner);

        // The clue, the player's digit and the solution may each have a field.
        let other = |is_wanted: &dyn Fn(&str, Symbol) -> bool| {
            let mut digits = others.iter().map(|&(name, field)| (name, symbol(field)));
            digits
                .find(|&(name, digit)| digit != Symbol::Foreign && is_wanted(name, digit))
                .map(|(_, digit)| digit)
        };
        let typed = other(&|name, _| {
            name != "user"
                && names::has_word(name, &["guess", "input", "entered", "user", "current"])
        });
        let owner = owner.map(|owner| match typed {
            Some(digit) if owner == Owner::Nobody && !digit.is_empty() => Owner::Player,
            _ => owner,
        });
        let instead = match owner {
            Some(Owner::Player) => typed,
            // A 1 beside a digit is only a flag.
            Some(Owner::Setter) => other(&|name, digit| match digit {
                Symbol::Number(1..) if own.is_empty() => {
                    Flag::of(name) == Some(Flag::CLUE) || Role::of(name) == Role::Solution
                }
                Symbol::Number(2..) => Flag::of(name) == Some(Flag::CLUE),
                _ => false,
            }),
            _ => None,
        };
        let noted = others
            .iter()
            .find(|(name, _)| Role::of(name) == Role::Notes)
            .map(|&(_, notes)| notes);
        Self {
            text: digit.text,
            symbol: instead.unwrap_or(own),
            owner,
            wrapper: wrappers.next().unwrap_or_default(),
            unknown_flag: others.iter().find_map(|&(name, field)| {
                Some((name, field.boolean()?)).filter(|_| Role::of(name) != Role::Unrelated)
            }),
            notes: noted.or([digit, cell].into_iter().find(|node| is_notes(node))),
        }
    }
}

/// How much a field says of whose a digit is, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// The field says only that the digit is visible, or that the player has entered none.
    Slight,
    /// It comes from a wrapper's name, or from a number that may be a digit and not a flag.
    Implied,
    /// A boolean or a word says so outright.
    Stated,
    /// The digit is hidden from the player, whatever other fields say.
    Hidden,
}

fn evidence_in(name: &str, field: &Node) -> Option<(Evidence, Owner)> {
    // In .sdku files, the user is whoever entered the clues.
    if name == "origin" && field.word() == "User" {
        return Some((Evidence::Stated, Owner::Setter));
    } else if let Some(kind) = Flag::of(field.word()) {
        return Some((Evidence::Stated, kind.set));
    }
    let flag = Flag::of(name).filter(|_| Role::of(name) != Role::Notes)?;
    let as_number = || {
        Some(symbol(field))
            .filter(|&digit| digit != Symbol::Foreign)
            .map(|digit| !digit.is_empty())
    };
    let owner = flag.owner(field.boolean().or_else(as_number)?);
    let evidence = match field.boolean() {
        _ if owner == Owner::Nobody => Evidence::Hidden,
        _ if flag.set == Owner::Nobody || flag.unset == Owner::Nobody => Evidence::Slight,
        Some(_) => Evidence::Stated,
        None if flag == Flag::CLUE => Evidence::Implied,
        None => Evidence::Slight,
    };
    Some((evidence, owner))
}

/// As in `Notes([1, 2])`.
fn is_notes(node: &Node) -> bool {
    !node.wrapper.is_empty() && !node.is_record() && Role::of(&node.wrapper) == Role::Notes
}

/// The name and the value of the part that holds the digit, if `cell` is a record or a tuple of one.
fn digit_in<'n, 'a>(cell: &'n Node<'a>) -> Option<(&'n str, &'n Node<'a>)> {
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

pub(super) fn read_digit<'a>(cell: &Node<'a>, size: usize) -> Result<Option<Digit>, Fault<'a>> {
    cells::digit_of(symbol(cell), cell.text, size)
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

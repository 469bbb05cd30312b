//! Pencil marks in a tree.

use super::tree::{Node, NodeKind};
use super::tree_cell;
use crate::formats::cells;
use crate::formats::error::{Fault, excerpt};
use crate::grid::{Cell, DigitSet, Game};
use crate::text::text;

/// Takes the notes of each cell in reading order: digits, a flag for each digit, or bits.
pub(super) fn take<'a>(game: &mut Game, notes: &[Option<&Node<'a>>]) -> Result<(), Fault<'a>> {
    let size = game.layout().size();
    let cells = || {
        game.layout()
            .cells()
            .zip(notes)
            .filter_map(|(cell, notes)| Some((cell, (*notes)?)))
    };
    let bits = |notes: &Node, shift: u32| {
        let bits = u32::try_from(notes.number()?)
            .ok()
            .filter(|bits| bits.trailing_zeros() >= shift)?;
        cells::notes_of_bits(bits >> shift, size)
    };
    // The lowest bit may stand for 0 or for 1. The wrong guess gives notes that clash with clues.
    let misfits = |&shift: &u32| {
        let clues = game.clues();
        let misfits = |(cell, notes)| {
            bits(notes, shift).map_or(size, |notes| (notes - clues.candidates(cell)).len())
        };
        cells()
            .filter(|(_, notes)| notes.number().is_some())
            .map(misfits)
            .sum::<usize>()
    };
    let shift = [0, 1].into_iter().min_by_key(misfits).unwrap_or_default();
    let read = |notes: &Node<'a>| match (&notes.kind, notes.items()) {
        (_, Some(flags))
            if flags.len() >= size && flags.iter().all(|flag| flag.boolean().is_some()) =>
        {
            let flags = DigitSet::up_to(size)
                .iter()
                .zip(&flags[flags.len() - size..]);
            Ok(flags
                .filter(|(_, flag)| flag.boolean() == Some(true))
                .map(|(digit, _)| digit)
                .collect())
        }
        (_, Some(digits)) => {
            let digits = digits.iter().map(|note| tree_cell::read_digit(note, size));
            digits.filter_map(Result::transpose).collect()
        }
        _ if tree_cell::is_null(notes.word()) || notes.boolean().is_some() || notes.is_record() => {
            Ok(DigitSet::EMPTY)
        }
        (NodeKind::Text(digits), _)
            if let Ok(notes) = cells::read_notes(&digits.replace(',', ""), size) =>
        {
            Ok(notes)
        }
        _ => bits(notes, shift).ok_or_else(|| unreadable(notes.text, notes.text)),
    };
    let read: Vec<(Cell, DigitSet)> = cells()
        .map(|(cell, notes)| Ok((cell, read(notes)?)))
        .collect::<Result<_, Fault>>()?;
    for (cell, notes) in read {
        game.set_notes(cell, notes);
    }
    Ok(())
}

pub(super) fn unreadable<'a>(notes: &str, at: &'a str) -> Fault<'a> {
    Fault::new(at, text!(read_not_a_list_of_notes, text = excerpt(notes)))
}

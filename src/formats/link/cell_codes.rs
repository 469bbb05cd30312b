//! Codes that spell a 9×9 cell by cell: SudokuWiki's, Sudoku Exchange's and GNOME Sudoku's.

use crate::formats::cells;
use crate::formats::entry::{Entry, EntryResult, Form};
use crate::formats::error::Fault;
use crate::grid::{Digit, Game, Layout};
use crate::text::text;

/// Two characters to a cell, in either of SudokuWiki's packings.
pub(super) fn read_wiki(code: &str) -> EntryResult<'_> {
    let game = match code.strip_prefix("S9B") {
        Some(pairs) => read_s9b(pairs).ok_or(text!(read_link_damaged)),
        None => read_flagged(code).ok_or(text!(read_link_packing)),
    };
    game.map(Entry::record)
        .map_err(|cause| Fault::new(code, cause))
}

fn numbers(pairs: &str, base: u32) -> Option<Vec<u32>> {
    let (pairs, _) = (pairs.len() == 2 * 81).then_some(pairs.as_bytes().as_chunks::<2>())?;
    let digit = |byte: u8| char::from(byte).to_digit(base);
    pairs
        .iter()
        .map(|&[high, low]| Some(digit(high)? * base + digit(low)?))
        .collect()
}

/// Up to 9 is a clue, and up to 18 an answer. What lies above that is a set of notes.
fn read_s9b(pairs: &str) -> Option<Game> {
    let mut game = Game::empty(&Layout::default());
    for (cell, number) in game.layout().cells().zip(numbers(pairs, 36)?) {
        match number {
            ..=9 => game.set_clue(cell, Digit::new(number as usize)),
            10..=18 => game.set_answer(cell, Digit::new(number as usize - 9)),
            _ => game.set_notes(cell, cells::notes_of_bits(number - 18, 9)?),
        }
    }
    Some(game)
}

/// Bit 0 marks a clue, and bit n the digit n.
fn read_flagged(pairs: &str) -> Option<Game> {
    let mut game = Game::empty(&Layout::default());
    for (cell, bits) in game.layout().cells().zip(numbers(pairs, 32)?) {
        let digits = cells::notes_of_bits(bits >> 1, 9)?;
        match (bits & 1 == 1, digits.single()) {
            (true, clue) => game.set_clue(cell, Some(clue?)),
            (false, None) => game.set_notes(cell, digits),
            (false, answer) => game.set_answer(cell, answer),
        }
    }
    Some(game)
}

/// The nth character of `0-9A-Za-z` is the digit n mod 10, and then n div 10 blanks.
pub(super) fn read_exchange(code: &str) -> Option<Game> {
    let mut digits = Vec::new();
    for character in code.trim_end_matches('.').chars().take(82) {
        let number =
            character.to_digit(36)? as usize + if character.is_lowercase() { 26 } else { 0 };
        digits.push(Digit::new(number % 10));
        digits.resize(digits.len() + number / 10, None);
    }
    let clues = cells::lay_out(&digits).filter(|clues| clues.size() == 9)?;
    Some(Game::from_clues(&clues))
}

/// After `#`, each character holds two numbers as 33 + a + 9b. The first five count the clues of
/// each digit, and the rest are the clues' rows and columns. Anything else is a comment.
pub(in crate::formats) fn read_gnome_code(line: &str) -> Option<EntryResult<'_>> {
    let numbers = line
        .trim()
        .strip_prefix('#')?
        .bytes()
        .map(|byte| byte.checked_sub(33).map(usize::from));
    let numbers: Vec<usize> = numbers.collect::<Option<_>>()?;
    let (counts, places) = numbers
        .split_at_checked(5)
        .filter(|(_, places)| places.len() >= 17)?;
    let mut counts: Vec<usize> = counts[..4]
        .iter()
        .flat_map(|pair| [pair % 9, pair / 9])
        .chain([counts[4]])
        .collect();
    // Nine of an odd digit carry over into the count beside it, and leave the total eight short.
    let carried = places.len().checked_sub(counts.iter().sum())?;
    let (pairs, _) = counts.as_chunks_mut::<2>();
    for pair in pairs
        .iter_mut()
        .filter(|pair| pair[0] == 0 && pair[1] > 0)
        .take(carried / 8)
    {
        *pair = [9, pair[1] - 1];
    }
    (counts.iter().sum::<usize>() == places.len()).then_some(())?;
    let digits = counts
        .iter()
        .zip(1..)
        .flat_map(|(&count, value)| vec![Digit::new(value); count]);
    let mut game = Game::empty(&Layout::default());
    for (place, digit) in places.iter().zip(digits) {
        let cell = game.layout().cell(place % 9, place / 9)?;
        game.at(cell)
            .clue
            .is_none()
            .then(|| game.set_clue(cell, digit))?;
    }
    Some(Ok(Entry::new(game, Form::Link(0))))
}

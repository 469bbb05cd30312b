//! Share links that carry their puzzle. A link is parsed, and never fetched.

use percent_encoding::percent_decode_str;

use super::alphabet::plain_text;
use super::entry::{Entry, EntryResult};
use super::error::Fault;
use super::{cells, line, solo, variants};
use crate::grid::{Game, Layout};
use crate::text::text;

/// Two characters to a cell.
const PACKED_LENGTH: usize = 162;

pub(super) fn is_link(word: &str) -> bool {
    let Some((host, _)) = word.split_once('/') else {
        return false;
    };
    let has_host = host.contains(|c: char| c.is_ascii_lowercase()) && host.contains('.');
    word.contains("://") || (has_host && word.contains('?'))
}

/// `None` for a word that is no link, or a link to something else.
pub(super) fn read(word: &str) -> Option<EntryResult<'_>> {
    let link = is_link(word).then(|| plain_text(word))?;
    let link = percent_decode_str(&link).decode_utf8_lossy();
    let found = read_decoded(&link)?;
    Some(found.map_err(|fault| fault.moved_to(word)))
}

fn read_decoded(link: &str) -> Option<EntryResult<'_>> {
    let (address, query) = link.split_at(link.find(['?', '#']).unwrap_or(link.len()));
    let pieces = || link.split(['?', '#', '&', '/', '=']);
    let found = match query
        .split(['?', '&'])
        .find_map(|pair| pair.strip_prefix("bd="))
    {
        Some(board) => read_board(board),
        None => pieces().find_map(|piece| solo::read_id(piece).or_else(|| read_piece(piece)))?,
    };
    // The host's name says what a site offers, and only the rest what this puzzle is.
    let path = address
        .split("://")
        .last()
        .and_then(|rest| rest.split_once('/'));
    let mut names = query
        .split(['?', '&', '='])
        .filter(|piece| piece.len() < 20);
    let variant = path.and_then(|(_, path)| variants::in_name(path));
    Some(
        match variant.or_else(|| names.find_map(variants::in_name)) {
            Some(variant) => Err(Fault::new(link, variants::refusal(variant))),
            None => found,
        },
    )
}

fn read_piece(piece: &str) -> Option<EntryResult<'_>> {
    (piece.len() > 64 && line::resembles(piece)).then(|| read_line(piece))
}

fn read_line(piece: &str) -> EntryResult<'_> {
    // The full stop of the sentence that the link ends.
    let shorter = piece.strip_suffix('.').filter(|rest| !rest.contains('.'));
    let clues = line::read(piece).or_else(|fault| shorter.map_or(Err(fault), line::read))?;
    Ok(Entry::record(Game::from_clues(&clues)))
}

/// SudokuWiki's parameter.
fn read_board(board: &str) -> EntryResult<'_> {
    if line::resembles(board) && board.len() < 100 {
        return read_line(board);
    }
    let game = read_packed(board.trim_end_matches('.'));
    let game = game.ok_or_else(|| Fault::new(board, text!(read_link_packing)))?;
    Ok(Entry::record(game))
}

/// Each cell is two base-32 digits. Bit 0 marks a clue, and bit n the digit n.
fn read_packed(board: &str) -> Option<Game> {
    let (pairs, _) = (board.len() == PACKED_LENGTH).then_some(board.as_bytes().as_chunks::<2>())?;
    let mut game = Game::empty(&Layout::default());
    for (cell, pair) in game.layout().cells().zip(pairs) {
        let [high, low] = pair.map(|byte| char::from(byte).to_digit(32));
        let bits = high? * 32 + low?;
        let digits = cells::notes_of_bits(bits >> 1, 9)?;
        match (bits & 1 == 1, digits.single()) {
            (true, clue) => game.set_clue(cell, Some(clue?)),
            (false, None) => game.set_notes(cell, digits),
            (false, answer) => game.set_answer(cell, answer),
        }
    }
    Some(game)
}

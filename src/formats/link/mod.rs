//! Share links and codes that carry their puzzle. A link is parsed, and never fetched.

mod cell_codes;
mod packed;
mod wiki;
mod write;

use std::hash::{DefaultHasher, Hash as _, Hasher as _};

use percent_encoding::percent_decode_str;

pub(super) use self::cell_codes::read_gnome_code;
pub(crate) use self::write::{unsupported_rule, write};
use super::alphabet::plain_text;
use super::entry::{Entry, EntryResult, Form};
use super::error::Fault;
use super::{iss, line, solo, variants};
use crate::grid::{Game, Grid};
use crate::text::text;

/// No packed puzzle is this short. So a shorter path in a SudokuPad link is only the id of one.
const LONGEST_ID: usize = 120;

pub(super) fn is_link(word: &str) -> bool {
    let Some((host, _)) = word.split_once('/') else {
        return false;
    };
    let has_host = host.contains(|c: char| c.is_ascii_lowercase()) && host.contains('.');
    word.contains("://") || (has_host && (word.contains('?') || host.contains("sudoku")))
}

pub(super) fn all_in(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || "\"'`<>()[]".contains(c));
    words.filter(|word| is_link(word))
}

/// `None` for a word that is neither a link nor a code, or is a link to something else.
pub(super) fn read(word: &str) -> Option<EntryResult<'_>> {
    let plain = (word.len() > 20).then(|| plain_text(word))?;
    let link = percent_decode_str(&plain).decode_utf8_lossy();
    let found = if is_link(word) {
        read_decoded(&link)
    } else {
        read_code(link.trim_end_matches('.'))
    }?;
    let mut site = DefaultHasher::new();
    split_host(&link).0.hash(&mut site);
    let form = Form::Link(if is_link(word) { site.finish() } else { 0 });
    Some(
        found
            .map(|entry| Entry { form, ..entry })
            .map_err(|fault| fault.moved_to(word)),
    )
}

/// The first link to one of SudokuWiki's killers in `text`, which has a comma, and its puzzle.
pub(super) fn find_killer(text: &str) -> Option<(&str, EntryResult<'_>)> {
    text.contains("bd=").then_some(())?;
    all_in(text).find_map(|word| {
        // In a table, other fields stand around it.
        let (page, query) = word.split_once('?')?;
        let start = page.rfind([',', ';', '|']).map_or(0, |end| end + 1);
        let length = query
            .match_indices(',')
            .nth(1)
            .map_or(query.len(), |(end, _)| end);
        let link = &word[start..page.len() + 1 + length];
        wiki::variant_page(split_host(link).1).filter(|page| page.contains("killer"))?;
        Some((link, read(link)?))
    })
}

/// Why [`read`] found nothing in `link`.
pub(super) fn why_no_puzzle(link: &str) -> Fault<'_> {
    let (host, path) = split_host(link);
    let cause = if link.contains("penpa") && path.contains("p=") {
        text!(read_link_penpa)
    } else if is_sudoku_pad(host) && !path.is_empty() && path.len() < LONGEST_ID {
        text!(read_link_only_an_id)
    } else if is_packed(link) {
        text!(read_link_unknown)
    } else {
        text!(read_link_without_puzzle)
    };
    Fault::new(link, cause)
}

/// [`why_no_puzzle`], if `link` does lead to a puzzle and cannot be read.
pub(super) fn unopened(link: &str) -> Option<Fault<'_>> {
    let (host, path) = split_host(link);
    let is_of_puzzles = ["sudoku", "puzzle", "penpa"]
        .iter()
        .any(|word| link.contains(word));
    let has_puzzle =
        (is_sudoku_pad(host) && !path.is_empty()) || (is_of_puzzles && is_packed(link));
    (has_puzzle && read(link).is_none()).then(|| why_no_puzzle(link))
}

fn is_sudoku_pad(host: &str) -> bool {
    ["sudokupad.", "app.crackingthecryptic."]
        .iter()
        .any(|name| host.contains(name))
}

fn split_host(link: &str) -> (&str, &str) {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    address.split_once(['/', '?', '#']).unwrap_or((address, ""))
}

/// Whether some piece of `link` is long enough for a puzzle, and is not words.
fn is_packed(link: &str) -> bool {
    let mut pieces = split_host(link).1.split(['?', '#', '&', '/', '=']);
    pieces.any(|piece| {
        piece.len() >= 20
            && piece
                .split(['-', '_'])
                .any(|word| word.len() >= 16 || word.contains(".."))
    })
}

fn read_decoded(link: &str) -> Option<EntryResult<'_>> {
    // The host's name says what a site offers, and only the rest what this puzzle is.
    let (host, rest) = split_host(link);
    if let Some(found) = packed::read_setters_link(rest) {
        return Some(found);
    }
    let mut queries = rest
        .split(['?', '&'])
        .filter_map(|piece| piece.strip_prefix("q="));
    if let Some(items) = queries.find(|query| iss::starts_a_puzzle(query)) {
        return Some(iss::read_items(items));
    }
    if let Some(page) = wiki::variant_page(rest).filter(|_| host.contains("sudokuwiki")) {
        return Some(wiki::read_variant(&page, rest, read_board));
    }
    let pieces = || rest.split(['?', '#', '&', '/', '=']);
    let parameter = |name| wiki::parameter(rest, name);
    let short = parameter("s=").filter(|_| host.contains("sudokuexchange"));
    let found = match (parameter("bd="), short.and_then(cell_codes::read_exchange)) {
        (_, Some(game)) => Ok(Entry::record(game)),
        (Some(board), _) => read_board(board),
        _ => match pieces().find_map(read_piece) {
            Some(found) => found,
            None => Err(Fault::new(short?, text!(read_link_damaged))),
        },
    };
    if found
        .as_ref()
        .is_ok_and(|entry| !entry.game.layout().is_classic())
    {
        return Some(found);
    }
    let words = pieces().filter(|piece| piece.len() < 40).flat_map(|piece| {
        let stem = piece.split('.').next().unwrap_or(piece);
        stem.split(['-', '_']).chain([stem])
    });
    Some(match words.into_iter().find_map(variants::named) {
        Some(variant) => Err(Fault::new(link, variants::refusal(variant))),
        None => found,
    })
}

/// Reads the `bd` of a link, as SudokuWiki has it.
fn read_board(board: &str) -> EntryResult<'_> {
    if line::resembles(board) && board.len() < 100 {
        read_line(board)
    } else {
        cell_codes::read_wiki(board.trim_end_matches('.'))
    }
}

fn read_piece(piece: &str) -> Option<EntryResult<'_>> {
    let as_line = || (piece.len() > 64 && line::resembles(piece)).then(|| read_line(piece));
    solo::read_id(piece)
        .or_else(|| read_code(piece.trim_end_matches('.')))
        .or_else(as_line)
}

/// Reads a code that names its own packing.
fn read_code(code: &str) -> Option<EntryResult<'_>> {
    let is_wiki = code.starts_with("S9B") && code.len() > 100;
    is_wiki
        .then(|| cell_codes::read_wiki(code))
        .or_else(|| packed::read_coach_code(code))
}

fn read_line(piece: &str) -> EntryResult<'_> {
    // The full stop of the sentence that the link ends.
    let is_sound = |grid: &Grid| grid.first_conflict().is_none() || piece.matches('.').count() == 1;
    let shorter = || line::read(piece.strip_suffix('.')?).ok().filter(is_sound);
    let clues = line::read(piece).or_else(|fault| shorter().ok_or(fault))?;
    Ok(Entry::record(Game::from_clues(&clues)))
}

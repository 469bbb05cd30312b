//! Jigsaws and killers in plain text: a grid of labels, with the clues or the totals that go with it.
//!
//! Each part is a `Block`, which is told from a classic puzzle by what it holds. Text that makes no
//! whole variant is left to the other formats.

mod block;
mod cage_lines;
mod part;
mod puzzle_parts;
mod total_list;

pub(super) use self::block::{Block, LONGEST_LINE};
use self::part::Part;
pub(super) use self::part::{has_runs, regions_in};
use self::puzzle_parts::PuzzleParts;
use super::entry::{EntryResult, Parsed};
use super::forum::pointers;
use super::slices::{from, head, split_line};
use super::{names, rule_parts, table_rows};

/// The parts of one puzzle are sought within this many bytes.
const REACH: usize = 1 << 16;

/// At most this many captions and blank lines may stand between two parts.
const LONGEST_GAP: usize = 5;

/// Reads the variant whose first part starts `text`.
pub(super) fn read(text: &str) -> Option<Parsed<'_>> {
    let near = head(text, REACH);
    let (line, _) = split_line(near);
    // Lines of 16 or 25 may be the rows of one block, or each a small block.
    let small = rule_parts::variant_size_with_cells(line.trim().len()).filter(|&size| size <= 5);
    let (found, rest) = read_pointers(near)
        .or_else(|| read_parts(near, None))
        .or_else(|| read_parts(near, Some(small?)))?;
    Some(Parsed::one(found, from(text, rest)))
}

/// Reads a variant whose parts are words of one line. Returns those words too.
pub(super) fn read_line(line: &str) -> Option<(Vec<&str>, EntryResult<'_>)> {
    let (mut puzzle, mut used) = (PuzzleParts::default(), Vec::new());
    for block in has_runs(line).then(|| Block::all_in(line))? {
        let word = block.at;
        used.extend(puzzle.take(block).then_some(word));
    }
    Some((used, puzzle.finish()?))
}

/// Reads a killer of pointers that has been broken into rows.
fn read_pointers(text: &str) -> Option<(EntryResult<'_>, &str)> {
    split_line(text).0.contains(['<', '>', 'v']).then_some(())?;
    let (block, rest) = Block::read(text, Some(9))?;
    let is_meant =
        block.is_whole() && pointers::look_like_a_killer(&block.cells) && block.at.len() < 81;
    is_meant.then(|| (pointers::read(&block.cells, block.at), rest))
}

fn read_parts(text: &str, size: Option<usize>) -> Option<(EntryResult<'_>, &str)> {
    let mut puzzle = PuzzleParts::of_size(size);
    let mut rest = take_part(&mut puzzle, text, Caption::None)?;
    while let Some(after) = take_next_part(&mut puzzle, rest) {
        rest = after;
    }
    Some((puzzle.finish()?, rest))
}

/// What has stood between two parts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Caption {
    None,
    /// "Regions", "Totals" or the like.
    OfPart,
    OfCages,
    /// It may be the title of the next puzzle.
    Other,
}

/// Returns the text after the part, if there is one that `puzzle` lacks.
fn take_next_part<'a>(puzzle: &mut PuzzleParts<'a>, mut text: &'a str) -> Option<&'a str> {
    let mut caption = Caption::None;
    for _ in 0..=LONGEST_GAP {
        let (line, below) = split_line(text);
        if !line.trim().is_empty() {
            if let Some(rest) = take_part(puzzle, text, caption) {
                return Some(rest);
            }
            caption = caption_of(line)?;
        }
        text = below;
    }
    None
}

fn take_part<'a>(puzzle: &mut PuzzleParts<'a>, text: &'a str, caption: Caption) -> Option<&'a str> {
    let may_be_title = caption == Caption::Other;
    if !may_be_title
        && !puzzle.has_cages()
        && let Some((cages, rest)) = cage_lines::read(text, caption == Caption::OfCages)
    {
        puzzle.take_cage_list(cages);
        return Some(rest);
    }
    // A sheet parts its grids with an empty row, which may as well be the first row of clues.
    let (line, below) = split_line(text);
    let is_empty_row = !puzzle.is_empty() && table_rows::is_empty(line);
    let spaced = is_empty_row
        .then(|| Block::read(below, puzzle.size()))
        .flatten();
    let block = spaced
        .filter(|(block, _)| block.is_whole() && Part::of(block) != Some(Part::Digits))
        .or_else(|| Block::read(text, puzzle.size()));
    if !block.as_ref().is_some_and(|(block, _)| block.is_whole())
        && let Some(rest) = puzzle.take_total_list(text)
    {
        return Some(rest);
    }
    let (block, rest) = block.filter(|(block, _)| !may_be_title || puzzle.is_waiting_for(block))?;
    puzzle.take(block).then_some(rest)
}

/// `None` for a line that is no caption at all.
fn caption_of(line: &str) -> Option<Caption> {
    let words = names::words(line);
    let is_word = |word: &String| word.len() >= 3 && word.starts_with(char::is_alphabetic);
    let is_separator = ["---", "===", "```"]
        .iter()
        .any(|separator| line.contains(separator));
    Some(match words.len() {
        0 if is_separator => Caption::None,
        _ if line.len() > 80 || !words.iter().any(is_word) => return None,
        ..=6 if names::has_word(line, &["cages"]) => Caption::OfCages,
        ..=6 if block::names_a_part(line) => Caption::OfPart,
        _ => Caption::Other,
    })
}

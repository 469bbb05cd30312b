//! The puzzles within one line of text, and the title, id or rating beside them.

use super::alphabet::{Symbol, plain, plain_text, symbols};
use super::entry::{Entry, EntryResult};
use super::slices::{after, before};
use super::{cells, hodoku, line, link, solo};
use crate::grid::Grid;

/// A bad word this long is reported if it has its line to itself. A shorter one is a heading.
const SHORTEST_ALONE: usize = 8;

/// Among other words it must be this long, so as not to be an id or a time.
const SHORTEST_AMONG_WORDS: usize = 40;

/// Reads a line that is one puzzle and nothing else.
pub(super) fn read_bare(line: &str) -> Option<Entry> {
    let is_bare = cells::size_with_cells(line.len()).is_some();
    let is_sound = is_bare && !line.contains(' ') && !is_rule(line);
    let clues = is_sound.then(|| line::read(line).ok())??;
    Some(Entry::digits(&clues))
}

/// Gives no entry for a line that was not meant as a puzzle.
pub(super) fn read(line: &str) -> Vec<EntryResult<'_>> {
    let may_have_codes = line
        .bytes()
        .any(|byte| b":/#".contains(&byte) || !byte.is_ascii());
    if let Some(found) = may_have_codes
        .then(|| read_codes(line))
        .filter(|found| !found.is_empty())
    {
        return found;
    }
    let content = without_comment(line);
    let words = fields(content).filter(|field| !(may_have_codes && link::is_link(field)));
    let words = words.flat_map(|field| field.split(|c| matches!(plain(c), ':' | '=' | '/')));
    let words: Vec<&str> = words
        .map(without_punctuation)
        .filter(|word| !word.is_empty())
        .collect();
    match read_spread(content, &words) {
        Some(clues) => vec![Ok(titled(&clues, &title(after(line, content), &[])))],
        None => read_words(line, &words),
    }
}

/// Reads HoDoKu's library line, or links and Solo's ids.
fn read_codes(line: &str) -> Vec<EntryResult<'_>> {
    if let Some(found) = hodoku::read(line) {
        return vec![found];
    }
    let found = fields(line).filter_map(|field| link::read(field).or_else(|| solo::read_id(field)));
    let mut found: Vec<EntryResult> = found.collect();
    // A link in Markdown may be its own label.
    found.dedup_by(|a, b| matches!((a, b), (Ok(a), Ok(b)) if a.game == b.game));
    found
}

#[rustfmt::skip]
fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| matches!(
        plain(c),
        ' ' | '\t' | ',' | ';' | '|' | '"' | '\'' | '`' | '<' | '>' | '(' | ')' | '[' | ']' | '{' | '}'
    ))
}

/// Takes off what a sentence adds: Markdown's bold, and a closing `?` or `!`.
fn without_punctuation(word: &str) -> &str {
    if cells::size_with_cells(word.len()).is_some() {
        return word;
    }
    let word = word.strip_suffix(['?', '!']).unwrap_or(word);
    word.strip_prefix("**")
        .and_then(|word| word.strip_suffix("**"))
        .unwrap_or(word)
}

/// A `#` before a number is no comment, but an id.
fn without_comment(line: &str) -> &str {
    let mut marks = line.match_indices('#').map(|(start, _)| start);
    let is_id = |start: usize| line[start + 1..].starts_with(|c: char| c.is_ascii_digit());
    &line[..marks.find(|&start| !is_id(start)).unwrap_or(line.len())]
}

fn is_rule(word: &str) -> bool {
    word.chars().all(|c| "-_*=".contains(plain(c)))
}

/// Reads cells that are set apart singly or in even groups, or that have spaces for blanks.
fn read_spread(content: &str, words: &[&str]) -> Option<Grid> {
    if words.iter().any(|word| word.len() > 27 && word.is_ascii()) {
        return None;
    }
    let length = |word: &str| symbols(word).count();
    let is_even = words.iter().all(|word| length(word) == length(words[0]));
    if cells::size_with_cells(words.len()).is_some() && words.iter().all(|word| word.len() <= 3) {
        return cells::read_grid(words, content).ok();
    }
    let is_spaced = |c| matches!(plain(c), '1'..='9' | ' ');
    let digits = || content.chars().filter(|c| !c.is_whitespace()).count();
    if length(content) == 81 && content.chars().all(is_spaced) && digits() >= 17 {
        return line::read(content).ok();
    }
    let is_grouped = words.len() >= 3 && is_even && length(words[0]) <= 27;
    let joined = is_grouped.then(|| words.concat())?;
    let is_puzzle = line::resembles(&joined) && !is_rule(&joined);
    line::read(&joined).ok().filter(|_| is_puzzle)
}

fn read_words<'a>(line: &'a str, words: &[&'a str]) -> Vec<EntryResult<'a>> {
    let (mut grids, mut bad) = (Vec::new(), Vec::new());
    for &word in words
        .iter()
        .filter(|word| word.len() >= SHORTEST_ALONE && !is_rule(word))
    {
        let is_alone = words.len() == 1;
        match line::read(word) {
            Ok(grid) if is_alone || stands_out(word, &grid, word == words[0]) => {
                grids.push((word, grid));
            }
            Err(fault) if is_meant(word, is_alone) => bad.push((word, fault)),
            _ => {}
        }
    }
    // A bad word beside a good puzzle is ignored. Beside only a solution, it was the puzzle.
    let has_a_puzzle = grids
        .iter()
        .any(|(_, grid)| grid.size() > 4 && !grid.is_full());
    if !has_a_puzzle && !bad.is_empty() {
        return vec![Err(bad.swap_remove(0).1)];
    }
    let used = grids.iter().map(|&(word, _)| word);
    let title = title(
        line,
        &used
            .chain(bad.iter().map(|&(word, _)| word))
            .collect::<Vec<_>>(),
    );
    let puzzles = without_companions(grids.into_iter().map(|(_, grid)| grid).collect());
    puzzles
        .iter()
        .map(|clues| Ok(titled(clues, &title)))
        .collect()
}

/// Whether a good `word` among others is a puzzle, and not a row of dots or a card's number.
fn stands_out(word: &str, grid: &Grid, is_first: bool) -> bool {
    let is_number = grid.size() == 4 && word.bytes().all(|byte| byte.is_ascii_digit());
    match grid.filled().next() {
        None => is_first && !is_number,
        Some(_) => !is_number || grid.conflicts().len() < 3,
    }
}

/// Whether a bad `word` was meant as a puzzle, and not as an id, a date or a telephone number.
fn is_meant(word: &str, is_alone: bool) -> bool {
    let has_blanks = || {
        word.chars()
            .filter(|&c| Symbol::of_character(c).is_empty())
            .count()
            >= 3
    };
    let is_long =
        word.len() >= SHORTEST_AMONG_WORDS || (is_alone && (word.len() >= 15 || has_blanks()));
    is_long
        && line::resembles(word)
        && (word.len() > 100 || word.contains(char::is_numeric))
        && !is_date(word)
}

/// As in `2026-12-25` and `25.12.2026`.
pub(super) fn is_date(word: &str) -> bool {
    let word = plain_text(word);
    let lengths = |separator| word.split(separator).map(str::len).collect::<Vec<_>>();
    ['-', '.']
        .into_iter()
        .any(|s| matches!(lengths(s)[..], [4, 2, 2] | [2, 2, 4]))
}

/// Drops solutions, later states of the first puzzle, and ids that happen to read as small ones.
fn without_companions(mut grids: Vec<Grid>) -> Vec<Grid> {
    let size = grids.iter().map(Grid::size).max().unwrap_or_default();
    let has_open_one = grids
        .iter()
        .any(|grid| grid.size() == size && !grid.is_full());
    grids.retain(|grid| grid.size() == size && !(has_open_one && grid.is_full()));
    grids.dedup_by(|later, earlier| cells::extends(later, earlier));
    grids
}

/// What is left of `line` without the words that are `used`.
fn title(line: &str, used: &[&str]) -> String {
    let mut used = used.to_vec();
    used.sort_unstable_by_key(|word| word.as_ptr().addr());
    let (mut parts, mut rest) = (Vec::new(), line);
    for word in used {
        parts.push(before(rest, word));
        rest = after(rest, word);
    }
    parts.push(rest);
    let is_filler = |c: char| c.is_whitespace() || ",;|\"'`:=#/-".contains(c);
    let parts = parts.into_iter().flat_map(|part| part.split('\t'));
    let parts = parts.map(|part| part.trim_matches(is_filler));
    let parts: Vec<&str> = parts
        .filter(|part| part.contains(char::is_alphanumeric))
        .collect();
    parts.join(" · ")
}

fn titled(clues: &Grid, title: &str) -> Entry {
    let mut entry = Entry::digits(clues);
    entry.game.set_title(title);
    entry
}

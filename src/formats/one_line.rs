//! The puzzles within one line of text, and the title, id or rating beside them.

use super::alphabet::{Symbol, plain, plain_text, symbols};
use super::entry::{Entry, EntryResult};
use super::error::Fault;
use super::layers::{self, Layer};
use super::slices::{after, before};
use super::{cells, hodoku, line, link, solo, variant_line};
use crate::grid::Grid;

/// A bad word this long is reported if it has its line to itself. A shorter one is a heading.
const SHORTEST_ALONE: usize = 8;

/// Among other words it must be this long, so as not to be an id or a time.
const SHORTEST_AMONG_WORDS: usize = 40;

/// Reads a line that is one puzzle and nothing else.
pub(super) fn read_bare(line: &str) -> Option<Entry> {
    let is_bare = cells::size_with_cells(line.len()).is_some();
    let is_sound = is_bare && !line.contains(' ') && !is_separator(line);
    let clues = is_sound.then(|| line::read_unless_rounded(line).ok())??;
    Some(Entry::line(&clues))
}

/// Gives no entry for a line that was not meant as a puzzle.
pub(super) fn read(line: &str) -> Vec<EntryResult<'_>> {
    read_variants(line).unwrap_or_else(|| read_classics(line))
}

/// `None` unless `line` holds a variant.
pub(super) fn read_variants(line: &str) -> Option<Vec<EntryResult<'_>>> {
    let (pieces, mut found): (Vec<_>, Vec<_>) = variant_line::read(without_comment(line))
        .into_iter()
        .unzip();
    let mut used = Some(pieces.concat()).filter(|used| !used.is_empty())?;
    let beside = gaps(line, &used).into_iter().flat_map(fields);
    // The shortest solution is a 4×4's.
    for word in
        beside.filter(|word| word.len() >= 16 && (line::resembles(word) || link::is_link(word)))
    {
        let is_work = |grid: &Grid| {
            let mut clues = found
                .iter()
                .flatten()
                .map(|entry| entry.game.puzzle().clues());
            grid.is_full()
                || clues.any(|clues| clues.filled().next().is_some() && cells::extends(grid, clues))
        };
        let classic = line::read(word)
            .ok()
            .filter(|grid| grid.size() > 4 && !is_work(grid));
        found.extend(classic.map(|clues| Ok(Entry::line(&clues))));
        used.push(word);
    }
    let title = title(line, &used);
    found
        .iter_mut()
        .flatten()
        .for_each(|entry| entry.game.set_title(&title));
    Some(found)
}

fn read_classics(line: &str) -> Vec<EntryResult<'_>> {
    let may_have_codes = line
        .bytes()
        .any(|byte| b":/#S".contains(&byte) || !byte.is_ascii());
    if may_have_codes && let Some(found) = hodoku::read(line) {
        return vec![found];
    }
    let content = without_comment(line);
    let (mut layers, mut faults, mut words) = (Vec::new(), Vec::new(), Vec::new());
    if may_have_codes {
        // It may have any sign in it, so only spaces end it.
        let gnome = |word| Some(Layer::new("", word, link::read_gnome_code(word)?.ok()?));
        layers.extend(content.split(' ').filter_map(gnome));
    }
    for field in fields(content).filter(|field| !field.is_empty()) {
        let code = may_have_codes.then(|| link::read(field).or_else(|| solo::read_id(field)));
        match code
            .flatten()
            .or_else(|| Some(Ok(Entry::line(&line::read_with_row_marks(field)?))))
        {
            Some(Ok(entry)) => layers.push(Layer::new("", field, entry)),
            Some(Err(fault)) => faults.push(Err(fault)),
            None if may_have_codes && link::is_link(field) => {}
            None => words.extend(field.split(|c| matches!(plain(c), ':' | '=' | '/' | '#'))),
        }
    }
    let is_sentence = words
        .iter()
        .filter(|word| word.starts_with(char::is_alphabetic))
        .count()
        >= 2;
    let words = words
        .into_iter()
        .map(|word| without_punctuation(word, is_sentence));
    let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    if layers.is_empty() && faults.is_empty() {
        if let Some(clues) = read_spread(content, &words) {
            return vec![Ok(titled(&clues, &title(after(line, content), &[])))];
        }
    } else {
        // A code may go on after a comma, in letters that would pass for cells.
        words.retain(|word| {
            word.len() >= SHORTEST_AMONG_WORDS
                && line::resembles(word)
                && word.contains(char::is_numeric)
        });
    }
    match read_words(line, &words) {
        Ok(found) => layers.extend(found),
        Err(fault) => faults.push(Err(fault)),
    }
    layers.sort_by_key(|layer| layer.at.as_ptr());
    layers::entries(layers).into_iter().chain(faults).collect()
}

#[rustfmt::skip]
fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| matches!(
        plain(c),
        ' ' | '\t' | ',' | ';' | '|' | '"' | '\'' | '`' | '<' | '>' | '(' | ')' | '[' | ']' | '{' | '}'
    ))
}

/// Takes off what a sentence adds: Markdown's bold, and a closing `?`, `!` or full stop.
fn without_punctuation(word: &str, is_sentence: bool) -> &str {
    if cells::size_with_cells(word.len()).is_some() {
        return word;
    }
    let word = word.strip_suffix(['?', '!']).unwrap_or(word);
    // Among dots, one too many may be anywhere. Then the cells after it have moved, and clash.
    let is_puzzle = |rest: &&str| {
        rest.len() > 16
            && line::read(rest).is_ok_and(|grid| {
                !rest.contains('.') || (is_sentence && grid.first_conflict().is_none())
            })
    };
    let word = word.strip_suffix('.').filter(is_puzzle).unwrap_or(word);
    word.strip_prefix("**")
        .and_then(|word| word.strip_suffix("**"))
        .unwrap_or(word)
}

/// A `#` starts a comment only after a puzzle. Before one, or before a number, it is part of an id.
fn without_comment(line: &str) -> &str {
    let is_comment = |&(start, _): &(usize, &str)| {
        let (earlier, later) = (&line[..start], &line[start + 1..]);
        let is_link = || {
            earlier
                .rsplit(' ')
                .next()
                .is_some_and(|word| word.contains('/') && !line::resembles(word))
        };
        !later.starts_with(|c: char| c.is_ascii_digit() || c == '.')
            && (fields(earlier).any(|word| word.len() >= 16 && line::resembles(word))
                || (start >= 16 && line::resembles(earlier)))
            && !is_link()
    };
    let comment = line.match_indices('#').take(9).find(is_comment);
    &line[..comment.map_or(line.len(), |(start, _)| start)]
}

fn is_separator(word: &str) -> bool {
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
    let is_puzzle = line::resembles(&joined) && !is_separator(&joined);
    line::read(&joined).ok().filter(|_| is_puzzle)
}

fn read_words<'a>(line: &'a str, words: &[&'a str]) -> Result<Vec<Layer<'a>>, Fault<'a>> {
    let (mut grids, mut bad) = (Vec::new(), Vec::new());
    for &word in words
        .iter()
        .filter(|word| word.len() >= SHORTEST_ALONE && !is_separator(word))
    {
        let is_alone = words.len() == 1;
        match line::read_unless_rounded(word) {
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
        return Err(bad.swap_remove(0).1);
    }
    let used = grids.iter().map(|&(word, _)| word);
    let title = title(
        line,
        &used
            .chain(bad.iter().map(|&(word, _)| word))
            .collect::<Vec<_>>(),
    );
    // An id may happen to read as a small puzzle.
    let size = grids.iter().map(|(_, grid)| grid.size()).max();
    grids.retain(|(_, grid)| Some(grid.size()) == size);
    // A puzzle and its solution are by far the commonest pair. Dropping the solution here saves
    // building a game of it.
    if matches!(&grids[..], [(_, puzzle), (_, full)] if full.is_full() && !puzzle.is_full()) {
        grids.pop();
    }
    Ok(grids
        .iter()
        .map(|(word, clues)| Layer::new("", word, titled(clues, &title)))
        .collect())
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
    (line::rounded_digits(word).is_some() || (is_long && line::resembles(word)))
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

/// What is left of `line` without the words that are `used`.
fn gaps<'a>(line: &'a str, used: &[&'a str]) -> Vec<&'a str> {
    let mut used = used.to_vec();
    used.sort_unstable_by_key(|word| word.as_ptr().addr());
    let (mut parts, mut rest) = (Vec::new(), line);
    for word in used {
        parts.push(before(rest, word));
        rest = after(rest, word);
    }
    parts.push(rest);
    parts
}

fn title(line: &str, used: &[&str]) -> String {
    let parts = gaps(line, used);
    let is_filler = |c: char| c.is_whitespace() || ",;|\"'`:=#/-".contains(c);
    let parts = parts.into_iter().flat_map(|part| part.split('\t'));
    let parts = parts.map(|part| part.trim_matches(is_filler));
    let parts: Vec<&str> = parts
        .filter(|part| part.contains(char::is_alphanumeric))
        .collect();
    parts.join(" · ")
}

fn titled(clues: &Grid, title: &str) -> Entry {
    let mut entry = Entry::line(clues);
    entry.game.set_title(title);
    entry
}

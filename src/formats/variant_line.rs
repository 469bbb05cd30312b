//! The variants within one line of text. Their strings hold signs that part other puzzles' words.

use super::entry::EntryResult;
use super::slices::{after, before};
use super::{forum, labelled, link, samurai, shaped, solo};

/// A line with more is cut short there, since each is looked for from the end of the last.
const MOST: usize = 64;

/// Each variant in `line`, with the pieces of the line that it was read from.
pub(super) fn read(line: &str) -> Vec<(Vec<&str>, EntryResult<'_>)> {
    let (mut all, mut rest) = (Vec::new(), line);
    while all.len() < MOST
        && let Some((code, found)) = find_code(rest)
    {
        rest = after(rest, code);
        all.push((vec![code], found));
    }
    if all.is_empty() {
        all.extend(read_samurai(line).or_else(|| labelled::read_line(line)));
    }
    all
}

/// The first string of another program in `line`, and its puzzle.
pub(super) fn find_code(line: &str) -> Option<(&str, EntryResult<'_>)> {
    // With no early exit, this compiles to vector instructions. Most lines of a list end here.
    let is_sign = |byte| matches!(byte, b':' | b'=' | b'<' | b'>');
    let has_signs = line
        .bytes()
        .fold(false, |found, byte| found | is_sign(byte));
    let found = has_signs.then(|| {
        [
            link::find_killer(line),
            solo::find_variant(line),
            forum::find(line),
        ]
    })?;
    let found = found.into_iter().flatten();
    found.min_by_key(|(code, _)| before(line, code).len())
}

fn read_samurai(line: &str) -> Option<(Vec<&str>, EntryResult<'_>)> {
    let layout = samurai::layout();
    (line.len() >= layout.shape().cells().len()).then_some(())?;
    let mut words = line.split(|c: char| c.is_whitespace() || ",;:=|\"'`()[]".contains(c));
    words.find_map(|word| Some((vec![word], shaped::read_word(word, layout)?)))
}

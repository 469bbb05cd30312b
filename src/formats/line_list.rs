//! A list of one-line puzzles, in which a line that is no puzzle may be a heading or a bad entry.

use super::entry::EntryResult;
use super::error::Fault;
use super::slices::split_line;
use super::source::WINDOW;
use super::{labelled, line, one_line, plain_lines};
use crate::text::{Text, text};

/// What Ninefold's commands print in place of a puzzle. Each is read as a bad entry, so that the
/// puzzles after it keep their numbers.
const PLACEHOLDERS: [&str; 2] = ["unreadable", "no solution"];

#[derive(Default)]
pub(super) struct LineList {
    /// The number of cells in the last one-line puzzle.
    cells_above: Option<usize>,
    /// A line held only `1`. From then on, a line with only a number is taken to number a puzzle.
    is_numbered: bool,
}

impl LineList {
    pub fn is_of_9x9(&self) -> bool {
        self.cells_above == Some(81)
    }

    /// A quick test of whether `line` is a puzzle of a list, or the title of one.
    ///
    /// Otherwise it and the `rest` may be a variant's clues, labels and totals.
    pub fn goes_on(&self, line: &str, rest: &str) -> bool {
        if self.is_of_9x9() && plain_lines::is_followed_by_another(line, rest) {
            return true;
        }
        let is_long = |line: &str| match self.cells_above {
            Some(cells) => (cells..cells * 4).contains(&line.len()),
            None => (50..100).contains(&line.len()) && !line.contains([' ', ',', ';', '\t']),
        };
        let below = rest.lines().take(4).filter(|line| !line.is_empty());
        let mut next = below.take(1 + usize::from(is_long(line)));
        next.clone().any(is_long) && !labelled::has_runs(line) && !next.any(labelled::has_runs)
    }

    /// Reads the common cases without asking the other formats: a bare line, or the next of a list.
    pub fn read_quickly<'a>(&mut self, line: &'a str) -> Option<EntryResult<'a>> {
        // Elsewhere, 16 cells may be a row of a 16×16.
        let is_sure = line.len() > 16 || self.cells_above == Some(16);
        if let Some(entry) = is_sure.then(|| one_line::read_bare(line)).flatten() {
            self.cells_above = Some(line.len());
            return Some(Ok(entry));
        }
        let cells = self
            .cells_above
            .filter(|&cells| cells > 16 && line.len() > cells)?;
        let is_marked_up = line.bytes().any(|byte| b"[{<".contains(&byte))
            || line.trim_start().starts_with(['#', '/']);
        let [found] = (!is_marked_up)
            .then(|| one_line::read(line))?
            .try_into()
            .ok()?;
        found
            .as_ref()
            .is_ok_and(|entry| entry.game.layout().size().pow(2) == cells)
            .then_some(found)
    }

    /// Gives no entry for a heading or for prose. `rest` is the text under the line.
    pub fn read<'a>(&mut self, line: &'a str, rest: &str) -> Vec<EntryResult<'a>> {
        let found = one_line::read(line);
        if let [Ok(entry)] = &found[..] {
            self.cells_above = Some(entry.game.layout().cells().count());
        }
        if found.is_empty() {
            return self
                .bad_entry(line.trim(), rest)
                .map(Err)
                .into_iter()
                .collect();
        }
        found
    }

    /// Why a word is bad, if it stands where a puzzle should.
    fn bad_entry<'a>(&mut self, word: &'a str, rest: &str) -> Option<Fault<'a>> {
        if PLACEHOLDERS.contains(&word) {
            let cause = text!(read_placeholder, word = Text::verbatim(word));
            return Some(Fault::new(word, cause));
        }
        let is_word = !word.contains(char::is_whitespace) && word.contains(char::is_alphanumeric);
        let is_number = is_word && line::resembles(word) && !one_line::is_date(word);
        let number = word.trim_end_matches('.').parse().ok();
        self.is_numbered |= number == Some(1);
        let is_bad = match self.cells_above {
            _ if is_number && self.is_numbered => false,
            Some(cells) => is_number || (is_word && cells > 16 && word.len().abs_diff(cells) <= 3),
            None => {
                is_number
                    && one_line::read_bare(split_line(rest).0).is_some()
                    && !is_count(number, rest)
            }
        };
        is_bad.then(|| line::read(word).err())?
    }
}

/// Whether `number` is the length of the list under it. If the list runs past the window, and
/// so cannot be counted, any number that is large enough passes.
fn is_count(number: Option<usize>, rest: &str) -> bool {
    let lines = || rest.lines().filter(|line| line.len() >= 16).count();
    number.is_some_and(|number| number >= lines() && (number == lines() || rest.len() >= WINDOW))
}

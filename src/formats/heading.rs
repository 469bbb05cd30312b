//! What the lines above a puzzle say about it.

use super::entry::{Entry, EntryForm};
use super::variants::{self, Variant};
use crate::text::{Text, text};

/// A longer line is prose.
const LONGEST_TITLE: usize = 80;

/// The letters of an .sdk file's headers, but for `D`, the description.
const OTHER_HEADERS: [char; 9] = ['A', 'B', 'C', 'H', 'L', 'N', 'S', 'T', 'U'];

/// How the lines start that QQwing prints between puzzles.
const STATISTICS: [&str; 3] = ["Number of ", "Difficulty:", "Time:"];

#[derive(Default)]
pub(super) struct Heading {
    title: String,
    variant: Option<Variant>,
    /// The variant's heading has another under it, and so covers a whole section.
    is_section: bool,
    has_passed_puzzle: bool,
}

impl Heading {
    /// Takes in a line that holds no puzzle.
    pub fn read_line(&mut self, line: &str) {
        let line = line.trim();
        let header = line.strip_prefix('#').unwrap_or_default();
        let description = header.strip_prefix('D').map(str::trim);
        let words = description.unwrap_or(line.trim_start_matches(['#', '/']).trim());
        let is_heading = words.len() <= LONGEST_TITLE
            && words.contains(char::is_alphanumeric)
            && !header.starts_with(OTHER_HEADERS);
        if description.is_none() && !is_heading {
            return;
        }
        let is_next_puzzles = std::mem::take(&mut self.has_passed_puzzle) && !self.is_section;
        match variants::in_heading(words) {
            Some(variant) => (self.variant, self.is_section) = (Some(variant), false),
            None if is_next_puzzles || variants::is_classic(words) => self.variant = None,
            None => self.is_section = self.variant.is_some(),
        }
        if description.is_some() || is_title(words) {
            words.clone_into(&mut self.title);
        }
    }

    /// Titles an entry that has no title of its own, or refuses it as a variant.
    pub fn apply(&self, entry: &mut Entry) -> Result<(), Text> {
        let own_title = entry.game.title();
        if entry.kind != EntryForm::Native
            && let Some(variant) = self.variant.or_else(|| variants::in_heading(own_title))
        {
            return Err(text!(read_variant_in_title, variant));
        }
        if own_title.is_empty() && matches!(entry.kind, EntryForm::Digits | EntryForm::Marks) {
            entry.game.set_title(&self.title);
        }
        Ok(())
    }

    /// Whether the next puzzle would get no title and no variant from the lines read so far.
    pub fn has_nothing_pending(&self) -> bool {
        self.has_passed_puzzle && self.title.is_empty() && self.variant.is_none()
    }

    /// Forgets the title, which is for one puzzle. A variant holds at least until the next heading.
    pub fn end_puzzle(&mut self) {
        self.title.clear();
        self.has_passed_puzzle = true;
    }
}

/// Not a sentence, markup, code or a statistic.
fn is_title(words: &str) -> bool {
    !words.ends_with(['.', '?', '!', ':', ','])
        && !words.starts_with(['[', '<', '`', '!'])
        && !words.contains(['=', ';', '{', '}', '\t'])
        && !words.contains("Round:")
        && !STATISTICS.iter().any(|start| words.starts_with(start))
}

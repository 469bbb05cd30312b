//! What the lines above a puzzle say about it.

use super::entry::{Entry, Form};
use super::variants;

/// A longer line is prose.
const LONGEST_TITLE: usize = 80;

/// The letters of an .sdk file's headers, but for `D`, the description.
const OTHER_HEADERS: [char; 9] = ['A', 'B', 'C', 'H', 'L', 'N', 'S', 'T', 'U'];

/// How the lines start that QQwing prints between puzzles.
const STATISTICS: [&str; 3] = ["Number of ", "Difficulty:", "Time:"];

#[derive(Default)]
pub(super) struct Heading {
    title: String,
    variant: Option<&'static str>,
}

impl Heading {
    /// Takes in a line that holds no puzzle.
    pub fn hear(&mut self, line: &str) {
        let line = line.trim();
        let words = line.trim_start_matches(['#', '/']).trim();
        let header = line.strip_prefix('#').unwrap_or_default();
        if let Some(description) = header.strip_prefix('D') {
            description.trim().clone_into(&mut self.title);
            self.variant = self.variant.or(variants::in_heading(description));
        } else if words.len() <= LONGEST_TITLE && words.contains(char::is_alphanumeric) {
            self.variant = self.variant.or(variants::in_heading(words));
            if !header.starts_with(OTHER_HEADERS) && is_title(words) {
                words.clone_into(&mut self.title);
            }
        }
    }

    /// Titles an entry that has no title of its own, or refuses it as a variant.
    pub fn apply(&self, entry: &mut Entry) -> Result<(), String> {
        if matches!(entry.form, Form::Native | Form::Record) {
            return Ok(());
        }
        let own_title = entry.puzzle.title();
        if let Some(variant) = self.variant.or(variants::in_heading(own_title)) {
            let refusal = variants::refusal(variant);
            return Err(format!("by its title, {refusal}"));
        }
        if own_title.is_empty() {
            entry.puzzle.set_title(&self.title);
        }
        Ok(())
    }

    /// A title is for one puzzle, but a variant holds until the next heading.
    pub fn pass_puzzle(&mut self) {
        self.title.clear();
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

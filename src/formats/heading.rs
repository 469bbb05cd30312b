//! What the lines above a puzzle say about it.

use super::entry::{Caveat, Entry, Form, TextAbove};
use super::names::{self, Role};
use super::variants::{self, Variant};

/// A longer line is prose.
const LONGEST_TITLE: usize = 80;

/// The letters of an .sdk file's headers, but for `D`, the description.
const OTHER_HEADERS: [char; 9] = ['A', 'B', 'C', 'H', 'L', 'N', 'S', 'T', 'U'];

/// How the lines start that QQwing prints between puzzles.
const STATISTICS: [&str; 3] = ["Number of ", "Difficulty:", "Time:"];

#[derive(Default)]
pub(super) struct Heading {
    title: String,
    text_above: TextAbove,
    /// Every grid since solutions were announced has been a full one.
    is_among_solutions: bool,
    variant: Option<Variant>,
    /// The heading that named the variant has another heading under it. So it is that of a section,
    /// and holds for more than one puzzle.
    is_section: bool,
    has_passed_puzzle: bool,
}

impl Heading {
    /// Takes in a line that holds no puzzle.
    pub fn read_line(&mut self, line: &str) {
        let line = line.trim();
        self.text_above = self.text_above.max(classify(line)).max(TextAbove::Gap);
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

    /// Takes in the label on the line where a puzzle starts, as in `solution = [[5, 3`.
    pub fn read_label(&mut self, line: &str) {
        if line.starts_with(char::is_alphabetic)
            && let Some(end) = line.find([':', '='])
        {
            self.text_above = self.text_above.max(classify(&line[..=end]));
        }
    }

    /// Titles an entry that has no title of its own, and notes what was said of it.
    pub fn apply(&mut self, entry: &mut Entry) {
        self.is_among_solutions = (self.is_among_solutions
            || self.text_above == TextAbove::Solution)
            && entry.game.puzzle().clues().is_full();
        entry.text_above = if self.is_among_solutions {
            TextAbove::Solution
        } else {
            self.text_above.min(TextAbove::Sentence)
        };
        let own_title = entry.game.title();
        // A setter's title may be anything, and the search for solutions tells better if a rule is missing.
        if entry.form != Form::Native
            && entry.game.published().is_none()
            && let Some(variant) = self.variant.or_else(|| variants::in_heading(own_title))
            && variant.is_missing_from(entry.game.layout().rules())
        {
            entry.caveat = Some(Caveat::CalledVariant(variant));
        }
        if entry.form.is_bare() {
            entry.suggest_title(&self.title);
        }
    }

    /// Whether the lines read so far would say nothing of the next puzzle.
    pub fn has_nothing_pending(&self) -> bool {
        self.text_above == TextAbove::Nothing && !self.is_among_solutions && self.variant.is_none()
    }

    /// Forgets the title, which is for one puzzle. A variant holds at least until the next heading.
    pub fn end_puzzle(&mut self) {
        self.title.clear();
        (self.text_above, self.has_passed_puzzle) = (TextAbove::Nothing, true);
    }
}

fn classify(line: &str) -> TextAbove {
    let is_word = |word: &&str| word.starts_with(char::is_alphabetic);
    match line.split_whitespace().filter(is_word).take(12).count() {
        _ if is_statistic(line) || !line.contains(char::is_alphabetic) => TextAbove::Nothing,
        _ if names::has_word(
            line,
            &["solution", "solutions", "solved", "answer", "answers"],
        ) =>
        {
            TextAbove::Solution
        }
        12.. => TextAbove::Sentence,
        _ if line.ends_with([':', '=']) && Role::of(line) == Role::Answers => TextAbove::Sentence,
        3.. if !is_title(line) => TextAbove::Sentence,
        _ => TextAbove::Nothing,
    }
}

/// Not a sentence, markup, code or a statistic.
fn is_title(words: &str) -> bool {
    !words.ends_with(['.', '?', '!', ':', ','])
        && !words.starts_with(['[', '<', '`', '!'])
        && !words.contains(['=', ';', '{', '}', '\t'])
        && !is_statistic(words)
}

fn is_statistic(words: &str) -> bool {
    words.contains("Round:") || STATISTICS.iter().any(|start| words.starts_with(start))
}

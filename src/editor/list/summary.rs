//! What the list says of each entry.
//!
//! The filter searches these very words, since a person types what they see.

use unicode_normalization::UnicodeNormalization as _;
use unicode_normalization::char::is_combining_mark;

use crate::editor::document::short_title;
use crate::formats::ReadError;
use crate::grid::Game;
use crate::text::{Text, one_line, text};

/// The two lines of an entry in the list.
pub(crate) struct Summary {
    pub name: Text,
    pub detail: Text,
}

impl Summary {
    pub fn of(index: usize, entry: Result<&Game, &ReadError>) -> Self {
        let number = index + 1;
        match entry {
            Ok(game) => Self {
                name: name(number, game),
                detail: detail(game),
            },
            Err(error) => Self {
                name: text!(list_unreadable, number),
                detail: error.into(),
            },
        }
    }

    /// Whether `phrase`, which is [`normalised`], starts at a word of either line.
    pub fn has(&self, phrase: &str) -> bool {
        [&self.name, &self.detail]
            .into_iter()
            .any(|line| has_phrase(&line.to_string(), phrase))
    }
}

/// Whether `phrase`, which is [`normalised`], starts at a word of `line`.
pub fn has_phrase(line: &str, phrase: &str) -> bool {
    let line = normalised(line);
    let is_word_start =
        |start: usize| !line[..start].ends_with(|c: char| c.is_ascii_alphanumeric());
    line.match_indices(phrase)
        .any(|(start, _)| is_word_start(start))
}

fn name(number: usize, game: &Game) -> Text {
    match one_line(game.title()) {
        title if title.is_empty() => text!(list_untitled, number),
        title if title.contains(char::is_alphabetic) => {
            text!(list_titled, number, title = short_title(&title))
        }
        title => text!(
            list_titled_in_figures,
            number,
            title = Text::Verbatim(title)
        ),
    }
}

fn detail(game: &Game) -> Text {
    let size = Some(game.layout().label());
    let clues = game.clues().amount();
    let progress = game.has_work().then(|| {
        if game.is_solved() || (game.is_full() && game.shows_solution()) {
            text!(list_solved)
        } else {
            text!(list_started)
        }
    });
    Text::joined(" · ", [size, Some(clues), progress].into_iter().flatten())
}

/// The form in which the filter compares words, so that `12000` finds 12,000 or 12.000, `6x6` finds
/// 6×6, and `facil` finds Fácil.
pub fn normalised(text: &str) -> String {
    let is_left_out = |c: char| matches!(c, ',' | '.' | '\u{A0}') || is_combining_mark(c);
    let letters = text.trim().nfd().filter(|&c| !is_left_out(c));
    letters
        .flat_map(char::to_lowercase)
        .map(|c| if c == '×' { 'x' } else { c })
        .collect()
}

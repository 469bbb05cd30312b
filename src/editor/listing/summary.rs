//! What the list says of each entry, which is also what its filter searches.

use crate::formats::ReadError;
use crate::grid::Game;
use crate::words::{counted, grouped, one_line};

/// The two lines of an entry in the list.
pub(crate) struct Summary {
    pub name: String,
    pub detail: String,
}

impl Summary {
    pub fn of(index: usize, entry: Result<&Game, &ReadError>) -> Self {
        let number = grouped(index + 1);
        let game = match entry {
            Ok(game) => game,
            Err(error) => {
                let name = format!("{number} · Unreadable");
                return Self {
                    name,
                    detail: error.to_string(),
                };
            }
        };
        let name = match one_line(game.title()) {
            title if title.is_empty() => format!("Puzzle {number}"),
            title if !title.contains(char::is_alphabetic) => format!("Puzzle {number} · {title}"),
            title => format!("{number} · {title}"),
        };
        let mut detail = counted(game.count(|contents| contents.clue.is_some()), "clue");
        if game.layout().size() != 9 {
            detail = format!("{} · {detail}", game.layout());
        }
        if game.has_work() {
            let is_done = game.is_solved() || (game.is_full() && game.shows_solution());
            detail.push_str(if is_done { " · solved" } else { " · started" });
        }
        Self { name, detail }
    }

    /// Whether `phrase`, which is in lower case, starts at a word.
    pub(super) fn has(&self, phrase: &str) -> bool {
        [&self.name, &self.detail].into_iter().any(|line| {
            let line = normal(line);
            let is_word_start =
                |start: usize| !line[..start].ends_with(|c: char| c.is_ascii_alphanumeric());
            line.match_indices(phrase)
                .any(|(start, _)| is_word_start(start))
        })
    }
}

/// So that `12000` finds 12,000, and `6x6` finds 6×6.
pub(super) fn normal(text: &str) -> String {
    text.trim()
        .to_lowercase()
        .replace(',', "")
        .replace('×', "x")
}

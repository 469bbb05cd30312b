//! A setter's name, words and solution as Ninefold writes them, in RON and in JSON.

use serde::{Deserialize, Serialize};

use super::own_variant::is_default;
use crate::formats::error::Fault;
use crate::grid::{About, Digit, Game, Grid, Published};
use crate::text::text;

#[derive(Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Setter {
    #[serde(skip_serializing_if = "is_default")]
    name: String,
    #[serde(skip_serializing_if = "is_default")]
    text: String,
    /// A symbol for each cell.
    #[serde(skip_serializing_if = "is_default")]
    solution: String,
    #[serde(skip_serializing_if = "is_default")]
    unread_drawings: bool,
}

impl Setter {
    pub fn of(game: &Game) -> Self {
        let solution = game.published_solution().into_iter().flat_map(Grid::filled);
        Self {
            name: game.about().setter().to_owned(),
            text: game.about().text().to_owned(),
            solution: solution.map(|(_, digit)| digit.symbol()).collect(),
            unread_drawings: game
                .published()
                .is_some_and(|published| published.has_unread_drawings),
        }
    }

    /// `game` must already have its clues. A fault points `at` this text.
    pub fn add_to<'a>(self, game: &mut Game, at: &'a str) -> Result<(), Fault<'a>> {
        if self.name.chars().count() > About::NAME_LIMIT
            || self.text.chars().count() > About::TEXT_LIMIT
        {
            return Err(Fault::new(
                at,
                text!(
                    read_setter_too_long,
                    name = About::NAME_LIMIT,
                    text = About::TEXT_LIMIT
                ),
            ));
        }
        let solution = Grid::full(game.layout(), self.solution.chars().map(Digit::from_symbol));
        if solution.is_none() && !self.solution.is_empty() {
            return Err(Fault::new(at, text!(read_bad_solution)));
        }
        let published = Published {
            clues: game.clues(),
            solution,
            has_unread_drawings: self.unread_drawings,
        };
        game.set_about(About::new(&self.name, &self.text, published));
        Ok(())
    }
}

//! The title of a generated puzzle, such as "Medium (seed 7)" or "Hard killer for x-wing (seed 7, no. 2)".
//!
//! It is all that a file says of where the puzzle came from. So it is read as well as written, and
//! is the same in every language.

use super::kind::VariantKind;
use super::recipe::{Difficulty, Recipe};
use crate::logic::{Entry, Level};

fn capitalised(name: &str) -> String {
    let (initial, rest) = name.split_at(1);
    initial.to_uppercase() + rest
}

/// The title of a day's puzzle. Its `seed` is its date, as in 20261230.
pub(crate) fn daily_title(level: Level, seed: u64) -> String {
    let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
    format!(
        "{} (daily {year}-{month:02}-{day:02})",
        capitalised(level.name())
    )
}

/// The level and the date that `title` names, if it is that of a day's puzzle.
pub(crate) fn day_in_title(title: &str) -> Option<(Level, &str)> {
    let (_, date) = title.strip_suffix(')')?.split_once(" (daily ")?;
    let seed = date.replace('-', "").parse().ok()?;
    let level = Level::ALL
        .into_iter()
        .find(|&level| daily_title(level, seed) == title)?;
    Some((level, date))
}

/// The title of the puzzle at `index` in the series of `seed`.
pub(super) fn write(recipe: &Recipe, seed: u64, index: u64) -> String {
    let mut words = vec![recipe.difficulty.name()];
    words.extend(recipe.variant.map(VariantKind::name));
    words.extend(
        recipe
            .technique
            .into_iter()
            .flat_map(|technique| ["for", technique.name().id]),
    );
    let name = capitalised(&words.join(" "));
    match index {
        0 => format!("{name} (seed {seed})"),
        _ => format!("{name} (seed {seed}, no. {})", index + 1),
    }
}

impl Recipe {
    /// What `title` says of its puzzle, if that was generated. It says nothing of size or symmetry.
    pub fn in_title(title: &str) -> Option<Self> {
        if let Some((level, _)) = day_in_title(title) {
            return Some(Self::new(level));
        }
        let (name, series) = title.strip_suffix(')')?.split_once(" (seed ")?;
        let (seed, number) = series.split_once(", no. ").unwrap_or((series, "1"));
        let seed = seed.parse().ok()?;
        let index = number.parse::<u64>().ok()?.checked_sub(1)?;
        let has = |word: &str| name.split(' ').any(|own| own.eq_ignore_ascii_case(word));
        let recipe = Self {
            difficulty: Difficulty::ALL
                .into_iter()
                .find(|difficulty| has(difficulty.name()))?,
            variant: VariantKind::ALL.into_iter().find(|kind| has(kind.name())),
            technique: name
                .split_once(" for ")
                .and_then(|(_, id)| Entry::with_id(id)),
            ..Self::new(Level::Easy)
        };
        (write(&recipe, seed, index) == title).then_some(recipe)
    }
}

/// The level that `title` names, if it is that of a generated puzzle.
pub(crate) fn level_in_title(title: &str) -> Option<Level> {
    Recipe::in_title(title).map(|recipe| recipe.difficulty.level())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_titles_name_a_level() {
        assert_eq!(level_in_title("Hard (seed 7)"), Some(Level::Hard));
        assert_eq!(level_in_title("Easy (seed 0, no. 1200)"), Some(Level::Easy));
        assert_eq!(level_in_title("Hard (daily 2027-01-05)"), Some(Level::Hard));
        assert_eq!(
            level_in_title("Beginner killer (seed 7)"),
            Some(Level::Easy)
        );
        assert_eq!(
            level_in_title("Hard jigsaw for x-wing (seed 7)"),
            Some(Level::Hard)
        );
        for other in [
            "Hard for me (seed 7)",
            "Hard (daily 2027-1-5)",
            "Hard",
            "My hard (seed 7)",
            "Hard (seed x)",
            "Hard (seed 7, no. 0)",
        ] {
            assert_eq!(level_in_title(other), None, "{other}");
        }
    }
}

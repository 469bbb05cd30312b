//! The title of a generated puzzle, such as "Medium (seed 7)" or "Medium (seed 7, no. 2)".
//!
//! It is all that a file says of where the puzzle came from. So it is read as well as written, and
//! is the same in every language.

use crate::logic::Level;

/// For the puzzle at `index` in the series of `seed`.
pub(super) fn write(level: Level, seed: u64, index: u64) -> String {
    let (initial, rest) = level.name().split_at(1);
    let level = initial.to_uppercase() + rest;
    match index {
        0 => format!("{level} (seed {seed})"),
        _ => format!("{level} (seed {seed}, no. {})", index + 1),
    }
}

/// The level that `title` names, if it is that of a generated puzzle.
pub(crate) fn level_in_title(title: &str) -> Option<Level> {
    let (_, series) = title.strip_suffix(')')?.split_once(" (seed ")?;
    let (seed, number) = series.split_once(", no. ").unwrap_or((series, "1"));
    let (seed, index) = (
        seed.parse().ok()?,
        number.parse::<u64>().ok()?.checked_sub(1)?,
    );
    Level::ALL
        .into_iter()
        .find(|&level| write(level, seed, index) == title)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_titles_name_a_level() {
        assert_eq!(level_in_title("Hard (seed 7)"), Some(Level::Hard));
        assert_eq!(level_in_title("Easy (seed 0, no. 1200)"), Some(Level::Easy));
        for other in [
            "Hard",
            "My hard (seed 7)",
            "Hard (seed x)",
            "Hard (seed 7, no. 0)",
        ] {
            assert_eq!(level_in_title(other), None, "{other}");
        }
    }
}

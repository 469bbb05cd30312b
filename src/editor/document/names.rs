//! How a puzzle's title and a file's name are shown.

use std::path::Path;

use crate::generate::{Recipe, day_in_title};
use crate::text::{Text, text};

/// The title as it is shown without details. That of a generated puzzle is just its level.
pub(crate) fn short_title(title: &str) -> Text {
    if let Some((level, date)) = day_in_title(title) {
        return text!(daily_title, level, date = Text::verbatim(date));
    }
    Recipe::in_title(title)
        .map_or_else(|| Text::verbatim(title), |recipe| recipe.difficulty.label())
}

/// The last part of `path`, fit to show.
pub(crate) fn file_name(path: &Path) -> Text {
    path.file_name().map_or(path, Path::new).into()
}

//! Suggesting file names, and making sense of typed ones.

use std::path::{Path, PathBuf};

use crate::editor::desk::{Desk, FileRequest, Purpose};
use crate::editor::document::{Origin, file_name};

/// Starts beside the open file, or else beside the last one used.
pub(super) fn request(purpose: Purpose, desk: &Desk) -> FileRequest {
    let snapshot = desk.document.snapshot();
    let last_used = desk.settings.get().recent_files.first();
    let neighbour = snapshot.origin.path().or(last_used.map(PathBuf::as_path));
    let name = match (purpose, &snapshot.origin) {
        (Purpose::Open, _) => String::new(),
        (Purpose::Save, Origin::Nowhere) => name_from_title(snapshot.current.title()),
        (Purpose::Save, Origin::File(path)) => file_name(path),
        // Not the imported file's own name, which may well end in `.ron` too.
        (Purpose::Save, Origin::Imported(path)) => {
            format!("{} (Ninefold).ron", file_name(&path.with_extension("")))
        }
    };
    FileRequest {
        purpose,
        folder: neighbour.and_then(Path::parent).map(Path::to_owned),
        name,
    }
}

/// Keeps only what every file system takes, and what no program reads as an option.
fn name_from_title(title: &str) -> String {
    const LONGEST: usize = 60;
    let words = title.split(|c: char| !c.is_alphanumeric() && c != '-');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let name: String = words.join(" ").chars().take(LONGEST).collect();
    match name.trim_matches([' ', '-']) {
        "" => "puzzle.ron".to_owned(),
        name => format!("{name}.ron"),
    }
}

/// Takes off the quotes that copying a path adds, and reads `~` as the home folder.
pub(super) fn typed_path(text: &str) -> PathBuf {
    let text = text.trim();
    let unquoted = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    let path = Path::new(unquoted('"').or(unquoted('\'')).unwrap_or(text));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

/// A path that stays right in the list of recent files, wherever the program starts next.
pub(in crate::editor) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// The path with `.ron` added, if it lacks that. A folder is left to fail under its own name.
pub(super) fn with_missing_extension(path: &Path) -> Option<PathBuf> {
    let has_it = path
        .extension()
        .is_some_and(|e| e.eq_ignore_ascii_case("ron"));
    (!has_it && !path.is_dir()).then(|| path.with_added_extension("ron"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_never_becomes_a_path_or_an_option() {
        assert_eq!(name_from_title("Café, 2026-12-25"), "Café 2026-12-25.ron");
        assert_eq!(name_from_title("../a\0/b"), "a b.ron");
        assert_eq!(name_from_title("--help"), "help.ron");
        assert_eq!(name_from_title(" ?"), "puzzle.ron");
    }

    #[test]
    fn a_typed_path_may_be_quoted_or_start_at_home() {
        assert_eq!(typed_path(" \"a b.ron\" "), Path::new("a b.ron"));
        let home = std::env::home_dir().unwrap();
        assert_eq!(typed_path("~/a.ron"), home.join("a.ron"));
    }
}

//! Suggesting file names, and making sense of typed ones.

use std::path::{Path, PathBuf};

use url::Url;

use crate::editor::document::{Document, Origin, file_name};
use crate::editor::session::Session;
use crate::editor::view::{FileRequest, Purpose};
use crate::text::text;

const PRINTOUT_PREFIX: &str = "ninefold-";

/// Starts beside the open file, or else beside the last one used. `stem` is a name with no ending.
pub(super) fn request(purpose: Purpose, stem: &str, session: &Session) -> FileRequest {
    let origin = session.document.origin();
    let last_used = session.settings.get().recent_files.first();
    let neighbour = origin.path().or(last_used.map(PathBuf::as_path));

    // An import's own name is never suggested, though it may well have the same ending.
    let avoiding_origin = |extension| match format!("{stem}.{extension}") {
        name if origin
            .path()
            .is_some_and(|path| file_name(path).to_string() == name) =>
        {
            format!("{stem} (Ninefold).{extension}")
        }
        name => name,
    };
    let name = match (purpose, origin) {
        (Purpose::Open | Purpose::Import, _) => String::new(),
        (Purpose::Save, Origin::File(path)) => file_name(path).to_string(),
        (Purpose::Save, _) => avoiding_origin("ron"),
        (Purpose::Export(format), _) => avoiding_origin(format.extension()),
    };
    FileRequest {
        purpose,
        folder: neighbour.and_then(Path::parent).map(Path::to_owned),
        name,
    }
}

/// A name for the document's files, without their ending.
pub(super) fn stem(document: &Document) -> String {
    match document.origin().path() {
        Some(path) => file_name(&path.with_extension("")).to_string(),
        None if document.is_collection() => text!(file_stem_of_collection).to_string(),
        None => name_from_title(document.game().title()),
    }
}

/// Keeps only what every file system takes, and what no program reads as an option.
pub(super) fn name_from_title(title: &str) -> String {
    const LONGEST: usize = 60;
    let words = title.split(|c: char| !c.is_alphanumeric() && c != '-');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let name: String = words.join(" ").chars().take(LONGEST).collect();
    match name.trim_matches([' ', '-']) {
        "" => text!(file_stem_of_puzzle).to_string(),
        name => name.to_owned(),
    }
}

/// Each printout gets a new name, since on Windows a viewer's file cannot be replaced.
pub(super) fn printout(stem: &str, timestamp: i64) -> String {
    format!("{PRINTOUT_PREFIX}{timestamp}-{stem}.pdf")
}

/// Whether [`printout`] gave this name. People may put files of their own in that folder.
pub(super) fn is_printout(name: &str) -> bool {
    let parts = name
        .strip_prefix(PRINTOUT_PREFIX)
        .and_then(|rest| rest.split_once('-'));
    parts.is_some_and(|(timestamp, _)| timestamp.parse::<i64>().is_ok())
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

/// The file that `text` names in full, as a path or a `file://` address, if there is one.
pub(super) fn pasted_path(text: &str) -> Option<PathBuf> {
    let line = Some(text.trim()).filter(|line| line.len() < 4096)?;
    let path = if line.starts_with("file:") {
        Url::parse(line).ok()?.to_file_path().ok()?
    } else {
        typed_path(line)
    };
    (path.is_absolute() && path.is_file()).then_some(path)
}

/// A path that stays right in the list of recent files, wherever the program starts next.
pub(super) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// The path with its ending added, if it lacks that. A folder is left to fail under its own name.
///
/// A save always ends in `.ron`. An export keeps any ending that it was given.
pub(super) fn with_missing_extension(path: &Path, purpose: Purpose) -> Option<PathBuf> {
    let given = path
        .extension()
        .and_then(|ending| ending.to_str())
        .unwrap_or_default();
    let missing = match purpose {
        Purpose::Save if !given.eq_ignore_ascii_case("ron") => "ron",
        Purpose::Export(format) if !given.starts_with(char::is_alphabetic) => format.extension(),
        _ => return None,
    };
    (!path.is_dir()).then(|| path.with_added_extension(missing))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_never_becomes_a_path_or_an_option() {
        assert_eq!(name_from_title("Café, 2026-12-25"), "Café 2026-12-25");
        assert_eq!(name_from_title("../a\0/b"), "a b");
        assert_eq!(name_from_title("--help"), "help");
        assert_eq!(name_from_title(" ?"), "puzzle");
    }

    #[test]
    fn only_our_own_printouts_are_taken_for_such() {
        assert!(is_printout(&printout("Day 1", 1_798_675_200_000)));
        assert!(!is_printout("Day 1.pdf") && !is_printout("ninefold-for-mum.pdf"));
    }

    #[test]
    fn a_typed_path_may_be_quoted_or_start_at_home() {
        assert_eq!(typed_path(" \"a b.ron\" "), Path::new("a b.ron"));
        let home = std::env::home_dir().unwrap();
        assert_eq!(typed_path("~/a.ron"), home.join("a.ron"));
    }
}

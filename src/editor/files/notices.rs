//! What is said about opening and saving.

use std::path::Path;

use crate::editor::document::file_name;
use crate::editor::notice::{Notice, Offer, Tone};
use crate::words::printable_path;

pub(super) const INTERRUPTED: &str = "the work was interrupted";

pub(super) const NOT_SAVED: &str = "Could not save";

pub(super) fn choosing() -> Notice {
    let detail = "The file dialog is open, perhaps behind this window.";
    Notice::plain("Choose a file", detail).offering(Offer::TypePath)
}

pub(super) fn chosen_too_late() -> Notice {
    let detail = "That dialog was left open from an earlier step. Choose Open or Save again.";
    Notice::new(Tone::Warning, "Nothing was opened or saved", detail)
}

pub(super) fn not_opened(cause: &str) -> Notice {
    let detail = format!("{cause}.\nThe board is as it was.");
    Notice::new(Tone::Error, "Could not open the file", detail)
}

pub(super) fn first_of_collection() -> Notice {
    Notice::plain("Opened the first puzzle", "The file holds more than one.")
}

pub(super) fn saved(path: &Path) -> Notice {
    Notice::new(Tone::Success, "Saved", printable_path(path))
}

pub(super) fn not_saved(path: &Path, cause: &str) -> Notice {
    let name = file_name(path);
    let detail = format!("{name}: {cause}.\nNo file was changed, and your work is still here.");
    let notice = Notice::new(Tone::Error, NOT_SAVED, detail);
    notice.offering(Offer::SaveAs).until_dismissed()
}

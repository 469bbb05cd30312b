//! What is said about opening, saving, exporting and printing.

use std::path::Path;

use super::store::{Errand, Storing};
use crate::editor::document::{Document, file_name};
use crate::editor::guidance;
use crate::editor::notice::{Notice, Offer, Tone};
use crate::export::Loss;
use crate::open::OpenError;
use crate::words::{capitalised, counted, grouped, printable_path};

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

pub(super) fn paste_failed(error: &OpenError) -> Notice {
    match error {
        OpenError::Empty { .. } => not_pasted("there is no puzzle in the text on the clipboard"),
        error => not_pasted(&error.to_string()),
    }
}

fn not_pasted(cause: &str) -> Notice {
    let detail = format!("{}.\nThe board is as it was.", capitalised(cause));
    Notice::new(Tone::Warning, "Nothing was pasted", detail)
}

pub(super) fn busy() -> Notice {
    Notice::refusal(
        "Not yet",
        "Other work is under way. Try again when it ends.",
    )
}

pub(super) fn cancelled() -> Notice {
    Notice::plain("Cancelled", "Nothing was changed.")
}

/// What there is to know about a document that has just been opened.
pub(super) fn opened(document: &Document) -> Option<Notice> {
    let mut errors = document.collection().errors();
    let Some(first) = errors.next() else {
        return guidance::doubtful_clues(document);
    };
    let bad = errors.count() + 1;
    let headline = format!(
        "{} opened, {} unreadable",
        counted(document.entry_count() - bad, "puzzle"),
        grouped(bad)
    );
    let lead = if bad > 1 {
        format!("The first is at {first}.")
    } else {
        format!("{}.", capitalised(first))
    };
    let doubt = guidance::doubtful_clues(document).map(|doubt| format!("{}.", doubt.headline));
    Some(Notice::new(Tone::Warning, headline, lead).adding(doubt.unwrap_or_default()))
}

pub(super) fn storing(storing: &Storing) -> Notice {
    let name = file_name(&storing.path);
    let notice = match storing.errand {
        Errand::Save => Notice::progress("Saving…", name),
        Errand::Export(..) => Notice::progress("Exporting…", name).offering(Offer::Cancel),
        Errand::Print(..) => Notice::progress("Making the PDF…", "").offering(Offer::Cancel),
    };
    notice.at_percent(storing.percent())
}

pub(super) fn stored(storing: &Storing, loss: Loss) -> Notice {
    let path = printable_path(&storing.path);
    match (storing.errand, storing.snapshot.collection.errors().count()) {
        (Errand::Save, 0) => Notice::new(Tone::Success, "Saved", path),
        (Errand::Save, _) => Notice::new(
            Tone::Success,
            "Saved",
            format!("{path}\nThe unreadable entries are left out."),
        ),
        (Errand::Export(..), _) if loss.is_nothing() => {
            Notice::new(Tone::Success, "Exported", path)
        }
        (Errand::Export(..), _) => Notice::new(
            Tone::Success,
            "Exported",
            format!("{path}\n{}.", capitalised(loss)),
        ),
        (Errand::Print(..), _) => Notice::new(
            Tone::Success,
            "The PDF is made",
            "Print it from the viewer that opens.",
        ),
    }
}

pub(super) fn not_stored(errand: Errand, path: &Path, cause: &str) -> Notice {
    let detail = format!("{}: {cause}.\nNo file was changed", file_name(path));
    match errand {
        Errand::Save => {
            let notice = Notice::new(
                Tone::Error,
                NOT_SAVED,
                detail + ", and your work is still here.",
            );
            notice.offering(Offer::SaveAs).until_dismissed()
        }
        Errand::Export(..) => Notice::new(Tone::Error, "Could not export", detail + "."),
        Errand::Print(..) => Notice::new(
            Tone::Error,
            "Could not make the PDF",
            format!("{}.", capitalised(cause)),
        ),
    }
}

pub(super) fn no_viewer(path: &Path) -> Notice {
    let detail = format!(
        "No PDF viewer would open it. It is at {}",
        printable_path(path)
    );
    Notice::new(Tone::Warning, "The PDF is made, but not shown", detail)
}

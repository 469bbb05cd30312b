//! What is said about opening, saving, exporting and printing.

use std::path::Path;

use super::write_job::{WriteJob, WriteKind};
use crate::editor::document::{Document, file_name};
use crate::editor::view::{Notice, Notices, Offer, Problem, Tone};
use crate::export::Loss;
use crate::open::OpenError;
use crate::text::{Text, text};

pub(super) fn choosing() -> Notice {
    Notice::plain(text!(file_choosing), text!(file_choosing_detail)).offering(Offer::TypePath)
}

pub(super) fn chosen_too_late() -> Notice {
    Notice::new(
        Tone::Warning,
        text!(file_too_late),
        text!(file_too_late_detail),
    )
}

pub(super) fn not_opened(cause: impl Into<Text>) -> Notice {
    let detail = text!(file_not_opened_detail, cause);
    Notice::new(Tone::Error, text!(file_not_opened), detail)
}

pub(super) fn not_resumed(cause: &OpenError) -> Notice {
    Notice::new(
        Tone::Error,
        text!(file_not_resumed),
        text!(file_not_opened_detail, cause),
    )
}

pub(super) fn welcome_back(document: &Document) -> Notice {
    let notice = Notice::plain(text!(file_welcome_back), text!(file_welcome_back_detail));
    let name = document.name();
    let notice = notice.adding_if(document.is_ahead_of_its_file(), text!(file_is_behind, name));
    notice.offering(Offer::MyPuzzles).offering(Offer::NewPuzzle)
}

pub(super) fn work_on_picture() -> Notice {
    Notice::plain(text!(file_recovered), text!(file_work_on_picture))
        .offering(Offer::ReadPictureAgain)
}

pub(super) fn file_changed(name: Text) -> Notice {
    let notice = Notice::new(
        Tone::Warning,
        text!(file_changed),
        text!(file_changed_detail, name),
    );
    notice.offering(Offer::Reopen)
}

pub(super) fn file_gone(name: Text) -> Notice {
    Notice::new(
        Tone::Warning,
        text!(file_gone),
        text!(file_gone_detail, name),
    )
}

pub(super) fn reverted() -> Notice {
    Notice::plain(text!(file_reverted), text!(file_reverted_detail)).offering(Offer::MyPuzzles)
}

pub(super) fn not_reverted() -> Notice {
    Notice::refusal(text!(store_failing), text!(file_not_reverted_detail)).offering(Offer::SaveAs)
}

pub(super) fn paste_failed(error: &OpenError) -> Notice {
    let detail = match error {
        OpenError::Empty { .. } => text!(file_no_puzzle_pasted),
        cause => text!(file_not_pasted_detail, cause),
    };
    Notice::new(Tone::Warning, text!(file_not_pasted), detail)
}

pub(super) fn busy() -> Notice {
    Notice::refusal(text!(file_busy), text!(file_busy_detail))
}

pub(super) fn cancelled() -> Notice {
    Notice::plain(text!(file_cancelled), text!(file_cancelled_detail))
}

/// What there is to know about a document that has just been opened.
pub(super) fn opened(document: &Document) -> Option<Notice> {
    if document.collection().is_export {
        return Some(Notice::plain(
            text!(file_is_export),
            text!(file_is_export_detail),
        ));
    }
    let (collection, caveat) = (document.collection(), document.caveat());
    let is_ahead = document.is_ahead_of_its_file();
    let behind = text!(file_is_behind, name = document.name());
    let bad = collection.errors().count();
    let count = document.entry_count() - bad;
    let passed_over = collection.mentions.first().map(|cause| {
        text!(
            file_passed_over_detail,
            count = collection.mentions.len(),
            cause
        )
    });
    let passed_over = passed_over.or_else(|| {
        collection
            .unread
            .as_ref()
            .map(|cause| text!(card_cause, cause))
    });
    let notice = match (collection.errors().next(), passed_over) {
        (Some(cause), passed_over) => {
            let detail = text!(file_first_unreadable, bad, cause);
            Notice::new(Tone::Warning, text!(file_partly_opened, count, bad), detail)
                .adding(passed_over.unwrap_or_default())
        }
        _ if is_ahead => {
            return Some(Notice::plain(text!(file_recovered), behind).offering(Offer::Revert));
        }
        (None, Some(detail)) => Notice::new(Tone::Warning, text!(file_passed_over), detail),
        (None, None) => return caveat,
    };
    let caveat = collection
        .caveat(document.index())
        .map(|cause| text!(card_cause, cause));
    Some(
        notice
            .adding(caveat.unwrap_or_default())
            .adding_if(is_ahead, behind)
            .offering_if(is_ahead, Offer::Revert),
    )
}

pub(super) fn writing(writing: &WriteJob) -> Notice {
    let name = file_name(&writing.path);
    let notice = match writing.kind {
        WriteKind::Save => Notice::progress(text!(file_saving), name),
        WriteKind::Export => Notice::progress(text!(file_exporting), name),
        WriteKind::Print => Notice::progress(text!(file_printing), Text::EMPTY),
    };
    let notice = notice.offering_if(writing.kind != WriteKind::Save, Offer::Cancel);
    notice.at_percent(writing.percent())
}

pub(super) fn written(writing: &WriteJob, loss: Loss) -> Notice {
    let under_path = |remark: Option<Text>| {
        Text::joined(
            "\n",
            [writing.path.as_path().into(), remark.unwrap_or_default()],
        )
    };
    let (headline, detail) = match writing.kind {
        WriteKind::Save => {
            let error = writing.snapshot.collection.errors().next();
            let remark = error.map(|_| text!(file_saved_in_part));
            (text!(file_saved), under_path(remark))
        }
        WriteKind::Export => {
            let remark = (!loss.is_nothing()).then(|| text!(card_cause, cause = loss));
            (text!(file_exported), under_path(remark))
        }
        WriteKind::Print => (text!(file_printed), text!(file_printed_detail)),
    };
    let tone = if writing.is_behind {
        Tone::Warning
    } else {
        Tone::Success
    };
    Notice::new(tone, headline, detail).adding_if(writing.is_behind, text!(file_lacks_unstored))
}

/// A failed save stays on the card until it is dismissed.
pub(super) fn not_written(kind: WriteKind, path: &Path, cause: Text, notices: &mut Notices) {
    let (name, error) = (file_name(path), |headline, detail| {
        Notice::new(Tone::Error, headline, detail)
    });
    match kind {
        WriteKind::Save => {
            let notice = error(
                text!(file_not_saved),
                text!(file_not_saved_detail, name, cause),
            );
            notices.warn(Problem::NotSaved, notice.offering(Offer::SaveAs));
        }
        WriteKind::Export => notices.tell(error(
            text!(file_not_exported),
            text!(file_not_exported_detail, name, cause),
        )),
        WriteKind::Print => {
            notices.tell(error(text!(file_not_printed), text!(card_cause, cause)));
        }
    }
}

pub(super) fn no_viewer(path: &Path) -> Notice {
    Notice::new(
        Tone::Warning,
        text!(file_no_viewer),
        text!(file_no_viewer_detail, path),
    )
}

//! Copy: the open puzzle to the clipboard, in any format.

use std::io;

use super::desk::{Desk, Effect};
use super::job::Job;
use super::notice::{Notice, Offer, Tone};
use crate::export::{self, Format, Loss, Options, Part};
use crate::grid::Game;
use crate::solve::Monitor;
use crate::words::{capitalised, reason};

/// A picture may have to search the system's fonts, which is too slow for a frame.
pub(super) struct Copying {
    job: Job<io::Result<Effect>>,
    notice: Notice,
}

impl Copying {
    pub fn start(format: Format, part: Part, desk: &Desk) -> Self {
        let game = desk.document.game().clone();
        let notice = copied(&game, format, part);
        let job = Job::spawn(&desk.wake, move || {
            if format == Format::Png {
                return export::bitmap(&game, part).map(Effect::CopyPicture);
            }
            let (mut bytes, options) = (Vec::new(), Options::new(format, part));
            export::write([game].into_iter(), options, &mut bytes, &Monitor::default())?;
            let text = String::from_utf8_lossy(&bytes);
            Ok(Effect::CopyText(text.trim_end_matches('\n').to_owned()))
        });
        Self { job, notice }
    }

    /// Returns whether the copy has ended.
    pub fn poll(&self, desk: &mut Desk) -> bool {
        let Some(result) = self.job.poll() else {
            return false;
        };
        let notice = match result.unwrap_or_else(|_| Err(io::ErrorKind::Interrupted.into())) {
            Ok(effect) => {
                desk.effects.push(effect);
                self.notice.clone()
            }
            Err(error) => Notice::new(
                Tone::Error,
                "Could not copy",
                format!("{}.", capitalised(reason(&error))),
            ),
        };
        desk.notices.tell(notice);
        true
    }
}

fn copied(game: &Game, format: Format, part: Part) -> Notice {
    let loss = Loss::of(game, format, part);
    let hides_solution = part == Part::Clues && game.shows_solution() && format != Format::Ron;
    let notice = Notice::new(Tone::Success, format!("Copied: {}", format.label()), "");
    let notice = match (loss.is_nothing(), hides_solution) {
        (false, _) if format.is_drawn() => notice.adding("It shows the clues alone."),
        (false, _) => notice.adding(format!("In this format, {loss}.")),
        (true, true) => notice.adding("The solver's digits are left out."),
        (true, false) => notice,
    };
    let has_more =
        loss.drops_answers() || hides_solution || (format.is_drawn() && !loss.is_nothing());
    notice.offering_if(has_more, Offer::CopyBoard(format))
}

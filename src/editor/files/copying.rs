//! Copy: the open puzzle to the clipboard, in any format.

use std::io;

use crate::editor::command::{Command, Pixels};
use crate::editor::runtime::Job;
use crate::editor::session::Session;
use crate::editor::view::{Effect, Notice, Offer, Tone};
use crate::export::{self, Format, Loss, Options, Part};
use crate::grid::Game;
use crate::solve::Monitor;
use crate::text::{Text, text};

/// A picture may have to search the system's fonts, which is too slow for a frame.
pub(crate) struct Copying {
    job: Job<io::Result<Effect>>,
    notice: Notice,
}

impl Copying {
    /// The formats that `game` can be copied in.
    pub fn choices(game: &Game) -> Vec<(Text, Command)> {
        let fitting = Format::ALL
            .into_iter()
            .filter(|&format| format != Format::Pdf && format.holds(game));
        fitting
            .map(|format| (format.label(), Command::Copy(format, Part::Clues)))
            .collect()
    }

    pub fn start(format: Format, part: Part, session: &Session) -> Self {
        let game = session.document.game().clone();
        let notice = copied(&game, format, part);
        let options = Options {
            digits: session.settings.get().digit_style,
            ..Options::new(format, part)
        };
        let job = Job::start(&session.runtime, move |_| Ok(copy(game, options)));
        Self { job, notice }
    }

    /// Returns whether the copy has ended.
    pub fn poll(&self, session: &mut Session) -> bool {
        let Some(result) = self.job.poll() else {
            return false;
        };
        let notice = match result.unwrap_or_else(|_| Err(io::ErrorKind::Interrupted.into())) {
            Ok(effect) => {
                session.effects.push(effect);
                self.notice.clone()
            }
            Err(error) => Notice::new(
                Tone::Error,
                text!(file_not_copied),
                text!(card_cause, cause = &error),
            ),
        };
        session.notices.tell(notice);
        true
    }
}

fn copy(game: Game, options: Options) -> io::Result<Effect> {
    if options.format == Format::Png {
        let bitmap = export::bitmap(&game, options)?;
        let (size, bytes) = (bitmap.size(), bitmap.rgba().to_vec());
        return Ok(Effect::CopyPicture(Pixels { size, bytes }));
    }
    let mut bytes = Vec::new();
    export::write([game].into_iter(), options, &mut bytes, &Monitor::default())?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(Effect::CopyText(text.trim_end_matches('\n').to_owned()))
}

fn copied(game: &Game, format: Format, part: Part) -> Notice {
    let loss = Loss::of(game, format, part);
    let hides_solution = part == Part::Clues && game.shows_solution() && format != Format::Ron;
    let notice = Notice::new(
        Tone::Success,
        text!(file_copied, format = format.label()),
        Text::EMPTY,
    );
    let notice = match (loss.is_nothing(), hides_solution) {
        (false, _) if format.is_drawn() => notice.adding(text!(file_copied_clues)),
        (false, _) => notice.adding(text!(file_loss, loss)),
        (true, true) => notice.adding(text!(file_copied_unsolved)),
        (true, false) => notice,
    };
    let has_more =
        loss.drops_answers() || hides_solution || (format.is_drawn() && !loss.is_nothing());
    notice.offering_if(has_more, Offer::CopyBoard(format))
}

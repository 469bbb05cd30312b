//! The Solve command: a search in the background, and what is said of its result.

use super::document::{Cause, Document, Revision};
use super::guidance;
use super::job::{Job, Waker};
use super::notice::{Notice, Offer, Tone};
use crate::check::{self, Limit, Marking, Work};
use crate::grid::Game;
use crate::solve::{Interrupted, Monitor, Verdict, solve_watched};
use crate::words::counted;

pub(super) struct Solving {
    job: Job<(Verdict, Option<Marking>)>,
    revision: Revision,
}

impl Solving {
    pub fn start(document: &Document, wake: &Waker) -> Self {
        let game = document.shared_game();
        let solve = move |monitor: &Monitor| {
            let verdict = solve_watched(&game.clues(), monitor)?;
            let work = Work {
                game: &game,
                disputes: &[],
            };
            let time = Limit::BRIEF_TIME;
            let marking = check::mark(work, &verdict, Limit { monitor, time });
            Ok((verdict, marking))
        };
        Self {
            job: Job::search(wake, Monitor::default(), solve),
            revision: document.revision(),
        }
    }

    /// The board has changed since the search began, so its result must not land.
    pub fn is_stale(&self, document: &Document) -> bool {
        document.revision() != self.revision
    }

    pub fn poll(&self) -> Option<Result<(Verdict, Option<Marking>), Interrupted>> {
        self.job.poll()
    }

    pub fn progress(&self) -> Option<Notice> {
        let guesses = counted(self.job.guesses(), "guess");
        let notice = Notice::progress("Solving…", format!("{guesses} so far."));
        (self.job.is_slow()).then(|| notice.offering(Offer::Cancel))
    }
}

/// Puts the solution on the board, and says what holds.
pub(super) fn land(verdict: &Verdict, marking: &Marking, document: &mut Document) -> Notice {
    document.edit(Cause::Board, |p| p.show_solution(&marking.solution));
    let game = document.game();
    let notice = match verdict {
        _ if !marking.miscopies.is_empty() => {
            let detail = "A small change of clues would fit your answers better.";
            let notice = Notice::new(Tone::Warning, "Solved, but a clue may be miscopied", detail);
            notice.adding(about_answers(game)).offering(Offer::Diagnose)
        }
        _ if game.is_bare_solution() => guidance::finished(game),
        Verdict::Several(_) if !game.has_clues() => {
            let detail = "There are no clues, so this is one grid of many. \
                          If you typed clues as answers, select them and use Edit → Turn into clues.";
            Notice::new(Tone::Warning, "Several solutions", detail)
        }
        Verdict::Several(_) => {
            let detail = "This is one of them. A clue may be missing.";
            let notice = Notice::new(Tone::Warning, "Several solutions", detail);
            notice.adding(about_answers(game)).offering(Offer::Diagnose)
        }
        _ => Notice::new(Tone::Success, "Solved", "This puzzle has one solution.")
            .adding(about_answers(game)),
    };
    let notice = notice.cut_short_if(marking.is_cut_short);
    if game.shows_solution() {
        return notice.offering(Offer::HideSolution);
    }
    notice
}

pub(super) fn interrupted() -> Notice {
    let detail = "It had no verdict yet, and put nothing on the board.";
    Notice::plain("Solving stopped", detail)
}

fn about_answers(game: &Game) -> String {
    let answers = game.answer_order().len();
    match game.count(|contents| contents.corrected().is_some()) {
        0 if answers == 0 => String::new(),
        0 if game.shows_solution() => "Your answers so far are right.".to_owned(),
        0 => "Every answer is right.".to_owned(),
        wrong => format!("Corrected {}, crossed out.", counted(wrong, "answer")),
    }
}

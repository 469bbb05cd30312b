//! Solving: a search in the background, and what is said of its result.

use super::behaviour::{Behaviour, Next};
use crate::check::{self, Limit, Marking, Submission};
use crate::editor::command::{Command, FileCommand, Reply};
use crate::editor::document::{Revision, Target};
use crate::editor::guidance;
use crate::editor::runtime::Job;
use crate::editor::session::Session;
use crate::editor::view::{Notice, Offer, Question, Tone};
use crate::grid::Game;
use crate::solve::{Interrupted, Verdict, solve_watched};
use crate::text::{Text, text};

pub(crate) struct SolveMode {
    job: Job<(Verdict, Option<Marking>)>,
    /// The revision that is being solved. If the board changes, the result is dropped.
    revision: Revision,
    /// It would spoil a puzzle that was made to be played, so the result waits for a yes.
    is_asking: bool,
}

impl SolveMode {
    pub fn start(session: &Session) -> Self {
        let game = session.document.shared_game();
        let job = Job::start(&session.runtime, move |monitor| {
            let verdict = solve_watched(&game.clues(), monitor)?;
            let submission = Submission {
                game: &game,
                disputes: &[],
            };
            let time = Limit::BRIEF_TIME;
            let marking = check::mark(submission, &verdict, Limit { monitor, time });
            Ok((verdict, marking))
        });
        let revision = session.document.revision();
        let is_asking = session.document.is_generated() && !session.game().is_full();
        Self {
            job,
            revision,
            is_asking,
        }
    }
}

impl Behaviour for SolveMode {
    fn handle(&mut self, command: Command, session: &mut Session) -> Next {
        match command {
            Command::Solve => Next::Stay,
            Command::File(FileCommand::Reply(Reply::Solve)) => {
                self.is_asking = false;
                Next::Stay
            }
            Command::Cancel | Command::File(FileCommand::Reply(Reply::Cancel))
                if self.is_asking =>
            {
                Next::Leave
            }
            // Quit, for one, has a question of its own.
            Command::File(_) if self.is_asking => Next::LeaveFor(command),
            Command::Cancel => {
                session.notices.tell(interrupted());
                Next::Leave
            }
            command => Next::leave_or_pass(command),
        }
    }

    fn poll(&mut self, session: &mut Session) -> Next {
        if self.is_asking {
            return Next::Stay;
        }
        let (verdict, marking) = match self.job.poll() {
            None => return Next::Stay,
            Some(Ok(result)) => result,
            Some(Err(Interrupted)) => {
                session.notices.tell(interrupted());
                return Next::Leave;
            }
        };
        session.status.learn(&verdict, &session.runtime);
        // "No solution" alone would leave the person comparing every cell.
        let Some(marking) = marking else {
            return Next::Check;
        };
        let doubts_clues = !marking.repairs.is_empty() && !session.trusts_clues();
        session
            .document
            .edit(Target::Board, |game| game.show_solution(&marking.solution));
        let notice = solved(&verdict, doubts_clues, session.game())
            .after_warning(session.hidden_rule())
            .cut_short_if(marking.is_cut_short)
            .offering_if(session.game().shows_solution(), Offer::HideSolution);
        session.notices.tell(notice);
        Next::Leave
    }

    fn follow(&mut self, session: &mut Session) -> Next {
        if session.document.revision() == self.revision {
            return Next::Stay;
        }
        session.notices.tell_if_quiet(interrupted());
        Next::Leave
    }

    fn survives_opening(&mut self, session: &mut Session) -> bool {
        session.notices.tell_if_quiet(interrupted());
        false
    }

    fn escape(&self, _session: &Session) -> Command {
        Command::Cancel
    }

    fn progress(&self) -> Option<Notice> {
        let detail = text!(solve_progress_detail, count = self.job.guesses());
        let notice = Notice::progress(text!(solve_progress), detail).offering(Offer::Cancel);
        (self.is_working() && self.job.is_slow()).then_some(notice)
    }

    fn question(&self) -> Option<Question> {
        self.is_asking.then_some(Question::Spoil)
    }

    fn is_working(&self) -> bool {
        !self.is_asking
    }
}

/// `game` has the solution on it.
fn solved(verdict: &Verdict, doubts_clues: bool, game: &Game) -> Notice {
    let warning = |headline, detail| {
        let notice = Notice::new(Tone::Warning, headline, detail);
        notice.adding(about_answers(game)).offering(Offer::Diagnose)
    };
    match verdict {
        _ if doubts_clues => warning(text!(solve_doubt), text!(found_better_clues)),
        _ if game.is_bare_solution() => guidance::finished(game),
        _ if verdict.contradicts(game.published_solution()) => {
            Notice::new(Tone::Warning, text!(solve_by_file), about_answers(game))
        }
        Verdict::Several(_) if !game.has_clues() => {
            Notice::new(Tone::Warning, text!(solve_several), text!(solve_no_clues))
        }
        Verdict::Several(_) => warning(text!(solve_several), text!(solve_several_detail)),
        _ => Notice::new(Tone::Success, text!(solve_solved), text!(solve_unique))
            .adding(about_answers(game)),
    }
}

fn about_answers(game: &Game) -> Text {
    match game.count(|contents| contents.corrected().is_some()) {
        0 if game.answer_order().is_empty() => Text::EMPTY,
        0 if game.shows_solution() => text!(solve_right_so_far),
        0 => text!(card_all_answers_right),
        count => text!(solve_corrected, count),
    }
}

fn interrupted() -> Notice {
    Notice::plain(text!(solve_stopped), text!(solve_stopped_detail))
}

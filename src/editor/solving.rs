//! The Solve command: a search in the background, and what is said of its result.

use super::document::{Cause, Document, Revision};
use super::job::{Job, Waker};
use super::notice::{Notice, Offer, Tone};
use crate::grid::Puzzle;
use crate::solve::{Interrupted, Monitor, Verdict, solve_puzzle_watched};
use crate::words::counted;

pub(super) struct Solving {
    job: Job<Verdict>,
    revision: Revision,
}

impl Solving {
    pub fn start(document: &Document, wake: &Waker) -> Self {
        let puzzle = document.snapshot().current;
        let solve = move |monitor: &Monitor| solve_puzzle_watched(&puzzle, monitor);
        Self {
            job: Job::search(wake, Monitor::default(), solve),
            revision: document.revision(),
        }
    }

    /// The board has changed since the search began, so its result must not land.
    pub fn is_stale(&self, document: &Document) -> bool {
        document.revision() != self.revision
    }

    pub fn poll(&self) -> Option<Result<Verdict, Interrupted>> {
        self.job.poll()
    }

    pub fn progress(&self) -> Option<Notice> {
        let guesses = counted(self.job.guesses() as usize, "guess");
        let notice = Notice::progress("Solving…", format!("{guesses} so far."));
        (self.job.is_slow()).then(|| notice.offering(Offer::CancelSolve))
    }
}

/// Puts the solution on the board, if there is one, and says what holds.
pub(super) fn land(verdict: &Verdict, document: &mut Document) -> Notice {
    if let Some(solution) = verdict.solution() {
        document.edit(Cause::Board, |puzzle| puzzle.show_solution(solution));
    }
    let puzzle = document.puzzle();
    let notice = match verdict {
        Verdict::Unique(_) => {
            let detail = "This puzzle has one solution.".to_owned() + &about_answers(puzzle);
            Notice::new(Tone::Success, "Solved", detail)
        }
        Verdict::Several(_) if !puzzle.has_clues() => {
            let detail = "There are no clues, so this is one grid of many. \
                          If you typed clues as answers, select them and use Edit → Turn into clues.";
            Notice::new(Tone::Warning, "Several solutions", detail)
        }
        Verdict::Several(_) => {
            let detail = "This is one of them. A clue may be missing.".to_owned();
            let detail = detail + &about_answers(puzzle);
            Notice::new(Tone::Warning, "Several solutions", detail)
        }
        Verdict::Unsolvable => {
            let detail = "No clues conflict, yet they cannot all be right. \
                          Compare them with the original.";
            Notice::new(Tone::Error, "No solution", detail)
        }
        Verdict::Conflicting(conflict) => {
            let detail = format!("{conflict}. Correct that, then solve again.");
            Notice::new(Tone::Error, "The clues conflict", detail)
        }
    };
    if puzzle.shows_solution() {
        return notice.offering(Offer::HideSolution);
    }
    notice
}

pub(super) fn interrupted() -> Notice {
    let detail = "It had no verdict yet, and put nothing on the board.";
    Notice::plain("Solving stopped", detail)
}

fn about_answers(puzzle: &Puzzle) -> String {
    let answers = puzzle.answer_order().len();
    match puzzle.count(|contents| contents.corrected().is_some()) {
        0 if answers == 0 => String::new(),
        0 if puzzle.shows_solution() => " Your answers so far are right.".to_owned(),
        0 => " Every answer is right.".to_owned(),
        wrong => format!(" Corrected {}, crossed out.", counted(wrong, "answer")),
    }
}

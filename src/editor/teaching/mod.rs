//! Hint, "Explain the solution" and "Why not this digit?".

mod exhibit;
mod hint;
mod question;
mod task;
mod topic;
mod walkthrough;

use std::sync::Arc;

pub(crate) use self::exhibit::Exhibit;
use self::hint::Stage;
pub(crate) use self::question::WhyNot;
use self::task::{Outcome, Task};
pub(crate) use self::topic::Topic;
pub(crate) use self::walkthrough::Walkthrough;
use super::checking::Checker;
use super::command::{Command, TeachCommand};
use super::desk::Bench;
use super::guidance;
use super::job::Job;
use super::notice::{Notice, Offer, Until};
use super::scene::Scene;
use crate::grid::{Cell, Game};

#[derive(Default)]
pub(super) struct Tutor {
    pending: Option<Job<Outcome>>,
    topic: Option<Topic>,
    /// The board that those two are about.
    board: Option<Arc<Game>>,
}

impl Tutor {
    pub fn apply(&mut self, command: TeachCommand, checker: &mut Checker, bench: &mut Bench) {
        if !matches!(command, TeachCommand::Focus(_)) {
            bench.desk.notices.expire(Until::NextEdit);
        }
        let game = bench.desk.document.shared_game();
        match (command, &mut self.topic) {
            (TeachCommand::Hint, Some(Topic::Hint(hint))) => match hint.stage {
                Stage::Place => hint.stage = Stage::Technique,
                Stage::Technique => hint.stage = Stage::Reasoning,
                Stage::Reasoning => {
                    let (cause, mut notice) = hint.apply(&mut bench.desk.document);
                    bench.pen.follow(cause);
                    notice.offers.insert(0, Offer::Hint("Next hint"));
                    if !bench.desk.document.game().is_full() {
                        bench.desk.notices.tell(notice);
                    }
                }
            },
            (TeachCommand::Hint | TeachCommand::Explain, _) => {
                let trusts_clues = checker.trusts(&game);
                let is_hint = command == TeachCommand::Hint;
                checker.put_away();
                self.put_away();
                self.start(
                    if is_hint {
                        Task::Hint { trusts_clues }
                    } else {
                        Task::Explain
                    },
                    bench,
                );
            }
            (TeachCommand::ShowStep(step), Some(Topic::Path(path))) => path.show(step),
            (TeachCommand::WhyNot(cell), _)
                if game.layout().cell(cell.row(), cell.column()).is_some() =>
            {
                self.ask_about(cell, bench);
            }
            (TeachCommand::WhyNotDigit(digit), Some(Topic::Question(question)))
                if game.at(question.cell).clue.is_none()
                    && game.layout().digits().contains(digit) =>
            {
                let task = Task::WhyNot((question.cell, digit));
                self.start(task, bench);
            }
            (TeachCommand::Focus(line), Some(topic)) => topic.exhibit_mut().focus = line,
            (TeachCommand::Close, _) => self.put_away(),
            // It was meant for a topic that has gone.
            _ => {}
        }
    }

    fn ask_about(&mut self, cell: Cell, bench: &mut Bench) {
        let game = bench.desk.document.shared_game();
        bench.pen.go_to(cell);
        (self.pending, self.topic) = (None, Some(Topic::Question(WhyNot::open(cell, &game))));
        if let Some(answer) = game.at(cell).answer {
            self.start(Task::WhyNot((cell, answer)), bench);
        }
        self.board = Some(game);
    }

    fn start(&mut self, task: Task, bench: &Bench) {
        self.board = Some(bench.desk.document.shared_game());
        self.pending = Some(task.start(bench));
    }

    /// Lands the work that has ended. Returns whether it found the clues at fault.
    pub fn poll(&mut self, bench: &mut Bench) -> bool {
        let Some(outcome) = self.pending.as_ref().and_then(Job::poll) else {
            return false;
        };
        (self.pending, self.topic) = (None, None);
        let game = bench.desk.document.game();
        match outcome {
            Ok(Outcome::Topic(topic)) => self.topic = Some(*topic),
            Ok(Outcome::Finished) if game.is_solved() => {
                bench.desk.notices.tell(guidance::finished(game));
            }
            Ok(Outcome::Finished) => {
                let notice = Notice::refusal("The solution is showing", "Hide it to get a hint.");
                bench
                    .desk
                    .notices
                    .tell(notice.offering(Offer::HideSolution));
            }
            Ok(Outcome::Doubt) => return true,
            Err(_) => bench.desk.notices.tell(interrupted()),
        }
        false
    }

    /// Drops what an edit has made untrue, and takes a question to where the cursor has gone.
    pub fn follow(&mut self, bench: &mut Bench) {
        let game = bench.desk.document.game();
        if self
            .board
            .as_ref()
            .is_some_and(|board| !board.has_same_cells(game))
        {
            self.put_away();
        }
        let cursor = bench.pen.selection().cursor();
        if matches!(&self.topic, Some(Topic::Question(question)) if question.cell != cursor) {
            self.ask_about(cursor, bench);
        }
    }

    /// What `command` means while a topic is open, or why it does nothing.
    pub fn interpret(&self, command: Command) -> Result<Command, Notice> {
        let Some(topic) = &self.topic else {
            return Ok(command);
        };
        let advice = "Close the explanation to work on your own board.";
        topic
            .interpret(command)
            .ok_or_else(|| Notice::refusal("This is the explanation's board", advice))
    }

    pub fn cancel(&mut self) -> Option<Notice> {
        self.pending.take().map(|_| interrupted())
    }

    pub fn put_away(&mut self) {
        *self = Self::default();
    }

    pub fn is_working(&self) -> bool {
        self.pending.is_some()
    }

    pub fn is_open(&self) -> bool {
        self.topic.is_some()
    }

    /// The topic, while it takes the place of the pad.
    pub fn panel(&self) -> Option<&Topic> {
        self.topic.as_ref().filter(|topic| topic.takes_the_panel())
    }

    /// What the panel offers next. `mistakes` are those that a check has marked.
    pub fn next_offer(&self, mistakes: &[Cell]) -> Option<Offer> {
        match self.panel()? {
            Topic::Hint(hint) => Some(Offer::Hint(hint.apply_label())),
            Topic::Question(question) => {
                let others = mistakes
                    .iter()
                    .copied()
                    .filter(|&cell| cell != question.cell);
                others
                    .min_by_key(|&cell| (cell < question.cell, cell))
                    .map(Offer::NextMistake)
            }
            Topic::Path(_) => None,
        }
    }

    pub fn progress(&self) -> Option<Notice> {
        let notice = Notice::progress("Thinking…", "").offering(Offer::Cancel);
        self.pending.as_ref()?.is_slow().then_some(notice)
    }

    pub fn notice(&self) -> Option<Notice> {
        match self.topic.as_ref()? {
            Topic::Hint(hint) => hint.notice(),
            Topic::Path(_) | Topic::Question(_) => None,
        }
    }

    /// `own` is the board as it would be without a lesson.
    pub fn scene<'a>(&'a self, own: Scene<'a>) -> Scene<'a> {
        match &self.topic {
            Some(topic) => topic.scene(own),
            None => own,
        }
    }
}

fn interrupted() -> Notice {
    Notice::plain("Stopped", "It had found nothing yet.")
}

//! A lesson: a hint, a list of steps, "Why not this digit?", a technique's page, or practice.

mod explanation;
mod hint;
mod own_position;
mod page;
mod practice;
mod step_list;
mod task;
mod topic;
mod why_not;

use std::sync::Arc;

use self::task::{HintForm, LessonTask, TaskResult};
use self::topic::Topic;
use self::why_not::WhyNot;
use super::behaviour::{Behaviour, Next};
use crate::editor::command::{Command, LessonCommand};
use crate::editor::guidance;
use crate::editor::runtime::Job;
use crate::editor::session::Session;
use crate::editor::view::{Notice, Offer, Panel, Scene, Until};
use crate::grid::{Cell, Game};
use crate::logic::Entry;
use crate::solve::Interrupted;
use crate::text::{Text, text};

/// It is on for as long as it has a topic, or waits for one.
pub(crate) struct LessonMode {
    pending: Option<Job<TaskResult>>,
    topic: Option<Topic>,
    /// The board that those two are about.
    board: Arc<Game>,
    /// The mistakes that were circled when it began, to go through one by one.
    mistakes: Vec<Cell>,
}

impl LessonMode {
    pub fn start(command: LessonCommand, mistakes: Vec<Cell>, session: &mut Session) -> Self {
        let board = session.document.shared_game();
        let mut mode = Self {
            pending: None,
            topic: None,
            board,
            mistakes,
        };
        session.notices.expire(Until::NextEdit);
        match command {
            LessonCommand::WhyNot(cell) => mode.ask_about(cell, session),
            LessonCommand::Explain(start) => {
                mode.pending = Some(LessonTask::Explain(start).start(session));
            }
            LessonCommand::Study => mode.open_page(Entry::all().next(), session),
            _ => {
                session.start_timer();
                let form = match command {
                    LessonCommand::ListAvailable => HintForm::AllAvailable,
                    _ if session.settings.get().is_beginner => HintForm::InPlainWords,
                    _ => HintForm::Easiest,
                };
                mode.pending = Some(
                    LessonTask::Hint {
                        trusts_clues: session.trusts_clues(),
                        form,
                    }
                    .start(session),
                );
            }
        }
        mode
    }

    fn open_page(&mut self, entry: Option<Entry>, session: &Session) {
        self.pending = entry.map(|entry| task::open_page(entry, session));
    }

    fn apply(&mut self, command: LessonCommand, session: &mut Session) -> Next {
        if !matches!(command, LessonCommand::Focus(_)) {
            session.notices.expire(Until::NextEdit);
        }
        let technique = self.topic.as_ref().and_then(Topic::technique);
        match (command, &mut self.topic) {
            (LessonCommand::Hint, Some(Topic::Hint(hint))) => hint.advance(session),
            (LessonCommand::ShowRow(row), Some(Topic::Steps(steps))) => steps.show(row),
            (LessonCommand::Explain(start), Some(Topic::Steps(_))) => {
                self.pending = Some(LessonTask::Explain(start).start(session));
            }
            (LessonCommand::ApplyShown, Some(Topic::Steps(steps)))
                if let Some(step) = steps.step_to_apply() =>
            {
                hint::apply(step, session);
            }
            (LessonCommand::ShowRow(row), Some(Topic::Page(page))) => {
                // This is set at once, so that the next arrow key counts from it while its page is
                // being found.
                page.entry = Entry::all()
                    .take(row.saturating_add(1))
                    .last()
                    .unwrap_or(page.entry);
                self.pending = Some(task::open_page(page.entry, session));
            }
            (LessonCommand::Study, _) | (LessonCommand::Close, Some(Topic::Practice(_)))
                if technique.is_some() =>
            {
                self.open_page(technique, session);
            }
            (LessonCommand::Practise, Some(Topic::Page(_) | Topic::Practice(_))) => {
                self.pending = technique.map(|entry| task::start_practice(entry, session));
            }
            (LessonCommand::Select(cell), Some(Topic::Practice(practice))) => practice.select(cell),
            (LessonCommand::PickDigit(digit), Some(Topic::Practice(practice))) => {
                practice.judge(digit);
            }
            (LessonCommand::GiveUp, Some(Topic::Practice(practice))) => practice.give_up(),
            (LessonCommand::WhyNot(cell), Some(Topic::WhyNot(_))) => {
                self.ask_about(cell, session);
            }
            (LessonCommand::PickDigit(digit), Some(Topic::WhyNot(question)))
                if self.board.at(question.cell).clue.is_none()
                    && self.board.layout().digits().contains(digit) =>
            {
                self.pending = Some(LessonTask::WhyNot((question.cell, digit)).start(session));
            }
            (LessonCommand::Focus(line), Some(topic)) => topic.explanation_mut().focus_on(line),
            (LessonCommand::Close, _) => return Next::Leave,
            // It starts another lesson, or was meant for a topic that has gone.
            _ => return Next::leave_or_pass(command.into()),
        }
        Next::Stay
    }

    fn ask_about(&mut self, cell: Cell, session: &mut Session) {
        // A click can arrive just after a smaller puzzle has opened.
        if !self.board.layout().shape().cells().contains(cell) {
            return;
        }
        session.input.go_to(cell);
        self.topic = Some(Topic::WhyNot(WhyNot::open(cell, &self.board)));
        let answer = self.board.at(cell).answer;
        self.pending = answer.map(|digit| LessonTask::WhyNot((cell, digit)).start(session));
    }

    /// The circled mistake after the one that is being asked about, going round.
    fn next_mistake(&self, asked: Cell) -> Option<Cell> {
        let others = self.mistakes.iter().copied().filter(|&cell| cell != asked);
        others.min_by_key(|&cell| (cell < asked, cell))
    }
}

impl Behaviour for LessonMode {
    fn handle(&mut self, command: Command, session: &mut Session) -> Next {
        if let Some(meant) = self
            .topic
            .as_ref()
            .and_then(|topic| topic.meaning_of(&command))
        {
            return self.apply(meant, session);
        }
        match command {
            Command::Lesson(command) => return self.apply(command, session),
            Command::Cancel if self.pending.take().is_some() => session.notices.tell(interrupted()),
            _ if command.is_small_edit()
                && self.topic.as_ref().is_some_and(Topic::hides_own_board) =>
            {
                session.notices.tell(Notice::refusal(
                    text!(hint_not_your_board),
                    text!(hint_not_your_board_detail),
                ));
            }
            command => return Next::leave_or_pass(command),
        }
        Next::Stay
    }

    fn poll(&mut self, session: &mut Session) -> Next {
        let Some(result) = self.pending.as_ref().and_then(Job::poll) else {
            return Next::Stay;
        };
        let notice = match result {
            Ok(TaskResult::Topic(topic)) => {
                if matches!(&*topic, Topic::Hint(_))
                    || matches!(&*topic, Topic::Steps(steps) if !steps.is_a_path())
                {
                    session.document.count_hint();
                }
                (self.pending, self.topic) = (None, Some(*topic));
                return Next::Stay;
            }
            Ok(TaskResult::NeedsCheck) => return Next::Check,
            Ok(TaskResult::NoPractice(reason)) => {
                self.pending = None;
                session
                    .notices
                    .tell(Notice::refusal(text!(practice_none), reason));
                return Next::Stay;
            }
            Ok(TaskResult::Finished) if self.board.is_solved() => guidance::finished(&self.board),
            Ok(TaskResult::Finished) => Notice::refusal(
                text!(hint_solution_shows),
                text!(hint_solution_shows_detail),
            )
            .offering(Offer::HideSolution),
            Err(Interrupted) => interrupted(),
        };
        session.notices.tell(notice);
        Next::Leave
    }

    /// An edit ends the lesson, and a question goes where the cursor goes.
    fn follow(&mut self, session: &mut Session) -> Next {
        let is_idle = self.topic.is_none() && self.pending.is_none();
        if is_idle || !self.board.has_same_cells(session.game()) {
            return Next::Leave;
        }
        if let Some(Topic::Steps(steps)) = &mut self.topic {
            steps.skip_singles(session.settings.get().skips_singles);
        }
        let cursor = session.input.selection().cursor();
        if matches!(&self.topic, Some(Topic::WhyNot(question)) if question.cell != cursor) {
            self.ask_about(cursor, session);
        }
        Next::Stay
    }

    fn escape(&self, _session: &Session) -> Command {
        match self.pending {
            Some(_) => Command::Cancel,
            None => LessonCommand::Close.into(),
        }
    }

    fn scene<'a>(&'a self, session: &'a Session) -> Scene<'a> {
        match &self.topic {
            Some(topic) => topic.scene(session.scene(), session.settings.get()),
            None => session.scene(),
        }
    }

    fn panel<'a>(&'a self, session: &'a Session) -> Panel<'a> {
        let settings = session.settings.get();
        let view = match &self.topic {
            // The first stages of a hint fit on the card.
            Some(Topic::Hint(hint)) => hint.view(settings),
            Some(Topic::Steps(steps)) => Some(steps.view(settings)),
            Some(Topic::WhyNot(question)) => {
                Some(question.view(&self.board, self.next_mistake(question.cell), settings))
            }
            Some(Topic::Page(page)) => Some(page.view(settings)),
            Some(Topic::Practice(practice)) => Some(practice.view(settings)),
            None => None,
        };
        view.map_or(Panel::Pad, Panel::Lesson)
    }

    fn progress(&self) -> Option<Notice> {
        let notice = Notice::progress(text!(hint_progress), Text::EMPTY).offering(Offer::Cancel);
        self.pending.as_ref()?.is_slow().then_some(notice)
    }

    fn card(&self, session: &Session) -> Option<Notice> {
        match &self.topic {
            Some(Topic::Hint(hint)) => hint.card(),
            Some(_) => None,
            None => session.card(),
        }
    }

    fn status_line(&self) -> Option<Text> {
        self.topic
            .as_ref()?
            .is_an_example()
            .then(|| text!(practice_status))
    }

    fn is_working(&self) -> bool {
        self.pending.is_some()
    }
}

fn interrupted() -> Notice {
    Notice::plain(text!(hint_stopped), text!(hint_stopped_detail))
}

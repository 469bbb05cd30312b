//! What the editor is doing: playing, drawing, pausing, finishing, solving, checking, teaching, watching,
//! replaying, reviewing or proofreading.
//!
//! One mode is on at a time, and only it gets commands. A mode that does not make way for the next
//! waits beneath it, as a check does under "Show why".

mod behaviour;
mod check;
mod draw;
mod finish;
mod lesson;
mod pause;
mod play;
mod proofread;
mod replay;
mod review;
mod solve;
mod watch;

use self::behaviour::Behaviour;
pub(crate) use self::behaviour::Next;
use self::check::CheckMode;
use self::draw::DrawMode;
use self::finish::FinishMode;
use self::lesson::LessonMode;
use self::pause::PauseMode;
use self::play::PlayMode;
use self::proofread::ProofreadMode;
use self::replay::ReplayMode;
use self::review::ReviewMode;
use self::solve::SolveMode;
use self::watch::WatchMode;
use super::command::{
    CheckAction, CheckCommand, Command, DrawCommand, ReplayCommand, ReviewCommand, WatchCommand,
};
use super::files::ReviewChange;
use super::session::Session;
use super::view::Flag;

#[expect(clippy::large_enum_variant, reason = "there are never more than a few")]
pub(crate) enum Mode {
    Play(PlayMode),
    Draw(DrawMode),
    Pause(PauseMode),
    Finish(FinishMode),
    Solve(SolveMode),
    Check(CheckMode),
    Lesson(LessonMode),
    Watch(WatchMode),
    Replay(ReplayMode),
    Review(ReviewMode),
    Proofread(ProofreadMode),
}

impl Mode {
    fn behaviour(&self) -> &dyn Behaviour {
        match self {
            Self::Play(mode) => mode,
            Self::Draw(mode) => mode,
            Self::Pause(mode) => mode,
            Self::Finish(mode) => mode,
            Self::Solve(mode) => mode,
            Self::Check(mode) => mode,
            Self::Lesson(mode) => mode,
            Self::Watch(mode) => mode,
            Self::Replay(mode) => mode,
            Self::Review(mode) => mode,
            Self::Proofread(mode) => mode,
        }
    }

    fn behaviour_mut(&mut self) -> &mut dyn Behaviour {
        match self {
            Self::Play(mode) => mode,
            Self::Draw(mode) => mode,
            Self::Pause(mode) => mode,
            Self::Finish(mode) => mode,
            Self::Solve(mode) => mode,
            Self::Check(mode) => mode,
            Self::Lesson(mode) => mode,
            Self::Watch(mode) => mode,
            Self::Replay(mode) => mode,
            Self::Review(mode) => mode,
            Self::Proofread(mode) => mode,
        }
    }
}

/// The mode that is on, and those that wait beneath it. Under all of them is play.
pub(crate) struct Modes {
    current: Mode,
    beneath: Vec<Mode>,
}

impl Modes {
    pub fn new() -> Self {
        Self {
            current: Mode::Play(PlayMode),
            beneath: Vec::new(),
        }
    }

    pub fn current(&self) -> &dyn Behaviour {
        self.current.behaviour()
    }

    #[cfg(test)]
    pub fn current_kind(&self) -> std::mem::Discriminant<Mode> {
        std::mem::discriminant(&self.current)
    }

    pub fn current_mut(&mut self) -> &mut dyn Behaviour {
        self.current.behaviour_mut()
    }

    /// Starts the mode that `command` asks for, if it asks for one.
    pub fn start(&mut self, command: &Command, session: &mut Session) {
        let mode = match *command {
            Command::PauseOrResume if session.timer.is_paused() => Mode::Pause(PauseMode),
            Command::Solve => Mode::Solve(SolveMode::start(session)),
            Command::Check(command) => Mode::Check(CheckMode::start(command, session)),
            Command::Lesson(asked) if command.starts_a_mode() => {
                let mistakes = self.current().scene(session).cells_flagged(Flag::Mistake);
                Mode::Lesson(LessonMode::start(asked, mistakes, session))
            }
            Command::Draw(DrawCommand::Open(tool)) => Mode::Draw(DrawMode::start(tool, session)),
            Command::Watch(WatchCommand::Open(tab))
                if let Some(watch) = WatchMode::start(tab, session) =>
            {
                Mode::Watch(watch)
            }
            Command::Replay(ReplayCommand::Open) => Mode::Replay(ReplayMode::start(session)),
            Command::Review(ReviewCommand::Reopen(at)) if session.document.original().is_some() => {
                Mode::Proofread(ProofreadMode::start(at, session))
            }
            // It was meant for a mode that has ended, or that has said why it cannot start.
            _ => return,
        };
        self.beneath
            .push(std::mem::replace(&mut self.current, mode));
    }

    /// Ends every other mode, and checks the board.
    pub fn start_check(&mut self, session: &mut Session) {
        let check = CheckMode::start(CheckCommand::Ask(CheckAction::Check), session);
        self.replace_all(Mode::Check(check));
    }

    /// Ends every other mode, and shows that the puzzle is finished.
    pub fn start_finish(&mut self) {
        self.replace_all(Mode::Finish(FinishMode));
    }

    /// File commands start and end a review, because they may have to ask about unsaved work first.
    pub fn change_review(&mut self, change: ReviewChange, session: &mut Session) -> Next {
        let next = match &mut self.current {
            Mode::Review(review) => review.end(matches!(change, ReviewChange::Discard), session),
            _ => Next::Stay,
        };
        let ReviewChange::Start(picture) = change else {
            return next;
        };
        session.my_puzzles.show(false);
        self.replace_all(Mode::Review(ReviewMode::start(*picture)));
        Next::Stay
    }

    pub fn leave(&mut self) {
        self.current = self.beneath.pop().unwrap_or(Mode::Play(PlayMode));
    }

    /// Ends the modes that were about the puzzle before.
    pub fn follow_opening(&mut self, session: &mut Session) {
        self.beneath.clear();
        if !self.current_mut().survives_opening(session) {
            self.leave();
        }
    }

    fn replace_all(&mut self, mode: Mode) {
        (self.current, self.beneath) = (mode, Vec::new());
    }
}

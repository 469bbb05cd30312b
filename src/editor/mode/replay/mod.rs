//! Replaying the person's own solve, move by move. The open puzzle stays as it is.

mod recording;

use std::borrow::Cow;
use std::time::{Duration, Instant};

use self::recording::Recording;
use super::behaviour::{Behaviour, Next};
use crate::editor::command::{Command, Control, ReplayCommand, WatchCommand};
use crate::editor::document::Revision;
use crate::editor::session::Session;
use crate::editor::view::{Flag, Notice, Offer, Panel, ReplayView, Scene, Tone, Trace, Until};
use crate::grid::{Contents, Placement};
use crate::text::{Text, text};

/// How long each move shows.
const BEAT: Duration = Duration::from_millis(400);

pub(crate) struct ReplayMode {
    recording: Recording,
    revision: Revision,
    judgement: Judgement,
    /// When the next move is due, while it plays.
    next_move: Option<Instant>,
}

#[derive(Clone, Copy)]
enum Judgement {
    /// The clues are not known to have one solution.
    Unknown,
    Flawless,
    /// With the position just after it.
    FirstMistake(usize, Placement),
}

impl ReplayMode {
    pub fn start(session: &mut Session) -> Self {
        session.timer.stop();
        session.notices.expire(Until::NextEdit);
        Self {
            recording: Recording::of(session.document.open_copy()),
            revision: session.document.revision(),
            judgement: Judgement::Unknown,
            next_move: None,
        }
    }

    fn control(&mut self, control: Control, now: Instant) {
        let (position, end) = (self.recording.position(), self.recording.len());
        let plays = control == Control::Play
            || (control == Control::PlayOrPause && self.next_move.is_none());
        self.next_move = plays.then_some(now + BEAT);
        self.recording.go_to(match control {
            Control::StepForward => position + 1,
            Control::StepBack => position.saturating_sub(1),
            Control::ToStart => 0,
            Control::ToEnd => end,
            _ if plays && position == end => 0,
            _ => position,
        });
    }

    fn mistake_position(&self) -> Option<usize> {
        match self.judgement {
            Judgement::FirstMistake(position, _) => Some(position),
            Judgement::Unknown | Judgement::Flawless => None,
        }
    }
}

impl Behaviour for ReplayMode {
    fn handle(&mut self, command: Command, session: &mut Session) -> Next {
        match command {
            Command::Replay(ReplayCommand::Close) => return Next::Leave,
            Command::Replay(ReplayCommand::GoTo(position)) => {
                self.next_move = None;
                self.recording.go_to(position);
            }
            Command::Watch(WatchCommand::Control(control)) => {
                self.control(control, session.runtime.now());
            }
            // A stray key must not change what cannot be seen.
            _ if command.is_small_edit() => {
                let notice = Notice::refusal(text!(replay_refusal), text!(replay_refusal_detail));
                session.notices.tell(notice.offering(Offer::StopReplay));
                return Next::Stay;
            }
            command => return Next::leave_or_pass(command),
        }
        session.notices.expire(Until::NextEdit);
        Next::Stay
    }

    /// It pauses at the first mistake.
    fn poll(&mut self, session: &mut Session) -> Next {
        let now = session.runtime.now();
        if self.next_move.is_some_and(|due| due <= now) {
            let position = self.recording.position() + 1;
            self.recording.go_to(position);
            let goes_on =
                position < self.recording.len() && self.mistake_position() != Some(position);
            self.next_move = goes_on.then_some(now + BEAT);
        }
        Next::Stay
    }

    fn follow(&mut self, session: &mut Session) -> Next {
        if self.recording.len() == 0 {
            session.notices.tell(Notice::refusal(
                text!(replay_nothing),
                text!(replay_nothing_detail),
            ));
            return Next::Leave;
        }
        if session.document.revision() != self.revision {
            return Next::Leave;
        }
        if let (Judgement::Unknown, Some(solution)) =
            (self.judgement, session.status.only_solution())
        {
            let found = self.recording.first_mistake(solution, session.game());
            self.judgement = found.map_or(Judgement::Flawless, |(position, answer)| {
                Judgement::FirstMistake(position, answer)
            });
        }
        Next::Stay
    }

    fn escape(&self, _session: &Session) -> Command {
        ReplayCommand::Close.into()
    }

    fn scene<'a>(&'a self, _session: &'a Session) -> Scene<'a> {
        let game = self.recording.game();
        let conflicts = game.grid(Contents::digit).violations();
        let mut scene = Scene::plain(Cow::Borrowed(game), Cow::Owned(conflicts));
        (scene.is_replay, scene.is_diagram) = (true, true);
        for cell in self.recording.changed_cells() {
            scene.flags[cell] = game.at(cell).digit().and(Some(Flag::Trace(Trace::Placed)));
        }
        if let Judgement::FirstMistake(_, (cell, digit)) = self.judgement
            && game.at(cell).answer == Some(digit)
        {
            scene.flags[cell] = Some(Flag::Mistake);
        }
        scene
    }

    fn panel<'a>(&'a self, _session: &'a Session) -> Panel<'a> {
        Panel::Replay(ReplayView {
            position: self.recording.position(),
            moves: self.recording.len(),
            first_mistake: self.mistake_position(),
            is_playing: self.next_move.is_some(),
        })
    }

    fn card(&self, _session: &Session) -> Option<Notice> {
        let (number, count) = (self.recording.position(), self.recording.len());
        let headline = match self.recording.latest() {
            Some(step) if step.seconds > 0 => text!(
                replay_move_at,
                number,
                count,
                time = Text::clock(step.seconds)
            ),
            Some(_) => text!(replay_move, number, count),
            None => text!(replay_start, count),
        };
        Some(match self.judgement {
            Judgement::Unknown => Notice::plain(headline, text!(replay_unjudged)),
            Judgement::Flawless => Notice::plain(headline, text!(replay_flawless)),
            Judgement::FirstMistake(position, (cell, digit)) if position == number => Notice::new(
                Tone::Error,
                headline,
                text!(replay_this_mistake, cell, digit),
            ),
            Judgement::FirstMistake(position, _) => {
                Notice::plain(headline, text!(replay_mistake_at, number = position))
                    .offering(Offer::FirstMistake(position))
            }
        })
    }

    fn is_working(&self) -> bool {
        self.next_move.is_some()
    }
}

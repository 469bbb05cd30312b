//! Reviewing a picture. The open puzzle stays as it is until the reading is accepted.

mod framing;
mod transcript;
mod wording;

use std::sync::Arc;

use self::framing::Framing;
use self::transcript::Transcript;
use super::behaviour::{Behaviour, Next};
use crate::editor::command::{Command, FileCommand, FormKind, MyPuzzlesCommand, ReviewCommand};
use crate::editor::document::{ClueStatus, Document, Origin, WorkingCopy};
use crate::editor::files::ScannedPicture;
use crate::editor::proofreading::Outcome;
use crate::editor::runtime::SharedRuntime;
use crate::editor::session::Session;
use crate::editor::storage::{Record, ReviewState};
use crate::editor::view::{Notice, Offer, Panel, Photo, Scene, Until};
use crate::grid::{Game, Layout};
use crate::scan::{Corners, Picture};
use crate::text::text;

pub(crate) struct ReviewMode {
    origin: Origin,
    picture: Arc<Picture>,
    overview: Photo,
    /// An empty puzzle that stands for the picture in My puzzles until a grid has been read. Each
    /// transcript shares its link, and so its row.
    blank: WorkingCopy,
    /// `None` until a grid has been read. Until then there is a framing.
    transcript: Option<Transcript>,
    /// While there is one, it hides the transcript.
    framing: Option<Framing>,
    /// What follows, if the reading was accepted and does open.
    after_accepting: Next,
}

impl ReviewMode {
    pub fn start(scanned: ScannedPicture) -> Self {
        let ScannedPicture {
            picture,
            overview,
            origin,
            readings,
            resumed,
        } = scanned;
        let mut blank = WorkingCopy::new(Game::empty(&Layout::default()));
        blank.is_kept = true;
        let mut corners = None;
        if let Some((copy, state)) = &resumed {
            (blank.link, corners) = (copy.link.clone(), state.framing.map(Corners::from_points));
        }
        let framing = match (corners, &readings) {
            (Some(corners), _) => Some(Framing::of((corners, &[]), picture.size())),
            (None, Err(error)) => Some(Framing::after_error(*error, picture.size())),
            (None, Ok(_)) => None,
        };
        let transcript = readings.ok().and_then(|mut readings| {
            Some(match resumed {
                Some((copy, state)) => {
                    Transcript::resume(readings, copy, &origin, &state.confirmed)
                }
                None => Transcript::new(readings.pop()?, &origin, &blank.link),
            })
        });
        Self {
            origin,
            picture,
            overview,
            blank,
            transcript,
            framing,
            after_accepting: Next::Leave,
        }
    }

    /// The reading has opened, or it has been left. It stays in My puzzles, if there is one to keep.
    pub fn end(&mut self, is_discarded: bool, session: &mut Session) -> Next {
        if is_discarded || self.transcript.is_none() {
            session.store.discard(self.blank.link.clone());
        }
        session.my_puzzles.refresh();
        let is_open = |transcript: &Transcript| {
            Arc::ptr_eq(
                transcript.document().collection(),
                session.document.collection(),
            )
        };
        let next = std::mem::replace(&mut self.after_accepting, Next::Leave);
        if self.transcript.as_ref().is_some_and(is_open) {
            next
        } else {
            Next::Leave
        }
    }

    fn leave(&mut self, then: Next, session: &mut Session) -> Next {
        self.end(false, session);
        session.notices.expire(Until::NextEdit);
        if self.transcript.is_some() {
            let notice = Notice::plain(text!(review_left), text!(review_left_detail));
            session.notices.tell(notice.offering(Offer::MyPuzzles));
        }
        then
    }

    /// The transcript, unless the corners hide it.
    fn shown(&mut self) -> Option<&mut Transcript> {
        self.transcript.as_mut().filter(|_| self.framing.is_none())
    }

    fn accept(&mut self, then: Next, session: &mut Session) -> Next {
        let Some(snapshot) = self.shown().map(|shown| shown.document().snapshot()) else {
            session.notices.tell(self.refusal());
            return Next::Stay;
        };
        self.after_accepting = then;
        Next::Open(snapshot)
    }

    fn apply(&mut self, command: ReviewCommand, runtime: &SharedRuntime) {
        match (command, &mut self.framing, &mut self.transcript) {
            (ReviewCommand::Read, Some(framing), _) => framing.read(&self.picture, runtime),
            (ReviewCommand::ChooseGrid(index), Some(framing), _) => {
                framing.choose_grid(index);
                framing.read(&self.picture, runtime);
            }
            (ReviewCommand::StopFraming, _, Some(_)) => self.framing = None,
            (ReviewCommand::MoveCorner(index, to), Some(framing), _) => {
                framing.move_corner(index, to);
            }
            (ReviewCommand::Step(direction), Some(framing), _) => framing.step(direction),

            (ReviewCommand::Frame, None, Some(transcript)) => {
                self.framing = Some(Framing::of(transcript.grids(), self.picture.size()));
            }
            _ => {}
        }
    }

    /// Why a command for the open puzzle must wait.
    fn refusal(&self) -> Notice {
        wording::refusal(self.framing.is_some())
    }
}

impl Behaviour for ReviewMode {
    fn handle(&mut self, command: Command, session: &mut Session) -> Next {
        use FileCommand::{Export, Print, Save, SaveAs};

        if let Some(Outcome::Handled(refusal)) = self.shown().map(|shown| shown.handle(&command)) {
            session.notices.replace_news(refusal);
            return Next::Stay;
        }
        let notice = match command {
            Command::Review(ReviewCommand::Accept) => {
                let has_answers = self
                    .shown()
                    .is_some_and(|shown| !shown.document().game().answer_order().is_empty());
                return self.accept(
                    if has_answers {
                        Next::Check
                    } else {
                        Next::Leave
                    },
                    session,
                );
            }
            // The store cannot keep the review, so leaving discards it, after asking about any
            // corrections.
            Command::Review(ReviewCommand::Leave) if session.store.is_failing() => {
                return Next::Pass(FileCommand::DiscardReview.into());
            }
            Command::Review(ReviewCommand::Leave) => return self.leave(Next::Leave, session),
            Command::MyPuzzles(MyPuzzlesCommand::Show(true)) if !session.store.is_failing() => {
                return self.leave(Next::LeaveFor(command), session);
            }
            // To ask for one of these is to accept the reading.
            Command::Copy(..) | Command::File(Save | SaveAs | Export(..) | Print(..)) => {
                return self.accept(Next::LeaveFor(command), session);
            }
            _ if command.starts_a_mode() => return self.accept(Next::LeaveFor(command), session),
            Command::Review(command) => {
                self.apply(command, &session.runtime);
                None
            }
            Command::Input(command) if let Some(framing) = &mut self.framing => {
                framing.nudge(command);
                None
            }

            Command::MyPuzzles(MyPuzzlesCommand::ShowStatistics(_)) => return Next::Pass(command),
            Command::Board(_)
            | Command::List(_)
            | Command::MyPuzzles(_)
            | Command::File(FileCommand::Revert)
            | Command::ShowForm(FormKind::EmptyStore)
            | Command::PauseOrResume => Some(self.refusal()),
            command => return Next::Pass(command),
        };
        session.notices.replace_news(notice);
        Next::Stay
    }

    fn poll(&mut self, session: &mut Session) -> Next {
        if let Some(grid) = self.framing.as_mut().and_then(Framing::poll) {
            self.framing = None;
            match &mut self.transcript {
                Some(old) if old.has_corrections_for(&grid) => old.replace_reading(grid),
                transcript => {
                    *transcript = Some(Transcript::new(grid, &self.origin, &self.blank.link));
                }
            }
        }
        if let Some(transcript) = &mut self.transcript {
            transcript.status.poll(&session.runtime);
        }
        Next::Stay
    }

    fn follow(&mut self, session: &mut Session) -> Next {
        if let Some(transcript) = &mut self.transcript {
            let clues = transcript.document().game().clues();
            transcript.status.follow(clues, &session.runtime);
        }
        Next::Stay
    }

    /// Only a file command ends it.
    fn survives_opening(&mut self, _session: &mut Session) -> bool {
        true
    }

    fn escape(&self, _session: &Session) -> Command {
        match (&self.framing, &self.transcript) {
            (Some(_), Some(_)) => ReviewCommand::StopFraming.into(),
            (_, Some(transcript)) if let Some(command) = transcript.proofreader().escape() => {
                command
            }
            _ => ReviewCommand::Leave.into(),
        }
    }

    fn scene<'a>(&'a self, session: &'a Session) -> Scene<'a> {
        let scene =
            |transcript: &'a Transcript| transcript.proofreader().scene(transcript.document());
        self.transcript
            .as_ref()
            .map_or_else(|| session.scene(), scene)
    }

    fn panel<'a>(&'a self, _session: &'a Session) -> Panel<'a> {
        match (&self.framing, &self.transcript) {
            (Some(framing), read) => Panel::Corners(framing.view(&self.overview, read.is_some())),
            (None, Some(transcript)) => transcript
                .proofreader()
                .view(transcript.document(), true)
                .map_or(Panel::Pad, Panel::Review),
            (None, None) => Panel::Pad,
        }
    }

    fn card(&self, _session: &Session) -> Option<Notice> {
        let about_corners = self.framing.as_ref().map(wording::framing);
        about_corners.or_else(|| self.transcript.as_ref().and_then(wording::transcript))
    }

    fn own_document(&self) -> Option<(&Document, &ClueStatus)> {
        let transcript = self.transcript.as_ref()?;
        Some((transcript.document(), &transcript.status))
    }

    fn own_record(&self) -> Option<Record> {
        let blank = || (self.blank.clone(), ReviewState::default());
        let (copy, mut state) = self
            .transcript
            .as_ref()
            .map_or_else(blank, Transcript::kept);
        state.framing = self
            .framing
            .as_ref()
            .map(|framing| framing.corners().points());
        Some(Record {
            review: Some(state),
            picture: Some(Arc::clone(&self.picture)),
            ..Record::new(copy, self.origin.clone())
        })
    }

    fn is_working(&self) -> bool {
        let is_counting = |transcript: &Transcript| transcript.status.is_working();
        self.framing.as_ref().is_some_and(Framing::is_reading)
            || self.transcript.as_ref().is_some_and(is_counting)
    }
}

//! A picture under review. The open puzzle stays as it is until the reading is accepted.

mod command;
mod framing;
mod proof;
mod wording;

use std::sync::Arc;

pub(crate) use self::command::ScanCommand;
pub(crate) use self::framing::Framing;
use self::proof::Found;
pub(crate) use self::proof::Proof;
use super::board::BoardCommand;
use super::job::{Job, Waker};
use super::notice::Notice;
use super::pen::PenCommand;
use super::snapshot::Origin;
use crate::scan::{self, Miss, Picture};

/// The longest side of the picture as the window shows it, in pixels.
const OVERVIEW: u32 = 1600;

pub(crate) struct Review {
    origin: Origin,
    picture: Arc<Picture>,
    overview: Arc<Picture>,
    /// There is always this, or a framing.
    proof: Option<Proof>,
    framing: Option<Framing>,
    rereading: Option<Job<Result<Found, Miss>>>,
}

/// What a review shows.
#[derive(Clone, Copy)]
pub(crate) enum Page<'a> {
    Proof(&'a Proof),
    Framing(&'a Framing),
}

impl Review {
    /// Scans `picture`, which takes too long for the window's thread.
    pub(super) fn of(picture: Picture, origin: Origin) -> Self {
        let (proof, framing) = match scan::scan(&picture) {
            Ok(scan) => (Some(Proof::new(Found::of(scan, &picture), &origin)), None),
            Err(miss) => (None, Some(Framing::after_miss(miss, picture.size()))),
        };
        Self {
            origin,
            overview: Arc::new(picture.thumbnail(OVERVIEW)),
            picture: Arc::new(picture),
            proof,
            framing,
            rereading: None,
        }
    }

    pub fn page(&self) -> Option<Page<'_>> {
        let framing = self.framing.as_ref().map(Page::Framing);
        framing.or(self.proof.as_ref().map(Page::Proof))
    }

    /// The whole picture, small enough to paint.
    pub fn overview(&self) -> &Arc<Picture> {
        &self.overview
    }

    /// What has been read, also while the corners are being moved.
    pub fn proof(&self) -> Option<&Proof> {
        self.proof.as_ref()
    }

    pub(super) fn has_corrections(&self) -> bool {
        (self.proof.as_ref()).is_some_and(|proof| proof.document().has_unsaved_work())
    }

    pub(super) fn apply(&mut self, command: ScanCommand, wake: &Waker) {
        match (command, &mut self.framing, &mut self.proof) {
            (ScanCommand::Read, Some(_), _) => self.read_again(wake),
            (ScanCommand::ChooseGrid(index), Some(framing), _) => {
                framing.choose_grid(index);
                self.read_again(wake);
            }
            (ScanCommand::StopFraming, _, Some(_)) => (self.framing, self.rereading) = (None, None),
            (ScanCommand::MoveCorner(index, to), Some(framing), _) => {
                framing.move_corner(index, to);
            }
            (ScanCommand::Step(direction), Some(framing), _) => framing.step(direction),
            (ScanCommand::Step(direction), None, Some(proof)) => proof.step(direction),
            (ScanCommand::Switch, None, Some(proof)) => proof.switch(),
            (ScanCommand::Frame, None, Some(proof)) => {
                self.framing = Some(Framing::of(proof.grids(), self.picture.size()));
            }
            _ => {}
        }
    }

    /// Returns why it did nothing, where that needs saying.
    pub(super) fn apply_pen(&mut self, command: PenCommand) -> Option<Notice> {
        match &mut self.framing {
            Some(framing) => framing.apply_pen(command),
            None => return self.proof.as_mut()?.apply_pen(command),
        }
        None
    }

    pub(super) fn apply_to_board(&mut self, command: &BoardCommand) -> Option<Notice> {
        let proof = self.proof.as_mut().filter(|_| self.framing.is_none());
        let is_done = proof.is_some_and(|proof| proof.apply_to_board(command));
        (!is_done).then(|| self.refusal())
    }

    fn read_again(&mut self, wake: &Waker) {
        let Some(corners) = self.framing.as_ref().map(Framing::corners) else {
            return;
        };
        let picture = Arc::clone(&self.picture);
        self.rereading = Some(Job::spawn(wake, move || {
            scan::scan_within(&picture, corners).map(|scan| Found::of(scan, &picture))
        }));
    }

    pub(super) fn poll(&mut self, wake: &Waker) {
        if let Some(result) = self.rereading.as_ref().and_then(Job::poll) {
            self.rereading = None;
            match (result, &mut self.framing) {
                (Ok(Ok(found)), _) => self.land(found),
                (Ok(Err(miss)), Some(framing)) => framing.report(miss),
                (Err(_), Some(framing)) => framing.report(Miss::Illegible),
                (_, None) => {}
            }
        }
        if let Some(proof) = &mut self.proof {
            proof.poll(wake);
        }
    }

    fn land(&mut self, mut found: Found) {
        if let Some(framing) = self.framing.take() {
            found.scan.others = framing.others().to_vec();
        }
        match &mut self.proof {
            Some(proof) if proof.document().has_unsaved_work() => proof.replace_reading(found),
            proof => *proof = Some(Proof::new(found, &self.origin)),
        }
    }

    pub(super) fn is_working(&self) -> bool {
        self.rereading.is_some() || self.proof.as_ref().is_some_and(Proof::is_working)
    }

    pub(super) fn notice(&self) -> Option<Notice> {
        Some(match self.page()? {
            _ if self.rereading.as_ref().is_some_and(Job::is_slow) => wording::reading(),
            Page::Framing(framing) => wording::framing(framing),
            Page::Proof(proof) => wording::proof(proof),
        })
    }

    /// Why a command for the open puzzle must wait.
    pub(super) fn refusal(&self) -> Notice {
        wording::refusal(self.framing.is_some())
    }
}

//! What outlasts any one mode: the open document, and all that follows it.

use std::path::PathBuf;

use super::checking::{LiveCheck, wording};
use super::command::WatchSetup;
use super::document::{ClueStatus, Document, Origin, Revision, Timer};
use super::input::InputState;
use super::list::List;
use super::runtime::SharedRuntime;
use super::storage::{Folders, SettingsStore};
use super::view::{Effect, Notice, Notices, Scene, Until};
use crate::grid::{Game, Grid};

/// Every mode works on this, and so do the file commands. It knows of neither.
pub(crate) struct Session {
    pub document: Document,
    pub input: InputState,
    pub list: List,
    pub status: ClueStatus,
    pub timer: Timer,
    pub live_check: LiveCheck,
    /// Clues that are beyond doubt: the person has compared them, or nobody copied them.
    pub trusted_clues: Option<Grid>,
    pub watch_setup: WatchSetup,
    pub settings: SettingsStore,
    pub notices: Notices,
    pub effects: Vec<Effect>,
    /// Where PDFs are put to be printed.
    pub printouts: PathBuf,
    pub runtime: SharedRuntime,
    /// Tells when another puzzle has taken the place of the one that all this is about.
    opened_at: Revision,
}

impl Session {
    pub fn new(document: Document, folders: &Folders, runtime: SharedRuntime) -> Self {
        let mut notices = Notices::default();
        Self {
            input: InputState::for_recovered(document.game()),
            list: List::new(&document),
            status: ClueStatus::default(),
            timer: Timer::new(&document),
            live_check: LiveCheck::default(),
            trusted_clues: None,
            watch_setup: WatchSetup::default(),
            settings: SettingsStore::open(folders, &mut notices, &runtime),
            notices,
            effects: Vec::new(),
            printouts: folders.printouts.clone(),
            runtime,
            opened_at: document.opened_at(),
            document,
        }
    }

    pub fn game(&self) -> &Game {
        self.document.game()
    }

    pub fn trusts_clues(&self) -> bool {
        self.trusted_clues == Some(self.game().clues())
    }

    /// Gives the puzzle the time that has passed.
    pub fn tick(&mut self) {
        self.timer.tick(&mut self.document, self.runtime.now());
    }

    /// Carries out a key or a click, and takes down the news that it ends.
    pub fn edit(&mut self, edit: impl FnOnce(&mut InputState, &mut Document) -> Option<Notice>) {
        let state = |Self {
                         document, input, ..
                     }: &Self| {
            let disputes = input.disputes(document.game());
            (document.revision(), input.entry(), input.held(), disputes)
        };
        let before = state(self);
        let notice = edit(&mut self.input, &mut self.document);
        self.notices.expire(if state(self) == before {
            Until::NextInput
        } else {
            Until::NextEdit
        });
        if let Some(notice) = notice {
            self.notices.tell(notice);
        }
    }

    /// Brings the rest up to date with the document. Returns whether another puzzle has opened.
    pub fn follow_document(&mut self) -> bool {
        let (document, runtime) = (&self.document, &self.runtime);
        let game = document.game();
        let is_another = self.opened_at != document.opened_at();
        if is_another {
            self.opened_at = document.opened_at();
            (self.input, self.timer) = (InputState::new(game), Timer::new(document));
            self.trusted_clues = (*document.origin() == Origin::Ninefold).then(|| game.clues());
        }
        self.list.follow(document);
        self.timer.follow(document, runtime.now());
        self.status.follow(game.clues(), runtime);
        let checks_as_typed = self.settings.get().check_as_you_type;
        if is_another || !checks_as_typed {
            self.live_check = LiveCheck::default();
        }
        if checks_as_typed {
            self.live_check
                .follow(document, &self.input, self.status.verdict(), runtime);
        }
        is_another
    }

    /// Lands the background work that has ended.
    pub fn poll(&mut self) {
        self.list.poll(&mut self.document, &mut self.notices);
        self.status.poll(&self.runtime);
        self.live_check.poll(self.trusted_clues.as_ref());
    }

    pub fn is_working(&self) -> bool {
        self.list.is_working() || self.status.is_working() || self.live_check.is_working()
    }

    /// The person's own board, as it is in play.
    pub fn scene(&self) -> Scene<'_> {
        Scene::of_document(&self.document, self.live_check.findings(), &self.input)
    }

    /// What is amiss on that board: a disputed clue, or a mistake that was found as it was typed.
    pub fn card(&self) -> Option<Notice> {
        let mistakes = || wording::live(self.live_check.findings()?, self.game());
        self.input.dispute_notice(self.game()).or_else(mistakes)
    }
}

//! What outlasts any one mode: the open document, and all that follows it.

use std::path::PathBuf;

use super::checking::{CandidateCheck, Findings, LiveCheck, wording};
use super::command::{ExportScope, Setting, WatchSetup};
use super::document::{ClueStatus, Document, Origin, Revision, Snapshot, Timer};
use super::guidance;
use super::input::InputState;
use super::list::List;
use super::my_puzzles::MyPuzzles;
use super::runtime::SharedRuntime;
use super::setter_tools::SetterTools;
use super::storage::{Folders, SettingsStore, Store};
use super::view::{Effect, Notice, Notices, Scene, Until};
use crate::grid::{Game, Grid, Layout};

/// The state that the modes and the file commands share. It depends on neither of them.
pub(crate) struct Session {
    pub document: Document,
    pub input: InputState,
    pub list: List,
    pub my_puzzles: MyPuzzles,
    pub store: Store,
    pub status: ClueStatus,
    pub timer: Timer,
    /// The window is not minimised.
    pub is_in_view: bool,
    /// The latest edit finished a puzzle that was being timed, and the result has yet to be shown.
    pub has_just_finished: bool,
    pub live_check: LiveCheck,
    /// `None` while they are switched off.
    pub setter_tools: Option<SetterTools>,
    pub shows_rules: bool,
    /// The search that tells whether the notes of a puzzle that has just opened decide it.
    candidate_check: Option<CandidateCheck>,
    /// Clues that are not suspected of a miscopy: the person has compared them with the paper, or
    /// Ninefold made them.
    pub trusted_clues: Option<Grid>,
    pub watch_setup: WatchSetup,
    pub settings: SettingsStore,
    pub notices: Notices,
    pub effects: Vec<Effect>,
    /// Where PDFs are put to be printed.
    pub printouts: PathBuf,
    pub runtime: SharedRuntime,
    /// The document's `opened_at` when it was last followed. If they differ, another puzzle has
    /// opened.
    opened_at: Revision,
}

impl Session {
    /// It starts on an empty board.
    pub fn new(
        store: Store,
        mut notices: Notices,
        folders: &Folders,
        runtime: SharedRuntime,
    ) -> Self {
        let document = Document::new(Snapshot::blank(&Layout::default()));
        Self {
            input: InputState::new(document.game()),
            list: List::new(&document),
            my_puzzles: MyPuzzles::default(),
            store,
            status: ClueStatus::default(),
            timer: Timer::new(&document),
            live_check: LiveCheck::default(),
            candidate_check: None,
            setter_tools: None,
            shows_rules: false,
            is_in_view: true,
            has_just_finished: false,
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

    /// How many puzzles an export would take. They come from My puzzles if that is shown, and
    /// otherwise from the open collection.
    pub fn count(&self, scope: ExportScope) -> usize {
        match (scope, self.my_puzzles.is_shown()) {
            (ExportScope::Open, _) => 1,
            (ExportScope::Listed, true) => self.my_puzzles.listed().len(),
            (ExportScope::Listed, false) => self.list.listed().count(),
            (ExportScope::Selected, true) => self.my_puzzles.selected_count(),
            (ExportScope::Selected, false) => self.list.selected_count(),
        }
    }

    /// Adds the time since the last tick to the open puzzle.
    pub fn tick(&mut self) {
        self.timer
            .tick(&mut self.document, self.runtime.now(), self.is_in_view);
    }

    /// Any input starts the clock, unless the person is copying.
    pub fn start_timer(&mut self) {
        if !self.input.is_copying() {
            self.timer.start(&self.document, self.runtime.now());
        }
    }

    pub fn change_setting(&mut self, setting: Setting) {
        if setting == Setting::ShowsMarkTools(false) {
            self.input.put_mark_tools_away();
        }
        self.settings.change(setting);
    }

    pub fn use_setter_tools(&mut self, is_on: bool) {
        self.notices.expire(Until::NextEdit);
        self.setter_tools = is_on.then(|| SetterTools::start(self.game().clues(), &self.runtime));
    }

    /// A warning that the open puzzle may have a rule which was not read, if there is a sign of
    /// one.
    pub fn hidden_rule(&self) -> Option<Notice> {
        guidance::hidden_rule(self.game(), &self.status)
    }

    /// Carries out a key or a click, and shows the notice that it returns. If it changed anything,
    /// the old news goes. Otherwise only an old refusal does.
    pub fn edit(&mut self, edit: impl FnOnce(&mut InputState, &mut Document) -> Option<Notice>) {
        let state = |Self {
                         document, input, ..
                     }: &Self| {
            let disputes = input.disputes(document.game());
            let tools = (
                input.held(),
                input.prompt(),
                input.shading(),
                input.copies_answers(),
            );
            (document.revision(), input.entry(), tools, disputes)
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

        if self.input.copies_answers() {
            self.timer.stop();
            if self.document.revision() != before.0 {
                self.document.rule_out_a_record();
            }
        }
    }

    /// Brings the rest up to date with the document. Returns whether another puzzle has opened.
    pub fn follow_document(&mut self) -> bool {
        let (document, runtime) = (&self.document, &self.runtime);
        let game = document.game();
        let is_another = self.opened_at != document.opened_at();
        if is_another {
            self.opened_at = document.opened_at();
            self.input = InputState::for_copy(document.open_copy());
            if !self.settings.get().shows_mark_tools {
                self.input.put_mark_tools_away();
            }
            (self.timer, self.trusted_clues) = (Timer::new(document), uncopied_clues(document));
            self.candidate_check = CandidateCheck::start(document, runtime);
            // The setter's tools would give away the next puzzle, so they stay on only for an empty
            // board.
            self.setter_tools.take_if(|_| !game.is_blank());
            self.shows_rules = !game.about().text().is_empty() && !game.has_work();
        }
        self.list.follow(document);
        let (is_finished, was_timed) = (document.is_finished(), self.timer.is_running());
        self.has_just_finished |= is_finished && was_timed;
        self.timer.follow(document);
        self.status.follow(game.clues(), runtime);
        if let Some(tools) = &mut self.setter_tools {
            tools.follow(game.clues(), runtime);
        }
        let checks_as_typed = self.settings.get().check_as_you_type;
        if is_another || !checks_as_typed {
            self.live_check = LiveCheck::default();
        }
        if checks_as_typed {
            self.live_check
                .follow(document, &self.input, self.status.verdict(), runtime);
        }
        self.document.set_cursor(self.input.cursor());
        if is_finished {
            self.document
                .mark_solved(self.runtime.timestamp(), was_timed);
        }
        is_another
    }

    /// Takes in the results of the background work that has ended.
    pub fn poll(&mut self) {
        self.list.poll(&mut self.document, &mut self.notices);
        self.my_puzzles.poll(
            &mut self.document,
            &mut self.store,
            &mut self.notices,
            &self.runtime,
        );
        self.store.report(&self.document, &mut self.notices);
        self.status.poll(&self.runtime);
        self.setter_tools.iter_mut().for_each(SetterTools::poll);
        self.live_check.poll(self.trusted_clues.as_ref());
        self.candidate_check
            .take_if(|check| check.poll(&self.document, &mut self.notices));
    }

    pub fn is_working(&self) -> bool {
        self.list.is_working()
            || self.my_puzzles.is_working()
            || self.status.is_working()
            || self.live_check.is_working()
            || self.candidate_check.is_some()
            || self
                .setter_tools
                .as_ref()
                .is_some_and(SetterTools::is_working)
    }

    /// The person's own board, as it is in play.
    pub fn scene(&self) -> Scene<'_> {
        self.scene_with(self.live_check.findings())
    }

    pub fn scene_with(&self, findings: Option<&Findings>) -> Scene<'_> {
        let mut scene = Scene::of_document(&self.document, findings, &self.input);
        if !scene.is_diagram {
            scene.add_highlights(self.input.shading(), self.status.only_solution());
            self.setter_tools
                .iter()
                .for_each(|tools| tools.show(&mut scene));
            if !self.settings.get().shows_conflicts {
                scene.hide_conflicts();
            }
        }
        scene
    }

    /// What is amiss on that board: a disputed clue, or a mistake that was found as it was typed.
    pub fn card(&self) -> Option<Notice> {
        let mistakes = || wording::live(self.live_check.findings()?, self.game());
        self.input.dispute_notice(self.game()).or_else(mistakes)
    }
}

/// The clues, if they are Ninefold's own.
fn uncopied_clues(document: &Document) -> Option<Grid> {
    let is_ours = *document.origin() == Origin::Ninefold || document.is_generated();
    is_ours.then(|| document.game().clues())
}

//! What the window reads of the editor. Nothing here changes anything.

use std::time::Duration;

use super::Editor;
use super::command::{BoardCommand, Command, EntryKind, FileCommand};
use super::document::{ClueStatus, Document, Original, Timer, short_title};
use super::files::Copying;
use super::form::{Form, FormView};
use super::guidance::{guidance, hidden_rule, prompt};
use super::input::InputState;
use super::list::List;
use super::session::Session;
use super::storage::Settings;
use super::view::{
    LevelStatistics, ListRow, ListView, Notice, Offer, Panel, Question, RulesView, Scene,
    StraightView,
};
use crate::grid::{DigitStyle, Game, Layout};
use crate::logic::Level;
use crate::rules::{Rules, Shape};
use crate::text::{Text, text};

impl Editor {
    /// The document that shows: a picture's during its review, and else the open one.
    pub fn document(&self) -> &Document {
        self.shown().0
    }

    /// Lets the monkey count the modes that it meets.
    #[cfg(test)]
    pub fn mode_kind(&self) -> std::mem::Discriminant<super::Mode> {
        self.modes.current_kind()
    }

    fn shown(&self) -> (&Document, &ClueStatus) {
        let open = (&self.session.document, &self.session.status);
        self.modes.current().own_document().unwrap_or(open)
    }

    pub fn game(&self) -> &Game {
        self.document().game()
    }

    /// The picture that the puzzle which shows was read from.
    pub fn picture(&self) -> Option<StraightView<'_>> {
        self.document().original().map(Original::view)
    }

    pub fn has_picture(&self) -> bool {
        self.document().original().is_some()
    }

    pub fn input(&self) -> &InputState {
        &self.session.input
    }

    pub fn list(&self) -> &List {
        &self.session.list
    }

    pub fn shows_my_puzzles(&self) -> bool {
        self.session.my_puzzles.is_shown()
    }

    /// The list that shows, if one does. My puzzles lies over a collection's.
    pub fn list_view(&self) -> Option<ListView<'_>> {
        let Session {
            document,
            list,
            my_puzzles,
            ..
        } = &self.session;
        let mine = my_puzzles.is_shown().then(|| my_puzzles.view());
        mine.or_else(|| list.is_shown().then(|| list.view(document)))
    }

    pub fn list_row(&self, row: usize) -> Option<ListRow> {
        let (document, detailed) = (&self.session.document, self.settings().shows_details);
        if self.shows_my_puzzles() {
            self.session.my_puzzles.row(row, document, detailed)
        } else {
            self.list().row(row, document, detailed)
        }
    }

    /// `None` unless they are on show.
    pub fn rules_view(&self) -> Option<RulesView<'_>> {
        let game = self.session.game();
        self.session.shows_rules.then(|| RulesView {
            warning: self.session.hidden_rule(),
            sentences: game.layout().rules().all_sentences(),
            setter: game.about().setter(),
            text: game.about().text(),
            is_editable: self.uses_setter_tools(),
        })
    }

    pub fn uses_setter_tools(&self) -> bool {
        self.session.setter_tools.is_some()
    }

    pub fn can_undo_delete(&self) -> bool {
        self.session.my_puzzles.can_undo_delete()
    }

    /// What Undo does, if anything. Just after a deletion, it takes that back.
    pub fn undo(&self) -> Option<Command> {
        let news = self.session.notices.top();
        if self.can_undo_delete()
            && news.is_some_and(|news| news.offers.contains(&Offer::UndoDelete))
        {
            return Some(Offer::UndoDelete.command());
        }
        self.document()
            .can_undo()
            .then(|| BoardCommand::Undo.into())
    }

    pub fn shows_statistics(&self) -> bool {
        self.session.my_puzzles.shows_statistics
    }

    /// `None` unless they have been asked for. The text says why there are none.
    pub fn statistics(&self) -> Option<Result<Vec<LevelStatistics>, Text>> {
        let mine = &self.session.my_puzzles;
        mine.shows_statistics.then(|| mine.statistics())
    }

    /// Whether there is work that its file lacks, or that nothing but a file could keep.
    pub fn needs_saving(&self) -> bool {
        let has_file = self.document().origin().path().is_some();
        self.document().has_unsaved_work() && (has_file || self.session.store.is_failing())
    }

    pub fn settings(&self) -> &Settings {
        self.session.settings.get()
    }

    pub fn timer(&self) -> &Timer {
        &self.session.timer
    }

    /// The title as it shows while nobody is editing it.
    pub fn title(&self) -> Text {
        let title = self.game().title();
        if self.settings().shows_details {
            Text::verbatim(title)
        } else {
            short_title(title)
        }
    }

    /// How the digits of the board that shows are written.
    pub fn digit_style(&self) -> DigitStyle {
        self.settings()
            .digit_style
            .for_digits(self.game().layout().digits())
    }

    /// Whether there is a puzzle to work on, so that help comes before a solution.
    ///
    /// Buttons change places by this, so it must not change at a click on Hint, Check or Solve.
    pub fn is_at_work(&self) -> bool {
        self.input().entry() != EntryKind::Clues && self.game().has_clues()
    }

    /// When the timer's figure next changes, if it is running.
    pub fn until_next_second(&self) -> Option<Duration> {
        self.timer().until_next_second(self.session.runtime.now())
    }

    /// The board as it is to be painted.
    pub fn scene(&self) -> Scene<'_> {
        self.modes.current().scene(&self.session)
    }

    pub fn panel(&self) -> Panel<'_> {
        self.modes.current().panel(&self.session)
    }

    pub fn status_line(&self) -> Text {
        self.status_as(ClueStatus::detailed_line)
    }

    /// For where the whole [`Self::status_line`] does not fit.
    pub fn short_status_line(&self) -> Text {
        self.status_as(ClueStatus::short_detailed_line)
    }

    fn status_as(&self, detailed: fn(&ClueStatus) -> Text) -> Text {
        let line = if self.settings().shows_details {
            detailed
        } else {
            ClueStatus::line
        };
        let own = self.modes.current().status_line();
        let (document, status) = self.shown();
        let doubt = hidden_rule(document.game(), status).map(|_| text!(card_opened_without_a_rule));
        own.unwrap_or_else(|| Text::joined(" · ", doubt.into_iter().chain([line(status)])))
    }

    /// What the card says: the [`Self::news`], or else what to do next.
    pub fn notice(&self) -> Notice {
        let Session {
            document,
            input,
            status,
            ..
        } = &self.session;
        let for_setter = || {
            Some(self.session.setter_tools.as_ref()?.card())
                .filter(|_| self.session.scene().conflicts.is_empty())
        };
        self.news().or_else(for_setter).unwrap_or_else(|| {
            let unfinished = self.session.my_puzzles.unfinished();
            guidance(document, &self.session.scene(), input, status, unfinished)
        })
    }

    /// Work in progress, or else what has just happened, or else what the mode has to say.
    pub fn news(&self) -> Option<Notice> {
        let (mode, session) = (self.modes.current(), &self.session);
        (self.files.progress(session))
            .or_else(|| mode.progress())
            .or_else(|| session.notices.top().cloned())
            .or_else(|| prompt(&session.input))
            .or_else(|| mode.card(session))
    }

    /// What Escape does: it backs out of the latest thing begun.
    pub fn escape(&self) -> Command {
        if self.files.can_cancel() {
            return Command::Cancel;
        }
        self.modes.current().escape(&self.session)
    }

    pub fn question(&self) -> Option<Question> {
        let own = self.modes.current().question();
        own.or_else(|| self.files.question(&self.session))
    }

    pub fn form(&self, form: &Form) -> FormView {
        form.view(self.document(), &self.session)
    }

    /// The items of "Today's puzzle".
    pub fn daily_choices() -> Vec<(Text, Command)> {
        let choice = |level: Level| (level.label(), FileCommand::OpenDaily(level).into());
        Level::ALL.map(choice).into()
    }

    /// The boards of "Empty board of size", smallest first.
    pub fn empty_boards() -> Vec<Layout> {
        let without_boxes = Shape::DIGIT_COUNTS
            .into_iter()
            .filter(|size| !Layout::SIZES.contains(size));
        let jigsaws = without_boxes
            .filter_map(|size| Some(Layout::new(Rules::plain(Shape::square(size).ok()?))));
        let mut all: Vec<_> = Layout::all().chain(jigsaws).collect();
        all.sort_by_key(Layout::size);
        all
    }

    /// The items of "Copy as".
    pub fn copy_choices(&self) -> Vec<(Text, Command)> {
        Copying::choices(self.game())
    }

    pub fn is_working(&self) -> bool {
        self.modes.current().is_working()
            || self.session.is_working()
            || self.files.is_working()
            || self.copying.is_some()
    }

    /// All work is stored, saved or given up, and the window may close.
    pub fn is_quitting(&self) -> bool {
        self.files.is_quitting()
    }
}

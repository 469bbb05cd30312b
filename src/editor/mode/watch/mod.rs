//! Watching an algorithm, or comparing them all. Both work on a copy of the clues.

mod comparison;
mod depth_plot;
mod moment;
mod narration;
mod panel;
mod player;
mod scene;
mod timeline;

use self::comparison::Comparison;
use self::player::Player;
use super::behaviour::{Behaviour, Next};
use crate::editor::command::{Command, Control, Speed, Tab, WatchCommand, WatchSetup};
use crate::editor::runtime::SharedRuntime;
use crate::editor::session::Session;
use crate::editor::view::{Notice, Offer, Panel, Scene, Tone, Until};
use crate::grid::Grid;
use crate::text::{Text, text};
use crate::textbook::{self, Notation, PRACTICE_PUZZLE, TimeEstimate};

pub(crate) struct WatchMode {
    tab: Tab,
    clues: Grid,
    is_practice: bool,
    player: Player,
    comparison: Option<Comparison>,
}

impl WatchMode {
    pub fn start(tab: Tab, session: &mut Session) -> Option<Self> {
        session.notices.expire(Until::NextEdit);
        if let Some(cause) = textbook::refusal(session.game().layout()) {
            session.notices.tell(Notice::refusal(
                text!(watch_cannot),
                text!(card_cause, cause),
            ));
            return None;
        }
        Some(Self::new(tab, false, session))
    }

    fn new(tab: Tab, practises: bool, session: &Session) -> Self {
        let practice = PRACTICE_PUZZLE.parse().ok().filter(|_| practises);
        let is_practice = practice.is_some();
        let clues = practice.unwrap_or_else(|| session.game().clues());
        Self {
            tab,
            player: Player::start(session.watch_setup, &clues, &session.runtime),
            comparison: (tab == Tab::Compare).then(|| Comparison::start(&clues, &session.runtime)),
            clues,
            is_practice,
        }
    }

    fn apply(&mut self, command: WatchCommand, session: &mut Session) -> Next {
        session.notices.expire(Until::NextEdit);
        let (setup, runtime) = (&mut session.watch_setup, &session.runtime);
        match command {
            WatchCommand::Open(tab) => self.turn_to(tab, runtime),
            WatchCommand::Pick(algorithm) => {
                self.turn_to(Tab::Watch, runtime);
                if algorithm != setup.algorithm {
                    setup.algorithm = algorithm;
                    self.player = Player::start(*setup, &self.clues, runtime);
                }
            }
            WatchCommand::Control(control) if self.tab == Tab::Watch => self.player.send(control),
            WatchCommand::Control(_) => {}
            WatchCommand::SetSpeed(speed) => self.set_speed(speed, setup),
            WatchCommand::ShiftSpeed(by) => self.set_speed(setup.speed.shifted(by), setup),
            WatchCommand::ShowHeat(shows) => setup.shows_heat = shows,
            WatchCommand::Practise(is_on) => *self = Self::new(self.tab, is_on, session),
            WatchCommand::Close => return Next::Leave,
        }
        Next::Stay
    }

    fn turn_to(&mut self, tab: Tab, runtime: &SharedRuntime) {
        self.tab = tab;
        // Two searches at once would spoil the times.
        match tab {
            Tab::Watch => {
                self.comparison
                    .take_if(|comparison| comparison.is_running());
            }
            Tab::Compare => {
                self.player.send(Control::Pause);
                (self.comparison).get_or_insert_with(|| Comparison::start(&self.clues, runtime));
            }
        }
    }

    fn set_speed(&mut self, speed: Speed, setup: &mut WatchSetup) {
        setup.speed = speed;
        self.player.set_speed(speed);
    }
}

impl Behaviour for WatchMode {
    fn handle(&mut self, command: Command, session: &mut Session) -> Next {
        match command {
            Command::Watch(command) => self.apply(command, session),
            // A stray key must not change what cannot be seen. Undo is one: it feels like Step back.
            _ if command.is_small_edit() => {
                let notice = Notice::refusal(text!(watch_refusal), text!(watch_refusal_detail));
                session.notices.tell(notice.offering(Offer::StopWatching));
                Next::Stay
            }
            Command::Board(ref own) if own.is_for_words() => Next::Pass(command),
            Command::Board(_) => Next::LeaveFor(command),
            command => Next::leave_or_pass(command),
        }
    }

    fn poll(&mut self, _session: &mut Session) -> Next {
        self.player.poll();
        self.comparison.iter_mut().for_each(Comparison::poll);
        Next::Stay
    }

    /// It turns to the new puzzle. A blank board is there to be typed on.
    fn survives_opening(&mut self, session: &mut Session) -> bool {
        let goes_on =
            session.game().has_clues() && textbook::refusal(session.game().layout()).is_none();
        if goes_on {
            *self = Self::new(self.tab, false, session);
        }
        goes_on
    }

    fn escape(&self, _session: &Session) -> Command {
        WatchCommand::Close.into()
    }

    fn scene<'a>(&'a self, session: &'a Session) -> Scene<'a> {
        let (mut scene, setup) = (Scene::of_search(&self.clues), session.watch_setup);
        if self.tab == Tab::Watch {
            let moment = self.player.moment();
            // Marks that change with every frame would only be a flicker.
            let is_followed = self.player.can_be_followed();
            scene.show_board(
                moment.board(),
                is_followed && setup.algorithm.keeps_candidates(),
            );
            if let Some(step) = moment.step().filter(|_| is_followed) {
                scene.show_step(step, moment.board());
            }
            scene.heat = setup.shows_heat.then(|| moment.heat());
        }
        scene
    }

    fn panel<'a>(&'a self, session: &'a Session) -> Panel<'a> {
        match &self.comparison {
            Some(comparison) if self.tab == Tab::Compare => panel::compare(comparison),
            _ => panel::watch(&self.player, session.watch_setup),
        }
    }

    /// What holds for the whole run.
    fn card(&self, session: &Session) -> Option<Notice> {
        if self.is_practice {
            let notice = Notice::plain(text!(watch_practice), Text::EMPTY);
            return Some(notice.offering(Offer::Practise(false)));
        }
        let estimate = TimeEstimate::if_long(session.watch_setup.algorithm, &self.clues);
        let estimate = estimate.filter(|_| self.tab == Tab::Watch)?;
        // Once it runs, the plot needs the room.
        let detail = if self.player.moment().number() == 0 {
            estimate.detail(Notation::Raised)
        } else {
            text!(watch_grids, power = estimate.grids(Notation::Raised))
        };
        let notice = Notice::new(Tone::Warning, estimate.headline(), detail);
        Some(notice.offering(Offer::Practise(true)))
    }

    fn status_line(&self) -> Option<Text> {
        self.is_practice.then(|| text!(watch_practice_status))
    }

    /// Playing at a set speed is not work that anyone waits for.
    fn is_working(&self) -> bool {
        self.player.is_working() || self.comparison.as_ref().is_some_and(Comparison::is_running)
    }
}

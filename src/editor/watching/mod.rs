//! Watch and Compare. They work on a copy of the clues, and have no way to reach the document.

mod comparison;
mod depth_plot;
mod moment;
mod narration;
mod player;
mod scene;
mod speed;
mod tape;

pub(crate) use self::comparison::{Comparison, Trial};
pub(crate) use self::depth_plot::DepthPlot;
pub(crate) use self::moment::Moment;
pub(crate) use self::player::Control;
use self::player::Player;
pub(crate) use self::speed::Speed;
use super::job::Waker;
use super::notice::{Notice, Offer, Tone};
use super::scene::Scene;
use crate::grid::Grid;
use crate::textbook::{Algorithm, Outlook, PRACTICE_PUZZLE};
use crate::words::{capitalised, raised};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WatchCommand {
    Open(Tab),
    /// Watches this algorithm, from its start unless it is the one being watched.
    Pick(Algorithm),
    Control(Control),
    SetSpeed(Speed),
    /// By this many notches.
    ShiftSpeed(isize),
    ShowHeat(bool),
    /// Puts a puzzle that naive can finish in place of the person's own, or brings theirs back.
    Practise(bool),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Watch,
    Compare,
}

/// The choices that outlast the panel.
#[derive(Clone, Copy, Default)]
pub(crate) struct Setup {
    pub algorithm: Algorithm,
    pub speed: Speed,
    pub shows_heat: bool,
}

#[derive(Default)]
pub(super) struct Watching {
    setup: Setup,
    open: Option<Watch>,
}

/// The open panel.
pub(crate) struct Watch {
    setup: Setup,
    tab: Tab,
    clues: Grid,
    is_practice: bool,
    player: Player,
    comparison: Option<Comparison>,
}

impl Watching {
    pub fn apply(&mut self, command: WatchCommand, own_clues: Grid, wake: &Waker) {
        let Some(watch) = &mut self.open else {
            if let WatchCommand::Open(tab) = command {
                self.open = Some(Watch::new(self.setup, tab, own_clues, wake));
            }
            return;
        };
        match command {
            WatchCommand::Open(tab) => watch.turn_to(tab, wake),
            WatchCommand::Pick(algorithm) => watch.pick(algorithm, wake),
            WatchCommand::Control(control) if watch.tab == Tab::Watch => watch.player.send(control),
            WatchCommand::Control(_) => {}
            WatchCommand::SetSpeed(speed) => watch.set_speed(speed),
            WatchCommand::ShiftSpeed(by) => watch.set_speed(watch.setup.speed.shifted(by)),
            WatchCommand::ShowHeat(shows) => watch.setup.shows_heat = shows,
            WatchCommand::Practise(is_on) => {
                let practice = PRACTICE_PUZZLE.parse().ok().filter(|_| is_on);
                *watch = Watch {
                    is_practice: practice.is_some(),
                    ..Watch::new(watch.setup, watch.tab, practice.unwrap_or(own_clues), wake)
                };
            }
            WatchCommand::Close => self.close(),
        }
    }

    /// Turns to a puzzle that has just been opened. A blank board is there to be typed on.
    pub fn follow(&mut self, clues: Grid, wake: &Waker) {
        if clues.filled().next().is_none() {
            self.close();
        } else {
            self.apply(WatchCommand::Practise(false), clues, wake);
        }
    }

    pub fn close(&mut self) {
        if let Some(watch) = self.open.take() {
            self.setup = watch.setup;
        }
    }

    pub fn poll(&mut self) {
        if let Some(watch) = &mut self.open {
            watch.player.poll();
            watch.comparison.iter_mut().for_each(Comparison::poll);
        }
    }

    pub fn get(&self) -> Option<&Watch> {
        self.open.as_ref()
    }
}

impl Watch {
    fn new(setup: Setup, tab: Tab, clues: Grid, wake: &Waker) -> Self {
        Self {
            setup,
            tab,
            player: Player::start(setup.algorithm, &clues, setup.speed, wake),
            comparison: (tab == Tab::Compare).then(|| Comparison::start(&clues, wake)),
            clues,
            is_practice: false,
        }
    }

    fn turn_to(&mut self, tab: Tab, wake: &Waker) {
        self.tab = tab;
        // Two searches at once would spoil the times.
        match tab {
            Tab::Watch => drop(
                self.comparison
                    .take_if(|comparison| comparison.is_running()),
            ),
            Tab::Compare => {
                self.player.send(Control::Pause);
                (self.comparison).get_or_insert_with(|| Comparison::start(&self.clues, wake));
            }
        }
    }

    fn pick(&mut self, algorithm: Algorithm, wake: &Waker) {
        self.turn_to(Tab::Watch, wake);
        if algorithm != self.setup.algorithm {
            self.setup.algorithm = algorithm;
            self.player = Player::start(algorithm, &self.clues, self.setup.speed, wake);
        }
    }

    fn set_speed(&mut self, speed: Speed) {
        self.setup.speed = speed;
        self.player.set_speed(speed);
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn moment(&self) -> &Moment {
        self.player.moment()
    }

    pub fn is_playing(&self) -> bool {
        self.player.pace().is_some()
    }

    /// While its tab is the one that shows.
    pub fn comparison(&self) -> Option<&Comparison> {
        self.comparison
            .as_ref()
            .filter(|_| self.tab == Tab::Compare)
    }

    /// What the latest step did, and why.
    pub fn narration(&self) -> Notice {
        match self.player.pace().filter(|speed| !speed.can_be_followed()) {
            Some(speed) => narration::too_fast(speed),
            None => narration::of(self.moment(), self.setup.algorithm),
        }
    }

    pub(super) fn is_practice(&self) -> bool {
        self.is_practice
    }

    pub(super) fn scene(&self) -> Scene<'static> {
        let mut scene = Scene::of_search(&self.clues);
        if self.tab == Tab::Watch {
            let moment = self.moment();
            // Marks that change with every frame would only be a flicker.
            let is_followed = self.player.pace().is_none_or(Speed::can_be_followed);
            let has_notes = is_followed && self.setup.algorithm.keeps_candidates();
            scene.show_board(moment.board(), has_notes);
            if let Some(step) = moment.step().filter(|_| is_followed) {
                scene.show_step(step, moment.board());
            }
            scene.heat = self.setup.shows_heat.then(|| moment.heat());
        }
        scene
    }

    /// What holds for the whole run.
    pub(super) fn notice(&self) -> Option<Notice> {
        if self.is_practice {
            let notice = Notice::plain("This is a practice puzzle", "");
            return Some(notice.offering(Offer::Practise(false)));
        }
        let outlook = Outlook::if_long(self.setup.algorithm, &self.clues);
        let outlook = outlook.filter(|_| self.tab == Tab::Watch)?;
        // Once it runs, the plot needs the room.
        let detail = match self.moment().number() {
            0 => raised(outlook),
            _ => format!("It has {} grids to test.", raised(outlook.grids())),
        };
        let notice = Notice::new(Tone::Warning, capitalised(outlook.headline()), detail);
        Some(notice.offering(Offer::Practise(true)))
    }

    /// Playing at a set speed is not work that anyone waits for.
    pub(super) fn is_working(&self) -> bool {
        self.player.is_working() || self.comparison.as_ref().is_some_and(Comparison::is_running)
    }
}

pub(super) fn refusal() -> Notice {
    Notice::refusal("You are watching", "This board is the algorithm's.")
        .offering(Offer::StopWatching)
}

//! Plays a run off the window's thread. The window only ever looks at the latest moment.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread::Thread;
use std::time::{Duration, Instant};

use super::moment::Moment;
use super::timeline::Timeline;
use crate::editor::command::{Control, Speed, WatchSetup};
use crate::editor::runtime::SharedRuntime;
use crate::grid::Grid;
use crate::textbook::Halt;

/// What the window asks of the background task.
enum Order {
    Control(Control),
    SetSpeed(Speed),
    Stop,
}

/// Dropping it ends its thread within a frame.
pub(super) struct Player {
    orders: Sender<Order>,
    orders_sent: u64,
    /// It is woken for each order.
    thread: Option<Thread>,
    /// A newer update replaces one that nobody has looked at, so a hidden window piles up none.
    mailbox: Arc<Mutex<Option<Update>>>,
    latest: Update,
}

struct Update {
    moment: Moment,
    pace: Option<Speed>,
    orders_done: u64,
}

impl Player {
    pub fn start(setup: WatchSetup, clues: &Grid, runtime: &SharedRuntime) -> Self {
        let (orders, inbox) = mpsc::channel();
        let mailbox = Arc::default();
        let mut playback = Playback {
            timeline: Timeline::new(Moment::first(setup.algorithm, clues)),
            speed: setup.speed,
            pace: None,
            next_beat: runtime.now(),
            orders_done: 0,
            inbox,
            mailbox: Arc::clone(&mailbox),
            runtime: Arc::clone(runtime),
        };
        Self {
            orders,
            orders_sent: 0,
            mailbox,
            latest: playback.update(),
            // If it cannot start, the run stays at its first moment.
            thread: runtime.spawn(Box::new(move || playback.take_a_turn())),
        }
    }

    pub fn send(&mut self, control: Control) {
        self.order(Order::Control(control));
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.order(Order::SetSpeed(speed));
    }

    fn order(&mut self, order: Order) {
        self.orders_sent += u64::from(self.orders.send(order).is_ok());
        self.thread.iter().for_each(Thread::unpark);
    }

    pub fn poll(&mut self) {
        if let Some(update) = self.mailbox.lock().ok().and_then(|mut mail| mail.take()) {
            self.latest = update;
        }
    }

    pub fn moment(&self) -> &Moment {
        &self.latest.moment
    }

    /// How fast it is going, unless it is paused.
    pub fn pace(&self) -> Option<Speed> {
        self.latest.pace
    }

    /// Whether it is paused, or slow enough for a person to see each step.
    pub fn can_be_followed(&self) -> bool {
        self.pace().is_none_or(Speed::can_be_followed)
    }

    pub fn is_working(&self) -> bool {
        self.latest.orders_done < self.orders_sent || self.pace() == Some(Speed::FLAT_OUT)
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.order(Order::Stop);
    }
}

/// The player's other half, in the background.
struct Playback {
    timeline: Timeline,
    /// The speed that the person chose. A jump to a solution runs flat out, whatever this is.
    speed: Speed,
    pace: Option<Speed>,
    next_beat: Instant,
    orders_done: u64,
    inbox: Receiver<Order>,
    mailbox: Arc<Mutex<Option<Update>>>,
    runtime: SharedRuntime,
}

impl Playback {
    /// Carries out one order, or takes the next steps if they are due. Returns how long to sleep
    /// then.
    fn take_a_turn(&mut self) -> Option<Duration> {
        let now = self.runtime.now();
        match (self.inbox.try_recv(), self.pace) {
            (Ok(Order::Stop) | Err(TryRecvError::Disconnected), _) => return None,
            (Ok(Order::SetSpeed(speed)), pace) => {
                self.speed = speed;
                self.finish_order(pace.and(Some(speed)));
            }
            (Ok(Order::Control(control)), _) => {
                let pace = self.control(control);
                self.finish_order(pace);
            }
            (Err(TryRecvError::Empty), None) => return Some(Duration::MAX),
            (Err(TryRecvError::Empty), Some(_)) if now < self.next_beat => {
                return Some(self.next_beat - now);
            }
            (Err(TryRecvError::Empty), Some(pace)) => self.play_a_beat(pace, now),
        }
        if let Ok(mut mailbox) = self.mailbox.lock() {
            *mailbox = Some(self.update());
        }
        self.runtime.wake();
        Some(Duration::ZERO)
    }

    fn finish_order(&mut self, pace: Option<Speed>) {
        (self.pace, self.next_beat) = (pace, self.runtime.now());
        self.orders_done += 1;
    }

    /// Returns the pace to go on at.
    fn control(&mut self, control: Control) -> Option<Speed> {
        let (number, halt) = (self.timeline.now().number(), self.timeline.now().halt());
        match (control, halt) {
            (Control::PlayOrPause | Control::Play, _) if self.pace.is_none() => {
                if halt == Some(Halt::Exhausted) {
                    self.timeline.rewind_to(0);
                }
                return Some(self.speed);
            }
            (Control::ToEnd, None) | (Control::NextSolution, Some(Halt::Solved)) => {
                return Some(Speed::FLAT_OUT);
            }
            (Control::Play | Control::ToEnd | Control::NextSolution, _) => return self.pace,
            (Control::PlayOrPause | Control::Pause, _) => {}
            (Control::StepForward, _) => self.timeline.step_forward(),
            (Control::StepBack, _) => self.timeline.rewind_to(number.saturating_sub(1)),
            (Control::ToStart, _) => self.timeline.rewind_to(0),
        }
        None
    }

    fn play_a_beat(&mut self, pace: Speed, now: Instant) {
        let (steps, period) = pace.beat();
        let monitor = self.runtime.monitor();
        // A machine that cannot keep up runs slower, and does not race to catch up later.
        self.next_beat = now.max(self.next_beat + period);
        for step in 1..=steps {
            self.timeline.step_forward();
            if self.timeline.now().halt().is_some() {
                self.pace = None;
                return;
            }
            // Reading the clock costs more than a step.
            if step.is_multiple_of(256) && monitor.elapsed() >= Speed::FRAME {
                return;
            }
        }
    }

    fn update(&self) -> Update {
        Update {
            moment: self.timeline.now().clone(),
            pace: self.pace,
            orders_done: self.orders_done,
        }
    }
}

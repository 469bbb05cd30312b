//! Plays a run on a thread of its own. The window only ever looks at the latest moment.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::moment::Moment;
use super::speed::{FRAME, Speed};
use super::tape::Tape;
use crate::editor::job::Waker;
use crate::grid::Grid;
use crate::textbook::{Algorithm, Halt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    PlayOrPause,
    Play,
    Pause,
    StepForward,
    StepBack,
    ToStart,
    /// Flat out, to a solution or to the end of the search.
    ToEnd,
    /// The same, from a solution.
    NextSolution,
}

enum Order {
    Control(Control),
    SetSpeed(Speed),
}

/// Dropping it ends its thread within a frame.
pub(super) struct Player {
    orders: Sender<Order>,
    orders_sent: u64,
    /// A newer report replaces one that nobody has looked at, so a hidden window piles up none.
    mailbox: Arc<Mutex<Option<Report>>>,
    latest: Report,
}

struct Report {
    moment: Moment,
    pace: Option<Speed>,
    orders_done: u64,
}

impl Player {
    pub fn start(algorithm: Algorithm, clues: &Grid, speed: Speed, wake: &Waker) -> Self {
        let deck = Deck {
            tape: Tape::new(Moment::first(algorithm, clues)),
            speed,
            pace: None,
            next_beat: Instant::now(),
            orders_done: 0,
        };
        let (orders, inbox) = mpsc::channel();
        let player = Self {
            orders,
            orders_sent: 0,
            mailbox: Arc::default(),
            latest: deck.report(),
        };
        let (mailbox, wake) = (Arc::clone(&player.mailbox), Arc::clone(wake));
        let post = move |report| {
            if let Ok(mut mailbox) = mailbox.lock() {
                *mailbox = Some(report);
            }
            wake();
        };
        // If no thread can start, the run stays at its first moment.
        let _ = thread::Builder::new().spawn(move || deck.serve(&inbox, post));
        player
    }

    pub fn send(&mut self, control: Control) {
        self.order(Order::Control(control));
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.order(Order::SetSpeed(speed));
    }

    fn order(&mut self, order: Order) {
        self.orders_sent += u64::from(self.orders.send(order).is_ok());
    }

    pub fn poll(&mut self) {
        if let Some(report) = self.mailbox.lock().ok().and_then(|mut mail| mail.take()) {
            self.latest = report;
        }
    }

    pub fn moment(&self) -> &Moment {
        &self.latest.moment
    }

    /// How fast it is going, unless it is paused.
    pub fn pace(&self) -> Option<Speed> {
        self.latest.pace
    }

    pub fn is_working(&self) -> bool {
        self.latest.orders_done < self.orders_sent || self.pace() == Some(Speed::FLAT_OUT)
    }
}

/// The player's other half, on the thread.
struct Deck {
    tape: Tape,
    /// The one that was chosen. A jump has a pace of its own.
    speed: Speed,
    pace: Option<Speed>,
    next_beat: Instant,
    orders_done: u64,
}

impl Deck {
    fn serve(mut self, orders: &Receiver<Order>, post: impl Fn(Report)) {
        loop {
            let rest = match self.pace {
                Some(_) => self.next_beat.saturating_duration_since(Instant::now()),
                None => Duration::MAX,
            };
            match (orders.recv_timeout(rest), self.pace) {
                (Ok(order), _) => self.obey(&order),
                (Err(RecvTimeoutError::Timeout), Some(pace)) => self.play_a_beat(pace),
                (Err(_), _) => return,
            }
            post(self.report());
        }
    }

    fn obey(&mut self, order: &Order) {
        self.orders_done += 1;
        self.next_beat = Instant::now();
        self.pace = match *order {
            Order::SetSpeed(speed) => {
                self.speed = speed;
                self.pace.and(Some(speed))
            }
            Order::Control(control) => self.control(control),
        };
    }

    /// Returns the pace to go on at.
    fn control(&mut self, control: Control) -> Option<Speed> {
        let (number, halt) = (self.tape.now().number(), self.tape.now().halt());
        match (control, halt) {
            (Control::PlayOrPause | Control::Play, _) if self.pace.is_none() => {
                if halt == Some(Halt::Exhausted) {
                    self.tape.rewind_to(0);
                }
                return Some(self.speed);
            }
            (Control::ToEnd, None) | (Control::NextSolution, Some(Halt::Solved)) => {
                return Some(Speed::FLAT_OUT);
            }
            (Control::Play | Control::ToEnd | Control::NextSolution, _) => return self.pace,
            (Control::PlayOrPause | Control::Pause, _) => {}
            (Control::StepForward, _) => self.tape.step_forward(),
            (Control::StepBack, _) => self.tape.rewind_to(number.saturating_sub(1)),
            (Control::ToStart, _) => self.tape.rewind_to(0),
        }
        None
    }

    fn play_a_beat(&mut self, pace: Speed) {
        let (steps, period) = pace.beat();
        let started = Instant::now();
        // A machine that cannot keep up runs slower, and does not race to catch up later.
        self.next_beat = started.max(self.next_beat + period);
        for step in 1..=steps {
            self.tape.step_forward();
            if self.tape.now().halt().is_some() {
                self.pace = None;
                return;
            }
            // Reading the clock costs more than a step.
            if step.is_multiple_of(256) && started.elapsed() >= FRAME {
                return;
            }
        }
    }

    fn report(&self) -> Report {
        Report {
            moment: self.tape.now().clone(),
            pace: self.pace,
            orders_done: self.orders_done,
        }
    }
}

//! A runtime in which time passes, and tasks run, only when a test says so.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::Thread;
use std::time::{Duration, Instant};

use chrono::{DateTime, FixedOffset};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{BackgroundTask, Runtime};
use crate::solve::Monitor;

/// The simulated time that passes whenever a search checks its monitor.
const TICK: Duration = Duration::from_millis(2);

/// A task runs until it returns, so a search with no limit of its own gets this one.
const LONGEST_SEARCH: Duration = Duration::from_secs(20);

/// Noon on 5 January 2027.
const START: i64 = 1_799_150_400_000;

pub(crate) struct Simulation {
    started: Instant,
    now: Mutex<Instant>,
    tasks: Mutex<Vec<BackgroundTask>>,
    seeds: AtomicU64,
    /// It has one thread, so that parallel work is done in order.
    pool: ThreadPool,
}

impl Simulation {
    pub fn new() -> Self {
        let started = Instant::now();
        Self {
            started,
            now: Mutex::new(started),
            tasks: Mutex::default(),
            seeds: AtomicU64::new(0),
            pool: ThreadPoolBuilder::new().num_threads(1).build().unwrap(),
        }
    }

    pub fn pass(&self, time: Duration) {
        *self.now.lock().unwrap() += time;
    }

    /// Gives each task one turn, oldest first.
    pub fn run_tasks(&self) {
        let mut tasks = self.tasks.lock().unwrap();
        tasks.retain_mut(|task| self.pool.install(task).is_some());
    }
}

impl Runtime for Simulation {
    fn now(&self) -> Instant {
        *self.now.lock().unwrap()
    }

    fn timestamp(&self) -> i64 {
        START + (self.now() - self.started).as_millis() as i64
    }

    fn local_time(&self) -> DateTime<FixedOffset> {
        DateTime::from_timestamp_millis(self.timestamp())
            .unwrap()
            .fixed_offset()
    }

    fn monitor(&self) -> Monitor {
        Monitor::simulated(TICK).part(LONGEST_SEARCH)
    }

    fn seed(&self) -> u64 {
        self.seeds.fetch_add(1, Ordering::Relaxed)
    }

    fn spawn(&self, task: BackgroundTask) -> Option<Thread> {
        self.tasks.lock().unwrap().push(task);
        None
    }

    fn wake(&self) {}
}

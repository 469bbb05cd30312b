//! Runs a command over every puzzle of an input, in parallel, and answers in input order.

use std::fmt::Display;
use std::io;
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use rayon::prelude::*;

use super::arguments::Threads;
use super::delivery::{Delivery, News, Sink};
use super::progress::PROGRESS;
use super::reply::Replier;
use super::report::{Failure, Status};
use crate::solve::{Interrupted, Monitor};

/// Enough puzzles at a time to keep every core busy.
pub(super) const CHUNK: usize = 1024;

/// How long a reply that is next in order may wait for the rest of its chunk.
const PATIENCE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub(super) enum Pace {
    Parallel(Threads),
    /// Each reply is printed as it is made, so a puzzle may have more of them than memory holds.
    OneAtATime,
}

pub(super) struct Batch<I: Iterator> {
    entries: I,
    chunk: Vec<I::Item>,
    is_collection: bool,
    pace: Pace,
}

impl<T: Send, E: Display + Send, I: Iterator<Item = Result<T, E>>> Batch<I> {
    pub fn new(mut entries: I, pace: Pace) -> Self {
        let chunk: Vec<_> = entries.by_ref().take(CHUNK).collect();
        let is_collection = chunk.len() > 1;
        Self {
            entries,
            chunk,
            is_collection,
            pace,
        }
    }

    pub fn is_collection(&self) -> bool {
        self.is_collection
    }

    /// The command's monitor is stopped if the output fails while it is at work.
    pub fn run<R: Send>(
        self,
        sink: impl Sink<R>,
        command: impl Fn(T, &Monitor, &mut Replier<R>) -> io::Result<()> + Sync,
    ) -> Result<Status, Failure> {
        let _shown = PROGRESS.show_if_slow();
        let mut delivery = Delivery {
            sink,
            status: Status::Fine,
            entries_done: 0,
            is_collection: self.is_collection,
        };
        let (mut chunk, mut entries) = (self.chunk, self.entries);
        match self.pace {
            Pace::Parallel(threads) => {
                let pool = thread_pool(threads)?;
                while !chunk.is_empty() {
                    run_chunk(&pool, chunk, &command, &mut delivery)?;
                    chunk = entries.by_ref().take(CHUNK).collect();
                }
            }
            Pace::OneAtATime => {
                for entry in chunk.into_iter().chain(entries) {
                    answer(entry, &command, &Monitor::default(), |news| {
                        delivery.take(news)?;
                        delivery.sink.flush()
                    })?;
                }
            }
        }
        delivery.sink.finish()?;
        Ok(delivery.status)
    }
}

fn answer<T, R, E>(
    entry: Result<T, E>,
    command: impl Fn(T, &Monitor, &mut Replier<R>) -> io::Result<()>,
    monitor: &Monitor,
    mut send: impl FnMut(News<R, E>) -> io::Result<()>,
) -> io::Result<()> {
    let ending = match entry {
        Ok(puzzle) => News::Done(command(puzzle, monitor, &mut |reply| {
            send(News::Reply(reply))
        })),
        Err(error) => News::Unreadable(error),
    };
    send(ending)
}

fn run_chunk<T: Send, R: Send, E: Display + Send>(
    pool: &rayon::ThreadPool,
    chunk: Vec<Result<T, E>>,
    command: &(impl Fn(T, &Monitor, &mut Replier<R>) -> io::Result<()> + Sync),
    delivery: &mut Delivery<impl Sink<R>>,
) -> io::Result<()> {
    let mut held: Vec<Vec<News<R, E>>> = chunk.iter().map(|_| Vec::new()).collect();
    let (first, monitor) = (delivery.entries_done, &Monitor::default());
    let (sender, inbox) = mpsc::channel();
    // Waiting on the inbox itself would wake this thread for every puzzle.
    let (working, ended) = mpsc::channel::<()>();
    pool.in_place_scope(|scope| {
        scope.spawn(move |_| {
            let entries = chunk.into_par_iter().enumerate();
            entries
                .filter(|_| !monitor.is_stopped())
                .for_each(|(index, entry)| {
                    let send = |news| sender.send((index, news)).or(Err(Interrupted.into()));
                    let _ = answer(entry, command, monitor, send);
                });
            drop(working);
        });
        loop {
            let is_over = ended.recv_timeout(PATIENCE) != Err(RecvTimeoutError::Timeout);
            for (index, news) in inbox.try_iter() {
                held[index].push(news);
            }
            let outcome = delivery.take_ready(&mut held, first);
            if is_over || outcome.is_err() {
                monitor.stop();
                return outcome;
            }
        }
    })
}

fn thread_pool(threads: Threads) -> Result<rayon::ThreadPool, rayon::ThreadPoolBuildError> {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let wanted = threads
        .threads
        .map_or(cores, |n| n.min(cores as u64) as usize);
    let pool = rayon::ThreadPoolBuilder::new();
    pool.num_threads(wanted).build()
}

//! Spreads work over the cores, while the calling thread reads ahead and prints behind.

use std::collections::VecDeque;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use rayon::{ScopeFifo, ThreadPoolBuilder};

use super::arguments::Threads;
use super::delivery::{Delivery, Held, News, Sink};
use super::report::Failure;
use super::work::{Item, Part, Work};
use crate::solve::{Interrupted, Monitor};

/// How long a reply that is next in order may wait for the rest of its chunk.
const PATIENCE: Duration = Duration::from_millis(100);

/// A chunk is read only when a thread is free for it, so `threads` bounds the reading too. And
/// only so many wait behind a slow puzzle, so memory is constant.
pub(super) fn run<T: Item, P: Send, R: Send, E: Display + Send>(
    threads: Threads,
    chunks: impl Iterator<Item = Vec<Result<T, E>>>,
    work: &Work<T, P, R>,
    delivery: &mut Delivery<impl Sink<Item = R>>,
) -> Result<(), Failure> {
    let threads = thread_count(threads);
    let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
    let (outbox, inbox) = mpsc::channel();
    // Waiting on the inbox itself would wake this thread for every puzzle.
    let (bell, chunks_done) = mpsc::channel();
    let crew = Crew {
        work,
        outbox,
        monitor: Monitor::default(),
    };
    let mut chunks = chunks.fuse();
    let (mut puzzles_read, mut under_way) = (0, 0);
    // Where each chunk ends that is not yet printed.
    let mut unprinted = VecDeque::new();
    let mut held = Held::new();
    pool.in_place_scope_fifo(|scope| {
        loop {
            while under_way < threads
                && unprinted.len() < 2 * threads
                && let Some(chunk) = chunks.next()
            {
                let ticket = Arc::new(Ticket(bell.clone()));
                puzzles_read = crew.spawn_each(scope, chunk, puzzles_read, &ticket, Crew::split);
                unprinted.push_back(puzzles_read);
                under_way += 1;
            }
            if under_way == 0 {
                return Ok(());
            }
            under_way -= usize::from(chunks_done.recv_timeout(PATIENCE).is_ok());
            for (game, news) in inbox.try_iter() {
                held.entry(game).or_default().push(news);
            }
            let printed = delivery
                .take_ready(&mut held)
                .inspect_err(|_| crew.monitor.stop())?;
            unprinted.retain(|&end| end > printed);
        }
    })
}

/// What the workers share.
struct Crew<'a, T, P, R, E> {
    work: &'a Work<'a, T, P, R>,
    /// Takes news, each with the number of the first puzzle that it is about.
    outbox: Sender<(usize, News<R, E>)>,
    monitor: Monitor,
}

impl<T: Item, P: Send, R: Send, E: Send> Crew<'_, T, P, R, E> {
    fn split<'s>(
        &'s self,
        scope: &ScopeFifo<'s>,
        item: Result<T, E>,
        first: usize,
        ticket: &Arc<Ticket>,
    ) {
        self.spawn_each(scope, self.work.split(item), first, ticket, Self::answer);
    }

    fn answer(
        &self,
        _: &ScopeFifo<'_>,
        part: Result<Part<P, R>, E>,
        first: usize,
        _: &Arc<Ticket>,
    ) {
        let send = |news| self.outbox.send((first, news)).or(Err(Interrupted.into()));
        let _ = self.work.answer(part, &self.monitor, send);
    }

    /// Returns the number of the puzzle after the items. No task waits for another, so a slow
    /// puzzle holds up one thread and no more.
    fn spawn_each<'s, I: Item + 's>(
        &'s self,
        scope: &ScopeFifo<'s>,
        items: Vec<I>,
        first: usize,
        ticket: &Arc<Ticket>,
        task: fn(&'s Self, &ScopeFifo<'s>, I, usize, &Arc<Ticket>),
    ) -> usize {
        items.into_iter().fold(first, |first, item| {
            let (next, ticket) = (first + item.puzzles(), Arc::clone(ticket));
            scope.spawn_fifo(move |scope| {
                if !self.monitor.is_stopped() {
                    task(self, scope, item, first, &ticket);
                }
            });
            next
        })
    }
}

/// The tasks of a chunk share one, and it rings when the last of them lets go.
struct Ticket(Sender<()>);

impl Drop for Ticket {
    fn drop(&mut self) {
        let _ = self.0.send(());
    }
}

fn thread_count(threads: Threads) -> usize {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    threads
        .threads
        .map_or(cores, |n| n.min(cores as u64) as usize)
}

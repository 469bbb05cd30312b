//! Spreads work over the cores, while the calling thread reads ahead and prints behind.

use std::collections::VecDeque;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use rayon::{ScopeFifo, ThreadPoolBuilder};

use super::arguments::Threads;
use super::delivery::{Delivery, EarlyEvents, Event, Sink};
use super::outcome::Failure;
use super::pipeline::{Item, Pipeline, Task};
use crate::solve::{Interrupted, Monitor};

/// How long a reply that is next in order may wait for the rest of its chunk.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// A chunk is read only when a thread is free for it, so `threads` bounds the reading too. At most
/// two chunks for each thread wait behind a slow puzzle, so memory is constant.
pub(super) fn run<T: Item, P: Send, R: Send, E: Display + Send>(
    threads: Threads,
    chunks: impl Iterator<Item = Vec<Result<T, E>>>,
    pipeline: &Pipeline<T, P, R>,
    delivery: &mut Delivery<impl Sink<Item = R>>,
) -> Result<(), Failure> {
    let threads = thread_count(threads);
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .map_err(Failure::Threads)?;
    let (outbox, inbox) = mpsc::channel();
    // Waiting on the inbox itself would wake this thread for every puzzle.
    let (done, chunks_done) = mpsc::channel();
    let workers = Workers {
        pipeline,
        outbox,
        monitor: Monitor::default(),
    };
    let mut chunks = chunks.fuse();
    let (mut puzzles_read, mut chunks_under_way) = (0, 0);
    // For each chunk that is not yet printed, the number of the puzzle after it.
    let mut unprinted = VecDeque::new();
    let mut held = EarlyEvents::new();
    pool.in_place_scope_fifo(|scope| {
        loop {
            while chunks_under_way < threads
                && unprinted.len() < 2 * threads
                && let Some(chunk) = chunks.next()
            {
                let guard = Arc::new(ChunkGuard(done.clone()));
                puzzles_read =
                    workers.spawn_each(scope, chunk, puzzles_read, &guard, Workers::split);
                unprinted.push_back(puzzles_read);
                chunks_under_way += 1;
            }
            if chunks_under_way == 0 {
                return Ok(());
            }
            chunks_under_way -= usize::from(chunks_done.recv_timeout(LONGEST_WAIT).is_ok());
            for (number, event) in inbox.try_iter() {
                held.entry(number).or_default().push(event);
            }
            let printed = delivery
                .take_ready(&mut held)
                .inspect_err(|_| workers.monitor.stop())?;
            unprinted.retain(|&end| end > printed);
        }
    })
}

/// What the workers share.
struct Workers<'a, T, P, R, E> {
    pipeline: &'a Pipeline<'a, T, P, R>,
    /// Takes events, each with the number of the first puzzle that it is about.
    outbox: Sender<(usize, Event<R, E>)>,
    monitor: Monitor,
}

impl<T: Item, P: Send, R: Send, E: Send> Workers<'_, T, P, R, E> {
    fn split<'s>(
        &'s self,
        scope: &ScopeFifo<'s>,
        item: Result<T, E>,
        first: usize,
        guard: &Arc<ChunkGuard>,
    ) {
        self.spawn_each(scope, self.pipeline.split(item), first, guard, Self::answer);
    }

    /// It spawns nothing, but has the signature that [`Self::spawn_each`] asks for.
    fn answer(
        &self,
        _: &ScopeFifo<'_>,
        task: Result<Task<P, R>, E>,
        first: usize,
        _: &Arc<ChunkGuard>,
    ) {
        let send = |event| self.outbox.send((first, event)).or(Err(Interrupted.into()));
        let _ = self.pipeline.answer(task, &self.monitor, send);
    }

    /// Spawns `task` for each item, with the number of the item's first puzzle. Returns the number
    /// of the puzzle after them all. No task waits for another, so a slow puzzle holds up only one
    /// thread.
    fn spawn_each<'s, I: Item + 's>(
        &'s self,
        scope: &ScopeFifo<'s>,
        items: Vec<I>,
        first: usize,
        guard: &Arc<ChunkGuard>,
        task: fn(&'s Self, &ScopeFifo<'s>, I, usize, &Arc<ChunkGuard>),
    ) -> usize {
        items.into_iter().fold(first, |first, item| {
            let (next, guard) = (first + item.puzzles(), Arc::clone(guard));
            scope.spawn_fifo(move |scope| {
                if !self.monitor.is_stopped() {
                    task(self, scope, item, first, &guard);
                }
            });
            next
        })
    }
}

/// The tasks of a chunk share one. Dropping it signals that the last of them is done.
struct ChunkGuard(Sender<()>);

impl Drop for ChunkGuard {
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

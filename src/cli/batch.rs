//! Runs a command over every puzzle of an input, in parallel, and answers in input order.

use std::fmt::Display;
use std::iter::{once, repeat_with};

use super::arguments::Threads;
use super::delivery::{Delivery, Sink};
use super::outcome::{Failure, Status};
use super::pipeline::{Item, Pipeline, PuzzleCommand, Splitter, Task};
use super::progress::PROGRESS;
use super::workers;
use crate::solve::Monitor;

/// The most items that are read at a time. Fewer would have the threads wake each other too often.
pub(super) const CHUNK: usize = 1024;
/// An item may be a group of puzzles, so a chunk also ends once it has this many.
const CHUNK_PUZZLES: usize = 8192;

#[derive(Clone, Copy)]
pub(super) enum Pace {
    Parallel(Threads),
    /// Each reply is printed as it is made, so a puzzle may have more of them than memory holds.
    OneAtATime,
}

/// The items of an input. The first chunk is read ahead, to tell one puzzle from a collection.
pub(super) struct Batch<I: Iterator> {
    items: I,
    first_chunk: Vec<I::Item>,
    pace: Pace,
}

impl<T: Item, E: Display + Send, I: Iterator<Item = Result<T, E>>> Batch<I> {
    pub fn new(mut items: I, pace: Pace) -> Self {
        let first_chunk = read_chunk(&mut items);
        Self {
            items,
            first_chunk,
            pace,
        }
    }

    pub fn is_collection(&self) -> bool {
        self.first_chunk.iter().map(Item::puzzles).sum::<usize>() > 1
    }

    pub fn run<R: Send>(
        self,
        sink: impl Sink<Item = R>,
        command: &PuzzleCommand<T, R>,
    ) -> Result<Status, Failure> {
        self.run_in_tasks(sink, &Task::whole, command)
    }

    /// Like [`Self::run`], but `splitter` first divides each item into tasks, and may answer some
    /// of them itself.
    pub fn run_in_tasks<P: Send, R: Send>(
        self,
        sink: impl Sink<Item = R>,
        splitter: &Splitter<T, P, R>,
        command: &PuzzleCommand<P, R>,
    ) -> Result<Status, Failure> {
        let _shown = PROGRESS.show_if_slow();
        let mut delivery = Delivery::new(sink, self.is_collection());
        let (first_chunk, mut items) = (self.first_chunk, self.items);
        let pipeline = Pipeline { splitter, command };
        match self.pace {
            Pace::Parallel(threads) => {
                let chunks = once(first_chunk).chain(repeat_with(|| read_chunk(&mut items)));
                let chunks = chunks.take_while(|chunk| !chunk.is_empty());
                workers::run(threads, chunks, &pipeline, &mut delivery)?;
            }
            Pace::OneAtATime => {
                let items = first_chunk.into_iter().chain(items);
                for task in items.flat_map(|item| pipeline.split(item)) {
                    pipeline.answer(task, &Monitor::default(), |event| {
                        delivery.take(event)?;
                        delivery.flush()
                    })?;
                }
            }
        }
        Ok(delivery.finish()?)
    }
}

fn read_chunk<T: Item>(items: &mut impl Iterator<Item = T>) -> Vec<T> {
    let (mut chunk, mut puzzles) = (Vec::new(), 0);
    while chunk.len() < CHUNK
        && puzzles < CHUNK_PUZZLES
        && let Some(item) = items.next()
    {
        puzzles += item.puzzles();
        chunk.push(item);
    }
    chunk
}

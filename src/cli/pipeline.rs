//! The work on one item of the input, from splitting it into tasks to the events that result.

use std::io;

use super::delivery::Event;
use super::reply::Replier;
use crate::grid::Game;
use crate::solve::Monitor;

/// Something that was read: a puzzle, a group of them, or what is wrong with one.
pub(super) trait Item: Send {
    fn puzzles(&self) -> usize {
        1
    }
}

impl Item for Game {}

/// The number of a puzzle that is yet to be made.
impl Item for u64 {}

impl<T: Item, E: Send> Item for Result<T, E> {
    fn puzzles(&self) -> usize {
        self.as_ref().map_or(1, Item::puzzles)
    }
}

/// Some of an item's puzzles, after the fast path has had its turn.
pub(super) enum Task<P, R> {
    /// One result stands for this many in a row.
    Answered { result: R, puzzles: usize },
    /// This one is left for the command.
    Pending(P),
}

impl<P, R> Task<P, R> {
    /// The splitter for an item that has no fast path.
    pub fn whole(item: P) -> Vec<Self> {
        vec![Self::Pending(item)]
    }
}

impl<P: Send, R: Send> Item for Task<P, R> {
    fn puzzles(&self) -> usize {
        match *self {
            Self::Answered { puzzles, .. } => puzzles,
            Self::Pending(_) => 1,
        }
    }
}

/// Splits an item into tasks. It must be quick, since nothing can stop it.
pub(super) type Splitter<'a, T, P, R> = dyn Fn(T) -> Vec<Task<P, R>> + Sync + 'a;

/// Replies to one puzzle. The monitor is stopped if the output fails while it is at work.
pub(super) type PuzzleCommand<'a, P, R> =
    dyn Fn(P, &Monitor, &mut Replier<R>) -> io::Result<()> + Sync + 'a;

/// `T` is an item of the input, `P` a puzzle that is left for the command, and `R` a result.
pub(super) struct Pipeline<'a, T, P, R> {
    pub splitter: &'a Splitter<'a, T, P, R>,
    pub command: &'a PuzzleCommand<'a, P, R>,
}

impl<T, P, R> Pipeline<'_, T, P, R> {
    pub fn split<E>(&self, item: Result<T, E>) -> Vec<Result<Task<P, R>, E>> {
        match item {
            Ok(item) => (self.splitter)(item).into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        }
    }

    pub fn answer<E>(
        &self,
        task: Result<Task<P, R>, E>,
        monitor: &Monitor,
        mut send: impl FnMut(Event<R, E>) -> io::Result<()>,
    ) -> io::Result<()> {
        let ending = match task {
            Ok(Task::Pending(puzzle)) => {
                Event::Done((self.command)(puzzle, monitor, &mut |reply| {
                    send(Event::Reply(reply))
                }))
            }
            Ok(Task::Answered { result, puzzles }) => Event::Answered { result, puzzles },
            Err(error) => Event::Unreadable(error),
        };
        send(ending)
    }
}

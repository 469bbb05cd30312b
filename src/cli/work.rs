//! The work on one item of the input, from the item to its news.

use std::io;

use super::delivery::News;
use super::reply::Replier;
use crate::grid::Game;
use crate::solve::Monitor;

/// Something that was read: a puzzle, a run of them, or what is wrong with one.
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

/// What a shortcut makes of some of an item's puzzles.
pub(super) enum Part<P, R> {
    /// One result stands for this many in a row.
    Answered { result: R, puzzles: usize },
    /// This one is left for the command.
    Left(P),
}

impl<P, R> Part<P, R> {
    /// The splitter for an item that has no shortcut.
    pub fn whole(item: P) -> Vec<Self> {
        vec![Self::Left(item)]
    }
}

impl<P: Send, R: Send> Item for Part<P, R> {
    fn puzzles(&self) -> usize {
        match *self {
            Self::Answered { puzzles, .. } => puzzles,
            Self::Left(_) => 1,
        }
    }
}

/// Makes parts of an item. It must be quick, since nothing can stop it.
pub(super) type Splitter<'a, T, P, R> = dyn Fn(T) -> Vec<Part<P, R>> + Sync + 'a;

/// Replies to one puzzle. The monitor is stopped if the output fails while it is at work.
pub(super) type PuzzleCommand<'a, P, R> =
    dyn Fn(P, &Monitor, &mut Replier<R>) -> io::Result<()> + Sync + 'a;

pub(super) struct Work<'a, T, P, R> {
    pub splitter: &'a Splitter<'a, T, P, R>,
    pub command: &'a PuzzleCommand<'a, P, R>,
}

impl<T, P, R> Work<'_, T, P, R> {
    pub fn split<E>(&self, item: Result<T, E>) -> Vec<Result<Part<P, R>, E>> {
        match item {
            Ok(item) => (self.splitter)(item).into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        }
    }

    pub fn answer<E>(
        &self,
        part: Result<Part<P, R>, E>,
        monitor: &Monitor,
        mut send: impl FnMut(News<R, E>) -> io::Result<()>,
    ) -> io::Result<()> {
        let ending = match part {
            Ok(Part::Left(game)) => News::Done((self.command)(game, monitor, &mut |reply| {
                send(News::Reply(reply))
            })),
            Ok(Part::Answered { result, puzzles }) => News::Answered { result, puzzles },
            Err(error) => News::Unreadable(error),
        };
        send(ending)
    }
}

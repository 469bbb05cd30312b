//! Takes replies to the two outputs, in the order of the input.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io;

use super::outcome::{Status, tell};
use super::progress::PROGRESS;
use super::reply::Reply;
use crate::text::{Text, text};

/// Where the results go.
pub(super) trait Sink {
    type Item;

    fn result(&mut self, result: Self::Item) -> io::Result<()>;
    /// Takes note of an entry that could not be read, in the place of its result.
    fn unreadable(&mut self, error: impl Display) -> io::Result<()>;
    /// Passes on what it can of the results so far.
    fn flush(&mut self) -> io::Result<()>;
    fn finish(self) -> io::Result<()>;
}

/// What the work on one entry sends back. Any event but a reply is the last for its entry.
pub(super) enum Event<R, E> {
    Reply(Reply<R>),
    /// The command has made all its replies, or has failed.
    Done(io::Result<()>),
    /// One result that stands for this many entries in a row.
    Answered {
        result: R,
        puzzles: usize,
    },
    Unreadable(E),
}

/// Events that have come before their turn, by the number of their entry.
pub(super) type EarlyEvents<R, E> = BTreeMap<usize, Vec<Event<R, E>>>;

/// Takes the events of each entry in turn, and keeps the worst status.
pub(super) struct Delivery<S> {
    sink: S,
    status: Status,
    entries_done: usize,
    is_collection: bool,
}

impl<R, S: Sink<Item = R>> Delivery<S> {
    pub fn new(sink: S, is_collection: bool) -> Self {
        Self {
            sink,
            status: Status::Fine,
            entries_done: 0,
            is_collection,
        }
    }

    pub fn take(&mut self, event: Event<R, impl Display>) -> io::Result<()> {
        self.entries_done += match event {
            Event::Reply(reply) => return self.reply(reply),
            Event::Done(outcome) => outcome.map(|()| 1)?,
            Event::Answered { result, puzzles } => self.sink.result(result).map(|()| puzzles)?,
            Event::Unreadable(error) => {
                self.tell(&Text::verbatim(&error))?;
                self.sink.unreadable(error)?;
                self.status = Status::Failed;
                1
            }
        };
        PROGRESS.set_puzzles(self.entries_done);
        Ok(())
    }

    /// Takes what is next in order from `held`, and returns how many entries are done in all.
    pub fn take_ready(&mut self, held: &mut EarlyEvents<R, impl Display>) -> io::Result<usize> {
        while let Some(next) = held.remove(&self.entries_done) {
            next.into_iter().try_for_each(|event| self.take(event))?;
        }
        self.sink.flush()?;
        Ok(self.entries_done)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }

    pub fn finish(self) -> io::Result<Status> {
        self.sink.finish().map(|()| self.status)
    }

    fn reply(&mut self, reply: Reply<R>) -> io::Result<()> {
        self.status = self.status.max(reply.status);
        if let Some(result) = reply.result {
            self.sink.result(result)?;
        }
        if let Some(remark) = reply.remark {
            self.tell(&if self.is_collection {
                text!(
                    command_remark_on_puzzle,
                    number = self.entries_done + 1,
                    remark
                )
            } else {
                remark
            })?;
        }
        Ok(())
    }

    /// Both outputs may go to one terminal, where a message must not overtake earlier results.
    fn tell(&mut self, message: &Text) -> io::Result<()> {
        self.sink.flush().map(|()| tell(message))
    }
}

//! Takes replies to the two outputs, in the order of the input.

use std::fmt::Display;
use std::io;

use super::progress::PROGRESS;
use super::reply::Reply;
use super::report::{Status, tell};

/// Where the results go.
pub(super) trait Sink<R> {
    fn result(&mut self, result: R) -> io::Result<()>;
    fn unreadable(&mut self, error: impl Display) -> io::Result<()>;
    /// Passes on what it can of the results so far.
    fn flush(&mut self) -> io::Result<()>;
    fn finish(self) -> io::Result<()>;
}

/// What the work on one entry sends back. All but a reply end it.
pub(super) enum News<R, E> {
    Reply(Reply<R>),
    Done(io::Result<()>),
    Unreadable(E),
}

/// Takes the news of each entry in turn, and keeps the worst status.
pub(super) struct Delivery<S> {
    pub sink: S,
    pub status: Status,
    pub entries_done: usize,
    pub is_collection: bool,
}

impl<S> Delivery<S> {
    pub fn take<R>(&mut self, news: News<R, impl Display>) -> io::Result<()>
    where
        S: Sink<R>,
    {
        match news {
            News::Reply(reply) => return self.reply(reply),
            News::Done(outcome) => outcome?,
            News::Unreadable(error) => {
                tell(&error);
                self.sink.unreadable(error)?;
                self.status = Status::Failed;
            }
        }
        self.entries_done += 1;
        PROGRESS.set_puzzles(self.entries_done);
        Ok(())
    }

    /// Takes what is next in order from `held`, which has a list for each entry from `first` on.
    pub fn take_ready<R>(
        &mut self,
        held: &mut [Vec<News<R, impl Display>>],
        first: usize,
    ) -> io::Result<()>
    where
        S: Sink<R>,
    {
        while let Some(next) = held.get_mut(self.entries_done - first)
            && !next.is_empty()
        {
            next.drain(..).try_for_each(|news| self.take(news))?;
        }
        self.sink.flush()
    }

    fn reply<R>(&mut self, reply: Reply<R>) -> io::Result<()>
    where
        S: Sink<R>,
    {
        self.status = self.status.max(reply.status);
        if let Some(result) = reply.result {
            self.sink.result(result)?;
        }
        if let Some(remark) = reply.remark {
            // Where both outputs meet, a remark stands under the result that it speaks of.
            self.sink.flush()?;
            tell(if self.is_collection {
                format!("puzzle {}: {remark}", self.entries_done + 1)
            } else {
                remark
            });
        }
        Ok(())
    }
}

//! Runs a command over every puzzle of an input, in parallel, and answers in input order.

use std::fmt::Display;
use std::io;
use std::num::NonZeroUsize;

use rayon::prelude::*;

use super::arguments::Threads;
use super::report::{Failure, Status, tell};

/// Enough puzzles at a time to keep every core busy.
pub(super) const CHUNK: usize = 1024;

/// What a command has to say of one puzzle.
pub(super) struct Reply<R> {
    pub result: R,
    /// For standard error.
    pub remark: Option<String>,
    pub status: Status,
}

impl<R> From<R> for Reply<R> {
    fn from(result: R) -> Self {
        Self {
            result,
            remark: None,
            status: Status::Fine,
        }
    }
}

/// Where the results go.
pub(super) trait Sink<R> {
    fn result(&mut self, result: R) -> io::Result<()>;
    fn unreadable(&mut self, error: impl Display) -> io::Result<()>;
    fn finish(self) -> io::Result<()>;
}

pub(super) struct Batch<I: Iterator> {
    entries: I,
    chunk: Vec<I::Item>,
    is_collection: bool,
    threads: Threads,
}

impl<T: Send, E: Display + Send, I: Iterator<Item = Result<T, E>>> Batch<I> {
    pub fn new(mut entries: I, threads: Threads) -> Self {
        let chunk: Vec<_> = entries.by_ref().take(CHUNK).collect();
        let is_collection = chunk.len() > 1;
        Self {
            entries,
            chunk,
            is_collection,
            threads,
        }
    }

    pub fn is_collection(&self) -> bool {
        self.is_collection
    }

    pub fn run<R: Send>(
        mut self,
        mut sink: impl Sink<R>,
        command: impl Fn(T) -> io::Result<Reply<R>> + Sync,
    ) -> Result<Status, Failure> {
        let pool = thread_pool(self.threads)?;
        let (mut status, mut number, mut chunk) = (Status::Fine, 0, self.chunk);
        while !chunk.is_empty() {
            let answer = |entry: Result<T, E>| entry.map(&command);
            let replies: Vec<_> = pool.install(|| chunk.into_par_iter().map(answer).collect());
            for reply in replies {
                number += 1_usize;
                match reply {
                    Ok(reply) => {
                        let reply = reply?;
                        match reply.remark {
                            Some(remark) if self.is_collection => {
                                tell(format!("puzzle {number}: {remark}"));
                            }
                            Some(remark) => tell(remark),
                            None => {}
                        }
                        sink.result(reply.result)?;
                        status = status.max(reply.status);
                    }
                    Err(error) => {
                        tell(&error);
                        sink.unreadable(error)?;
                        status = Status::Failed;
                    }
                }
            }
            chunk = self.entries.by_ref().take(CHUNK).collect();
        }
        sink.finish()?;
        Ok(status)
    }
}

fn thread_pool(threads: Threads) -> Result<rayon::ThreadPool, rayon::ThreadPoolBuildError> {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let wanted = threads
        .threads
        .map_or(cores, |n| n.min(cores as u64) as usize);
    let pool = rayon::ThreadPoolBuilder::new();
    pool.num_threads(wanted).build()
}

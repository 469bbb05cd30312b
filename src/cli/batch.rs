//! Runs a command over every puzzle of an input, in parallel, and answers in input order.

use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZeroUsize;

use rayon::prelude::*;

use super::arguments::Threads;
use super::printer::{Framing, Printer};
use super::report::{Failure, Status, tell};

/// Enough puzzles at a time to keep every core busy.
const CHUNK: usize = 1024;

/// What a command has to say of one puzzle.
pub(super) struct Reply {
    pub text: String,
    /// For standard error.
    pub remark: Option<String>,
    pub status: Status,
}

impl From<String> for Reply {
    fn from(text: String) -> Self {
        Self {
            text,
            remark: None,
            status: Status::Fine,
        }
    }
}

pub(super) fn run<T: Send, E: Display + Send>(
    entries: impl Iterator<Item = Result<T, E>>,
    out: impl Write,
    framing: Framing,
    threads: Threads,
    command: impl Fn(T) -> io::Result<Reply> + Sync,
) -> Result<Status, Failure> {
    let pool = thread_pool(threads)?;
    let mut entries = entries.zip(1_usize..);
    let mut next_chunk = || entries.by_ref().take(CHUNK).collect::<Vec<_>>();
    let mut chunk = next_chunk();
    let is_collection = chunk.len() > 1;
    let mut printer = Printer::new(out, framing, is_collection);
    let mut status = Status::Fine;

    while !chunk.is_empty() {
        let answer = |(entry, number): (Result<_, _>, _)| (entry.map(&command), number);
        let replies: Vec<_> = pool.install(|| chunk.into_par_iter().map(answer).collect());
        for (reply, number) in replies {
            match reply {
                Ok(reply) => {
                    let reply = reply?;
                    match reply.remark {
                        Some(remark) if is_collection => tell(format!("puzzle {number}: {remark}")),
                        Some(remark) => tell(remark),
                        None => {}
                    }
                    printer.result(&reply.text)?;
                    status = status.max(reply.status);
                }
                Err(error) => {
                    tell(&error);
                    printer.unreadable(error);
                    status = Status::Failed;
                }
            }
        }
        chunk = next_chunk();
    }
    printer.finish()?;
    Ok(status)
}

fn thread_pool(threads: Threads) -> Result<rayon::ThreadPool, rayon::ThreadPoolBuildError> {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let wanted = threads
        .threads
        .map_or(cores, |n| n.min(cores as u64) as usize);
    let pool = rayon::ThreadPoolBuilder::new();
    pool.num_threads(wanted).build()
}

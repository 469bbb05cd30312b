//! The one reader: any bytes to entries, in order and in constant memory.

use std::io::{self, Read};

use super::companions::{CompanionQueue, LONGEST_GROUP};
use super::dispatch::Dispatcher;
use super::entry::{Entry, EntryForm};
use super::error::ReadError;
use super::nested::ron;
use super::plain_lines;
use super::slices::{before, from};
use super::source::{Source, WIDE_WINDOW, WINDOW};
use crate::grid::PackedGrid;
use crate::text::text;

/// Reading stops after this many bytes with no puzzle in them.
const MOST_BYTES_WITHOUT_PUZZLE: usize = 4 << 20;

/// It also stops if this many entries are bad before any is good. A command holds those in memory.
const MOST_BAD_ENTRIES: usize = 100_000;

#[derive(Debug)]
pub(crate) enum Failure {
    /// One entry is bad. The rest still follow.
    Entry(ReadError),
    /// The input cannot be read any further.
    Input(io::Error),
}

pub(crate) struct Reader {
    /// It is an export of My puzzles.
    has_histories: bool,
    source: Source,
    dispatcher: Dispatcher,
    queue: CompanionQueue<Failure>,
    has_ended: bool,
    is_all_native: bool,
    bytes_since_puzzle: usize,
    /// `None` from the first good entry on.
    bad_entries: Option<usize>,
    /// The first skipped text that looked like a puzzle. It is reported only if there is no entry.
    near_miss: Option<ReadError>,
}

impl Reader {
    pub fn new(input: impl Read + 'static) -> Self {
        Self {
            source: Source::new(Box::new(input)),
            dispatcher: Dispatcher::default(),
            queue: CompanionQueue::default(),
            has_ended: false,
            is_all_native: true,
            has_histories: false,
            bytes_since_puzzle: 0,
            bad_entries: Some(0),
            near_miss: None,
        }
    }

    /// Makes an entry of every grid, even one that solves the grid above it.
    pub fn keep_solutions(&mut self) {
        self.queue.keeps_solutions = true;
    }

    /// Whether all that has been read is Ninefold's own, so that a save would lose only comments.
    pub fn is_native(&self) -> bool {
        self.is_all_native && !self.has_histories && !self.dispatcher.has_passed_prose()
    }

    pub fn has_histories(&self) -> bool {
        self.has_histories
    }

    pub fn bytes_read(&self) -> u64 {
        self.source.bytes_read()
    }

    /// Adds the bare 9×9 lines that come next in a list to `grids`, until it holds `most`. This is
    /// many times faster than `next`. Returns whether there were any.
    pub fn read_plain_lines(&mut self, grids: &mut Vec<PackedGrid>, most: usize) -> bool {
        // What is under the last plain lines may belong to them, so they are left for `next`.
        const LEFT: usize = LONGEST_GROUP - 1;
        let text = self.source.text_at_hand();
        let is_plain = self.bad_entries.is_none() && self.dispatcher.is_in_a_plain_list();
        if self.has_ended || !is_plain || plain_lines::read(text).nth(LEFT).is_none() {
            return false;
        }
        self.queue.expect_no_companions();
        if !self.queue.is_empty() {
            return false;
        }
        let (earlier, wanted) = (grids.len(), most.saturating_sub(grids.len()) + LEFT);
        grids.reserve(wanted);
        grids.extend(plain_lines::read(text).take(wanted));
        grids.truncate(grids.len() - LEFT);
        self.source
            .pass_lines(grids.len() - earlier, plain_lines::LENGTH);
        self.bytes_since_puzzle = 0;
        true
    }

    fn step(&mut self, reach: usize) -> io::Result<()> {
        let (text, start) = self.source.window(reach)?;
        let was_empty = text.is_empty();
        let Some(step) = self.dispatcher.step(text, reach) else {
            return self.step(WIDE_WINDOW);
        };
        let length = before(text, step.parsed.rest).len();
        if let Some(fault) = step.near_miss.filter(|_| self.near_miss.is_none()) {
            self.near_miss = Some(fault.located(text, start));
        }
        self.bytes_since_puzzle += length;
        self.has_histories |= ron::is_beside_puzzles(step.parsed.rest);

        // Faults mostly come in order, so each is located from the one before where it can be.
        let (mut rest, mut place) = (text, start);
        for found in step.parsed.found {
            self.is_all_native &= found
                .as_ref()
                .is_ok_and(|entry| entry.kind == EntryForm::Native);
            self.bad_entries = self.bad_entries.map(|count| count + 1);
            if found.is_ok() {
                (self.bytes_since_puzzle, self.bad_entries) = (0, None);
            }
            self.queue.push(found.map_err(|fault| {
                if fault.at.as_ptr() < rest.as_ptr() {
                    (rest, place) = (text, start);
                }
                (place, rest) = (place.after(before(rest, fault.at)), from(rest, fault.at));
                Failure::Entry(place.error(fault.cause))
            }));
        }
        self.source.advance(length);
        self.has_ended = was_empty || self.dispatcher.has_given_up();
        if self.bad_entries >= Some(MOST_BAD_ENTRIES) {
            let cause = text!(read_all_entries_bad, count = MOST_BAD_ENTRIES);
            return Err(io::Error::other(cause));
        }
        if self.bytes_since_puzzle > MOST_BYTES_WITHOUT_PUZZLE {
            let cause = text!(
                read_too_much_prose,
                mebibytes = MOST_BYTES_WITHOUT_PUZZLE >> 20
            );
            return Err(io::Error::other(cause));
        }
        Ok(())
    }
}

impl Iterator for Reader {
    type Item = Result<Entry, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_ended && !self.queue.is_ready() {
            if let Err(error) = self.step(WINDOW) {
                (self.has_ended, self.is_all_native, self.near_miss) = (true, false, None);
                self.queue.push(Err(Failure::Input(error)));
            }
        }
        self.queue.pop().or_else(|| {
            let has_no_entries = self.bad_entries == Some(0);
            let near_miss = self.near_miss.take().filter(|_| has_no_entries);
            near_miss.map(|error| Err(Failure::Entry(error)))
        })
    }
}

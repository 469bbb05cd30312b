//! The one reader: any bytes to entries, in order and in constant memory.

use std::io::{self, Read};

use super::companions::{CompanionQueue, LOOKAHEAD};
use super::dispatch::Dispatcher;
use super::entry::{Entry, Form};
use super::error::ReadError;
use super::nested::ron;
use super::plain_lines;
use super::slices::{before, from};
use super::source::{Source, WIDE_WINDOW, WINDOW};
use crate::grid::{Layout, PackedGrid};
use crate::rules::{Rules, Shape};
use crate::text::text;

/// Reading stops after this many bytes with no entry in them, good or bad.
const MOST_BYTES_WITHOUT_PUZZLE: usize = 4 << 20;

/// It also stops if more entries are bad before any is good. A command holds those in memory.
const MOST_BAD_ENTRIES: usize = 100_000;

/// At most this many places are reported as looking like a puzzle that was not opened.
const MOST_MENTIONS: usize = 100;

#[derive(Debug)]
pub(crate) enum Failure {
    /// One entry is bad. The rest still follow.
    Entry(ReadError),
    /// The input cannot be read any further.
    Input(io::Error),
}

pub(crate) struct Reader {
    /// The input is an export of My puzzles, which has histories beside its puzzles.
    has_histories: bool,
    source: Source,
    dispatcher: Dispatcher,
    queue: CompanionQueue<Failure>,
    has_ended: bool,
    is_all_native: bool,
    bytes_since_puzzle: usize,
    /// How many entries have been bad, while none has been good. `None` from the first good one on.
    bad_entries: Option<usize>,
    /// The first skipped text that looked like a puzzle. It is reported only if there is no entry.
    near_miss: Option<ReadError>,
    /// Places that look like a puzzle and gave no entry, until [`Self::take_passed_over`] takes them.
    mentions: Vec<ReadError>,
    mentions_taken: usize,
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
            mentions: Vec::new(),
            mentions_taken: 0,
        }
    }

    /// Reads answers to puzzles of these shapes, which may be bare digits.
    ///
    /// Every grid is an entry, even one that solves the grid above it.
    pub fn expect_answers(&mut self, shapes: &[Shape]) {
        self.queue.keeps_solutions = true;
        let is_classic =
            |shape: &Shape| shape.is_one_grid() && Layout::SIZES.contains(&shape.size());
        let others = shapes.iter().filter(|shape| !is_classic(shape));
        self.dispatcher.expected_layouts = others
            .map(|shape| Layout::new(Rules::plain(shape.clone())))
            .collect();
    }

    /// Whether all that has been read is lines or rows of digits, and no program's records.
    pub fn is_bare(&self) -> bool {
        !self.dispatcher.has_read_records()
    }

    /// Whether all that has been read is Ninefold's own, so that a save would lose only comments.
    pub fn is_native(&self) -> bool {
        self.is_all_native && !self.has_histories && !self.dispatcher.has_passed_prose()
    }

    pub fn has_histories(&self) -> bool {
        self.has_histories
    }

    /// What has looked like a puzzle and was passed over, since this was last asked.
    pub fn take_passed_over(&mut self) -> Vec<ReadError> {
        self.mentions_taken += self.mentions.len();
        std::mem::take(&mut self.mentions)
    }

    pub fn bytes_read(&self) -> u64 {
        self.source.bytes_read()
    }

    /// Adds the bare 9×9 lines that come next in a list to `grids`, until it holds `most`. This is
    /// many times faster than `next`. Returns whether there were any.
    pub fn read_plain_lines(&mut self, grids: &mut Vec<PackedGrid>, most: usize) -> bool {
        // What is under the last plain lines may belong to them, so they are left for `next`.
        const LEFT: usize = LOOKAHEAD - 1;
        let text = self.source.text_at_hand();
        let is_plain = self.bad_entries.is_none() && self.dispatcher.is_in_a_plain_list();
        if self.has_ended || !is_plain || plain_lines::read(text).nth(LEFT).is_none() {
            return false;
        }
        if !self.queue.drain_before_plain_lines() {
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
        let room = MOST_MENTIONS - self.mentions_taken - self.mentions.len();
        let mentions = step.mentions.into_iter().take(room);
        self.mentions
            .extend(mentions.map(|fault| fault.located(text, start)));
        self.bytes_since_puzzle = if step.parsed.found.is_empty() {
            self.bytes_since_puzzle + step.counted
        } else {
            0
        };
        self.has_histories |= ron::starts_with_history(step.parsed.rest);

        // Faults mostly come in order, so each is located from the one before where it can be.
        let (mut rest, mut place) = (text, start);
        for found in step.parsed.found {
            self.is_all_native &= found.as_ref().is_ok_and(|entry| entry.form == Form::Native);
            self.bad_entries = self
                .bad_entries
                .map(|count| count + 1)
                .filter(|_| found.is_err());
            self.queue.push(found.map_err(|fault| {
                if fault.at.as_ptr() < rest.as_ptr() {
                    (rest, place) = (text, start);
                }
                (place, rest) = (place.after(before(rest, fault.at)), from(rest, fault.at));
                Failure::Entry(place.error(fault))
            }));
        }
        self.source.advance(length);
        self.has_ended = was_empty || self.dispatcher.has_ended();
        if self.bad_entries > Some(MOST_BAD_ENTRIES) {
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
            self.bad_entries.take_if(|count| *count == 0)?;
            let first_mention = std::mem::take(&mut self.mentions).into_iter().next();
            let near_miss = self.near_miss.take().or(first_mention);
            near_miss.map(|error| Err(Failure::Entry(error)))
        })
    }
}

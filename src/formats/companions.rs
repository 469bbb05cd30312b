//! Entries that belong to another: its solution, its mask, its regions, the work done on it, or itself again.
//!
//! A post that gives a puzzle in several ways has one puzzle. A list keeps every entry.

use std::collections::VecDeque;

use super::cells::{self, extends, take_answers};
use super::entry::{Caveat, Entry, Form, TextAbove};
use super::labelled;
use super::masks::MarkedCells;
use super::variants::Variant;
use crate::grid::{Contents, Game, Layout};

/// How many entries must be at hand to find the companions of the first: two puzzles, each with
/// its solution.
pub(super) const LOOKAHEAD: usize = 4;

/// An input with more entries than this is a list, and not a post.
const LONGEST_POST: usize = 12;

/// Holds each entry back until it is known which others belong to it.
pub(super) struct CompanionQueue<E> {
    entries: VecDeque<Result<Entry, E>>,
    stage: Stage,
    /// It is a list in which each puzzle has its solution under it.
    has_pairs: bool,
    /// A solution or a repeat stays an entry of its own.
    pub keeps_solutions: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// There have been so few entries that the input may be a post.
    Start,
    List,
    /// Bare lines follow the entries, and none of those belongs to another.
    BeforePlainLines,
}

impl<E> Default for CompanionQueue<E> {
    fn default() -> Self {
        Self {
            entries: VecDeque::new(),
            stage: Stage::Start,
            has_pairs: false,
            keeps_solutions: false,
        }
    }
}

impl<E> CompanionQueue<E> {
    pub fn push(&mut self, entry: Result<Entry, E>) {
        if self.stage == Stage::BeforePlainLines || self.entries.len() >= LONGEST_POST {
            self.stage = Stage::List;
        }
        if let Ok(mask) = &entry {
            let above = self
                .entries
                .back_mut()
                .and_then(|above| above.as_mut().ok());
            if above.is_some_and(|above| take_mask(above, mask) || take_regions(above, mask))
                || mask.form == Form::Mask
            {
                return;
            }
        }
        self.entries.push_back(entry);
    }

    /// Lets the entries out without waiting for more, and returns whether all have gone.
    pub fn drain_before_plain_lines(&mut self) -> bool {
        if self.stage == Stage::Start {
            return false;
        }
        self.stage = Stage::BeforePlainLines;
        self.entries.is_empty()
    }

    /// Whether the first entry can go: if it has companions, they are all here.
    pub fn is_ready(&self) -> bool {
        match self.stage {
            Stage::Start => false,
            Stage::List => self.entries.len() >= LOOKAHEAD,
            Stage::BeforePlainLines => !self.entries.is_empty(),
        }
    }

    /// The next entry, with its companions merged in. Call it only when the queue is ready, or the
    /// input has ended.
    pub fn pop(&mut self) -> Option<Result<Entry, E>> {
        if self.stage == Stage::Start {
            self.stage = Stage::List;
            let mut post: Vec<_> = std::iter::from_fn(|| self.pop_group()).collect();
            if !self.keeps_solutions {
                merge_repeats(&mut post);
            }
            // They have had their companions, and must not be given others.
            for entry in post
                .iter_mut()
                .flatten()
                .filter(|entry| entry.form.is_bare())
            {
                entry.form = Form::Record;
            }
            self.entries = post.into();
        }
        self.pop_group()
    }

    fn pop_group(&mut self) -> Option<Result<Entry, E>> {
        let mut first = self.entries.pop_front()?;
        if let Ok(entry) = &mut first {
            let taken = self.fold_into(entry);
            self.entries.drain(..taken);
        }
        Some(first)
    }

    /// Merges into `entry` the waiting entries that belong to it, and returns how many those are.
    fn fold_into(&mut self, entry: &mut Entry) -> usize {
        let waiting = |index: usize| self.entries.get(index)?.as_ref().ok();
        let Some(next) = waiting(0).filter(|next| entry.form.is_bare() && next.form.is_bare())
        else {
            return 0;
        };
        // HoDoKu's copy for Simple Sudoku: the clues, the board if it differs, and pencil marks.
        let group = [Some(next), waiting(1)];
        if entry.form != Form::Marks
            && let Some(last) = group
                .iter()
                .position(|next| next.is_some_and(|next| next.form == Form::Marks))
            && let Some(marks) = group[last]
        {
            let board = if last == 0 { &entry.game } else { &next.game }.clone();
            if continues(&board, &entry.game) && continues(&marks.game, &board) {
                take_work(&mut entry.game, &board, &marks.game);
                return last + 1;
            }
        }
        if self.keeps_solutions || !solves(next, entry) || is_numbered(next) {
            return 0;
        }
        if !is_listed_under(next, entry) {
            return 1;
        }
        self.has_pairs |= waiting(1)
            .zip(waiting(2))
            .is_some_and(|(puzzle, next)| solves(next, puzzle));
        let goes_on = match self.entries.get(1) {
            Some(next) => !next
                .as_ref()
                .is_ok_and(|next| next.text_above > TextAbove::Nothing),
            None => self.stage == Stage::BeforePlainLines,
        };
        usize::from(self.has_pairs || (entry.text_above > TextAbove::Nothing && !goes_on))
    }
}

/// Merges each puzzle that a post gives again, or later in play, or solved.
fn merge_repeats<E>(post: &mut Vec<Result<Entry, E>>) {
    for later in (1..post.len()).rev() {
        for earlier in 0..later {
            let [Ok(first), between @ .., Ok(last)] = &mut post[earlier..=later] else {
                continue;
            };
            let is_after_prose = |entry: &Entry| entry.text_above >= TextAbove::Sentence;
            let is_given_again = first.form != last.form
                || is_after_prose(last)
                || between.iter().flatten().any(is_after_prose);
            let is_beside =
                between.is_empty() && last.form.is_bare() && !is_listed_under(last, first);
            let is_solution_first =
                is_given_again || is_beside || first.text_above == TextAbove::Solution;
            let is_native = first.form == Form::Native || last.form == Form::Native;
            let keeps_the_later = if is_given_again && continues(&last.game, &first.game) {
                last.game.clues() == first.game.clues()
                    && last.game.has_work()
                    && !first.game.has_work()
            } else if (is_given_again && continues(&first.game, &last.game))
                || (is_solution_first && solves(first, last))
            {
                true
            } else {
                continue;
            };
            let is_own_entry = |entry: &Entry| is_numbered(entry) && entry.game.clues().is_full();
            if is_native || is_own_entry(first) || is_own_entry(last) {
                continue;
            }
            if keeps_the_later {
                std::mem::swap(first, last);
            }
            if !last.game.clues().is_full() && !first.game.has_work() {
                let board = if last.form == Form::Marks {
                    first.game.clone()
                } else {
                    last.game.clone()
                };
                take_work(&mut first.game, &board, &last.game);
            }
            drop(post.remove(later));
            break;
        }
    }
}

fn is_listed_under(entry: &Entry, above: &Entry) -> bool {
    entry.text_above == TextAbove::Nothing && entry.form == Form::Line && above.form == Form::Line
}

/// A title such as "Grid 02" makes it an entry in its own right.
fn is_numbered(entry: &Entry) -> bool {
    entry.text_above == TextAbove::Gap && entry.game.title().contains(char::is_numeric)
}

fn solves(solution: &Entry, puzzle: &Entry) -> bool {
    let is_full = |entry: &Entry| entry.game.puzzle().clues().is_full();
    is_full(solution) && !is_full(puzzle) && continues(&solution.game, &puzzle.game)
}

/// Whether `later` has all the clues of `earlier`, and those are too many for that to be chance.
///
/// Under a variant's rules, `later` may be bare digits. A killer's solution is told by its cages.
fn continues(later: &Game, earlier: &Game) -> bool {
    let (clues, board) = (earlier.clues(), later.grid(Contents::entered));
    let is_same_puzzle = later.layout().is_classic() || later.layout() == earlier.layout();
    let is_no_accident = || {
        clues.filled().count() >= clues.size()
            || (!earlier.layout().is_classic()
                && board.is_full()
                && board.on(earlier.layout()).breaks_no_rule())
    };
    is_same_puzzle && extends(&board, &clues) && is_no_accident()
}

/// Takes answers from `board`, and notes from `marks`.
///
/// A lone digit that is not on the board is a note.
fn take_work(game: &mut Game, board: &Game, marks: &Game) {
    take_answers(game, &board.grid(Contents::entered));
    for cell in game.layout().cells() {
        if game.at(cell).entered().is_none() {
            let lone = marks.at(cell).entered().into_iter().collect();
            game.set_notes(cell, marks.at(cell).notes | lone);
        }
    }
}

/// Keeps as clues only the digits that `mask` marks, if it is a mask for this board.
fn take_mask(entry: &mut Entry, mask: &Entry) -> bool {
    let (board, ones) = (entry.game.puzzle().clues(), mask.game.puzzle().clues());
    let is_pair = (mask.form == Form::Mask || mask.form.is_bare())
        && entry.form.is_bare()
        && entry.game.layout().is_classic();
    let marks =
        MarkedCells::of_ones(ones).filter(|_| is_pair && MarkedCells::of_ones(board).is_none());
    let marked = marks.and_then(|marks| marks.on(board));
    let marked = marked.filter(|marked| marked.iter().all(|&cell| board.get(cell).is_some()));
    if let Some(marked) = &marked {
        let mut game = cells::split_board(board, |cell| marked.contains(&cell));
        if entry.text_above == TextAbove::Solution {
            game.restart();
        }
        game.set_title(entry.game.title());
        entry.game = game;
    }
    marked.is_some()
}

/// Makes a jigsaw of `entry`, if `map` is no puzzle but the labels of its regions.
fn take_regions(entry: &mut Entry, map: &Entry) -> bool {
    let is_bare = |entry: &Entry| entry.form != Form::Native && entry.game.layout().is_classic();
    let is_pair =
        is_bare(entry) && is_bare(map) && entry.game.layout().size() == map.game.layout().size();
    let Some(rules) = is_pair
        .then(|| labelled::regions_in(map.game.puzzle().clues()))
        .flatten()
    else {
        return false;
    };
    entry.game = entry.game.moved_to(&Layout::new(rules));
    entry
        .caveat
        .take_if(|caveat| *caveat == Caveat::CalledVariant(Variant::Jigsaw));
    true
}

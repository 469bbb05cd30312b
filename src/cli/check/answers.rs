//! Joins each puzzle with its grid from `--answer`.

use std::fmt;
use std::ops::BitOr;

use crate::check::Submission;
use crate::cli::batch::CHUNK;
use crate::cli::input::GameToCheck;
use crate::cli::outcome::{EntryCount, Failure};
use crate::cli::pipeline::Item;
use crate::grid::{CellSet, Game, Layout, Placement};
use crate::open::OpenError;
use crate::rules::Shape;
use crate::text::text;

/// A puzzle with the answers that are to be judged.
pub(super) struct AnsweredGame {
    /// Answers whose reading is unsure have been removed from it.
    game: Game,
    /// The digits of the answer grid that differ from a clue in the same cell.
    disputes: Vec<Placement>,
    /// The cells whose reading is unsure, if any of it was read from a picture.
    pub doubtful: Option<CellSet>,
}

impl Item for AnsweredGame {}

/// Why one entry cannot be checked.
pub(super) enum BadEntry {
    Puzzle(OpenError),
    Answer(OpenError),
    NoGrid(usize),
    NoPuzzle(usize),
    OtherSize {
        number: usize,
        puzzle: Layout,
        answer: Layout,
    },
}

impl fmt::Display for BadEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Puzzle(error) => error.into(),
            Self::Answer(error) => text!(command_bad_answer, reason = error),
            &Self::NoGrid(number) => text!(command_answer_missing, number),
            &Self::NoPuzzle(number) => text!(command_answer_surplus, number),
            Self::OtherSize {
                number,
                puzzle,
                answer,
            } => text!(command_answer_other_size, number = *number, answer, puzzle),
        };
        text.fmt(f)
    }
}

type ReadResult = Result<GameToCheck, OpenError>;

/// The shapes that `puzzles` have, each once.
pub(super) fn shapes(puzzles: &[ReadResult]) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for shape in puzzles
        .iter()
        .flatten()
        .map(|puzzle| puzzle.game.layout().shape())
    {
        if !shapes.contains(shape) {
            shapes.push(shape.clone());
        }
    }
    shapes
}

/// Each puzzle, with the grid of the same number in place of its own answers.
pub(super) fn pair(
    mut puzzles: impl Iterator<Item = ReadResult>,
    mut grids: Option<impl Iterator<Item = ReadResult>>,
) -> Result<impl Iterator<Item = Result<AnsweredGame, BadEntry>>, Failure> {
    let first_puzzles: Vec<ReadResult> = puzzles.by_ref().take(CHUNK).collect();
    let first_grids: Vec<ReadResult> = grids.iter_mut().flatten().take(CHUNK).collect();
    let has_grids = grids.is_some();
    if has_grids && first_puzzles.len() != first_grids.len() {
        return Err(unpaired_failure(first_puzzles, first_grids));
    }
    let mut puzzles = first_puzzles.into_iter().chain(puzzles);
    let mut grids = first_grids.into_iter().chain(grids.into_iter().flatten());
    Ok((1..).map_while(move |number| {
        Some(match (puzzles.next(), grids.next()) {
            (None, None) => return None,
            (None, Some(_)) => Err(BadEntry::NoPuzzle(number)),
            (Some(_), None) if has_grids => Err(BadEntry::NoGrid(number)),
            (Some(game), grid) => AnsweredGame::new(game, grid, number),
        })
    }))
}

/// The failure for two inputs whose first chunks differ in length. Longer inputs are found to
/// differ only when one of them ends.
fn unpaired_failure(puzzles: Vec<ReadResult>, grids: Vec<ReadResult>) -> Failure {
    let amount = |entries: &[ReadResult]| EntryCount {
        count: entries.len(),
        is_exact: entries.len() < CHUNK,
    };
    let failure = Failure::Unpaired {
        puzzles: amount(&puzzles),
        grids: amount(&grids),
    };
    // A file that cannot be read is the real fault, and its count means nothing.
    let mut firsts = [puzzles, grids]
        .into_iter()
        .filter_map(|entries| entries.into_iter().next());
    firsts.find_map(Result::err).map_or(failure, Failure::Input)
}

impl AnsweredGame {
    fn new(game: ReadResult, grid: Option<ReadResult>, number: usize) -> Result<Self, BadEntry> {
        let GameToCheck { game, doubtful } = game.map_err(BadEntry::Puzzle)?;
        let mut answered = Self {
            game,
            disputes: Vec::new(),
            doubtful,
        };
        let mut unjudged = doubtful.unwrap_or_default();
        if let Some(grid) = grid {
            let grid = grid.map_err(BadEntry::Answer)?;
            answered.take_answers(&grid.game, number)?;
            unjudged = grid.doubtful.unwrap_or_default();
            answered
                .disputes
                .retain(|&(cell, _)| !unjudged.contains(cell));
            answered.doubtful = doubtful
                .into_iter()
                .chain(grid.doubtful)
                .reduce(BitOr::bitor);
        }
        answered.game.remove_answers(unjudged);
        Ok(answered)
    }

    pub fn submission(&self) -> Submission<'_> {
        Submission {
            game: &self.game,
            disputes: &self.disputes,
        }
    }

    fn take_answers(&mut self, grid: &Game, number: usize) -> Result<(), BadEntry> {
        if grid.layout().shape() != self.game.layout().shape() {
            return Err(BadEntry::OtherSize {
                number,
                puzzle: self.game.layout().clone(),
                answer: grid.layout().clone(),
            });
        }
        self.game.restart();
        // A saved puzzle brings its notes, and the order of its answers.
        for (cell, digit) in grid.clues().filled().chain(grid.answers()) {
            match self.game.at(cell).clue {
                Some(clue) if clue != digit => self.disputes.push((cell, digit)),
                _ => self.game.set_answer(cell, Some(digit)),
            }
        }
        for cell in grid.layout().cells() {
            self.game.set_notes(cell, grid.at(cell).notes);
        }
        self.disputes.sort_unstable();
        Ok(())
    }
}

//! Joins each puzzle with its grid from `--answer`.

use crate::check::Work;
use crate::cli::report::Failure;
use crate::grid::{Layout, Placement, Puzzle};
use crate::open::{Input, OpenError};
use crate::words::counted;

pub(super) struct Submission {
    puzzle: Puzzle,
    disputes: Vec<Placement>,
}

/// Why one entry cannot be checked.
#[derive(Debug, thiserror::Error)]
pub(super) enum BadEntry {
    #[error(transparent)]
    Puzzle(#[from] OpenError),
    #[error("--answer: {0}")]
    Answer(OpenError),
    #[error("--answer: grid {number} is {answer}, but its puzzle is {puzzle}")]
    OtherSize {
        number: usize,
        puzzle: Layout,
        answer: Layout,
    },
}

/// Each puzzle, with the grid of the same number in place of its own answers.
pub(super) fn pair<'a>(
    puzzles: &'a Input,
    answers: Option<&'a Input>,
) -> Result<impl Iterator<Item = Result<Submission, BadEntry>>, Failure> {
    if let Some(answers) = answers {
        let counts = [puzzles, answers].map(|input| input.puzzles().count());
        if counts[0] != counts[1] {
            // A file that cannot be read is the real fault, and its count means nothing.
            for input in [puzzles, answers] {
                drop(input.split_first()?);
            }
            return Err(Failure::Unpaired {
                puzzles: counted(counts[0], "puzzle"),
                grids: counted(counts[1], "grid"),
            });
        }
    }
    let mut grids = answers.into_iter().flat_map(Input::puzzles);
    Ok(puzzles.puzzles().zip(1..).map(move |(puzzle, number)| {
        let grid = grids.next();
        let mut submission = Submission {
            puzzle: puzzle?,
            disputes: Vec::new(),
        };
        if let Some(grid) = grid {
            submission.take_answers(&grid.map_err(BadEntry::Answer)?, number)?;
        }
        Ok(submission)
    }))
}

impl Submission {
    pub fn work(&self) -> Work<'_> {
        Work {
            puzzle: &self.puzzle,
            disputes: &self.disputes,
        }
    }

    fn take_answers(&mut self, grid: &Puzzle, number: usize) -> Result<(), BadEntry> {
        if grid.layout().size() != self.puzzle.layout().size() {
            return Err(BadEntry::OtherSize {
                number,
                puzzle: self.puzzle.layout().clone(),
                answer: grid.layout().clone(),
            });
        }
        self.puzzle.restart();
        // A saved puzzle brings its notes, and the order of its answers.
        for (cell, digit) in grid.clues().filled().chain(grid.answers()) {
            match self.puzzle[cell].clue {
                Some(clue) if clue != digit => self.disputes.push((cell, digit)),
                _ => self.puzzle.set_answer(cell, Some(digit)),
            }
        }
        for cell in grid.layout().cells() {
            self.puzzle.set_notes(cell, grid[cell].notes);
        }
        self.disputes.sort_unstable();
        Ok(())
    }
}

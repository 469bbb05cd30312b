//! Joins each puzzle with its grid from `--answer`.

use crate::check::Work;
use crate::cli::batch::CHUNK;
use crate::cli::report::Failure;
use crate::cli::work::Item;
use crate::grid::{Game, Layout, Placement};
use crate::open::OpenError;
use crate::words::counted;

pub(super) struct Submission {
    game: Game,
    disputes: Vec<Placement>,
}

impl Item for Submission {}

/// Why one entry cannot be checked.
#[derive(Debug, thiserror::Error)]
pub(super) enum BadEntry {
    #[error(transparent)]
    Game(#[from] OpenError),
    #[error("--answer: {0}")]
    Answer(OpenError),
    #[error("--answer has no grid for puzzle {0}")]
    NoGrid(usize),
    #[error("--answer: grid {0} has no puzzle")]
    NoPuzzle(usize),
    #[error("--answer: grid {number} is {answer}, but its puzzle is {game}")]
    OtherSize {
        number: usize,
        game: Layout,
        answer: Layout,
    },
}

type Entry = Result<Game, OpenError>;

/// Each puzzle, with the grid of the same number in place of its own answers.
pub(super) fn pair(
    mut puzzles: impl Iterator<Item = Entry>,
    mut grids: Option<impl Iterator<Item = Entry>>,
) -> Result<impl Iterator<Item = Result<Submission, BadEntry>>, Failure> {
    let first_puzzles: Vec<Entry> = puzzles.by_ref().take(CHUNK).collect();
    let first_grids: Vec<Entry> = grids.iter_mut().flatten().take(CHUNK).collect();
    let has_grids = grids.is_some();
    if has_grids && first_puzzles.len() != first_grids.len() {
        return Err(unpaired(first_puzzles, first_grids));
    }
    let mut puzzles = first_puzzles.into_iter().chain(puzzles);
    let mut grids = first_grids.into_iter().chain(grids.into_iter().flatten());
    Ok((1..).map_while(move |number| {
        Some(match (puzzles.next(), grids.next()) {
            (None, None) => return None,
            (None, Some(_)) => Err(BadEntry::NoPuzzle(number)),
            (Some(_), None) if has_grids => Err(BadEntry::NoGrid(number)),
            (Some(game), grid) => Submission::new(game, grid, number),
        })
    }))
}

/// Short inputs are counted before any is judged. Long ones are found unequal only at their end.
fn unpaired(puzzles: Vec<Entry>, grids: Vec<Entry>) -> Failure {
    let amount = |entries: &[Entry], noun| match entries.len() {
        CHUNK => format!("at least {}", counted(CHUNK, noun)),
        count => counted(count, noun),
    };
    let failure = Failure::Unpaired {
        puzzles: amount(&puzzles, "puzzle"),
        grids: amount(&grids, "grid"),
    };
    // A file that cannot be read is the real fault, and its count means nothing.
    let mut firsts = [puzzles, grids]
        .into_iter()
        .filter_map(|entries| entries.into_iter().next());
    firsts.find_map(Result::err).map_or(failure, Failure::Input)
}

impl Submission {
    fn new(game: Entry, grid: Option<Entry>, number: usize) -> Result<Self, BadEntry> {
        let mut submission = Self {
            game: game?,
            disputes: Vec::new(),
        };
        if let Some(grid) = grid {
            submission.take_answers(&grid.map_err(BadEntry::Answer)?, number)?;
        }
        Ok(submission)
    }

    pub fn work(&self) -> Work<'_> {
        Work {
            game: &self.game,
            disputes: &self.disputes,
        }
    }

    fn take_answers(&mut self, grid: &Game, number: usize) -> Result<(), BadEntry> {
        if grid.layout().size() != self.game.layout().size() {
            return Err(BadEntry::OtherSize {
                number,
                game: self.game.layout().clone(),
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

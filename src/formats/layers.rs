//! Sorts out the grids of one record, row or line: which are puzzles, and which belong to one.

use super::cells::{self, extends};
use super::entry::{Entry, EntryResult, Form};
use super::error::{Fault, excerpt};
use super::names::Role;
use crate::grid::{Game, Grid};
use crate::text::text;

/// More grids than this are a list, which keeps every entry.
const MOST_LAYERS: usize = 8;

/// A grid that may be a puzzle, or its solution, or the work done on it.
pub(super) struct Layer<'a> {
    pub name: String,
    pub role: Role,
    pub at: &'a str,
    pub entry: Entry,
}

impl<'a> Layer<'a> {
    pub fn new(name: &str, at: &'a str, entry: Entry) -> Self {
        Self {
            name: name.to_owned(),
            role: Role::of(name),
            at,
            entry,
        }
    }

    pub fn digits(&self) -> &Grid {
        self.entry.game.puzzle().clues()
    }

    fn count(&self) -> usize {
        self.digits().filled().count()
    }
}

/// The puzzles among `layers`, in their order, each with the work done on it.
pub(super) fn merge(mut layers: Vec<Layer<'_>>) -> Result<Vec<Layer<'_>>, Fault<'_>> {
    if !(2..=MOST_LAYERS).contains(&layers.len()) {
        return Ok(layers);
    }
    let has_answers = layers.iter().any(|layer| layer.role == Role::Answers);
    if layers.iter().any(|layer| layer.count() > 0) {
        layers.retain(|layer| {
            layer.digits().gives_anything() || (has_answers && layer.role == Role::Clues)
        });
    }
    // The likeliest puzzles are sorted first, since each layer is offered only to those before it.
    let mut layers: Vec<(usize, Layer)> = layers.into_iter().enumerate().collect();
    layers.sort_by_cached_key(|(_, layer)| {
        let (role, is_full) = (layer.role, layer.digits().is_full());
        (
            role == Role::Solution,
            !role.is_clues(),
            is_full,
            role == Role::Answers,
            layer.count(),
        )
    });
    let mut puzzles: Vec<(usize, Layer)> = Vec::new();
    'layers: for (place, layer) in layers {
        for (_, puzzle) in &mut puzzles {
            if absorb(puzzle, &layer)? {
                continue 'layers;
            }
        }
        puzzles.push((place, layer));
    }
    puzzles.sort_by_key(|&(place, _)| place);
    Ok(puzzles.into_iter().map(|(_, puzzle)| puzzle).collect())
}

/// [`merge`], as entries. Where there are several, their names tell them apart.
pub(super) fn entries(layers: Vec<Layer<'_>>) -> Vec<EntryResult<'_>> {
    let puzzles = match merge(layers) {
        Ok(puzzles) => puzzles,
        Err(fault) => return vec![Err(fault)],
    };
    let are_several = puzzles.len() > 1;
    let entry = |mut puzzle: Layer| {
        if are_several {
            puzzle.entry.suggest_title(&puzzle.name);
        }
        Ok(puzzle.entry)
    };
    puzzles.into_iter().map(entry).collect()
}

/// Adds `layer` to `puzzle` if it belongs there, and returns whether it did.
fn absorb<'a>(puzzle: &mut Layer, layer: &Layer<'a>) -> Result<bool, Fault<'a>> {
    let (clues, digits) = (puzzle.digits().clone(), layer.digits());
    let (size, count) = (clues.size(), puzzle.count());
    let is_other_puzzle = !digits.layout().is_classic() && digits.layout() != clues.layout();
    if digits.size() != size || is_other_puzzle {
        return Ok(layer.role == Role::Solution);
    }
    let digits = cells::with_layout(digits, clues.layout());
    let shared = clues
        .filled()
        .filter(|&(cell, _)| digits.get(cell).is_some())
        .count();
    let agreeing = clues.filled().filter(|&clue| digits.holds(clue)).count();
    let is_players = match layer.role {
        Role::Solution => return Ok(puzzle.role != Role::Solution),
        Role::Answers => (shared - agreeing) * 2 < size,
        role if digits.is_full() && !clues.is_full() && agreeing * 2 >= count => {
            let was_played = puzzle.role == Role::Start || digits.first_conflict().is_some();
            if role != Role::Board || !was_played {
                return Ok(true);
            }
            true
        }
        _ if extends(&digits, &clues) => {
            count >= size || count == layer.count() || puzzle.role.is_clues()
        }
        _ if layer.name.is_empty() && layer.entry.form != Form::Rows => false,
        // Two puzzles share a cell or clash. Clues and answers that are kept apart do neither.
        _ if shared == 0 && size >= 9 && clues.with(digits.filled()).conflicts().len() <= 2 => {
            if puzzle.role.is_clues() == layer.role.is_clues() {
                return Err(either_may_be_clues(puzzle, layer));
            }
            true
        }
        _ => false,
    };
    if is_players {
        let game = &mut puzzle.entry.game;
        if layer.entry.game.has_work() && digits == clues {
            *game = layer.entry.game.clone();
        }
        cells::take_board(game, &digits).map_err(|cause| Fault::new(layer.at, cause))?;
    }
    Ok(is_players)
}

fn either_may_be_clues<'a>(first: &Layer, second: &Layer<'a>) -> Fault<'a> {
    let name = |layer: &Layer| {
        excerpt(if layer.name.is_empty() {
            layer.at
        } else {
            &layer.name
        })
    };
    let reading = |clues: &Layer, answers: &Layer| {
        let mut game = Game::from_clues(clues.digits());
        cells::take_answers(&mut game, answers.digits());
        (text!(reading_clues_are, name = name(clues)), game)
    };
    let readings = [reading(first, second), reading(second, first)];
    let cause = text!(
        read_two_grid_fields,
        first = name(first),
        second = name(second)
    );
    Fault::ambiguous(second.at, cause, readings)
}

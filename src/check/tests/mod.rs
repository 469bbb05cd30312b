//! Planted faults, and slow ways to the same answers.

mod answers;
mod clues;
mod rules;
mod survey;

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::grid::{Game, Grid, Layout, Placement};
use crate::solve::{Monitor, count, solve};
use crate::testing::{cell, digit, grid, seeded};
use crate::text::Text;

/// Only turns a hang into a failure.
const AMPLE: Duration = Duration::from_mins(1);

fn check_within(time: Duration, game: &Game, disputes: &[Placement]) -> Report {
    let (monitor, submission) = (&Monitor::default(), Submission { game, disputes });
    check(submission, &solve(&game.clues()), Limit { monitor, time })
}

fn checked(game: &Game) -> Report {
    let report = check_within(AMPLE, game, &[]);
    assert!(!report.is_cut_short());
    report
}

fn answered(clues: &Grid, answers: impl IntoIterator<Item = Placement>) -> Game {
    let mut game = Game::from_clues(clues);
    for (cell, digit) in answers {
        game.set_answer(cell, Some(digit));
    }
    game
}

fn without(clues: &Grid, cells: &[Cell]) -> Grid {
    Grid::from_fn(clues.layout(), |c| {
        clues.get(c).filter(|_| !cells.contains(&c))
    })
}

/// A puzzle with one solution.
#[derive(Clone, Debug)]
struct Sample {
    clues: Grid,
    solution: Grid,
    /// Every cell of the solution, in a random order.
    shuffled: Vec<Placement>,
}

impl Sample {
    fn given(&self) -> Vec<Placement> {
        let cells = self.shuffled.iter().copied();
        cells.filter(|&placed| self.clues.holds(placed)).collect()
    }

    fn open(&self) -> Vec<Placement> {
        let cells = self.shuffled.iter().copied();
        cells.filter(|&placed| !self.clues.holds(placed)).collect()
    }

    /// A digit other than `right`, picked by any number.
    fn other_than(&self, (cell, right): Placement, pick: usize) -> Placement {
        let size = self.clues.size();
        (cell, digit((right.value() + pick % (size - 1)) % size + 1))
    }
}

fn any_sample(largest: usize) -> impl Strategy<Value = Sample> {
    let layouts: Vec<_> = Layout::all().filter(|l| l.size() <= largest).collect();
    select(layouts).prop_flat_map(|layout| {
        let order = || Just(layout.cells().collect::<Vec<_>>()).prop_shuffle();
        (order(), order()).prop_map(move |(digging, shuffled)| {
            let seeds = digging.iter().copied().zip(layout.digits().iter().take(3));
            let start = Grid::empty(&layout).with(seeds);
            let verdict = solve(&start);
            let any = solve(&Grid::empty(&layout));
            let solution = verdict.solution().or(any.solution()).unwrap().clone();
            let mut clues = solution.clone();
            for cell in digging.into_iter().skip(layout.size()) {
                let fewer = without(&clues, &[cell]);
                if count(&fewer, 2) == 1 {
                    clues = fewer;
                }
            }
            let placed = |cell| (cell, solution.get(cell).unwrap());
            Sample {
                shuffled: shuffled.into_iter().map(placed).collect(),
                clues,
                solution,
            }
        })
    })
}

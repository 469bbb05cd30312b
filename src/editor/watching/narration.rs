//! A step in words: what it did, and why.

use super::moment::Moment;
use super::speed::Speed;
use crate::editor::notice::{Notice, Offer, Tone};
use crate::grid::{Demand, Grid, Placement};
use crate::textbook::{Algorithm, Flaw, Halt, Step};
use crate::words::{capitalised, counted, grouped, listed};

pub(super) fn too_fast(speed: Speed) -> Notice {
    let headline = if speed == Speed::FLAT_OUT {
        "Running flat out…"
    } else {
        "Running…"
    };
    Notice::plain(headline, "Pause to see a single step.")
}

pub(super) fn of(moment: &Moment, algorithm: Algorithm) -> Notice {
    let grid = moment.board().grid();
    match moment.step() {
        None if moment.halt() == Some(Halt::Exhausted) => ending(moment.tally().solutions),
        None => Notice::plain("Ready", "Press Play, or take one step at a time."),
        Some(Step::Try((cell, digit), demand)) => Notice::plain(
            format!("Try {digit} in {cell}"),
            choice(algorithm, demand, grid),
        ),
        Some(Step::Reject(flaw)) => rejection(flaw, moment),
        Some(Step::Place((cell, digit))) => {
            Notice::plain(format!("Place {digit} in {cell}"), after_guess(algorithm))
        }
        Some(Step::Deduce((cell, digit), demand)) => {
            let reason = match demand {
                Demand::DigitFor(_) => {
                    "A naked single: the cell has no other candidate.".to_owned()
                }
                Demand::PlaceFor(_, house) => {
                    let house = &grid.layout()[house];
                    format!("A hidden single: {house} has no other place for {digit}.")
                }
            };
            Notice::plain(format!("{cell} must be {digit}"), reason)
        }
        Some(Step::BackUp(guess)) => retreat(guess, moment),
        Some(Step::Solution) => {
            let headline = match moment.tally().solutions {
                1 => "Solved".to_owned(),
                number => format!("Solution {}", grouped(number)),
            };
            Notice::new(Tone::Success, headline, "").offering(Offer::SearchOn)
        }
    }
}

/// Why the algorithm is at this need.
fn choice(algorithm: Algorithm, demand: Demand, grid: &Grid) -> String {
    let ways = match demand {
        Demand::DigitFor(cell) => match grid.candidates(cell) {
            digits if digits.len() == 1 => format!("only {digits}"),
            digits if digits.len() <= 4 => listed(digits.iter()),
            digits => grouped(digits.len()) + " of them",
        },
        Demand::PlaceFor(digit, house) => {
            let house = &grid.layout()[house];
            let fits = |&(cell, digit): &Placement| grid.candidates(cell).contains(digit);
            let places = counted(demand.ways(grid).into_iter().filter(fits).count(), "place");
            return format!("No choice is narrower: {house} has {places} for {digit}.");
        }
    };
    match algorithm {
        Algorithm::Naive | Algorithm::Backtracking => "Is it in this row, column or box?".into(),
        Algorithm::ForwardChecking => format!("The first empty cell. Candidates: {ways}."),
        Algorithm::Mrv => format!("No cell has fewer candidates: {ways}."),
        Algorithm::Propagation => format!("No single is left. Fewest candidates: {ways}."),
        Algorithm::DancingLinks => format!("No choice is narrower. Candidates: {ways}."),
    }
}

fn after_guess(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Naive => "Nothing is tested until the grid is full.",
        Algorithm::Backtracking => "Nothing blocks it, so it stays for now.",
        Algorithm::ForwardChecking | Algorithm::Mrv | Algorithm::Propagation => {
            "It is struck off the other cells of its row, column and box."
        }
        Algorithm::DancingLinks => "It meets four needs, so its rivals for them are unlinked.",
    }
}

fn rejection(flaw: Flaw, moment: &Moment) -> Notice {
    let grid = moment.board().grid();
    let (headline, detail) = match flaw {
        Flaw::Blocked((cell, digit), peer) => {
            let house = grid.layout().house_of_both(cell, peer).map(capitalised);
            let house = house.unwrap_or_default();
            let detail = format!("{house} has it already, in {peer}.");
            (format!("{digit} does not fit {cell}"), detail)
        }
        Flaw::Conflict(first, second) => {
            let headline = if moment.board().placed().is_empty() {
                "The clues conflict"
            } else {
                "The grid fails the test"
            };
            (
                headline.into(),
                format!("{first} and {second} hold the same digit."),
            )
        }
        Flaw::DeadEnd(Demand::DigitFor(cell)) => {
            ("Dead end".into(), format!("{cell} has no candidate left."))
        }
        Flaw::DeadEnd(Demand::PlaceFor(digit, house)) => {
            let house = capitalised(&grid.layout()[house]);
            (
                "Dead end".into(),
                format!("{house} has no place left for {digit}."),
            )
        }
    };
    Notice::new(Tone::Error, headline, detail)
}

fn retreat((cell, digit): Placement, moment: &Moment) -> Notice {
    let reason = match moment.previous_step() {
        Some(Step::Solution) => "That was a solution. There may be more.".to_owned(),
        Some(Step::Reject(Flaw::Blocked((stuck, _), _)) | Step::BackUp((stuck, _))) => {
            format!("Nothing is left to try in {stuck}.")
        }
        _ => "It led nowhere.".to_owned(),
    };
    let losses = match moment.board().taken_back().len() - 1 {
        0 => String::new(),
        1 => "1 deduction goes with it.".to_owned(),
        deductions => format!("{deductions} deductions go with it."),
    };
    Notice::new(
        Tone::Warning,
        format!("Take back {digit} in {cell}"),
        reason,
    )
    .adding(losses)
}

fn ending(solutions: u64) -> Notice {
    if solutions == 0 {
        return Notice::new(Tone::Error, "No solution", "Nothing is left to try.");
    }
    let found = counted(solutions, "solution");
    let detail = format!("Nothing is left to try. It found {found} in all.");
    Notice::new(Tone::Success, "The search is over", detail)
}

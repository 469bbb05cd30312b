//! A step in words: what it did, and why.

use super::moment::Moment;
use crate::editor::command::Speed;
use crate::editor::view::{Notice, Offer, Tone};
use crate::grid::{Demand, DigitSet, Placement};
use crate::text::{Text, text};
use crate::textbook::{Algorithm, Flaw, Halt, Step};

pub(super) fn too_fast(speed: Speed) -> Notice {
    let headline = if speed == Speed::FLAT_OUT {
        text!(watch_flat_out)
    } else {
        text!(watch_running)
    };
    Notice::plain(headline, text!(watch_running_detail))
}

pub(super) fn of(moment: &Moment, algorithm: Algorithm) -> Notice {
    let mut notice = of_the_board(moment, algorithm);
    if algorithm == Algorithm::DancingLinks
        && let Some(detail) = of_the_matrix(moment)
    {
        notice.detail = detail;
    }
    notice
}

/// What a step of dancing links did to its rows and columns.
fn of_the_matrix(moment: &Moment) -> Option<Text> {
    let grid = moment.board().grid();
    let column = |demand| match demand {
        Demand::DigitFor(cell) => text!(watch_column_of_cell, cell),
        Demand::PlaceFor(digit, house) => {
            text!(watch_column_of_house, house = &grid.layout()[house], digit)
        }
    };
    Some(match moment.step()? {
        Step::Try(_, demand) => {
            let fits = |&(cell, digit): &Placement| grid.candidates(cell).contains(digit);
            text!(
                watch_shortest_column,
                column = column(demand),
                count = demand.ways(grid).into_iter().filter(fits).count()
            )
        }
        Step::Deduce(_, demand) => text!(watch_one_row, column = column(demand)),
        Step::Reject(Flaw::DeadEnd(demand)) => text!(watch_no_row, column = column(demand)),
        Step::Place((cell, _)) => text!(
            watch_covered,
            count = 1 + grid.layout().houses_of(cell).len()
        ),
        Step::BackUp(_) => text!(watch_uncovered),
        Step::Reject(_) | Step::Solution => return None,
    })
}

fn of_the_board(moment: &Moment, algorithm: Algorithm) -> Notice {
    let grid = moment.board().grid();
    match moment.step() {
        None if moment.halt() == Some(Halt::Exhausted) => ending(moment.tally().solutions),
        None => Notice::plain(text!(watch_ready), text!(watch_ready_detail)),
        Some(Step::Try((cell, digit), _)) => Notice::plain(
            text!(watch_try, digit, cell),
            choice(algorithm, grid.candidates(cell)),
        ),
        Some(Step::Reject(flaw)) => rejection(flaw, moment),
        Some(Step::Place((cell, digit))) => {
            Notice::plain(text!(watch_place, digit, cell), after_guess(algorithm))
        }
        Some(Step::Deduce((cell, digit), demand)) => {
            let reason = match demand {
                Demand::DigitFor(_) => text!(watch_naked_single),
                Demand::PlaceFor(_, house) => {
                    text!(watch_hidden_single, house = &grid.layout()[house], digit)
                }
            };
            Notice::plain(text!(watch_deduce, cell, digit), reason)
        }
        Some(Step::BackUp(guess)) => retreat(guess, moment),
        Some(Step::Solution) => {
            let headline = match moment.tally().solutions {
                1 => text!(watch_solved),
                number => text!(watch_solution, number),
            };
            Notice::new(Tone::Success, headline, Text::EMPTY).offering(Offer::SearchOn)
        }
    }
}

/// Why the algorithm chose a cell with these `digits` next.
fn choice(algorithm: Algorithm, digits: DigitSet) -> Text {
    let candidates = match digits.single() {
        Some(digit) => text!(watch_one_candidate, digit),
        None if digits.len() <= 4 => Text::all_of(digits.iter()),
        None => text!(watch_many_candidates, count = digits.len()),
    };
    match algorithm {
        Algorithm::Naive | Algorithm::Backtracking => text!(watch_try_blindly),
        Algorithm::ForwardChecking => text!(watch_first_cell, candidates),
        Algorithm::Mrv | Algorithm::DancingLinks => text!(watch_fewest_candidates, candidates),
        Algorithm::Propagation => text!(watch_no_single, candidates),
    }
}

fn after_guess(algorithm: Algorithm) -> Text {
    match algorithm {
        Algorithm::Naive => text!(watch_untested),
        Algorithm::Backtracking => text!(watch_unblocked),
        _ => text!(watch_struck_off),
    }
}

fn rejection(flaw: Flaw, moment: &Moment) -> Notice {
    let layout = moment.board().layout();
    let (headline, detail) = match flaw {
        Flaw::Blocked((cell, digit), peer) => {
            let house = layout
                .house_of_both(cell, peer)
                .map(Text::from)
                .unwrap_or_default();
            (
                text!(watch_blocked, digit, cell),
                text!(watch_blocked_detail, house, peer),
            )
        }
        Flaw::Conflict(first, second) => {
            let headline = if moment.board().placed().is_empty() {
                text!(found_clues_conflict)
            } else {
                text!(watch_fails)
            };
            (headline, text!(watch_conflict, first, second))
        }
        Flaw::DeadEnd(Demand::DigitFor(cell)) => {
            (text!(watch_dead_end), text!(watch_no_candidate, cell))
        }
        Flaw::DeadEnd(Demand::PlaceFor(digit, house)) => (
            text!(watch_dead_end),
            text!(watch_no_place, house = &layout[house], digit),
        ),
    };
    Notice::new(Tone::Error, headline, detail)
}

fn retreat((cell, digit): Placement, moment: &Moment) -> Notice {
    let reason = match moment.previous_step() {
        Some(Step::Solution) => text!(watch_after_solution),
        Some(Step::Reject(Flaw::Blocked((cell, _), _)) | Step::BackUp((cell, _))) => {
            text!(watch_cell_exhausted, cell)
        }
        _ => text!(watch_led_nowhere),
    };
    let count = moment.board().taken_back().len() - 1;
    Notice::new(Tone::Warning, text!(watch_take_back, digit, cell), reason)
        .adding_if(count > 0, text!(watch_deductions_lost, count))
}

fn ending(count: u64) -> Notice {
    let exhausted = text!(watch_exhausted);
    if count == 0 {
        return Notice::new(Tone::Error, text!(found_no_solution), exhausted);
    }
    Notice::new(Tone::Success, text!(watch_over), exhausted).adding(text!(watch_over_detail, count))
}

//! Grids that stall a plain search. Their cost is held in guesses, which no machine changes.

use super::*;
use crate::grid::Cell;
use crate::testing::{cell, digit, endless};

#[track_caller]
fn assert_counted_within(guesses: u64, clues: &Grid, expected: u64) {
    let monitor = Monitor::default().part(Duration::from_mins(1));
    assert_eq!(Search::new(clues).count(2, &monitor), Ok(expected));
    assert!(monitor.guesses() <= guesses, "{}", monitor.guesses());
}

#[test]
fn an_empty_board_fills_with_hardly_a_wrong_guess() {
    for layout in Layout::all().filter(|layout| *layout != Layout::default()) {
        let cells = layout.cells().count() as u64;
        assert_counted_within(2 * cells, &Grid::empty(&layout), 2);
    }
}

/// Thirteen cells of the first row are left with twelve digits between them.
#[test]
fn too_few_digits_for_some_cells_is_seen_by_counting() {
    let clue = |cell: Cell| {
        let value = (cell.row() * 5 + cell.row() / 5 + cell.column()) % 25 + 1;
        (cell.row() > 0 && cell.column() < 13 && value >= 13).then(|| digit(value))
    };
    let mut clues = Grid::from_fn(&Layout::with_boxes(5, 5).unwrap(), clue);
    clues.set(cell(4, 13), Some(digit(13)));
    assert_counted_within(1000, &clues, 0);
}

/// The kernel alone takes over 300,000 guesses on each.
#[test]
fn a_9x9_that_stalls_the_kernel_is_settled_by_learning() {
    for line in [
        "..4...3.5.5.9.1.............2..3........4.8....9.........................1..5....",
        "..1...........9...............67.....2..8.6...........3..8.........6..7....7.....",
    ] {
        assert_counted_within(3000, &grid(line), 0);
    }
}

#[test]
fn learning_stops_at_the_guess_where_it_is_told_to() {
    struct StopAt(u64, Monitor);

    impl Watcher for StopAt {
        type Stop = u64;

        fn before_guess(&self) -> Result<(), u64> {
            self.1.before_guess().unwrap();
            let guesses = self.1.guesses();
            if guesses < self.0 {
                Ok(())
            } else {
                Err(guesses)
            }
        }
    }

    let watcher = StopAt(2000, Monitor::default());
    assert_eq!(solve_watched(&endless(), &watcher), Err(2000));
}

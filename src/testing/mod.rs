//! Puzzles and generators that the unit tests share.

#![expect(clippy::cast_sign_loss, reason = "a cast from a float stops at 0")]

pub mod camera;
pub mod checker;
pub mod page;
mod setters_rules;
pub mod variants;

use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::grid::{Cell, Colour, Digit, DigitSet, Game, Grid, Layout, NoteKind};

/// The clues of `assets/examples/gentle.ron`.
pub const GENTLE: &str =
    ".4.12...6962......3....49......4.61.5319.6284.24.1......36....8......1691...92.5.";
pub const GENTLE_SOLVED: &str =
    "745129836962387541318564972879243615531976284624815397493651728257438169186792453";

/// Singles alone get nowhere with it: its first step is an elimination.
pub const STUCK: &str =
    "564273918139685.2.2789..3658463271597251.9.8391385.27.69173854248259..3.3574.289.";

/// What mends [`gentle_miscopied`].
pub const MISCOPY: &str = "change r2c2 from 5 to 6";

/// [`GENTLE`] with a wrong clue that still leaves one solution.
pub fn gentle_miscopied() -> Grid {
    grid(GENTLE).with([(cell(2, 2), digit(5))])
}

pub fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

pub fn digit(value: usize) -> Digit {
    Digit::new(value).unwrap()
}

/// The cell that people call `r{row}c{column}`.
pub fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1)
}

/// A 25×25 with barely enough clues for one solution, which takes some 70,000 guesses to show.
pub fn endless() -> Grid {
    grid(
        "F9.NG.3L2..C15.P.H.M.O64..O2......P.97...65DN3.K8..5..D.O9....GJ.....ELH..B\
         CKE....N5.O.B.6..8.4D..PJ1......JM4....EI.....F.5.2.95CL...OE..7JN.....B...\
         E.K..B.HD.9P...71..I.52J..IM37.2ANJ.1O.K........E.....8.......I.4..D...3A.L\
         .HJ.43...6A.2D...O.G...N..17MH......N6.3C.EF..8..P.....1.P....EM..HJ.6A..3.\
         .BA..ON...1..4..L..3IMH2D.3..2J.8..L....1.N..9CE....6JK....F.D..P..M..N1..5\
         9EHG.4..LIK.P....7.5..M..A..IO67..C.H..N.B..9...K....4N2.OK..L.IC.D38FE....\
         ...K3PJ..N..D..2M.1...5F.7.......3.MJ...4.ICO.....G.4.5M.B...K.8....7DHECO.\
         .F..E.....D..G...C6L..3..3N.C958..1J...BA....KLGD..6..P.D..97.L.5...B...8AF\
         ......C2A.N6.F...9O.B.J..",
    )
}

/// Calls `is_done` until it is. The limit only turns a hang into a failure.
#[track_caller]
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(
            started.elapsed() < Duration::from_mins(1),
            "it never happened"
        );
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_layout() -> impl Strategy<Value = Layout> {
    select(Layout::all().collect::<Vec<_>>())
}

pub fn any_cell(size: usize) -> impl Strategy<Value = Cell> {
    (0..size, 0..size).prop_map(|(row, column)| Cell::new(row, column))
}

pub fn any_digit(size: usize) -> impl Strategy<Value = Digit> {
    (1..=size).prop_map(digit)
}

/// A puzzle with any title and any mix of clues, answers, notes and solver's digits.
/// Half of them have corner notes, colours and checkpoints too.
pub fn any_puzzle() -> impl Strategy<Value = Game> {
    any_layout().prop_flat_map(any_game_on)
}

pub fn any_game_on(layout: Layout) -> impl Strategy<Value = Game> {
    let (size, digits) = (layout.size(), layout.digit_count());
    let marks = select(vec![5, 10]).prop_flat_map(move |kinds| {
        prop::collection::vec((0..kinds, any_cell(size), any_digit(digits)), 0..120)
    });
    let title = prop::collection::vec(any::<char>(), 0..20);
    (marks, title).prop_map(move |(marks, title)| {
        let mut game = Game::empty(&layout);
        game.set_title(&String::from_iter(title));
        for (kind, cell, digit) in marks
            .into_iter()
            .filter(|mark| layout.shape().cells().contains(mark.1))
        {
            let colour = Colour::ALL.get(digit.index() % 7).copied();
            match kind {
                0 => game.set_clue(cell, Some(digit)),
                1 => game.set_answer(cell, Some(digit)),
                2 => game.set_solver_digit(cell, Some(digit)),
                3 => game.rule_out(cell, digit.into()),
                4 => game.set_notes(cell, game.at(cell).notes | DigitSet::only(digit)),
                5 => game.set_notes_of_kind(cell, NoteKind::Corner, DigitSet::up_to(digit.value())),
                6 => game.set_colour(cell, colour),
                7 => game.set_note_colour((cell, Digit::ONE), colour),
                8 if digit == Digit::ONE => game.set_checkpoint(),
                _ => game.prune_notes_around(cell),
            }
        }
        game
    })
}

/// A full grid with holes, and perhaps a digit or two that do not belong.
pub fn any_clues(largest: usize, most_holes: usize) -> impl Strategy<Value = Grid> {
    let layouts: Vec<_> = Layout::all().filter(|l| l.size() <= largest).collect();
    select(layouts).prop_flat_map(move |layout| {
        let size = layout.size();
        let (rows, columns) = layout.box_shape();
        let holes = prop::collection::vec(any_cell(size), 0..(size * size + 30).min(most_holes));
        let strays = prop::collection::vec(any_digit(size), 0..3);
        (holes, strays).prop_map(move |(holes, strays)| {
            let shift = |row| row * columns + row / rows;
            let pattern = |row, column| digit((shift(row) + column) % size + 1);
            let mut clues = Grid::from_fn(&layout, |c| Some(pattern(c.row(), c.column())));
            for &hole in &holes {
                clues.set(hole, None);
            }
            for (hole, stray) in holes.into_iter().zip(strays) {
                // Mostly a stray that conflicts with nothing, which is the harder case.
                let quiet = clues.candidates(hole).iter().find(|&d| d >= stray);
                clues.set(hole, quiet.or(Some(stray)));
            }
            clues
        })
    })
}

/// The answers that finish [`GENTLE`], as a line.
pub fn gentle_answers() -> String {
    let cells = GENTLE.chars().zip(GENTLE_SOLVED.chars());
    cells
        .map(|(clue, digit)| if clue == '.' { digit } else { '.' })
        .collect()
}

/// `line` with `symbol` in this row and column, counted from 1.
pub fn changed(line: &str, (row, column): (usize, usize), symbol: char) -> String {
    let index = 9 * (row - 1) + column - 1;
    format!("{}{symbol}{}", &line[..index], &line[index + 1..])
}

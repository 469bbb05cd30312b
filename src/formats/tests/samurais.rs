use super::*;
use crate::formats::{samurai, sheet, text_grid};
use crate::grid::{Cell, Digit};

/// A pattern of digits in every third cell.
fn board() -> Grid {
    Grid::from_fn(samurai::layout(), |cell| {
        let (row, column) = (cell.row(), cell.column());
        Digit::new((row * 3 + row / 3 + column) % 9 + 1).filter(|_| (row * row + column) % 3 == 0)
    })
}

fn spelled(blank: &str, hole: &str, gap: &str) -> String {
    let board = board();
    let cell = |row, column| match board.layout().cell(row, column) {
        Some(cell) => board
            .get(cell)
            .map_or(blank.into(), |digit| digit.to_string()),
        None => hole.to_owned(),
    };
    let row = |row| {
        (0..21)
            .map(|column| cell(row, column))
            .collect::<Vec<_>>()
            .join(gap)
            + "\n"
    };
    (0..21).map(row).collect()
}

fn labelled(names: [(&str, usize); 5]) -> String {
    let (board, shape) = (board(), samurai::layout().shape());
    let corners: Vec<Cell> = shape.corners().into_iter().collect();
    let block = |(name, index): (&str, usize)| {
        let cells = shape.grid(corners[index]).map(|cell| board.get(cell));
        let line: String = cells
            .map(|digit| digit.map_or('.', Digit::symbol))
            .collect();
        format!("{name}\n{}\n", compact(&line))
    };
    names.map(block).concat()
}

const CENTRE_LAST: [(&str, usize); 5] = [
    ("Top left:", 0),
    ("Top right:", 1),
    ("Bottom left:", 3),
    ("Bottom right:", 4),
    ("Center:", 2),
];

#[test]
fn holes_are_found_by_their_position() {
    let texts = [
        spelled("0", ".", ""),
        spelled(".", " ", ""),
        spelled(".", "#", ""),
        spelled("*", "", ""),
        spelled("0", "-1", ","),
        format!("Sunday{0}\n{0}\n{1}", ",".repeat(20), spelled("", "", ",")),
        format!("21 21\n{}", spelled("-", "-", " ")),
        spelled(".", "", "").replace('\n', ""),
        labelled(CENTRE_LAST),
        labelled([
            ("# NW", 0),
            ("# NE", 1),
            ("# Middle", 2),
            ("# SW", 3),
            ("# SE", 4),
        ]),
    ];
    all_open_as(&board(), texts);
}

#[test]
fn what_is_written_reads_back() {
    let csv = sheet::write(&board(), "Sunday").unwrap();
    assert_eq!(read(&csv).unwrap().title(), "Sunday");
    assert_eq!(
        read(format!("{} Sunday", board())).unwrap().title(),
        "Sunday"
    );
    all_open_as(
        &board(),
        [board().to_string(), text_grid::write(&board()), csv],
    );
}

#[test]
fn a_bad_board_gets_its_place_and_cause() {
    let text = spelled("0", ".", "");
    let (corners, centre) = labelled(CENTRE_LAST)
        .split_once("Center:\n")
        .map(|(a, b)| (a.to_owned(), b.to_owned()))
        .unwrap();
    refuses([
        (
            text.replacen("...", ".5.", 1),
            "line 1, column 11: r1c11 is off the board",
        ),
        (
            text.replacen('0', "k", 1),
            "line 1, column 2: `k` is not a digit",
        ),
        (text[1..].into(), "row 1 has 20 cells, not 21"),
        (text[..20 * 22].into(), "this grid has 20 rows, not 21"),
        (
            text.replace('\n', "")[1..].into(),
            "this line has 440 characters",
        ),
        (
            format!("{corners}Center:\n1{}", &centre[1..]),
            "two grids share r7c7",
        ),
    ]);
}

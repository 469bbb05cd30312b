//! What all formats share: reading cells, telling a layout from them, and saying what is wrong.

use super::alphabet::{Alphabet, Symbol, symbols};
use super::error::{Fault, excerpt};
use crate::grid::{Cell, CellMap, Colour, Digit, DigitSet, Game, Grid, Layout};
use crate::rules::Shape;
use crate::text::{Text, text};

/// How an empty cell is written.
pub(super) const BLANK: char = '.';
/// How a place is written that is no cell of the board, as between the grids of a samurai.
pub(super) const HOLE: char = '-';

pub(super) const SIZES: [usize; 7] = Layout::SIZES;

pub(super) fn symbol(digit: Option<Digit>) -> char {
    digit.map_or(BLANK, Digit::symbol)
}

/// The cells of each row, in order.
pub(super) fn rows(layout: &Layout) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
    let size = layout.size();
    (0..size).map(move |row| (0..size).map(move |column| Cell::new(row, column)))
}

/// What is written for an empty cell, or for a hole.
pub(super) fn blank_at(cell: Cell, layout: &Layout) -> char {
    if layout.shape().cells().contains(cell) {
        BLANK
    } else {
        HOLE
    }
}

/// Reads a list of rows, holes and all. An empty list leaves every cell empty.
pub(super) fn read_rows<'a, T: Default + PartialEq>(
    rows: &[&'a str],
    shape: &Shape,
    read_cell: impl Fn(Cell, &'a str) -> Result<T, Fault<'a>>,
) -> Result<CellMap<T>, Fault<'a>> {
    let size = shape.size();
    let mut values = CellMap::from_fn(size, |_| T::default());
    if let Some(first) = rows.first().filter(|_| rows.len() != size) {
        return Err(Fault::new(first, wrong_row_count(rows.len(), size)));
    }
    for (row, line) in rows.iter().enumerate() {
        let texts = split_row(line);
        if texts.len() != size {
            return Err(Fault::new(line, wrong_row_length(row, texts.len(), size)));
        }
        for (column, text) in texts.into_iter().enumerate() {
            let cell = Cell::new(row, column);
            values[cell] = read_cell(cell, text)?;
            if !shape.cells().contains(cell) && values[cell] != T::default() {
                return Err(Fault::new(text, text!(rules_cell_off_board, cell)));
            }
        }
    }
    Ok(values)
}

/// A row's cells stand between spaces. In a row with no spaces, each symbol is a cell.
fn split_row(row: &str) -> Vec<&str> {
    let mut cells = Vec::with_capacity(row.len());
    if row.trim().contains(char::is_whitespace) {
        cells.extend(row.split_whitespace());
    } else {
        cells.extend(symbols(row.trim()));
    }
    cells
}

/// Reads one cell in the usual alphabet.
pub(super) fn read_digit(cell: &str, size: usize) -> Result<Option<Digit>, Fault<'_>> {
    digit_of(Symbol::of(cell), cell, size)
}

/// [`read_digit`], for a `cell` that is already a symbol.
pub(super) fn digit_of(
    symbol: Symbol,
    cell: &str,
    size: usize,
) -> Result<Option<Digit>, Fault<'_>> {
    let digit = Alphabet::Usual.read(symbol, size);
    digit.map_err(|_| not_a_digit(cell, size))
}

/// Reads notes that are run together, as in `137`.
pub(super) fn read_notes(text: &str, size: usize) -> Result<DigitSet, Fault<'_>> {
    let digits = symbols(text).map(|symbol| read_digit(symbol, size));
    digits.filter_map(Result::transpose).collect()
}

/// Reads notes that are given as bits, with 1 in the lowest.
pub(super) fn notes_of_bits(bits: u32, size: usize) -> Option<DigitSet> {
    let digits = DigitSet::up_to(size).iter();
    (bits >> size == 0).then(|| digits.filter(|d| bits >> d.index() & 1 == 1).collect())
}

/// Reads all the cells of a grid, in whichever alphabet they use. A fault in the whole grid
/// points at `whole`.
pub(super) fn read_grid<'a>(cells: &[&'a str], whole: &'a str) -> Result<Grid, Fault<'a>> {
    let symbols: Vec<Symbol> = cells.iter().map(|cell| Symbol::of(cell)).collect();
    read_symbols(&symbols, whole, |index| cells[index])
}

/// [`read_grid`], for cells that are already symbols. `place` gives the text of a cell,
/// for a fault to point at.
pub(super) fn read_symbols<'a>(
    symbols: &[Symbol],
    whole: &'a str,
    place: impl Fn(usize) -> &'a str,
) -> Result<Grid, Fault<'a>> {
    let wrong_count = || Fault::new(whole, wrong_cell_count(symbols.len()));
    let size = size_with_cells(symbols.len()).ok_or_else(wrong_count)?;
    let marks_are_blanks = !symbols.iter().any(|symbol| symbol.is_empty())
        && symbols.iter().any(|&symbol| symbol != Symbol::QuestionMark);
    let read = |alphabet: Alphabet| {
        let mut digits = Vec::with_capacity(symbols.len());
        for (index, &symbol) in symbols.iter().enumerate() {
            digits.push(match alphabet.read(symbol, size) {
                Ok(digit) => digit,
                Err(_) if marks_are_blanks && symbol == Symbol::QuestionMark => None,
                Err(_) => return Err(not_a_digit(place(index), size)),
            });
        }
        lay_out(&digits).ok_or_else(wrong_count)
    };
    if let Some(alphabet) = Alphabet::of(symbols, size) {
        return read(alphabet);
    }
    let readings = [
        (
            text!(reading_zero_is_blank),
            Game::from_clues(&read(Alphabet::Usual)?),
        ),
        (
            text!(reading_zero_is_digit),
            Game::from_clues(&read(Alphabet::FromZero)?),
        ),
    ];
    Err(Fault::ambiguous(
        whole,
        text!(read_ambiguous_zero, size),
        readings,
    ))
}

/// The size of the board that has this many cells, if Ninefold plays one.
pub(super) fn size_with_cells(cells: usize) -> Option<usize> {
    SIZES.into_iter().find(|size| size * size == cells)
}

/// Lays digits out in reading order. Boxes are wide, unless the digits conflict only that way.
pub(super) fn lay_out(digits: &[Option<Digit>]) -> Option<Grid> {
    let size = size_with_cells(digits.len())?;
    let mut grids =
        Layout::of_size(size).map(|layout| Grid::from_fn(&layout, |cell| digits[cell.index(size)]));
    let wide = grids.next()?;
    let tall =
        grids.find(|tall| wide.first_conflict().is_some() && tall.first_conflict().is_none());
    Some(tall.unwrap_or(wide))
}

/// The same digits in another layout of their size.
pub(super) fn with_layout(grid: &Grid, layout: &Layout) -> Grid {
    Grid::from_fn(layout, |cell| grid.digit_at(cell.row(), cell.column()))
}

/// The cell at this position in reading order, if the board has one.
pub(super) fn cell_at(layout: &Layout, index: usize) -> Option<Cell> {
    layout.cell(index / layout.size(), index % layout.size())
}

/// Whether `board` is as large as `clues`, and holds them all.
pub(super) fn extends(board: &Grid, clues: &Grid) -> bool {
    board.size() == clues.size() && clues.filled().all(|clue| board.holds(clue))
}

/// Makes answers of the digits of `board` that stand outside the clues' cells.
pub(super) fn take_answers(game: &mut Game, board: &Grid) {
    for (cell, digit) in board.filled() {
        game.set_answer(cell, Some(digit));
    }
}

/// A game in which the digits of `board` are clues where `is_clue`, and answers elsewhere.
pub(super) fn split_board(board: &Grid, is_clue: impl Fn(Cell) -> bool) -> Game {
    let clues = Grid::from_fn(board.layout(), |cell| {
        board.get(cell).filter(|_| is_clue(cell))
    });
    // A classic board's boxes may have been chosen to suit a wrong answer. A variant's were stated.
    let is_in_doubt = board.layout().is_classic() && board.first_conflict().is_some();
    let laid_out = lay_out(&clues.digits().collect::<Vec<_>>()).filter(|_| is_in_doubt);
    let mut game = Game::from_clues(&laid_out.unwrap_or(clues));
    take_answers(&mut game, board);
    game
}

/// The layout whose boxes are the regions that `region_of` tells apart, if there is one.
pub(super) fn layout_of_regions<T: PartialEq>(
    size: usize,
    region_of: impl Fn(Cell) -> T,
) -> Option<Layout> {
    Layout::of_size(size).find(|layout| {
        let (rows, columns) = layout.box_shape();
        let corner =
            |cell: Cell| Cell::new(cell.row() / rows * rows, cell.column() / columns * columns);
        let corners = || layout.cells().filter(|&cell| corner(cell) == cell);
        layout
            .cells()
            .all(|cell| region_of(cell) == region_of(corner(cell)))
            && corners().all(|a| corners().all(|b| a == b || region_of(a) != region_of(b)))
    })
}

/// [`take_answers`], unless `board` is not a board of this puzzle.
pub(super) fn take_board(game: &mut Game, board: &Grid) -> Result<(), Text> {
    if board.size() != game.layout().size() {
        let (answers, clues) = (board.layout(), game.layout());
        return Err(text!(read_answers_of_other_size, answers, clues));
    }
    for (cell, digit) in board.filled() {
        check_against_clue(cell, game.at(cell).clue, digit)?;
    }
    take_answers(game, board);
    Ok(())
}

/// Colours the cells, from another program's code for each in reading order.
///
/// Its colours are not ours, so they are shared out as they appear. A seventh looks like the first.
pub(super) fn take_colours<'a>(game: &mut Game, codes: impl IntoIterator<Item = &'a str>) {
    let mut seen = Vec::new();
    for (cell, code) in game.layout().cells().zip(codes) {
        if Symbol::of(code).is_empty() {
            continue;
        }
        let index = seen
            .iter()
            .position(|&earlier| earlier == code)
            .unwrap_or_else(|| {
                seen.push(code);
                seen.len() - 1
            });
        game.set_colour(cell, Some(Colour::ALL[index % Colour::ALL.len()]));
    }
}

pub(super) fn check_against_clue(
    cell: Cell,
    clue: Option<Digit>,
    digit: Digit,
) -> Result<(), Text> {
    match clue {
        Some(clue) if clue != digit => Err(text!(read_contradicts_clue, cell, clue, digit)),
        _ => Ok(()),
    }
}

pub(super) fn not_a_digit(cell: &str, size: usize) -> Fault<'_> {
    Fault::new(cell, text!(read_not_a_digit, text = excerpt(cell), size))
}

pub(super) fn wrong_cell_count(cells: usize) -> Text {
    text!(read_wrong_cell_count, cells)
}

/// `row` counts from 0.
pub(super) fn wrong_row_length(row: usize, cells: usize, size: usize) -> Text {
    text!(read_wrong_row_length, row = row + 1, cells, size)
}

pub(super) fn wrong_row_count(rows: usize, size: usize) -> Text {
    text!(read_wrong_row_count, rows, size)
}

pub(super) fn wrong_width(cells: usize) -> Text {
    text!(read_wrong_width, cells, sizes = Text::one_of(SIZES))
}

/// The length that rows are meant to have, even if a few are too short or too long.
pub(super) fn median(lengths: impl IntoIterator<Item = usize>) -> usize {
    let mut lengths: Vec<usize> = lengths.into_iter().collect();
    lengths.sort_unstable();
    lengths.get(lengths.len() / 2).copied().unwrap_or_default()
}

/// Checks that rows, each given as its text and its length, make a square that Ninefold plays.
pub(super) fn check_square<'a>(rows: &[(&'a str, usize)], whole: &'a str) -> Result<(), Fault<'a>> {
    let size = median(rows.iter().map(|&(_, length)| length));
    if !SIZES.contains(&size) {
        return Err(Fault::new(whole, wrong_width(size)));
    }
    let mut numbered = rows.iter().enumerate();
    if let Some((index, &(row, length))) = numbered.find(|(_, (_, length))| *length != size) {
        return Err(Fault::new(row, wrong_row_length(index, length, size)));
    }
    if rows.len() != size {
        return Err(Fault::new(whole, wrong_row_count(rows.len(), size)));
    }
    Ok(())
}

pub(super) fn no_such_boxes(rows: usize, columns: usize) -> Text {
    let [rows, columns] = [rows, columns].map(Text::verbatim);
    text!(read_no_such_boxes, rows, columns)
}

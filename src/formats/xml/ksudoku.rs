//! KSudoku's saves. Cells run column by column, and `b` is 1.

use crate::formats::alphabet::{plain, plain_text};
use crate::formats::error::{Fault, excerpt};
use crate::formats::nested::tree::Node;
use crate::formats::variants::Variant;
use crate::formats::{cells, variants};
use crate::grid::{Digit, DigitSet, Game, Grid, Layout};
use crate::text::{Text, text};

pub(super) fn read<'a>(root: &Node<'a>) -> Result<Game, Fault<'a>> {
    let save = element(root, "game")?;
    let puzzle = element(save, "puzzle")?;
    let layout = read_layout(element(puzzle, "graph")?)?;
    let mut game = Game::from_clues(&read_values(element(puzzle, "values")?, &layout)?);
    // As in KSudoku, undone moves are replayed, and those that Solve made in a `complex-event` are not.
    for event in save
        .field("history")
        .map_or(&[][..], |history| history.each("simple-event"))
    {
        play(event, &mut game)?;
    }
    game.set_seconds(save.word_of("msecs-elapsed").parse().unwrap_or(0) / 1000);
    Ok(game)
}

fn element<'n, 'a>(parent: &'n Node<'a>, name: &str) -> Result<&'n Node<'a>, Fault<'a>> {
    let cause = || text!(read_ksudoku_missing_element, element = Text::verbatim(name));
    parent
        .field(name)
        .ok_or_else(|| Fault::new(parent.text, cause()))
}

fn number<'a>(element: &Node<'a>, name: &str) -> Result<usize, Fault<'a>> {
    let value = element.word_of(name);
    let cause = || {
        text!(
            read_xml_not_a_number,
            attribute = Text::verbatim(name),
            text = excerpt(value)
        )
    };
    plain_text(value)
        .parse()
        .map_err(|_| Fault::new(element.text, cause()))
}

fn read_layout<'a>(graph: &Node<'a>) -> Result<Layout, Fault<'a>> {
    let fault = |cause| Fault::new(graph.text, cause);
    for (attribute, classic) in [
        ("specific-type", &["", "Plain"][..]),
        ("type", &["", "sudoku", "custom"]),
    ] {
        let kind = graph.word_of(attribute);
        if !classic.iter().any(|name| name.eq_ignore_ascii_case(kind)) {
            return Err(fault(variants::refusal_of(kind)));
        }
    }
    let size = number(graph, "order")?;
    let wide = Layout::of_size(size)
        .next()
        .ok_or_else(|| fault(cells::wrong_width(size)))?;
    if graph.word_of("type") != "custom" {
        return Ok(wide);
    }
    // Its cliques are sets of cells that must differ. Those of a classic board are its houses.
    let is_square = ["sizeX", "sizeY"].iter().all(|side| {
        graph
            .field(side)
            .is_none_or(|side| side.number() == Some(size))
    });
    let indexes = |clique: &Node| -> Vec<usize> {
        let words = clique
            .field("value")
            .unwrap_or(clique)
            .word()
            .split_whitespace();
        words.filter_map(|index| index.parse().ok()).collect()
    };
    let is_line = |cells: &Vec<usize>| {
        cells.iter().all(|cell| cell / size == cells[0] / size)
            || cells.iter().all(|cell| cell % size == cells[0] % size)
    };
    let boxes: Vec<Vec<usize>> = graph
        .each("clique")
        .iter()
        .map(indexes)
        .filter(|cells| !is_line(cells))
        .collect();
    let has_blocks = graph
        .each("sudokugroups")
        .iter()
        .any(|groups| groups.word_of("withblocks") == "1");
    let layout = match boxes.len() {
        _ if !is_square => return Err(fault(variants::refusal_of(graph.word_of("name")))),
        0 if has_blocks => Some(wide),
        count if count == size && !has_blocks => cells::layout_of_regions(size, |cell| {
            boxes
                .iter()
                .position(|cells| cells.contains(&(cell.column() * size + cell.row())))
        }),
        _ => None,
    };
    layout.ok_or_else(|| fault(variants::refusal(Variant::Jigsaw)))
}

fn read_values<'a>(values: &Node<'a>, layout: &Layout) -> Result<Grid, Fault<'a>> {
    let size = layout.size();
    let digit = |symbol: char| match plain(symbol) {
        '_' | 'a' => Ok(None),
        letter @ 'b'..='z' if usize::from(letter as u8 - b'a') <= size => {
            Ok(Digit::new((letter as u8 - b'a').into()))
        }
        _ => Err(cells::not_a_digit(&symbol.to_string(), size).moved_to(values.text)),
    };
    let digits: Vec<_> = values.word().chars().map(digit).collect::<Result<_, _>>()?;
    let wanted = size * size;
    if digits.len() != wanted {
        let cause = text!(read_ksudoku_value_count, values = digits.len(), wanted);
        return Err(Fault::new(values.text, cause));
    }
    Ok(Grid::from_fn(layout, |cell| {
        digits[cell.column() * size + cell.row()]
    }))
}

fn play<'a>(event: &Node<'a>, game: &mut Game) -> Result<(), Fault<'a>> {
    let (layout, index) = (game.layout().clone(), number(event, "index")?);
    let off_board = || Fault::new(event.text, text!(read_ksudoku_move_off_board));
    let cell = layout
        .cell(index % layout.size(), index / layout.size())
        .ok_or_else(off_board)?;
    let marked = layout
        .digits()
        .iter()
        .zip(event.word_of("markers").chars().map(plain));
    let notes: DigitSet = marked
        .filter(|&(_, mark)| mark == '1')
        .map(|(digit, _)| digit)
        .collect();
    let value = if event.field("markers").is_some() {
        ""
    } else {
        event.word_of("value")
    };
    let digit =
        cells::read_digit(value, layout.size()).map_err(|fault| fault.moved_to(event.text))?;
    if event.word_of("given") == "true" {
        game.set_clue(cell, digit);
    } else {
        game.set_answer(cell, digit);
    }
    game.set_notes(cell, notes);
    Ok(())
}

//! KSudoku's saves. Cells run column by column, and `b` is 1.

use super::ksudoku_graph::Graph;
use super::tree::number;
use crate::formats::alphabet::plain;
use crate::formats::cells;
use crate::formats::error::Fault;
use crate::formats::nested::tree::Node;
use crate::grid::{Digit, DigitSet, Game, Grid};
use crate::text::{Text, text};

pub(super) fn read<'a>(root: &Node<'a>) -> Result<Game, Fault<'a>> {
    let save = element(root, "game")?;
    let puzzle = element(save, "puzzle")?;
    let graph = Graph::read(element(puzzle, "graph")?)?;
    let mut game = Game::from_clues(&read_values(element(puzzle, "values")?, &graph)?);
    // As in KSudoku, undone moves are replayed, and those that Solve made in a `complex-event` are not.
    for event in save
        .field("history")
        .map_or(&[][..], |history| history.items_in("simple-event"))
    {
        play(event, &graph, &mut game)?;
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

fn read_values<'a>(values: &Node<'a>, graph: &Graph) -> Result<Grid, Fault<'a>> {
    let size = graph.layout.digit_count();
    let digit = |symbol: char| match plain(symbol) {
        '_' | '.' | 'a' => Ok(None),
        letter @ 'b'..='z' if usize::from(letter as u8 - b'a') <= size => {
            Ok(Digit::new((letter as u8 - b'a').into()))
        }
        _ => Err(cells::not_a_digit(&symbol.to_string(), size).moved_to(values.text)),
    };
    let digits: Vec<_> = values.word().chars().map(digit).collect::<Result<_, _>>()?;
    let wanted = graph.rows * graph.columns;
    if digits.len() != wanted {
        let cause = text!(read_ksudoku_value_count, values = digits.len(), wanted);
        return Err(Fault::new(values.text, cause));
    }
    Ok(Grid::from_fn(&graph.layout, |cell| {
        *digits.get(cell.column() * graph.rows + cell.row())?
    }))
}

fn play<'a>(event: &Node<'a>, graph: &Graph, game: &mut Game) -> Result<(), Fault<'a>> {
    let (layout, index) = (&graph.layout, number(event, "index")?);
    let off_board = || Fault::new(event.text, text!(read_ksudoku_move_off_board));
    let cell = graph.cell(index).ok_or_else(off_board)?;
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
    let digit = cells::read_digit(value, layout.digit_count())
        .map_err(|fault| fault.moved_to(event.text))?;
    if event.word_of("given") == "true" {
        game.set_clue(cell, digit);
    } else {
        game.set_answer(cell, digit);
    }
    game.set_notes(cell, notes);
    Ok(())
}

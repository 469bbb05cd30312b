//! KSudoku's saves. Cells run column by column, and `b` is 1.

use super::tags::{self, Element, Tag};
use crate::formats::alphabet::plain;
use crate::formats::entry::{Entry, Parsed};
use crate::formats::error::{Fault, excerpt};
use crate::formats::{cells, variants};
use crate::grid::{Digit, DigitSet, Game, Grid, Layout};
use crate::text::{Text, text};

/// `text` follows the root's opening tag.
pub(super) fn read(text: &str) -> Parsed<'_> {
    let (mut elements, mut rest) = (Vec::new(), text);
    loop {
        match tags::next(rest) {
            Ok((Tag::Close(name), after)) if name == "ksudoku" => {
                return Parsed::one(read_game(&elements, text).map(Entry::record), after);
            }
            Ok((tag, after)) => {
                if let Tag::Open(element) = tag {
                    elements.push(element);
                }
                rest = after;
            }
            Err(fault) => return Parsed::one(Err(fault), &text[text.len()..]),
        }
    }
}

fn read_game<'a>(elements: &[Element<'a>], start: &'a str) -> Result<Game, Fault<'a>> {
    let find = |name: &str| {
        let found = elements.iter().find(|element| element.name == name);
        let cause = || text!(read_ksudoku_missing_element, element = Text::verbatim(name));
        found.ok_or_else(|| Fault::new(start, cause()))
    };
    let layout = read_layout(find("graph")?)?;
    let mut game = Game::from_clues(&read_values(find("values")?, &layout)?);
    // Undone moves are among them, unmarked. KSudoku replays those too.
    for event in elements
        .iter()
        .filter(|element| element.name == "simple-event")
    {
        play(event, &mut game)?;
    }
    Ok(game)
}

fn read_layout<'a>(graph: &Element<'a>) -> Result<Layout, Fault<'a>> {
    let kinds = [("specific-type", "Plain"), ("type", "sudoku")];
    for (attribute, classic) in kinds {
        if let Some(kind) = graph
            .attribute(attribute)
            .filter(|kind| !kind.eq_ignore_ascii_case(classic))
        {
            let unknown = || text!(read_unknown_variant, text = excerpt(kind));
            return Err(
                graph.fault(variants::in_name(kind).map_or_else(unknown, variants::refusal))
            );
        }
    }
    let size = graph.number("order")?;
    Layout::of_size(size)
        .next()
        .ok_or_else(|| graph.fault(cells::wrong_width(size)))
}

fn read_values<'a>(values: &Element<'a>, layout: &Layout) -> Result<Grid, Fault<'a>> {
    let size = layout.size();
    let digit = |symbol: char| match plain(symbol) {
        '_' | 'a' => Ok(None),
        letter @ 'b'..='z' if usize::from(letter as u8 - b'a') <= size => {
            Ok(Digit::new((letter as u8 - b'a').into()))
        }
        _ => Err(cells::not_a_digit(&symbol.to_string(), size).moved_to(values.source)),
    };
    let digits: Vec<_> = values.text.chars().map(digit).collect::<Result<_, _>>()?;
    let wanted = size * size;
    if digits.len() != wanted {
        let cause = text!(read_ksudoku_value_count, values = digits.len(), wanted);
        return Err(values.fault(cause));
    }
    Ok(Grid::from_fn(layout, |cell| {
        digits[cell.column() * size + cell.row()]
    }))
}

fn play<'a>(event: &Element<'a>, game: &mut Game) -> Result<(), Fault<'a>> {
    let (layout, index) = (game.layout().clone(), event.number("index")?);
    let off_board = || event.fault(text!(read_ksudoku_move_off_board));
    let cell = layout
        .cell(index % layout.size(), index / layout.size())
        .ok_or_else(off_board)?;
    let (mut digit, mut notes) = (None, DigitSet::EMPTY);
    if let Some(markers) = event.attribute("markers") {
        let marked = layout.digits().iter().zip(markers.chars().map(plain));
        notes = marked
            .filter(|&(_, mark)| mark == '1')
            .map(|(digit, _)| digit)
            .collect();
    } else if let Some(value) = event.attribute("value") {
        digit = cells::read_digit(value, layout.size())
            .map_err(|fault| fault.moved_to(event.source))?;
    }
    if event.attribute("given") == Some("true") {
        game.set_clue(cell, digit);
    } else {
        game.set_answer(cell, digit);
    }
    game.set_notes(cell, notes);
    Ok(())
}

//! A grid in a table of a web page. It is made a sheet, and read as one.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::entry::{Entry, EntryResult, Parsed};
use super::slices::{head, split_line};
use super::source::WINDOW;
use super::{cells, sheet};

/// A page may lay itself out in tables, and a grid may have a table for each box.
const DEEPEST: usize = 4;

#[derive(Clone, Default)]
struct Field {
    text: String,
    /// It was typed into a box that the player can change.
    is_typed: bool,
}

type Table = Vec<Vec<Field>>;

/// Reads the first table that starts in the first line of `text` and holds a grid.
pub(super) fn read(text: &str) -> Option<Parsed<'_>> {
    let is_table = |&start: &usize| head(&text[start..], 6).eq_ignore_ascii_case("<table");
    let starts = split_line(text)
        .0
        .match_indices('<')
        .map(|(start, _)| start);
    starts.filter(is_table).take(12).find_map(|start| {
        let (table, length) = parse(head(&text[start..], WINDOW))?;
        let at = &text[start..];
        let found = entries(&table, at);
        (!found.is_empty()).then(|| Parsed {
            found,
            rest: &at[length..],
        })
    })
}

fn entries<'a>(table: &Table, at: &'a str) -> Vec<EntryResult<'a>> {
    let read = |shows: fn(&Field) -> bool| {
        let text = |field: &Field| {
            if shows(field) {
                field.text.trim().to_owned()
            } else {
                String::new()
            }
        };
        sheet::read_table(table.iter().map(|row| row.iter().map(text).collect()), at)
    };
    let mut found = read(|_| true);
    if let ([Ok(board)], [Ok(Entry { game, .. })]) =
        (&mut found[..], &mut read(|field| !field.is_typed)[..])
        && game.has_clues()
        && cells::take_board(game, &board.game.clues()).is_ok()
    {
        board.game = game.clone();
    }
    found
}

/// The table that `text` starts with, and its length. A table in a cell takes that cell's place.
fn parse(text: &str) -> Option<(Table, usize)> {
    // For each open table, its rows of cells. A cell is itself a table, if only of one field.
    let mut open: Vec<Vec<Vec<Table>>> = Vec::new();
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    for token in Tokenizer::new_with_emitter(text, emitter).flatten() {
        let cell = open.last_mut().and_then(|rows| rows.last_mut()?.last_mut());
        let field = cell.and_then(|cell| cell.first_mut()?.first_mut());
        match (token, field) {
            (Token::String(text), Some(field)) => {
                field.text.push_str(&String::from_utf8_lossy(&text.value));
            }
            (Token::StartTag(tag), Some(field)) if **tag.name == *b"input" => {
                take_input(field, &tag);
            }
            (Token::StartTag(tag), _) => match &tag.name[..] {
                b"table" if open.len() == DEEPEST => return None,
                b"table" => open.push(Vec::new()),
                b"tr" => open.last_mut()?.push(Vec::new()),
                b"td" | b"th" => open
                    .last_mut()?
                    .last_mut()?
                    .push(vec![vec![Field::default()]]),
                _ => {}
            },
            (Token::EndTag(tag), _) if **tag.name == *b"table" => {
                let table = flattened(&open.pop()?)?;
                match open.last_mut() {
                    Some(outer) => *outer.last_mut()?.last_mut()? = table,
                    None => return Some((table, text.floor_char_boundary(tag.span.end))),
                }
            }
            _ => {}
        }
    }
    None
}

fn take_input(field: &mut Field, tag: &StartTag<usize>) {
    let attribute = |name: &str| {
        tag.attributes
            .get(name.as_bytes())
            .map(|value| String::from_utf8_lossy(&value.value))
    };
    if attribute("type").is_none_or(|kind| kind != "hidden") {
        field.text.extend(attribute("value"));
        field.is_typed = attribute("readonly").or(attribute("disabled")).is_none();
    }
}

/// `None` if the tables in a row's cells differ in height, as where they only lay a page out.
fn flattened(rows: &[Vec<Table>]) -> Option<Table> {
    let mut table = Table::new();
    for cells in rows {
        for line in 0..cells.iter().map(Vec::len).max().unwrap_or_default() {
            let parts: Vec<&[Field]> = cells
                .iter()
                .map(|cell| Some(&cell.get(line)?[..]))
                .collect::<Option<_>>()?;
            table.push(parts.concat());
        }
    }
    // Filled up, a few long rows among many short ones would take much room.
    table.iter().all(|row| row.len() <= 64).then_some(table)
}

//! A grid in a web page. A table is made a sheet, and read as one.

use std::borrow::Cow;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::entry::{Entry, EntryResult, Parsed, read_all};
use super::names::{self, Flag, Owner, Role};
use super::slices::{head, split_line};
use super::source::WINDOW;
use super::{cells, sheet, text_grid};

/// A page may lay itself out in tables, and a grid may have a table for each box.
const DEEPEST: usize = 4;

/// A 25×25, and its boxes.
const MOST_TABLES: usize = 26;

#[derive(Clone, Default)]
struct Field {
    text: String,
    owner: Option<Owner>,
}

type Table = Vec<Vec<Field>>;

/// One type for every use, since the tokenizer is large, and is compiled again for each.
type Emitter = DefaultEmitter<usize>;

/// Reads the first table that starts in the first line of `text` and holds a grid.
pub(super) fn read(text: &str) -> Option<Parsed<'_>> {
    let (line, rest) = split_line(text);
    if line.matches("<br").nth(2).is_some() && !line.contains("<table") {
        return read_broken_lines(line).map(|found| Parsed { found, rest });
    }
    table_starts(line).take(12).find_map(|start| {
        let at = &text[start..];
        // Otherwise each of many unclosed tables would be read to the end of the window.
        let too_far = table_starts(head(at, WINDOW)).nth(MOST_TABLES);
        let (table, length) = parse(head(at, too_far.unwrap_or(WINDOW)))?;
        let found = entries(&table, at);
        (!found.is_empty()).then(|| Parsed {
            found,
            rest: &at[length..],
        })
    })
}

fn table_starts(text: &str) -> impl Iterator<Item = usize> {
    let starts = text.match_indices('<').map(|(start, _)| start);
    starts.filter(|&start| head(&text[start..], 6).eq_ignore_ascii_case("<table"))
}

/// Reads the grids in a line whose rows are parted by `<br>`.
fn read_broken_lines(line: &str) -> Option<Vec<EntryResult<'_>>> {
    let mut text = String::new();
    for token in Tokenizer::new_with_emitter(head(line, WINDOW), Emitter::new_with_span()).flatten()
    {
        match token {
            Token::String(words) => text.push_str(&String::from_utf8_lossy(&words.value)),
            Token::StartTag(tag) if matches!(&tag.name[..], b"br" | b"p" | b"div") => {
                text.push('\n');
            }
            _ => {}
        }
    }
    let found = read_all(&text, text_grid::read, line);
    found.iter().any(Result::is_ok).then_some(found)
}

fn entries<'a>(table: &Table, at: &'a str) -> Vec<EntryResult<'a>> {
    let read = |shows: &dyn Fn(&Field) -> bool| {
        let text = |field: &Field| {
            if shows(field) {
                field.text.trim().to_owned()
            } else {
                String::new()
            }
        };
        sheet::read_table(table.iter().map(|row| row.iter().map(text).collect()), at)
    };
    let mut found = read(&|_| true);
    let marks_clues = table
        .iter()
        .flatten()
        .any(|field| field.owner == Some(Owner::Setter));
    let is_clue = |field: &Field| {
        field
            .owner
            .map_or(!marks_clues, |owner| owner == Owner::Setter)
    };
    if let ([Ok(board)], [Ok(Entry { game, .. })]) = (&mut found[..], &mut read(&is_clue)[..])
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
    let mut emitter = Emitter::new_with_span();
    emitter.naively_switch_states(true);
    // The name of the open element whose text is no digit of its cell.
    let mut unseen = None;
    for token in Tokenizer::new_with_emitter(text, emitter).flatten() {
        if let Token::StartTag(tag) = &token {
            match &tag.name[..] {
                b"table" if open.len() == DEEPEST => return None,
                b"table" => open.push(Vec::new()),
                b"tr" => open.last_mut()?.push(Vec::new()),
                b"td" | b"th" => {
                    unseen = None;
                    open.last_mut()?
                        .last_mut()?
                        .push(vec![vec![Field::default()]]);
                }
                _ => {}
            }
        }
        let cell = open.last_mut().and_then(|rows| rows.last_mut()?.last_mut());
        let field = cell.and_then(|cell| cell.first_mut()?.first_mut());
        match (token, field) {
            (Token::String(text), Some(field)) if unseen.is_none() => {
                field.text.push_str(&String::from_utf8_lossy(&text.value));
            }
            (Token::StartTag(tag), _) if is_unseen(&tag) => {
                unseen = unseen.or(Some(tag.name).filter(|name| ***name != *b"input"));
            }
            (Token::StartTag(tag), Some(field)) if !matches!(&tag.name[..], b"tr") => {
                take_attributes(field, &tag);
            }
            (Token::EndTag(tag), _) if unseen.as_ref() == Some(&tag.name) => unseen = None,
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

fn attribute<'t>(tag: &'t StartTag<usize>, name: &str) -> Option<Cow<'t, str>> {
    Some(String::from_utf8_lossy(
        &tag.attributes.get(name.as_bytes())?.value,
    ))
}

/// Whether it is hidden, or holds pencil marks.
fn is_unseen(tag: &StartTag<usize>) -> bool {
    let [class, style, kind] =
        ["class", "style", "type"].map(|name| attribute(tag, name).unwrap_or_default());
    let style = style.replace(' ', "");
    attribute(tag, "hidden").is_some()
        || kind == "hidden"
        || ["display:none", "visibility:hidden"]
            .iter()
            .any(|rule| style.contains(rule))
        || names::has_word(&class, &["hidden", "candidate"])
        || Role::of(&class) == Role::Notes
}

fn take_attributes(field: &mut Field, tag: &StartTag<usize>) {
    let has = |name| attribute(tag, name).is_some_and(|value| value != "false");
    let is_input = **tag.name == *b"input";
    let is_open = (is_input && !has("readonly") && !has("disabled")) || has("contenteditable");
    let by_class = attribute(tag, "class")
        .and_then(|class| Flag::of(&class))
        .map(|flag| flag.set);
    // A page may give every input the same class.
    field.owner = match by_class {
        Some(Owner::Setter) => by_class,
        Some(Owner::Player) if !is_input => field.owner.or(by_class),
        _ => field.owner.or(is_open.then_some(Owner::Player)),
    };
    field
        .text
        .extend(attribute(tag, "value").filter(|_| is_input));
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

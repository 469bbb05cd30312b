//! The JSON object that Ninefold writes.
//!
//! That of a classic puzzle reads back as any other program's would. A variant's or a setter's is read here.

use std::convert::Infallible;
use std::io;

use serde::Serialize;
use serde_json::value::RawValue;

use super::json::deserialize;
use super::own_setter::Setter;
use super::own_variant::{VariantFields, is_default};
use super::tree::Node;
use crate::formats::cells;
use crate::formats::entry::{Entry, EntryResult};
use crate::formats::error::Fault;
use crate::grid::{Cell, Contents, Digit, DigitSet, Game, Layout};
use crate::rules::Constraint;
use crate::text::{one_line, text};

#[derive(Serialize)]
struct Object {
    #[serde(skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(skip_serializing_if = "is_default")]
    setter: Setter,
    #[serde(flatten)]
    layout: WrittenLayout,
    clues: Vec<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<Vec<Vec<usize>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Vec<Vec<Vec<usize>>>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum WrittenLayout {
    Classic {
        box_rows: usize,
        box_columns: usize,
    },
    Variant {
        variant: VariantFields<String, Constraint>,
    },
}

/// One object on one line, with 0 for an empty cell or a hole.
pub(crate) fn write(game: &Game) -> io::Result<String> {
    fn layer<T>(game: &Game, value: impl Fn(Contents) -> T) -> Vec<Vec<T>> {
        let rows = cells::rows(game.layout());
        rows.map(|row| row.map(|cell| value(game.at(cell))).collect())
            .collect()
    }
    let number = |digit: Option<Digit>| digit.map_or(0, Digit::value);
    let (box_rows, box_columns) = game.layout().box_shape();
    let object = Object {
        title: one_line(game.title()),
        setter: Setter::of(game),
        layout: if game.layout().is_classic() {
            WrittenLayout::Classic {
                box_rows,
                box_columns,
            }
        } else {
            let Ok(variant) =
                VariantFields::of(game.layout(), |rule| Ok::<_, Infallible>(rule.clone()));
            WrittenLayout::Variant { variant }
        },
        clues: layer(game, |contents| number(contents.clue)),
        answers: game
            .answer_order()
            .first()
            .map(|_| layer(game, |contents| number(contents.answer))),
        notes: game.has_notes().then(|| {
            layer(game, |contents| {
                contents.notes.iter().map(Digit::value).collect()
            })
        }),
    };
    Ok(serde_json::to_string(&object)?)
}

/// `None` unless `object` is ours, and has a variant's rules or a setter's words.
pub(super) fn read_with_rules_or_setter<'a>(object: &Node<'a>) -> Option<EntryResult<'a>> {
    let record = |name| {
        object
            .field(name)
            .filter(|field| field.text.starts_with('{') && object.field("clues").is_some())
    };
    let layout = if let Some(variant) =
        record("variant").filter(|variant| variant.field("size").is_some())
    {
        read_layout(variant.text)
    } else {
        record("setter")?;
        Ok(Layout::with_boxes(
            object.field("box_rows")?.number()?,
            object.field("box_columns")?.number()?,
        )?)
    };
    Some(layout.and_then(|layout| read(object, &layout)))
}

fn read_layout(variant: &str) -> Result<Layout, Fault<'_>> {
    let fields: VariantFields<&str, &RawValue> = deserialize(variant)?;
    fields.layout(variant, |rule| Ok((deserialize(rule.get())?, rule.get())))
}

fn read<'a>(object: &Node<'a>, layout: &Layout) -> EntryResult<'a> {
    let mut game = Game::empty(layout);
    game.set_title(object.word_of("title"));
    let digit = |node: &Node<'a>| match node.number() {
        Some(number) if number <= layout.digit_count() => Ok(Digit::new(number)),
        _ => cells::read_digit(node.text, layout.digit_count()),
    };
    for (cell, node) in layer(object.field("clues"), layout)? {
        game.set_clue(cell, digit(node)?);
    }
    for (cell, node) in layer(object.field("answers"), layout)? {
        game.set_answer(cell, digit(node)?);
    }
    for (cell, node) in layer(object.field("notes"), layout)? {
        let notes = node
            .items()
            .unwrap_or_default()
            .iter()
            .filter_map(|note| digit(note).transpose());
        game.set_notes(cell, notes.collect::<Result<DigitSet, _>>()?);
    }
    if let Some(setter) = object.field("setter") {
        deserialize::<Setter>(setter.text)?.add_to(&mut game, setter.text)?;
    }
    Ok(Entry::record(game))
}

/// Each cell's value in a list of rows, if there is such a list.
fn layer<'n, 'a>(
    list: Option<&'n Node<'a>>,
    layout: &Layout,
) -> Result<Vec<(Cell, &'n Node<'a>)>, Fault<'a>> {
    let Some(list) = list else {
        return Ok(Vec::new());
    };
    let (rows, size, mut values) = (list.items().unwrap_or_default(), layout.size(), Vec::new());
    if rows.len() != size {
        return Err(Fault::new(
            list.text,
            cells::wrong_row_count(rows.len(), size),
        ));
    }
    for (row, node) in rows.iter().enumerate() {
        let items = node.items().unwrap_or_default();
        if items.len() != size {
            return Err(Fault::new(
                node.text,
                cells::wrong_row_length(row, items.len(), size),
            ));
        }
        for (column, item) in items.iter().enumerate() {
            match layout.cell(row, column) {
                Some(cell) => values.push((cell, item)),
                None if item.number().is_none_or(|number| number == 0) => {}
                None => {
                    return Err(Fault::new(
                        item.text,
                        text!(rules_cell_off_board, cell = Cell::new(row, column)),
                    ));
                }
            }
        }
    }
    Ok(values)
}

//! Reads Ninefold's own file, as docs/ron.md describes it.
//!
//! Files of every version must open for good. So far, each version only adds fields.

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::syntax::{deserialize, deserialize_rule, text_of};
use crate::formats::cells;
use crate::formats::error::{Fault, excerpt};
use crate::formats::nested::own_setter::Setter;
use crate::formats::nested::own_variant::VariantFields;
use crate::formats::nested::tree;
use crate::grid::{Cell, Colour, Digit, Game, Grid, Layout, NoteKind, Puzzle};
use crate::text::{Text, text};

pub(super) const LATEST_VERSION: u64 = 4;

/// The fields stay slices of the text, so that a fault inside one has a line and a column.
#[derive(Deserialize)]
#[serde(rename = "Ninefold", deny_unknown_fields)]
struct File<'a> {
    #[serde(borrow)]
    version: &'a RawValue,
    #[serde(borrow, default, deserialize_with = "present")]
    title: Option<&'a RawValue>,
    #[serde(borrow, default, deserialize_with = "present")]
    setter: Option<&'a RawValue>,
    #[serde(borrow)]
    layout: &'a RawValue,
    #[serde(borrow)]
    clues: Vec<&'a str>,
    #[serde(borrow, default)]
    answers: Vec<&'a str>,
    #[serde(borrow, default)]
    notes: Vec<&'a str>,
    #[serde(borrow, default)]
    solver: Vec<&'a str>,
    #[serde(borrow, default)]
    answer_order: Vec<&'a str>,
    #[serde(borrow, default)]
    ruled_out: Vec<&'a str>,
    #[serde(default)]
    seconds: u32,
    #[serde(borrow, default)]
    corner_notes: Vec<&'a str>,
    #[serde(borrow, default)]
    colours: Vec<&'a str>,
    #[serde(borrow, default)]
    checkpoints: Vec<&'a RawValue>,
}

/// What is written on the board: now, or at a checkpoint.
#[derive(Default, PartialEq, Deserialize)]
#[serde(rename = "Checkpoint", default, deny_unknown_fields)]
struct Entries<'a> {
    #[serde(borrow)]
    answers: Vec<&'a str>,
    notes: Vec<&'a str>,
    solver: Vec<&'a str>,
    answer_order: Vec<&'a str>,
    ruled_out: Vec<&'a str>,
    corner_notes: Vec<&'a str>,
    colours: Vec<&'a str>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) enum FileLayout {
    Classic { box_rows: usize, box_columns: usize },
}

/// Lets an optional field be written without `Some(…)`.
fn present<'de, D: serde::Deserializer<'de>>(field: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(field).map(Some)
}

pub(super) fn read_game(text: &str) -> Result<Game, Fault<'_>> {
    let file: File = deserialize(text)?;
    let version = text_of(file.version);
    if !(1..=LATEST_VERSION).contains(&deserialize(version)?) {
        return Err(Fault::new(version, text!(read_version_too_low)));
    }
    let layout = read_layout(text_of(file.layout))?;
    let clues = read_digits(&file.clues, &layout, None)?;
    let mut game = Game::from_clues(&clues);
    if let Some(title) = file.title {
        game.set_title(&read_title(text_of(title))?);
    }
    if let Some(setter) = file.setter.map(text_of) {
        deserialize::<Setter>(setter)?.add_to(&mut game, setter)?;
    }
    let entries = Entries {
        answers: file.answers,
        notes: file.notes,
        solver: file.solver,
        answer_order: file.answer_order,
        ruled_out: file.ruled_out,
        corner_notes: file.corner_notes,
        colours: file.colours,
    };
    add_entries(&entries, &clues, &mut game)?;
    for checkpoint in file.checkpoints.into_iter().map(text_of) {
        let limit = Game::MOST_CHECKPOINTS;
        if game.checkpoint_count() == limit {
            return Err(Fault::new(
                checkpoint,
                text!(read_too_many_checkpoints, limit),
            ));
        }
        let mut position = Game::from_clues(&clues);
        add_entries(&deserialize(checkpoint)?, &clues, &mut position)?;
        game.add_checkpoint(position);
    }
    game.set_seconds(file.seconds);
    Ok(game)
}

/// The quick way through a long list. It reads only the one line that is written there for a puzzle
/// with no work on it, and returns what follows too.
pub(in crate::formats) fn read_untouched(text: &str) -> Option<(Game, &str)> {
    let text = text.strip_prefix("Ninefold(version: 1, ")?;
    let titled = text
        .strip_prefix("title: \"")
        .and_then(|title| title.split_once('"'));
    let (title, text) = titled.map_or(Some(("", text)), |(title, rest)| {
        Some((title, rest.strip_prefix(", ")?))
    })?;
    let (rows, text) = text
        .strip_prefix("layout: Classic(box_rows: ")?
        .split_at_checked(1)?;
    let (columns, text) = text.strip_prefix(", box_columns: ")?.split_at_checked(1)?;
    let layout = Layout::with_boxes(rows.parse().ok()?, columns.parse().ok()?)?;
    let (mut text, size) = (text.strip_prefix("), clues: [\"")?, layout.size());
    let mut clues = Grid::empty(&layout);
    for row in 0..size {
        let (symbols, rest) = text.split_at_checked(size)?;
        for (column, symbol) in symbols
            .bytes()
            .enumerate()
            .filter(|&(_, symbol)| symbol != b'.')
        {
            let digit = Digit::from_symbol(symbol.into()).filter(|digit| digit.value() <= size)?;
            clues.set(Cell::new(row, column), Some(digit));
        }
        text = rest.strip_prefix(if row + 1 < size { "\", \"" } else { "\"])" })?;
    }
    let mut game = Game::new(Puzzle::new(clues));
    game.set_title(title);
    (!title.contains('\\') && title.len() <= Puzzle::TITLE_LIMIT).then_some((game, text))
}

fn add_entries<'a>(file: &Entries<'a>, clues: &Grid, game: &mut Game) -> Result<(), Fault<'a>> {
    if *file == Entries::default() {
        return Ok(());
    }
    let layout = clues.layout();
    let answers = read_digits(&file.answers, layout, Some(clues))?;
    let read_sets = |rows| {
        cells::read_rows(rows, layout.shape(), |_, text| {
            cells::read_notes(text, layout.digit_count())
        })
    };
    let (notes, ruled_out) = (read_sets(&file.notes)?, read_sets(&file.ruled_out)?);
    let corner_notes = read_sets(&file.corner_notes)?;
    let solver = read_digits(&file.solver, layout, Some(clues))?;
    let order = read_order(&file.answer_order, layout)?;
    // Answers that were added by hand, and so are not in the order, count as the latest.
    for cell in order.into_iter().chain(layout.cells()) {
        game.set_answer(cell, answers.get(cell));
    }
    for cell in layout.cells() {
        game.rule_out(cell, ruled_out[cell]);
        game.set_notes(cell, notes[cell]);
        game.set_notes_of_kind(cell, NoteKind::Corner, corner_notes[cell]);
    }
    game.show_solution(&solver);
    file.colours
        .iter()
        .try_for_each(|line| add_colour(line, game))
}

/// Reads a colour and what has it, as in `green: r1c1 r4c5=3`.
fn add_colour<'a>(line: &'a str, game: &mut Game) -> Result<(), Fault<'a>> {
    let (name, places) = line.split_once(':').unwrap_or((line, ""));
    let colour = Colour::ALL
        .into_iter()
        .find(|colour| colour.name().eq_ignore_ascii_case(name.trim()));
    if colour.is_none() {
        let names = Text::one_of(Colour::ALL.map(|colour| Text::verbatim(colour.name())));
        return Err(Fault::new(
            name,
            text!(read_bad_colour, text = excerpt(name), names),
        ));
    }
    for place in places.split_whitespace() {
        let (name, note) = place.split_once('=').unwrap_or((place, "."));
        let cell = read_cell_name(name, game.layout())?;
        match cells::read_digit(note, game.layout().digit_count())? {
            Some(digit) => game.set_note_colour((cell, digit), colour),
            None => game.set_colour(cell, colour),
        }
    }
    Ok(())
}

fn read_title(text: &str) -> Result<String, Fault<'_>> {
    let title: String = deserialize(text)?;
    let limit = Puzzle::TITLE_LIMIT;
    if title.chars().count() > limit {
        return Err(Fault::new(text, text!(read_title_too_long, limit)));
    }
    Ok(title)
}

pub(super) fn read_layout(text: &str) -> Result<Layout, Fault<'_>> {
    if tree::name(text) == "Variant" {
        let variant: VariantFields<&str, &RawValue> = deserialize(text)?;
        return variant.layout(text, |rule| {
            Ok((deserialize_rule(text_of(rule))?, text_of(rule)))
        });
    }
    let FileLayout::Classic {
        box_rows,
        box_columns,
    } = deserialize(text)?;
    Layout::with_boxes(box_rows, box_columns)
        .ok_or_else(|| Fault::new(text, cells::no_such_boxes(box_rows, box_columns)))
}

/// Reads a layer of digits, which may repeat `clues` but not contradict them.
fn read_digits<'a>(
    rows: &[&'a str],
    layout: &Layout,
    clues: Option<&Grid>,
) -> Result<Grid, Fault<'a>> {
    let digits = cells::read_rows(rows, layout.shape(), |cell, text| {
        let digit = cells::read_digit(text, layout.digit_count())?;
        if let (Some(digit), Some(clues)) = (digit, clues) {
            let fits = cells::check_against_clue(cell, clues.get(cell), digit);
            fits.map_err(|cause| Fault::new(text, cause))?;
        }
        Ok(digit)
    })?;
    Ok(Grid::from_fn(layout, |cell| digits[cell]))
}

fn read_order<'a>(lines: &[&'a str], layout: &Layout) -> Result<Vec<Cell>, Fault<'a>> {
    let names = lines.iter().copied().flat_map(str::split_whitespace);
    names.map(|name| read_cell_name(name, layout)).collect()
}

fn read_cell_name<'a>(name: &'a str, layout: &Layout) -> Result<Cell, Fault<'a>> {
    let cause = || text!(read_bad_cell_name, text = excerpt(name));
    let cell = Cell::from_name(name).filter(|&cell| layout.shape().cells().contains(cell));
    cell.ok_or_else(|| Fault::new(name, cause()))
}

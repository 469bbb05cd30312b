//! Writes Ninefold's own file, a row to a line.

use ron::ser::PrettyConfig;
use ron::value::RawValue;
use serde::Serialize;

use super::read::FileLayout;
use super::syntax::rule_options;
use crate::formats::cells;
use crate::formats::nested::own_setter::Setter;
use crate::formats::nested::own_variant::{VariantFields, is_default};
use crate::grid::{Cell, Colour, Contents, Digit, DigitSet, Game, Layout};
use crate::rules::Constraint;

#[derive(Serialize)]
#[serde(rename = "Ninefold")]
struct File<'a> {
    version: u64,
    title: &'a str,
    #[serde(skip_serializing_if = "is_default")]
    setter: Setter,
    layout: WrittenLayout,
    clues: Vec<String>,
    answers: Vec<String>,
    notes: Vec<String>,
    solver: Vec<String>,
    answer_order: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ruled_out: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    seconds: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    corner_notes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    colours: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    checkpoints: Vec<Entries>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum WrittenLayout {
    Classic(FileLayout),
    Variant(VariantFields<String, Box<RawValue>>),
}

/// What is written on the board: now, or at a checkpoint.
#[derive(Serialize)]
#[serde(rename = "Checkpoint")]
struct Entries {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    answers: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    solver: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    answer_order: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ruled_out: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    corner_notes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    colours: Vec<String>,
}

impl Entries {
    fn of(game: &Game) -> Self {
        let sets =
            |layer: &dyn Fn(Cell) -> DigitSet| unless_blank(rows(game, |cell| set(layer(cell))));
        Self {
            answers: unless_blank(digits(game, |contents| contents.answer)),
            notes: sets(&|cell| game.at(cell).notes),
            solver: unless_blank(digits(game, |contents| contents.solver)),
            answer_order: game.answer_order().chunks(9).map(names).collect(),
            ruled_out: sets(&|cell| game.at(cell).ruled_out),
            corner_notes: if game.has_corner_notes() {
                sets(&|cell| game.markup(cell).corner_notes)
            } else {
                Vec::new()
            },
            colours: if game.has_colours() {
                colours(game)
            } else {
                Vec::new()
            },
        }
    }
}

/// The whole puzzle, with no line end after it.
pub(crate) fn write(game: &Game) -> std::io::Result<String> {
    let entries = Entries::of(game);
    let file = File {
        version: oldest_version(game),
        setter: Setter::of(game),
        title: game.title(),
        layout: WrittenLayout::of(game.layout())?,
        clues: digits(game, |contents| contents.clue),
        answers: entries.answers,
        notes: entries.notes,
        solver: entries.solver,
        answer_order: entries.answer_order,
        ruled_out: entries.ruled_out,
        seconds: game.seconds(),
        corner_notes: entries.corner_notes,
        colours: entries.colours,
        checkpoints: game
            .checkpoints()
            .map(|position| Entries::of(&position))
            .collect(),
    };
    let style = PrettyConfig::new().struct_names(true).new_line("\n");
    ron::ser::to_string_pretty(&file, style).map_err(std::io::Error::other)
}

/// The oldest version of the format that can hold `game`, so that older releases can open it.
fn oldest_version(game: &Game) -> u64 {
    use Constraint as C;
    let is_in_version_3 = |rule: &C| {
        matches!(
            rule,
            C::Diagonal(_) | C::Windows(_) | C::ExtraRegion(_) | C::Cage(_) | C::Candidates(_)
        )
    };
    if !is_default(&Setter::of(game))
        || !game
            .layout()
            .rules()
            .constraints()
            .iter()
            .all(is_in_version_3)
    {
        4
    } else if !game.layout().is_classic() {
        3
    } else {
        1 + u64::from(game.has_marks())
    }
}

/// What is needed of a puzzle that nobody has worked on.
#[derive(Serialize)]
#[serde(rename = "Ninefold")]
struct Untouched<'a> {
    version: u64,
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    layout: WrittenLayout,
    clues: Vec<&'a str>,
}

/// Like [`write`], but a puzzle with no work on it takes one line, since a list may have millions.
pub(crate) fn write_in_list(game: &Game) -> std::io::Result<String> {
    if game.has_work() || !game.layout().is_classic() || !is_default(&Setter::of(game)) {
        return write(game);
    }
    let (line, size) = (game.clues().to_string(), game.layout().size());
    let file = Untouched {
        version: 1,
        title: game.title(),
        layout: WrittenLayout::of(game.layout())?,
        clues: (0..size).map(|row| &line[row * size..][..size]).collect(),
    };
    let style = PrettyConfig::new().struct_names(true).depth_limit(0);
    ron::ser::to_string_pretty(&file, style).map_err(std::io::Error::other)
}

/// A whole list in its brackets, with no line end after it.
pub(crate) fn write_list(games: impl Iterator<Item = Game>) -> std::io::Result<String> {
    let entries: Vec<String> = games
        .map(|game| write_in_list(&game))
        .collect::<Result<_, _>>()?;
    Ok(format!("[{}]", entries.join(",\n")))
}

/// The rules alone, on one line.
pub(crate) fn write_layout(layout: &Layout) -> std::io::Result<String> {
    let style = PrettyConfig::new().struct_names(true).depth_limit(0);
    ron::ser::to_string_pretty(&WrittenLayout::of(layout)?, style).map_err(std::io::Error::other)
}

impl WrittenLayout {
    fn of(layout: &Layout) -> std::io::Result<Self> {
        if layout.is_classic() {
            let (box_rows, box_columns) = layout.box_shape();
            return Ok(Self::Classic(FileLayout::Classic {
                box_rows,
                box_columns,
            }));
        }
        let on_one_line = |rule: &Constraint| -> Result<_, ron::Error> {
            let text = rule_options().to_string_pretty(rule, PrettyConfig::new().depth_limit(0))?;
            Ok(RawValue::from_boxed_ron(text.into())?)
        };
        VariantFields::of(layout, on_one_line)
            .map(Self::Variant)
            .map_err(std::io::Error::other)
    }
}

fn digits(game: &Game, layer: fn(Contents) -> Option<Digit>) -> Vec<String> {
    rows(game, |cell| cells::symbol(layer(game.at(cell))).into())
}

/// A line for each colour that is used, as in `green: r1c1 r4c5=3`.
fn colours(game: &Game) -> Vec<String> {
    let line = |colour: Colour| {
        let mut places = Vec::new();
        for cell in game.layout().cells() {
            let markup = game.markup(cell);
            places.extend((markup.colour == Some(colour)).then(|| cell.to_string()));
            places.extend(
                markup
                    .notes_coloured(colour)
                    .iter()
                    .map(|digit| format!("{cell}={digit}")),
            );
        }
        (!places.is_empty()).then(|| format!("{}: {}", colour.name(), places.join(" ")))
    };
    Colour::ALL.into_iter().filter_map(line).collect()
}

/// Lines the cells up in columns, with an extra space between boxes.
fn rows(game: &Game, text: impl Fn(Cell) -> String) -> Vec<String> {
    let layout = game.layout();
    let text = |cell| {
        if layout.shape().cells().contains(cell) {
            text(cell)
        } else {
            cells::HOLE.into()
        }
    };
    let texts: Vec<String> = cells::rows(layout).flatten().map(text).collect();
    let width = texts.iter().map(String::len).max().unwrap_or_default();
    let texts: Vec<String> = texts.iter().map(|text| format!("{text:width$}")).collect();
    let row = |cells: &[String]| {
        let stretches = cells.chunks(layout.box_shape().1).map(|c| c.join(" "));
        let row = stretches.collect::<Vec<_>>().join("  ");
        row.trim_end().to_owned()
    };
    texts.chunks(layout.size()).map(row).collect()
}

fn unless_blank(rows: Vec<String>) -> Vec<String> {
    let is_blank = |row: &String| {
        row.chars()
            .all(|c| [' ', cells::BLANK, cells::HOLE].contains(&c))
    };
    if rows.iter().all(is_blank) {
        return Vec::new();
    }
    rows
}

fn set(digits: DigitSet) -> String {
    if digits.is_empty() {
        return cells::BLANK.into();
    }
    digits.to_string()
}

fn names(cells: &[Cell]) -> String {
    let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
    names.join(" ")
}

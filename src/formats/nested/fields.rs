//! What the other fields of a record add to its puzzle, going by their names.

use super::tree::Node;
use super::{board, notes, rules};
use crate::formats::cells;
use crate::formats::entry::{Caveat, Entry};
use crate::formats::error::Fault;
use crate::formats::names::{self, Role};
use crate::formats::variants;
use crate::grid::{Contents, Game, Layout};
use crate::text::{Text, text};

/// More seconds than this are a date, and not a timer.
const LONGEST_GAME: f64 = 1e6;

/// Adds the title, the shape of the boxes, the notes and the timer.
pub(super) fn complete<'a>(entry: &mut Entry, record: &Node<'a>) -> Result<(), Fault<'a>> {
    let game = &mut entry.game;
    if let Some(layout) = layout_in(record, game.layout())?.filter(|layout| layout != game.layout())
    {
        let board = cells::with_layout(&game.grid(Contents::entered), &layout);
        let mut moved = Game::from_clues(&cells::with_layout(&game.clues(), &layout));
        cells::take_answers(&mut moved, &board);
        layout
            .cells()
            .for_each(|cell| moved.set_notes(cell, game.at(cell).notes));
        *game = moved;
    }
    if let Some(title) = ["title", "name"]
        .into_iter()
        .find_map(|name| record.field(name)?.string())
    {
        game.set_title(title);
    }
    for (_, notes) in record
        .fields()
        .iter()
        .filter(|(name, _)| Role::of(name) == Role::Notes)
    {
        let notes: Vec<_> = board::cells_of(notes).into_iter().map(Some).collect();
        // Anything else by that name is a remark.
        if notes.len() == game.layout().cells().count() {
            notes::take(game, &notes)?;
        }
    }
    if let Some(seconds) = record
        .fields()
        .iter()
        .find_map(|(name, value)| seconds_in(name, value, game))
    {
        game.set_seconds(seconds);
    }
    let prose = record
        .any_field(&["rules", "ruleset"])
        .map_or("", Node::word);
    entry.caveat = variants::in_rules_text(prose, entry.game.layout().rules())
        .map(Caveat::CalledVariant)
        .or(entry.caveat);
    Ok(())
}

fn layout_in<'a>(record: &Node<'a>, read: &Layout) -> Result<Option<Layout>, Fault<'a>> {
    // A variant has come with its own regions, and a classic layout would replace its rules.
    if !read.is_classic() {
        return Ok(None);
    }
    let number = |name| record.field(name)?.number();
    let fits = |layout: &Layout| layout.size() == read.size();
    let (Some(rows), Some(columns)) = (number("box_rows"), number("box_columns")) else {
        return Ok(record
            .field("regions")
            .and_then(rules::boxes_of)
            .filter(fits));
    };
    let cause = || {
        let [rows, columns] = [rows, columns].map(Text::verbatim);
        text!(read_boxes_do_not_fit, size = read, rows, columns)
    };
    let layout = Layout::with_boxes(rows, columns).filter(fits);
    layout
        .map(Some)
        .ok_or_else(|| Fault::new(record.text, cause()))
}

#[expect(clippy::cast_sign_loss, reason = "the range is checked")]
pub(super) fn seconds_in(name: &str, value: &Node, game: &Game) -> Option<u32> {
    let has = |words: &[&str]| names::has_word(name, words);
    // Beside a puzzle that nobody has begun, a time may be a target or a record.
    let is_timer =
        has(&["elapsed", "timer"]) || (has(&["seconds", "secs", "time"]) && game.has_work());
    // Rust's `Duration` is a record.
    let number: f64 = value
        .field("secs")
        .unwrap_or(value)
        .word()
        .parse()
        .ok()
        .filter(|_| is_timer && !has(&["best", "start", "limit"]))?;
    let seconds = if has(&["ms", "msecs", "millis", "milliseconds"]) {
        number / 1000.0
    } else {
        number
    };
    (0.0..LONGEST_GAME)
        .contains(&seconds)
        .then_some(seconds as u32)
}

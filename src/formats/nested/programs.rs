//! The JSON of programs whose fields need more than their names to be understood.

use std::collections::HashMap;

use super::square::read_digit;
use super::tree::Node;
use super::{board, drawn, fields, json, notes, own_json, rules};
use crate::formats::cells;
use crate::formats::entry::{Caveat, Entry, EntryResult};
use crate::formats::error::Fault;
use crate::formats::listed_cages;
use crate::formats::variants::{self, Variant};
use crate::grid::{Digit, DigitSet, Game, Layout, NoteKind};
use crate::text::text;

/// `None` unless `root` is the file of one of them.
pub(super) fn read<'a>(root: &Node<'a>) -> Option<Vec<EntryResult<'a>>> {
    let has = |name| root.field(name).is_some();
    let one = if has("boards") && has("savedGames") {
        return Some(read_libre_sudoku(root));
    } else if let Some(own) = own_json::read_variant(root) {
        own
    } else if has("gridSize") && (has("givenDigits") || has("givenConstraints")) {
        read_coach(root)
    } else if has("size") && is_f_puzzle(root) {
        read_f_puzzle(root)
    } else if has("ce") || (has("cellSize") && has("cells")) {
        read_sudoku_pad(root)
    } else {
        return None;
    };
    Some(vec![one])
}

fn read_libre_sudoku<'a>(backup: &Node<'a>) -> Vec<EntryResult<'a>> {
    let saves: HashMap<&str, &Node> = backup
        .each("savedGames")
        .iter()
        .map(|save| (save.word_of("uid"), save))
        .collect();
    let read = |board: &Node<'a>| {
        let mut game = read_libre_board(board)?;
        let Some(&save) = saves.get(board.word_of("uid")) else {
            return Ok(Entry::record(game));
        };
        take_board(&mut game, save.field("currentBoard"))?;
        // Each note is `row,column,digit;` in base 13.
        for note in save.word_of("notes").split_terminator(';') {
            let mut numbers = note
                .split(',')
                .map(|number| usize::from_str_radix(number, 13).ok());
            let mut read = || {
                Some((
                    game.layout().cell(numbers.next()??, numbers.next()??)?,
                    Digit::new(numbers.next()??)?,
                ))
            };
            let found = read().filter(|&(_, digit)| game.layout().digits().contains(digit));
            let (cell, digit) = found.ok_or_else(|| notes::unreadable(note, save.text))?;
            game.set_notes(cell, game.at(cell).notes | DigitSet::only(digit));
        }
        let timer = save
            .field("timer")
            .and_then(|timer| fields::seconds_in("timer", timer, &game));
        game.set_seconds(timer.unwrap_or_default());
        Ok(Entry::record(game))
    };
    backup.each("boards").iter().map(read).collect()
}

/// A killer's cages are JSON in a string, and their cells count from 0.
fn read_libre_board<'a>(board: &Node<'a>) -> Result<Game, Fault<'a>> {
    let field = board.field("killerCages");
    let list =
        field.and_then(|field| Some(json::parse(field.string()?).ok()?.moved_to(field.text)));
    let cages = list
        .as_ref()
        .and_then(drawn::cages_in)
        .filter(|cages| !cages.is_empty());
    let source = field
        .filter(|_| cages.is_some())
        .map(|field| (Variant::Killer, field));
    rules::check_all_read(board, source.as_slice())?;
    let game = board::read(board.field("initialBoard").unwrap_or(board))?;
    match cages {
        Some(cages) => listed_cages::counted_from(0, &game, &cages),
        None => Ok(game),
    }
}

fn take_board<'a>(game: &mut Game, digits: Option<&Node<'a>>) -> Result<(), Fault<'a>> {
    let Some(digits) = digits else { return Ok(()) };
    cells::take_board(game, &board::read(digits)?.clues())
        .map_err(|cause| Fault::new(digits.text, cause))
}

/// sudoku.coach's.
fn read_coach<'a>(puzzle: &Node<'a>) -> EntryResult<'a> {
    if let Some(constraints) = puzzle
        .field("givenConstraints")
        .filter(|constraints| rules::is_set(constraints))
    {
        rules::check_classic(constraints)?;
        return Err(Fault::new(
            constraints.text,
            variants::refusal_of("givenConstraints"),
        ));
    }
    let mut game = board::read(puzzle.field("givenDigits").unwrap_or(puzzle))?;
    take_board(&mut game, puzzle.field("userDigits"))?;
    for (kind, name) in NoteKind::ALL
        .into_iter()
        .zip(["userCellCandidates", "userBoxCandidates"])
    {
        for (cell, bits) in game
            .layout()
            .cells()
            .zip(puzzle.word_of(name).split_terminator('-'))
        {
            let notes = bits
                .parse()
                .ok()
                .and_then(|bits: u32| cells::notes_of_bits(bits >> 1, game.layout().size()));
            let unreadable = || notes::unreadable(bits, puzzle.text);
            game.set_notes_of_kind(cell, kind, notes.ok_or_else(unreadable)?);
        }
    }
    Ok(Entry::record(game))
}

fn rows_of<'n, 'a>(puzzle: &'n Node<'a>, names: &[&str]) -> Vec<&'n [Node<'a>]> {
    let rows = puzzle
        .any_field(names)
        .and_then(Node::items)
        .unwrap_or_default();
    rows.iter()
        .map(|row| row.items().unwrap_or_default())
        .collect()
}

fn is_f_puzzle(puzzle: &Node) -> bool {
    #[rustfmt::skip]
    const CELL_FIELDS: [&str; 10] = [
        "value", "given", "region", "c", "cArray", "highlight", "candidates", "centerPencilMarks",
        "cornerPencilMarks", "givenPencilMarks",
    ];
    let cells = || rows_of(puzzle, &["grid"]).into_iter().flatten();
    let is_known = |cell: &Node| {
        cell.is_record()
            && cell
                .fields()
                .iter()
                .all(|(name, _)| CELL_FIELDS.contains(&name.as_str()))
    };
    cells().all(is_known)
        && cells().any(|cell| cell.field("value").is_none() || cell.field("given").is_some())
}

fn read_f_puzzle<'a>(puzzle: &Node<'a>) -> EntryResult<'a> {
    const SHAPES: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];
    const HARMLESS: [&str; 5] = [
        "grid",
        "solution",
        "disabledlogic",
        "truecandidatesoptions",
        "highlightConflicts",
    ];
    let is_rule = |(name, value): &&(String, Node)| {
        value.string().is_none()
            && rules::is_set(value)
            && !SHAPES.iter().chain(&HARMLESS).any(|known| known == name)
    };
    if let Some((name, value)) = puzzle.fields().iter().find(is_rule) {
        return Err(Fault::new(value.text, variants::refusal_of(name)));
    }
    let rows = rows_of(puzzle, &["grid"]);
    let size = check_square(&rows, puzzle)?;
    let wide = Layout::of_size(size).next().unwrap_or_default();
    let (box_rows, box_columns) = wide.box_shape();
    let layout = cells::layout_of_regions(size, |cell| {
        let usual = cell.row() / box_rows * box_rows + cell.column() / box_columns;
        rows[cell.row()][cell.column()]
            .field("region")
            .map_or(Some(usual), Node::number)
    });
    let mut game = Game::empty(
        &layout.ok_or_else(|| Fault::new(puzzle.text, variants::refusal(Variant::Jigsaw)))?,
    );
    for (cell, node) in game.layout().cells().zip(rows.iter().copied().flatten()) {
        if !node.each("givenPencilMarks").is_empty() {
            return Err(Fault::new(
                node.text,
                variants::refusal_of("givenPencilMarks"),
            ));
        }
        let digit = node
            .field("value")
            .map_or(Ok(None), |value| read_digit(value, size))?;
        match node.field("given").and_then(Node::boolean) {
            Some(true) => game.set_clue(cell, digit),
            _ => game.set_answer(cell, digit),
        }
        for (kind, name) in NoteKind::ALL
            .into_iter()
            .zip(["centerPencilMarks", "cornerPencilMarks"])
        {
            let notes = node
                .each(name)
                .iter()
                .filter_map(|note| read_digit(note, size).transpose());
            game.set_notes_of_kind(cell, kind, notes.collect::<Result<_, _>>()?);
        }
    }
    let has_shapes = SHAPES.iter().any(|name| !puzzle.each(name).is_empty());
    finish(game, puzzle, has_shapes)
}

/// SudokuPad's own, in which each name has a long form and a short one.
fn read_sudoku_pad<'a>(puzzle: &Node<'a>) -> EntryResult<'a> {
    let all = |names: &[&str]| {
        puzzle
            .any_field(names)
            .and_then(Node::items)
            .unwrap_or_default()
    };
    let refuse = |cause| Err(Fault::new(puzzle.text, cause));
    let (cages, rows) = (all(&["ca", "cages"]), rows_of(puzzle, &["ce", "cells"]));
    if let Some(rule) = all(&["global"]).first() {
        return refuse(variants::refusal_of(rule.word()));
    } else if cages
        .iter()
        .any(|cage| cage.any_field(&["ce", "cells"]).is_some_and(rules::is_set))
    {
        return refuse(variants::refusal(Variant::Killer));
    }
    let size = check_square(&rows, puzzle)?;
    let regions = puzzle
        .any_field(&["re", "regions"])
        .filter(|regions| rules::is_set(regions));
    let layout = regions.map_or(Layout::of_size(size).next(), rules::boxes_of);
    let Some(layout) = layout.filter(|layout| layout.size() == size) else {
        return refuse(variants::refusal(Variant::Jigsaw));
    };
    let mut game = Game::empty(&layout);
    for (cell, node) in layout.cells().zip(rows.iter().copied().flatten()) {
        game.set_clue(
            cell,
            node.any_field(&["v", "value"])
                .map_or(Ok(None), |value| read_digit(value, size))?,
        );
    }
    // A cage with no cells holds a remark.
    let remarks = cages
        .iter()
        .filter_map(|cage| cage.any_field(&["v", "value"]));
    game.set_title(
        remarks
            .into_iter()
            .find_map(|remark| remark.word().strip_prefix("title: "))
            .unwrap_or_default(),
    );
    let shapes = [
        ["l", "lines"],
        ["a", "arrows"],
        ["o", "overlays"],
        ["u", "underlays"],
    ];
    finish(
        game,
        puzzle.field("metadata").unwrap_or(puzzle),
        shapes.iter().any(|names| !all(names).is_empty()),
    )
}

fn check_square<'a>(rows: &[&[Node<'a>]], puzzle: &Node<'a>) -> Result<usize, Fault<'a>> {
    let lengths: Vec<_> = rows.iter().map(|row| (puzzle.text, row.len())).collect();
    cells::check_square(&lengths, puzzle.text).map(|()| rows.len())
}

/// Shapes may be ornament or rules. With too few clues for a classic puzzle, they are rules.
fn finish<'a>(game: Game, about: &Node<'a>, has_shapes: bool) -> EntryResult<'a> {
    if has_shapes && game.clues().filled().count() * 5 <= game.layout().cells().count() {
        return Err(Fault::new(about.text, text!(read_drawn_variant)));
    }
    let mut entry = Entry::record(game);
    entry.caveat = has_shapes.then_some(Caveat::Drawings);
    fields::complete(&mut entry, about).map(|()| entry)
}

/// SudokuPad's shorthand as a literal: an empty slot is an empty cell, and a colour has no `#`.
pub(super) fn without_shorthand(text: &str) -> String {
    let (mut literal, mut is_quoted, mut last) = (String::new(), false, ' ');
    for character in text.chars() {
        is_quoted ^= character == '\'' && last != '\\';
        if !is_quoted && matches!((last, character), ('[' | ',', ',') | (',', ']')) {
            literal.push_str("{}");
        }
        literal.extend(Some(character).filter(|&c| is_quoted || c != '#'));
        last = character;
    }
    literal
}

//! SudokuPad's own JSON, in which each name has a long form and a short one.
//!
//! It is mostly a picture: only its clues, regions, cages and a few flags have a meaning.

use super::draft::{Draft, list, refusal, square_of_rows};
use crate::formats::entry::EntryResult;
use crate::formats::error::Fault;
use crate::formats::nested::places::place_of;
use crate::formats::nested::rules::is_set;
use crate::formats::nested::tree::Node;
use crate::formats::rule_parts::usual_box;
use crate::grid::{Cell, CellMap, CellSet};
use crate::rules::{
    AntiKing, AntiKnight, Constraint, DisjointGroups, ExtraRegion, NonConsecutive, SumCage,
};

const SHAPES: [[&str; 2]; 4] = [
    ["l", "lines"],
    ["a", "arrows"],
    ["o", "overlays"],
    ["u", "underlays"],
];

pub(super) fn read<'a>(puzzle: &Node<'a>) -> EntryResult<'a> {
    let about = puzzle.any_field(&["metadata", "md"]).unwrap_or(puzzle);
    for (record, name) in [
        (puzzle, "foglight"),
        (puzzle, "triggereffect"),
        (about, "norowcol"),
    ] {
        if let Some(field) = record
            .field(name)
            .filter(|field| is_set(field) || is_true(field))
        {
            return Err(refusal(name, field));
        }
    }
    let (shape, cells) = square_of_rows(list(puzzle, &["ce", "cells"]), puzzle.text)?;
    let (size, regions) = (shape.size(), list(puzzle, &["re", "regions"]));
    let mut region_of = CellMap::from_fn(size, |cell| {
        regions.is_empty().then(|| usual_box(cell, size))
    });
    for (index, region) in regions.iter().enumerate() {
        let places = region
            .items()
            .unwrap_or_default()
            .iter()
            .filter_map(place_of);
        for (row, column) in places.filter(|&(row, column)| row.max(column) < size) {
            region_of[Cell::new(row, column)] = Some(index);
        }
    }
    let mut draft = Draft::new(shape, |cell| region_of[cell], puzzle.text)?;
    draft.take_remarks(about);
    draft.has_unread_drawings = SHAPES.iter().any(|names| !list(puzzle, names).is_empty());
    for flag in list(puzzle, &["global"]) {
        draft.add(
            whole_board_rule(flag.word()).ok_or_else(|| refusal(flag.word(), flag))?,
            flag,
        )?;
    }
    for (name, flag) in about.fields().iter().filter(|(_, flag)| is_true(flag)) {
        whole_board_rule(name).map_or(Ok(()), |rule| draft.add(rule, flag))?;
    }
    for cage in list(puzzle, &["ca", "cages"]) {
        add_cage(cage, &mut draft)?;
    }
    let mut game = draft.game();
    for (cell, node) in Cell::of_square(size).zip(cells) {
        game.set_clue(cell, draft.digit(node.any_field(&["v", "value"]))?);
    }
    Ok(draft.finish(game))
}

fn is_true(flag: &Node) -> bool {
    matches!(flag.word(), "t" | "true")
}

fn whole_board_rule(name: &str) -> Option<Constraint> {
    Some(match name {
        "antiknight" => AntiKnight {}.into(),
        "antiking" => AntiKing {}.into(),
        "nonconsecutive" => NonConsecutive {}.into(),
        "disjointgroups" => DisjointGroups {}.into(),
        _ => return None,
    })
}

fn add_cage<'a>(cage: &Node<'a>, draft: &mut Draft) -> Result<(), Fault<'a>> {
    let value = cage.any_field(&["v", "value"]).map_or("", Node::word);
    let places = list(cage, &["ce", "cells"]);
    if ["FOW", "foglight"]
        .iter()
        .any(|fog| value.eq_ignore_ascii_case(fog))
    {
        return Err(refusal("fog of war", cage));
    }
    // A cage with no cells holds a remark.
    if value
        .split_once(':')
        .is_some_and(|(name, remark)| draft.take_remark(name, remark.trim()))
        || places.is_empty()
    {
        return Ok(());
    }
    let cells: Vec<Cell> = places
        .iter()
        .map(|place| draft.cell(place_of(place), place))
        .collect::<Result<_, _>>()?;
    let total = ["sum", "v", "value"]
        .into_iter()
        .find_map(|field| draft.number(cage, field));
    let is_a_line = [Cell::row, Cell::column]
        .iter()
        .any(|side| cells.iter().all(|&cell| side(cell) == side(cells[0])));
    let is_hidden = cage.field("hidden").is_some_and(is_true);
    match (cage.field("unique").map(is_true), total) {
        (Some(true), None) if is_hidden && is_a_line => Ok(()),
        (Some(true), None) if is_hidden => draft.add(
            ExtraRegion {
                cells: cells[..].into(),
            },
            cage,
        ),
        (Some(true), _) | (None, Some(_)) => draft.add_cage(&cells, total, cage),
        (Some(false), Some(total)) => draft.add(
            SumCage {
                total,
                cells: CellSet::from(&cells[..]),
            },
            cage,
        ),
        (_, None) => {
            draft.has_unread_drawings = true;
            Ok(())
        }
    }
}

/// SudokuPad's shorthand as a literal: an empty slot is an empty cell, and a colour has no `#`.
pub(in crate::formats::nested) fn without_shorthand(text: &str) -> String {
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

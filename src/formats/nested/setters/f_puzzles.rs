//! The JSON of f-puzzles, which SudokuPad opens too.

use std::collections::HashSet;

use super::draft::{Draft, list, no_such_place, refusal, square_of_rows};
use crate::formats::entry::EntryResult;
use crate::formats::error::Fault;
use crate::formats::nested::rules::is_set;
use crate::formats::nested::tree::Node;
use crate::formats::rule_parts::{negative_ratios, usual_box};
use crate::grid::{Cell, CellSet, NoteKind};
use crate::rules::{
    AllV, AllWhiteDots, AllX, AntiKing, AntiKnight, Between, BlackDot, Candidates, Constraint,
    Diagonal, Direction, DisjointGroups, Even, ExtraRegion, Maximum, Minimum, NonConsecutive, Odd,
    Palindrome, Quadruple, RegionSum, Renban, Thermo, V, Whispers, WhiteDot, X,
};

const SHAPES: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];

/// These are no rules, or are read apart from the others.
#[rustfmt::skip]
const OTHER_FIELDS: [&str; 8] = [
    "size", "grid", "solution", "disabledlogic", "truecandidatesoptions", "highlightConflicts", "negative", "nonconsecutive",
];

pub(super) fn recognises(puzzle: &Node) -> bool {
    #[rustfmt::skip]
    const CELL_FIELDS: [&str; 11] = [
        "value", "given", "region", "c", "cArray", "highlight", "candidates", "centerPencilMarks", "cornerPencilMarks",
        "givenPencilMarks", "parity",
    ];
    let cells = || {
        list(puzzle, &["grid"])
            .iter()
            .flat_map(|row| row.items().unwrap_or_default())
    };
    let is_known = |(name, _): &(String, Node)| CELL_FIELDS.contains(&name.as_str());
    // Other programs have a grid of records too, but none of them has an empty one.
    let has_bare_cell = cells().any(|cell| cell.fields().is_empty());
    cells().all(|cell| cell.is_record() && (has_bare_cell || cell.fields().iter().all(is_known)))
        && cells().any(|cell| cell.field("value").is_none() || cell.field("given").is_some())
}

pub(super) fn read<'a>(puzzle: &Node<'a>) -> EntryResult<'a> {
    let (shape, cells) = square_of_rows(list(puzzle, &["grid"]), puzzle.text)?;
    let size = shape.size();
    let region = |cell: Cell| {
        cells[cell.index(size)]
            .field("region")
            .map_or(Some(usual_box(cell, size)), Node::number)
    };
    let mut draft = Draft::new(shape, region, puzzle.text)?;
    draft.take_remarks(puzzle);
    for (name, value) in puzzle.fields() {
        let is_other = SHAPES
            .iter()
            .chain(&OTHER_FIELDS)
            .any(|other| other == name);
        if value.string().is_none() && is_set(value) && !is_other {
            let clues = value.items().unwrap_or(std::slice::from_ref(value));
            clues
                .iter()
                .try_for_each(|clue| add_rule(name, clue, &mut draft))?;
        }
    }
    add_negatives(puzzle, &mut draft)?;
    take_shapes(puzzle, &mut draft);
    for (cell, node) in Cell::of_square(size).zip(&cells) {
        let colours = node.items_in("c").iter().chain(node.items_in("cArray"));
        draft.has_unread_drawings |= colours
            .map(Node::word)
            .any(|colour| !matches!(colour, "" | "0" | "#FFFFFF"));
        let digits = draft.digits(node.items_in("givenPencilMarks"))?;
        if !digits.is_empty() {
            draft.add(
                Candidates {
                    digits: digits.into_iter().collect(),
                    cells: cell.into(),
                },
                node,
            )?;
        }
    }
    let mut game = draft.game();
    for (cell, node) in Cell::of_square(size).zip(cells) {
        let digit = draft.digit(node.field("value"))?;
        match node.field("given").and_then(Node::boolean) {
            Some(true) => game.set_clue(cell, digit),
            _ => game.set_answer(cell, digit),
        }
        for (kind, name) in NoteKind::ALL
            .into_iter()
            .zip(["centerPencilMarks", "cornerPencilMarks"])
        {
            game.set_notes_of_kind(
                cell,
                kind,
                draft.digits(node.items_in(name))?.into_iter().collect(),
            );
        }
    }
    Ok(draft.finish(game))
}

/// `clue` is one item of the field with this `name`.
fn add_rule<'a>(name: &str, clue: &Node<'a>, draft: &mut Draft) -> Result<(), Fault<'a>> {
    let (cell, cells) = (
        cell(clue.field("cell").unwrap_or(clue), draft),
        cells(clue.items_in("cells"), draft),
    );
    let rule: Constraint = match name {
        "diagonal+" => Diagonal::Rising.into(),
        "diagonal-" => Diagonal::Falling.into(),
        "antiknight" => AntiKnight {}.into(),
        "antiking" => AntiKing {}.into(),
        "disjointgroups" => DisjointGroups {}.into(),
        "odd" => Odd { cell: cell? }.into(),
        "even" => Even { cell: cell? }.into(),
        "maximum" => Maximum { cell: cell? }.into(),
        "minimum" => Minimum { cell: cell? }.into(),
        "difference" => WhiteDot::new(cells?[..].into(), draft.number(clue, "value")).into(),
        "ratio" => BlackDot::new(cells?[..].into(), draft.number(clue, "value")).into(),
        "xv" if clue.word_of("value").eq_ignore_ascii_case("x") => X {
            cells: cells?[..].into(),
        }
        .into(),
        "xv" if clue.word_of("value").eq_ignore_ascii_case("v") => V {
            cells: cells?[..].into(),
        }
        .into(),
        "quadruple" if !clue.items_in("values").is_empty() => {
            let cells = CellSet::from(&cells?[..]);
            let quadruple = Constraint::from(Quadruple::new(
                cells.first().unwrap_or_default(),
                draft.digits(clue.items_in("values"))?,
            ));
            Some(quadruple)
                .filter(|quadruple| quadruple.cells(draft.shape()) == cells)
                .ok_or_else(|| no_such_place(clue))?
        }
        "xv" | "quadruple" => {
            draft.has_unread_drawings = true;
            return Ok(());
        }
        "extraregion" => {
            return draft.add_line(
                cells?,
                |cells| ExtraRegion {
                    cells: cells[..].into(),
                },
                clue,
            );
        }
        "killercage" => {
            let total = draft.number(clue, "value");
            return draft.add_cage(&cells?, total, clue);
        }
        "arrow" => {
            let (circle, lines) = (
                Vec::from_iter(CellSet::from(&cells?[..])),
                lines(clue, draft)?,
            );
            return draft.add_arrows(&circle, lines, clue);
        }
        "sandwichsum" | "littlekillersum" => {
            return add_outside_clue(name == "sandwichsum", clue, draft);
        }
        _ => return add_lines(name, clue, draft),
    };
    draft.add(rule, clue)
}

fn add_lines<'a>(name: &str, clue: &Node<'a>, draft: &mut Draft) -> Result<(), Fault<'a>> {
    let (gap, shape) = (draft.number(clue, "value"), draft.shape().clone());
    let make: &dyn Fn(Vec<Cell>) -> Constraint = match name {
        "thermometer" => &|cells| Thermo { cells }.into(),
        "palindrome" => &|cells| Palindrome { cells }.into(),
        "betweenline" => &|cells| Between { cells }.into(),
        "renban" => &|cells| Renban { cells }.into(),
        "regionsumline" => &|cells| RegionSum { cells }.into(),
        "whispers" => &|cells| Whispers::new(cells, gap, &shape).into(),
        _ => return Err(refusal(name, clue)),
    };
    lines(clue, draft)?
        .into_iter()
        .try_for_each(|cells| draft.add_line(cells, make, clue))
}

fn add_outside_clue<'a>(
    is_sandwich: bool,
    clue: &Node<'a>,
    draft: &mut Draft,
) -> Result<(), Fault<'a>> {
    let Some(total) = draft.number(clue, "value") else {
        return Ok(());
    };
    let (row, column) = place(clue.word_of("cell")).ok_or_else(|| no_such_place(clue))?;
    let direction = match clue.word_of("direction") {
        _ if is_sandwich && row == 0 => Direction::Down,
        _ if is_sandwich && column == 0 => Direction::Right,
        _ if is_sandwich && row > draft.size() => Direction::Up,
        _ if is_sandwich => Direction::Left,
        "UL" => Direction::UpLeft,
        "UR" => Direction::UpRight,
        "DL" => Direction::DownLeft,
        "DR" => Direction::DownRight,
        _ => return Err(no_such_place(clue)),
    };
    let start = draft.cell_after((row, column), direction, clue)?;
    draft.add_outside_clue(total, start, direction, clue)
}

/// Adds the rules that say where no dot or letter is. Call it after the dots have been added.
fn add_negatives<'a>(puzzle: &Node<'a>, draft: &mut Draft) -> Result<(), Fault<'a>> {
    for kind in puzzle.items_in("negative") {
        let rules: Vec<Constraint> = match kind.word() {
            "ratio" => negative_ratios(&draft.rules),
            "xv" => vec![AllX {}.into(), AllV {}.into()],
            name => return Err(refusal(name, kind)),
        };
        rules
            .into_iter()
            .try_for_each(|rule| draft.add(rule, kind))?;
    }
    let has_dots = ["difference", "ratio"]
        .iter()
        .any(|name| !puzzle.items_in(name).is_empty());
    match puzzle.field("nonconsecutive").filter(|flag| is_set(flag)) {
        Some(flag) if has_dots => draft.add(AllWhiteDots::USUAL, flag),
        Some(flag) => draft.add(NonConsecutive {}, flag),
        None => Ok(()),
    }
}

/// Notes whether any drawing was left unread. One counts as read if it is marked as belonging to a
/// rule, only traces the lines of rules, or holds a remark such as the title.
fn take_shapes(puzzle: &Node, draft: &mut Draft) {
    let steps = |line: &[Cell]| -> Vec<_> {
        line.array_windows()
            .map(|&[one, other]| (one.min(other), one.max(other)))
            .collect()
    };
    let known: HashSet<_> = draft
        .rules
        .constraints()
        .iter()
        .flat_map(|rule| steps(rule.line()))
        .collect();
    for (kind, shape) in SHAPES
        .iter()
        .flat_map(|&kind| puzzle.items_in(kind).iter().map(move |shape| (kind, shape)))
    {
        let is_traced = || {
            let is_known = |line: &Vec<Cell>| {
                line.len() > 1 && steps(line).iter().all(|step| known.contains(step))
            };
            kind == "line" && lines(shape, draft).is_ok_and(|lines| lines.iter().all(is_known))
        };
        let is_read = shape
            .any_field(&["fromConstraint", "isNewConstraint"])
            .is_some()
            || is_traced()
            || shape
                .word_of("value")
                .split_once(':')
                .is_some_and(|(name, value)| {
                    kind == "cage" && draft.take_remark(name, value.trim())
                });
        draft.has_unread_drawings |= !is_read;
    }
}

/// Counted from 1, so that a clue outside the grid may have 0.
fn place(name: &str) -> Option<(usize, usize)> {
    let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    row.parse().ok().zip(column.parse().ok())
}

fn cell<'a>(name: &Node<'a>, draft: &Draft) -> Result<Cell, Fault<'a>> {
    draft.cell(
        place(name.word()).and_then(|(row, column)| row.checked_sub(1).zip(column.checked_sub(1))),
        name,
    )
}

fn cells<'a>(names: &[Node<'a>], draft: &Draft) -> Result<Vec<Cell>, Fault<'a>> {
    names.iter().map(|name| cell(name, draft)).collect()
}

fn lines<'a>(clue: &Node<'a>, draft: &Draft) -> Result<Vec<Vec<Cell>>, Fault<'a>> {
    let line = |line: &Node<'a>| cells(line.items().ok_or_else(|| no_such_place(line))?, draft);
    clue.field("lines")
        .and_then(Node::items)
        .ok_or_else(|| no_such_place(clue))?
        .iter()
        .map(line)
        .collect()
}

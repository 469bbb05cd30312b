//! SudokuMaker's JSON. Its rules go by number, and so do its cells, edges and corners.

use super::draft::{Draft, list, no_such_place, refusal};
use crate::formats::entry::EntryResult;
use crate::formats::error::Fault;
use crate::formats::nested::tree::Node;
use crate::formats::{cells, rule_parts};
use crate::grid::{Cell, CellSet, Digit};
use crate::rules::{
    AllBlackDots, AllV, AllWhiteDots, AllX, AntiKing, AntiKnight, Between, BlackDot, Candidates,
    Constraint, Diagonal, Direction, DisjointGroups, Even, ExtraRegion, Maximum, Minimum,
    NonConsecutive, Odd, Palindrome, Quadruple, RegionSum, Renban, Thermo, V, Whispers, WhiteDot,
    X,
};

const REGIONS: usize = 1;
const WHITE_DOTS: usize = 200;
const BLACK_DOTS: usize = 201;
const LETTERS: usize = 202;
const LITTLE_KILLERS: usize = 500;
const ROWS_AND_COLUMNS: usize = 2003;

/// What SudokuMaker calls the rules that Ninefold does not play.
#[rustfmt::skip]
const OTHERS: [(usize, &str); 16] = [
    (16, "global entropy"), (302, "clone"), (304, "look-and-say"), (306, "counting circles"), (405, "sequence"),
    (406, "entropy lines"), (407, "lockout lines"), (409, "double arrow"), (502, "X-sums"), (503, "skyscrapers"),
    (504, "numbered rooms"), (600, "row indexer"), (601, "column indexer"), (1000, "custom script"), (4000, "fog"), (4001, "fog"),
];

pub(super) fn read<'a>(puzzle: &Node<'a>) -> EntryResult<'a> {
    let all = list(puzzle, &["constraints"]).iter();
    let rules: Vec<&Node> = all.filter(|rule| !is_on(rule, "disabled")).collect();
    let of_kind = |wanted| rules.iter().find(|rule| kind(rule) == Some(wanted));
    // These come first, since they may be why the grid is of a size that no Sudoku has.
    if let Some((rule, name)) = OTHERS
        .iter()
        .find_map(|&(kind, name)| Some((of_kind(kind)?, name)))
    {
        return Err(refusal(name, rule));
    }
    let cells = list(puzzle, &["cells"]);
    let size = rule_parts::variant_size_with_cells(cells.len())
        .ok_or_else(|| Fault::new(puzzle.text, cells::wrong_cell_count(cells.len())))?;
    for (name, usual) in [
        ("width", size),
        ("height", size),
        ("minDigit", 1),
        ("maxDigit", size),
    ] {
        if let Some(field) = puzzle
            .field(name)
            .filter(|field| field.number() != Some(usual))
        {
            return Err(refusal(&format!("{name} {}", field.word()), field));
        }
    }
    let has_usual_lines =
        of_kind(ROWS_AND_COLUMNS).is_some_and(|lines| lines.items_in("areas").is_empty());
    if puzzle.word_of("type") == "custom" && !has_usual_lines {
        return Err(refusal("custom grid", puzzle));
    }
    let labels = of_kind(REGIONS).map_or(&[][..], |rule| rule.items_in("regions"));
    let mut draft = Draft::new(
        rule_parts::square(size, puzzle.text)?,
        |cell| labels.get(cell.index(size))?.number(),
        puzzle.text,
    )?;
    draft.take_remarks(puzzle);
    for rule in &rules {
        add_rule(rule, &mut draft)?;
    }
    // Our negative rules always give way to a dot of the other colour.
    for (own, other, field) in [
        (WHITE_DOTS, BLACK_DOTS, "overrideNegativeRatios"),
        (BLACK_DOTS, WHITE_DOTS, "overrideNegativeDifferences"),
    ] {
        if let Some(dots) = of_kind(own)
            .filter(|dots| dots.word_of(field) == "false" && !dots.items_in("clues").is_empty())
            && of_kind(other).is_some_and(|other| !other.items_in("negative").is_empty())
        {
            return Err(refusal("negative under a dot", dots));
        }
    }
    read_cells(cells, draft)
}

/// A digit that is no clue is the setter's solution, or a part of that.
fn read_cells<'a>(cells: &[Node<'a>], mut draft: Draft) -> EntryResult<'a> {
    let size = draft.size();
    draft.solution = cells
        .iter()
        .map(|cell| draft.digit(cell.field("value")))
        .collect::<Result<_, _>>()?;
    let given = || {
        Cell::of_square(size)
            .zip(cells)
            .filter(|(_, node)| is_on(node, "given"))
    };
    for (cell, node) in given().filter(|(_, node)| node.field("value").is_none()) {
        let digits = node
            .word_of("candidates")
            .parse()
            .ok()
            .and_then(|bits: u32| cells::notes_of_bits(bits >> 1, size));
        digits
            .filter(|digits| !digits.is_empty())
            .map_or(Ok(()), |digits| {
                draft.add(
                    Candidates {
                        digits,
                        cells: cell.into(),
                    },
                    node,
                )
            })?;
    }
    draft.has_unread_drawings |= cells
        .iter()
        .any(|cell| !matches!(cell.word_of("colors"), "" | "0"));
    let mut game = draft.game();
    given().for_each(|(cell, _)| game.set_clue(cell, draft.solution[cell.index(size)]));
    Ok(draft.finish(game))
}

fn kind(rule: &Node) -> Option<usize> {
    rule.field("type")?.number()
}

fn is_on(record: &Node, flag: &str) -> bool {
    record.field(flag).and_then(Node::boolean) == Some(true)
}

fn add_rule<'a>(rule: &Node<'a>, draft: &mut Draft) -> Result<(), Fault<'a>> {
    let (own, shape) = (cells(rule.items_in("cells"), draft), draft.shape().clone());
    let each_cell = |make: fn(Cell) -> Constraint, draft: &mut Draft| {
        cells(rule.items_in("cells"), draft)?
            .into_iter()
            .try_for_each(|cell| draft.add(make(cell), rule))
    };
    let each_line = |make: &dyn Fn(Vec<Cell>) -> Constraint, draft: &mut Draft| {
        lines(list(rule, &["lines", "thermometers"]), draft)?
            .into_iter()
            .try_for_each(|line| draft.add_line(line, make, rule))
    };
    match kind(rule).unwrap_or(usize::MAX) {
        0 | REGIONS | ROWS_AND_COLUMNS => Ok(()),
        10 => draft.add(Diagonal::Falling, rule),
        11 => draft.add(Diagonal::Rising, rule),
        12 => draft.add(AntiKing {}, rule),
        13 => draft.add(AntiKnight {}, rule),
        14 => draft.add(DisjointGroups {}, rule),
        15 => draft.add(NonConsecutive {}, rule),
        100 => each_cell(|cell| Even { cell }.into(), draft),
        101 => each_cell(|cell| Odd { cell }.into(), draft),
        102 => each_cell(|cell| Maximum { cell }.into(), draft),
        103 => each_cell(|cell| Minimum { cell }.into(), draft),
        kind @ (WHITE_DOTS | BLACK_DOTS | LETTERS) => add_edges(kind, rule, draft),
        300 if is_on(rule, "slow") => Err(refusal("slow thermometer", rule)),
        300 => each_line(&|cells| Thermo { cells }.into(), draft),
        301 => rule.items_in("cages").iter().try_for_each(|cage| {
            let (cells, total) = (
                cells(cage.items_in("cells"), draft)?,
                draft.number(cage, "value"),
            );
            draft.add_cage(&cells, total, cage)
        }),
        303 => rule
            .items_in("clues")
            .iter()
            .try_for_each(|clue| add_quadruple(clue, draft)),
        305 => draft.add_line(
            own?,
            |cells| ExtraRegion {
                cells: cells[..].into(),
            },
            rule,
        ),
        400 => each_line(&|cells| Renban { cells }.into(), draft),
        401 => {
            let gap = draft.number(rule, "minDifference");
            each_line(&|cells| Whispers::new(cells, gap, &shape).into(), draft)
        }
        402 => each_line(&|cells| Palindrome { cells }.into(), draft),
        403 => each_line(&|cells| Between { cells }.into(), draft),
        404 if is_on(rule, "singleRegionTotals") => Err(refusal("singleRegionTotals", rule)),
        404 => each_line(&|cells| RegionSum { cells }.into(), draft),
        408 => rule
            .items_in("bulbsWithArrows")
            .iter()
            .try_for_each(|arrow| {
                let (circle, lines) = (
                    cells(arrow.items_in("bulbCells"), draft)?,
                    lines(arrow.items_in("arrows"), draft)?,
                );
                draft.add_arrows(&circle, lines, arrow)
            }),
        kind @ (LITTLE_KILLERS | 501) => rule
            .items_in("clues")
            .iter()
            .try_for_each(|clue| add_outside_clue(kind == LITTLE_KILLERS, clue, draft)),
        2000..=2002 => {
            draft.has_unread_drawings = true;
            Ok(())
        }
        _ => Err(refusal(&format!("type {}", rule.word_of("type")), rule)),
    }
}

fn add_edges<'a>(kind: usize, rule: &Node<'a>, draft: &mut Draft) -> Result<(), Fault<'a>> {
    for clue in rule.items_in("clues") {
        let cells = edge(clue.field("edge").unwrap_or(clue), draft)?;
        let sign: Constraint = match (kind, draft.number(clue, "value")) {
            (WHITE_DOTS, number) => WhiteDot::new(cells, number).into(),
            (BLACK_DOTS, number) => BlackDot::new(cells, number).into(),
            (_, Some(10)) => X { cells }.into(),
            (_, Some(5)) => V { cells }.into(),
            _ => return Err(refusal(&format!("XV {}", clue.word_of("value")), clue)),
        };
        draft.add(sign, clue)?;
    }
    for barred in rule.items_in("negative") {
        let negative: Constraint = match (kind, barred.number().map(u16::try_from)) {
            (WHITE_DOTS, Some(Ok(number))) => AllWhiteDots { number }.into(),
            (BLACK_DOTS, Some(Ok(number))) => AllBlackDots { number }.into(),
            (_, Some(Ok(10))) => AllX {}.into(),
            (_, Some(Ok(5))) => AllV {}.into(),
            _ => return Err(refusal(&format!("negative {}", barred.word()), barred)),
        };
        draft.add(negative, barred)?;
    }
    Ok(())
}

/// Corners are counted along the grid's lines, so a row of them has one more than a row of cells.
fn add_quadruple<'a>(clue: &Node<'a>, draft: &mut Draft) -> Result<(), Fault<'a>> {
    let corner = place(clue.field("corner").unwrap_or(clue), draft.size() + 1);
    let cell = draft.cell(
        corner.and_then(|(row, column)| row.checked_sub(1).zip(column.checked_sub(1))),
        clue,
    )?;
    let digits: Vec<Digit> = draft.digits(clue.items_in("digits"))?;
    draft.has_unread_drawings |= digits.is_empty();
    if digits.is_empty() {
        Ok(())
    } else {
        draft.add(Quadruple::new(cell, digits), clue)
    }
}

/// Places outside are counted on the grid with a frame of one cell round it.
fn add_outside_clue<'a>(
    is_diagonal: bool,
    clue: &Node<'a>,
    draft: &mut Draft,
) -> Result<(), Fault<'a>> {
    let Some(total) = draft.number(clue, "value") else {
        return Ok(());
    };
    let outside = place(clue.field("outerCell").unwrap_or(clue), draft.size() + 2)
        .ok_or_else(|| no_such_place(clue))?;
    let directions: &[Direction] = match clue.word_of("diagonal") {
        _ if !is_diagonal => &[
            Direction::Down,
            Direction::Right,
            Direction::Up,
            Direction::Left,
        ],
        "1" => &[Direction::UpRight, Direction::DownLeft],
        "-1" => &[Direction::DownRight, Direction::UpLeft],
        _ => &[],
    };
    let inwards = |&direction: &Direction| {
        Some((draft.cell_after(outside, direction, clue).ok()?, direction))
    };
    let (start, direction) = directions
        .iter()
        .find_map(inwards)
        .ok_or_else(|| no_such_place(clue))?;
    draft.add_outside_clue(total, start, direction, clue)
}

/// The row and the column of a number, in rows of this `width`.
fn place(number: &Node, width: usize) -> Option<(usize, usize)> {
    number
        .number()
        .map(|number| (number / width, number % width))
}

/// Each row of cells has two rows of edges: those to their left, and those below them.
fn edge<'a>(number: &Node<'a>, draft: &Draft) -> Result<CellSet, Fault<'a>> {
    let (line, column) = place(number, draft.size()).ok_or_else(|| no_such_place(number))?;
    let row = line / 2;
    let other = if line.is_multiple_of(2) {
        column.checked_sub(1).map(|left| (row, left))
    } else {
        Some((row + 1, column))
    };
    [Some((row, column)), other]
        .into_iter()
        .map(|place| draft.cell(place, number))
        .collect()
}

fn cells<'a>(numbers: &[Node<'a>], draft: &Draft) -> Result<Vec<Cell>, Fault<'a>> {
    numbers
        .iter()
        .map(|number| draft.cell(place(number, draft.size()), number))
        .collect()
}

fn lines<'a>(lines: &[Node<'a>], draft: &Draft) -> Result<Vec<Vec<Cell>>, Fault<'a>> {
    lines
        .iter()
        .map(|line| cells(line.items().ok_or_else(|| no_such_place(line))?, draft))
        .collect()
}

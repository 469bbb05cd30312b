//! The text of Interactive Sudoku Solver: items such as `.Thermo~R1C1~R1C2`, in any order.

use std::borrow::Cow;

use super::entry::{Entry, EntryResult, Parsed};
use super::error::{Fault, excerpt};
use super::slices::{before, split_line};
use super::{rule_parts, variants};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Game, Grid, Layout};
use crate::rules::{
    AllBlackDots, AllV, AllWhiteDots, AllX, AntiKing, AntiKnight, Arrow, Between, BlackDot, Cage,
    Candidates, Constraint, Diagonal, Direction, DisjointGroups, Even, ExtraRegion, GreaterThan,
    LittleKiller, NonConsecutive, Odd, Palindrome, Quadruple, RegionSum, Renban, Rules, Sandwich,
    Shape, SumCage, Thermo, V, Whispers, WhiteDot, Windows, X,
};
use crate::text::text;

/// The items that need no `~`.
#[rustfmt::skip]
const FLAGS: [&str; 8] = [
    "Windoku", "DisjointSets", "AntiKnight", "AntiKing", "AntiConsecutive", "StrictKropki", "StrictXV", "NoBoxes",
];

/// The least difference along a whisper that states none. It is the same on a board of any size.
const USUAL_GAP: u16 = 5;

/// Reads the puzzle that `text` starts with, which may run over many lines.
pub(super) fn read(text: &str) -> Option<Parsed<'_>> {
    let (first, mut rest) = split_line(text);
    starts_a_puzzle(first).then_some(())?;
    let mut ahead = rest;
    while !ahead.is_empty() {
        let (line, below) = split_line(ahead);
        let has_signs = line.contains(['~', '_'])
            && line
                .trim()
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || b"._~-".contains(&byte));
        if has_signs || starts_a_puzzle(line) || is_unknown_flag(line) {
            rest = below;
        } else if !(line.trim().is_empty() || line.trim_start().starts_with('#')) {
            break;
        }
        ahead = below;
    }
    Some(Parsed::one(read_items(before(text, rest)), rest))
}

pub(super) fn starts_a_puzzle(line: &str) -> bool {
    let Some(items) = line.trim_start().strip_prefix('.') else {
        return false;
    };
    let is_item = |item: &str| match item.trim().split_once('~') {
        Some(("", given)) => given.starts_with(['R', 'r']),
        Some((name, _)) => name.bytes().all(|byte| byte.is_ascii_alphabetic()),
        None => FLAGS.contains(&item.trim()),
    };
    // The highest byte is found by vector instructions, and most lines of a list end there.
    items.bytes().max() > Some(b'Z') && items.split('.').any(is_item)
}

fn is_unknown_flag(line: &str) -> bool {
    line.trim()
        .strip_prefix('.')
        .is_some_and(|name| name.len() > 3 && name.bytes().all(|byte| byte.is_ascii_alphabetic()))
}

struct Item<'a> {
    /// Its text in the input, for a fault to point at.
    at: &'a str,
    name: Cow<'a, str>,
    arguments: Vec<Cow<'a, str>>,
}

pub(super) fn read_items(text: &str) -> EntryResult<'_> {
    // A comment may have full stops of its own.
    let runs = text
        .split('#')
        .enumerate()
        .map(|(index, run)| if index == 0 { run } else { split_line(run).1 });
    let items: Vec<Item> = runs
        .flat_map(|run| run.split('.'))
        .filter_map(Item::new)
        .collect();
    let (mut rules, mut clues) = (board(&items, text)?, Vec::new());
    let shape = rules.shape().clone();
    for item in &items {
        let added = match &*item.name {
            "Shape" | "NoBoxes" | "Jigsaw" => continue,
            "" | "Given" => item.givens(&shape, &mut clues)?,
            _ => item.rules(&shape)?,
        };
        added
            .into_iter()
            .try_for_each(|rule| rule_parts::add(&mut rules, rule, item.at))?;
    }
    Ok(Entry::record(Game::from_clues(
        &Grid::empty(&Layout::new(rules)).with(clues),
    )))
}

/// A jigsaw keeps the boxes too, unless those are switched off.
fn board<'a>(items: &[Item<'a>], at: &'a str) -> Result<Rules, Fault<'a>> {
    let named = |name| items.iter().filter(move |item| item.name == name);
    let shape = named("Shape")
        .next()
        .map_or_else(|| rule_parts::square(9, at), Item::shape)?;
    let size = shape.size();
    let mut jigsaws = named("Jigsaw").map(|item| {
        let labels = item
            .arguments
            .last()
            .map(|labels| labels.as_bytes())
            .filter(|labels| labels.len() == size * size);
        let labels = labels.ok_or_else(|| item.fault())?;
        Ok((
            rule_parts::with_regions(shape.clone(), |cell| labels[cell.index(size)], |_| item.at)?,
            item.at,
        ))
    });
    let mut rules = match Layout::of_size(size)
        .next()
        .filter(|_| named("NoBoxes").next().is_none())
    {
        Some(classic) => classic.rules().clone(),
        None => match jigsaws.next() {
            Some(jigsaw) => jigsaw?.0,
            None => rule_parts::without_regions(shape.clone(), at)?,
        },
    };
    for jigsaw in jigsaws {
        let (jigsaw, at): (Rules, _) = jigsaw?;
        let regions = jigsaw.regions().cells(&shape);
        regions
            .into_iter()
            .try_for_each(|cells| rule_parts::add(&mut rules, ExtraRegion { cells }, at))?;
    }
    Ok(rules)
}

impl<'a> Item<'a> {
    fn new(text: &'a str) -> Option<Self> {
        let at = Some(text.trim()).filter(|at| !at.is_empty())?;
        // A long text may have been wrapped anywhere.
        let is_wrapped = at.contains(char::is_whitespace);
        let mut words = at.split('~').map(|word| {
            if is_wrapped {
                word.split_whitespace().collect()
            } else {
                Cow::Borrowed(word)
            }
        });
        Some(Self {
            at,
            name: words.next()?,
            arguments: words.filter(|word| !word.is_empty()).collect(),
        })
    }

    fn fault(&self) -> Fault<'a> {
        Fault::new(self.at, text!(read_bad_item, text = excerpt(self.at)))
    }

    fn shape(&self) -> Result<Shape, Fault<'a>> {
        let sides = self
            .arguments
            .first()
            .and_then(|sides| sides.split_once(['x', 'X']));
        let (rows, columns) = sides.ok_or_else(|| self.fault())?;
        if rows != columns || self.arguments[1..].iter().any(|digits| digits != rows) {
            return Err(Fault::new(self.at, variants::not_played(self.at)));
        }
        rule_parts::square(rows.parse().map_err(|_| self.fault())?, self.at)
    }

    /// A cell with one digit joins the `clues`. One with several is a rule.
    fn givens(
        &self,
        shape: &Shape,
        clues: &mut Vec<(Cell, Digit)>,
    ) -> Result<Vec<Constraint>, Fault<'a>> {
        let mut rules = Vec::new();
        for given in &self.arguments {
            let (name, values) = given.split_once('_').ok_or_else(|| self.bad_word(given))?;
            let cell = self.cell(name, shape)?;
            let digits: DigitSet = values
                .split('_')
                .map(|value| self.digit(value, shape))
                .collect::<Result<_, _>>()?;
            match digits.single() {
                Some(digit) if clues.iter().all(|&(known, _)| known != cell) => {
                    clues.push((cell, digit));
                }
                Some(digit) if clues.contains(&(cell, digit)) => {}
                _ if digits == Odd::digits(shape) => rules.push(Odd { cell }.into()),
                _ if digits == Even::digits(shape) => rules.push(Even { cell }.into()),
                _ => rules.push(
                    Candidates {
                        digits,
                        cells: cell.into(),
                    }
                    .into(),
                ),
            }
        }
        Ok(rules)
    }

    fn rules(&self, shape: &Shape) -> Result<Vec<Constraint>, Fault<'a>> {
        let cells = |skipped| {
            self.arguments
                .iter()
                .skip(skipped)
                .map(|name| self.cell(name, shape))
                .collect::<Result<Vec<_>, _>>()
        };
        let set = |skipped| cells(skipped).map(|cells| CellSet::from(&cells[..]));
        let arrow = |cells: Vec<Cell>, length: usize| {
            let (circle, shaft) = cells.split_at_checked(length).ok_or_else(|| self.fault())?;
            Ok(Arrow {
                circle: CellSet::from(circle).into_iter().collect(),
                shaft: shaft.into(),
            }
            .into())
        };
        let edges = |make: fn([Cell; 2]) -> Constraint| {
            Ok(neighbours_among(&cells(0)?).into_iter().map(make).collect())
        };
        Ok(vec![match &*self.name {
            "Diagonal" if self.word(0)? == "1" => Diagonal::Rising.into(),
            "Diagonal" if self.word(0)? == "-1" => Diagonal::Falling.into(),
            "Diagonal" => return Err(self.fault()),
            "Windoku" => Windows {}.into(),
            "DisjointSets" => DisjointGroups {}.into(),
            "AntiKnight" => AntiKnight {}.into(),
            "AntiKing" => AntiKing {}.into(),
            "AntiConsecutive" => NonConsecutive {}.into(),
            "StrictKropki" => {
                return Ok(vec![AllWhiteDots::USUAL.into(), AllBlackDots::USUAL.into()]);
            }
            "StrictXV" => return Ok(vec![AllX {}.into(), AllV {}.into()]),
            "Thermo" => Thermo { cells: cells(0)? }.into(),
            "Renban" => Renban { cells: cells(0)? }.into(),
            "Palindrome" => Palindrome { cells: cells(0)? }.into(),
            "Between" => Between { cells: cells(0)? }.into(),
            "RegionSumLine" => RegionSum { cells: cells(0)? }.into(),
            "AllDifferent" => ExtraRegion { cells: set(0)? }.into(),
            "Arrow" => arrow(cells(0)?, 1)?,
            "PillArrow" => arrow(cells(1)?, self.number()?.into())?,
            "Cage" => Cage::new(set(1)?, self.number()?).into(),
            "Sum" => SumCage {
                total: self.number()?,
                cells: set(1)?,
            }
            .into(),
            "Whisper" if let Ok(gap) = self.number() => Whispers {
                cells: cells(1)?,
                gap,
            }
            .into(),
            "Whisper" => Whispers {
                cells: cells(0)?,
                gap: USUAL_GAP,
            }
            .into(),
            "WhiteDot" => return edges(|pair| WhiteDot::new(pair[..].into(), None).into()),
            "BlackDot" => return edges(|pair| BlackDot::new(pair[..].into(), None).into()),
            "X" => {
                return edges(|pair| {
                    X {
                        cells: pair[..].into(),
                    }
                    .into()
                });
            }
            "V" => {
                return edges(|pair| {
                    V {
                        cells: pair[..].into(),
                    }
                    .into()
                });
            }
            "GreaterThan" => {
                return edges(|[greater, smaller]| GreaterThan { greater, smaller }.into());
            }
            _ => self.clue_at_one_place(shape)?,
        }])
    }

    /// The items that name one cell, row or column, and not all the cells that they are about.
    fn clue_at_one_place(&self, shape: &Shape) -> Result<Constraint, Fault<'a>> {
        Ok(match &*self.name {
            "Quad" => {
                let digits = self
                    .arguments
                    .iter()
                    .skip(1)
                    .map(|value| self.digit(value, shape));
                Quadruple::new(
                    self.cell(self.word(0)?, shape)?,
                    digits.collect::<Result<_, _>>()?,
                )
                .into()
            }
            "Sandwich" => {
                let (name, direction) = match self.word(1)? {
                    row if row.starts_with(['R', 'r']) => (format!("{row}C1"), Direction::Right),
                    column => (format!("R1{column}"), Direction::Down),
                };
                Sandwich {
                    total: self.number()?,
                    start: self.cell(&name, shape)?,
                    direction,
                }
                .into()
            }
            "LittleKiller" => {
                let start = self.cell(self.word(1)?, shape)?;
                LittleKiller {
                    total: self.number()?,
                    start,
                    direction: diagonal_from(start, shape),
                }
                .into()
            }
            name => return Err(Fault::new(self.at, variants::not_played(name))),
        })
    }

    fn word(&self, place: usize) -> Result<&str, Fault<'a>> {
        self.arguments
            .get(place)
            .map(Cow::as_ref)
            .ok_or_else(|| self.fault())
    }

    /// The first argument.
    fn number(&self) -> Result<u16, Fault<'a>> {
        self.word(0)
            .and_then(|word| word.parse().map_err(|_| self.bad_word(word)))
    }

    /// Reads a name such as `R1C2`. The row and the column are one character each, with `a` for 10.
    fn cell(&self, name: &str, shape: &Shape) -> Result<Cell, Fault<'a>> {
        let index = |figure: u8| {
            Some(char::from(figure).to_digit(17)?.checked_sub(1)? as usize)
                .filter(|&index| index < shape.size())
        };
        let place = match *name.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => index(row).zip(index(column)),
            _ => None,
        };
        place
            .map(|(row, column)| Cell::new(row, column))
            .ok_or_else(|| Fault::new(self.at, text!(read_no_such_place, text = excerpt(name))))
    }

    fn digit(&self, value: &str, shape: &Shape) -> Result<Digit, Fault<'a>> {
        let digit = value.parse().ok().and_then(Digit::new);
        digit
            .filter(|&digit| shape.digits().contains(digit))
            .ok_or_else(|| self.bad_word(value))
    }

    fn bad_word(&self, word: &str) -> Fault<'a> {
        Fault::new(
            self.at,
            text!(
                read_bad_number_in_item,
                text = excerpt(word),
                item = excerpt(self.at)
            ),
        )
    }
}

/// Each two of `cells` that share an edge, with the earlier one first.
fn neighbours_among(cells: &[Cell]) -> Vec<[Cell; 2]> {
    let (mut earlier, mut pairs) = (CellSet::EMPTY, Vec::new());
    for &cell in cells {
        pairs.extend(
            cell.neighbours()
                .filter(|&other| earlier.contains(other))
                .map(|other| [other, cell]),
        );
        earlier.insert(cell);
    }
    pairs
}

/// The edge that a little killer starts at tells which way it runs.
fn diagonal_from(start: Cell, shape: &Shape) -> Direction {
    let last = shape.size() - 1;
    match (start.row(), start.column()) {
        (row, 0) if row < last => Direction::DownRight,
        (0, _) => Direction::DownLeft,
        (_, column) if column == last => Direction::UpLeft,
        _ => Direction::UpRight,
    }
}

//! A setter's puzzle while it is being read: what the three programs' files have in common.

use crate::formats::entry::Entry;
use crate::formats::error::{Fault, excerpt};
use crate::formats::nested::tree::Node;
use crate::formats::nested::tree_cell::read_digit;
use crate::formats::{cells, rule_parts, variants};
use crate::grid::{About, Cell, CellSet, Digit, Game, Grid, Layout, Published};
use crate::rules::{
    Arrow, Cage, Constraint, Direction, LittleKiller, Regions, Rules, Sandwich, Shape,
};
use crate::text::text;

pub(super) struct Draft {
    pub rules: Rules,
    pub title: String,
    pub setter: String,
    pub text: String,
    /// A digit for each cell, if it is whole.
    pub solution: Vec<Option<Digit>>,
    pub has_unread_drawings: bool,
}

impl Draft {
    /// `region` gives the number of a cell's region, from 0, or `None` if it is in no region.
    pub fn new(
        shape: Shape,
        region: impl Fn(Cell) -> Option<usize>,
        at: &str,
    ) -> Result<Self, Fault<'_>> {
        let cells = || shape.cells().into_iter();
        let rules = match cells().filter_map(&region).count() {
            0 => rule_parts::without_regions(shape, at)?,
            count if count == shape.cells().len() => {
                rule_parts::with_regions(shape, region, |_| at)?
            }
            // Regions with fewer cells than digits only keep a digit from repeating.
            _ => {
                let mut groups =
                    CellSet::grouped(cells().filter_map(|cell| Some((cell, region(cell)?))));
                groups.resize(groups.len().max(shape.digit_count()), CellSet::EMPTY);
                Rules::new(shape, Regions::Drawn(groups)).map_err(|cause| Fault::new(at, cause))?
            }
        };
        let (title, setter, text, solution) = Default::default();
        Ok(Self {
            rules,
            title,
            setter,
            text,
            solution,
            has_unread_drawings: false,
        })
    }

    pub fn shape(&self) -> &Shape {
        self.rules.shape()
    }

    pub fn size(&self) -> usize {
        self.shape().size()
    }

    /// The cell at this row and column, counted from 0, which `node` stands for.
    pub fn cell<'a>(
        &self,
        place: Option<(usize, usize)>,
        node: &Node<'a>,
    ) -> Result<Cell, Fault<'a>> {
        let place = place.filter(|&(row, column)| row.max(column) < self.size());
        place
            .map(|(row, column)| Cell::new(row, column))
            .ok_or_else(|| no_such_place(node))
    }

    /// The cell one step on from a place outside. That is counted from 1, so the frame has a 0.
    pub fn cell_after<'a>(
        &self,
        (row, column): (usize, usize),
        direction: Direction,
        node: &Node<'a>,
    ) -> Result<Cell, Fault<'a>> {
        let (down, right) = direction.step();
        self.cell(
            row.checked_add_signed(down - 1)
                .zip(column.checked_add_signed(right - 1)),
            node,
        )
    }

    pub fn add<'a>(
        &mut self,
        rule: impl Into<Constraint>,
        node: &Node<'a>,
    ) -> Result<(), Fault<'a>> {
        rule_parts::add(&mut self.rules, rule, node.text)
    }

    /// A line of one cell asks for nothing.
    pub fn add_line<'a, R: Into<Constraint>>(
        &mut self,
        mut cells: Vec<Cell>,
        make: impl Fn(Vec<Cell>) -> R,
        node: &Node<'a>,
    ) -> Result<(), Fault<'a>> {
        cells.dedup();
        if cells.len() < 2 {
            Ok(())
        } else {
            self.add(make(cells), node)
        }
    }

    pub fn add_cage<'a>(
        &mut self,
        cells: &[Cell],
        total: Option<u16>,
        node: &Node<'a>,
    ) -> Result<(), Fault<'a>> {
        if cells.is_empty() {
            Ok(())
        } else {
            self.add(Cage::new(cells.into(), total.unwrap_or(0)), node)
        }
    }

    /// Each of `lines` starts in the circle. A circle with no arrow is only a drawing.
    pub fn add_arrows<'a>(
        &mut self,
        circle: &[Cell],
        lines: Vec<Vec<Cell>>,
        node: &Node<'a>,
    ) -> Result<(), Fault<'a>> {
        let shafts = lines.into_iter().map(|line| {
            line.into_iter()
                .skip_while(|cell| circle.contains(cell))
                .collect::<Vec<_>>()
        });
        let shafts: Vec<_> = shafts.filter(|shaft| !shaft.is_empty()).collect();
        self.has_unread_drawings |= shafts.is_empty();
        shafts.into_iter().try_for_each(|shaft| {
            self.add(
                Arrow {
                    circle: circle.into(),
                    shaft,
                },
                node,
            )
        })
    }

    /// A little killer along a diagonal, or else a sandwich.
    pub fn add_outside_clue<'a>(
        &mut self,
        total: u16,
        start: Cell,
        direction: Direction,
        node: &Node<'a>,
    ) -> Result<(), Fault<'a>> {
        let rule: Constraint = if direction.is_diagonal() {
            LittleKiller {
                total,
                start,
                direction,
            }
            .into()
        } else {
            Sandwich {
                total,
                start,
                direction,
            }
            .into()
        };
        self.add(rule, node)
    }

    /// The number in a field of a clue. Anything else there, such as `?`, is only a drawing.
    pub fn number(&mut self, clue: &Node, field: &str) -> Option<u16> {
        let value = clue
            .field(field)
            .filter(|value| !matches!(value.word().trim(), "" | "null"))?;
        let number = value.number().and_then(|number| number.try_into().ok());
        self.has_unread_drawings |= number.is_none();
        number
    }

    pub fn digits<'a>(&self, list: &[Node<'a>]) -> Result<Vec<Digit>, Fault<'a>> {
        list.iter()
            .filter_map(|digit| self.digit(Some(digit)).transpose())
            .collect()
    }

    pub fn digit<'a>(&self, value: Option<&Node<'a>>) -> Result<Option<Digit>, Fault<'a>> {
        value.map_or(Ok(None), |value| read_digit(value, self.size()))
    }

    /// Takes the title, the setter, the text and the solution from the fields of `record`.
    pub fn take_remarks(&mut self, record: &Node) {
        for (name, value) in record.fields() {
            match value.items() {
                Some(digits) if name == "solution" => {
                    self.solution = digits
                        .iter()
                        .map(|digit| Digit::new(digit.number()?))
                        .collect();
                }
                _ if value.word() == "null" => {}
                _ => _ = self.take_remark(name, value.word()),
            }
        }
    }

    /// Returns whether `name` is that of a remark.
    pub fn take_remark(&mut self, name: &str, value: &str) -> bool {
        match name {
            "title" | "name" => value.clone_into(&mut self.title),
            "author" => value.trim().clone_into(&mut self.setter),
            "rules" | "ruleset" | "comment" => value.trim().clone_into(&mut self.text),
            "solution" => self.solution = value.trim().chars().map(Digit::from_symbol).collect(),
            _ => return name.starts_with("msg"),
        }
        true
    }

    /// An empty board with the rules so far.
    pub fn game(&self) -> Game {
        Game::empty(&Layout::new(self.rules.clone()))
    }

    /// Adds the title and the setter's words to `game`, which must already have its clues.
    pub fn finish(self, mut game: Game) -> Entry {
        let published = Published {
            clues: game.clues(),
            solution: Grid::full(game.layout(), self.solution),
            has_unread_drawings: self.has_unread_drawings,
        };
        // A link of ours states the rules for the program that opens it. No setter wrote that.
        let is_ours = self.text == self.rules.in_words();
        game.set_title(&self.title);
        game.set_about(About::new(
            &self.setter,
            if is_ours { "" } else { &self.text },
            published,
        ));
        Entry::record(game)
    }
}

pub(super) fn no_such_place<'a>(node: &Node<'a>) -> Fault<'a> {
    Fault::new(
        node.text,
        text!(read_no_such_place, text = excerpt(node.text)),
    )
}

pub(super) fn refusal<'a>(name: &str, node: &Node<'a>) -> Fault<'a> {
    Fault::new(node.text, variants::not_played(name))
}

/// The items of the first of these fields that `record` has.
pub(super) fn list<'n, 'a>(record: &'n Node<'a>, names: &[&str]) -> &'n [Node<'a>] {
    record
        .any_field(names)
        .and_then(Node::items)
        .unwrap_or_default()
}

/// The shape of a list of rows, and their cells in reading order.
pub(super) fn square_of_rows<'n, 'a>(
    rows: &'n [Node<'a>],
    at: &'a str,
) -> Result<(Shape, Vec<&'n Node<'a>>), Fault<'a>> {
    let cells = |row: &'n Node<'a>| row.items().unwrap_or_default();
    let shape = rule_parts::square(rows.len(), at)?;
    match rows
        .iter()
        .enumerate()
        .find(|(_, row)| cells(row).len() != rows.len())
    {
        Some((index, row)) => Err(Fault::new(
            row.text,
            cells::wrong_row_length(index, cells(row).len(), rows.len()),
        )),
        None => Ok((shape, rows.iter().flat_map(cells).collect())),
    }
}

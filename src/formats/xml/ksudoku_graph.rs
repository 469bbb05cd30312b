//! The `graph` of a KSudoku save: its grids, its cliques of cells that must differ, and its cages.

use super::tree::number;
use crate::formats::error::{Fault, excerpt};
use crate::formats::nested::tree::Node;
use crate::formats::{cells, rule_parts, variants};
use crate::grid::{Cell, CellSet, Digit, HouseKind, Layout};
use crate::rules::{Cage, Constraint, Diagonal, ExtraRegion, Regions, Rules, Shape};
use crate::text::text;

/// The operators of a cage of one cell, and of a sum. Mathdoku has others.
const SUMS: [&str; 2] = ["0", "4"];

pub(super) struct Graph {
    pub layout: Layout,
    /// The rows and the columns of the board, holes and all.
    pub rows: usize,
    pub columns: usize,
}

/// A set of cells, and its element.
type Clique<'a> = (CellSet, &'a str);

impl Graph {
    pub fn read<'a>(graph: &Node<'a>) -> Result<Self, Fault<'a>> {
        check_kind(graph)?;
        let order = number(graph, "order")?;
        if graph.word_of("type") != "custom" {
            let layout = Layout::of_size(order).next();
            let layout = layout.ok_or_else(|| Fault::new(graph.text, cells::wrong_width(order)))?;
            return Ok(Self {
                layout,
                rows: order,
                columns: order,
            });
        }
        let side = |name| graph.field(name).map_or(Ok(order), |_| number(graph, name));
        let (rows, columns) = (side("sizeY")?, side("sizeX")?);
        let layout = Layout::new(read_rules(graph, order, rows)?);
        if rows.max(columns) != layout.size() {
            return Err(refusal(graph));
        }
        Ok(Self {
            layout,
            rows,
            columns,
        })
    }

    pub fn cell(&self, index: usize) -> Option<Cell> {
        let cell = cell_at(index, self.rows);
        cell.filter(|&cell| self.layout.shape().cells().contains(cell))
    }
}

/// Indexes run column by column.
fn cell_at(index: usize, rows: usize) -> Option<Cell> {
    let (row, column) = (index.checked_rem(rows)?, index / rows);
    (row.max(column) < Digit::HIGHEST).then(|| Cell::new(row, column))
}

fn refusal<'a>(graph: &Node<'a>) -> Fault<'a> {
    let names = ["specific-type", "name", "type"].map(|name| graph.word_of(name));
    let name = names.into_iter().find(|name| !["", "Plain"].contains(name));
    Fault::new(graph.text, variants::refusal_of(name.unwrap_or_default()))
}

/// Refuses Mathdoku, three dimensions, and a variant that has only its name.
fn check_kind<'a>(graph: &Node<'a>) -> Result<(), Fault<'a>> {
    let kind = graph.word_of("specific-type");
    let is_played = match graph.word_of("type") {
        "" | "sudoku" => ["", "Plain"].contains(&kind),
        "custom" => {
            let is_sum = |cage: &Node| SUMS.contains(&cage.word_of("operator"));
            kind != "Mathdoku"
                && ["", "1"].contains(&graph.word_of("sizeZ"))
                && graph.items_in("cage").iter().all(is_sum)
                && (kind != "KillerSudoku" || graph.field("cage").is_some())
        }
        _ => false,
    };
    is_played.then_some(()).ok_or_else(|| refusal(graph))
}

fn read_rules<'a>(graph: &Node<'a>, order: usize, rows: usize) -> Result<Rules, Fault<'a>> {
    let (mut corners, mut with_blocks) = (CellSet::EMPTY, CellSet::EMPTY);
    for grid in graph.items_in("sudokugroups") {
        let corner = cell_at(number(grid, "at")?, rows).ok_or_else(|| refusal(graph))?;
        corners.insert(corner);
        if grid.word_of("withblocks") == "1" {
            with_blocks.insert(corner);
        }
    }
    // Old saves have one grid, and list its rows and columns among the cliques.
    if corners.is_empty() {
        corners.insert(Cell::default());
    }
    let shape = Shape::new(order, corners).map_err(|cause| Fault::new(graph.text, cause))?;
    let mut cliques = Vec::new();
    for corner in with_blocks {
        let boxes @ Regions::Boxes(..) = Regions::usual(&shape) else {
            return Err(refusal(graph));
        };
        let grid: CellSet = shape.grid(corner).collect();
        let blocks = boxes
            .cells(&shape)
            .into_iter()
            .filter(|block| block.is_subset(&grid));
        cliques.extend(blocks.map(|block| (block, graph.text)));
    }
    for clique in graph.items_in("clique") {
        cliques.push((read_cells(clique, &shape, rows)?, clique.text));
    }
    let mut rules = with_cliques(shape, cliques, graph.text)?;
    for cage in graph.items_in("cage") {
        let cells = read_cells(cage, rules.shape(), rows)?;
        let total = rule_parts::read_total(cage.word_of("value"))
            .map_err(|fault| fault.moved_to(cage.text))?;
        rule_parts::add(&mut rules, Cage::new(cells, total), cage.text)?;
    }
    Ok(rules)
}

/// The cliques that first cover the board are its regions. Any others are rules of their own.
fn with_cliques<'a>(
    shape: Shape,
    mut cliques: Vec<Clique<'a>>,
    at: &'a str,
) -> Result<Rules, Fault<'a>> {
    let houses = |rule: Constraint| -> Vec<CellSet> {
        let houses = rule.houses(&Rules::plain(shape.clone())).into_iter();
        houses
            .map(|house| house.cells.into_iter().collect())
            .collect()
    };
    let mut diagonals = Vec::new();
    for diagonal in Diagonal::BOTH {
        let lines = houses(diagonal.into());
        if lines
            .iter()
            .all(|line| cliques.iter().any(|(cells, _)| cells == line))
        {
            cliques.retain(|(cells, _)| !lines.contains(cells));
            diagonals.push(diagonal);
        }
    }
    let plain = Layout::new(Rules::plain(shape.clone()));
    let is_line = |cells: &CellSet| {
        let mut lines = plain
            .houses()
            .iter()
            .filter(|house| house.kind < HouseKind::Box);
        lines.any(|line| CellSet::from(&line.cells[..]) == *cells)
    };
    // A line is a region only where no other clique is.
    cliques.sort_by_cached_key(|(cells, _)| is_line(cells));
    let mut regions: Vec<Clique> = Vec::new();
    let mut free = *shape.cells();
    for &(cells, at) in &cliques {
        if cells.is_subset(&free) || (cells.intersects(&free) && cells.len() != shape.digit_count())
        {
            regions.push((cells, at));
            free = free - cells;
        }
    }
    let are_whole = regions
        .iter()
        .all(|(cells, _)| cells.len() == shape.digit_count());
    if let Some(cell) = free.first().filter(|_| are_whole) {
        return Err(Fault::new(at, text!(read_cell_without_region, cell)));
    }
    let region_of = |cell| regions.iter().find(|(cells, _)| cells.contains(cell));
    let label = |cell| region_of(cell).map(|&(cells, _)| cells);
    let mut rules = rule_parts::with_regions(shape, label, |cell| {
        region_of(cell).map_or(at, |&(_, at)| at)
    })?;
    for diagonal in diagonals {
        rule_parts::add(&mut rules, diagonal, at)?;
    }
    let houses = rules.regions().cells(rules.shape());
    for (cells, at) in cliques {
        if !is_line(&cells) && !houses.contains(&cells) {
            rule_parts::add(&mut rules, ExtraRegion { cells }, at)?;
        }
    }
    Ok(rules)
}

fn read_cells<'a>(element: &Node<'a>, shape: &Shape, rows: usize) -> Result<CellSet, Fault<'a>> {
    // A cage has two fields called `value`: its attribute, and then its text.
    let mut texts = element.fields().iter().filter(|(name, _)| name == "value");
    let text = if element.field("operator").is_some() {
        texts.nth(1)
    } else {
        texts.next()
    };
    let cell = |index: &str| {
        let cell = index.parse().ok().and_then(|index| cell_at(index, rows));
        cell.filter(|&cell| shape.cells().contains(cell))
            .ok_or_else(|| {
                Fault::new(
                    element.text,
                    text!(read_ksudoku_cell, text = excerpt(index)),
                )
            })
    };
    let indexes = text.map_or(element, |(_, text)| text).word();
    indexes.split_whitespace().map(cell).collect()
}

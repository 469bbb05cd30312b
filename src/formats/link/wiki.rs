//! SudokuWiki's links to variants. The page names the rules, and the query has their data.

use crate::formats::alphabet::symbols;
use crate::formats::entry::{Entry, EntryResult};
use crate::formats::error::Fault;
use crate::formats::rule_parts;
use crate::grid::{Cell, CellSet, Game, Layout};
use crate::rules::Windows;
use crate::text::text;

const SIZE: usize = 9;
const CELLS: usize = SIZE * SIZE;

/// The page that `path` leads to, if it is one of the variants that are read.
pub(super) fn variant_page(path: &str) -> Option<String> {
    let (page, query) = path.split_once('?')?;
    let page = page.rsplit('/').next()?.split('.').next()?.to_lowercase();
    let is_known = ["killer", "jigsaw", "sudokux", "windoku"]
        .iter()
        .any(|name| page.contains(name));
    (is_known && parameter(query, "bd=").is_some()).then_some(page)
}

pub(super) fn parameter<'a>(path: &'a str, name: &str) -> Option<&'a str> {
    let mut pairs = path
        .split(['?', '&'])
        .map(|pair| pair.trim_start_matches("amp;"));
    pairs.find_map(|pair| pair.strip_prefix(name))
}

/// `read_board` reads the digits, on a page that has any.
pub(super) fn read_variant<'a>(
    page: &str,
    path: &'a str,
    read_board: impl Fn(&'a str) -> EntryResult<'a>,
) -> EntryResult<'a> {
    let board = parameter(path, "bd=").unwrap_or(path);
    let mut rules = match parameter(path, "jigmap=").filter(|_| page.contains("jigsaw")) {
        Some(map) => rule_parts::with_labelled_regions(&cells_of(map)?, map)?,
        None if page.contains("jigsaw") => return Err(Fault::new(path, text!(read_wiki_shape))),
        None => Layout::default().rules().clone(),
    };
    if page.contains("sudokux") || page.contains("killerx") {
        rule_parts::add_diagonals(&mut rules, path)?;
    }
    if page.contains("windoku") {
        rule_parts::add(&mut rules, Windows {}, path)?;
    }
    if !page.contains("killer") {
        let game = read_board(board)?.game;
        let cells = game.layout().cells().count();
        if cells != CELLS {
            return Err(Fault::new(
                board,
                text!(read_code_cell_count, cells, wanted = CELLS),
            ));
        }
        return Ok(Entry::record(game.moved_to(&Layout::new(rules))));
    }
    // A colour for each cell, and then two digits of a total. Cages of one colour do not touch.
    let (colours, totals) = board
        .trim_end_matches('.')
        .split_once(',')
        .filter(|(_, totals)| totals.len() == 2 * CELLS && totals.is_ascii())
        .ok_or_else(|| Fault::new(board, text!(read_link_damaged)))?;
    let colours = cells_of(colours)?;
    let cells = rules.shape().cells().into_iter();
    let groups = CellSet::grouped(cells.map(|cell| (cell, colours[cell.index(SIZE)])));
    let cages = groups.into_iter().flat_map(CellSet::pieces);
    rule_parts::add_cages(&mut rules, cages, |cell: Cell| {
        let total = &totals[2 * cell.index(SIZE)..][..2];
        Ok((rule_parts::read_total(total)?, total))
    })?;
    Ok(Entry::record(Game::empty(&Layout::new(rules))))
}

fn cells_of(text: &str) -> Result<Vec<&str>, Fault<'_>> {
    let cells: Vec<&str> = symbols(text.trim_end_matches('.')).collect();
    if cells.len() != CELLS {
        let cause = text!(read_code_cell_count, cells = cells.len(), wanted = CELLS);
        return Err(Fault::new(text, cause));
    }
    Ok(cells)
}

//! Array literals in C, C++, Java, Python, JavaScript, Rust, MATLAB, R and their kin.
//!
//! These agree on brackets, words and strings, and differ in what surrounds them. So the parser
//! knows only those three, and gives up at a sign of any other code.

use super::ron::skip_filler;
use super::stop::Stop;
use super::tree::{DEEPEST, Node, NodeKind};
use crate::formats::alphabet::plain;
use crate::formats::cells;
use crate::formats::error::{Fault, excerpt};
use crate::formats::slices::{before, from, head, split_line};
use crate::formats::source::WINDOW;
use crate::grid::{Digit, Grid};
use crate::text::text;

/// After so many cells, what fails to parse is a damaged grid.
const MANY_CELLS: usize = 12;

pub(super) fn is_opening(character: char) -> bool {
    matches!(plain(character), '[' | '{' | '(')
}

fn is_closing(character: char) -> bool {
    matches!(plain(character), ']' | '}' | ')')
}

/// Visits the name and the text of each value in the literal that `text` starts with, and keeps none.
pub(super) fn each_inside<'a>(
    text: &'a str,
    reach: usize,
    mut visit: impl FnMut(String, &'a str),
) -> Result<&'a str, Stop<'a>> {
    let mut parser = Parser::new(text, reach);
    parser.visit = Some(&mut visit);
    parser.value(0)?;
    Ok(before(text, parser.rest))
}

/// Parses the literal that `text` starts with, or the rows that follow each other there.
pub(super) fn parse(text: &str) -> Result<Node<'_>, Stop<'_>> {
    let mut parser = Parser::new(text, WINDOW);
    let first = parser.value(0)?;
    let is_row = |node: &Node| {
        let cells = node.items().unwrap_or_default();
        (3..=26).contains(&cells.len()) && cells.iter().all(|cell| cell.items().is_none())
    };
    if !is_row(&first) {
        return Ok(Node {
            text: before(text, parser.rest),
            ..first
        });
    }
    // As when a program prints a row at a time.
    let width = first.items().unwrap_or_default().len();
    let (mut rows, mut end) = (vec![first], parser.rest);
    loop {
        parser.skip_filler();
        let is_apart = rows.len() >= width && before(end, parser.rest).matches('\n').count() > 1;
        // A row may have a label or a bullet, as in `Row 2: [6, 0`.
        let label = split_line(head(parser.rest, 12)).0.find(is_opening);
        if before(end, parser.rest).contains('\n') {
            parser.rest = &parser.rest[label.unwrap_or_default()..];
        }
        let goes_on = !is_apart && rows.len() <= 50 && parser.rest.starts_with(is_opening);
        match goes_on
            .then(|| parser.value(0).ok().filter(is_row))
            .flatten()
        {
            Some(row) => rows.push(row),
            None if rows.len() == 1 => return Ok(rows.swap_remove(0)),
            None => return Ok(Node::new(before(text, end), NodeKind::Items(rows))),
        }
        end = parser.rest;
    }
}

struct Parser<'a, 'v> {
    text: &'a str,
    rest: &'a str,
    /// How many cells of an array have been passed, since the last word that is no cell.
    cells: usize,
    /// Is given the outermost values. Then no tree is built.
    visit: Option<&'v mut dyn FnMut(String, &'a str)>,
}

impl<'a> Parser<'a, '_> {
    fn new(text: &'a str, reach: usize) -> Self {
        Self {
            text,
            rest: head(text, reach),
            cells: 0,
            visit: None,
        }
    }

    fn value(&mut self, depth: usize) -> Result<Node<'a>, Stop<'a>> {
        let start = self.rest;
        if let Some(string) = self.string() {
            self.count_cell(depth);
            let node = Node::new(before(start, self.rest), NodeKind::Text(string));
            self.rest = self
                .rest
                .strip_prefix(".toCharArray()")
                .unwrap_or(self.rest);
            return Ok(node);
        }
        let word = self.word();
        match word {
            // Java's `new int[] {…}`, Rust's `&[…]` and Python's `b'5'`.
            "new" => self.skip_type(),
            "&" | "b" if self.rest.starts_with(['\'', '"']) => return self.value(depth),
            _ => {}
        }
        if self.rest.starts_with(is_opening) {
            return self.list(start, depth);
        }
        if word.is_empty() {
            return Err(self.broken());
        }
        if word.chars().count() > 4 {
            self.cells = 0;
        } else if word.contains(char::is_numeric) {
            self.count_cell(depth);
        }
        Ok(Node::new(word, NodeKind::Atom))
    }

    /// Numbers after a stray bracket in prose are no array. One starts with a cell or a row.
    fn count_cell(&mut self, depth: usize) {
        let is_flat_array = || {
            let inside = self.text.strip_prefix(['[', '{']).map(str::trim_start);
            inside.is_some_and(|inside| {
                inside.starts_with(|c: char| c.is_numeric() || c == '"' || c == '\'')
            })
        };
        self.cells += usize::from(depth > 1 || is_flat_array());
    }

    /// A list or a record, which may have begun with a name at `start`.
    fn list(&mut self, start: &'a str, depth: usize) -> Result<Node<'a>, Stop<'a>> {
        if depth == DEEPEST {
            let is_prose = before(self.text, self.rest).contains(char::is_alphabetic);
            return Err(if is_prose {
                Stop::NoValue
            } else {
                Stop::TooDeep
            });
        }
        let is_call = self.rest.starts_with('(');
        self.skip_character();
        let (mut items, mut fields, mut rows) = (Vec::new(), Vec::new(), Vec::new());
        while self.skip_filler() && !self.rest.starts_with(is_closing) {
            let (mut name, mut begin) = (None, self.rest);
            let mut item = self.value(depth + 1)?;
            self.rest = self.rest.trim_start_matches(' ');
            let is_argument = is_call && self.rest.starts_with('=');
            if is_argument || self.rest.starts_with(':') {
                self.skip_character();
                self.skip_filler();
                (name, begin) = (
                    Some(item.string().unwrap_or(item.text).to_owned()),
                    self.rest,
                );
                item = self.value(depth + 1)?;
            }
            let repeats = self
                .repeats()
                .filter(|_| matches!(item.kind, NodeKind::Atom));
            match (&mut self.visit, name, repeats) {
                (Some(visit), name, _) if depth == 0 => visit(
                    name.unwrap_or_default(),
                    before(begin, self.rest).trim_end(),
                ),
                (Some(_), ..) => {}
                // As in `np.array(rows, dtype=int)`.
                (_, Some(_), _) if is_argument && !items.is_empty() => {}
                (_, Some(name), _) => fields.push((name, item)),
                (_, _, Some(count)) => {
                    items.extend((0..count).map(|_| Node::new(item.text, NodeKind::Atom)));
                }
                _ => items.push(item),
            }
            // MATLAB ends a row with a semicolon.
            if !is_call
                && (3..=26).contains(&items.len())
                && items[0].items().is_none()
                && let Some(rest) = self.rest.strip_prefix(';')
            {
                let row = before(from(start, items[0].text), self.rest);
                rows.push(Node::new(row, NodeKind::Items(std::mem::take(&mut items))));
                self.rest = rest;
            }
        }
        if self.rest.is_empty() {
            return Err(self.broken());
        }
        self.skip_character();
        let text = before(start, self.rest);
        if !rows.is_empty() {
            let last = items.first().map(|first| first.text);
            rows.extend(
                last.map(|last| Node::new(last, NodeKind::Items(std::mem::take(&mut items)))),
            );
            items = rows;
        }
        let is_list = fields.is_empty() && !(items.is_empty() && text.ends_with('}'));
        Ok(if is_list {
            Node::of_items(text, items)
        } else {
            Node::new(text, NodeKind::Fields(fields))
        })
    }

    /// The length of an empty row in Rust, as in `[0; 9]`.
    fn repeats(&mut self) -> Option<usize> {
        let is_empty_row = before(self.text, self.rest).ends_with("[0");
        let (count, _) =
            head(self.rest.strip_prefix(';').filter(|_| is_empty_row)?, 8).split_once(']')?;
        // `[[0; 9]; 9]` is a board to fill in, and no puzzle. It fails at its second `;`.
        let length = count.trim().parse().ok().filter(|&length| length <= 25)?;
        self.rest = &self.rest[1 + count.len()..];
        Some(length)
    }

    fn word(&mut self) -> &'a str {
        let is_end = |c: char| c.is_whitespace() || "[]{}(),;:=#/\"'".contains(plain(c));
        let word;
        (word, self.rest) = self
            .rest
            .split_at(self.rest.find(is_end).unwrap_or(self.rest.len()));
        word
    }

    fn string(&mut self) -> Option<String> {
        let quote = self
            .rest
            .chars()
            .next()
            .map(plain)
            .filter(|c| matches!(c, '"' | '\'' | 'r'))?;
        let line = split_line(head(self.rest, 4096)).0;
        let (string, after) = if quote == 'r' {
            let inside = line[line.ceil_char_boundary(1)..].trim_start_matches('#');
            let end = format!(
                "\"{}",
                "#".repeat(before(line, inside).matches('#').count())
            );
            inside.strip_prefix('"')?.split_once(&end)?
        } else {
            let mut is_escaped = false;
            let is_end = |c| {
                !std::mem::replace(&mut is_escaped, false) && {
                    is_escaped = c == '\\';
                    plain(c) == quote
                }
            };
            line[line.ceil_char_boundary(1)..].split_once(is_end)?
        };
        self.rest = &self.rest[before(line, after).len()..];
        let unescaped = string
            .contains('\\')
            .then(|| serde_json::from_str(before(line, after)).ok());
        Some(
            unescaped
                .flatten()
                .unwrap_or_else(|| string.replace("\\'", "'")),
        )
    }

    fn skip_type(&mut self) {
        let is_type = |c: char| c.is_alphanumeric() || " []<>,".contains(c);
        self.rest = self.rest.trim_start_matches(is_type).trim_start();
    }

    fn skip_character(&mut self) {
        self.rest = &self.rest[self.rest.ceil_char_boundary(1)..];
    }

    /// Skips spaces, commas and comments, and returns whether anything is left.
    fn skip_filler(&mut self) -> bool {
        loop {
            let is_filler = |c: char| c.is_whitespace() || matches!(plain(c), ',' | '\\');
            let rest = skip_filler(self.rest.trim_start_matches(is_filler));
            // Python's prompt for a line that goes on, and MATLAB's sign at the end of one.
            let prompt = rest
                .strip_prefix("... ")
                .filter(|_| before(self.text, rest).ends_with('\n'));
            let after_comment = || rest.starts_with(['#', '%']).then(|| split_line(rest).1);
            let rest = prompt
                .or(rest.strip_prefix("...\n"))
                .or_else(after_comment)
                .unwrap_or(rest);
            if std::mem::replace(&mut self.rest, rest).len() == rest.len() {
                return !rest.is_empty();
            }
        }
    }

    fn broken(&self) -> Stop<'a> {
        let passed = before(self.text, self.rest).len();
        let rest = &self.text[passed..];
        match self.rest.chars().next() {
            _ if self.cells < MANY_CELLS => Stop::NoValue,
            // A string may have been cut in two there.
            _ if self.rest.len() < 4096 && rest.len() > self.rest.len() => Stop::TooLong,
            Some(';') | None => Stop::Damaged(Stop::NoValue.fault(self.text), rest),
            Some(other) => {
                let cause = text!(read_stray_in_array, text = excerpt(&other.to_string()));
                Stop::Damaged(Fault::new(rest, cause), rest)
            }
        }
    }
}

/// Rows of numbers with 0 for an empty cell, as Python, JavaScript, Rust and JSON all read them.
pub(crate) fn write(digits: &Grid) -> String {
    let rows = cells::rows(digits.layout()).map(|row| {
        let numbers: Vec<usize> = row
            .map(|cell| digits.get(cell).map_or(0, Digit::value))
            .collect();
        format!("    {numbers:?}")
    });
    format!("[\n{}\n]", rows.collect::<Vec<_>>().join(",\n"))
}

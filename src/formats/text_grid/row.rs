//! One line of a text grid: whether it is a row, and where its cells are.

use super::marks;
use crate::formats::alphabet::{Symbol, plain, plain_text, symbols};
use crate::formats::boundaries::{self, Gap};
use crate::formats::cells::{self, SIZES};
use crate::formats::slices::{after, before, split_line};
use crate::formats::{one_line, simple_sudoku};

/// So many rows are enough to tell how a grid is written.
pub(super) const SAMPLE: usize = 9;

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub line: &'a str,
    /// The line without what is around the cells.
    pub body: &'a str,
    pub gap: Gap,
}

impl Row<'_> {
    pub fn without_label(&self) -> Self {
        let label = words(self.body).next();
        let body = label.map_or(self.body, |label| after(self.body, label));
        let body = body
            .strip_prefix("**")
            .filter(|rest| rest.starts_with([' ', '|']))
            .unwrap_or(body);
        Self { body, ..*self }
    }

    /// As in `1 2 3 …`.
    pub fn names_columns(&self) -> bool {
        boundaries::counts_up(words(self.body))
            || boundaries::counts_up(words(self.body).flat_map(symbols))
    }

    /// Whether this is the empty header of a Markdown table: only it has a separator under it.
    pub fn is_empty_header(&self, below: &[Self]) -> bool {
        let has_separator_above = below.iter().take(2).map(|row| row.gap.separators > 0);
        words(self.body).next().is_none() && has_separator_above.eq([true, false])
    }
}

pub(super) fn is_bar(character: char) -> bool {
    matches!(
        plain(character),
        '|' | '!' | '[' | ']' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┊' | '╎'
    )
}

pub(super) fn words(body: &str) -> impl Iterator<Item = &str> + Clone {
    let words = body.split(|c: char| c.is_whitespace() || is_bar(c));
    // An arrow may lead from a puzzle to its solution.
    words
        .filter(|word| !matches!(*word, "" | "->" | "=>" | "→"))
        .map(without_bold)
}

/// Markdown's `**5**`.
fn without_bold(cell: &str) -> &str {
    let inside = cell
        .strip_prefix("**")
        .and_then(|cell| cell.strip_suffix("**"));
    inside
        .filter(|inside| matches!(inside.len(), 1 | 2) && !inside.contains('*'))
        .unwrap_or(cell)
}

/// What follows a label that cannot be a cell: `A:`, `1)`, `r1:`, `Row 1`, or R's `[1,]`.
fn after_label(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let named = ["Row ", "row ", "ROW "]
        .iter()
        .find_map(|word| line.strip_prefix(word));
    let name = named.unwrap_or(line.trim_start_matches(['[', 'R', 'r', 'o', 'w']));
    let rest = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match name.len() - rest.len() {
        0 => name.strip_prefix(|c: char| c.is_ascii_alphabetic())?,
        length => Some(rest).filter(|_| length <= 2)?,
    };
    let after_sign = [":", ")", ",]"]
        .iter()
        .find_map(|sign| rest.trim_start_matches(' ').strip_prefix(sign));
    after_sign.or(named.and(Some(rest)))
}

/// `body` without the remark at its end, if that leaves a row as wide as its `neighbour`.
pub(super) fn without_remark<'a>(body: &'a str, neighbour: &str) -> Option<&'a str> {
    let is_remark = |word: &&str| {
        word.chars().count() > 1
            && !symbols(word).all(|s| Symbol::of(s).is_usual())
            && !is_cell(word, 9)
    };
    let row = before(body, words(body).take(30).find(is_remark)?).trim_end_matches('[');
    let widths = |body| (words(body).count(), words(body).flat_map(symbols).count());
    let ((words, symbols), wanted) = (widths(row), widths(neighbour));
    let fits = |width, wanted| width == wanted && SIZES.contains(&width);
    ((fits(words, wanted.0) || fits(symbols, wanted.1)) && kind(row) == LineKind::Row)
        .then_some(row)
}

/// Takes off what forums, mail and source code put around a row.
pub(super) fn body(line: &str) -> &str {
    let mut body = line.trim_start_matches('>');
    for tag in ["[code]", "[CODE]", "<pre>", "<code>", "```"] {
        body = body.trim_start().strip_prefix(tag).unwrap_or(body);
    }
    body = after_label(body).unwrap_or(body);
    let ends = ["[/", "<", "```", " # ", "//"]
        .into_iter()
        .filter_map(|mark| body.find(mark));
    body = &body[..ends.min().unwrap_or(body.len())];
    let is_quote = |c| matches!(c, '"' | '\'');
    if let Some((lead, quoted)) = body.split_once(is_quote)
        && lead.trim_matches([' ', '\t', '+']).is_empty()
    {
        body = quoted.trim_start_matches(is_quote);
    }
    // `'--+--'` is a separator, and keeps its meaning without the quotes.
    let unquoted = body
        .trim_end_matches([' ', '+', ',', ';', ')'])
        .strip_suffix(|c| is_quote(c) || c == '\\');
    unquoted.map_or(body, |row| {
        row.trim_end_matches(is_quote).trim_end_matches("\\n")
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineKind {
    Blank,
    Separator,
    Row,
    /// Nothing but this character, and bars: a separator, or a row of empty cells.
    SeparatorOrRow(char),
    Other,
}

pub(super) fn kind(body: &str) -> LineKind {
    let marks = || words(body).flat_map(str::chars).map(plain);
    let is_stroke = |c: &char| "-=_~*+".contains(*c) || ('─'..='╿').contains(c);
    let Some(first) = marks().next() else {
        return if body.contains(is_bar) {
            LineKind::SeparatorOrRow(' ')
        } else {
            LineKind::Blank
        };
    };
    if "-_*".contains(first) && marks().all(|c| c == first) {
        LineKind::SeparatorOrRow(first)
    } else if marks().all(|c| is_stroke(&c) || ".:'#".contains(c))
        && marks().filter(|c| is_stroke(c) || *c == ':').count() * 2 > marks().count()
    {
        LineKind::Separator
    } else if is_row(body) {
        LineKind::Row
    } else {
        LineKind::Other
    }
}

/// Lines of 16 are the rows of a 16×16, unless they keep to the digits of a 4×4.
pub(super) fn are_small_puzzles(text: &str) -> bool {
    let lines = text.lines().take(16).map_while(|line| {
        let mut words =
            words(line).map(|word| symbols(word).take(19).map(Symbol::of).collect::<Vec<_>>());
        words.find(|cells| cells.len().abs_diff(16) <= 2)
    });
    let cells: Vec<Symbol> = lines.flatten().collect();
    let digits = cells.iter().filter(|cell| !cell.is_empty());
    let is_small = |digit: &&Symbol| matches!(digit, Symbol::Number(..=4) | Symbol::Letter(..=4));
    !cells.is_empty()
        && digits.clone().filter(is_small).count() * 4 >= digits.count() * 3
        && kind(split_line(text).0) == LineKind::Row
}

/// Lenient, so that a row with a typo is reported and not passed over.
fn is_row(body: &str) -> bool {
    let count = words(body).count();
    if (4..=27).contains(&count) && words(body).all(|word| is_cell(word, count.max(9) + 1)) {
        return true;
    }
    let cells: Vec<Symbol> = words(body)
        .flat_map(symbols)
        .take(64)
        .map(Symbol::of)
        .collect();
    let unusual = cells.iter().filter(|cell| !cell.is_usual()).count();
    let is_lettered = || {
        let is_in_reach = |cell: &Symbol| match *cell {
            Symbol::Letter(letter) => cell.is_empty() || usize::from(letter) <= cells.len() + 1,
            other => other != Symbol::Foreign,
        };
        let is_prose = |word: &&str| word.len() > 1 && word.bytes().all(|b| b.is_ascii_lowercase());
        let has_one_case = !body.contains(|c: char| c.is_lowercase() && c != 'x')
            || !body.contains(char::is_uppercase);
        cells.iter().all(is_in_reach) && has_one_case && words(body).filter(is_prose).count() < 2
    };
    let is_long_enough = cells.len() >= 3 || body.matches(is_bar).count() >= 2;
    let is_something_else = simple_sudoku::is_move(body) || one_line::is_date(body.trim());
    // One slip, or a blank that Ninefold does not know.
    let mut odd = words(body)
        .flat_map(symbols)
        .filter(|symbol| !Symbol::of(symbol).is_usual());
    let is_one_kind = odd
        .next()
        .is_some_and(|first| odd.all(|other| other == first));
    let has_a_typo = cells.len() >= 4 && (unusual == 1 || (is_one_kind && cells.len() >= 9));
    is_long_enough
        && cells.len() <= 32
        && !is_something_else
        && (unusual == 0 || has_a_typo || is_lettered())
}

/// Whether `word` can be one cell: a symbol, a number, an answer as in `u5`, or pencil marks.
fn is_cell(word: &str, size: usize) -> bool {
    let word = plain_text(word);
    let marks: String = marks::without_dashes(marks::without_signs(&word, size)).collect();
    let is_digit = |c| {
        let symbol = Symbol::of_character(c);
        !symbol.is_empty() && symbol.fits(size) && !c.is_lowercase()
    };
    let is_distinct = marks
        .char_indices()
        .all(|(index, c)| !marks[..index].contains(c));
    let is_spelled_out = word == "NA" || word.contains("e+") || word.ends_with(".0");
    let is_single = (marks.len() < 2 || size > 9 && marks.len() == 2 || is_spelled_out)
        && (Symbol::of(&marks).fits(size) || marks == "?");
    is_single || (marks.chars().all(is_digit) && is_distinct)
}

/// How the cells of a row are told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    /// Each character is a cell.
    Symbols,
    /// Cells stand between spaces, and may be numbers or pencil marks.
    Words,
    /// Cells stand between bars, and may be left empty.
    Fenced,
}

impl Spelling {
    /// The spelling on which most of `rows` agree, and their width in it.
    pub fn of(rows: &[Row]) -> (Self, usize) {
        let judge = |spelling: Self| {
            let rows: Vec<Vec<&str>> = rows.iter().map(|row| spelling.cells(row.body)).collect();
            let width = cells::median(rows.iter().map(Vec::len));
            let is_sound = |cells: &&Vec<&str>| {
                let is_cell = |cell: &&str| spelling == Self::Symbols || is_cell(cell, width);
                cells.len() == width && cells.iter().all(is_cell)
            };
            let agreeing = rows.iter().filter(is_sound).count();
            // A tie goes to the last spelling tried: `Symbols`, the commonest.
            let is_wordy = spelling == Self::Words
                && rows.iter().flatten().any(|cell| cell.chars().count() > 1);
            (
                (SIZES.contains(&width) && agreeing > 0, agreeing, is_wordy),
                (spelling, width),
            )
        };
        let judged = [Self::Fenced, Self::Words, Self::Symbols].map(judge);
        judged
            .into_iter()
            .max_by_key(|&(score, _)| score)
            .map_or((Self::Symbols, 0), |(_, best)| best)
    }

    pub fn cells(self, body: &str) -> Vec<&str> {
        match self {
            Self::Symbols => words(body).flat_map(symbols).collect(),
            Self::Words => words(body).collect(),
            Self::Fenced => {
                let mut fields = between_bars(body);
                // Otherwise the empty ones are double bars.
                if !SIZES.contains(&fields.len()) {
                    fields.retain(|field| !field.is_empty());
                }
                fields
                    .into_iter()
                    .map(str::trim)
                    .map(without_bold)
                    .collect()
            }
        }
    }
}

/// What stands between the bars, without the frame.
fn between_bars(body: &str) -> Vec<&str> {
    let inside = body
        .trim()
        .strip_prefix(is_bar)
        .and_then(|rest| rest.strip_suffix(is_bar));
    inside.unwrap_or(body).split(is_bar).collect()
}

//! Decides which format the text at hand is in. This is where a new format is added.

use super::entry::Parsed;
use super::error::Fault;
use super::heading::Heading;
use super::line_list::LineList;
use super::nested::list::{self, Item};
use super::nested::{self, Outcome};
use super::slices::{from, split_line};
use super::source::{WIDE_WINDOW, WINDOW};
use super::table::Columns;
use super::xml::{self, XmlDocument, open_sudoku::GameReader};
use super::{cells, line, link, sdk, sheet, solo, text_grid, variants};
use crate::text::text;

#[derive(Default)]
enum Context {
    /// Between puzzles, where any format may begin.
    #[default]
    Text,
    /// Inside a RON or JSON list.
    List,
    Table(Columns),
    OpenSudoku(GameReader),
    GivenUp,
}

pub(super) struct Dispatched<'a> {
    pub parsed: Parsed<'a>,
    /// What is wrong with text that was passed over. It is told only if there is no puzzle at all.
    pub near_miss: Option<Fault<'a>>,
}

#[derive(Default)]
pub(super) struct Dispatcher {
    mode: Context,
    heading: Heading,
    lines: LineList,
    has_passed_prose: bool,
}

impl Dispatcher {
    pub fn has_given_up(&self) -> bool {
        matches!(self.mode, Context::GivenUp)
    }

    pub fn has_passed_prose(&self) -> bool {
        self.has_passed_prose
    }

    /// Whether a bare 9×9 line here would be one more untitled puzzle, and change nothing else.
    pub fn is_in_a_plain_list(&self) -> bool {
        matches!(self.mode, Context::Text)
            && self.lines.is_of_9x9()
            && self.heading.has_nothing_pending()
    }

    /// Reads the start of `text`, which is empty at the end of the input.
    ///
    /// `text` is at least `reach` bytes long, unless the input ends sooner. Returns `None` if that
    /// is too little, and must then be called again with more.
    pub fn step<'a>(&mut self, text: &'a str, reach: usize) -> Option<Dispatched<'a>> {
        let mut near_miss = None;
        let parsed = match &mut self.mode {
            Context::List => list::next_item(text).map(|item| match item {
                Item::Read(parsed) => parsed,
                Item::End(rest) => self.enter(Context::Text, rest),
            }),
            Context::Table(columns) => Ok(columns
                .read_rows(text)
                .unwrap_or_else(|| self.enter(Context::Text, text))),
            Context::OpenSudoku(games) if games.has_ended => Ok(self.enter(Context::Text, text)),
            Context::OpenSudoku(games) => games.step(text),
            Context::Text | Context::GivenUp => match self.read_marked(text, &mut near_miss) {
                Some(parsed) => Ok(parsed),
                None => match nested::read(text, reach) {
                    Some(Outcome::Read(parsed)) => Ok(parsed),
                    Some(Outcome::List(items)) => Ok(self.enter(Context::List, items)),
                    Some(Outcome::TooLong(_)) if reach < WIDE_WINDOW => return None,
                    Some(Outcome::TooLong(fault) | Outcome::TooDeep(fault)) => Err(fault),
                    Some(Outcome::NearMiss(fault)) => {
                        near_miss = Some(fault);
                        self.read_plain(text, &mut near_miss)
                    }
                    None => self.read_plain(text, &mut near_miss),
                },
            },
        };
        let mut parsed = parsed.unwrap_or_else(|fault| {
            self.mode = Context::GivenUp;
            Parsed::one(Err(fault), text)
        });
        self.apply_surroundings(&mut parsed, text);
        Some(Dispatched { parsed, near_miss })
    }

    /// Gives entries the title above them, and refuses those that the text calls variants.
    fn apply_surroundings<'a>(&mut self, parsed: &mut Parsed<'a>, text: &'a str) {
        for found in &mut parsed.found {
            if let Ok(entry) = found
                && let Err(cause) = self.heading.apply(entry)
            {
                *found = Err(Fault::new(text, cause));
            }
            self.heading.end_puzzle();
        }
        if let Some(last @ Ok(_)) = parsed.found.last_mut()
            && let Some(variant) = variants::in_rules(parsed.rest)
        {
            *last = Err(Fault::new(
                parsed.rest.trim_start(),
                variants::refusal(variant),
            ));
        }
    }

    fn enter<'a>(&mut self, mode: Context, rest: &'a str) -> Parsed<'a> {
        self.mode = mode;
        Parsed::nothing(rest)
    }

    /// Reads the formats that can be told from their first line or two.
    fn read_marked<'a>(
        &mut self,
        text: &'a str,
        near_miss: &mut Option<Fault<'a>>,
    ) -> Option<Parsed<'a>> {
        let (line, rest) = split_line(text);
        if let Some(found) = self.lines.read_quickly(line) {
            return Some(Parsed::one(found, rest));
        }
        if let Some(rest) = self.skip_comment(text, near_miss) {
            return Some(Parsed::nothing(rest));
        }
        match xml::read(text) {
            Some(XmlDocument::Whole(parsed)) => Some(parsed),
            Some(XmlDocument::OpenSudoku(rest)) => {
                Some(self.enter(Context::OpenSudoku(GameReader::default()), rest))
            }
            None => solo::read_save(text)
                .or_else(|| sdk::read(text))
                .or_else(|| sheet::read(text)),
        }
    }

    /// Reads a table, a grid, a line of puzzles or one of prose. An error ends the reading.
    fn read_plain<'a>(
        &mut self,
        text: &'a str,
        near_miss: &mut Option<Fault<'a>>,
    ) -> Result<Parsed<'a>, Fault<'a>> {
        let (line, rest) = split_line(text);
        if line.len() > WINDOW {
            let cause = text!(read_line_too_long, mebibytes = WINDOW >> 20);
            return Err(Fault::new(line, cause));
        }
        if let Some((columns, rows)) = Columns::of_header(text) {
            return Ok(self.enter(Context::Table(columns), rows));
        }
        if let Some(parsed) = text_grid::read(text) {
            return Ok(parsed);
        }
        let found = self.lines.read(line, rest);
        if found.is_empty() {
            *near_miss = near_miss.take().or_else(|| near_miss_in(line.trim()));
            self.has_passed_prose |= line.contains(char::is_alphanumeric);
            self.heading.read_line(line);
        }
        Ok(Parsed { found, rest })
    }

    /// The text after the blank line or the comment that `text` starts with, if it does.
    fn skip_comment<'a>(
        &mut self,
        text: &'a str,
        near_miss: &mut Option<Fault<'a>>,
    ) -> Option<&'a str> {
        let (line, rest) = split_line(text);
        let content = line.trim();
        if content.starts_with("/*") {
            return nested::after_comment(from(text, content));
        }
        // `#12` numbers a puzzle.
        let is_hash = content
            .strip_prefix('#')
            .is_some_and(|rest| !rest.starts_with(char::is_numeric));
        if is_hash && content.len() > 12 && !content.contains(' ') {
            *near_miss = Some(Fault::new(content, text!(read_gnome_code)));
        }
        if is_hash || content.starts_with("//") {
            self.heading.read_line(content);
            return Some(rest);
        }
        // A row of a sheet may be all tabs, and one of a grid all spaces.
        let may_be_row = line.contains("\t\t\t") || line.len() == 9;
        (content.is_empty() && !may_be_row).then_some(rest)
    }
}

fn near_miss_in(prose: &str) -> Option<Fault<'_>> {
    if let Some(link) = prose.split_whitespace().find(|word| link::is_link(word)) {
        return Some(Fault::new(link, text!(read_link_without_puzzle)));
    }
    if !prose.contains(char::is_numeric) || !line::resembles(prose) {
        return None;
    }
    let cells = prose.chars().filter(|c| !c.is_whitespace()).count();
    let cause = match cells::size_with_cells(cells) {
        Some(_) => text!(read_uneven_cells),
        None => cells::wrong_cell_count(cells),
    };
    Some(Fault::new(prose, cause))
}

//! Decides which format the text at hand is in. This is where a new format is added.

use super::entry::Parsed;
use super::error::Fault;
use super::heading::Heading;
use super::line_list::LineList;
use super::mentions::Mentions;
use super::nested::list::{self, Item};
use super::nested::{self, Outcome, Pieces, yaml};
use super::slices::{before, from, split_line};
use super::source::{WIDE_WINDOW, WINDOW};
use super::table::Columns;
use super::xml::{self, XmlDocument, open_sudoku::GameReader};
use super::{
    cells, html, iss, labelled, line, link, samurai, sdk, sheet, solo, text_grid, variant_text,
    variants,
};
use crate::grid::Layout;
use crate::text::text;

#[derive(Default)]
enum Context {
    /// Only comments have come, since the input or a block of YAML began.
    #[default]
    Start,
    /// Between puzzles, where any format but YAML may begin.
    Text,
    /// Inside a RON or JSON list.
    List,
    /// Inside a value that is too large to be read whole.
    Large(Pieces),
    Table(Columns),
    OpenSudoku(GameReader),
    Ended,
}

pub(super) struct Dispatched<'a> {
    pub parsed: Parsed<'a>,
    /// How many of the bytes passed count towards the limit on text with no puzzle.
    pub counted: usize,
    /// What is wrong with text that was passed over. It is told only if there is no puzzle at all.
    pub near_miss: Option<Fault<'a>>,
    /// Each place that looks like a puzzle, and gave no entry.
    pub mentions: Vec<Fault<'a>>,
}

#[derive(Default)]
pub(super) struct Dispatcher {
    context: Context,
    heading: Heading,
    lines: LineList,
    mentions: Mentions,
    has_passed_prose: bool,
    has_read_records: bool,
    /// Bare digits in these shapes are read too. Unless they are expected, they are no puzzle.
    pub expected_layouts: Vec<Layout>,
}

impl Dispatcher {
    pub fn has_ended(&self) -> bool {
        matches!(self.context, Context::Ended)
    }

    pub fn has_passed_prose(&self) -> bool {
        self.has_passed_prose
    }

    pub fn has_read_records(&self) -> bool {
        self.has_read_records
    }

    /// Whether a bare 9×9 line here would be one more untitled puzzle, and change nothing else.
    pub fn is_in_a_plain_list(&self) -> bool {
        matches!(self.context, Context::Text)
            && self.lines.is_of_9x9()
            && self.heading.has_nothing_pending()
    }

    /// Reads the start of `text`, which is empty at the end of the input.
    ///
    /// `text` is at least `reach` bytes long, unless the input ends sooner. Returns `None` if that
    /// is too little, and must then be called again with more.
    pub fn step<'a>(&mut self, text: &'a str, reach: usize) -> Option<Dispatched<'a>> {
        let mut near_miss = None;
        let was_text = matches!(self.context, Context::Start | Context::Text);
        // Tables, OpenSudoku files and large values report each bad entry themselves, so their
        // text is not searched for puzzles that were passed over.
        let is_searched = was_text || matches!(self.context, Context::List);
        let was_large = matches!(self.context, Context::Large(_));
        let parsed = match &mut self.context {
            Context::List => list::next_item(text).map(|item| match item {
                Item::Read(parsed) => parsed,
                Item::End(rest) => self.enter(Context::Text, rest),
            }),
            Context::Large(pieces) => Ok(match pieces.read_next(text) {
                Item::Read(parsed) => parsed,
                Item::End(rest) => self.enter(Context::Text, rest),
            }),
            Context::Table(columns) => Ok(columns
                .read_rows(text)
                .unwrap_or_else(|| self.enter(Context::Text, text))),
            Context::OpenSudoku(games) if games.has_ended => Ok(self.enter(Context::Text, text)),
            Context::OpenSudoku(games) => games.step(text),
            Context::Start | Context::Text | Context::Ended => {
                self.read_any_format(text, reach, &mut near_miss)?
            }
        };
        let mut parsed = parsed.unwrap_or_else(|fault| {
            self.context = Context::Ended;
            Parsed::one(Err(fault), text)
        });
        let taken = before(text, parsed.rest);
        if was_text && !parsed.found.is_empty() {
            self.heading.read_label(split_line(taken).0);
        }
        self.apply_surroundings(&mut parsed);
        let is_searched = is_searched
            && !nested::ron::starts_with_history(taken.trim_start_matches([',', ' ', '\n']));
        let mentions = if is_searched {
            self.mentions.find(taken, &parsed.found)
        } else {
            Vec::new()
        };
        let counted = if was_large { 0 } else { taken.len() };
        Some(Dispatched {
            parsed,
            counted,
            near_miss,
            mentions,
        })
    }

    /// Offers `text` to each format in turn. Returns `None` if a value goes on past `reach` bytes.
    fn read_any_format<'a>(
        &mut self,
        text: &'a str,
        reach: usize,
        near_miss: &mut Option<Fault<'a>>,
    ) -> Option<Result<Parsed<'a>, Fault<'a>>> {
        if let Some(parsed) = self.read_marked(text, near_miss) {
            return Some(Ok(parsed));
        }
        Some(match nested::read(text, reach) {
            Some(Outcome::Read(parsed)) => Ok(parsed),
            Some(Outcome::List(items)) => Ok(self.enter(Context::List, items)),
            Some(Outcome::Large(pieces, start)) => Ok(self.enter(Context::Large(pieces), start)),
            Some(Outcome::TooLong(_)) if reach < WIDE_WINDOW => return None,
            Some(Outcome::TooLong(fault) | Outcome::TooDeep(fault)) => Err(fault),
            Some(Outcome::NearMiss(fault)) => {
                *near_miss = Some(fault);
                self.read_plain(text, near_miss)
            }
            None => self.read_plain(text, near_miss),
        })
    }

    /// Gives entries the title above them, and refuses one that has rules under it that were not read.
    fn apply_surroundings(&mut self, parsed: &mut Parsed) {
        for found in &mut parsed.found {
            if let Ok(entry) = found {
                self.heading.apply(entry);
                self.has_read_records |= !entry.form.is_bare();
            }
            self.heading.end_puzzle();
        }
        if let Some(last) = parsed.found.last_mut()
            && let Ok(entry) = last
            && let Some(variant) = variants::missing_from(entry.game.layout().rules(), parsed.rest)
        {
            *last = Err(Fault::new(
                parsed.rest.trim_start(),
                variants::refusal(variant),
            ));
        }
    }

    fn enter<'a>(&mut self, context: Context, rest: &'a str) -> Parsed<'a> {
        self.context = context;
        Parsed::nothing(rest)
    }

    /// Reads the formats that can be told from their first line or two.
    fn read_marked<'a>(
        &mut self,
        text: &'a str,
        near_miss: &mut Option<Fault<'a>>,
    ) -> Option<Parsed<'a>> {
        let (line, rest) = split_line(text);
        let context = std::mem::replace(&mut self.context, Context::Text);
        if let Some(parsed) = iss::read(text).or_else(|| self.read_variant(text, line, rest)) {
            return Some(parsed);
        }
        if let Some(found) = self
            .lines
            .read_quickly(line)
            .or_else(|| link::read_gnome_code(line))
        {
            return Some(Parsed::one(found, rest));
        }
        if let Some(rest) = self.skip_comment(text, near_miss) {
            return Some(self.enter(context, rest));
        }
        if line.starts_with("```y") {
            return Some(self.enter(Context::Start, rest));
        }
        match xml::read(text) {
            Some(XmlDocument::Whole(parsed)) => Some(parsed),
            Some(XmlDocument::Last(found)) => {
                self.context = Context::Ended;
                Some(Parsed::one(found, text))
            }
            Some(XmlDocument::OpenSudoku(rest)) => {
                Some(self.enter(Context::OpenSudoku(GameReader::default()), rest))
            }
            None => matches!(context, Context::Start)
                .then(|| yaml::read(text))
                .flatten()
                .or_else(|| html::read(text))
                .or_else(|| solo::read_save(text))
                .or_else(|| sdk::read(text))
                .or_else(|| sheet::read(text)),
        }
    }

    /// Reads a variant in plain text, whose parts the other formats would take for classic puzzles.
    fn read_variant<'a>(&self, text: &'a str, line: &str, rest: &str) -> Option<Parsed<'a>> {
        // A row of a sheet may be all tabs.
        let is_blank = line.trim_start_matches(' ').is_empty();
        if is_blank || line.starts_with("{\"") || line.len() > labelled::LONGEST_LINE {
            return None;
        }
        let is_titled = line.starts_with(|c: char| !c.is_ascii_digit() && c != '.');
        if let Some(parsed) = is_titled.then(|| samurai::read_labelled(text)).flatten() {
            return Some(parsed);
        }
        if self.expected_layouts.is_empty() && self.lines.goes_on(line, rest) {
            return None;
        }
        variant_text::read(text, &self.expected_layouts)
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
        if let Some(rest) = nested::after_preamble(from(text, content)) {
            return Some(rest);
        }
        // `#12` numbers a puzzle.
        let is_hash = content
            .strip_prefix('#')
            .is_some_and(|rest| !rest.starts_with(char::is_numeric));
        if is_hash && content.len() > 22 && !content.contains(' ') && !line::resembles(content) {
            *near_miss = Some(Fault::new(content, text!(read_gnome_code)));
        }
        // A row of a sheet may be all tabs, and one of a grid all spaces.
        let may_be_row = line.contains("\t\t\t") || line.len() == 9;
        let is_skipped =
            is_hash || content.starts_with("//") || (content.is_empty() && !may_be_row);
        is_skipped.then(|| {
            self.heading.read_line(content);
            rest
        })
    }
}

fn near_miss_in(prose: &str) -> Option<Fault<'_>> {
    if let Some(link) = link::all_in(prose).next() {
        return Some(link::why_no_puzzle(link));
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

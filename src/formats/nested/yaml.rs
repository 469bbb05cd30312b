//! YAML. Nearly any text is valid YAML, so it counts only where it clearly holds puzzles.

use yaml_rust2::parser::{Event, Parser};

use super::tree::{DEEPEST, Node, NodeKind};
use super::{puzzles, rules};
use crate::formats::entry::{EntryResult, Parsed};
use crate::formats::slices::{head, split_line};
use crate::formats::source::WINDOW;

/// Reads from the start of `text` to its end, or to the end of a block of code in Markdown.
pub(in crate::formats) fn read(text: &str) -> Option<Parsed<'_>> {
    let first = split_line(text).0;
    let key = first
        .trim_start_matches("- ")
        .split_once(':')
        .map_or("", |(key, _)| key);
    let is_key =
        key.starts_with(char::is_lowercase) && !key.contains(' ') && !first.contains("://");
    (is_key || first == "---" || first.starts_with("- - ")).then_some(())?;
    let length = head(text, WINDOW).find("\n```").unwrap_or(text.len());
    let (yaml, rest) = text.split_at((length <= WINDOW).then_some(length)?);
    let mut builder = Builder {
        parser: Parser::new_from_str(yaml),
        lines: yaml.lines().collect(),
    };
    let mut found = Vec::new();
    loop {
        match builder.parser.next_token().ok()?.0 {
            Event::StreamEnd => return (!found.is_empty()).then_some(Parsed { found, rest }),
            Event::DocumentStart => found.extend(read_document(&builder.node(0).ok()??)?),
            _ => {}
        }
    }
}

/// `None` leaves the text to the other formats, which make more of a puzzle among other words.
fn read_document<'a>(root: &Node<'a>) -> Option<Vec<EntryResult<'a>>> {
    let found = (root.string().is_none() && puzzles::holds_a_grid(root))
        .then(|| puzzles::read_root(root))?;
    let records = root.items().unwrap_or(std::slice::from_ref(root));
    let has_rules = records
        .iter()
        .any(|record| rules::check_classic(record).is_err());
    let is_sound = |entry: &EntryResult| {
        entry
            .as_ref()
            .err()
            .is_none_or(|fault| !fault.readings.is_empty())
    };
    (has_rules || found.iter().all(is_sound)).then_some(found)
}

struct Builder<'a> {
    parser: Parser<std::str::Chars<'a>>,
    lines: Vec<&'a str>,
}

struct NotYaml;

impl<'a> Builder<'a> {
    /// The next value, or `None` at the end of a list or a map.
    fn node(&mut self, depth: usize) -> Result<Option<Node<'a>>, NotYaml> {
        let (event, place) = self.parser.next_token().or(Err(NotYaml))?;
        let line = self
            .lines
            .get(place.line().saturating_sub(1))
            .or(self.lines.last());
        let text = line.ok_or(NotYaml)?.trim_start();
        let mut inner = || {
            std::iter::from_fn(|| self.node(depth + 1).transpose()).collect::<Result<Vec<_>, _>>()
        };
        let kind = match event {
            _ if depth > DEEPEST => return Err(NotYaml),
            Event::Scalar(word, ..) => NodeKind::Text(word),
            Event::SequenceStart(..) => NodeKind::Items(inner()?),
            Event::MappingStart(..) => {
                let mut inner = inner()?.into_iter();
                NodeKind::Fields(
                    std::iter::from_fn(|| Some((inner.next()?.word().to_owned(), inner.next()?)))
                        .collect(),
                )
            }
            Event::SequenceEnd | Event::MappingEnd => return Ok(None),
            // An alias is never followed, so it cannot make the tree swell.
            _ => NodeKind::Atom,
        };
        Ok(Some(Node {
            text,
            wrapper: "".into(),
            kind,
        }))
    }
}

//! RON's syntax. It is parsed a level at a time, so that each value stays a slice of the text.

use std::fmt;
use std::marker::PhantomData;

use ron::error::SpannedError;
use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::formats::error::{Fault, excerpt};
use crate::formats::nested::stop::{Stop, blame_missing_quote};
use crate::formats::nested::tree::{DEEPEST, Node, NodeKind};
use crate::formats::slices::{before, head, split_line};
use crate::formats::source::WINDOW;
use crate::rules::Constraint;
use crate::text::{Text, printable, text};

pub(in crate::formats::nested) fn parse(text: &str) -> Result<Node<'_>, Fault<'_>> {
    take_apart(deserialize(text)?, 0)
}

/// The value that `text` starts with.
pub(in crate::formats::nested) fn extent(text: &str) -> Result<&str, Stop<'_>> {
    // At each bracket the parser may look to the end of its text, so it gets no more than it needs.
    for reach in [WINDOW >> 7, WINDOW >> 3, WINDOW] {
        let start = head(text, reach);
        let mut parser = ron::Deserializer::from_str(start).or(Err(Stop::NoValue))?;
        let is_cut =
            |parser: &ron::Deserializer| start.len() < text.len() && parser.remainder().len() < 64;
        match IgnoredAny::deserialize(&mut parser) {
            Err(ron::Error::ExceededRecursionLimit) => return Err(Stop::TooDeep),
            _ if is_cut(&parser) => {}
            Ok(_) => return Ok(start[..start.len() - parser.remainder().len()].trim_end()),
            Err(ron::Error::ExpectedStringEnd | ron::Error::UnclosedBlockComment)
                if start.len() < text.len() => {}
            Err(_) => return Err(Stop::NoValue),
        }
    }
    Err(Stop::TooLong)
}

/// What follows the block comment or the attribute that `text` starts with, if it does.
pub(in crate::formats) fn after_preamble(text: &str) -> Option<&str> {
    let as_ron = || {
        let start = head(text, 1 << 12);
        Some(start.len() - ron::Deserializer::from_str(start).ok()?.remainder().len())
    };
    let length = if let Some(comment) = text.strip_prefix("/*") {
        let end = head(comment, 1 << 16).find("*/")?;
        // Comments nest in RON, and do not in C.
        comment[..end]
            .contains("/*")
            .then(as_ron)
            .flatten()
            .unwrap_or(end + 4)
    } else {
        text.starts_with("#![").then(as_ron)??
    };
    (length > 0).then(|| &text[length..])
}

/// Skips spaces, commas and comments.
pub(in crate::formats::nested) fn skip_filler(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        let after_line = || text.starts_with("//").then(|| split_line(text).1);
        match after_preamble(text).or_else(after_line) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// `text`, with each string in a list spelled out, so that it can be borrowed as it stands.
pub(super) fn without_escapes(text: &str) -> Option<String> {
    fn strings<'n, 'a>(node: &'n Node<'a>, found: &mut Vec<&'n Node<'a>>) {
        for item in node.items().unwrap_or_default() {
            found.extend(item.string().and(Some(item)));
            strings(item, found);
        }
        node.fields()
            .iter()
            .for_each(|(_, value)| strings(value, found));
    }
    let (tree, mut found) = (text.contains('\\').then(|| parse(text).ok())??, Vec::new());
    strings(&tree, &mut found);
    let (mut plain, mut rest) = (String::new(), text);
    for string in found {
        let earlier = before(rest, string.text);
        plain.extend([earlier, "r#\"", string.word(), "\"#"]);
        rest = &rest[earlier.len() + string.text.len()..];
    }
    Some(plain + rest)
}

pub(super) fn deserialize<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Fault<'a>> {
    ron::from_str(text).map_err(|error| explain(text, &error))
}

/// These let a rule be written `Cage(total: 7, …)`, and not `Cage((total: Some(7), …))`.
pub(super) fn rule_options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::UNWRAP_VARIANT_NEWTYPES | Extensions::IMPLICIT_SOME)
}

pub(super) fn deserialize_rule(text: &str) -> Result<Constraint, Fault<'_>> {
    rule_options()
        .from_str(text)
        .map_err(|error| explain(text, &error))
}

pub(super) fn text_of(raw: &RawValue) -> &str {
    raw.trim().get_ron()
}

fn take_apart(raw: &RawValue, depth: usize) -> Result<Node<'_>, Fault<'_>> {
    let (text, take_apart) = (text_of(raw), |inner| take_apart(inner, depth + 1));
    let fields = |fields: Vec<_>| -> Result<_, _> {
        let fields = fields
            .into_iter()
            .map(|(name, value)| Ok((name, take_apart(value)?)));
        fields.collect::<Result<_, _>>().map(NodeKind::Fields)
    };
    let kind = match text.bytes().last() {
        _ if depth > DEEPEST => return Err(Stop::TooDeep.fault(text)),
        Some(b'"' | b'#') => ron::from_str(text).map_or(NodeKind::Atom, NodeKind::Text),
        Some(b'\'') => {
            ron::from_str(text).map_or(NodeKind::Atom, |c: char| NodeKind::Text(c.into()))
        }
        // A map's keys may be any values.
        Some(b'}') if let Ok(RawShape::<&RawValue>::Fields(pairs)) = ron::from_str(text) => {
            let name = |key: &RawValue| key.into_rust().unwrap_or_else(|_| text_of(key).to_owned());
            fields(
                pairs
                    .into_iter()
                    .map(|(key, value)| (name(key), value))
                    .collect(),
            )?
        }
        Some(b')' | b']') => match ron::from_str(text) {
            Ok(RawShape::Items(items)) => {
                return Ok(Node::of_items(
                    text,
                    items
                        .into_iter()
                        .map(take_apart)
                        .collect::<Result<_, _>>()?,
                ));
            }
            Ok(RawShape::Fields(pairs)) => fields(pairs)?,
            Err(_) => NodeKind::Atom,
        },
        _ => NodeKind::Atom,
    };
    Ok(Node::new(text, kind))
}

fn explain<'a>(text: &'a str, error: &SpannedError) -> Fault<'a> {
    let (line, column) = (error.span.end.line, error.span.end.col);
    let line = text.split('\n').nth(line.saturating_sub(1)).unwrap_or(text);
    let start = line.char_indices().nth(column.saturating_sub(1));
    let cause = match &error.code {
        ron::Error::Eof => text!(read_ron_cut_short),
        ron::Error::ExpectedStringEnd => text!(read_ron_unclosed_quote),
        ron::Error::NoSuchEnumVariant {
            found,
            outer: Some(outer),
            ..
        } if outer == "Constraint" => {
            text!(read_unknown_variant, text = excerpt(found))
        }
        code => Text::from_library(printable(&code.to_string())),
    };
    blame_missing_quote(
        text,
        Fault::new(&line[start.map_or(line.len(), |(start, _)| start)..], cause),
    )
}

/// One level of a value, whose fields have names of the type `K`.
enum RawShape<'a, K> {
    Items(Vec<&'a RawValue>),
    Fields(Vec<(K, &'a RawValue)>),
}

impl<'de, K: Deserialize<'de>> Deserialize<'de> for RawShape<'de, K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RawShapeVisitor(PhantomData))
    }
}

struct RawShapeVisitor<K>(PhantomData<K>);

impl<'de, K: Deserialize<'de>> Visitor<'de> for RawShapeVisitor<K> {
    type Value = RawShape<'de, K>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value with others inside it")
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Self::Value, D::Error> {
        Ok(RawShape::Items(vec![Deserialize::deserialize(inner)?]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        Ok(RawShape::Items(items.collect::<Result<_, _>>()?))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let fields = std::iter::from_fn(|| map.next_entry().transpose());
        Ok(RawShape::Fields(fields.collect::<Result<_, _>>()?))
    }
}

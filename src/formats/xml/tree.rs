//! An element of XML as a tree. Its attributes and the elements in it are its fields.

use std::collections::HashMap;

use super::tags::{self, Element, Tag};
use crate::formats::alphabet::plain_text;
use crate::formats::error::{Fault, excerpt};
use crate::formats::nested::tree::{DEEPEST, Node, NodeKind};
use crate::text::{Text, text};

/// Reads the rest of `element` from `text`, and returns what follows it too.
///
/// Elements of one name make a list.
pub(super) fn read<'a>(
    element: Element<'a>,
    mut text: &'a str,
    depth: usize,
) -> Result<(Node<'a>, &'a str), Fault<'a>> {
    if depth > DEEPEST {
        return Err(element.fault(text!(read_too_deep, levels = DEEPEST)));
    }
    let node = |kind| Node::new(element.source, kind);
    let attributes = element
        .attributes
        .into_iter()
        .map(|(name, value)| (name, vec![node(NodeKind::Text(value))]));
    let mut fields: Vec<(String, Vec<Node>)> = attributes.collect();
    let mut places = HashMap::new();
    let mut is_closed = element.is_closed;
    while !is_closed {
        let tag;
        (tag, text) = tags::next(text)?;
        let Tag::Open(inner) = tag else {
            is_closed = true;
            continue;
        };
        let place = *places.entry(inner.name.clone()).or_insert_with(|| {
            fields.push((inner.name.clone(), Vec::new()));
            fields.len() - 1
        });
        let inner_node;
        (inner_node, text) = read(inner, text, depth + 1)?;
        fields[place].1.push(inner_node);
    }
    if fields.is_empty() {
        return Ok((node(NodeKind::Text(element.text)), text));
    }
    if !element.text.is_empty() {
        fields.push(("value".to_owned(), vec![node(NodeKind::Text(element.text))]));
    }
    let field = |(name, mut all): (String, Vec<Node<'a>>)| match all.len() {
        1 => (name, all.swap_remove(0)),
        _ => (name, Node::new(all[0].text, NodeKind::Items(all))),
    };
    Ok((
        node(NodeKind::Fields(fields.into_iter().map(field).collect())),
        text,
    ))
}

/// The attribute `name` of `element`.
pub(super) fn number<'a>(element: &Node<'a>, name: &str) -> Result<usize, Fault<'a>> {
    let value = element.word_of(name);
    let cause = || {
        text!(
            read_xml_not_a_number,
            attribute = Text::verbatim(name),
            text = excerpt(value)
        )
    };
    plain_text(value)
        .parse()
        .map_err(|_| Fault::new(element.text, cause()))
}

//! XML as a flat series of tags.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use crate::formats::error::Fault;
use crate::formats::slices::{before, from};
use crate::text::{Text, printable, text};

pub(super) enum Tag<'a> {
    Open(Element<'a>),
    Close(String),
}

pub(super) struct Element<'a> {
    pub source: &'a str,
    pub name: String,
    pub attributes: Vec<(String, String)>,
    /// It has no closing tag to come.
    pub is_closed: bool,
    /// What follows the tag, up to the next.
    pub text: String,
}

impl<'a> Element<'a> {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(key, _)| key == name);
        found.map(|(_, value)| value.as_str())
    }

    pub fn fault(&self, cause: Text) -> Fault<'a> {
        Fault::new(self.source, cause)
    }
}

/// The first tag in `text`, and the text after it. The end of the text is an error.
pub(super) fn next(text: &str) -> Result<(Tag<'_>, &str), Fault<'_>> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().allow_unmatched_ends = true;
    reader.config_mut().allow_dangling_amp = true;
    let at = |position: u64| &text[text.floor_char_boundary(position as usize)..];
    loop {
        let source = at(reader.buffer_position());
        let event = reader
            .read_event()
            .map_err(|error| malformed(source, &error))?;
        let rest = at(reader.buffer_position());
        match event {
            Event::Start(tag) | Event::Empty(tag) => {
                let element = read_element(&tag, before(source, rest), rest);
                let element = element.map_err(|error| malformed(source, &error))?;
                return Ok((Tag::Open(element), from(text, rest)));
            }
            Event::End(tag) => return Ok((Tag::Close(tag.name().0.to_owned()), rest)),
            Event::Eof => return Err(Fault::new(source, text!(read_xml_cut_short))),
            _ => {}
        }
    }
}

fn read_element<'a>(
    tag: &BytesStart,
    source: &'a str,
    rest: &str,
) -> quick_xml::Result<Element<'a>> {
    let is_closed = source.ends_with("/>");
    let content = match rest.trim_start().strip_prefix("<![CDATA[") {
        _ if is_closed => "",
        Some(data) => &data[..data.find("]]>").unwrap_or_default()],
        None => &rest[..rest.find('<').unwrap_or_default()],
    };
    let mut attributes = Vec::new();
    for attribute in tag.attributes() {
        let attribute = attribute?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
        attributes.push((attribute.key.0.to_owned(), value.into_owned()));
    }
    // A stray `&` in a name is no reason to refuse the puzzles.
    let text = escape::unescape(content)
        .unwrap_or(content.into())
        .trim()
        .to_owned();
    let name = tag.name().0.to_owned();
    Ok(Element {
        source,
        name,
        attributes,
        is_closed,
        text,
    })
}

fn malformed<'a>(at: &'a str, error: &quick_xml::Error) -> Fault<'a> {
    let detail = Text::from_library(printable(&error.to_string()));
    Fault::new(at, text!(read_xml_damaged, detail))
}

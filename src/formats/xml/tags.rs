//! XML as a flat series of tags, which is all that these formats need.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use crate::formats::alphabet::plain_text;
use crate::formats::error::{Fault, excerpt};
use crate::formats::slices::{before, from};
use crate::text::{Text, printable, text};

pub(super) enum Tag<'a> {
    Open(Element<'a>),
    Close(String),
}

pub(super) struct Element<'a> {
    pub source: &'a str,
    pub name: String,
    attributes: Vec<(String, String)>,
    /// What follows the tag, up to the next.
    pub text: String,
}

impl<'a> Element<'a> {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(key, _)| key == name);
        found.map(|(_, value)| value.as_str())
    }

    pub fn number(&self, name: &str) -> Result<usize, Fault<'a>> {
        let value = self.attribute(name).unwrap_or_default();
        let cause = || {
            let attribute = Text::verbatim(name);
            text!(read_xml_not_a_number, attribute, text = excerpt(value))
        };
        plain_text(value).parse().map_err(|_| self.fault(cause()))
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
                let content = &rest[..rest.find('<').unwrap_or_default()];
                let element = read_element(&tag, &reader, before(source, rest), content);
                let element = element.map_err(|error| malformed(source, &error))?;
                return Ok((Tag::Open(element), from(text, rest)));
            }
            Event::End(tag) => return Ok((Tag::Close(name_of(tag.name().as_ref())), rest)),
            Event::Eof => return Err(Fault::new(source, text!(read_xml_cut_short))),
            _ => {}
        }
    }
}

fn read_element<'a>(
    tag: &BytesStart,
    reader: &Reader<&[u8]>,
    source: &'a str,
    content: &str,
) -> quick_xml::Result<Element<'a>> {
    let mut attributes = Vec::new();
    for attribute in tag.attributes() {
        let attribute = attribute?;
        let value =
            attribute.decoded_and_normalized_value(XmlVersion::Implicit1_0, reader.decoder())?;
        attributes.push((name_of(attribute.key.as_ref()), value.into_owned()));
    }
    // A stray `&` in a name is no reason to refuse the puzzles.
    let text = escape::unescape(content)
        .unwrap_or(content.into())
        .trim()
        .to_owned();
    let name = name_of(tag.name().as_ref());
    Ok(Element {
        source,
        name,
        attributes,
        text,
    })
}

fn name_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn malformed<'a>(at: &'a str, error: &quick_xml::Error) -> Fault<'a> {
    let detail = Text::from_library(printable(&error.to_string()));
    Fault::new(at, text!(read_xml_damaged, detail))
}

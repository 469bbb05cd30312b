//! A drawing as SVG. Its text stays text, in Inter or else the viewer's own sans-serif.

use std::io;

use quick_xml::Writer;
use quick_xml::events::BytesText;

use super::drawing::{Drawing, FontStyle, Label, Line, Patch, Rgb};
use crate::text::text;

type Xml = Writer<Vec<u8>>;

pub(super) fn write(drawing: &Drawing, title: &str) -> io::Result<String> {
    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 2);
    let (width, height) = (number(drawing.width), number(drawing.height));
    let root = xml.create_element("svg").with_attributes([
        ("xmlns", "http://www.w3.org/2000/svg"),
        ("width", &width),
        ("height", &height),
        ("viewBox", &format!("0 0 {width} {height}")),
        ("font-family", "Inter, Helvetica, Arial, sans-serif"),
        ("stroke-linecap", "square"),
    ]);
    root.write_inner_content(|xml| {
        let untitled = text!(picture_untitled).to_string();
        let name = if title.is_empty() { &untitled } else { title };
        xml.create_element("title")
            .write_text_content(BytesText::new(name))?;
        let paper = [("width", "100%"), ("height", "100%"), ("fill", "#ffffff")];
        xml.create_element("rect")
            .with_attributes(paper)
            .write_empty()?;
        drawing
            .patches
            .iter()
            .try_for_each(|patch| write_patch(xml, patch))?;
        drawing
            .lines
            .iter()
            .try_for_each(|line| write_line(xml, line))?;
        drawing
            .badges
            .iter()
            .try_for_each(|badge| write_patch(xml, badge))?;
        drawing
            .labels
            .iter()
            .try_for_each(|label| write_label(xml, label))
    })?;
    String::from_utf8(xml.into_inner()).map_err(io::Error::other)
}

fn write_patch(xml: &mut Xml, patch: &Patch) -> io::Result<()> {
    let points: Vec<String> = patch
        .corners
        .iter()
        .map(|&(x, y)| format!("{},{}", number(x), number(y)))
        .collect();
    xml.create_element("polygon")
        .with_attributes([
            ("points", &*points.join(" ")),
            ("fill", &*hex(patch.colour)),
        ])
        .write_empty()
        .map(drop)
}

fn write_line(xml: &mut Xml, line: &Line) -> io::Result<()> {
    let attributes = [
        ("x1", number(line.from.0)),
        ("y1", number(line.from.1)),
        ("x2", number(line.to.0)),
        ("y2", number(line.to.1)),
        ("stroke", hex(line.colour)),
        ("stroke-width", number(line.width)),
    ];
    let attributes = attributes
        .iter()
        .map(|(name, value)| (*name, value.as_str()));
    xml.create_element("line")
        .with_attributes(attributes)
        .write_empty()
        .map(drop)
}

fn write_label(xml: &mut Xml, label: &Label) -> io::Result<()> {
    let attributes = [
        ("x", number(label.at.0)),
        ("y", number(label.at.1)),
        ("font-size", number(label.size)),
        ("fill", hex(label.colour)),
    ];
    let style = match label.style {
        FontStyle::Regular => None,
        FontStyle::Bold => Some(("font-weight", "bold")),
        FontStyle::Italic => Some(("font-style", "italic")),
    };
    xml.create_element("text")
        .with_attributes(
            attributes
                .iter()
                .map(|(name, value)| (*name, value.as_str())),
        )
        .with_attributes(style)
        .with_attributes(label.is_centred.then_some(("text-anchor", "middle")))
        .write_text_content(BytesText::new(&label.text))
        .map(drop)
}

fn number(value: f32) -> String {
    ((value * 100.0).round() / 100.0).to_string()
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

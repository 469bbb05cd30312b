//! Pages as a PDF, with vector lines and the glyphs that they use embedded.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use krilla::color::rgb;
use krilla::embed::{AssociationKind, EmbeddedFile};
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::drawing::{Label, Line, Patch, Rgb};
use super::pages::{self, CaptionedBoard};
use super::setup::PageSetup;
use super::typesetter::{Glyph, Typesetter};
use crate::grid::DigitStyle;
use crate::text::{one_line, text};

/// A PDF that grows a page at a time.
pub(crate) struct Booklet {
    document: krilla::Document,
    typesetter: Typesetter,
    fonts: HashMap<usize, Option<Font>>,
    /// It stands at the top of each page, and may be empty.
    pub heading: String,
    is_numbered: bool,
    digits: DigitStyle,
    pages: usize,
}

impl Booklet {
    pub fn new(title: &str, is_numbered: bool, digits: DigitStyle) -> io::Result<Self> {
        let mut document = krilla::Document::new();
        document.set_metadata(
            Metadata::new()
                .title(one_line(title))
                .creator("Ninefold".into()),
        );
        Ok(Self {
            document,
            typesetter: Typesetter::new()?,
            fonts: HashMap::new(),
            heading: String::new(),
            is_numbered,
            digits,
            pages: 0,
        })
    }

    /// `boards` are no more than `setup` has room for.
    pub fn add_page(&mut self, boards: &[CaptionedBoard], setup: PageSetup) {
        self.pages += 1;
        let number = self.is_numbered.then_some(self.pages);
        let mut drawing = pages::page(boards, setup, number, self.digits, &mut self.typesetter);
        pages::add_heading(&mut drawing, &self.heading, &mut self.typesetter);
        let size = PageSettings::from_wh(drawing.width, drawing.height);
        let mut page = self.document.start_page_with(size.unwrap_or_default());
        let mut surface = page.surface();
        for patch in &drawing.patches {
            fill(&mut surface, patch);
        }
        for alike in drawing
            .lines
            .chunk_by(|a, b| (a.colour, a.width) == (b.colour, b.width))
        {
            stroke(&mut surface, alike);
        }
        surface.set_stroke(None);
        for badge in &drawing.badges {
            fill(&mut surface, badge);
        }
        for label in &drawing.labels {
            write(&mut surface, label, &mut self.typesetter, &mut self.fonts);
        }
    }

    pub fn page_count(&self) -> usize {
        self.pages
    }

    /// Attaches the puzzles as a file of this `name`.
    pub fn attach(&mut self, name: String, puzzles: String) {
        self.document.embed_file(EmbeddedFile {
            path: name,
            mime_type: None,
            description: Some(text!(pdf_attachment).to_string()),
            association_kind: AssociationKind::Source,
            data: puzzles.into_bytes().into(),
            modification_date: None,
            compress: Some(true),
            location: None,
        });
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        let bytes = self.document.finish();
        bytes.map_err(|_| io::Error::other(text!(picture_font_not_embeddable)))
    }
}

fn paint([red, green, blue]: Rgb) -> Paint {
    rgb::Color::new(red, green, blue).into()
}

fn fill(surface: &mut Surface, patch: &Patch) {
    let mut outline = PathBuilder::new();
    for (index, &(x, y)) in patch.corners.iter().enumerate() {
        if index == 0 {
            outline.move_to(x, y);
        } else {
            outline.line_to(x, y);
        }
    }
    if let Some(outline) = outline.finish() {
        surface.set_fill(Some(Fill {
            paint: paint(patch.colour),
            ..Fill::default()
        }));
        surface.draw_path(&outline);
    }
}

/// Draws lines that all look like the first.
fn stroke(surface: &mut Surface, lines: &[Line]) {
    let mut path = PathBuilder::new();
    for line in lines {
        path.move_to(line.from.0, line.from.1);
        path.line_to(line.to.0, line.to.1);
    }
    if let (Some(path), Some(first)) = (path.finish(), lines.first()) {
        surface.set_fill(None);
        surface.set_stroke(Some(Stroke {
            paint: paint(first.colour),
            width: first.width,
            line_cap: LineCap::Square,
            ..Stroke::default()
        }));
        surface.draw_path(&path);
    }
}

fn write(
    surface: &mut Surface,
    label: &Label,
    typesetter: &mut Typesetter,
    fonts: &mut HashMap<usize, Option<Font>>,
) {
    let text = typesetter.set(&label.text, label.style);
    surface.set_fill(Some(Fill {
        paint: paint(label.colour),
        ..Fill::default()
    }));
    for run in &text.runs {
        let face = &typesetter.faces[run.face];
        let load = || Font::new(Arc::clone(&face.data).into(), face.index);
        if let Some(font) = fonts.entry(run.face).or_insert_with(load) {
            let (x, y) = text.origin(run, label);
            let glyphs: Vec<KrillaGlyph> = run.glyphs.iter().map(to_krilla).collect();
            surface.draw_glyphs(
                Point::from_xy(x, y),
                &glyphs,
                font.clone(),
                &run.text,
                label.size,
                false,
            );
        }
    }
}

fn to_krilla(glyph: &Glyph) -> KrillaGlyph {
    let (id, (x, y)) = (GlyphId::new(glyph.id), glyph.offset);
    KrillaGlyph::new(id, glyph.advance, x, y, 0.0, glyph.source.clone(), None)
}

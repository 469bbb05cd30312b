//! Text to glyphs: in Inter, or in one of the system's fonts where Inter has none.

use std::collections::HashMap;
use std::io;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use skrifa::{FontRef, MetadataProvider as _};

use super::drawing::{FontStyle, Label, Point};
use super::system_fonts::SystemFonts;
use crate::fonts;
use crate::text::text;

pub(super) struct Face {
    pub data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Which font it is, in a file of several.
    pub index: u32,
    shaper: harfrust::Font,
    pub units_per_em: f32,
}

impl Face {
    fn new(data: Arc<dyn AsRef<[u8]> + Send + Sync>, index: u32) -> Option<Self> {
        let font = FontRef::from_index((*data).as_ref(), index).ok()?;
        let metrics = font.metrics(skrifa::instance::Size::unscaled(), &[][..]);
        let shaper = harfrust::Font::new(harfrust::font::Blob::from(Arc::clone(&data)), index)?;
        Some(Self {
            units_per_em: metrics.units_per_em.into(),
            data,
            index,
            shaper,
        })
    }

    pub fn bytes(&self) -> &[u8] {
        (*self.data).as_ref()
    }

    fn can_draw(&self, character: char) -> bool {
        fonts::has_outline(self.bytes(), self.index, character)
    }
}

/// Lengths are in ems, and `y` points up.
pub(super) struct Glyph {
    pub id: u32,
    pub advance: f32,
    pub offset: (f32, f32),
    /// The part of its run's text that it stands for.
    pub source: Range<usize>,
}

/// Text in one face.
pub(super) struct GlyphRun {
    pub face: usize,
    pub text: String,
    pub glyphs: Vec<Glyph>,
    /// How far along the line it starts, in ems.
    pub start: f32,
}

pub(super) struct ShapedText {
    pub runs: Vec<GlyphRun>,
    /// In ems.
    pub width: f32,
}

impl ShapedText {
    /// Where `run` starts, when this is the text of `label`.
    pub fn origin(&self, run: &GlyphRun, label: &Label) -> Point {
        let shift = if label.is_centred {
            self.width / 2.0
        } else {
            0.0
        };
        (label.at.0 + (run.start - shift) * label.size, label.at.1)
    }
}

pub(super) struct Typesetter {
    /// Inter's come first, in the order of [`FontStyle`].
    pub faces: Vec<Face>,
    /// Listed only once a title needs them.
    system: Option<SystemFonts>,
    /// The face for each character that Inter was found to lack.
    fallbacks: HashMap<char, Option<usize>>,
    /// A booklet has the same few digits thousands of times.
    digits: HashMap<(char, FontStyle), Rc<ShapedText>>,
}

impl Typesetter {
    pub fn new() -> io::Result<Self> {
        let faces =
            [fonts::REGULAR, fonts::BOLD, fonts::ITALIC].map(|data| Face::new(Arc::new(data), 0));
        let faces: Option<Vec<Face>> = faces.into_iter().collect();
        Ok(Self {
            faces: faces.ok_or_else(|| io::Error::other(text!(picture_font_damaged)))?,
            system: None,
            fallbacks: HashMap::new(),
            digits: HashMap::new(),
        })
    }

    pub fn set(&mut self, text: &str, style: FontStyle) -> Rc<ShapedText> {
        let digit = text.parse().ok().map(|digit: char| (digit, style));
        if let Some(known) = digit.and_then(|digit| self.digits.get(&digit)) {
            return Rc::clone(known);
        }
        let mut set = ShapedText {
            runs: Vec::new(),
            width: 0.0,
        };
        for (face, text) in self.split_by_face(text, style) {
            let (glyphs, start) = (shape(&text, &self.faces[face]), set.width);
            set.width += glyphs.iter().map(|glyph| glyph.advance).sum::<f32>();
            set.runs.push(GlyphRun {
                face,
                text,
                glyphs,
                start,
            });
        }
        let set = Rc::new(set);
        self.digits
            .extend(digit.map(|digit| (digit, Rc::clone(&set))));
        set
    }

    fn split_by_face(&mut self, text: &str, style: FontStyle) -> Vec<(usize, String)> {
        let (inter, mut runs) = (style as usize, Vec::<(usize, String)>::new());
        for character in text.chars() {
            // A space stays in its run, which keeps the words of Arabic or Hebrew in order.
            let current = runs
                .last()
                .map(|&(face, _)| face)
                .filter(|_| character == ' ');
            let face = current.unwrap_or_else(|| {
                if self.faces[inter].can_draw(character) {
                    inter
                } else {
                    self.fallback(character).unwrap_or(inter)
                }
            });
            match runs.last_mut() {
                Some((last, text)) if *last == face => text.push(character),
                _ => runs.push((face, character.into())),
            }
        }
        runs
    }

    fn fallback(&mut self, character: char) -> Option<usize> {
        if let Some(&known) = self.fallbacks.get(&character) {
            return known;
        }
        let loaded = self.faces.iter().position(|face| face.can_draw(character));
        let found = loaded.or_else(|| {
            let system = self.system.get_or_insert_with(SystemFonts::list);
            let font = system.font_with(character)?;
            self.faces.push(Face::new(Arc::new(font.blob), font.index)?);
            Some(self.faces.len() - 1)
        });
        *self.fallbacks.entry(character).or_insert(found)
    }
}

fn shape(text: &str, face: &Face) -> Vec<Glyph> {
    let mut buffer = harfrust::Buffer::new();
    buffer.push_str(text);
    buffer.guess_segment_properties();
    let font = harfrust::ShaperFont::new(&face.shaper);
    if harfrust::shape(&font, &mut buffer, harfrust::ShapeOptions::new()).is_err() {
        return Vec::new();
    }
    let starts = || {
        buffer
            .glyph_infos()
            .iter()
            .map(|info| info.cluster as usize)
    };
    let in_ems = |units: i32| units as f32 / face.units_per_em;
    let glyphs = buffer
        .glyph_infos()
        .iter()
        .zip(buffer.glyph_positions())
        .map(|(info, position)| {
            let start = info.cluster as usize;
            Glyph {
                id: info.glyph_id,
                advance: in_ems(position.x_advance),
                offset: (in_ems(position.x_offset), in_ems(position.y_offset)),
                source: start
                    ..starts()
                        .filter(|&next| next > start)
                        .min()
                        .unwrap_or(text.len()),
            }
        });
    glyphs.collect()
}

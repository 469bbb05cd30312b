//! Draws a puzzle as a newspaper or a program would, for the tests that read pictures.

use std::io::Cursor;

use fastrand::Rng;
use image::{DynamicImage, ImageFormat, RgbImage, RgbaImage, imageops};
use skrifa::{FontRef, MetadataProvider as _};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use crate::fonts;
use crate::grid::{DigitStyle, Game};

/// The pixels to a cell.
pub const CELL: f32 = 44.0;
/// The cells to a side of the page, and those before the grid.
const PAGE: f32 = 14.0;
pub const MARGIN: f32 = 2.5;

/// Each digit as a pen draws it in Europe. A point is two figures: across, then down.
const HAND: [&str; 9] = [
    "24 60 69",
    "12 31 50 71 73 56 19 89",
    "11 40 71 72 44 75 87 68 49 18",
    "40 16 86/63 69",
    "80 20 14 43 75 87 68 49 18",
    "70 41 23 16 28 49 78 86 64 35 16",
    "10 80 39/25 85",
    "71 50 21 23 55 77 68 49 28 17 45 73 71",
    "72 50 21 13 25 54 72 76 68 49 28",
];

type Colour = [u8; 3];

/// Ninefold's own print of `game`, in the middle of a square page.
pub fn printed(game: &Game) -> RgbImage {
    let bitmap = crate::print::bitmap(game, DigitStyle::default()).unwrap();
    let [width, height] = bitmap.size().map(|side| side as u32);
    let print =
        DynamicImage::from(RgbaImage::from_raw(width, height, bitmap.rgba().to_vec()).unwrap());
    let margin = height / 4;
    let mut page = RgbImage::from_pixel(height + 2 * margin, height + 2 * margin, [255; 3].into());
    imageops::replace(&mut page, &print.into_rgb8(), margin.into(), margin.into());
    page
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub paper: Colour,
    pub ink: Colour,
    pub pen: Colour,
    pub tint: Colour,
    pub thin_line: Colour,
}

pub const NEWSPRINT: Theme = Theme {
    paper: [232, 228, 218],
    ink: [30, 30, 34],
    pen: [40, 60, 160],
    tint: [190, 190, 186],
    thin_line: [90, 90, 90],
};

pub const DARK: Theme = Theme {
    paper: [28, 30, 38],
    ink: [240, 240, 244],
    pen: [110, 170, 255],
    tint: [44, 62, 104],
    thin_line: [64, 70, 84],
};

pub struct Page {
    pixels: Pixmap,
    theme: Theme,
    dice: Rng,
}

/// The middle of each cell that `line` fills, in cells from the page's corner, and its symbol.
fn filled(line: &str) -> impl Iterator<Item = (f32, f32, char)> {
    let place = |index: usize| index as f32 + MARGIN + 0.5;
    let symbols = line
        .chars()
        .enumerate()
        .filter(|&(_, symbol)| symbol != '.');
    symbols.map(move |(index, symbol)| (place(index % 9), place(index / 9), symbol))
}

impl Page {
    pub fn blank(theme: Theme) -> Self {
        let side = PAGE as u32 * CELL as u32;
        let mut pixels = Pixmap::new(side, side).unwrap();
        let [red, green, blue] = theme.paper;
        pixels.fill(Color::from_rgba8(red, green, blue, 255));
        let dice = Rng::with_seed(1);
        Self {
            pixels,
            theme,
            dice,
        }
    }

    /// A grey line through the middles of these cells, each by its row and its column from 1.
    pub fn with_line(mut self, cells: &[(usize, usize)], width: f32) -> Self {
        for &[from, to] in cells.array_windows() {
            let [top, left] = [from.0.min(to.0), from.1.min(to.1)]
                .map(|at| MARGIN + at as f32 - 0.5 - width / 2.0);
            let [down, across] =
                [from.0.abs_diff(to.0), from.1.abs_diff(to.1)].map(|cells| cells as f32 + width);
            self.fill([left, top, across, down], self.theme.tint);
        }
        self
    }

    /// A black dot on the right side of each of these cells.
    pub fn with_dots(mut self, cells: &[(usize, usize)]) -> Self {
        for &(row, column) in cells {
            let centre = (MARGIN + column as f32, MARGIN + row as f32 - 0.5);
            self.glyph('•', fonts::BOLD, centre, 0.24, self.theme.ink);
        }
        self
    }

    /// The back of the page, as it shows through.
    pub fn showing_through(self, line: &str) -> Self {
        let ink = std::array::from_fn(|at| {
            self.theme.paper[at] - (self.theme.paper[at] - self.theme.ink[at]) / 6
        });
        let back = Self::blank(Theme { ink, ..self.theme })
            .printed(line)
            .image();
        let back = imageops::blur(&imageops::flip_horizontal(&back), 1.2);
        let mut page = self;
        for (pixel, behind) in page.pixels.data_mut().chunks_mut(4).zip(back.pixels()) {
            pixel
                .iter_mut()
                .zip(behind.0)
                .for_each(|(own, behind)| *own = behind.min(*own));
        }
        page
    }

    /// Answers that differ from the clues only in their weight.
    pub fn typed_in_black(self, line: &str) -> Self {
        let ink = self.theme.ink;
        self.set(line, fonts::REGULAR, ink)
    }

    /// A puzzle among other print.
    pub fn newspaper(clues: &str) -> Self {
        Self::blank(NEWSPRINT)
            .with_prose()
            .ruled(9, 3)
            .printed(clues)
    }

    /// Every `heavy`th line is heavy.
    pub fn ruled(mut self, cells: usize, heavy: usize) -> Self {
        for line in 0..=cells {
            let (width, colour) = match line % heavy {
                0 => (0.08, self.theme.ink),
                _ => (0.025, self.theme.thin_line),
            };
            let at = MARGIN + 9.0 * line as f32 / cells as f32 - width / 2.0;
            self.fill([at, MARGIN, width, 9.0], colour);
            self.fill([MARGIN, at, 9.0, width], colour);
        }
        self
    }

    /// Tints the cells that `line` fills.
    pub fn tinted(mut self, line: &str) -> Self {
        for (x, y, _) in filled(line) {
            self.fill([x - 0.5, y - 0.5, 1.0, 1.0], self.theme.tint);
        }
        self
    }

    pub fn printed(self, line: &str) -> Self {
        let ink = self.theme.ink;
        self.set(line, fonts::BOLD, ink)
    }

    /// Answers as a program shows them.
    pub fn typed(self, line: &str) -> Self {
        let pen = self.theme.pen;
        self.set(line, fonts::REGULAR, pen)
    }

    fn set(mut self, line: &str, font: &[u8], colour: Colour) -> Self {
        for (x, y, symbol) in filled(line) {
            self.glyph(symbol, font, (x, y), 0.48, colour);
        }
        self
    }

    /// Puts a few pencil marks in each cell that `line` leaves empty.
    pub fn with_notes(mut self, line: &str) -> Self {
        let empty: String = line
            .chars()
            .map(|c| if c == '.' { 'x' } else { '.' })
            .collect();
        for (x, y, _) in filled(&empty) {
            for _ in 0..self.dice.usize(1..6) {
                let index = self.dice.u8(0..9);
                let offset = |step: u8| (f32::from(step) - 1.0) * 0.29;
                let centre = (x + offset(index % 3), y + offset(index / 3));
                self.glyph(
                    char::from(b'1' + index),
                    fonts::REGULAR,
                    centre,
                    0.19,
                    self.theme.ink,
                );
            }
        }
        self
    }

    /// Lines of small print above and below where the grid goes.
    pub fn with_prose(mut self) -> Self {
        for y in [0.6, 1.1, 1.6, 2.1, 12.0, 12.5, 13.0] {
            for column in 2..45 {
                let (letter, x) = (self.dice.alphanumeric(), column as f32 * 0.3);
                if self.dice.u8(..6) > 0 {
                    self.glyph(letter, fonts::REGULAR, (x, y), 0.26, self.theme.ink);
                }
            }
        }
        self
    }

    pub fn written(mut self, line: &str) -> Self {
        for (x, y, symbol) in filled(line) {
            self.pen(symbol, (x, y), 0.62);
        }
        self
    }

    /// Writes three digits over each other in each of these cells, which leaves them in doubt.
    pub fn overwritten(mut self, cells: &[(usize, usize)]) -> Self {
        for &(row, column) in cells {
            for symbol in ['2', '5', '4'] {
                self.pen(
                    symbol,
                    (MARGIN + column as f32 - 0.5, MARGIN + row as f32 - 0.5),
                    0.62,
                );
            }
        }
        self
    }

    /// Writes two small digits side by side, at the top of each cell that `line` fills.
    pub fn pencilled(mut self, line: &str, [first, second]: [char; 2]) -> Self {
        for (x, y, _) in filled(line) {
            self.pen(first, (x - 0.2, y - 0.2), 0.34);
            self.pen(second, (x + 0.14, y - 0.2), 0.34);
        }
        self
    }

    fn pen(&mut self, symbol: char, (x, y): (f32, f32), height: f32) {
        let mut sway = |most: f32| (2.0 * self.dice.f32() - 1.0) * most;
        let (height, slant) = (height * (1.0 + sway(0.13)), 0.12 + sway(0.1));
        let (x, y) = (x + sway(0.1 * height), y + sway(0.1 * height));
        let mut path = PathBuilder::new();
        for stroke in HAND[symbol as usize - '1' as usize].split('/') {
            for (index, point) in stroke.split(' ').enumerate() {
                let [across, down] = [0, 1]
                    .map(|at| (f32::from(point.as_bytes()[at] - b'0') - 4.5) / 9.0 + sway(0.03));
                let reach = if index == 0 {
                    PathBuilder::move_to
                } else {
                    PathBuilder::line_to
                };
                reach(
                    &mut path,
                    x + (0.7 * across - slant * down) * height,
                    y + down * height,
                );
            }
        }
        let nib = Stroke {
            width: 0.045,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        let (path, pen) = (path.finish().unwrap(), paint(self.theme.pen));
        self.pixels
            .stroke_path(&path, &pen, &nib, Transform::from_scale(CELL, CELL), None);
    }

    /// Prints two digits over each other, which leaves a cell that may be either.
    pub fn smudged(
        mut self,
        (row, column): (usize, usize),
        digits: [char; 2],
        second_share: f32,
    ) -> Self {
        let centre = (MARGIN + column as f32 - 0.5, MARGIN + row as f32 - 0.5);
        let [first, second] = digits.map(|digit| {
            let mut copy = Self::blank(self.theme);
            copy.pixels = self.pixels.clone();
            copy.glyph(digit, fonts::BOLD, centre, 0.48, self.theme.ink);
            copy.pixels
        });
        let pairs = first.data().iter().zip(second.data());
        for (byte, (&a, &b)) in self.pixels.data_mut().iter_mut().zip(pairs) {
            *byte = (f32::from(a) + (f32::from(b) - f32::from(a)) * second_share) as u8;
        }
        self
    }

    pub fn image(&self) -> RgbImage {
        let (side, bytes) = (self.pixels.width(), self.pixels.data().to_vec());
        DynamicImage::from(RgbaImage::from_raw(side, side, bytes).unwrap()).into_rgb8()
    }

    pub fn png(&self) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        self.image().write_to(&mut file, ImageFormat::Png).unwrap();
        file.into_inner()
    }

    fn fill(&mut self, [left, top, width, height]: [f32; 4], colour: Colour) {
        let path = PathBuilder::from_rect(Rect::from_xywh(left, top, width, height).unwrap());
        let place = Transform::from_scale(CELL, CELL);
        self.pixels
            .fill_path(&path, &paint(colour), FillRule::Winding, place, None);
    }

    fn glyph(
        &mut self,
        symbol: char,
        font: &[u8],
        (x, y): (f32, f32),
        height: f32,
        colour: Colour,
    ) {
        let glyph = FontRef::new(font).unwrap().charmap().map(symbol).unwrap();
        let path = fonts::outline(font, 0, glyph.to_u32()).unwrap();
        let bounds = path.bounds();
        let scale = height / bounds.height();
        let place = Transform::from_translate(
            -bounds.x() - bounds.width() / 2.0,
            -bounds.y() - bounds.height() / 2.0,
        )
        .post_scale(scale, -scale)
        .post_translate(x, y)
        .post_scale(CELL, CELL);
        self.pixels
            .fill_path(&path, &paint(colour), FillRule::Winding, place, None);
    }
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

//! Patches, lines and text on white, measured in points from the top left.

pub(super) type Point = (f32, f32);

/// Red, green and blue.
pub(super) type Rgb = [u8; 3];

pub(super) const BLACK: Rgb = [0x11, 0x11, 0x11];
pub(super) const GREY: Rgb = [0x55, 0x55, 0x55];
pub(super) const BLUE: Rgb = [0x1A, 0x4D, 0xBA];

/// The height of Inter's digits, in ems.
pub(super) const DIGIT_HEIGHT: f32 = 0.727;

pub(super) struct Drawing {
    pub width: f32,
    pub height: f32,
    /// These four lie over each other in this order.
    pub patches: Vec<Patch>,
    pub lines: Vec<Line>,
    /// Patches that lie over the lines, such as the dot between two cells.
    pub badges: Vec<Patch>,
    pub labels: Vec<Label>,
}

impl Drawing {
    pub fn new((width, height): (f32, f32)) -> Self {
        Self {
            width,
            height,
            patches: Vec::new(),
            lines: Vec::new(),
            badges: Vec::new(),
            labels: Vec::new(),
        }
    }
}

/// A filled polygon.
pub(super) struct Patch {
    pub corners: Vec<Point>,
    pub colour: Rgb,
}

/// Its ends are square, so that a frame has sharp corners.
pub(super) struct Line {
    pub from: Point,
    pub to: Point,
    pub width: f32,
    pub colour: Rgb,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum FontStyle {
    Regular,
    Bold,
    Italic,
}

pub(super) struct Label {
    pub text: String,
    /// On the baseline, at the text's start or else its middle.
    pub at: Point,
    pub is_centred: bool,
    pub size: f32,
    pub style: FontStyle,
    pub colour: Rgb,
}

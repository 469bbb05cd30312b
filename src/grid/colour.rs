//! The colours that a person can give to cells and notes.

use serde::{Deserialize, Serialize};

use crate::text::{Text, text};

/// Each has a shape of its own, for those who cannot tell them apart, and for grey print.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub(crate) enum Colour {
    #[default]
    Yellow,
    Green,
    Blue,
    Purple,
    Pink,
    Orange,
}

/// The corners of a convex polygon, clockwise, about a unit from its middle.
type Polygon = &'static [[f32; 2]];

#[rustfmt::skip]
const CIRCLE: Polygon = &[
    [0.0, -1.0], [0.5, -0.87], [0.87, -0.5], [1.0, 0.0], [0.87, 0.5], [0.5, 0.87],
    [0.0, 1.0], [-0.5, 0.87], [-0.87, 0.5], [-1.0, 0.0], [-0.87, -0.5], [-0.5, -0.87],
];

impl Colour {
    pub const ALL: [Self; 6] = [
        Self::Yellow,
        Self::Green,
        Self::Blue,
        Self::Purple,
        Self::Pink,
        Self::Orange,
    ];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Yellow => "yellow",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Purple => "purple",
            Self::Pink => "pink",
            Self::Orange => "orange",
        }
    }

    /// The polygons that together make its shape.
    pub fn shape(self) -> &'static [Polygon] {
        match self {
            Self::Yellow => &[CIRCLE],
            Self::Green => &[&[[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]]],
            Self::Blue => &[&[[0.0, -1.25], [1.2, 0.9], [-1.2, 0.9]]],
            Self::Purple => &[&[[0.0, -1.2], [1.2, 0.0], [0.0, 1.2], [-1.2, 0.0]]],
            Self::Pink => &[
                &[[-0.45, -1.1], [0.45, -1.1], [0.45, 1.1], [-0.45, 1.1]],
                &[[-1.1, -0.45], [1.1, -0.45], [1.1, 0.45], [-1.1, 0.45]],
            ],
            Self::Orange => &[&[[-1.2, -0.9], [1.2, -0.9], [0.0, 1.25]]],
        }
    }
}

impl From<Colour> for Text {
    fn from(colour: Colour) -> Self {
        text!(colour_name, name = Self::Variant(colour.name()))
    }
}

//! A picture in memory: opaque, and no larger than reading needs.

use std::ops::Deref;

use glam::{Vec2, Vec3};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::metadata::Orientation;
use image::{DynamicImage, RgbImage, RgbaImage};

use super::plane::interpolated;

/// A 4K screenshot is kept whole. A photo with more pixels has some to spare.
const MOST_KEPT: usize = 9_000_000;

/// It has at least one pixel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture(RgbImage);

impl Picture {
    /// `None` if there are no pixels.
    pub(super) fn new(image: DynamicImage, orientation: Orientation) -> Option<Self> {
        let opaque = if image.has_alpha() {
            flattened(&image.into_rgba8())?
        } else {
            image.into_rgb8()
        };
        let mut image = DynamicImage::from(Self::within(opaque, MOST_KEPT)?.0);
        image.apply_orientation(orientation);
        Some(Self(image.into_rgb8()))
    }

    /// From rows of red, green, blue and alpha bytes. `None` if they do not fit the size.
    pub fn from_rgba(width: usize, height: usize, bytes: Vec<u8>) -> Option<Self> {
        let image = RgbaImage::from_raw(width.try_into().ok()?, height.try_into().ok()?, bytes)?;
        Self::new(image.into(), Orientation::NoTransforms)
    }

    pub(super) fn from_fn(side: u32, colour: impl Fn(Vec2) -> Vec3) -> Self {
        Self(RgbImage::from_fn(side, side, |x, y| {
            let colour = colour(Vec2::new(x as f32, y as f32) + 0.5) * 255.0 + 0.5;
            colour.to_array().map(|channel| channel as u8).into()
        }))
    }

    fn within(image: RgbImage, most_pixels: usize) -> Option<Self> {
        let pixels = image.len() / 3;
        let factor = (pixels as f32 / most_pixels as f32).sqrt().ceil() as u32;
        match factor {
            0 => None,
            1 => Some(Self(image)),
            _ => Some(Self(reduced(&image, factor))),
        }
    }

    /// Nothing is lost, so it reads just the same again.
    pub fn to_png(&self) -> std::io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let encoder =
            PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Up);
        self.write_with_encoder(encoder)
            .map_err(std::io::Error::other)?;
        Ok(bytes)
    }

    /// A copy with no side longer than `longest`.
    pub fn thumbnail(&self, longest: u32) -> Self {
        Self(reduced(
            self,
            self.width().max(self.height()).div_ceil(longest),
        ))
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width() as f32, self.height() as f32)
    }

    /// Red, green and blue, from 0 to 1.
    pub(super) fn colour_at(&self, point: Vec2) -> Vec3 {
        let pixel = |x, y| Vec3::from(self.get_pixel(x as u32, y as u32).0.map(f32::from));
        interpolated(point, self.width() as usize, self.height() as usize, pixel) / 255.0
    }
}

impl Deref for Picture {
    type Target = RgbImage;

    fn deref(&self) -> &RgbImage {
        &self.0
    }
}

/// Lays the picture on white, unless all its ink is light.
fn flattened(image: &RgbaImage) -> Option<RgbImage> {
    let (pixels, _) = image.as_chunks::<4>();
    let (mut solid, mut dark) = (0_usize, 0);
    for &[_, green, _, alpha] in pixels {
        solid += usize::from(alpha > 127);
        dark += usize::from(alpha > 127 && green < 128);
    }
    let backdrop = if dark * 50 < solid { 0 } else { 255 };
    let blend = |&[red, green, blue, alpha]: &[u8; 4]| {
        let alpha = u16::from(alpha);
        [red, green, blue].map(|c| ((u16::from(c) * alpha + backdrop * (255 - alpha)) / 255) as u8)
    };
    let blended: Vec<[u8; 3]> = pixels.iter().map(blend).collect();
    RgbImage::from_raw(image.width(), image.height(), blended.into_flattened())
}

/// Averages square blocks, which is several times faster than a general filter.
fn reduced(image: &RgbImage, factor: u32) -> RgbImage {
    let (width, height) = (
        image.width().div_ceil(factor),
        image.height().div_ceil(factor),
    );
    let mut small = RgbImage::new(width, height);
    let (factor, stride) = (factor as usize, 3 * image.width() as usize);
    let mut sums = vec![0_u32; stride];
    let bands = image.chunks(factor * stride);
    for (band, row) in bands.zip(small.chunks_exact_mut(3 * width as usize)) {
        sums.fill(0);
        for line in band.chunks_exact(stride) {
            for (sum, &byte) in sums.iter_mut().zip(line) {
                *sum += u32::from(byte);
            }
        }
        let blocks = sums.as_chunks::<3>().0.chunks(factor);
        let lines = (band.len() / stride) as f32;
        for (block, pixel) in blocks.zip(row.as_chunks_mut::<3>().0) {
            let total: Vec3 = block
                .iter()
                .map(|sum| Vec3::from(sum.map(|c| c as f32)))
                .sum();
            let mean = total / (lines * block.len() as f32) + 0.5;
            *pixel = mean.to_array().map(|channel| channel as u8);
        }
    }
    small
}

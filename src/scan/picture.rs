//! A picture in memory: opaque, and no larger than reading needs.

use std::ops::Deref;

use glam::{Vec2, Vec3};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView as _, RgbImage, RgbaImage};
use rayon::prelude::*;

use super::plane::interpolated;

/// A 4K screenshot is kept whole. A photo with more pixels has some to spare.
const MOST_KEPT: usize = 9_000_000;

/// It has at least one pixel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture(RgbImage);

impl Picture {
    /// `None` if there are no pixels.
    pub(super) fn new(image: DynamicImage, orientation: Orientation) -> Option<Self> {
        let pixels = u64::from(image.width()) * u64::from(image.height());
        let factor = (pixels as f32 / MOST_KEPT as f32).sqrt().ceil() as u32;
        let mut image = DynamicImage::from(match image {
            _ if pixels == 0 => return None,
            DynamicImage::ImageRgb8(image) if factor == 1 => image,
            DynamicImage::ImageRgb8(image) => reduced(&image, factor),
            image => opaque(&image, factor)?,
        });
        image.apply_orientation(orientation);
        Some(Self(image.into_rgb8()))
    }

    pub fn blank() -> Self {
        Self(RgbImage::from_pixel(1, 1, [255; 3].into()))
    }

    /// From rows of red, green, blue and alpha bytes. `None` if they do not fit the size.
    pub fn from_rgba(width: usize, height: usize, bytes: Vec<u8>) -> Option<Self> {
        let image = RgbaImage::from_raw(width.try_into().ok()?, height.try_into().ok()?, bytes)?;
        Self::new(image.into(), Orientation::NoTransforms)
    }

    /// From rows of pixels that are known to be opaque, each with an alpha byte to pass over.
    pub(super) fn from_opaque(width: u32, height: u32, bytes: &[u8]) -> Option<Self> {
        let pixels: Vec<[u8; 3]> = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&[red, green, blue, _]| [red, green, blue])
            .collect();
        Self::new(
            RgbImage::from_raw(width, height, pixels.into_flattened())?.into(),
            Orientation::NoTransforms,
        )
    }

    pub(super) fn from_fn(side: u32, colour: impl Fn(Vec2) -> Vec3) -> Self {
        Self(RgbImage::from_fn(side, side, |x, y| {
            let colour = colour(Vec2::new(x as f32, y as f32) + 0.5) * 255.0 + 0.5;
            colour.to_array().map(|channel| channel as u8).into()
        }))
    }

    /// It is small, and holds nothing but the pixels.
    pub fn to_jpeg(&self) -> std::io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 80))
            .map_err(std::io::Error::other)?;
        Ok(bytes)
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

/// Reduces a picture of any other kind of pixel, a strip at a time, so that no second copy is held.
fn opaque(image: &DynamicImage, factor: u32) -> Option<RgbImage> {
    let ((width, height), backdrop) = (image.dimensions(), backdrop(image));
    let (mut bytes, rows) = (Vec::new(), 32 * factor);
    for top in (0..height).step_by(rows as usize) {
        let strip = image.crop_imm(0, top, width, rows).into_rgba8();
        bytes.extend_from_slice(&reduced(&flattened(&strip, backdrop)?, factor));
    }
    RgbImage::from_raw(width.div_ceil(factor), height.div_ceil(factor), bytes)
}

/// What lies behind a transparent picture: white, unless all its ink is light.
fn backdrop(image: &DynamicImage) -> u16 {
    let (width, height) = image.dimensions();
    let places = |length: u32| (0..length).step_by(length.div_ceil(500) as usize);
    let (mut solid, mut dark) = (0_usize, 0);
    for (x, y) in places(height).flat_map(|y| places(width).map(move |x| (x, y))) {
        let [_, green, _, alpha] = image.get_pixel(x, y).0;
        solid += usize::from(alpha > 127);
        dark += usize::from(alpha > 127 && green < 128);
    }
    if dark * 50 < solid { 0 } else { 255 }
}

fn flattened(image: &RgbaImage, backdrop: u16) -> Option<RgbImage> {
    let (pixels, _) = image.as_chunks::<4>();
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
    let bands = image.par_chunks(factor * stride);
    let rows = bands.zip(small.par_chunks_exact_mut(3 * width as usize));
    rows.for_each(|(band, row)| {
        let mut sums = vec![0_u32; stride];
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
    });
    small
}

//! A picture's brightness, at several sizes.

use std::ops::{Add, Mul, Sub};

use glam::{Vec2, Vec3};
use image::RgbImage;
use rayon::prelude::*;

/// What red, green and blue each add to brightness.
pub(super) const LUMINANCE: Vec3 = Vec3::new(0.3, 0.59, 0.11);

/// Brightness from 0 to 1. Points are in the pixels of the picture, whatever the plane's own size.
pub(super) struct Plane {
    pub width: usize,
    pub height: usize,
    values: Vec<f32>,
    /// The picture's pixels to one of the plane's.
    pub scale: f32,
}

impl Plane {
    fn of(picture: &RgbImage) -> Self {
        let (pixels, _) = picture.as_chunks::<3>();
        let brightness = |pixel: &[u8; 3]| Vec3::from(pixel.map(f32::from)).dot(LUMINANCE) / 255.0;
        Self {
            width: picture.width() as usize,
            height: picture.height() as usize,
            values: pixels.par_iter().map(brightness).collect(),
            scale: 1.0,
        }
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut values = Vec::with_capacity(width * height);
        for rows in self.values.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let blocks = upper
                .as_chunks::<2>()
                .0
                .iter()
                .zip(lower.as_chunks::<2>().0);
            values.extend(blocks.map(|([a, b], [c, d])| (a + b + c + d) / 4.0));
        }
        Self {
            width,
            height,
            values,
            scale: 2.0 * self.scale,
        }
    }

    pub fn row(&self, y: usize) -> &[f32] {
        &self.values[y * self.width..][..self.width]
    }

    /// Past the plane's edge, the edge goes on.
    pub fn at(&self, point: Vec2) -> f32 {
        let value = |x, y| self.values[y * self.width + x];
        interpolated(point / self.scale, self.width, self.height, value)
    }
}

/// Blends the four pixels round `point`.
pub(super) fn interpolated<T>(
    point: Vec2,
    width: usize,
    height: usize,
    pixel: impl Fn(usize, usize) -> T,
) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    let last = Vec2::new(width as f32, height as f32) - 1.0;
    let Vec2 { x, y } = (point - 0.5).max(Vec2::ZERO).min(last);
    // A float becomes an `i32` in one instruction, but a `usize` in several.
    let (left, top) = (x as i32 as usize, y as i32 as usize);
    let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
    let blend = |from: T, to: T, share: f32| from + (to - from) * share;
    let row = |at| blend(pixel(left, at), pixel(right, at), x - x as i32 as f32);
    blend(row(top), row(bottom), y - y as i32 as f32)
}

/// The picture's plane, and each half of the one before.
pub(super) struct Pyramid {
    planes: Vec<Plane>,
}

impl Pyramid {
    /// A smaller plane has no room for a grid.
    const SHORTEST_SIDE: usize = 100;

    pub fn of(picture: &RgbImage) -> Self {
        let halved = |plane: &Plane| {
            (plane.width.min(plane.height) >= 2 * Self::SHORTEST_SIDE).then(|| plane.halved())
        };
        let planes = std::iter::successors(Some(Plane::of(picture)), halved).collect();
        Self { planes }
    }

    pub fn smallest_first(&self) -> impl Iterator<Item = &Plane> {
        self.planes.iter().rev()
    }

    /// The smallest plane on which `length` still spans this many `pixels`.
    pub fn showing(&self, length: f32, pixels: f32) -> &Plane {
        let mut planes = self.smallest_first();
        let fitting = planes.find(|plane| length / plane.scale >= pixels);
        fitting.unwrap_or(&self.planes[0])
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.planes[0].width as f32, self.planes[0].height as f32)
    }
}

//! Does to a page what a hand-held camera does.

use fastrand::Rng;
use glam::Vec2;
use image::{RgbImage, imageops};

#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    /// In radians.
    pub roll: f32,
    /// How much further away one side of the page is than its middle, as a share.
    pub tilt: Vec2,
    /// How far the page bends out of line, as a share of its side.
    pub curl: f32,
    /// The share of the light that a shadow takes from a part of the page.
    pub shadow: f32,
    /// In pixels.
    pub blur: f32,
    /// As a share of white.
    pub noise: f32,
}

impl Camera {
    /// One with every fault, each to some degree.
    pub fn any(seed: u64) -> Self {
        let mut dice = Rng::with_seed(seed);
        let mut between = |low: f32, high: f32| low + (high - low) * dice.f32();
        Self {
            roll: between(-0.3, 0.3),
            tilt: Vec2::new(between(-0.3, 0.3), between(-0.3, 0.3)),
            curl: between(-0.025, 0.025),
            shadow: between(0.2, 0.55),
            blur: between(0.5, 1.4),
            noise: between(0.01, 0.04),
        }
    }

    pub fn shoot(self, page: &RgbImage) -> RgbImage {
        const TABLE: image::Rgb<u8> = image::Rgb([110, 80, 60]);
        let (side, mut dice) = (page.width(), Rng::with_seed(2));
        let from_middle = |x: u32, y: u32| Vec2::new(x as f32, y as f32) / side as f32 - 0.5;
        let mut photo = RgbImage::from_fn(side, side, |x, y| {
            let turned = Vec2::from_angle(self.roll).rotate(from_middle(x, y)) * 1.1;
            let flat = turned / (1.0 + self.tilt.dot(turned));
            let on_page =
                flat + self.curl * Vec2::new((5.0 * flat.y).cos(), (8.0 * flat.x).sin()) + 0.5;
            imageops::sample_bilinear(page, on_page.x, on_page.y).unwrap_or(TABLE)
        });
        if self.blur > 0.0 {
            photo = imageops::blur(&photo, self.blur);
        }
        for (x, y, pixel) in photo.enumerate_pixels_mut() {
            let shade = (from_middle(x, y).dot(Vec2::new(14.0, 6.0))).clamp(0.0, 1.0);
            let grain = (dice.f32() - dice.f32()) * self.noise * 255.0;
            pixel.0 = pixel
                .0
                .map(|c| (f32::from(c) * (1.0 - self.shadow * shade) + grain) as u8);
        }
        photo
    }
}

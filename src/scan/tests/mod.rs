//! The whole way from pixels to a draft, on pictures that the tests draw and spoil themselves.

mod files;
mod photos;
mod planted;
mod refusals;
mod rules;
mod screenshots;
mod variants;

use glam::Vec2;
use image::RgbImage;
use image::metadata::Orientation;

use super::*;
use crate::grid::Contents;
use crate::solve::Monitor;
use crate::testing::camera::Camera;
use crate::testing::page::{self, DARK, NEWSPRINT, Page};
use crate::testing::{GENTLE, GENTLE_SOLVED, cell, changed, digit, gentle_answers};

fn picture(image: RgbImage) -> Picture {
    Picture::new(image.into(), Orientation::NoTransforms).unwrap()
}

/// Its main puzzle.
fn scan(picture: &Picture) -> Result<Scan, ScanError> {
    Ok(super::scan(picture, Grids::Main, &Monitor::default())?.into_main())
}

fn read(image: RgbImage) -> Draft {
    scan(&picture(image)).unwrap().draft
}

/// The clues, and the clues and answers together.
fn lines(draft: &Draft) -> [String; 2] {
    let game = &draft.game;
    [game.clues(), game.grid(Contents::entered)].map(|grid| grid.to_string())
}

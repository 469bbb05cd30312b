//! The puzzles of one picture: the main one, all of them, or the one that a person points out.

use glam::Vec2;

use super::classify::ClassifiedGrid;
use super::corners::Corners;
use super::draft::Draft;
use super::error::ScanError;
use super::find::{self, TracedGrid};
use super::mesh::Mesh;
use super::picture::Picture;
use super::plane::Pyramid;
use super::read::{GridReading, read};
use crate::solve::Monitor;

/// At most this many of a picture's unsure grids are read.
const MOST_UNSURE_TRIED: usize = 4;

/// One grid of a picture, and what it holds.
#[derive(Clone, Debug)]
pub(crate) struct Scan {
    pub draft: Draft,
    /// The picture's other grids.
    pub others: Vec<Corners>,
    /// It is a printed solution, as far as the grid alone can tell.
    pub is_solution: bool,
    pub(super) mesh: Mesh,
}

/// Which of a picture's puzzles are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grids {
    /// The largest and most central.
    Main,
    Every,
}

/// What was found on one page.
pub(crate) struct Page {
    /// In reading order. There is at least one, and solutions are among them only if all are.
    pub scans: Vec<Scan>,
    /// The index of the main one in `scans`.
    pub main: usize,
    /// It also has a grid that could not be read.
    pub has_unread: bool,
}

pub(crate) fn scan(picture: &Picture, wanted: Grids, monitor: &Monitor) -> Result<Page, ScanError> {
    let pyramid = Pyramid::of(picture);
    let grids = find::grids(&pyramid, monitor)?;
    let (mut scans, mut errors, mut tried) = (Vec::<Scan>::new(), Vec::new(), 0);
    for grid in &grids {
        monitor.check_stopped()?;
        let has_puzzle = scans.iter().any(|scan| !scan.is_solution);
        // Every second line of a samurai passes for an unsure grid, which overlaps the real ones.
        let overlaps_it = |other: &TracedGrid| {
            other.is_certain() && other.mesh.corners().overlaps(&grid.mesh.corners())
        };
        if !grid.is_certain() && grids.iter().any(overlaps_it) {
            continue;
        }
        tried += usize::from(!grid.is_certain());
        if (has_puzzle && wanted == Grids::Main)
            || (!grid.is_certain() && tried > MOST_UNSURE_TRIED)
        {
            continue;
        }
        let classified = ClassifiedGrid::of(&pyramid, grid.mesh.clone());
        match read(&classified, picture, grid.is_overlapped) {
            Ok(reading) if reading.is_convincing => {
                scans.push(Scan::of(reading, classified, others(&grids, grid)));
            }
            failure if grid.is_certain() => {
                errors.push(failure.err().unwrap_or(ScanError::Illegible));
            }
            _ => {}
        }
    }
    if scans.iter().any(|scan| !scan.is_solution) {
        scans.retain(|scan| !scan.is_solution);
    }
    if wanted == Grids::Main {
        scans.truncate(1);
    }
    let main = scans
        .first()
        .ok_or(errors.first().copied().unwrap_or(ScanError::NoGrid))?
        .corners();
    let scans = in_reading_order(scans);
    Ok(Page {
        main: scans
            .iter()
            .position(|scan| scan.corners() == main)
            .unwrap_or(0),
        scans,
        has_unread: errors.iter().any(|&error| error != ScanError::Blank),
    })
}

fn others(grids: &[TracedGrid], own: &TracedGrid) -> Vec<Corners> {
    let others = grids
        .iter()
        .filter(|other| other.is_certain() && !std::ptr::eq(*other, own));
    others.map(|other| other.mesh.corners()).collect()
}

/// Row by row, where rows run the way that those of the first grid do.
fn in_reading_order(mut scans: Vec<Scan>) -> Vec<Scan> {
    let Some([across, down, ..]) = scans
        .first()
        .map(|scan| scan.corners().sides().map(Vec2::normalize_or_zero))
    else {
        return scans;
    };
    let place = |scan: &Scan, way: Vec2| scan.corners().centre().dot(way);
    scans.sort_by(|a, b| place(a, down).total_cmp(&place(b, down)));
    let is_beside =
        |a: &Scan, b: &Scan| place(b, down) - place(a, down) < 0.4 * a.corners().area().sqrt();
    for row in scans.chunk_by_mut(is_beside) {
        row.sort_by(|a, b| place(a, across).total_cmp(&place(b, across)));
    }
    scans
}

/// Reads the puzzle that a person has pointed out.
pub(crate) fn scan_within(picture: &Picture, corners: Corners) -> Result<Scan, ScanError> {
    let corners = Some(corners.upright())
        .filter(Corners::is_convex)
        .ok_or(ScanError::NoGrid)?;
    let pyramid = Pyramid::of(picture);
    let grids = find::within(&pyramid, &corners)
        .into_iter()
        .map(|mesh| ClassifiedGrid::of(&pyramid, mesh));
    let clearest = grids
        .max_by(|a, b| a.clarity().total_cmp(&b.clarity()))
        .ok_or(ScanError::NoGrid)?;
    Ok(Scan::of(
        read(&clearest, picture, false)?,
        clearest,
        Vec::new(),
    ))
}

impl Page {
    pub fn into_main(mut self) -> Scan {
        self.scans.swap_remove(self.main)
    }
}

impl Scan {
    /// The paper that [`Self::straightened`] shows round the grid, in cells.
    pub const BORDER: f32 = 0.25;

    fn of(reading: GridReading, classified: ClassifiedGrid, others: Vec<Corners>) -> Self {
        Self {
            draft: reading.draft,
            others,
            is_solution: reading.is_solution,
            mesh: classified.patches.image.mesh,
        }
    }

    pub fn corners(&self) -> Corners {
        self.mesh.corners()
    }

    /// The grid, flat and upright, in a square with `side` pixels to a side.
    pub fn straightened(&self, picture: &Picture, side: u32) -> Picture {
        let cells_to_a_pixel = (self.mesh.size() as f32 + 2.0 * Self::BORDER) / side as f32;
        let place = |pixel: Vec2| pixel * cells_to_a_pixel - Self::BORDER;
        Picture::from_fn(side, |pixel| {
            picture.colour_at(self.mesh.point(place(pixel)))
        })
    }
}

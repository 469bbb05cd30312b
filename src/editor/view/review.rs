//! What the window shows of a picture under review.

use std::sync::Arc;

use super::drawing::DrawingView;
use crate::editor::command::DrawTool;
use crate::grid::Cell;
use crate::scan::{Corners, Picture};

/// A grid as its picture shows it, straightened to a square.
#[derive(Clone, Copy)]
pub(crate) struct StraightView<'a> {
    pub photo: &'a Photo,
    /// The cells to a side.
    pub size: usize,
    /// The paper that it shows round the grid, in cells.
    pub border: f32,
}

#[expect(clippy::struct_excessive_bools, reason = "each changes one button")]
pub(crate) struct ReviewView<'a> {
    pub straight: StraightView<'a>,
    pub selected: Option<Cell>,
    /// The cells that are still in doubt, in reading order.
    pub marked: Vec<Cell>,
    /// The selected cell has a digit, which can be switched between clue and answer.
    pub can_switch: bool,
    pub has_answers: bool,
    /// It has not been accepted yet, so it can be discarded, and its whole picture is at hand.
    pub is_new: bool,
    /// The digit of some cell is in doubt.
    pub can_empty: bool,
    /// The tools that the puzzle's rules are drawn with.
    pub tools: Vec<DrawTool>,
    /// The panel of the tool that is in use.
    pub drawing: Option<DrawingView>,
}

/// Points are in pixels of the picture at its full size.
pub(crate) struct CornersView<'a> {
    pub photo: &'a Photo,
    pub size: [f32; 2],
    pub corners: [[f32; 2]; 4],
    /// The corner that the arrows move.
    pub active: usize,
    /// The grid that those corners make.
    pub outline: Outline,
    /// The other grids that were found.
    pub others: Vec<Outline>,
    /// Something has been read already, to go back to.
    pub can_go_back: bool,
}

/// A picture that is small enough to paint. Two are equal only if one is a clone of the other.
#[derive(Clone)]
pub(crate) struct Photo(Arc<Picture>);

impl Photo {
    pub(in crate::editor) fn new(picture: Picture) -> Self {
        Self(Arc::new(picture))
    }

    pub fn size(&self) -> [usize; 2] {
        [self.0.width(), self.0.height()].map(|side| side as usize)
    }

    /// Red, green and blue, row by row.
    pub fn rgb(&self) -> &[u8] {
        &self.0
    }
}

impl PartialEq for Photo {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Where a grid lies in a picture.
#[derive(Clone, Copy)]
pub(crate) struct Outline(pub(in crate::editor) Corners);

impl Outline {
    pub fn points(self) -> [[f32; 2]; 4] {
        self.0.points()
    }

    pub fn contains(self, point: [f32; 2]) -> bool {
        self.0.contains(point.into())
    }

    /// The lines between the boxes, which show how well the corners fit. There are none unless it is convex.
    pub fn box_lines(self) -> Vec<[[f32; 2]; 2]> {
        let line = |ends: [[f32; 2]; 2]| ends.map(|end| self.0.project(end.into()).into());
        let both_ways = |at| [[[at, 0.0], [at, 1.0]], [[0.0, at], [1.0, at]]].map(line);
        let thirds = [1.0 / 3.0, 2.0 / 3.0].into_iter();
        thirds
            .filter(|_| self.0.is_convex())
            .flat_map(both_ways)
            .collect()
    }
}

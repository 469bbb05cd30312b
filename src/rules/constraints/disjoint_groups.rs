//! The cells at the same place in their boxes hold each digit once.

use crate::rules::house::House;
use crate::rules::prelude::*;
use crate::rules::regions::Regions;
use crate::rules::shape::block;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DisjointGroups {}

impl Rule for DisjointGroups {
    fn kind(&self) -> Text {
        text!(kind_disjoint_groups)
    }

    fn name(&self) -> Text {
        text!(disjoint_groups_name)
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(disjoint_groups_sentence)
    }

    fn check(&self, shape: &Shape) -> Result<(), Text> {
        match Regions::usual(shape) {
            Regions::Boxes(..) => Ok(()),
            Regions::Drawn(_) => Err(text!(disjoint_groups_need_boxes)),
        }
    }

    /// In a jigsaw, the groups follow the boxes that a classic board of its size has.
    fn houses(&self, board: &dyn Board) -> Vec<House> {
        let (shape, mut houses) = (board.shape(), Vec::new());
        let ((&Regions::Boxes(rows, columns), _) | (_, Regions::Boxes(rows, columns))) =
            (board.regions(), Regions::usual(shape))
        else {
            return houses;
        };
        for corner in *shape.corners() {
            for cell in block(corner, rows, columns) {
                let is_alike = |&other: &Cell| {
                    let (down, across) = cell.distance(other);
                    down.is_multiple_of(rows) && across.is_multiple_of(columns)
                };
                let name = shape.in_grid(text!(disjoint_group_name, cell), corner);
                houses.push(House::extra(name, shape.grid(corner).filter(is_alike)));
            }
        }
        houses
    }

    fn tool() -> Option<Tool<Self>> {
        Some(Tool::switch(text!(disjoint_groups_tool), Self {}))
    }
}

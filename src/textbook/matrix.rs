//! Sudoku as an exact-cover matrix, in Knuth's dancing links.
//!
//! A column is a [`Demand`] and a row is a [`Placement`], with a node wherever the placement meets
//! the demand. Each node is in two rings, its row's and its column's:
//!
//! ```text
//! root ⇄ [digit for r1c1] ⇄ [1 in row 1] ⇄ [2 in row 1] ⇄ …    the headers
//!               ⇅                 ⇅              ⇅
//!               ● ⇄ ⇄ ⇄ ⇄ ⇄ ⇄ ⇄ ⇄ ● ⇄ …          ⇅              r1c1 = 1
//!               ⇅                                ⇅
//!               ● ⇄ ⇄ ⇄ ⇄ ⇄ ⇄ ⇄ ⇄ ⇄ ⇄ ⇄ ⇄ ⇄ ⇄ ⇄ ⇄ ● ⇄ …          r1c1 = 2
//! ```
//!
//! A node that is taken out of a ring keeps its own links, so it knows where to go back. That is
//! the dance: undoing needs no copy, as long as it goes in exactly the reverse order.

use std::ops::{Index, IndexMut};

use crate::grid::{Cell, Demand, Digit, Grid, Placement};

/// The place of a node in the matrix.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct NodeId(u32);

const ROOT: NodeId = NodeId(0);

#[derive(Clone, Copy)]
pub(super) struct Node {
    left: NodeId,
    right: NodeId,
    up: NodeId,
    down: NodeId,
    header: NodeId,
    /// What its row stands for. A header has no row.
    placement: Placement,
}

#[derive(Clone)]
pub(super) struct Matrix {
    /// The root, then the headers, then the rows.
    nodes: Vec<Node>,
    /// Each header's demand, and how many rows are left under it.
    columns: Vec<(Demand, usize)>,
}

impl Matrix {
    /// The whole matrix of the clues' layout, with their rows chosen. They must not conflict.
    pub fn new(clues: &Grid) -> Self {
        let (layout, size) = (clues.layout(), clues.layout().digit_count());
        let cells: Vec<_> = layout.cells().collect();
        // After the root come the cells' headers in reading order, then each house's, digit by digit.
        let header_of = |demand| {
            let column = match demand {
                Demand::DigitFor(cell) => cells.partition_point(|&other| other < cell),
                Demand::PlaceFor(digit, house) => cells.len() + house * size + digit.index(),
            };
            NodeId(1 + column as u32)
        };
        let houses = 0..layout.houses().len();
        let in_house = |house| {
            layout
                .digits()
                .iter()
                .map(move |d| Demand::PlaceFor(d, house))
        };
        let demands = layout.cells().map(Demand::DigitFor);
        let demands = demands.chain(houses.flat_map(in_house));
        let mut matrix = Self {
            nodes: Vec::new(),
            columns: demands.map(|demand| (demand, 0)).collect(),
        };
        let headers = (0..=matrix.columns.len()).map(|index| NodeId(index as u32));
        matrix.add_ring(headers, (Cell::default(), Digit::ONE));

        let mut clue_rows = Vec::new();
        for cell in layout.cells() {
            for digit in layout.digits().iter() {
                let houses = layout.houses_of(cell).iter();
                let places = houses.map(|&house| Demand::PlaceFor(digit, house));
                let met = [Demand::DigitFor(cell)].into_iter().chain(places);
                let row = matrix.add_ring(met.map(header_of), (cell, digit));
                if clues.holds((cell, digit)) {
                    clue_rows.push(row);
                }
            }
        }
        for row in clue_rows {
            matrix.choose(row);
        }
        matrix
    }

    /// Adds a ring of nodes, each at the foot of its header's column, and returns the first.
    fn add_ring(&mut self, headers: impl Iterator<Item = NodeId>, placement: Placement) -> NodeId {
        let first = NodeId(self.nodes.len() as u32);
        for header in headers {
            let new = NodeId(self.nodes.len() as u32);
            self.nodes.push(Node {
                left: new,
                right: new,
                up: new,
                down: new,
                header,
                placement,
            });
            (self[new].left, self[new].right) = (self[first].left, first);
            self.link_across(new);
            if new != header {
                (self[new].up, self[new].down) = (self[header].up, header);
                self.link_down(new);
            }
        }
        first
    }

    /// The header with the fewest rows under it, the leftmost of equals. `None` if all are covered.
    pub fn shortest_column(&self) -> Option<NodeId> {
        let headers = std::iter::successors(Some(self[ROOT].right), |&h| Some(self[h].right));
        let headers = headers.take_while(|&header| header != ROOT);
        headers.min_by_key(|&header| self.column(header).1)
    }

    /// The next node down the column, unless that is the header again.
    pub fn below(&self, node: NodeId) -> Option<NodeId> {
        Some(self[node].down).filter(|&below| below != self[node].header)
    }

    pub fn demand(&self, node: NodeId) -> Demand {
        self.column(node).0
    }

    pub fn placement(&self, node: NodeId) -> Placement {
        self[node].placement
    }

    /// Takes this node's row into the solution: every demand that it meets is covered.
    pub fn choose(&mut self, row: NodeId) {
        self.cover(self[row].header);
        self.walk(row, |n| n.right, |this, node| this.cover(this[node].header));
    }

    /// Undoes the latest [`Self::choose`].
    pub fn unchoose(&mut self, row: NodeId) {
        self.walk(
            row,
            |n| n.left,
            |this, node| this.uncover(this[node].header),
        );
        self.uncover(self[row].header);
    }

    /// Takes out a column, and every row that would meet its need a second time.
    fn cover(&mut self, header: NodeId) {
        let Node { left, right, .. } = self[header];
        (self[left].right, self[right].left) = (right, left);
        let take_out = |this: &mut Self, row| this.walk(row, |n| n.right, Self::unlink_down);
        self.walk(header, |n| n.down, take_out);
    }

    fn uncover(&mut self, header: NodeId) {
        let put_back = |this: &mut Self, row| this.walk(row, |n| n.left, Self::link_down);
        self.walk(header, |n| n.up, put_back);
        self.link_across(header);
    }

    fn link_across(&mut self, node: NodeId) {
        let Node { left, right, .. } = self[node];
        (self[left].right, self[right].left) = (node, node);
    }

    fn link_down(&mut self, node: NodeId) {
        let Node { up, down, .. } = self[node];
        (self[up].down, self[down].up) = (node, node);
        *self.length_mut(node) += 1;
    }

    fn unlink_down(&mut self, node: NodeId) {
        let Node { up, down, .. } = self[node];
        (self[up].down, self[down].up) = (down, up);
        *self.length_mut(node) -= 1;
    }

    /// Visits the other nodes of a ring, going one `way` round.
    fn walk(
        &mut self,
        start: NodeId,
        way: impl Fn(Node) -> NodeId,
        visit: impl Fn(&mut Self, NodeId),
    ) {
        let mut node = way(self[start]);
        while node != start {
            visit(self, node);
            node = way(self[node]);
        }
    }

    fn column(&self, node: NodeId) -> (Demand, usize) {
        self.columns[self[node].header.0 as usize - 1]
    }

    fn length_mut(&mut self, node: NodeId) -> &mut usize {
        let index = self[node].header.0 as usize - 1;
        &mut self.columns[index].1
    }
}

impl Index<NodeId> for Matrix {
    type Output = Node;

    fn index(&self, link: NodeId) -> &Node {
        &self.nodes[link.0 as usize]
    }
}

impl IndexMut<NodeId> for Matrix {
    fn index_mut(&mut self, link: NodeId) -> &mut Node {
        &mut self.nodes[link.0 as usize]
    }
}

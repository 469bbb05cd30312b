//! A puzzle's rules, shared, with the tables that are worked out from them.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Index, Range};
use std::sync::{Arc, OnceLock};

use super::constraints::Constraint;
use super::house::{House, HouseIndex, HouseKind};
use super::house_table::HouseTable;
use super::layout_sets::LayoutSets;
use super::lowering::Lowering;
use super::primitive::Primitive;
use super::regions::Regions;
use super::relation::{Relation, Source};
use super::rule_set::Rules;
use super::shape::Shape;
use super::sketch::Sketch;
use crate::basics::{Cell, CellMap, CellSet, DigitSet};
use crate::text::{Text, text};

/// Clones share their tables. Two layouts are equal if their rules are.
#[derive(Clone)]
pub(crate) struct Layout(Sharing);

#[derive(Clone)]
enum Sharing {
    /// Millions of puzzles, on many threads, share these without counting references.
    Classic(&'static Tables),
    Variant(Arc<Tables>),
}

/// Each table is made when it is first needed, since most puzzles of a collection are never opened.
struct Tables {
    rules: Rules,
    houses: OnceLock<Arc<HouseTable>>,
    lowering: OnceLock<Box<Lowering>>,
    peers: OnceLock<CellMap<Vec<Cell>>>,
    sketch: OnceLock<Sketch>,
}

impl Tables {
    fn new(rules: Rules) -> Self {
        Self {
            rules,
            houses: OnceLock::new(),
            lowering: OnceLock::new(),
            peers: OnceLock::new(),
            sketch: OnceLock::new(),
        }
    }
}

impl Layout {
    /// Every number of cells to a side of a classic board, smallest first.
    pub const SIZES: [usize; 7] = [4, 6, 8, 9, 12, 16, 25];

    pub fn new(rules: Rules) -> Self {
        let classic = rules
            .is_classic()
            .then(|| Self::with_boxes_of(&rules))
            .flatten();
        classic.unwrap_or_else(|| Self(Sharing::Variant(Arc::new(Tables::new(rules)))))
    }

    /// The classic layout with boxes of this shape, if Ninefold plays it.
    pub fn with_boxes(rows: usize, columns: usize) -> Option<Self> {
        let index = Regions::BOX_SHAPES
            .iter()
            .position(|&s| s == (rows, columns))?;
        Some(Self::cached(index))
    }

    fn with_boxes_of(rules: &Rules) -> Option<Self> {
        match *rules.regions() {
            Regions::Boxes(rows, columns) if rules.shape().is_one_grid() => {
                Self::with_boxes(rows, columns)
            }
            _ => None,
        }
    }

    /// Every classic layout, smallest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Regions::BOX_SHAPES.len()).map(Self::cached)
    }

    /// The classic layouts with `size` cells to a side, wide boxes first.
    pub fn of_size(size: usize) -> impl Iterator<Item = Self> {
        let fitting = Regions::BOX_SHAPES
            .iter()
            .filter(move |(r, c)| r * c == size);
        fitting.filter_map(|&(rows, columns)| Self::with_boxes(rows, columns))
    }

    fn cached(index: usize) -> Self {
        static CACHE: [OnceLock<Tables>; Regions::BOX_SHAPES.len()] =
            [const { OnceLock::new() }; _];
        let (rows, columns) = Regions::BOX_SHAPES[index];
        Self(Sharing::Classic(
            CACHE[index].get_or_init(|| Tables::new(Rules::classic(rows, columns))),
        ))
    }

    fn tables(&self) -> &Tables {
        match &self.0 {
            Sharing::Classic(tables) => tables,
            Sharing::Variant(tables) => tables,
        }
    }

    fn house_table(&self) -> &Arc<HouseTable> {
        self.tables().houses.get_or_init(|| {
            // A killer has the houses of a classic board.
            let adds_houses = || {
                self.rules()
                    .constraints()
                    .iter()
                    .any(|rule| !rule.houses(self.rules()).is_empty())
            };
            match Self::with_boxes_of(self.rules()) {
                Some(classic) if !self.is_classic() && !adds_houses() => {
                    Arc::clone(classic.house_table())
                }
                _ => Arc::new(HouseTable::of(self.rules())),
            }
        })
    }

    fn lowering(&self) -> &Lowering {
        self.tables()
            .lowering
            .get_or_init(|| Box::new(Lowering::of(self.rules(), self.house_table())))
    }

    pub fn rules(&self) -> &Rules {
        &self.tables().rules
    }

    pub fn shape(&self) -> &Shape {
        self.rules().shape()
    }

    pub fn is_classic(&self) -> bool {
        matches!(self.0, Sharing::Classic(_))
    }

    /// The same board before any rule was drawn on it.
    pub fn cleared(&self) -> Self {
        if self.is_classic() {
            self.clone()
        } else {
            Self::new(self.rules().cleared())
        }
    }

    /// The number of cells to a side. On a board of one grid, it is also the number of digits.
    pub fn size(&self) -> usize {
        self.shape().size()
    }

    pub fn digit_count(&self) -> usize {
        self.shape().digit_count()
    }

    /// A box's (rows, columns). A jigsaw counts as one box.
    pub fn box_shape(&self) -> (usize, usize) {
        match *self.rules().regions() {
            Regions::Boxes(rows, columns) => (rows, columns),
            Regions::Drawn(_) => (self.size(), self.size()),
        }
    }

    /// The (rows, columns) in which all the digits are set out, as notes or as keys.
    pub fn digit_block(&self) -> (usize, usize) {
        let rows = self.digit_count().isqrt();
        (rows, self.digit_count().div_ceil(rows))
    }

    pub fn digits(&self) -> DigitSet {
        self.shape().digits()
    }

    /// Every cell, in reading order. The holes between overlapping grids are left out.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.shape().cells().into_iter()
    }

    pub fn first_cell(&self) -> Cell {
        self.shape().cells().first().unwrap_or_default()
    }

    /// The cell at this row and column, counted from 0, if the board has one.
    pub fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        let cell = (row.max(column) < self.size()).then(|| Cell::new(row, column));
        cell.filter(|&cell| self.shape().cells().contains(cell))
    }

    /// Rows, columns, boxes or regions, and then any others.
    pub fn houses(&self) -> &[House] {
        &self.house_table().houses
    }

    /// The houses that `cell` is in, in the same order.
    pub fn houses_of(&self, cell: Cell) -> &[HouseIndex] {
        &self.house_table().houses_of[cell]
    }

    pub fn houses_of_kind(&self, kind: HouseKind) -> Range<HouseIndex> {
        if self.is_classic() && kind != HouseKind::Extra {
            return kind as usize * self.size()..(kind as usize + 1) * self.size();
        }
        let houses = self.houses();
        houses.partition_point(|house| house.kind < kind)
            ..houses.partition_point(|house| house.kind <= kind)
    }

    /// The row, the column or the box of `cell`. Only a classic layout has exactly one of each.
    pub fn house_of(&self, cell: Cell, kind: HouseKind) -> HouseIndex {
        debug_assert!(self.is_classic());
        self.houses_of(cell)[kind as usize]
    }

    /// The first house of this kind that holds `cell`, on any layout.
    pub fn find_house(&self, cell: Cell, kind: HouseKind) -> Option<HouseIndex> {
        self.houses_of(cell)
            .iter()
            .copied()
            .find(|&house| self[house].kind == kind)
    }

    pub fn sets(&self) -> &LayoutSets {
        self.house_table().sets()
    }

    /// The first house that holds these two cells.
    pub fn house_of_both(&self, cell: Cell, other: Cell) -> Option<&House> {
        let mut houses = self.houses_of(cell).iter().map(|&house| &self[house]);
        houses.find(|house| house.cells.contains(&other))
    }

    /// The other cells that cannot hold the same digit as `cell`, by any rule.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        let listed = |cell| self.peer_sets()[cell].into_iter().collect();
        &self
            .tables()
            .peers
            .get_or_init(|| CellMap::from_fn(self.size(), listed))[cell]
    }

    /// The peers of every cell, as sets.
    pub fn peer_sets(&self) -> &CellMap<CellSet> {
        self.lowering().sight(self.rules(), self.house_table())
    }

    /// Cells with no digit twice which lie in no one house, such as a cage across two boxes.
    pub fn groups(&self) -> &[CellSet] {
        &self.lowering().groups
    }

    /// Two cells that differ though they share no house, such as those a knight's move apart.
    pub fn rivals(&self) -> &[[Cell; 2]] {
        &self.lowering().rivals
    }

    /// The digits that `cell` may hold, whatever the others do.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        self.lowering().allowed[cell]
    }

    /// The name of a rule that keeps some of `digits` out of `cell`, whatever the others hold.
    pub fn rule_against(&self, cell: Cell, digits: DigitSet) -> Option<Text> {
        if digits.is_subset(self.allowed(cell)) {
            return None;
        }
        self.rule_with(|primitive| match *primitive {
            Primitive::Allowed(own, allowed) => own == cell && !digits.is_subset(allowed),
            _ => false,
        })
    }

    /// The name of a rule, other than a house, by which these two cells differ.
    pub fn rule_between(&self, [one, other]: [Cell; 2]) -> Option<Text> {
        self.rule_with(|primitive| match *primitive {
            Primitive::Distinct(cells) => cells.contains(one) && cells.contains(other),
            Primitive::Differ(pair) => pair == [one, other] || pair == [other, one],
            _ => false,
        })
    }

    fn rule_with(&self, is_sought: impl Fn(&Primitive) -> bool) -> Option<Text> {
        let mut rules = self.rules().constraints().iter();
        rules
            .find(|rule| rule.primitives(self.rules()).iter().any(&is_sought))
            .map(|rule| rule.name())
    }

    /// The relations that the constraints state, and then those that follow from them.
    pub fn relations(&self) -> &[Relation] {
        self.lowering().relations(self.rules(), self.house_table())
    }

    /// The constraint that states `relation`, unless it only follows from several.
    pub fn constraint_of(&self, relation: &Relation) -> Option<&Constraint> {
        match relation.source {
            Source::Constraint(index) => self.rules().constraints().get(index),
            Source::Implied(_) | Source::Merged(_) => None,
        }
    }

    /// The cells that share a stated relation with `cell`.
    pub fn partners(&self, cell: Cell) -> CellSet {
        let stated = self
            .relations()
            .iter()
            .filter(|relation| matches!(relation.source, Source::Constraint(_)));
        let shared = stated
            .map(|relation| relation.cells())
            .filter(|cells| cells.contains(&cell));
        shared.flatten().copied().collect()
    }

    /// Whether some rule tells one digit from another, and so does the work of a clue.
    pub fn tells_digits_apart(&self) -> bool {
        let narrows = |cell| self.allowed(cell) != self.digits();
        !self.rules().constraints().is_empty()
            && (self.lowering().has_relations() || self.cells().any(narrows))
    }

    /// How it differs from the classic 9×9: "6×6", "Killer" or "6×6 killer". It may be empty.
    pub fn label(&self) -> Text {
        // More names would crowd out what stands beside them.
        let kind = || {
            if self.rules().kinds().len() > 3 {
                text!(kind_mixed)
            } else {
                self.rules().kind()
            }
        };
        match (self.digit_count(), self.is_classic()) {
            (9, true) => Text::EMPTY,
            (_, true) => self.into(),
            (9, false) => text!(kind_label, kind = kind()),
            (size, false) => text!(kind_with_size, size, kind = kind()),
        }
    }

    /// The region, the extra houses and the constraints that `cell` is in. It may be empty.
    pub fn names_at(&self, cell: Cell) -> Text {
        let regions = self.rules().regions().drawn().iter().zip(1_usize..);
        let region = regions
            .filter(|(region, _)| region.contains(cell))
            .map(|(_, number)| text!(house_region, number));
        let extra = self
            .houses_of(cell)
            .iter()
            .map(|&house| &self[house])
            .filter(|house| house.kind == HouseKind::Extra);
        let constraints = self
            .rules()
            .constraints()
            .iter()
            .filter(|constraint| constraint.cells(self.shape()).contains(cell));
        let name = |constraint: &Constraint| {
            let (rule, line) = (constraint.name(), constraint.line());
            match line.iter().position(|&own| own == cell) {
                Some(place) => text!(
                    rules_place_on_line,
                    rule,
                    number = place + 1,
                    count = line.len()
                ),
                None => rule,
            }
        };
        let mut names: Vec<_> = region
            .chain(extra.map(Text::from))
            .chain(constraints.map(name))
            .collect();
        names.dedup();
        Text::all_of(names)
    }

    pub fn sketch(&self) -> &Sketch {
        self.tables()
            .sketch
            .get_or_init(|| Sketch::of(self.rules()))
    }
}

impl Index<HouseIndex> for Layout {
    type Output = House;

    fn index(&self, house: HouseIndex) -> &House {
        &self.houses()[house]
    }
}

/// The classic 9×9.
impl Default for Layout {
    fn default() -> Self {
        const INDEX: usize = 5;
        const { assert!(matches!(Regions::BOX_SHAPES[INDEX], (3, 3))) };
        Self::cached(INDEX)
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.tables(), other.tables());
        std::ptr::eq(ours, theirs) || (!self.is_classic() && ours.rules == theirs.rules)
    }
}

impl Eq for Layout {}

impl Hash for Layout {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rules().hash(state);
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.size())
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_classic() {
            write!(f, "{self} with boxes {:?}", self.box_shape())
        } else {
            self.rules().fmt(f)
        }
    }
}

impl From<&Layout> for Text {
    fn from(layout: &Layout) -> Self {
        Self::verbatim(layout)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sizes_are_those_of_the_layouts() {
        let mut sizes: Vec<usize> = Layout::all().map(|layout| layout.size()).collect();
        sizes.dedup();
        assert_eq!(sizes, Layout::SIZES);
    }

    #[test]
    fn each_cell_has_the_peers_of_a_row_a_column_and_a_box() {
        for layout in Layout::all() {
            let (size, (rows, columns)) = (layout.size(), layout.box_shape());
            assert_eq!(layout.houses().len(), 3 * size);
            assert!(layout.houses().iter().all(|h| h.cells.len() == size));
            let expected = 2 * (size - 1) + (rows - 1) * (columns - 1);
            assert!(layout.cells().all(|c| layout.peers(c).len() == expected));
        }
    }

    #[test]
    fn boxes_lie_either_way() {
        let second_box = |layout: Layout| {
            let house = layout
                .houses()
                .iter()
                .find(|h| (h.kind, h.number) == (HouseKind::Box, 2));
            let names: Vec<_> = house.unwrap().cells.iter().map(Cell::to_string).collect();
            names.join(" ")
        };
        let boxes: Vec<_> = Layout::of_size(6).map(second_box).collect();
        let wide = "r1c4 r1c5 r1c6 r2c4 r2c5 r2c6";
        let tall = "r1c3 r1c4 r2c3 r2c4 r3c3 r3c4";
        assert_eq!(boxes, [wide, tall]);
    }
}

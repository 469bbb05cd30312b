//! Unique rectangles: four cells that would let two digits swap, and so give a second solution.
//!
//! A corner with just those two digits is *bare*. The others are *roofs*, and have *extras*. A roof
//! may have lost one of the two digits: the swap would give a second solution all the same.

use super::prelude::*;

pub(super) const TYPE_1: Technique = Technique {
    name: TechniqueName {
        id: "unique-rectangle-1",
        title: || text!(technique_unique_rectangle_1),
        idea: || text!(technique_unique_rectangle_idea),
    },
    score: Score(45),
    find: |position, collector| find(position, collector, one_roof),
};

pub(super) const TYPE_2: Technique = Technique {
    name: TechniqueName {
        id: "unique-rectangle-2",
        title: || text!(technique_unique_rectangle_2),
        idea: || text!(technique_unique_rectangle_idea),
    },
    score: Score(45),
    find: |position, collector| find(position, collector, same_extra_side_by_side),
};

pub(super) const TYPE_3: Technique = Technique {
    name: TechniqueName {
        id: "unique-rectangle-3",
        title: || text!(technique_unique_rectangle_3),
        idea: || text!(technique_unique_rectangle_idea),
    },
    score: Score(46),
    find: |position, collector| find(position, collector, extras_in_a_subset),
};

pub(super) const TYPE_4: Technique = Technique {
    name: TechniqueName {
        id: "unique-rectangle-4",
        title: || text!(technique_unique_rectangle_4),
        idea: || text!(technique_unique_rectangle_idea),
    },
    score: Score(45),
    find: |position, collector| find(position, collector, digit_held_by_roofs),
};

pub(super) const TYPE_5: Technique = Technique {
    name: TechniqueName {
        id: "unique-rectangle-5",
        title: || text!(technique_unique_rectangle_5),
        idea: || text!(technique_unique_rectangle_idea),
    },
    score: Score(46),
    find: |position, collector| find(position, collector, same_extra_across),
};

pub(super) const TYPE_6: Technique = Technique {
    name: TechniqueName {
        id: "unique-rectangle-6",
        title: || text!(technique_unique_rectangle_6),
        idea: || text!(technique_unique_rectangle_idea),
    },
    score: Score(46),
    find: |position, collector| find(position, collector, digit_held_by_sides),
};

pub(super) const HIDDEN: Technique = Technique {
    name: TechniqueName {
        id: "hidden-rectangle",
        title: || text!(technique_hidden_rectangle),
        idea: || text!(technique_unique_rectangle_idea),
    },
    score: Score(47),
    find: |position, collector| find(position, collector, digit_held_opposite),
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Rectangle {
    pub digits: [Digit; 2],
    /// In order round it, so that opposite corners are two apart.
    pub corners: [Cell; 4],
    pub roofs: CellSet,
    pub extras: DigitSet,
}

type Finder = fn(Rectangle, &Position, &mut Collector<'_>) -> Flow;

fn find(position: &Position, collector: &mut Collector<'_>, finder: Finder) -> Flow {
    if position.solution().is_none() {
        return GO_ON;
    }
    for corner in position.cells_with(2) {
        for rectangle in Rectangle::all_from(corner, position) {
            finder(rectangle, position, collector)?;
        }
    }
    GO_ON
}

impl Rectangle {
    /// Those whose first bare corner is `corner`, and which the two digits could still fill.
    pub fn all_from(corner: Cell, position: &Position) -> Vec<Self> {
        let (pair, mut all) = (position.candidates(corner), Vec::new());
        let Some(digits @ [a, b]) = pair.pair() else {
            return all;
        };
        let [row, column, block] = [HouseKind::Row, HouseKind::Column, HouseKind::Box]
            .map(|kind| position.layout().house_of(corner, kind));
        let mates = |house| {
            let slots = position.places(house, a) | position.places(house, b);
            position
                .cells_at(house, slots)
                .filter(move |&mate| mate != corner)
        };
        let is_in_the_box = |cell| position.sets().cells(block).contains(cell);
        for beside in mates(row) {
            for below in
                mates(column).filter(|&below| is_in_the_box(below) != is_in_the_box(beside))
            {
                let opposite = Cell::new(below.row(), beside.column());
                let corners = [corner, beside, opposite, below];
                let [_, besides, opposites, belows] = corners.map(|cell| position.candidates(cell));
                let can_fill = |[one, other]: [Digit; 2]| {
                    opposites.contains(one) && (besides & belows).contains(other)
                };
                let is_roof = |cell: &Cell| !(position.candidates(*cell) - pair).is_empty();
                let is_first = corners
                    .iter()
                    .all(|&c| c >= corner || position.candidates(c) != pair);
                if is_first && (can_fill([a, b]) || can_fill([b, a])) {
                    let roofs = corners.into_iter().filter(is_roof).collect();
                    let extras = (besides | opposites | belows) - pair;
                    all.push(Self {
                        digits,
                        corners,
                        roofs,
                        extras,
                    });
                }
            }
        }
        all
    }

    fn digit_set(&self) -> DigitSet {
        self.digits.into_iter().collect()
    }

    fn both_ways(&self) -> [[Digit; 2]; 2] {
        [self.digits, [self.digits[1], self.digits[0]]]
    }

    /// The houses that hold the roofs, if those are two.
    fn roof_houses(self, position: &Position) -> impl Iterator<Item = HouseIndex> {
        let houses = position.sets().houses_around(self.roofs);
        houses.filter(move |_| self.roofs.len() == 2)
    }

    /// Whether `digit` fits nowhere in `house` but at corners.
    fn holds(&self, position: &Position, house: HouseIndex, digit: Digit) -> bool {
        position
            .holders_in(house, digit)
            .is_subset(&self.corners[..].into())
    }
}

fn one_roof(rectangle: Rectangle, position: &Position, collector: &mut Collector<'_>) -> Flow {
    if rectangle.roofs.len() != 1 {
        return GO_ON;
    }
    let removed = position.candidates_in(rectangle.roofs, rectangle.digit_set());
    collector.eliminate(removed, UniqueRectangle(rectangle, Argument::OneRoof))
}

fn same_extra_side_by_side(
    rectangle: Rectangle,
    position: &Position,
    collector: &mut Collector<'_>,
) -> Flow {
    let mut houses = rectangle.roof_houses(position);
    houses
        .next()
        .map_or(GO_ON, |_| same_extra(rectangle, position, collector))
}

fn same_extra_across(
    rectangle: Rectangle,
    position: &Position,
    collector: &mut Collector<'_>,
) -> Flow {
    let mut houses = position.sets().houses_around(rectangle.roofs);
    houses
        .next()
        .map_or_else(|| same_extra(rectangle, position, collector), |_| GO_ON)
}

fn same_extra(rectangle: Rectangle, position: &Position, collector: &mut Collector<'_>) -> Flow {
    let Some(extra) = rectangle.extras.single() else {
        return GO_ON;
    };
    let removed = position.candidates_in(position.seeing(extra, rectangle.roofs), extra);
    collector.eliminate(
        removed,
        UniqueRectangle(rectangle, Argument::SameExtra(extra)),
    )
}

fn extras_in_a_subset(
    rectangle: Rectangle,
    position: &Position,
    collector: &mut Collector<'_>,
) -> Flow {
    for house in rectangle.roof_houses(position) {
        let others = position.open_cells(house).filter(|&(cell, digits)| {
            !rectangle.roofs.contains(cell) && (digits & rectangle.digit_set()).is_empty()
        });
        let others = others.map(|(cell, digits)| (cell, digits | rectangle.extras));
        choices(others, 1..=4, 5, |cells, digits| {
            if digits.len() != cells.len() + 1 {
                return GO_ON;
            }
            let helpers = CellSet::from(cells);
            let removed = digits.iter().flat_map(|digit| {
                let holders = (helpers | rectangle.roofs) & position.holders(digit);
                position.candidates_in(position.seeing(digit, holders), digit)
            });
            collector.eliminate(
                removed,
                UniqueRectangle(rectangle, Argument::Subset(house, helpers, digits)),
            )
        })?;
    }
    GO_ON
}

fn digit_held_by_roofs(
    rectangle: Rectangle,
    position: &Position,
    collector: &mut Collector<'_>,
) -> Flow {
    for house in rectangle.roof_houses(position) {
        for [held, other] in rectangle.both_ways() {
            if rectangle.holds(position, house, held) {
                let argument = Argument::Held {
                    houses: vec![house],
                    held,
                    supposed: other,
                };
                collector.eliminate(
                    position.candidates_in(rectangle.roofs, other),
                    UniqueRectangle(rectangle, argument),
                )?;
            }
        }
    }
    GO_ON
}

fn digit_held_by_sides(
    rectangle: Rectangle,
    position: &Position,
    collector: &mut Collector<'_>,
) -> Flow {
    // The first corner is always bare.
    let [_, beside, _, below] = rectangle.corners;
    if rectangle.roofs != [beside, below].into_iter().collect() {
        return GO_ON;
    }
    for kind in HouseKind::LINES {
        let houses = [beside, below].map(|roof| position.layout().house_of(roof, kind));
        for held in rectangle.digits {
            if houses
                .iter()
                .all(|&house| rectangle.holds(position, house, held))
            {
                let argument = Argument::Held {
                    houses: houses.into(),
                    held,
                    supposed: held,
                };
                collector.eliminate(
                    position.candidates_in(rectangle.roofs, held),
                    UniqueRectangle(rectangle, argument),
                )?;
            }
        }
    }
    GO_ON
}

fn digit_held_opposite(
    rectangle: Rectangle,
    position: &Position,
    collector: &mut Collector<'_>,
) -> Flow {
    let opposites = rectangle.corners.into_iter().cycle().skip(2);
    for (corner, opposite) in rectangle.corners.into_iter().zip(opposites) {
        if rectangle.roofs.contains(corner) || !rectangle.roofs.contains(opposite) {
            continue;
        }
        let houses = HouseKind::LINES.map(|kind| position.layout().house_of(opposite, kind));
        for [held, other] in rectangle.both_ways() {
            if houses
                .iter()
                .all(|&house| rectangle.holds(position, house, held))
            {
                let argument = Argument::Held {
                    houses: houses.into(),
                    held,
                    supposed: other,
                };
                collector.eliminate(
                    position.candidates_in([opposite], other),
                    UniqueRectangle(rectangle, argument),
                )?;
            }
        }
    }
    GO_ON
}

/// Why a candidate would allow the swap, and so must go.
#[derive(Debug)]
enum Argument {
    OneRoof,
    SameExtra(Digit),
    /// The extras, and these cells of this house, use up these digits.
    Subset(HouseIndex, CellSet, DigitSet),
    /// These houses keep `held` at the corners, so `supposed` in a target would complete the swap.
    Held {
        houses: Vec<HouseIndex>,
        held: Digit,
        supposed: Digit,
    },
}

#[derive(Debug)]
struct UniqueRectangle(Rectangle, Argument);

impl Reason for UniqueRectangle {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let Self(rectangle, argument) = self;
        let (corners, [one, other]) = (CellSet::from(&rectangle.corners[..]), rectangle.digits);
        lesson.mark_cells(corners);
        let cells = lesson.holders(corners, rectangle.digit_set(), Role::Primary);
        lesson.say(text!(lesson_rectangle, cells, one, other));
        lesson.say(text!(lesson_rectangle_swap, one, other));
        let (bare, roofs) = (corners - rectangle.roofs, Text::one_of(rectangle.roofs));
        lesson.say(text!(lesson_rectangle_bare, cells = Text::one_of(bare)));
        match *argument {
            Argument::OneRoof => {
                let removals = lesson.removals();
                lesson.say(text!(lesson_rectangle_one_roof, cell = roofs, removals));
            }
            Argument::SameExtra(digit) => {
                lesson.mark_holders(rectangle.roofs, digit, Role::Primary);
                lesson.say(text!(lesson_rectangle_same_extra, digit));
                lesson.end_with_one_of(rectangle.roofs, digit);
            }
            Argument::Subset(house, helpers, digits) => {
                lesson.mark_holders(rectangle.roofs, rectangle.extras, Role::Secondary);
                let extras = Text::one_of(rectangle.extras.iter());
                lesson.say(text!(
                    lesson_rectangle_extras,
                    cells = roofs,
                    digits = extras
                ));
                let house = lesson.house(house);
                let cells = lesson.holders(helpers, digits, Role::Secondary);
                let (count, digits) = (digits.len(), Text::all_of(digits.iter()));
                lesson.say(text!(lesson_rectangle_subset, cells, count, house, digits));
                let removals = lesson.removals();
                lesson.say(text!(lesson_so, removals));
            }
            Argument::Held {
                ref houses,
                held,
                supposed: digit,
            } => {
                for &house in houses {
                    lesson.say_places(house, held);
                }
                let (cells, removals) = (Text::one_of(lesson.targets()), lesson.removals());
                lesson.say(text!(
                    lesson_rectangle_held,
                    cells,
                    digit,
                    one,
                    other,
                    removals
                ));
            }
        }
    }
}

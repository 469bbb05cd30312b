//! Two houses that leave a digit only two ways each, and that get in each other's way.

use super::prelude::*;

pub(super) const SKYSCRAPER: Technique = Technique {
    name: Name {
        id: "skyscraper",
        title: "skyscraper",
        idea: "Two rows, or two columns, have just two places each for a digit, and two of those line up.",
    },
    score: Score(40),
    find: |position, finds| find_turbots(position, finds, Shape::Skyscraper),
};

pub(super) const TWO_STRING_KITE: Technique = Technique {
    name: Name {
        id: "two-string-kite",
        title: "two-string kite",
        idea: "A row and a column have just two places each for a digit, and two of those share a box.",
    },
    score: Score(41),
    find: |position, finds| find_turbots(position, finds, Shape::Kite),
};

pub(super) const TURBOT_FISH: Technique = Technique {
    name: Name {
        id: "turbot-fish",
        title: "turbot fish",
        idea: "A digit has two pairs of places, and one place of each pair clashes with the other.",
    },
    score: Score(42),
    find: |position, finds| find_turbots(position, finds, Shape::Other),
};

pub(super) const EMPTY_RECTANGLE: Technique = Technique {
    name: Name {
        id: "empty-rectangle",
        title: "empty rectangle",
        idea: "In a box, all the places for a digit lie on one row and one column, like a cross.",
    },
    score: Score(43),
    find: find_empty_rectangles,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Skyscraper,
    Kite,
    Other,
}

/// A house with two places for the digit.
#[derive(Clone, Copy, Debug)]
struct Arm {
    house: HouseIndex,
    near: Cell,
    far: Cell,
}

/// Each pair of places, taken from either end.
fn arms(position: &Position, digit: Digit) -> Vec<Arm> {
    let both_ways = |(house, [a, b]): (_, [Cell; 2])| {
        [(a, b), (b, a)].map(|(near, far)| Arm { house, near, far })
    };
    let mut arms = Vec::with_capacity(2 * position.houses().len());
    position
        .pairs(digit)
        .for_each(|pair| arms.extend(both_ways(pair)));
    arms
}

fn find_turbots(position: &Position, finds: &mut Finds<'_>, shape: Shape) -> Flow {
    for digit in finds.fresh_digits() {
        let arms = arms(position, digit);
        for (place, &one) in arms.iter().enumerate() {
            let peers = position.atlas().peers(one.near);
            for &other in arms[place..].iter().filter(|arm| peers.contains(arm.near)) {
                let turbot = Turbot {
                    digit,
                    arms: [one, other],
                };
                if turbot.shape(position) == Some(shape) {
                    let targets = position.seeing(digit, [one.far, other.far]);
                    finds.eliminate(position.candidates_in(targets, digit), turbot)?;
                }
            }
        }
    }
    GO_ON
}

#[derive(Debug)]
struct Turbot {
    digit: Digit,
    arms: [Arm; 2],
}

impl Turbot {
    /// `None` if the arms share a cell.
    fn shape(&self, position: &Position) -> Option<Shape> {
        use HouseKind::{Box, Column, Row};
        let (layout, [one, other]) = (position.layout(), self.arms);
        if [one.near, one.far]
            .iter()
            .any(|cell| [other.near, other.far].contains(cell))
        {
            return None;
        }
        let meet_in = |kind| layout.house_of(one.near, kind) == layout.house_of(other.near, kind);
        Some(match (layout[one.house].kind, layout[other.house].kind) {
            (Row, Row) if meet_in(Column) => Shape::Skyscraper,
            (Column, Column) if meet_in(Row) => Shape::Skyscraper,
            (Row, Column) | (Column, Row) if meet_in(Box) => Shape::Kite,
            _ => Shape::Other,
        })
    }
}

impl Reason for Turbot {
    fn tell(&self, story: &mut Story<'_>) {
        let Self {
            digit,
            arms: [one, other],
        } = *self;
        for arm in self.arms {
            let places = story.places(arm.house, digit);
            story.say(format!("{places}."));
        }
        story.link((one.near, digit), (other.near, digit), Link::NotBoth);
        let nears = story.holders([one.near, other.near], digit, Role::Foil);
        let (house, layout) = (
            story.common_house([one.near, other.near]),
            story.position.layout(),
        );
        story.say(format!(
            "{nears} cannot both be {digit}, since they share {house}. So the {digit} of {} \
             or of {} takes its other place.",
            layout[one.house], layout[other.house]
        ));
        story.end_with_one_of([one.far, other.far], digit);
    }
}

fn find_empty_rectangles(position: &Position, finds: &mut Finds<'_>) -> Flow {
    let (layout, atlas) = (position.layout(), position.atlas());
    for digit in finds.fresh_digits() {
        for arm in arms(position, digit) {
            let along = layout[arm.house].kind;
            if along == HouseKind::Box {
                continue;
            }
            let [near_line, far_line] =
                [arm.near, arm.far].map(|c| layout.house_of(c, along.across()));
            for target in position.holders_in(far_line, digit) {
                let target_line = layout.house_of(target, along);
                let centre = position.cells_at(near_line, atlas.crossing(near_line, target_line));
                let Some(cross) = centre.map(|c| layout.house_of(c, HouseKind::Box)).next() else {
                    continue;
                };
                let places = position.places(cross, digit);
                let [off_near, off_target] =
                    [near_line, target_line].map(|line| places - atlas.crossing(cross, line));
                let is_cross = (off_near & off_target).is_empty()
                    && !off_near.is_empty()
                    && !off_target.is_empty();
                let is_outside = |cell| !atlas.cells(cross).contains(cell);
                if is_cross && is_outside(arm.near) && is_outside(target) {
                    let lines = [near_line, target_line, far_line];
                    finds.eliminate(
                        [(target, digit)],
                        EmptyRectangle {
                            digit,
                            arm,
                            cross,
                            lines,
                            target,
                        },
                    )?;
                }
            }
        }
    }
    GO_ON
}

#[derive(Debug)]
struct EmptyRectangle {
    digit: Digit,
    arm: Arm,
    cross: HouseIndex,
    /// From the arm to the box, from the box to the target, and from the target to the arm.
    lines: [HouseIndex; 3],
    target: Cell,
}

impl Reason for EmptyRectangle {
    fn tell(&self, story: &mut Story<'_>) {
        let Self {
            digit,
            arm,
            cross,
            target,
            ..
        } = *self;
        let position = story.position;
        let [near_line, target_line, far_line] = self.lines.map(|line| &position.layout()[line]);
        story.holders(position.holders_in(cross, digit), digit, Role::Foil);
        let cross = story.house(cross);
        story.say(format!(
            "In {cross}, every place for {digit} is in {near_line} or {target_line}."
        ));
        let places = story.places(arm.house, digit);
        story.say(format!("{places}."));
        story.link((arm.far, digit), (target, digit), Link::Forbids);
        story.say(format!(
            "If {} is {digit}, then {target} is not: they share {far_line}.",
            arm.far
        ));
        story.say(format!(
            "If {} is {digit}, then {cross} cannot use {near_line}. Its {digit} goes in {target_line}, \
             so again {target} is not {digit}.",
            arm.near
        ));
        let removals = story.removals();
        story.say(format!("Either way, {removals}."));
    }
}

//! Turbot fish and their kin: two houses each have two places for a digit. One place of each sees
//! the other, so one of the two far places holds the digit.

use super::prelude::*;

pub(super) const SKYSCRAPER: Technique = Technique {
    name: TechniqueName {
        id: "skyscraper",
        title: || text!(technique_skyscraper),
        idea: || text!(technique_skyscraper_idea),
    },
    score: Score(40),
    find: |position, collector| find_turbots(position, collector, TurbotShape::Skyscraper),
};

pub(super) const TWO_STRING_KITE: Technique = Technique {
    name: TechniqueName {
        id: "two-string-kite",
        title: || text!(technique_two_string_kite),
        idea: || text!(technique_two_string_kite_idea),
    },
    score: Score(41),
    find: |position, collector| find_turbots(position, collector, TurbotShape::Kite),
};

pub(super) const TURBOT_FISH: Technique = Technique {
    name: TechniqueName {
        id: "turbot-fish",
        title: || text!(technique_turbot_fish),
        idea: || text!(technique_turbot_fish_idea),
    },
    score: Score(42),
    find: |position, collector| find_turbots(position, collector, TurbotShape::Other),
};

pub(super) const EMPTY_RECTANGLE: Technique = Technique {
    name: TechniqueName {
        id: "empty-rectangle",
        title: || text!(technique_empty_rectangle),
        idea: || text!(technique_empty_rectangle_idea),
    },
    score: Score(43),
    find: find_empty_rectangles,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum TurbotShape {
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
        .conjugate_pairs(digit)
        .for_each(|pair| arms.extend(both_ways(pair)));
    arms
}

fn find_turbots(position: &Position, collector: &mut Collector<'_>, shape: TurbotShape) -> Flow {
    for digit in collector.changed_digits() {
        let arms = arms(position, digit);
        for (index, &one) in arms.iter().enumerate() {
            let peers = position.sets().peers(one.near);
            for &other in arms[index..].iter().filter(|arm| peers.contains(arm.near)) {
                let turbot = Turbot {
                    digit,
                    arms: [one, other],
                };
                if turbot.shape(position) == Some(shape) {
                    let targets = position.seeing(digit, [one.far, other.far]);
                    collector.eliminate(position.candidates_in(targets, digit), turbot)?;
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
    fn shape(&self, position: &Position) -> Option<TurbotShape> {
        use HouseKind::{Box, Column, Row};
        let (layout, [one, other]) = (position.layout(), self.arms);
        if [one.near, one.far]
            .iter()
            .any(|cell| [other.near, other.far].contains(cell))
        {
            return None;
        }
        let shared = || {
            position
                .sets()
                .houses_around([one.near, other.near][..].into())
        };
        let meet_in = |kind| shared().any(|house| layout[house].kind == kind);
        Some(match (layout[one.house].kind, layout[other.house].kind) {
            (Row, Row) if meet_in(Column) => TurbotShape::Skyscraper,
            (Column, Column) if meet_in(Row) => TurbotShape::Skyscraper,
            (Row, Column) | (Column, Row) if meet_in(Box) => TurbotShape::Kite,
            _ => TurbotShape::Other,
        })
    }
}

impl Reason for Turbot {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let (digit, [one, other]) = (self.digit, self.arms);
        for arm in self.arms {
            lesson.say_places(arm.house, digit);
        }
        lesson.link((one.near, digit), (other.near, digit), Link::NotBoth);
        let cells = lesson.holders([one.near, other.near], digit, Role::Secondary);
        let shared = lesson.common_house([one.near, other.near]);
        let [first, second] = self.arms.map(|arm| lesson.unmarked_house(arm.house));
        lesson.say(text!(lesson_turbot, cells, digit, shared, first, second));
        lesson.end_with_one_of([one.far, other.far], digit);
    }
}

fn find_empty_rectangles(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let (layout, layout_sets) = (position.layout(), position.sets());
    for digit in collector.changed_digits() {
        for arm in arms(position, digit) {
            let along = layout[arm.house].kind;
            if along == HouseKind::Box {
                continue;
            }
            let [near_line, far_line] =
                [arm.near, arm.far].map(|c| layout.house_of(c, along.across()));
            for target in position.holders_in(far_line, digit) {
                let target_line = layout.house_of(target, along);
                let centre =
                    position.cells_at(near_line, layout_sets.crossing(near_line, target_line));
                let Some(cross) = centre.map(|c| layout.house_of(c, HouseKind::Box)).next() else {
                    continue;
                };
                let places = position.places(cross, digit);
                let [off_near, off_target] =
                    [near_line, target_line].map(|line| places - layout_sets.crossing(cross, line));
                let is_cross = (off_near & off_target).is_empty()
                    && !off_near.is_empty()
                    && !off_target.is_empty();
                let is_outside = |cell| !layout_sets.cells(cross).contains(cell);
                if is_cross && is_outside(arm.near) && is_outside(target) {
                    let lines = [near_line, target_line, far_line];
                    collector.eliminate(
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
    /// The box, in which the places for the digit all lie on one row and one column.
    cross: HouseIndex,
    /// The lines that lead from the arm to the box, from the box to the target, and from the target
    /// to the arm.
    lines: [HouseIndex; 3],
    target: Cell,
}

impl Reason for EmptyRectangle {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let Self {
            digit,
            arm,
            cross,
            lines,
            target,
        } = *self;
        let [near_line, target_line, far_line] = &lines.map(|line| lesson.unmarked_house(line));
        lesson.mark_holders(
            lesson.position.holders_in(cross, digit),
            digit,
            Role::Secondary,
        );
        let block = &lesson.house(cross);
        lesson.say(text!(
            lesson_empty_rectangle,
            block,
            digit,
            near_line,
            target_line
        ));
        lesson.say_places(arm.house, digit);
        lesson.link((arm.far, digit), (target, digit), Link::Forbids);
        lesson.say(text!(
            lesson_empty_rectangle_far,
            cell = arm.far,
            digit,
            target,
            line = far_line
        ));
        lesson.say(text!(
            lesson_empty_rectangle_near,
            cell = arm.near,
            digit,
            block,
            near_line,
            target_line,
            target
        ));
        let removals = lesson.removals();
        lesson.say(text!(lesson_either_way, removals));
    }
}

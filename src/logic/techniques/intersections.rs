//! Where a digit's places in one house all lie in a second, the second's other cells lose it.

use super::prelude::*;

/// The scale rates a step this much higher if no single follows from it at once.
const INDIRECT: u8 = 9;

pub(super) const POINTING: Technique = Technique {
    name: TechniqueName {
        id: "pointing",
        title: || text!(technique_pointing),
        idea: || text!(technique_pointing_idea),
    },
    score: Score(17),
    find: |position, collector| find(position, collector, &[HouseKind::Box]),
};

pub(super) const CLAIMING: Technique = Technique {
    name: TechniqueName {
        id: "claiming",
        title: || text!(technique_claiming),
        idea: || text!(technique_claiming_idea),
    },
    score: Score(19),
    find: |position, collector| find(position, collector, &HouseKind::NOT_BOXES),
};

fn find(position: &Position, collector: &mut Collector<'_>, kinds: &[HouseKind]) -> Flow {
    let (layout, layout_sets) = (position.layout(), position.sets());
    for base in kinds.iter().flat_map(|&kind| layout.houses_of_kind(kind)) {
        for digit in position.digits() {
            let places = position.places(base, digit);
            let mut cells = position.cells_at(base, places);
            let (Some(first), Some(_)) = (cells.next(), cells.next()) else {
                continue;
            };
            for &cover in layout.houses_of(first) {
                let outside = position.places(cover, digit) - layout_sets.crossing(cover, base);
                if outside.is_empty() || !(places - layout_sets.crossing(base, cover)).is_empty() {
                    continue;
                }
                let targets = position.cells_at(cover, outside);
                let is_direct = targets.clone().any(|target| {
                    layout
                        .find_house(target, layout[base].kind)
                        .is_some_and(|sibling| {
                            (position.places(sibling, digit) - layout_sets.crossing(sibling, cover))
                                .len()
                                == 1
                        })
                });
                let score = Score(collector.base_score().0 + if is_direct { 0 } else { INDIRECT });
                let reason = Intersection { digit, base, cover };
                collector.eliminate_at(score, targets.map(|cell| (cell, digit)), reason)?;
            }
        }
    }
    GO_ON
}

#[derive(Debug)]
struct Intersection {
    digit: Digit,
    base: HouseIndex,
    cover: HouseIndex,
}

impl Reason for Intersection {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let Self { digit, base, cover } = *self;
        lesson.say_places(base, digit);
        let house = lesson.house(cover);
        lesson.say(text!(lesson_intersection, house, digit));
        let removals = lesson.removals();
        lesson.say(text!(lesson_intersection_result, removals));
    }
}

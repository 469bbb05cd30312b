//! A digit's places in one house all lie in another, so the rest of that other goes without.

use super::prelude::*;

/// The scale rates a step this much higher if no single follows from it at once.
const INDIRECT: u8 = 9;

pub(super) const POINTING: Technique = Technique {
    name: Name {
        id: "pointing",
        title: "pointing",
        idea: "Within a box, all the places for a digit lie in one row or column.",
    },
    score: Score(17),
    find: |position, finds| find(position, finds, &[HouseKind::Box]),
};

pub(super) const CLAIMING: Technique = Technique {
    name: Name {
        id: "claiming",
        title: "claiming",
        idea: "Within a row or column, all the places for a digit lie in one box.",
    },
    score: Score(19),
    find: |position, finds| find(position, finds, &HouseKind::LINES),
};

fn find(position: &Position, finds: &mut Finds<'_>, kinds: &[HouseKind]) -> Flow {
    let (layout, atlas) = (position.layout(), position.atlas());
    for base in kinds.iter().flat_map(|&kind| layout.houses_of_kind(kind)) {
        for digit in position.digits() {
            let places = position.places(base, digit);
            let mut cells = position.cells_at(base, places);
            let (Some(first), Some(_)) = (cells.next(), cells.next()) else {
                continue;
            };
            for &cover in layout.houses_of(first) {
                let outside = position.places(cover, digit) - atlas.crossing(cover, base);
                if outside.is_empty() || !(places - atlas.crossing(base, cover)).is_empty() {
                    continue;
                }
                let targets = position.cells_at(cover, outside);
                let is_direct = targets.clone().any(|target| {
                    let sibling = layout.house_of(target, layout[base].kind);
                    (position.places(sibling, digit) - atlas.crossing(sibling, cover)).len() == 1
                });
                let score = Score(finds.base_score().0 + if is_direct { 0 } else { INDIRECT });
                let reason = Intersection { digit, base, cover };
                finds.eliminate_at(score, targets.map(|cell| (cell, digit)), reason)?;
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
    fn tell(&self, story: &mut Story<'_>) {
        let Self { digit, base, cover } = *self;
        let places = story.places(base, digit);
        story.say(format!("{places}."));
        let cover = story.house(cover);
        story.say(format!(
            "They all lie in {cover} too, so {cover} gets its {digit} from one of them."
        ));
        let removals = story.removals();
        story.say(format!("That leaves none for its other cells: {removals}."));
    }
}

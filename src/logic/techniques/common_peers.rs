//! A cell that must differ from every place of a digit in some house cannot hold that digit.
//!
//! On a classic board this is pointing or claiming. A diagonal, a cage or a knight's move gives
//! a cell more to differ from.

use super::prelude::*;

pub(super) const COMMON_PEER: Technique = Technique {
    name: TechniqueName {
        id: "common-peer",
        title: || text!(technique_common_peer),
        idea: || text!(technique_common_peer_idea),
    },
    score: Score(29),
    find,
};

fn find(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let sight = position.layout().peer_sets();
    for digit in collector.changed_digits() {
        for house in position
            .houses()
            .filter(|&house| position.places(house, digit).len() > 1)
        {
            let places = position.holders_in(house, digit);
            let targets = places
                .into_iter()
                .fold(position.holders(digit), |all, place| all & sight[place]);
            if !targets.is_empty()
                && position
                    .sets()
                    .houses_around(places | targets)
                    .next()
                    .is_none()
            {
                collector.eliminate(
                    position.candidates_in(targets, digit),
                    CommonPeer(house, digit),
                )?;
            }
        }
    }
    GO_ON
}

#[derive(Clone, Copy, Debug)]
struct CommonPeer(HouseIndex, Digit);

impl Reason for CommonPeer {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let (position, Self(house, digit)) = (lesson.position, *self);
        lesson.say_places(house, digit);
        for target in lesson.targets() {
            let mut bonds = Vec::new();
            for cell in position.holders_in(house, digit) {
                lesson.link((cell, digit), (target, digit), Link::Forbids);
                let rule =
                    Some(lesson.common_house([cell, target])).filter(|house| !house.is_empty());
                let rule = rule.or_else(|| position.layout().rule_between([cell, target]));
                bonds.push(text!(
                    lesson_differs_by,
                    cell,
                    rule = rule.unwrap_or_default()
                ));
            }
            lesson.candidate((target, digit), Role::Removed);
            lesson.say(text!(
                lesson_common_peer,
                target,
                cells = Text::all_of(bonds),
                digit
            ));
        }
    }
}

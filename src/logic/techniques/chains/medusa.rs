//! 3D Medusa: colouring that passes from digit to digit, through the cells that have two.

use std::collections::VecDeque;

use super::links::{Basis, Links, Node, NodeId, Via};
use crate::logic::techniques::prelude::*;

pub(in crate::logic::techniques) const MEDUSA: Technique = Technique {
    name: TechniqueName {
        id: "3d-medusa",
        title: || text!(technique_medusa),
        idea: || text!(technique_medusa_idea),
    },
    score: Score(72),
    find,
};

/// Beyond this, a chain with the same result is easier to follow.
const MOST_CANDIDATES: usize = 20;

/// A candidate, and how it got its colour.
#[derive(Clone, Copy, Debug)]
struct Member {
    node: Node,
    /// 0 or 1.
    colour: usize,
    /// The index of the earlier member that is its opposite, and their house unless they share a cell.
    opposite: Option<(usize, Option<HouseIndex>)>,
}

#[derive(Debug)]
enum Outcome {
    /// Both colours rule out what goes.
    Trap,
    /// The members with these indices have one colour, and rule each other out.
    Clash([usize; 2]),
    /// This colour rules out every digit of this cell.
    Empties(usize, Cell),
}

#[derive(Debug)]
struct Medusa {
    members: Vec<Member>,
    outcome: Outcome,
}

fn find(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let links = Links::of(position, Via::Both, collector);
    let mut is_coloured = vec![false; links.nodes.len()];
    for start in links.ids() {
        let members = colour(&links, start, &mut is_coloured);
        let has_two_digits = members
            .iter()
            .any(|member| member.node.digit != members[0].node.digit);
        if has_two_digits && (4..=MOST_CANDIDATES).contains(&members.len()) {
            report(members, position, collector)?;
        }
    }
    GO_ON
}

/// Colours all the nodes that strong links join to `start`. There are none if it is coloured
/// already.
fn colour(links: &Links, start: NodeId, is_coloured: &mut [bool]) -> Vec<Member> {
    let (mut members, mut waiting) = (Vec::new(), VecDeque::from([(start, 0, None)]));
    while let Some((id, colour, opposite)) = waiting.pop_front() {
        if !std::mem::replace(&mut is_coloured[id], true) {
            let partners = links.partners[id].iter();
            let house = |basis: usize| {
                if let Basis::House(house) = links.bases[basis] {
                    Some(house)
                } else {
                    None
                }
            };
            waiting.extend(partners.map(|&(partner, basis)| {
                (partner, 1 - colour, Some((members.len(), house(basis))))
            }));
            members.push(Member {
                node: links.nodes[id],
                colour,
                opposite,
            });
        }
    }
    members
}

/// The index of a member of this colour that rules out `candidate`.
fn rival(members: &[Member], colour: usize, candidate: Placement) -> Option<usize> {
    members
        .iter()
        .position(|member| member.colour == colour && member.node.rules_out(candidate))
}

fn report(members: Vec<Member>, position: &Position, collector: &mut Collector<'_>) -> Flow {
    let near = members.iter().fold(CellSet::EMPTY, |all, member| {
        all | member.node.seen | member.node.cells
    });
    let clash = members.iter().enumerate().find_map(|(index, member)| {
        let other = rival(&members, member.colour, member.node.candidate())?;
        Some((member.colour, Outcome::Clash([index, other])))
    });
    let emptied = || {
        let mut cases = near.into_iter().flat_map(|cell| [(0, cell), (1, cell)]);
        let is_emptied = |&(colour, cell): &(usize, Cell)| {
            position
                .candidates(cell)
                .iter()
                .all(|digit| rival(&members, colour, (cell, digit)).is_some())
        };
        cases
            .find(is_emptied)
            .map(|(colour, cell)| (colour, Outcome::Empties(colour, cell)))
    };
    let (removed, outcome): (Vec<_>, _) = if let Some((colour, outcome)) = clash.or_else(emptied) {
        let wrong = members.iter().filter(|member| member.colour == colour);
        (
            wrong.map(|member| member.node.candidate()).collect(),
            outcome,
        )
    } else {
        let candidates = position.candidates_in(near, position.layout().digits());
        let is_trapped =
            |&target: &Placement| (0..2).all(|colour| rival(&members, colour, target).is_some());
        (candidates.filter(is_trapped).collect(), Outcome::Trap)
    };
    collector.eliminate(removed, Medusa { members, outcome })
}

impl Medusa {
    /// Marks the member at `index`, and names it: "5 in r1c2".
    fn name(&self, index: usize, lesson: &mut LessonWriter<'_>) -> Text {
        let Member { node, colour, .. } = self.members[index];
        let (cell, digit) = lesson.candidate(node.candidate(), Role::OF_SETS[colour]);
        text!(lesson_digit_in, digit, cell)
    }

    /// Names the member of `colour` that rules out `target`, and draws that.
    fn name_rival(&self, colour: usize, target: Placement, lesson: &mut LessonWriter<'_>) -> Text {
        rival(&self.members, colour, target).map_or(Text::EMPTY, |index| {
            lesson.link(self.members[index].node.candidate(), target, Link::Forbids);
            self.name(index, lesson)
        })
    }

    /// For each member, whether the argument needs it. A trap needs only the links between its rivals.
    fn needed(&self, removed: &[Placement]) -> Vec<bool> {
        let Self {
            members,
            outcome: Outcome::Trap,
        } = self
        else {
            return vec![true; self.members.len()];
        };
        let rivals = removed
            .iter()
            .flat_map(|&target| (0..2).filter_map(move |colour| rival(members, colour, target)));
        let paths: Vec<Vec<_>> = rivals
            .map(|rival| {
                std::iter::successors(Some(rival), |&index| Some(members[index].opposite?.0))
                    .collect()
            })
            .collect();
        // Above the last member that all the paths share, none is needed.
        let top = (0..members.len()).rfind(|index| paths.iter().all(|path| path.contains(index)));
        (0..members.len())
            .map(|index| Some(index) >= top && paths.iter().any(|path| path.contains(&index)))
            .collect()
    }

    fn explain_colours(&self, lesson: &mut LessonWriter<'_>) {
        let is_needed = self.needed(lesson.eliminations);
        for (index, &Member { node, opposite, .. }) in self.members.iter().enumerate() {
            let Some((earlier, house)) =
                opposite.filter(|&(earlier, _)| is_needed[earlier] && is_needed[index])
            else {
                continue;
            };
            let other = self.members[earlier].node;
            lesson.link(other.candidate(), node.candidate(), Link::Either);
            _ = [earlier, index].map(|index| self.name(index, lesson));
            let sentence = if let Some(house) = house {
                let house = lesson.unmarked_house(house);
                text!(
                    lesson_colour_first_pair,
                    house,
                    digit = node.digit,
                    one = other.first,
                    other = node.first
                )
            } else {
                text!(
                    lesson_options,
                    cell = node.first,
                    digits = Text::one_of([other.digit, node.digit])
                )
            };
            lesson.say(sentence);
        }
        let [first, second] = [0, 1].map(|colour| {
            let indices = (0..self.members.len())
                .filter(|&index| is_needed[index] && self.members[index].colour == colour);
            Text::all_of(indices.map(|index| self.name(index, lesson)))
        });
        lesson.say(text!(lesson_medusa_ways, first, second));
    }
}

impl Reason for Medusa {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        self.explain_colours(lesson);
        let is_trap = matches!(self.outcome, Outcome::Trap);
        lesson.summarise(text!(lesson_colour_summary, is_trap));
        let sentence = match self.outcome {
            Outcome::Trap => {
                for &target in lesson.eliminations {
                    let [one, other] = [0, 1].map(|colour| self.name_rival(colour, target, lesson));
                    let (cell, digit) = lesson.candidate(target, Role::Removed);
                    lesson.say(text!(lesson_medusa_trap, one, other, cell, digit));
                }
                return;
            }
            Outcome::Clash(indices) => {
                let [from, to] = indices.map(|index| self.members[index].node.candidate());
                lesson.link(from, to, Link::NotBoth);
                let [one, other] = indices.map(|index| self.name(index, lesson));
                text!(
                    lesson_medusa_clash,
                    way = self.members[indices[0]].colour + 1,
                    one,
                    other
                )
            }
            Outcome::Empties(colour, cell) => {
                let digits = lesson.position.candidates(cell).iter();
                let causes = Text::all_of(
                    digits.map(|digit| self.name_rival(colour, (cell, digit), lesson)),
                );
                text!(
                    lesson_medusa_empties,
                    way = colour + 1,
                    causes,
                    cell = lesson.cells([cell])
                )
            }
        };
        lesson.say(sentence);
        let removals = lesson.removals();
        lesson.say(text!(lesson_medusa_wrap, removals));
    }
}

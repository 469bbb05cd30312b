//! A chain that was found, in words, in marks and in notation.

use super::links::{Basis, Node};
use crate::logic::techniques::prelude::*;

pub(super) const LOOP_NAME: TechniqueName = TechniqueName {
    id: "continuous-loop",
    title: || text!(technique_continuous_loop),
    idea: || text!(technique_continuous_loop_idea),
};

/// If the node `false_end` is false, the node `true_end` is true.
#[derive(Clone, Debug)]
pub(super) struct StrongLink {
    pub false_end: Node,
    pub true_end: Node,
    pub basis: Basis,
}

/// The true end of each strong link rules out the false end of the next.
#[derive(Debug)]
pub(super) struct Chain {
    strong_links: Vec<StrongLink>,
    is_loop: bool,
}

impl Chain {
    /// It starts at the end that comes first on the board, which gives away nothing of the solution.
    pub fn new(mut strong_links: Vec<StrongLink>, is_loop: bool) -> Self {
        if strong_links
            .first()
            .map(|strong| strong.false_end.candidate())
            > strong_links
                .last()
                .map(|strong| strong.true_end.candidate())
        {
            strong_links.reverse();
            for strong in &mut strong_links {
                std::mem::swap(&mut strong.false_end, &mut strong.true_end);
            }
        }
        Self {
            strong_links,
            is_loop,
        }
    }

    /// The weak links, with the one that would lead from the last node back to the first.
    pub fn clashes(&self) -> impl Iterator<Item = [&Node; 2]> {
        let next = self.strong_links.iter().cycle().skip(1);
        self.strong_links
            .iter()
            .zip(next)
            .map(|(strong, next)| [&strong.true_end, &next.false_end])
    }

    fn end_loop(&self, [start, end]: [&Node; 2], lesson: &mut LessonWriter<'_>) {
        link(end, start, Link::Forbids, lesson);
        lesson.say(text!(
            lesson_loop_closes,
            start = claim(start),
            end = claim(end)
        ));
        for [one, other] in self.clashes() {
            let mut targets = one.targets_with(other, lesson.position);
            targets.sort_unstable();
            targets.dedup();
            if !targets.is_empty() {
                link(one, other, Link::Forbids, lesson);
                let removals = lesson.removals_of(&targets, Role::Removed);
                lesson.say(text!(
                    lesson_loop_result,
                    one = claim(one),
                    other = claim(other),
                    removals
                ));
            }
        }
        lesson.summarise(text!(lesson_loop_summary, count = self.strong_links.len()));
    }
}

impl Reason for Chain {
    fn name(&self) -> Option<&'static TechniqueName> {
        self.is_loop.then_some(&LOOP_NAME)
    }

    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        lesson.notate_chain(
            self.strong_links.iter().map(StrongLink::notation),
            self.is_loop,
        );
        let (start, mut end) = (&self.strong_links[0].false_end, None);
        lesson.mark_cells(start.cells);
        let cells = name(start, Role::Secondary, lesson);
        lesson.say(text!(
            lesson_chain_start,
            is_group = start.is_group,
            cells,
            digit = start.digit
        ));
        for strong in &self.strong_links {
            let forbidden = end
                .replace(&strong.true_end)
                .map(|cause| forbid(cause, &strong.false_end, lesson));
            let forced = strong.force(lesson);
            lesson.say(Text::sentences(forbidden.into_iter().chain([forced])));
        }
        let end = end.unwrap_or(start);
        if self.is_loop {
            return self.end_loop([start, end], lesson);
        }
        lesson.mark_cells(end.cells);
        lesson.say(text!(
            lesson_chain_ends,
            start = claim(start),
            end = claim(end)
        ));
        if start.digit == end.digit {
            lesson.end_with_seeing(start.cells | end.cells, end.digit);
        } else if start.cells == end.cells {
            let removals = lesson.removals();
            lesson.say(text!(lesson_chain_in_one_cell, removals));
        } else {
            for &target in lesson.eliminations {
                end_across([start, end], target, lesson);
            }
        }
        lesson.summarise(text!(
            lesson_chain_summary,
            count = self.strong_links.len(),
            start = claim(start),
            end = claim(end)
        ));
    }
}

impl StrongLink {
    /// Draws the link, and returns the sentence that explains it.
    fn force(&self, lesson: &mut LessonWriter<'_>) -> Text {
        let (
            Node {
                digit, is_group, ..
            },
            lost,
        ) = (self.true_end, self.false_end.digit);
        link(&self.false_end, &self.true_end, Link::Forces, lesson);
        let cells = Text::one_of(self.true_end.cells);
        let sentence = match self.basis {
            Basis::Cell => text!(lesson_chain_forces_in_cell, digit),
            Basis::House(house) => {
                let house = lesson.unmarked_house(house);
                text!(lesson_chain_forces_in_house, is_group, cells, digit, house)
            }
            Basis::Set(set) => {
                let left = lesson.position.digits_in(set).without(lost);
                lesson.mark_holders(set, left.without(digit), Role::Tertiary);
                let (house, set) = (lesson.common_house(set), lesson.cells(set));
                let (count, digits) = (left.len(), Text::all_of(left.iter()));
                text!(
                    lesson_chain_forces_in_set,
                    set,
                    house,
                    count,
                    digits,
                    cells,
                    digit
                )
            }
            Basis::Pattern(ref pattern) => Text::sentences([
                pattern.explain(lesson),
                text!(lesson_chain_forces, claim = claim(&self.true_end)),
            ]),
        };
        // These two stand out from the other candidates of a set or a pattern.
        name(&self.false_end, Role::Secondary, lesson);
        name(&self.true_end, Role::Primary, lesson);
        sentence
    }

    fn notation(&self) -> Text {
        let Self {
            false_end,
            true_end,
            ..
        } = self;
        let within = |cells| notation::within(false_end.digit.into(), true_end.digit.into(), cells);
        match self.basis {
            Basis::Cell => within(true_end.cells),
            Basis::Set(cells) => within(cells),
            Basis::House(_) | Basis::Pattern(_) => notation::between([
                (false_end.cells, false_end.digit),
                (true_end.cells, true_end.digit),
            ]),
        }
    }
}

/// Says why `target` goes, which is in the cell of one end and has the digit of the other.
fn end_across([start, end]: [&Node; 2], target: Placement, lesson: &mut LessonWriter<'_>) {
    let (cell, digit) = lesson.candidate(target, Role::Removed);
    let [own, other] = if digit == end.digit {
        [start, end]
    } else {
        [end, start]
    };
    let sentence = match lesson.common_house(other.cells | cell.into()) {
        house if house.is_empty() => text!(lesson_so_cannot_be, cell, digit),
        house => text!(lesson_chain_across, cell, held = own.digit, house, digit),
    };
    lesson.say(sentence);
}

/// Draws the weak link from a true node to one that it rules out, and returns its sentence.
fn forbid(true_end: &Node, false_end: &Node, lesson: &mut LessonWriter<'_>) -> Text {
    link(true_end, false_end, Link::Forbids, lesson);
    let Node {
        digit, is_group, ..
    } = *false_end;
    let cells = name(false_end, Role::Secondary, lesson);
    if true_end.digit != digit {
        return text!(lesson_chain_forbids, is_group, cells, digit);
    }
    match lesson.common_house(true_end.cells | false_end.cells) {
        house if house.is_empty() => text!(lesson_chain_forbids, is_group, cells, digit),
        house => text!(lesson_chain_forbids_in_house, is_group, cells, house, digit),
    }
}

fn link(from: &Node, to: &Node, link: Link, lesson: &mut LessonWriter<'_>) {
    lesson.link_groups((from.cells, from.digit), (to.cells, to.digit), link);
}

/// Marks `node`, and names its cells: "r1c1 or r1c2".
fn name(node: &Node, role: Role, lesson: &mut LessonWriter<'_>) -> Text {
    lesson.mark_holders(node.cells, node.digit, role);
    Text::one_of(node.cells)
}

/// "r1c1 is 5", "5 is in r1c1 or r1c2".
fn claim(node: &Node) -> Text {
    text!(
        lesson_chain_claim,
        is_group = node.is_group,
        cells = Text::one_of(node.cells),
        digit = node.digit
    )
}

//! A chain that was found, in words, in marks and in notation.

use super::links::{Basis, Node};
use crate::logic::techniques::prelude::*;

pub(super) const LOOP_NAME: TechniqueName = TechniqueName {
    id: "continuous-loop",
    title: || text!(technique_continuous_loop),
    idea: || text!(technique_continuous_loop_idea),
};

/// An either-or choice, in the order in which it is read.
#[derive(Clone, Debug)]
pub(super) struct Pair {
    pub falsehood: Node,
    pub truth: Node,
    pub basis: Basis,
}

/// The truth of each pair clashes with the falsehood of the next.
#[derive(Debug)]
pub(super) struct Chain {
    pairs: Vec<Pair>,
    is_loop: bool,
}

impl Chain {
    /// It starts at the end that comes first on the board, which gives away nothing of the solution.
    pub fn new(mut pairs: Vec<Pair>, is_loop: bool) -> Self {
        if pairs.first().map(|pair| pair.falsehood.candidate())
            > pairs.last().map(|pair| pair.truth.candidate())
        {
            pairs.reverse();
            for pair in &mut pairs {
                std::mem::swap(&mut pair.falsehood, &mut pair.truth);
            }
        }
        Self { pairs, is_loop }
    }

    /// Each pair's truth with the next one's falsehood, going round.
    pub fn clashes(&self) -> impl Iterator<Item = [&Node; 2]> {
        let next = self.pairs.iter().cycle().skip(1);
        self.pairs
            .iter()
            .zip(next)
            .map(|(pair, next)| [&pair.truth, &next.falsehood])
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
        lesson.summarise(text!(lesson_loop_summary, count = self.pairs.len()));
    }
}

impl Reason for Chain {
    fn name(&self) -> Option<&'static TechniqueName> {
        self.is_loop.then_some(&LOOP_NAME)
    }

    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        lesson.notate_chain(self.pairs.iter().map(Pair::notation), self.is_loop);
        let (start, mut end) = (&self.pairs[0].falsehood, None);
        lesson.mark_cells(start.cells);
        let cells = name(start, Role::Secondary, lesson);
        lesson.say(text!(
            lesson_chain_start,
            is_group = start.is_group,
            cells,
            digit = start.digit
        ));
        for pair in &self.pairs {
            let forbidden = end
                .replace(&pair.truth)
                .map(|cause| forbid(cause, &pair.falsehood, lesson));
            let forced = pair.force(lesson);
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
            count = self.pairs.len(),
            start = claim(start),
            end = claim(end)
        ));
    }
}

impl Pair {
    /// Draws and words the link from its falsehood to its truth.
    fn force(&self, lesson: &mut LessonWriter<'_>) -> Text {
        let (
            Node {
                digit, is_group, ..
            },
            lost,
        ) = (self.truth, self.falsehood.digit);
        link(&self.falsehood, &self.truth, Link::Forces, lesson);
        let cells = Text::one_of(self.truth.cells);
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
                text!(lesson_chain_forces, claim = claim(&self.truth)),
            ]),
        };
        // These two stand out from the other candidates of a set or a pattern.
        name(&self.falsehood, Role::Secondary, lesson);
        name(&self.truth, Role::Primary, lesson);
        sentence
    }

    fn notation(&self) -> Text {
        let Self {
            falsehood, truth, ..
        } = self;
        let within = |cells| notation::within(falsehood.digit.into(), truth.digit.into(), cells);
        match self.basis {
            Basis::Cell => within(truth.cells),
            Basis::Set(cells) => within(cells),
            Basis::House(_) | Basis::Pattern(_) => notation::between([
                (falsehood.cells, falsehood.digit),
                (truth.cells, truth.digit),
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

/// Draws and words a link from a true node to one that it rules out.
fn forbid(truth: &Node, falsehood: &Node, lesson: &mut LessonWriter<'_>) -> Text {
    link(truth, falsehood, Link::Forbids, lesson);
    let Node {
        digit, is_group, ..
    } = *falsehood;
    let cells = name(falsehood, Role::Secondary, lesson);
    if truth.digit != digit {
        return text!(lesson_chain_forbids, is_group, cells, digit);
    }
    match lesson.common_house(truth.cells | falsehood.cells) {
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

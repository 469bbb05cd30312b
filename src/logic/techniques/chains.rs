//! Chains: if the first candidate is false the second is true, so the third is false, and so on.
//!
//! One of the two ends is therefore true, and whatever clashes with both goes.

use super::prelude::*;
use crate::grid::Demand;
use crate::solve::cover::{Choice, Cover, Need};

pub(super) const X_CHAIN: Technique = Technique {
    name: TechniqueName {
        id: "x-chain",
        title: || text!(technique_x_chain),
        idea: || text!(technique_x_chain_idea),
    },
    score: Score(54),
    find: |position, collector| find(position, collector, Via::Houses, Via::Houses),
};

pub(super) const XY_CHAIN: Technique = Technique {
    name: TechniqueName {
        id: "xy-chain",
        title: || text!(technique_xy_chain),
        idea: || text!(technique_xy_chain_idea),
    },
    score: Score(70),
    find: |position, collector| find(position, collector, Via::Cells, Via::Houses),
};

pub(super) const ALTERNATING: Technique = Technique {
    name: TechniqueName {
        id: "aic",
        title: || text!(technique_alternating_inference_chain),
        idea: || text!(technique_alternating_inference_chain_idea),
    },
    score: Score(70),
    find: |position, collector| find(position, collector, Via::Both, Via::Both),
};

/// Where two candidates may be linked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Via {
    Cells,
    Houses,
    Both,
}

impl Via {
    fn needs<'a>(self, cover: &'a Cover, choice: Choice) -> &'a [Need] {
        match (self, cover.needs_of(choice)) {
            (Self::Cells, needs) => &needs[..1],
            (Self::Houses, needs) => &needs[1..],
            (Self::Both, needs) => needs,
        }
    }

    /// The other choices that share a need with `choice`.
    fn rivals(self, cover: &Cover, choice: Choice) -> impl Iterator<Item = Choice> {
        let sharers = self
            .needs(cover, choice)
            .iter()
            .flat_map(|&need| cover.choices_of(need));
        sharers.copied().filter(move |&rival| rival != choice)
    }

    /// Those that are its only rival for a need, each with that need.
    fn partners(self, cover: &Cover, choice: Choice) -> impl Iterator<Item = (Need, Choice)> {
        self.needs(cover, choice)
            .iter()
            .filter_map(move |&need| match *cover.choices_of(need) {
                [one, other] => Some((need, if one == choice { other } else { one })),
                _ => None,
            })
    }
}

fn find(position: &Position, collector: &mut Collector<'_>, either: Via, not_both: Via) -> Flow {
    let Some(cover) = position.cover() else {
        return GO_ON;
    };
    let mut search = ChainSearch {
        cover: &cover,
        either,
        not_both,
        nodes: Vec::new(),
    };
    for start in cover.choices() {
        // A chain reads both ways, and one of its ends is true.
        let may_be_true = position.solution().is_none() || position.is_true(cover.placement(start));
        if may_be_true && either.partners(&cover, start).next().is_some() {
            collector.check_stopped()?;
            search.run(start, collector)?;
        }
    }
    GO_ON
}

/// What one search knows of a candidate.
#[derive(Clone, Copy, Default)]
struct Node {
    clashes_with_start: bool,
    is_false: bool,
    /// The false partner that makes it true, and the need that they share.
    made_true_by: Option<(Need, Choice)>,
    made_false_by: Option<Choice>,
}

struct ChainSearch<'a> {
    cover: &'a Cover<'a>,
    either: Via,
    not_both: Via,
    nodes: Vec<Node>,
}

impl ChainSearch<'_> {
    /// Breadth first from `start` being false, so each chain is the shortest between its ends.
    fn run(&mut self, start: Choice, collector: &mut Collector<'_>) -> Flow {
        self.nodes.clear();
        self.nodes
            .resize(self.cover.choice_count(), Node::default());
        self.nodes[start.index()].is_false = true;
        for rival in self.not_both.rivals(self.cover, start) {
            self.nodes[rival.index()].clashes_with_start = true;
        }
        let (mut falsehoods, mut truths, mut length) = (vec![start], Vec::new(), 2);
        while !falsehoods.is_empty() && collector.wants(self.score(length, collector)) {
            for falsehood in falsehoods.drain(..) {
                for (need, partner) in self.either.partners(self.cover, falsehood) {
                    let node = &mut self.nodes[partner.index()];
                    if node.made_true_by.is_none() && partner != start {
                        node.made_true_by = Some((need, falsehood));
                        truths.push(partner);
                    }
                }
            }
            for end in truths.drain(..) {
                if self.rule_out_rivals(end, &mut falsehoods) && length > 2 {
                    self.report(end, self.score(length, collector), collector)?;
                }
            }
            length += 2;
        }
        GO_ON
    }

    /// Returns whether one of them also clashes with the start.
    fn rule_out_rivals(&mut self, truth: Choice, falsehoods: &mut Vec<Choice>) -> bool {
        let mut has_target = false;
        self.not_both.rivals(self.cover, truth).for_each(|rival| {
            let node = &mut self.nodes[rival.index()];
            has_target |= node.clashes_with_start;
            if !node.is_false {
                (node.is_false, node.made_false_by) = (true, Some(truth));
                falsehoods.push(rival);
            }
        });
        has_target
    }

    fn score(&self, length: usize, collector: &Collector<'_>) -> Score {
        match (self.either, length) {
            (Via::Houses, ..=6) => collector.base_score(),
            (Via::Houses, _) => Score(65).lengthened(length),
            _ => collector.base_score().lengthened(length),
        }
    }

    fn report(&self, end: Choice, score: Score, collector: &mut Collector<'_>) -> Flow {
        let (mut pairs, mut truth) = (Vec::new(), Some(end));
        while let Some(choice) = truth
            && let Some((need, partner)) = self.nodes[choice.index()].made_true_by
        {
            let ends = [choice, partner].map(|choice| self.cover.placement(choice));
            pairs.extend(self.cover.demand(need).map(|demand| (ends, demand)));
            truth = self.nodes[partner.index()].made_false_by;
        }
        let rivals = self.not_both.rivals(self.cover, end);
        let removed = rivals.filter(|rival| self.nodes[rival.index()].clashes_with_start);
        collector.eliminate_at(
            score,
            removed.map(|choice| self.cover.placement(choice)),
            Chain::new(pairs),
        )
    }
}

/// Pairs of which one is true. The second of each clashes with the first of the next.
#[derive(Debug)]
struct Chain(Vec<([Placement; 2], Demand)>);

impl Chain {
    /// It starts at the end that comes first on the board, which gives away nothing of the solution.
    fn new(mut pairs: Vec<([Placement; 2], Demand)>) -> Self {
        if pairs.first().map(|pair| pair.0[0]) > pairs.last().map(|pair| pair.0[1]) {
            pairs.reverse();
            for (ends, _) in &mut pairs {
                ends.reverse();
            }
        }
        Self(pairs)
    }
}

impl Reason for Chain {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let start @ (start_cell, start_digit) = lesson.candidate(self.0[0].0[0], Role::Secondary);
        lesson.say(text!(
            lesson_chain_start,
            cell = start_cell,
            digit = start_digit
        ));
        let mut end = None;
        for &([falsehood, truth], demand) in &self.0 {
            lesson.candidate(falsehood, Role::Secondary);
            let cause = end.replace(truth);
            let forbidden = cause.map(|cause| forbid(cause, falsehood, lesson));
            let forced = force(falsehood, truth, demand, lesson);
            lesson.say(Text::sentences(forbidden.into_iter().chain([forced])));
        }
        let (end_cell, end_digit) = end.unwrap_or(start);
        lesson.candidate(start, Role::Primary);
        lesson.say(text!(
            lesson_chain_ends,
            start_cell,
            start_digit,
            end_cell,
            end_digit
        ));
        if start_digit == end_digit {
            return lesson.end_with_one_of([start_cell, end_cell], end_digit);
        }
        let removals = lesson.removals();
        lesson.say(text!(lesson_chain_result, removals));
    }
}

/// Draws and words a link from a true candidate to one that it rules out.
fn forbid(truth: Placement, falsehood: Placement, lesson: &mut LessonWriter<'_>) -> Text {
    lesson.link(truth, falsehood, Link::Forbids);
    let (cell, digit) = falsehood;
    if truth.0 == cell {
        return text!(lesson_chain_forbids_in_cell, cell, digit);
    }
    let house = lesson.common_house([truth.0, cell]);
    text!(lesson_chain_forbids_in_house, cell, house, digit)
}

/// Draws and words a link from a false candidate to the only other one that meets `demand`.
fn force(
    falsehood: Placement,
    truth: Placement,
    demand: Demand,
    lesson: &mut LessonWriter<'_>,
) -> Text {
    lesson.link(falsehood, truth, Link::Forces);
    let (cell, digit) = lesson.candidate(truth, Role::Primary);
    match demand {
        Demand::DigitFor(_) => text!(lesson_chain_forces_in_cell, digit),
        Demand::PlaceFor(_, house) => {
            let house = lesson.unmarked_house(house);
            text!(lesson_chain_forces_in_house, cell, digit, house)
        }
    }
}

//! Chains: if the first candidate is false the second is true, so the third is false, and so on.
//!
//! One of the two ends is therefore true, and whatever clashes with both goes.

use super::prelude::*;
use crate::grid::Demand;
use crate::solve::cover::{Choice, Cover, Need};

pub(super) const X_CHAIN: Technique = Technique {
    name: Name {
        id: "x-chain",
        title: "X-chain",
        idea: "Pairs of places for one digit form a chain, and one of its two ends must hold the digit.",
    },
    score: Score(54),
    find: |position, finds| find(position, finds, Via::Houses, Via::Houses),
};

pub(super) const XY_CHAIN: Technique = Technique {
    name: Name {
        id: "xy-chain",
        title: "XY-chain",
        idea: "Cells with two digits left form a chain, and one of its two ends must hold a certain digit.",
    },
    score: Score(70),
    find: |position, finds| find(position, finds, Via::Cells, Via::Houses),
};

pub(super) const ALTERNATING: Technique = Technique {
    name: Name {
        id: "aic",
        title: "alternating inference chain",
        idea: "Either-or choices form a chain, in which each settles the next. One of its two ends must be true.",
    },
    score: Score(70),
    find: |position, finds| find(position, finds, Via::Both, Via::Both),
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

fn find(position: &Position, finds: &mut Finds<'_>, either: Via, not_both: Via) -> Flow {
    let Some(cover) = position.cover() else {
        return GO_ON;
    };
    let mut search = Search {
        cover: &cover,
        either,
        not_both,
        nodes: Vec::new(),
    };
    for start in cover.choices() {
        // A chain reads both ways, and one of its ends is true.
        let may_be_true = position.solution().is_none() || position.is_true(cover.placement(start));
        if may_be_true && either.partners(&cover, start).next().is_some() {
            finds.heed()?;
            search.run(start, finds)?;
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

struct Search<'a> {
    cover: &'a Cover<'a>,
    either: Via,
    not_both: Via,
    nodes: Vec<Node>,
}

impl Search<'_> {
    /// Breadth first from `start` being false, so each chain is the shortest between its ends.
    fn run(&mut self, start: Choice, finds: &mut Finds<'_>) -> Flow {
        self.nodes.clear();
        self.nodes
            .resize(self.cover.choice_count(), Node::default());
        self.nodes[start.index()].is_false = true;
        for rival in self.not_both.rivals(self.cover, start) {
            self.nodes[rival.index()].clashes_with_start = true;
        }
        let (mut falsehoods, mut truths, mut length) = (vec![start], Vec::new(), 2);
        while !falsehoods.is_empty() && finds.wants(self.score(length, finds)) {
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
                    self.report(end, self.score(length, finds), finds)?;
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

    fn score(&self, length: usize, finds: &Finds<'_>) -> Score {
        match (self.either, length) {
            (Via::Houses, ..=6) => finds.base_score(),
            (Via::Houses, _) => Score(65).lengthened(length),
            _ => finds.base_score().lengthened(length),
        }
    }

    fn report(&self, end: Choice, score: Score, finds: &mut Finds<'_>) -> Flow {
        let (mut pairs, mut truth) = (Vec::new(), Some(end));
        while let Some(choice) = truth
            && let Some((need, partner)) = self.nodes[choice.index()].made_true_by
        {
            let ends = [choice, partner].map(|choice| self.cover.placement(choice));
            pairs.extend(self.cover.demand(need).map(|demand| (ends, demand)));
            truth = self.nodes[partner.index()].made_false_by;
        }
        let rivals = self.not_both.rivals(self.cover, end);
        let doomed = rivals.filter(|rival| self.nodes[rival.index()].clashes_with_start);
        finds.eliminate_at(
            score,
            doomed.map(|choice| self.cover.placement(choice)),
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
    fn tell(&self, story: &mut Story<'_>) {
        let start = story.candidate(self.0[0].0[0], Role::Foil);
        story.say(format!("Suppose that {} is not {}.", start.0, start.1));
        let mut end = None;
        for &([falsehood, truth], demand) in &self.0 {
            let (cell, digit) = story.candidate(falsehood, Role::Foil);
            let lead = end.replace(truth).map_or("Then".to_owned(), |cause| {
                story.link(cause, falsehood, Link::Forbids);
                if cause.0 == cell {
                    return format!("So {cell} is not {digit}. Then");
                }
                let house = story.common_house([cause.0, cell]);
                format!("So {cell}, also in {house}, is not {digit}. Then")
            });
            story.link(falsehood, truth, Link::Forces);
            let (cell, digit) = story.candidate(truth, Role::Lead);
            story.say(match demand {
                Demand::DigitFor(_) => format!("{lead} it is {digit}, its only other digit."),
                Demand::PlaceFor(_, house) => {
                    let house = &story.position.layout()[house];
                    format!("{lead} {cell} is {digit}, the only other place for it in {house}.")
                }
            });
        }
        let end = end.unwrap_or(start);
        story.candidate(start, Role::Lead);
        story.say(format!(
            "So if {} is not {}, then {} is {}.",
            start.0, start.1, end.0, end.1
        ));
        if start.1 == end.1 {
            return story.end_with_one_of([start.0, end.0], end.1);
        }
        let removals = story.removals();
        story.say(format!("One of the two holds, and either way {removals}."));
    }
}

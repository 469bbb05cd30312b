//! Colouring: cells that are linked as opposites form two groups, one true and one false.

use super::prelude::*;

pub(super) const TRAP: Technique = Technique {
    name: TechniqueName {
        id: "colour-trap",
        title: || text!(technique_colour_trap),
        idea: || text!(technique_simple_colouring_idea),
    },
    score: Score(54),
    find: |position, collector| find_simple(position, collector, Colouring::trapped),
};

pub(super) const WRAP: Technique = Technique {
    name: TechniqueName {
        id: "colour-wrap",
        title: || text!(technique_colour_wrap),
        idea: || text!(technique_simple_colouring_idea),
    },
    score: Score(54),
    find: |position, collector| find_simple(position, collector, Colouring::wrapped),
};

pub(super) const REMOTE_PAIR: Technique = Technique {
    name: TechniqueName {
        id: "remote-pair",
        title: || text!(technique_remote_pair),
        idea: || text!(technique_remote_pair_idea),
    },
    score: Score(53),
    find: find_remote_pairs,
};

/// Fewer cells make an easier pattern.
const FEWEST_CELLS: usize = 4;

/// Two cells that must get opposite colours, and the house that links them.
type Opposites = (HouseIndex, [Cell; 2]);

fn find_simple(
    position: &Position,
    collector: &mut Collector<'_>,
    targets: fn(&Colouring, &Position, Digit) -> CellSet,
) -> Flow {
    for digit in collector.changed_digits() {
        for colouring in colourings(position.conjugate_pairs(digit).collect()) {
            let targets = targets(&colouring, position, digit);
            collector.eliminate(
                position.candidates_in(targets, digit),
                SimpleColouring {
                    digit,
                    colouring,
                    targets,
                },
            )?;
        }
    }
    GO_ON
}

fn find_remote_pairs(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let mut unseen = position.cells_with(2);
    while let Some(first) = unseen.into_iter().next() {
        let digits = position.candidates(first);
        let twins: CellSet = unseen
            .into_iter()
            .filter(|&c| position.candidates(c) == digits)
            .collect();
        unseen = unseen - twins;
        if twins.len() < FEWEST_CELLS {
            continue;
        }
        let links = position.houses().filter_map(|house| {
            let cells = Vec::from_iter(twins & *position.sets().cells(house));
            Some((house, cells.try_into().ok()?))
        });
        for colouring in colourings(links.collect()) {
            let removed = digits.iter().flat_map(|digit| {
                position.candidates_in(colouring.trapped(position, digit), digit)
            });
            let removed: Vec<_> = removed.collect();
            collector.eliminate(removed, RemotePair(digits, colouring))?;
        }
    }
    GO_ON
}

#[derive(Debug)]
struct Colouring {
    groups: [CellSet; 2],
    /// A spanning tree: each link leads from a cell that was reached earlier to a new one.
    links: Vec<Opposites>,
}

fn colourings(mut links: Vec<Opposites>) -> Vec<Colouring> {
    let mut all = Vec::new();
    while let Some(&(_, [first, _])) = links.first() {
        let mut colouring = Colouring {
            groups: [[first].into_iter().collect(), CellSet::EMPTY],
            links: Vec::new(),
        };
        while let Some(index) = links.iter().position(|link| colouring.touches(link.1)) {
            colouring.add(links.remove(index));
        }
        all.extend((colouring.cells().len() >= FEWEST_CELLS).then_some(colouring));
    }
    all
}

impl Colouring {
    fn cells(&self) -> CellSet {
        self.groups[0] | self.groups[1]
    }

    fn touches(&self, ends: [Cell; 2]) -> bool {
        ends.iter().any(|&end| self.cells().contains(end))
    }

    fn add(&mut self, (house, [a, b]): Opposites) {
        let [old, new] = if self.cells().contains(a) {
            [a, b]
        } else {
            [b, a]
        };
        if !self.cells().contains(new) {
            self.groups[usize::from(self.groups[0].contains(old))].insert(new);
            self.links.push((house, [old, new]));
        }
    }

    /// For each group, the cells that share a house with some cell of it.
    fn sights(&self, position: &Position) -> [CellSet; 2] {
        self.groups.map(|group| {
            let peers = group.into_iter().map(|cell| *position.sets().peers(cell));
            peers.fold(CellSet::EMPTY, |all, peers| all | peers)
        })
    }

    /// The other holders of `digit` that see both groups.
    fn trapped(&self, position: &Position, digit: Digit) -> CellSet {
        let [one, other] = self.sights(position);
        (position.holders(digit) & one & other) - self.cells()
    }

    /// The group that has two cells in one house, and so is false. It is empty if neither has.
    fn wrapped(&self, position: &Position, _: Digit) -> CellSet {
        let mut groups = self.groups.into_iter().zip(self.sights(position));
        let clashing = groups.find(|(group, sight)| group.intersects(sight));
        clashing.map_or(CellSet::EMPTY, |(group, _)| group)
    }

    fn name_groups(&self, lesson: &mut LessonWriter<'_>, digits: DigitSet) -> [Text; 2] {
        [(0, Role::Primary), (1, Role::Secondary)]
            .map(|(at, role)| lesson.holders(self.groups[at], digits, role))
    }
}

fn end_with_trap(lesson: &mut LessonWriter<'_>) {
    let removals = lesson.removals();
    lesson.say_of_any_house(text!(lesson_colour_trap, removals));
}

#[derive(Debug)]
struct SimpleColouring {
    digit: Digit,
    colouring: Colouring,
    targets: CellSet,
}

impl Reason for SimpleColouring {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let Self {
            digit,
            ref colouring,
            targets,
        } = *self;
        let position = lesson.position;
        for (at, &(house, [one, other])) in colouring.links.iter().enumerate() {
            lesson.link((one, digit), (other, digit), Link::Either);
            for cell in [one, other] {
                let role = if colouring.groups[0].contains(cell) {
                    Role::Primary
                } else {
                    Role::Secondary
                };
                lesson.candidate((cell, digit), role);
            }
            if at == 0 {
                let house = lesson.house(house);
                lesson.say(text!(lesson_colour_first_pair, house, digit, one, other));
            } else {
                let house = lesson.unmarked_house(house);
                lesson.say(text!(lesson_colour_next_pair, house, one, other));
            }
        }
        let [cells, others] = colouring.name_groups(lesson, digit.into());
        lesson.say(text!(lesson_colour_groups, digit, cells, others));
        let is_trap = !targets.intersects(&colouring.cells());
        lesson.summarise(text!(lesson_colour_summary, is_trap));
        if is_trap {
            return end_with_trap(lesson);
        }
        let clash = position
            .houses()
            .find(|&house| (targets & *position.sets().cells(house)).len() > 1);
        let (house, removals) = (lesson.houses(clash.as_slice()), lesson.removals());
        lesson.say(text!(lesson_colour_wrap, digit, house, removals));
    }
}

#[derive(Debug)]
struct RemotePair(DigitSet, Colouring);

impl Reason for RemotePair {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let Self(pair, colouring) = self;
        let (cells, digits) = (lesson.cells(colouring.cells()), Text::one_of(pair.iter()));
        lesson.say(text!(lesson_same_options, cells, digits));
        for (digit, &(_, [a, b])) in pair.lowest().into_iter().cycle().zip(&colouring.links) {
            lesson.link((a, digit), (b, digit), Link::Either);
        }
        let [cells, others] = colouring.name_groups(lesson, *pair);
        lesson.say_of_any_house(text!(lesson_remote_pair_groups, cells, others));
        end_with_trap(lesson);
    }
}

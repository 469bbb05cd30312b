//! Colouring: cells that are linked as opposites fall into two groups, which stand or fall whole.

use super::prelude::*;

const SIMPLE: &str = "Pairs of places for a digit link up, and sort their cells into two groups.";

pub(super) const TRAP: Technique = Technique {
    name: Name {
        id: "colour-trap",
        title: "colour trap",
        idea: SIMPLE,
    },
    score: Score(54),
    find: |position, finds| find_simple(position, finds, Colouring::trapped),
};

pub(super) const WRAP: Technique = Technique {
    name: Name {
        id: "colour-wrap",
        title: "colour wrap",
        idea: SIMPLE,
    },
    score: Score(54),
    find: |position, finds| find_simple(position, finds, Colouring::wrapped),
};

pub(super) const REMOTE_PAIR: Technique = Technique {
    name: Name {
        id: "remote-pair",
        title: "remote pair",
        idea: "Cells with the same two digits left form a chain, along which the digits take turns.",
    },
    score: Score(53),
    find: find_remote_pairs,
};

/// Fewer cells make an easier pattern.
const FEWEST_CELLS: usize = 4;

type Couple = (HouseIndex, [Cell; 2]);

fn find_simple(
    position: &Position,
    finds: &mut Finds<'_>,
    targets: fn(&Colouring, &Position, Digit) -> CellSet,
) -> Flow {
    for digit in finds.fresh_digits() {
        for colouring in colourings(position.pairs(digit).collect()) {
            let targets = targets(&colouring, position, digit);
            finds.eliminate(
                position.candidates_in(targets, digit),
                Simple(digit, colouring, targets),
            )?;
        }
    }
    GO_ON
}

fn find_remote_pairs(position: &Position, finds: &mut Finds<'_>) -> Flow {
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
        let couples = position.houses().filter_map(|house| {
            let cells = Vec::from_iter(twins & *position.atlas().cells(house));
            Some((house, cells.try_into().ok()?))
        });
        for colouring in colourings(couples.collect()) {
            let doomed = digits.iter().flat_map(|digit| {
                position.candidates_in(colouring.trapped(position, digit), digit)
            });
            let doomed: Vec<_> = doomed.collect();
            finds.eliminate(doomed, RemotePair(digits, colouring))?;
        }
    }
    GO_ON
}

#[derive(Debug)]
struct Colouring {
    groups: [CellSet; 2],
    /// Just enough to reach every cell, each from one that is reached before it.
    couples: Vec<Couple>,
}

fn colourings(mut couples: Vec<Couple>) -> Vec<Colouring> {
    let mut all = Vec::new();
    while let Some(&(_, [first, _])) = couples.first() {
        let mut colouring = Colouring {
            groups: [[first].into_iter().collect(), CellSet::EMPTY],
            couples: Vec::new(),
        };
        while let Some(place) = couples
            .iter()
            .position(|couple| colouring.touches(couple.1))
        {
            colouring.add(couples.remove(place));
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

    fn add(&mut self, (house, [a, b]): Couple) {
        let [old, new] = if self.cells().contains(a) {
            [a, b]
        } else {
            [b, a]
        };
        if !self.cells().contains(new) {
            self.groups[usize::from(self.groups[0].contains(old))].insert(new);
            self.couples.push((house, [old, new]));
        }
    }

    /// For each group, the cells that share a house with some cell of it.
    fn sights(&self, position: &Position) -> [CellSet; 2] {
        self.groups.map(|group| {
            let peers = group.into_iter().map(|cell| *position.atlas().peers(cell));
            peers.fold(CellSet::EMPTY, |all, peers| all | peers)
        })
    }

    fn trapped(&self, position: &Position, digit: Digit) -> CellSet {
        let [one, other] = self.sights(position);
        (position.holders(digit) & one & other) - self.cells()
    }

    /// A group with two cells in one house.
    fn wrapped(&self, position: &Position, _: Digit) -> CellSet {
        let mut groups = self.groups.into_iter().zip(self.sights(position));
        let clashing = groups.find(|(group, sight)| group.meets(sight));
        clashing.map_or(CellSet::EMPTY, |(group, _)| group)
    }

    fn name_groups(&self, story: &mut Story<'_>, digits: DigitSet) -> [String; 2] {
        [(0, Role::Lead), (1, Role::Foil)]
            .map(|(at, role)| story.holders(self.groups[at], digits, role))
    }
}

fn end_with_trap(story: &mut Story<'_>) {
    let removals = story.removals();
    story.say(format!(
        "A cell that shares a row, column or box with both groups loses either way: {removals}."
    ));
}

#[derive(Debug)]
struct Simple(Digit, Colouring, CellSet);

impl Reason for Simple {
    fn tell(&self, story: &mut Story<'_>) {
        let (position, Self(digit, colouring, targets)) = (story.position, self);
        for (at, &(house, [old, new])) in colouring.couples.iter().enumerate() {
            story.link((old, *digit), (new, *digit), Link::Either);
            for cell in [old, new] {
                let role = if colouring.groups[0].contains(cell) {
                    Role::Lead
                } else {
                    Role::Foil
                };
                story.candidate((cell, *digit), role);
            }
            if at == 0 {
                let house = story.house(house);
                story.say(format!(
                    "In {house}, the {digit} is in either {old} or {new}."
                ));
            } else {
                let house = &position.layout()[house];
                story.say(format!("In {house}, it is in either {old} or {new}."));
            }
        }
        let [one, other] = colouring.name_groups(story, (*digit).into());
        story.say(format!(
            "Each pair settles the next, so there are just two ways. The {digit}s go in {one}, or else in {other}."
        ));
        if !targets.meets(&colouring.cells()) {
            return end_with_trap(story);
        }
        let clash = position
            .houses()
            .find(|&house| (*targets & *position.atlas().cells(house)).len() > 1);
        let (house, removals) = (story.houses(clash.as_slice()), story.removals());
        story.say(format!(
            "One of those ways puts {digit} twice in {house}. So {removals}."
        ));
    }
}

#[derive(Debug)]
struct RemotePair(DigitSet, Colouring);

impl Reason for RemotePair {
    fn tell(&self, story: &mut Story<'_>) {
        let Self(digits, colouring) = self;
        let cells = story.cells(colouring.cells());
        story.say(format!(
            "{cells} can each only be {}.",
            either(digits.iter())
        ));
        for (digit, &(_, [a, b])) in digits.lowest().into_iter().cycle().zip(&colouring.couples) {
            story.link((a, digit), (b, digit), Link::Either);
        }
        let [one, other] = colouring.name_groups(story, *digits);
        story.say(format!(
            "Any two of them in a row, column or box must differ. So {one} take one of the digits, \
             and {other} the other."
        ));
        end_with_trap(story);
    }
}

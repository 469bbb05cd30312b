//! Almost locked sets: cells of a house with one digit more than they need.
//!
//! Two sets are *tied* by a digit whose places in both are all in one house. At most one of them
//! gets it, and the other is then left with just the digits that it needs.

use super::prelude::*;

const XZ_NAME: Name = Name {
    id: "als-xz",
    title: "ALS-XZ",
    idea: "An almost locked set (ALS) is a group of cells with just one digit to spare. Here two compete for a digit.",
};

/// With a single cell for one set, the scale counts it among the wings.
pub(super) const XZ_WITH_A_CELL: Technique = Technique {
    name: XZ_NAME,
    score: Score(55),
    find: find_xz_with_a_cell,
};

pub(super) const XZ: Technique = Technique {
    name: XZ_NAME,
    score: Score(75),
    find: find_xz,
};

pub(super) const XY_WING: Technique = Technique {
    name: Name {
        id: "als-xy-wing",
        title: "ALS-XY-wing",
        idea: "An almost locked set (ALS) is a group of cells with just one digit to spare. Here one competes with two others.",
    },
    score: Score(78),
    find: find_xy_wings,
};

/// The most cells in a set of a hint, where more would be harder to follow than a forcing chain.
const MOST_IN_A_HINT: usize = 4;
const MOST: usize = 7;

#[derive(Clone, Debug)]
struct Set {
    cells: CellSet,
    digits: DigitSet,
    /// For each of its digits from the highest, its own holders, and the others that see them all.
    holders: Vec<[CellSet; 2]>,
    /// The digits that have such others.
    outreach: DigitSet,
}

impl Set {
    fn new(position: &Position, cells: CellSet, digits: DigitSet) -> Self {
        let (mut holders, mut outreach) = (Vec::with_capacity(digits.len()), digits);
        for digit in digits.iter() {
            let own = cells & position.holders(digit);
            let seen = position.seeing(digit, own);
            holders.push([own, seen]);
            if seen.is_empty() {
                outreach.remove(digit);
            }
        }
        holders.reverse();
        Self {
            cells,
            digits,
            holders,
            outreach,
        }
    }

    fn len(&self) -> usize {
        self.digits.len() - 1
    }

    fn own(&self, digit: Digit) -> &CellSet {
        &self.holders[self.digits.above(digit).len()][0]
    }

    fn seen(&self, digit: Digit) -> &CellSet {
        &self.holders[self.digits.above(digit).len()][1]
    }

    /// Where it stands in [`Sets::tenants`], and for which digit.
    fn homes(&self, position: &Position) -> impl Iterator<Item = (usize, Digit)> {
        let size = position.layout().size();
        self.outreach.iter().flat_map(move |digit| {
            let houses = position.atlas().houses_around(*self.own(digit));
            houses.map(move |house| (house * size + digit.index(), digit))
        })
    }

    /// The candidates that go if each of `digits` is in one of the two sets.
    fn doomed_with(&self, other: &Self, digits: DigitSet) -> impl Iterator<Item = Placement> {
        digits.iter().flat_map(|digit| {
            let targets = *self.seen(digit) & *other.seen(digit);
            targets.into_iter().map(move |cell| (cell, digit))
        })
    }

    /// Whether there are any such.
    fn bites_with(&self, other: &Self, digits: DigitSet) -> bool {
        digits
            .iter()
            .any(|digit| self.seen(digit).meets(other.seen(digit)))
    }

    fn introduce(&self, story: &mut Story<'_>, rank: &str, role: Role) {
        story.cells(self.cells);
        let (cells, digits) = (
            story.holders(self.cells, self.digits, role),
            either(self.digits.iter()),
        );
        story.say(match self.cells.len() {
            1 => format!("The {rank} group is just {cells}, which can only be {digits}."),
            count => format!(
                "The {rank} group is {cells}, in {}. These {} cells can only be {digits}, \
                 so they use all of those but one.",
                story.common_house(self.cells),
                spelled(count),
            ),
        });
    }

    fn tell_tie(&self, other: &Self, digit: Digit, story: &mut Story<'_>) {
        let (ours, theirs) = (*self.own(digit), *other.own(digit));
        for (from, to) in ours.into_iter().zip(theirs).take(1) {
            story.link((from, digit), (to, digit), Link::NotBoth);
        }
        let house = story.common_house(ours | theirs);
        story.say(format!(
            "If {digit} is in {}, it is not in {}, since they share {house}.",
            either(ours),
            either(theirs),
        ));
    }
}

/// Visits the cells and the digits of each almost locked set.
fn each_set(
    position: &Position,
    finds: &mut Finds<'_>,
    mut visit: impl FnMut(CellSet, DigitSet, &mut Finds<'_>) -> Flow,
) -> Flow {
    let is_small = position.layout().size() <= 9;
    let most = if finds.wants_all() && is_small {
        MOST
    } else {
        MOST_IN_A_HINT
    };
    for house in position.houses() {
        finds.heed()?;
        let most = most.min(position.vacancies(house).len().saturating_sub(1));
        // A cell with one digit left is a single, and would only pad other sets.
        let cells = position
            .open_cells(house)
            .filter(|(_, digits)| digits.len() > 1);
        choices(cells, 1..=most, most + 1, |cells, digits| {
            if digits.len() != cells.len() + 1 {
                return GO_ON;
            }
            let cells = CellSet::from(cells);
            let is_new = position.atlas().houses_around(cells).next() == Some(house);
            if is_new {
                visit(cells, digits, finds)
            } else {
                GO_ON
            }
        })?;
    }
    GO_ON
}

/// The almost locked sets of a position, smallest first.
struct Sets<'a> {
    position: &'a Position,
    all: Vec<Set>,
    /// For each house and then each digit, the sets whose holders of the digit are all in the house.
    tenants: Vec<Vec<usize>>,
}

impl<'a> Sets<'a> {
    fn of(position: &'a Position, finds: &mut Finds<'_>) -> Self {
        let mut all = Vec::new();
        _ = each_set(position, finds, |cells, digits, _| {
            all.extend(
                Some(Set::new(position, cells, digits)).filter(|set| set.outreach.len() > 1),
            );
            GO_ON
        });
        all.sort_by_key(Set::len);
        let mut tenants = vec![Vec::new(); position.houses().len() * position.layout().size()];
        for (index, set) in all.iter().enumerate() {
            set.homes(position)
                .for_each(|(home, _)| tenants[home].push(index));
        }
        Self {
            position,
            all,
            tenants,
        }
    }

    /// The index of each set before `end` that is tied to `set`, once for each digit that ties them.
    fn tied_to(&self, set: &Set, end: usize) -> impl Iterator<Item = (usize, Digit)> {
        set.homes(self.position).flat_map(move |(home, digit)| {
            let own = set.own(digit);
            let earlier = self.tenants[home]
                .iter()
                .copied()
                .take_while(move |&other| other < end);
            let tied = earlier.filter(move |&other| !self.all[other].cells.meets(own));
            tied.map(move |other| (other, digit))
        })
    }
}

fn find_xz_with_a_cell(position: &Position, finds: &mut Finds<'_>) -> Flow {
    let pairs = position.cells_with(2).into_iter();
    let pairs: Vec<_> = pairs
        .map(|cell| (cell, position.candidates(cell)))
        .collect();
    each_set(position, finds, |cells, digits, finds| {
        let score = match digits.len() - 1 {
            ..=3 => finds.base_score(),
            4 => Score(63),
            _ => XZ.score,
        };
        for &(cell, pair) in pairs.iter().filter(|(_, pair)| (*pair - digits).is_empty()) {
            let unseen = cells - *position.atlas().peers(cell);
            for (tie, other) in pair.pair().into_iter().flat_map(|[a, b]| [(a, b), (b, a)]) {
                let holders = (cells & position.holders(other)).into_iter().chain([cell]);
                let is_tied = !unseen.meets(&position.holders(tie));
                let is_tied_twice = || !unseen.meets(&position.holders(other));
                if is_tied && (is_tied_twice() || !position.seeing(other, holders).is_empty()) {
                    let small = Set::new(position, [cell].into_iter().collect(), pair);
                    report_xz(
                        [&small, &Set::new(position, cells, digits)],
                        tie,
                        score,
                        finds,
                    )?;
                }
            }
        }
        GO_ON
    })
}

fn find_xz(position: &Position, finds: &mut Finds<'_>) -> Flow {
    let sets = Sets::of(position, finds);
    for (index, large) in sets.all.iter().enumerate() {
        finds.heed()?;
        for (other, tie) in sets
            .tied_to(large, index)
            .filter(|&(other, _)| sets.all[other].len() > 1)
        {
            report_xz([&sets.all[other], large], tie, finds.base_score(), finds)?;
        }
    }
    GO_ON
}

fn report_xz(
    sets @ [small, large]: [&Set; 2],
    tie: Digit,
    score: Score,
    finds: &mut Finds<'_>,
) -> Flow {
    let others = (small.outreach & large.outreach).without(tie);
    let second = others
        .iter()
        .find(|&digit| large.own(digit).is_within(small.seen(digit)));
    let ties: DigitSet = second.into_iter().chain([tie]).collect();
    let doomed: Vec<Placement> = if second.is_some() {
        let locked = sets
            .into_iter()
            .flat_map(|set| set.doomed_with(set, set.digits - ties));
        small.doomed_with(large, ties).chain(locked).collect()
    } else if small.bites_with(large, others) {
        small.doomed_with(large, others).collect()
    } else {
        return GO_ON;
    };
    if doomed.is_empty() {
        return GO_ON;
    }
    finds.eliminate_at(
        score,
        doomed,
        Tied(vec![small.clone(), large.clone()], ties.iter().collect()),
    )
}

fn find_xy_wings(position: &Position, finds: &mut Finds<'_>) -> Flow {
    let sets = Sets::of(position, finds);
    for hub in &sets.all {
        finds.heed()?;
        let wings = sets
            .tied_to(hub, sets.all.len())
            .map(|(wing, tie)| (&sets.all[wing], tie));
        let wings: Vec<_> = wings
            .map(|(wing, tie)| (wing, tie, wing.outreach.without(tie)))
            .collect();
        for (place, &(one, x, ones)) in wings.iter().enumerate() {
            for &(other, y, others) in wings[..place].iter().filter(|wing| wing.1 != x) {
                if one.bites_with(other, ones & others)
                    && !one.cells.is_within(&other.cells)
                    && !other.cells.is_within(&one.cells)
                {
                    let reason = Tied(vec![one.clone(), hub.clone(), other.clone()], vec![x, y]);
                    finds.eliminate(one.doomed_with(other, ones & others), reason)?;
                }
            }
        }
    }
    GO_ON
}

/// Two sets with one tie or more, or three in a row with a tie between each two.
#[derive(Debug)]
struct Tied(Vec<Set>, Vec<Digit>);

impl Reason for Tied {
    fn tell(&self, story: &mut Story<'_>) {
        let Self(sets, ties) = self;
        let parts = [
            ("first", Role::Lead),
            ("second", Role::Foil),
            ("third", Role::Lead),
        ];
        for (set, (rank, role)) in sets.iter().zip(parts) {
            set.introduce(story, rank, role);
        }
        for (neighbours, &tie) in sets.windows(2).cycle().zip(ties) {
            neighbours[0].tell_tie(&neighbours[1], tie, story);
        }
        let (first, last) = (&sets[0], &sets[sets.len() - 1]);
        if sets.len() == ties.len() {
            let ties = listed(ties);
            story.say(format!(
                "So the two groups share out {ties}, and each uses all its other digits."
            ));
            let removals = story.removals();
            return story.say(format!(
                "A cell that shares a row, column or box with all of a digit's places there \
                 goes without: {removals}."
            ));
        }
        story.say(match ties[..] {
            [x, y] => format!(
                "The second group must use {x} or {y}. That takes a digit from the first or the \
                 third, which then uses all its others."
            ),
            _ => format!(
                "So one group goes without {}, and then uses all its other digits.",
                ties[0]
            ),
        });
        for digit in story.doomed_digits().iter() {
            story.end_with_one_of(*first.own(digit) | *last.own(digit), digit);
        }
    }
}

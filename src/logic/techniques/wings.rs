//! Wings: whichever way one choice goes, one of a few cells ends up with the same digit.

use super::prelude::*;

pub(super) const XY_WING: Technique = Technique {
    name: Name {
        id: "xy-wing",
        title: "XY-wing",
        idea: "A cell has two digits left, and either one forces the same digit into another cell.",
    },
    score: Score(42),
    find: |position, finds| find_wings(position, finds, 2),
};

pub(super) const XYZ_WING: Technique = Technique {
    name: Name {
        id: "xyz-wing",
        title: "XYZ-wing",
        idea: "A cell has three digits left, and two of them force the third into a cell nearby.",
    },
    score: Score(44),
    find: |position, finds| find_wings(position, finds, 3),
};

pub(super) const W_WING: Technique = Technique {
    name: Name {
        id: "w-wing",
        title: "W-wing",
        idea: "Two cells have the same two digits left, and there is no room for both to take the first.",
    },
    score: Score(65),
    find: find_w_wings,
};

/// `breadth` is the number of candidates in the pivot.
fn find_wings(position: &Position, finds: &mut Finds<'_>, breadth: usize) -> Flow {
    let pairs = position.cells_with(2);
    for pivot in position.cells_with(breadth) {
        let pincers = pairs & *position.atlas().peers(pivot);
        let digits = position.candidates(pivot);
        for (one, other) in couples(pincers) {
            let (ones, others) = (position.candidates(one), position.candidates(other));
            if let Some(digit) = (ones & others).single()
                && (ones | others).without(digit) == digits.without(digit)
            {
                let wing = Wing {
                    digit,
                    pivot,
                    pincers: [one, other],
                };
                let targets = position.seeing(digit, wing.holders(position));
                finds.eliminate(position.candidates_in(targets, digit), wing)?;
            }
        }
    }
    GO_ON
}

/// Each two of `cells`, once.
fn couples(cells: CellSet) -> impl Iterator<Item = (Cell, Cell)> {
    let earlier = move |cell| cells.into_iter().take_while(move |&other| other < cell);
    cells
        .into_iter()
        .flat_map(move |cell| earlier(cell).map(move |other| (other, cell)))
}

#[derive(Clone, Copy, Debug)]
struct Wing {
    digit: Digit,
    pivot: Cell,
    pincers: [Cell; 2],
}

impl Wing {
    fn holders(self, position: &Position) -> CellSet {
        let cells = self.pincers.into_iter().chain([self.pivot]);
        cells.collect::<CellSet>() & position.holders(self.digit)
    }
}

impl Reason for Wing {
    fn tell(&self, story: &mut Story<'_>) {
        let (position, Self { digit, pivot, .. }) = (story.position, *self);
        let options = story.options(pivot, Role::Foil);
        story.say(format!("{options}."));
        for pincer in self.pincers {
            for shared in position.candidates(pincer).without(digit).iter() {
                story.link((pivot, shared), (pincer, shared), Link::Forbids);
                let (options, house) = (
                    story.options(pincer, Role::Foil),
                    story.common_house([pivot, pincer]),
                );
                story.candidate((pincer, digit), Role::Lead);
                story.say(format!(
                    "{options}. If {pivot} takes the {shared} of {house}, {pincer} is left with {digit}."
                ));
            }
        }
        story.end_with_one_of(self.holders(position), digit);
    }
}

fn find_w_wings(position: &Position, finds: &mut Finds<'_>) -> Flow {
    let atlas = position.atlas();
    for (one, other) in couples(position.cells_with(2)) {
        let digits = position.candidates(one);
        let Some([a, b]) = digits
            .pair()
            .filter(|_| digits == position.candidates(other))
        else {
            continue;
        };
        for (digit, bridge) in [(a, b), (b, a)] {
            let targets = position.seeing(digit, [one, other]);
            if targets.is_empty() || atlas.peers(one).contains(other) {
                continue;
            }
            let barred = *atlas.peers(one) | *atlas.peers(other);
            for (house, ends) in position.pairs(bridge) {
                if ends.iter().all(|&end| barred.contains(end)) {
                    let wing = WWing {
                        digit,
                        bridge,
                        house,
                        twins: [one, other],
                    };
                    finds.eliminate(position.candidates_in(targets, digit), wing)?;
                }
            }
        }
    }
    GO_ON
}

#[derive(Clone, Copy, Debug)]
struct WWing {
    digit: Digit,
    /// The twins' other digit, which `house` has two places for.
    bridge: Digit,
    house: HouseIndex,
    twins: [Cell; 2],
}

impl Reason for WWing {
    fn tell(&self, story: &mut Story<'_>) {
        let (
            position,
            Self {
                digit,
                bridge,
                house,
                twins,
            },
        ) = (story.position, *self);
        let digits = position.candidates(twins[0]);
        story.cells(twins);
        let cells = story.holders(twins, digits, Role::Foil);
        story.say(format!(
            "{cells} can each only be {}.",
            either(digits.iter())
        ));
        let places = story.places(house, bridge);
        story.say(format!("{places}."));
        for end in position.holders_in(house, bridge) {
            let mut seen = twins
                .into_iter()
                .filter(|&twin| position.atlas().peers(end).contains(twin));
            if let Some(twin) = seen.next() {
                story.link((end, bridge), (twin, bridge), Link::Forbids);
                let shared = story.common_house([end, twin]);
                story.say(format!(
                    "If {end} takes the {bridge} of {shared}, {twin} is left with {digit}."
                ));
            }
        }
        story.end_with_one_of(twins, digit);
    }
}

//! Wings: whichever way one choice goes, one of a few cells ends up with the same digit.

use super::prelude::*;

pub(super) const XY_WING: Technique = Technique {
    name: TechniqueName {
        id: "xy-wing",
        title: || text!(technique_xy_wing),
        idea: || text!(technique_xy_wing_idea),
    },
    score: Score(42),
    find: |position, collector| find_wings(position, collector, 2),
};

pub(super) const XYZ_WING: Technique = Technique {
    name: TechniqueName {
        id: "xyz-wing",
        title: || text!(technique_xyz_wing),
        idea: || text!(technique_xyz_wing_idea),
    },
    score: Score(44),
    find: |position, collector| find_wings(position, collector, 3),
};

pub(super) const W_WING: Technique = Technique {
    name: TechniqueName {
        id: "w-wing",
        title: || text!(technique_w_wing),
        idea: || text!(technique_w_wing_idea),
    },
    score: Score(65),
    find: find_w_wings,
};

/// `breadth` is the number of candidates in the pivot.
fn find_wings(position: &Position, collector: &mut Collector<'_>, breadth: usize) -> Flow {
    let pairs = position.cells_with(2);
    for pivot in position.cells_with(breadth) {
        let pincers = pairs & *position.sets().peers(pivot);
        let digits = position.candidates(pivot);
        for (one, other) in pairs_of(pincers) {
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
                collector.eliminate(position.candidates_in(targets, digit), wing)?;
            }
        }
    }
    GO_ON
}

/// Each two of `cells`, once.
fn pairs_of(cells: CellSet) -> impl Iterator<Item = (Cell, Cell)> {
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
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let (position, Self { digit, pivot, .. }) = (lesson.position, *self);
        let digits = lesson.options(pivot, Role::Secondary);
        lesson.say(text!(lesson_options, cell = pivot, digits));
        for pincer in self.pincers {
            for shared in position.candidates(pincer).without(digit).iter() {
                lesson.link((pivot, shared), (pincer, shared), Link::Forbids);
                let digits = lesson.options(pincer, Role::Secondary);
                let house = lesson.common_house([pivot, pincer]);
                lesson.candidate((pincer, digit), Role::Primary);
                lesson.say(Text::sentences([
                    text!(lesson_options, cell = pincer, digits),
                    text!(
                        lesson_wing,
                        cell = pivot,
                        shared,
                        house,
                        other = pincer,
                        digit
                    ),
                ]));
            }
        }
        lesson.end_with_one_of(self.holders(position), digit);
    }
}

fn find_w_wings(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let layout_sets = position.sets();
    for (one, other) in pairs_of(position.cells_with(2)) {
        let digits = position.candidates(one);
        let Some([a, b]) = digits
            .pair()
            .filter(|_| digits == position.candidates(other))
        else {
            continue;
        };
        for (digit, bridge) in [(a, b), (b, a)] {
            let targets = position.seeing(digit, [one, other]);
            if targets.is_empty() || layout_sets.peers(one).contains(other) {
                continue;
            }
            let barred = *layout_sets.peers(one) | *layout_sets.peers(other);
            for (house, ends) in position.conjugate_pairs(bridge) {
                if ends.iter().all(|&end| barred.contains(end)) {
                    let wing = WWing {
                        digit,
                        bridge,
                        house,
                        twins: [one, other],
                    };
                    collector.eliminate(position.candidates_in(targets, digit), wing)?;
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
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let Self {
            digit,
            bridge,
            house,
            twins,
        } = *self;
        let position = lesson.position;
        let pair = position.candidates(twins[0]);
        lesson.mark_cells(twins);
        let cells = lesson.holders(twins, pair, Role::Secondary);
        lesson.say(text!(
            lesson_same_options,
            cells,
            digits = Text::one_of(pair.iter())
        ));
        lesson.say_places(house, bridge);
        for end in position.holders_in(house, bridge) {
            let sees = |&twin: &Cell| position.sets().peers(end).contains(twin);
            if let Some(twin) = twins.into_iter().find(sees) {
                lesson.link((end, bridge), (twin, bridge), Link::Forbids);
                let house = lesson.common_house([end, twin]);
                lesson.say(text!(
                    lesson_wing,
                    cell = end,
                    shared = bridge,
                    house,
                    other = twin,
                    digit
                ));
            }
        }
        lesson.end_with_one_of(twins, digit);
    }
}

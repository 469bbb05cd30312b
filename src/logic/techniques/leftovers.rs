//! The law of leftovers: some rows or columns hold the same digits as an equal number of regions.
//!
//! So the cells of the lines that those regions miss, the *innies*, hold the same digits as the
//! cells of the regions that stick out, the *outies*.

use super::prelude::*;

pub(super) const LAW_OF_LEFTOVERS: Technique = Technique {
    name: TechniqueName {
        id: "law-of-leftovers",
        title: || text!(technique_law_of_leftovers),
        idea: || text!(technique_law_of_leftovers_idea),
    },
    score: Score(26),
    find,
};

/// The most innies. A larger group seldom lacks any digit, and so gives no step.
const MOST_CELLS: usize = 6;

#[derive(Clone, Debug)]
struct Leftovers {
    lines: Vec<HouseIndex>,
    regions: Vec<HouseIndex>,
    /// The innies, and then the outies.
    sides: [CellSet; 2],
}

fn find(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let (layout, sets) = (position.layout(), position.sets());
    let rules = layout.rules();
    if !rules.is_jigsaw() || !rules.shape().is_one_grid() || rules.has_unfinished_regions() {
        return GO_ON;
    }
    let cells_of = |houses: &[HouseIndex]| {
        houses
            .iter()
            .fold(CellSet::EMPTY, |all, &house| all | *sets.cells(house))
    };
    for all in HouseKind::LINES.map(|kind| layout.houses_of_kind(kind)) {
        for first in all.clone() {
            // For each region, how many of its cells lie in the lines from `first` to `last`.
            let mut shares: Vec<_> = layout
                .houses_of_kind(HouseKind::Box)
                .map(|region| (0, region))
                .collect();
            for (count, last) in (1..layout.size()).zip(first..all.end) {
                for (share, region) in &mut shares {
                    *share += sets.crossing(last, *region).len();
                }
                shares.sort_unstable_by(|one, other| other.cmp(one));
                let innies: usize = shares[count..].iter().map(|&(share, _)| share).sum();
                if (1..=MOST_CELLS).contains(&innies) {
                    let lines: Vec<_> = (first..=last).collect();
                    let mut regions: Vec<_> =
                        shares[..count].iter().map(|&(_, region)| region).collect();
                    regions.sort_unstable();
                    let (in_lines, in_regions) = (cells_of(&lines), cells_of(&regions));
                    Leftovers {
                        lines,
                        regions,
                        sides: [in_lines - in_regions, in_regions - in_lines],
                    }
                    .report(position, collector)?;
                }
            }
        }
    }
    GO_ON
}

impl Leftovers {
    fn report(&self, position: &Position, collector: &mut Collector<'_>) -> Flow {
        let score = Score(collector.base_score().0 + 2 * (self.sides[0].len() as u8 - 1));
        for [one, other] in [self.sides, [self.sides[1], self.sides[0]]] {
            let lacking = position.layout().digits() - position.digits_in(one);
            if position.candidates_in(other, lacking).next().is_some() {
                collector.eliminate_at(
                    score,
                    position.candidates_in(other, lacking),
                    Inference {
                        leftovers: self.clone(),
                        known: one,
                        digit: None,
                    },
                )?;
            }
            let held = |cells: CellSet| {
                cells
                    .into_iter()
                    .filter_map(|cell| position.board().get(cell))
                    .collect::<DigitSet>()
            };
            for digit in (held(one) - held(other)).iter() {
                let holders = other & position.holders(digit);
                let targets = position.seeing(digit, holders);
                if !holders.is_empty() && !targets.is_empty() {
                    collector.eliminate_at(
                        score,
                        position.candidates_in(targets, digit),
                        Inference {
                            leftovers: self.clone(),
                            known: one,
                            digit: Some(digit),
                        },
                    )?;
                }
            }
        }
        GO_ON
    }
}

/// What one side of the leftovers shows about the other.
#[derive(Debug)]
struct Inference {
    leftovers: Leftovers,
    /// The side that the argument starts from.
    known: CellSet,
    /// A digit that it holds, and so the other side must hold too. With `None`, the argument is
    /// about the digits that it lacks.
    digit: Option<Digit>,
}

impl Reason for Inference {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let (position, known) = (lesson.position, self.known);
        let Leftovers {
            ref lines,
            ref regions,
            sides,
        } = self.leftovers;
        let regions = Text::all_of(regions.iter().map(|&region| lesson.unmarked_house(region)));
        let (count, lines) = (lines.len(), lesson.houses(lines));
        lesson.say(text!(lesson_leftovers_houses, count, lines, regions));
        let [innies, outies] = [0, 1].map(|side| {
            lesson.mark_holders(sides[side], position.layout().digits(), Role::OF_SETS[side]);
            lesson.cells(sides[side])
        });
        lesson.say(text!(lesson_leftovers, innies, outies));
        let cells = Text::one_of(known);
        if let Some(digit) = self.digit {
            let holders = ((sides[0] | sides[1]) - known) & position.holders(digit);
            lesson.say(text!(
                lesson_leftovers_hold,
                cells,
                digit,
                holders = Text::one_of(holders)
            ));
            let removals = lesson.removals();
            lesson.say(text!(lesson_sees_holders, removals));
        } else {
            let (digits, removals) = (
                Text::one_of(lesson.removed_digits().iter()),
                lesson.removals(),
            );
            lesson.say(text!(lesson_leftovers_lack, digits, cells, removals));
        }
    }
}

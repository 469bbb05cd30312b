//! Subsets: N cells of a house that have only N digits, or N digits that have only N of its cells.

use super::prelude::*;

pub(super) const NAKED_PAIR: Technique = Technique {
    name: TechniqueName {
        id: "naked-pair",
        title: || text!(technique_naked_pair),
        idea: || text!(technique_naked_pair_idea),
    },
    score: Score(30),
    find: |position, collector| find_naked(position, collector, 2),
};

pub(super) const NAKED_TRIPLE: Technique = Technique {
    name: TechniqueName {
        id: "naked-triple",
        title: || text!(technique_naked_triple),
        idea: || text!(technique_naked_triple_idea),
    },
    score: Score(36),
    find: |position, collector| find_naked(position, collector, 3),
};

pub(super) const NAKED_QUAD: Technique = Technique {
    name: TechniqueName {
        id: "naked-quad",
        title: || text!(technique_naked_quad),
        idea: || text!(technique_naked_quad_idea),
    },
    score: Score(50),
    find: |position, collector| find_naked(position, collector, 4),
};

pub(super) const HIDDEN_PAIR: Technique = Technique {
    name: TechniqueName {
        id: "hidden-pair",
        title: || text!(technique_hidden_pair),
        idea: || text!(technique_hidden_pair_idea),
    },
    score: Score(20),
    find: |position, collector| find_hidden(position, collector, 2, Score(34)),
};

pub(super) const HIDDEN_TRIPLE: Technique = Technique {
    name: TechniqueName {
        id: "hidden-triple",
        title: || text!(technique_hidden_triple),
        idea: || text!(technique_hidden_triple_idea),
    },
    score: Score(25),
    find: |position, collector| find_hidden(position, collector, 3, Score(40)),
};

pub(super) const HIDDEN_QUAD: Technique = Technique {
    name: TechniqueName {
        id: "hidden-quad",
        title: || text!(technique_hidden_quad),
        idea: || text!(technique_hidden_quad_idea),
    },
    score: Score(54),
    find: |position, collector| find_hidden(position, collector, 4, Score(54)),
};

fn find_naked(position: &Position, collector: &mut Collector<'_>, count: usize) -> Flow {
    for house in position.houses() {
        choices(
            position.open_cells(house),
            count..=count,
            count,
            |cells, digits| {
                if digits.len() < count {
                    return GO_ON;
                }
                let cells = CellSet::from(cells);
                let around = position.sets().houses_around(cells);
                let others = around.flat_map(|house| *position.sets().cells(house) - cells);
                collector.eliminate(
                    position.candidates_in(others, digits),
                    Naked { cells, digits },
                )
            },
        )?;
    }
    GO_ON
}

/// A step scores `indirect` unless it leaves a hidden single in its own house.
fn find_hidden(
    position: &Position,
    collector: &mut Collector<'_>,
    count: usize,
    indirect: Score,
) -> Flow {
    for house in position
        .houses()
        .filter(|&house| position.vacancies(house).len() > count)
    {
        let places = |digit| (digit, position.places(house, digit));
        choices(
            position.digits().map(places),
            count..=count,
            count,
            |digits, slots| {
                if slots.len() < count {
                    return GO_ON;
                }
                let digits: DigitSet = digits.iter().copied().collect();
                let others = position.layout().digits() - digits;
                let is_direct = (others.iter().map(places))
                    .any(|(_, places)| places.len() > 1 && (places - slots).len() == 1);
                let score = if is_direct {
                    collector.base_score()
                } else {
                    indirect
                };
                let removed = position.candidates_in(position.cells_at(house, slots), others);
                collector.eliminate_at(
                    score,
                    removed,
                    Hidden {
                        house,
                        slots,
                        digits,
                    },
                )
            },
        )?;
    }
    GO_ON
}

#[derive(Debug)]
struct Naked {
    cells: CellSet,
    digits: DigitSet,
}

impl Reason for Naked {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let around: Vec<_> = lesson.position.sets().houses_around(self.cells).collect();
        let houses = lesson.houses(&around);
        let cells = lesson.holders(self.cells, self.digits, Role::Primary);
        let digits = Text::one_of(self.digits.iter());
        lesson.say(text!(lesson_options_in, cells, houses, digits));
        lesson.mark_cells(self.cells);
        lesson.say(text!(lesson_naked_subset, count = self.cells.len()));
        let removals = lesson.removals();
        lesson.say(text!(lesson_naked_subset_result, removals));
    }
}

#[derive(Debug)]
struct Hidden {
    house: HouseIndex,
    slots: SlotSet,
    digits: DigitSet,
}

impl Reason for Hidden {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let places = lesson.position.cells_at(self.house, self.slots);
        let house = lesson.house(self.house);
        let cells = lesson.holders(places.clone(), self.digits, Role::Primary);
        let digits = Text::all_of(self.digits.iter());
        lesson.say(text!(lesson_hidden_subset_places, house, digits, cells));
        lesson.mark_cells(places);
        lesson.say(text!(lesson_hidden_subset, count = self.slots.len()));
        let removals = lesson.removals();
        lesson.say(text!(lesson_hidden_subset_result, removals));
    }
}

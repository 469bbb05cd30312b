//! Sue de Coq: cells of a line and a box that have as many digits as cells, none of which can repeat.

use super::prelude::*;

pub(super) const SUE_DE_COQ: Technique = Technique {
    name: TechniqueName {
        id: "sue-de-coq",
        title: || text!(technique_sue_de_coq),
        idea: || text!(technique_sue_de_coq_idea),
    },
    score: Score(74),
    find,
};

/// The most cells in the crossing, and in each wing.
const MOST_CELLS: usize = 4;

#[derive(Clone, Copy, Debug)]
struct Group {
    cells: CellSet,
    digits: DigitSet,
}

fn find(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let (layout, layout_sets) = (position.layout(), position.sets());
    for block in layout.houses_of_kind(HouseKind::Box) {
        collector.check_stopped()?;
        for line in HouseKind::LINES
            .into_iter()
            .flat_map(|kind| layout.houses_of_kind(kind))
        {
            let crossing = position.vacancies(line) & layout_sets.crossing(line, block);
            let crossing = position
                .cells_at(line, crossing)
                .map(|c| (c, position.candidates(c)));
            choices(crossing, 2..=MOST_CELLS, 2 * MOST_CELLS, |cells, digits| {
                if digits.len() < cells.len() + 2 {
                    return GO_ON;
                }
                let centre = Group {
                    cells: cells.into(),
                    digits,
                };
                find_around(centre, [line, block], position, collector)
            })?;
        }
    }
    GO_ON
}

fn find_around(
    centre: Group,
    houses: [HouseIndex; 2],
    position: &Position,
    collector: &mut Collector<'_>,
) -> Flow {
    let [in_line, in_box] = houses.map(|house| wings(centre, house, position));
    for (&one, &other) in in_line
        .iter()
        .flat_map(|one| in_box.iter().map(move |other| (one, other)))
    {
        let (cells, digits) = (
            centre.cells | one.cells | other.cells,
            centre.digits | one.digits | other.digits,
        );
        if !(one.digits & other.digits).is_empty() || digits.len() != cells.len() {
            continue;
        }
        let removed = houses
            .into_iter()
            .zip([other, one])
            .flat_map(|(house, far_wing)| {
                position.candidates_in(
                    *position.sets().cells(house) - cells,
                    digits - far_wing.digits,
                )
            });
        collector.eliminate(
            removed,
            SueDeCoq {
                centre,
                houses,
                wings: [one, other],
            },
        )?;
    }
    GO_ON
}

/// The groups of other cells in `house` that bring more cells than new digits.
fn wings(centre: Group, house: HouseIndex, position: &Position) -> Vec<Group> {
    let mut wings = Vec::new();
    let others = position
        .open_cells(house)
        .filter(|&(cell, _)| !centre.cells.contains(cell));
    _ = choices(others, 1..=MOST_CELLS, MOST_CELLS + 1, |cells, digits| {
        // The other wing needs two of the centre's digits to itself.
        if (digits - centre.digits).len() < cells.len() && (centre.digits - digits).len() > 1 {
            wings.push(Group {
                cells: cells.into(),
                digits,
            });
        }
        GO_ON
    });
    wings
}

#[derive(Debug)]
struct SueDeCoq {
    centre: Group,
    houses: [HouseIndex; 2],
    wings: [Group; 2],
}

impl Reason for SueDeCoq {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let Self {
            centre,
            houses,
            wings,
        } = *self;
        let [line, block] = &houses.map(|house| lesson.house(house));
        let (cells, digits) = (
            lesson.cells(centre.cells),
            Text::one_of(centre.digits.iter()),
        );
        lesson.say(text!(lesson_sue_de_coq_centre, cells, line, block, digits));
        for (wing, house, role) in [
            (wings[0], line, Role::Primary),
            (wings[1], block, Role::Secondary),
        ] {
            lesson.mark_holders(centre.cells | wing.cells, wing.digits, role);
            let (cells, digits) = (lesson.cells(wing.cells), Text::one_of(wing.digits.iter()));
            lesson.say(text!(lesson_options_in, cells, houses = house, digits));
        }
        let digits = centre.digits | wings[0].digits | wings[1].digits;
        lesson.say(text!(
            lesson_sue_de_coq_count,
            count = digits.len(),
            line,
            block
        ));
        let [line_digits, block_digits] =
            [wings[1], wings[0]].map(|far| Text::all_of((digits - far.digits).iter()));
        let removals = lesson.removals();
        lesson.say(text!(
            lesson_sue_de_coq_result,
            line_digits,
            line,
            block_digits,
            block,
            removals
        ));
    }
}

//! Sue de Coq: cells of a line and a box that have as many digits as cells, none of which can repeat.

use super::prelude::*;

pub(super) const SUE_DE_COQ: Technique = Technique {
    name: Name {
        id: "sue-de-coq",
        title: "Sue de Coq",
        idea: "Some cells of a box and a line that crosses it have just as many digits as there are cells.",
    },
    score: Score(74),
    find,
};

/// The most cells in the crossing, and in each wing.
const MOST_CELLS: usize = 4;

#[derive(Clone, Copy, Debug)]
struct Part {
    cells: CellSet,
    digits: DigitSet,
}

fn find(position: &Position, finds: &mut Finds<'_>) -> Flow {
    let (layout, atlas) = (position.layout(), position.atlas());
    for block in layout.houses_of_kind(HouseKind::Box) {
        finds.heed()?;
        for line in HouseKind::LINES
            .into_iter()
            .flat_map(|kind| layout.houses_of_kind(kind))
        {
            let crossing = position.vacancies(line) & atlas.crossing(line, block);
            let crossing = position
                .cells_at(line, crossing)
                .map(|c| (c, position.candidates(c)));
            choices(crossing, 2..=MOST_CELLS, 2 * MOST_CELLS, |cells, digits| {
                if digits.len() < cells.len() + 2 {
                    return GO_ON;
                }
                let centre = Part {
                    cells: cells.into(),
                    digits,
                };
                find_around(centre, [line, block], position, finds)
            })?;
        }
    }
    GO_ON
}

fn find_around(
    centre: Part,
    houses: [HouseIndex; 2],
    position: &Position,
    finds: &mut Finds<'_>,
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
        let doomed = houses
            .into_iter()
            .zip([other, one])
            .flat_map(|(house, far_wing)| {
                position.candidates_in(
                    *position.atlas().cells(house) - cells,
                    digits - far_wing.digits,
                )
            });
        finds.eliminate(
            doomed,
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
fn wings(centre: Part, house: HouseIndex, position: &Position) -> Vec<Part> {
    let mut wings = Vec::new();
    let others = position
        .open_cells(house)
        .filter(|&(cell, _)| !centre.cells.contains(cell));
    _ = choices(others, 1..=MOST_CELLS, MOST_CELLS + 1, |cells, digits| {
        // The other wing needs two of the centre's digits to itself.
        if (digits - centre.digits).len() < cells.len() && (centre.digits - digits).len() > 1 {
            wings.push(Part {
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
    centre: Part,
    houses: [HouseIndex; 2],
    wings: [Part; 2],
}

impl Reason for SueDeCoq {
    fn tell(&self, story: &mut Story<'_>) {
        let Self {
            centre,
            houses,
            wings,
        } = *self;
        let [line, block] = houses.map(|house| story.house(house));
        let cells = story.cells(centre.cells);
        story.say(format!(
            "{cells}, where {line} crosses {block}, can only be {}.",
            either(centre.digits.iter())
        ));
        for (wing, house, role) in [
            (wings[0], &line, Role::Lead),
            (wings[1], &block, Role::Foil),
        ] {
            story.holders(centre.cells | wing.cells, wing.digits, role);
            let cells = story.cells(wing.cells);
            story.say(format!(
                "{cells}, in {house}, can only be {}.",
                either(wing.digits.iter())
            ));
        }
        let digits = centre.digits | wings[0].digits | wings[1].digits;
        let count = spelled(digits.len());
        story.say(format!(
            "That is {count} cells with {count} digits. No digit can be used twice, since its \
             places are all in {line} or all in {block}. So each is used."
        ));
        let [of_line, of_block] =
            [wings[1], wings[0]].map(|far| listed((digits - far.digits).iter()));
        let removals = story.removals();
        story.say(format!(
            "These cells take the {of_line} of {line}, and the {of_block} of {block}: {removals}."
        ));
    }
}

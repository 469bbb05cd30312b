//! Subsets: so many cells of a house, and just as many digits, that belong to each other.

use super::prelude::*;

pub(super) const NAKED_PAIR: Technique = Technique {
    name: Name {
        id: "naked-pair",
        title: "naked pair",
        idea: "Two cells of a row, column or box have only two digits between them.",
    },
    score: Score(30),
    find: |position, finds| find_naked(position, finds, 2),
};

pub(super) const NAKED_TRIPLE: Technique = Technique {
    name: Name {
        id: "naked-triple",
        title: "naked triple",
        idea: "Three cells of a row, column or box have only three digits between them.",
    },
    score: Score(36),
    find: |position, finds| find_naked(position, finds, 3),
};

pub(super) const NAKED_QUAD: Technique = Technique {
    name: Name {
        id: "naked-quad",
        title: "naked quad",
        idea: "Four cells of a row, column or box have only four digits between them.",
    },
    score: Score(50),
    find: |position, finds| find_naked(position, finds, 4),
};

pub(super) const HIDDEN_PAIR: Technique = Technique {
    name: Name {
        id: "hidden-pair",
        title: "hidden pair",
        idea: "Two digits fit only in the same two cells of a row, column or box.",
    },
    score: Score(20),
    find: |position, finds| find_hidden(position, finds, 2, Score(34)),
};

pub(super) const HIDDEN_TRIPLE: Technique = Technique {
    name: Name {
        id: "hidden-triple",
        title: "hidden triple",
        idea: "Three digits fit only in the same three cells of a row, column or box.",
    },
    score: Score(25),
    find: |position, finds| find_hidden(position, finds, 3, Score(40)),
};

pub(super) const HIDDEN_QUAD: Technique = Technique {
    name: Name {
        id: "hidden-quad",
        title: "hidden quad",
        idea: "Four digits fit only in the same four cells of a row, column or box.",
    },
    score: Score(54),
    find: |position, finds| find_hidden(position, finds, 4, Score(54)),
};

fn find_naked(position: &Position, finds: &mut Finds<'_>, count: usize) -> Flow {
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
                let around = position.atlas().houses_around(cells);
                let others = around.flat_map(|house| *position.atlas().cells(house) - cells);
                finds.eliminate(
                    position.candidates_in(others, digits),
                    Naked { cells, digits },
                )
            },
        )?;
    }
    GO_ON
}

/// A step scores `indirect` unless it leaves a hidden single in its own house.
fn find_hidden(position: &Position, finds: &mut Finds<'_>, count: usize, indirect: Score) -> Flow {
    for house in position
        .houses()
        .filter(|&house| position.vacancies(house).len() > count)
    {
        let places = |digit| (digit, position.places(house, digit));
        choices(
            position.digits().map(places),
            count..=count,
            count,
            |digits, seats| {
                if seats.len() < count {
                    return GO_ON;
                }
                let digits: DigitSet = digits.iter().copied().collect();
                let others = position.layout().digits() - digits;
                let is_direct = (others.iter().map(places))
                    .any(|(_, places)| places.len() > 1 && (places - seats).len() == 1);
                let score = if is_direct {
                    finds.base_score()
                } else {
                    indirect
                };
                let doomed = position.candidates_in(position.cells_at(house, seats), others);
                finds.eliminate_at(
                    score,
                    doomed,
                    Hidden {
                        house,
                        seats,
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
    fn tell(&self, story: &mut Story<'_>) {
        let around: Vec<_> = story.position.atlas().houses_around(self.cells).collect();
        let (houses, count) = (story.houses(&around), spelled(self.cells.len()));
        let cells = story.holders(self.cells, self.digits, Role::Lead);
        let digits = either(self.digits.iter());
        story.say(format!("{cells}, in {houses}, can only be {digits}."));
        story.cells(self.cells);
        story.say(format!(
            "That is {count} digits for {count} cells, so those cells use up every one."
        ));
        let removals = story.removals();
        story.say(format!(
            "None is left for any other cell there: {removals}."
        ));
    }
}

#[derive(Debug)]
struct Hidden {
    house: HouseIndex,
    seats: Seats,
    digits: DigitSet,
}

impl Reason for Hidden {
    fn tell(&self, story: &mut Story<'_>) {
        let cells = story.position.cells_at(self.house, self.seats);
        let (house, count) = (story.house(self.house), spelled(self.seats.len()));
        let holders = story.holders(cells.clone(), self.digits, Role::Lead);
        let digits = listed(self.digits.iter());
        story.say(format!(
            "In {house}, the only places for {digits} are {holders}."
        ));
        story.cells(cells);
        story.say(format!(
            "That is {count} cells for {count} digits, so those digits fill every one."
        ));
        let removals = story.removals();
        story.say(format!(
            "No room is left there for any other digit: {removals}."
        ));
    }
}

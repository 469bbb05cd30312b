//! Singles: a cell with one digit left, or a digit with one cell left.

use super::prelude::*;

pub(in crate::logic) const FULL_HOUSE: Technique = Technique {
    name: Name {
        id: "full-house",
        title: "full house",
        idea: "A row, column or box has just one empty cell.",
    },
    score: Score(10),
    find: find_full_houses,
};

const HIDDEN: Name = Name {
    id: "hidden-single",
    title: "hidden single",
    idea: "A digit fits in just one cell of a row, column or box.",
};

pub(super) const HIDDEN_IN_A_BOX: Technique = Technique {
    name: HIDDEN,
    score: Score(12),
    find: |position, finds| find_hidden(position, finds, &[HouseKind::Box]),
};

pub(super) const HIDDEN_IN_A_LINE: Technique = Technique {
    name: HIDDEN,
    score: Score(15),
    find: |position, finds| find_hidden(position, finds, &HouseKind::LINES),
};

pub(super) const NAKED_SINGLE: Technique = Technique {
    name: Name {
        id: "naked-single",
        title: "naked single",
        idea: "Every digit but one is ruled out for a cell.",
    },
    score: Score(23),
    find: find_naked,
};

fn find_full_houses(position: &Position, finds: &mut Finds<'_>) -> Flow {
    for house in position.houses() {
        if let Some(seat) = position.vacancies(house).single()
            && let cell = position.layout()[house].cells[seat]
            && let held = position.layout()[house]
                .cells
                .iter()
                .filter_map(|&cell| position.board().get(cell))
            && let Some(digit) = (position.layout().digits() - held.collect()).single()
            && position.candidates(cell).contains(digit)
        {
            finds.place((cell, digit), FullHouse(house, (cell, digit)))?;
        }
    }
    GO_ON
}

fn find_hidden(position: &Position, finds: &mut Finds<'_>, kinds: &[HouseKind]) -> Flow {
    let layout = position.layout();
    for house in kinds.iter().flat_map(|&kind| layout.houses_of_kind(kind)) {
        for digit in position.digits() {
            if let Some(seat) = position.places(house, digit).single() {
                let placement = (layout[house].cells[seat], digit);
                finds.place(placement, HiddenSingle(house, placement))?;
            }
        }
    }
    GO_ON
}

fn find_naked(position: &Position, finds: &mut Finds<'_>) -> Flow {
    for cell in position.layout().cells() {
        if let Some(digit) = position.candidates(cell).single() {
            finds.place((cell, digit), NakedSingle((cell, digit)))?;
        }
    }
    GO_ON
}

#[derive(Debug)]
struct FullHouse(HouseIndex, Placement);

impl Reason for FullHouse {
    fn tell(&self, story: &mut Story<'_>) {
        let house = story.house(self.0);
        story.say(format!(
            "{house} has one empty cell, and lacks only {}.",
            self.1.1
        ));
        let (cell, digit) = story.candidate(self.1, Role::Placed);
        story.say(format!("So {cell} is {digit}."));
    }
}

#[derive(Clone, Copy, Debug)]
struct HiddenSingle(HouseIndex, Placement);

impl Reason for HiddenSingle {
    fn tell(&self, story: &mut Story<'_>) {
        let (position, Self(house, (cell, digit))) = (story.position, *self);
        let name = story.house(house);
        story.say(format!("{name} needs {} somewhere.", with_article(digit)));

        let mut others: CellSet = position.open_cells(house).map(|(cell, _)| cell).collect();
        others.remove(cell);
        while let Some((source, barred)) = widest_bar(position, digit, others) {
            others = others - barred;
            story.mark(Mark::Cell(source));
            barred
                .into_iter()
                .for_each(|cell| story.mark(Mark::Bars(source, cell)));
            story.say(format!(
                "The {digit} in {source} keeps it out of {}.",
                listed(barred)
            ));
        }
        if !others.is_empty() {
            for other in others {
                story.candidate((other, digit), Role::Removed);
            }
            story.say(format!("It is already ruled out of {}.", listed(others)));
        }
        story.candidate((cell, digit), Role::Placed);
        story.say(format!(
            "That leaves one place in {name}: {cell} is {digit}."
        ));
    }
}

/// The `digit` on the board that rules out the most of `cells`, and those cells.
fn widest_bar(position: &Position, digit: Digit, cells: CellSet) -> Option<(Cell, CellSet)> {
    let sources = position.board().filled().filter(|&(_, held)| held == digit);
    let bars = sources.map(|(source, _)| (source, cells & *position.atlas().peers(source)));
    bars.filter(|bar| !bar.1.is_empty())
        .max_by_key(|bar| bar.1.len())
}

fn with_article(digit: Digit) -> String {
    let starts_with_a_vowel = "8AEFHILMNO".contains(digit.symbol());
    format!("{} {digit}", if starts_with_a_vowel { "an" } else { "a" })
}

#[derive(Debug)]
struct NakedSingle(Placement);

impl Reason for NakedSingle {
    fn tell(&self, story: &mut Story<'_>) {
        let (position, (cell, digit)) = (story.position, self.0);
        let (layout, board) = (position.layout(), position.board());
        story.mark(Mark::Cell(cell));
        story.say(format!(
            "{cell} cannot repeat a digit of its row, column or box."
        ));

        let mut others = layout.digits().without(digit);
        for &house in layout.houses_of(cell) {
            let filled = layout[house]
                .cells
                .iter()
                .filter_map(|&c| Some((c, board.get(c)?)));
            let (cells, digits): (Vec<Cell>, Vec<Digit>) =
                filled.filter(|&(_, held)| others.contains(held)).unzip();
            let digits = DigitSet::from_iter(digits);
            if !digits.is_empty() {
                others = others - digits;
                story.cells(cells);
                let house = story.house(house);
                story.say(format!("{house} already has {}.", listed(digits.iter())));
            }
        }
        if !others.is_empty() {
            for other in others.iter() {
                story.candidate((cell, other), Role::Removed);
            }
            story.say(format!(
                "It is already known not to be {}.",
                either(others.iter())
            ));
        }
        story.candidate(self.0, Role::Placed);
        story.say(format!("That leaves one digit: {cell} is {digit}."));
    }
}

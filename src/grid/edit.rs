//! One change of a game, which can be inverted and stored.

use serde::{Deserialize, Serialize};

use super::cell::Cell;
use super::contents::Contents;
use super::digit::{Digit, DigitSet};
use super::game::Game;

/// Only what changed, with its value before and after. Cells are numbered in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Edit(Vec<Change>);

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
enum Change {
    Digits {
        cell: usize,
        layer: Layer,
        values: Values<DigitSet>,
    },
    /// The order of the answers, after the first `kept`, which stay in place.
    Order {
        kept: usize,
        values: Values<Vec<usize>>,
    },
    Title(Values<String>),
    Seconds(Values<u32>),
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
struct Values<T> {
    before: T,
    after: T,
}

/// A field of [`Contents`]. One that holds a single digit counts as a set of at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
enum Layer {
    Clue,
    Answer,
    Solver,
    Notes,
    RuledOut,
}

impl Edit {
    /// The edit that turns `before` into `after`, which has the same layout.
    pub fn between(before: &Game, after: &Game) -> Self {
        let mut changes = Vec::new();
        for (cell, place) in before.layout().cells().enumerate() {
            for layer in Layer::ALL {
                let values = Values::of(layer.read(before.at(place)), layer.read(after.at(place)));
                changes.extend(values.map(|values| Change::Digits {
                    cell,
                    layer,
                    values,
                }));
            }
        }
        let pairs = before.answer_order().iter().zip(after.answer_order());
        let kept = pairs.take_while(|(old, new)| old == new).count();
        let rest = |game: &Game| {
            let cells = game.answer_order()[kept..].iter();
            cells.map(|cell| cell.index(game.layout().size())).collect()
        };
        let order = Values::of(rest(before), rest(after));
        changes.extend(order.map(|values| Change::Order { kept, values }));
        changes.extend(Values::of(before.title().into(), after.title().into()).map(Change::Title));
        changes.extend(Values::of(before.seconds(), after.seconds()).map(Change::Seconds));
        Self(changes)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The edit that takes this one back.
    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        for change in &mut inverse.0 {
            match change {
                Change::Digits { values, .. } => values.swap(),
                Change::Order { values, .. } => values.swap(),
                Change::Title(values) => values.swap(),
                Change::Seconds(values) => values.swap(),
            }
        }
        inverse
    }

    /// From now on, it leaves the time as it finds it.
    pub fn forget_time(&mut self) {
        self.0
            .retain(|change| !matches!(change, Change::Seconds(_)));
    }

    /// If it sets the time, its inverse is from now on to bring back these `seconds`.
    pub fn remember_time(&mut self, seconds: u32) {
        for change in &mut self.0 {
            if let Change::Seconds(values) = change {
                values.before = seconds;
            }
        }
    }

    /// `game` is to be as it was before this edit. Cells and digits that it lacks are passed over.
    pub fn apply(&self, game: &mut Game) {
        let layout = game.layout().clone();
        let cell_at = |&index: &usize| layout.cell(index / layout.size(), index % layout.size());
        for change in &self.0 {
            match change {
                Change::Digits {
                    cell,
                    layer,
                    values,
                } => {
                    if let Some(cell) = cell_at(cell) {
                        layer.write(game, cell, values.after & layout.digits());
                    }
                }
                Change::Order { kept, values } => {
                    let order = &mut game.progress.answer_order;
                    order.truncate(*kept);
                    order.extend(values.after.iter().filter_map(cell_at));
                }
                Change::Title(values) => game.set_title(&values.after),
                Change::Seconds(values) => game.set_seconds(values.after),
            }
        }
    }
}

impl<T: PartialEq> Values<T> {
    /// `None` if nothing changed.
    fn of(before: T, after: T) -> Option<Self> {
        (before != after).then_some(Self { before, after })
    }

    fn swap(&mut self) {
        std::mem::swap(&mut self.before, &mut self.after);
    }
}

impl Layer {
    const ALL: [Self; 5] = [
        Self::Clue,
        Self::Answer,
        Self::Solver,
        Self::Notes,
        Self::RuledOut,
    ];

    fn read(self, contents: Contents) -> DigitSet {
        let set = |digit: Option<Digit>| digit.into_iter().collect();
        match self {
            Self::Clue => set(contents.clue),
            Self::Answer => set(contents.answer),
            Self::Solver => set(contents.solver),
            Self::Notes => contents.notes,
            Self::RuledOut => contents.ruled_out,
        }
    }

    /// Unlike the setters of [`Game`], it touches no other layer: those have changes of their own.
    fn write(self, game: &mut Game, cell: Cell, digits: DigitSet) {
        let writing = &mut game.progress.cells[cell];
        match self {
            Self::Clue => game.puzzle.set_clue(cell, digits.single()),
            Self::Answer => writing.answer = digits.single(),
            Self::Solver => writing.solver = digits.single(),
            Self::Notes => writing.notes = digits,
            Self::RuledOut => writing.ruled_out = digits,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{GENTLE, any_game_on, any_layout, cell, digit, grid, seeded};

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn a_stored_edit_leads_there_and_its_inverse_leads_back(
            [before, mut after] in any_layout().prop_flat_map(|layout| {
                [any_game_on(layout.clone()), any_game_on(layout)]
            }),
            seconds in 0..3_u32,
        ) {
            after.set_seconds(seconds);
            let stored = ron::to_string(&Edit::between(&before, &after)).unwrap();
            let edit: Edit = ron::from_str(&stored).unwrap();
            let mut game = before.clone();
            edit.apply(&mut game);
            prop_assert_eq!((&game, game.seconds()), (&after, seconds));
            edit.inverse().apply(&mut game);
            prop_assert_eq!((&game, game.seconds()), (&before, 0));
        }
    }

    #[test]
    fn an_edit_holds_only_what_changed() {
        let mut before = Game::from_clues(&grid(GENTLE));
        before.set_answer(cell(1, 1), Some(digit(7)));
        let mut after = before.clone();
        assert!(Edit::between(&before, &after).is_empty());
        after.set_answer(cell(1, 3), Some(digit(5)));
        assert_eq!(
            ron::to_string(&Edit::between(&before, &after)).unwrap(),
            "([Digits(cell:2,layer:Answer,values:(before:(0),after:(16))),\
             Order(kept:1,values:(before:[],after:[2]))])"
        );
    }
}

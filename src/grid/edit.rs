//! One change of a game, which can be inverted and stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::colour::Colour;
use super::entries::{CellEntries, Entries, Note, NoteKind, Removal};
use super::game::Game;
use super::markup::Markup;
use super::tally::Tally;
use crate::basics::{Cell, DigitSet};
use crate::rules::{Constraint, Layout, Regions, Rules};

/// Only what changed, with its value before and after.
///
/// Cells are numbered in reading order, and a single digit counts as a set of at most one. My
/// puzzles stores these types through serde, so they may gain variants but must not change.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(transparent)]
pub(crate) struct Edit(Vec<Change>);

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
enum Change {
    Clue(usize, Values<DigitSet>),
    Entry(EntryChange),
    /// How many checkpoints stay, and those that follow them. Each is given by how it differs from
    /// a blank board.
    Checkpoints(usize, Values<Vec<Vec<EntryChange>>>),
    Title(Values<String>),
    Seconds(Values<u32>),
    Tally(Box<Values<Tally>>),
    Regions(Values<Regions>),
    /// Only those that went, and those that came.
    Constraints(Values<Vec<Constraint>>),
    /// The setter's name and text.
    Setter(Values<(String, String)>),
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
enum EntryChange {
    Digits(usize, Layer, Values<DigitSet>),
    /// How much of the order of the answers stays, and the cells that follow.
    Order(usize, Values<Vec<usize>>),
    Markup(usize, Box<Values<Markup>>),
    /// A note, and which cell's digit has removed it.
    Removal(
        usize,
        DigitSet,
        NoteKind,
        Values<Option<(usize, Option<Colour>)>>,
    ),
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(from = "(T, T)", into = "(T, T)")]
struct Values<T: Clone> {
    before: T,
    after: T,
}

/// A field of [`CellEntries`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
enum Layer {
    Answer,
    Solver,
    Notes,
    RuledOut,
}

impl Edit {
    /// The edit that turns `before` into `after`, whose board has the same shape.
    pub fn between(before: &Game, after: &Game) -> Self {
        let (layout, old, new) = (before.layout(), &before.progress, &after.progress);
        let mut changes = Change::of_rules(layout, after.layout());
        for (index, cell) in numbered_cells(layout) {
            let clue = |game: &Game| DigitSet::from_iter(game.at(cell).clue);
            changes.extend(
                Values::of(clue(before), clue(after)).map(|values| Change::Clue(index, values)),
            );
        }
        changes.extend(
            EntryChange::between(&old.entries, &new.entries, layout)
                .into_iter()
                .map(Change::Entry),
        );

        let kept = common_start(&old.checkpoints, &new.checkpoints);
        let blank = Entries::new(layout.size());
        let rest = |all: &[Entries]| {
            all[kept..]
                .iter()
                .map(|entries| EntryChange::between(&blank, entries, layout))
                .collect()
        };
        let checkpoints = Values::of(rest(&old.checkpoints), rest(&new.checkpoints));
        changes.extend(checkpoints.map(|values| Change::Checkpoints(kept, values)));

        changes.extend(Values::of(before.title().into(), after.title().into()).map(Change::Title));
        if before.about() != after.about() {
            let words = |game: &Game| (game.about().setter().into(), game.about().text().into());
            changes.extend(Values::of(words(before), words(after)).map(Change::Setter));
        }
        changes.extend(Values::of(old.seconds, new.seconds).map(Change::Seconds));
        changes.extend(
            Values::of(old.tally.clone(), new.tally.clone())
                .map(|values| Change::Tally(values.into())),
        );
        Self(changes)
    }

    /// The edit that gives `game`, as read from a file, what files lack: removed notes and the tally.
    pub fn beyond_file(game: &Game) -> Self {
        let mut bare = game.clone();
        bare.progress.entries.removals.clear();
        bare.progress.checkpoints.clear();
        bare.progress.tally = Tally::default();
        Self::between(&bare, game)
    }

    pub fn sets_time(&self) -> bool {
        self.0
            .iter()
            .any(|change| matches!(change, Change::Seconds(_)))
    }

    /// Whether it changes a clue or a rule.
    pub fn changes_the_puzzle(&self) -> bool {
        let is_published = |change: &Change| {
            matches!(
                change,
                Change::Clue(..) | Change::Regions(_) | Change::Constraints(_)
            )
        };
        self.0.iter().any(is_published)
    }

    /// The edit that takes this one back.
    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        for change in &mut inverse.0 {
            match change {
                Change::Clue(_, values) | Change::Entry(EntryChange::Digits(.., values)) => {
                    values.swap();
                }
                Change::Entry(EntryChange::Order(_, values)) => values.swap(),
                Change::Entry(EntryChange::Markup(_, values)) => values.swap(),
                Change::Entry(EntryChange::Removal(.., values)) => values.swap(),
                Change::Checkpoints(_, values) => values.swap(),
                Change::Title(values) => values.swap(),
                Change::Setter(values) => values.swap(),
                Change::Seconds(values) => values.swap(),
                Change::Tally(values) => values.swap(),
                Change::Regions(values) => values.swap(),
                Change::Constraints(values) => values.swap(),
            }
        }
        inverse
    }

    /// Drops its change of the time, so that applying it leaves the clock alone.
    pub fn forget_time(&mut self) {
        self.0
            .retain(|change| !matches!(change, Change::Seconds(_)));
    }

    /// If it sets the time, makes its inverse restore these `seconds`.
    pub fn remember_time(&mut self, seconds: u32) {
        for change in &mut self.0 {
            if let Change::Seconds(values) = change {
                values.before = seconds;
            }
        }
    }

    /// Applies it to `game`, which must be in the state before the edit. Changes to cells and
    /// digits that the board lacks are skipped.
    ///
    /// Unlike the setters of [`Game`], it has no side effects, such as restoring notes. The edit
    /// lists those as changes of their own.
    pub fn apply(&self, game: &mut Game) {
        let layout = game.layout().clone();
        for change in &self.0 {
            match change {
                Change::Clue(index, values) => {
                    if let Some(cell) = cell_at(*index, &layout) {
                        game.puzzle
                            .set_clue(cell, (values.after & layout.digits()).single());
                    }
                }
                Change::Entry(change) => _ = change.apply(&mut game.progress.entries, &layout),
                Change::Checkpoints(kept, values) => {
                    game.progress.checkpoints.truncate(*kept);
                    for changes in &values.after {
                        let mut entries = Entries::new(layout.size());
                        for change in changes {
                            change.apply(&mut entries, &layout);
                        }
                        game.progress.checkpoints.push(entries);
                    }
                }
                Change::Title(values) => game.set_title(&values.after),
                Change::Setter(values) => game.set_setter_words(&values.after.0, &values.after.1),
                Change::Seconds(values) => game.set_seconds(values.after),
                Change::Tally(values) => game.progress.tally.clone_from(&values.after),
                Change::Regions(values) => {
                    change_rules(game, |rules| _ = rules.set_regions(values.after.clone()));
                }
                Change::Constraints(values) => change_rules(game, |rules| {
                    rules.retain(|constraint| !values.before.contains(constraint));
                    for constraint in &values.after {
                        _ = rules.add(constraint.clone());
                    }
                }),
            }
        }
    }
}

impl Change {
    fn of_rules(before: &Layout, after: &Layout) -> Vec<Self> {
        let (before, after) = (before.rules(), after.rules());
        let only_in = |one: &Rules, other: &Rules| {
            let own = one
                .constraints()
                .iter()
                .filter(|constraint| !other.constraints().contains(constraint));
            own.cloned().collect()
        };
        let regions = Values::of(before.regions().clone(), after.regions().clone());
        let constraints = Values::of(only_in(before, after), only_in(after, before));
        regions
            .map(Self::Regions)
            .into_iter()
            .chain(constraints.map(Self::Constraints))
            .collect()
    }
}

fn change_rules(game: &mut Game, change: impl FnOnce(&mut Rules)) {
    let mut rules = game.layout().rules().clone();
    change(&mut rules);
    game.puzzle.set_layout(&Layout::new(rules));
}

impl EntryChange {
    fn between(before: &Entries, after: &Entries, layout: &Layout) -> Vec<Self> {
        let (mut changes, number) = (Vec::new(), |cell: &Cell| cell.index(layout.size()));
        for (index, cell) in numbered_cells(layout) {
            for layer in Layer::ALL {
                let values = Values::of(
                    layer.read(before.cells[cell]),
                    layer.read(after.cells[cell]),
                );
                changes.extend(values.map(|values| Self::Digits(index, layer, values)));
            }
            let markup = Values::of(before.markup(cell), after.markup(cell));
            changes.extend(markup.map(|values| Self::Markup(index, values.into())));
        }

        let kept = common_start(&before.answer_order, &after.answer_order);
        let rest = |entries: &Entries| entries.answer_order[kept..].iter().map(number).collect();
        changes
            .extend(Values::of(rest(before), rest(after)).map(|values| Self::Order(kept, values)));

        let notes: BTreeSet<&Note> = before
            .removals
            .keys()
            .chain(after.removals.keys())
            .collect();
        for note in notes {
            let removal = |entries: &Entries| {
                entries
                    .removals
                    .get(note)
                    .map(|removal| (number(&removal.by), removal.colour))
            };
            let change =
                |values| Self::Removal(number(&note.cell), note.digit.into(), note.kind, values);
            changes.extend(Values::of(removal(before), removal(after)).map(change));
        }
        changes
    }

    /// `None` if it was skipped, since the board lacks its cell or its digit.
    fn apply(&self, entries: &mut Entries, layout: &Layout) -> Option<()> {
        let cell_at = |&index: &usize| cell_at(index, layout);
        match self {
            Self::Digits(index, layer, values) => layer.write(
                &mut entries.cells[cell_at(index)?],
                values.after & layout.digits(),
            ),
            Self::Order(kept, values) => {
                entries.answer_order.truncate(*kept);
                entries
                    .answer_order
                    .extend(values.after.iter().filter_map(cell_at));
            }
            Self::Markup(index, values) => entries.change_markup(cell_at(index)?, |markup| {
                *markup = values.after;
                markup.corner_notes = markup.corner_notes & layout.digits();
            }),
            Self::Removal(index, digit, kind, values) => {
                let note = Note {
                    cell: cell_at(index)?,
                    digit: (*digit & layout.digits()).single()?,
                    kind: *kind,
                };
                match values.after {
                    Some((by, colour)) => entries.removals.insert(
                        note,
                        Removal {
                            by: cell_at(&by)?,
                            colour,
                        },
                    ),
                    None => entries.removals.remove(&note),
                };
            }
        }
        Some(())
    }
}

fn numbered_cells(layout: &Layout) -> impl Iterator<Item = (usize, Cell)> {
    layout.cells().map(|cell| (cell.index(layout.size()), cell))
}

fn cell_at(index: usize, layout: &Layout) -> Option<Cell> {
    layout.cell(index / layout.size(), index % layout.size())
}

/// How many items the two lists have in common at their start.
fn common_start<T: PartialEq>(old: &[T], new: &[T]) -> usize {
    old.iter()
        .zip(new)
        .take_while(|(old, new)| old == new)
        .count()
}

impl<T: Clone> From<(T, T)> for Values<T> {
    fn from((before, after): (T, T)) -> Self {
        Self { before, after }
    }
}

impl<T: Clone> From<Values<T>> for (T, T) {
    fn from(values: Values<T>) -> Self {
        (values.before, values.after)
    }
}

impl<T: Clone + PartialEq> Values<T> {
    /// `None` if nothing changed.
    fn of(before: T, after: T) -> Option<Self> {
        (before != after).then_some(Self { before, after })
    }

    fn swap(&mut self) {
        std::mem::swap(&mut self.before, &mut self.after);
    }
}

impl Layer {
    const ALL: [Self; 4] = [Self::Answer, Self::Solver, Self::Notes, Self::RuledOut];

    fn read(self, cell: CellEntries) -> DigitSet {
        match self {
            Self::Answer => cell.answer.into_iter().collect(),
            Self::Solver => cell.solver.into_iter().collect(),
            Self::Notes => cell.notes,
            Self::RuledOut => cell.ruled_out,
        }
    }

    fn write(self, cell: &mut CellEntries, digits: DigitSet) {
        match self {
            Self::Answer => cell.answer = digits.single(),
            Self::Solver => cell.solver = digits.single(),
            Self::Notes => cell.notes = digits,
            Self::RuledOut => cell.ruled_out = digits,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::variants::any_variant;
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
            prop_assert_eq!(&game.progress.entries.removals, &after.progress.entries.removals);
            edit.inverse().apply(&mut game);
            prop_assert_eq!((&game, game.seconds()), (&before, 0));
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_change_of_rules_is_stored_and_undone_too(one in any_variant(), other in any_variant()) {
            let [before, mut after] = [(); 2].map(|()| Game::from_clues(&one));
            after.set_rules(other.layout().rules().moved_to(one.layout().shape().clone()));
            let edit: Edit = ron::from_str(&ron::to_string(&Edit::between(&before, &after)).unwrap()).unwrap();
            let mut game = before.clone();
            edit.apply(&mut game);
            prop_assert_eq!(&game, &after);
            edit.inverse().apply(&mut game);
            prop_assert_eq!(game, before);
        }
    }

    #[test]
    fn an_edit_holds_only_what_changed() {
        let mut before = Game::from_clues(&grid(GENTLE));
        before.set_answer(cell(1, 1), Some(digit(7)));
        let mut after = before.clone();
        assert_eq!(Edit::between(&before, &after), Edit(Vec::new()));
        after.set_answer(cell(1, 3), Some(digit(5)));
        assert_eq!(
            ron::to_string(&Edit::between(&before, &after)).unwrap(),
            "[Entry(Digits(2,Answer,(0,16))),Entry(Order(1,([],[2])))]"
        );
    }
}

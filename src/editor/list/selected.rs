//! Which puzzles of a list are selected, and what can be done with them.

use std::collections::BTreeSet;

use crate::editor::command::{Command, ExportScope, FileCommand, FormKind, SelectCommand};
use crate::export::{Format, Options, Part};
use crate::text::{Text, text};

/// Puzzles are known by a key, so they stay selected however the list is filtered or sorted.
pub(crate) struct Selected<K> {
    is_on: bool,
    keys: BTreeSet<K>,
    /// The row that was last toggled.
    anchor: usize,
}

impl<K> Default for Selected<K> {
    fn default() -> Self {
        Self {
            is_on: false,
            keys: BTreeSet::new(),
            anchor: 0,
        }
    }
}

impl<K: Copy + Ord> Selected<K> {
    /// `key_at` gives the puzzle in each of the `rows`, unless that cannot be selected.
    pub fn apply(
        &mut self,
        command: SelectCommand,
        rows: usize,
        key_at: impl Fn(usize) -> Option<K>,
    ) {
        self.is_on = command != SelectCommand::Stop;
        let added = match command {
            SelectCommand::Start | SelectCommand::Stop => return self.keys.clear(),
            SelectCommand::Toggle(row) | SelectCommand::Only(row) => {
                self.anchor = row;
                if command == SelectCommand::Only(row) {
                    self.keys.clear();
                }
                if key_at(row).is_some_and(|key| self.keys.remove(&key)) {
                    return;
                }
                row..row + 1
            }
            SelectCommand::ExtendTo(row) => self.anchor.min(row)..self.anchor.max(row) + 1,
            SelectCommand::All => 0..rows,
        };
        self.keys.append(&mut added.filter_map(key_at).collect());
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn count(&self) -> usize {
        self.keys.len()
    }

    pub fn contains(&self, key: K) -> bool {
        self.keys.contains(&key)
    }

    pub fn retain(&mut self, is_left: impl Fn(K) -> bool) {
        self.keys.retain(|&key| is_left(key));
    }

    /// In the order in which they are `listed`, and then those that the filter hides.
    pub fn in_order(&self, listed: impl Iterator<Item = K>) -> Vec<K> {
        let mut hidden = self.keys.clone();
        let mut keys: Vec<K> = listed.filter(|key| hidden.remove(key)).collect();
        keys.extend(hidden);
        keys
    }

    pub fn tally(&self) -> Option<Text> {
        self.is_on
            .then(|| text!(list_selected, count = self.count()))
    }

    /// `more` are further things to do with those that are selected. No button moves as the count changes.
    pub fn actions(
        &self,
        more: impl IntoIterator<Item = (Text, Option<Command>)>,
    ) -> Vec<(Text, Option<Command>)> {
        if !self.is_on {
            return vec![(text!(list_select), Some(SelectCommand::Start.into()))];
        }
        let if_any = |command: Command| (self.count() > 0).then_some(command);
        let save = FileCommand::Export(
            Options::new(Format::Ron, Part::Board),
            ExportScope::Selected,
        );
        let mut actions = vec![
            (text!(list_select_all), Some(SelectCommand::All.into())),
            (text!(list_stop_selecting), Some(SelectCommand::Stop.into())),
            (text!(menu_print), if_any(FormKind::Print.into())),
            (text!(menu_export), if_any(FormKind::Export.into())),
        ];
        actions.extend(more);
        actions.push((text!(list_save_selected), if_any(save.into())));
        actions
    }
}

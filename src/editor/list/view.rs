//! A collection's list, as the window is given it.

use super::List;
use super::summary::Summary;
use crate::editor::command::{ListCommand, SortOrder};
use crate::editor::document::Document;
use crate::editor::view::{Choice, ListRow, ListView, Preview};
use crate::text::{Text, text};

/// The sort buttons: those in `first`, and then the two that sort by level.
pub(crate) fn order_choices(
    first: Vec<(SortOrder, Text)>,
    chosen: SortOrder,
) -> Vec<Choice<SortOrder>> {
    let by_level = [
        (SortOrder::EasiestFirst, text!(list_easiest)),
        (SortOrder::HardestFirst, text!(list_hardest)),
    ];
    let choice = |(pick, label)| Choice {
        label,
        is_chosen: pick == chosen,
        pick,
    };
    first.into_iter().chain(by_level).map(choice).collect()
}

impl List {
    pub fn view(&self, document: &Document) -> ListView<'_> {
        ListView {
            is_mine: false,
            filter: self.filter(),
            total: document.entry_count(),
            rows: self.listed.count(),
            orders: order_choices(
                vec![(SortOrder::AsFiled, text!(list_as_filed))],
                self.query.order,
            ),
            tally: Text::joined(" · ", self.selected.tally().into_iter().chain(self.tally())),
            empty_message: text!(list_no_match),
            row_of_interest: self.row_of_interest(document),
            is_selecting: self.selected.is_on(),
            actions: self.selected.actions([]),
        }
    }

    /// How many the filter leaves, or how far the search for them has come.
    fn tally(&self) -> Option<Text> {
        let sorts_by_level = self.query.order != SortOrder::AsFiled;
        Some(match self.percent() {
            Some(percent) if sorts_by_level => text!(list_rating_percent, percent),
            Some(percent) => text!(list_searching_percent, percent),
            None if self.filter().is_empty() => return None,
            None if self.is_searching() && sorts_by_level => text!(list_rating),
            None if self.is_searching() => text!(list_searching),
            None => text!(
                list_found,
                found = self.listed.count(),
                all = self.collection.len()
            ),
        })
    }

    /// A rating is just its level, unless it is to be `detailed`.
    pub fn row(&self, row: usize, document: &Document, detailed: bool) -> Option<ListRow> {
        let index = self.listed.get(row)?;
        let entry = document.entry(index);
        let Summary { name, detail } = Summary::of(index, entry.as_ref().map_err(|error| *error));
        Some(ListRow {
            key: index as u64,
            name,
            detail,
            footnote: match &entry {
                Ok(game) => {
                    (self.ratings.known(&game.clues())).map(|rating| rating.label(detailed))
                }
                Err(_) => Some(Text::EMPTY),
            },
            preview: entry.as_ref().ok().map(Preview::of),
            is_open: index == document.index(),
            is_selected: self.selected.contains(index),
            open: ListCommand::Open(index).into(),
        })
    }
}

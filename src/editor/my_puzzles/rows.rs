//! My puzzles, as the window is given them.

use chrono::Timelike as _;

use super::MyPuzzles;
use super::catalogue::{Catalogue, file_name_of, standing_label};
use crate::editor::command::{FileCommand, FormKind, MyPuzzlesCommand, SortOrder};
use crate::editor::document::{Document, short_title};
use crate::editor::list::order_choices;
use crate::editor::storage::{Listing, Standing};
use crate::editor::view::{ListRow, ListView, Preview};
use crate::grid::Ink;
use crate::logic::Level;
use crate::text::{Text, one_line, text};

impl MyPuzzles {
    pub fn view(&self) -> ListView<'_> {
        let (found, all) = (self.listed.len(), self.listings().len());
        let orders = vec![
            (SortOrder::AsFiled, text!(mine_recent)),
            (SortOrder::ByName, text!(mine_by_name)),
        ];
        let count = self.selected.count();
        let mut actions = self.selected.actions([
            (
                text!(mine_rename),
                (count == 1).then(|| FormKind::Rename.into()),
            ),
            (
                text!(mine_delete),
                (count > 0).then(|| MyPuzzlesCommand::Delete.into()),
            ),
        ]);
        if let Some(Err(_)) = self.catalogue {
            actions = vec![(
                text!(mine_try_again),
                Some(MyPuzzlesCommand::Show(true).into()),
            )];
        } else if !self.selected.is_on() {
            actions.push((
                text!(menu_statistics),
                Some(MyPuzzlesCommand::ShowStatistics(true).into()),
            ));
        }
        let filtered = (!self.phrase.is_empty()).then(|| text!(list_found, found, all));
        ListView {
            is_mine: true,
            filter: &self.phrase,
            total: all,
            rows: found,
            orders: order_choices(orders, self.order),
            tally: Text::joined(" · ", self.selected.tally().into_iter().chain(filtered)),
            empty_message: match self.unavailable_reason() {
                Some(reason) => reason,
                None if all == 0 => text!(mine_none),
                None => text!(list_no_match),
            },
            row_of_interest: 0,
            is_selecting: self.selected.is_on(),
            actions,
        }
    }

    /// Why there is nothing to show, unless that is because nothing is kept.
    pub(super) fn unavailable_reason(&self) -> Option<Text> {
        match &self.catalogue {
            None => Some(text!(file_opening)),
            _ if self.reading.is_some() && self.listings().is_empty() => Some(text!(file_opening)),
            Some(Err(fault)) => Some(text!(mine_unreadable, cause = fault.clone())),
            Some(Ok(_)) => None,
        }
    }

    /// A title is as it was written, if it is to be `detailed`.
    pub fn row(&self, row: usize, document: &Document, detailed: bool) -> Option<ListRow> {
        let catalogue = self.catalogue.as_ref()?.as_ref().ok()?;
        let listing = &catalogue.listings[*self.listed.get(row)?];
        let preview = Preview {
            layout: listing.layout.clone(),
            inks: listing.inks(),
        };
        let file = match (file_name_of(listing), listing.place) {
            ("", None) => Text::EMPTY,
            ("", Some(place)) => text!(mine_place_in_paste, number = place + 1),
            (file, None) => Text::Verbatim(one_line(file)),
            (file, Some(place)) => text!(
                mine_place_in_file,
                number = place + 1,
                file = Text::Verbatim(one_line(file))
            ),
        };
        let (name, file) = match one_line(&listing.title) {
            title if title.is_empty() && file.is_empty() => (text!(untitled), file),
            title if title.is_empty() => (file, Text::EMPTY),
            title if detailed => (Text::Verbatim(title), file),
            title => (short_title(&title), file),
        };
        Some(ListRow {
            key: listing.id.0.unsigned_abs(),
            detail: detail(listing, &preview, &name),
            name,
            footnote: Some(Text::joined(" · ", [last_played(listing, catalogue), file])),
            preview: Some(preview),
            is_open: document.open_copy().link.id() == Some(listing.id),
            is_selected: self.selected.contains(listing.id),
            open: FileCommand::Resume(listing.id).into(),
        })
    }
}

/// Its size, level, progress and time.
fn detail(listing: &Listing, preview: &Preview, name: &Text) -> Text {
    let count = |ink| preview.inks.values().filter(|&&its| its == ink).count();
    let (answers, clues) = (count(Some(Ink::Answer)), count(Some(Ink::Clue)));
    let progress = match listing.standing {
        Standing::Started if answers == 0 => listing.clues().amount(),
        Standing::Started => {
            let open = listing.layout.cells().count().saturating_sub(clues).max(1);
            text!(mine_percent, percent = 100 * answers / open)
        }
        other => standing_label(other),
    };
    let parts = [
        Some(listing.layout.label()),
        listing
            .level
            .map(Level::label)
            .filter(|level| level != name),
        Some(progress),
        (listing.seconds > 0).then(|| Text::clock(listing.seconds)),
    ];
    Text::joined(" · ", parts.into_iter().flatten())
}

fn last_played(listing: &Listing, catalogue: &Catalogue) -> Text {
    let played = catalogue.local(listing.played);
    let day = played.date();
    let time = Text::Verbatim(format!("{}:{:02}", played.hour(), played.minute()));
    match u64::try_from((catalogue.read_at.date_naive() - day).num_days()) {
        Ok(days @ ..14) => text!(mine_days_ago, days, time),
        _ => Text::verbatim(day),
    }
}

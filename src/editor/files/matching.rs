//! Finds where in a collection each piece of kept work belongs.
//!
//! It goes by what an entry holds, so the file may have been added to or sorted.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::editor::document::{Collection, Snapshot, WorkingCopy};
use crate::editor::storage::Record;
use crate::grid::Game;

/// Puts the `records`, which come latest first, in `whole`, and opens the latest.
///
/// Returns those whose puzzle is no longer there as it was.
pub(super) fn attach(whole: &mut Snapshot, records: Vec<Record>) -> Vec<Record> {
    let places = places(&records, &whole.collection);
    let (mut found, mut lost) = (BTreeMap::new(), Vec::new());
    for (age, (mut record, place)) in records.into_iter().zip(places).enumerate() {
        let Some((place, entry)) =
            place.and_then(|place| Some((place, whole.collection.get(place).ok()?)))
        else {
            lost.push(record);
            continue;
        };
        record.copy.saved = Arc::new(entry);
        // Earlier work on the same entry stays in My puzzles.
        found.entry(place).or_insert((age, record.copy));
    }
    let mut found = Vec::from_iter(found);
    found.sort_by_key(|(_, (age, _))| std::cmp::Reverse(*age));
    for (place, (_, copy)) in found {
        whole.open_at(place, copy);
    }
    lost
}

fn places(records: &[Record], collection: &Collection) -> Vec<Option<usize>> {
    let is_at = |record: &Record, place: usize| {
        place < collection.len()
            && collection
                .get(place)
                .is_ok_and(|entry| holds(&record.copy, &entry))
    };
    let unmoved =
        |record: &Record| Some(record.place.unwrap_or(0)).filter(|&place| is_at(record, place));
    let mut places: Vec<_> = records.iter().map(unmoved).collect();
    let clues = |game: &Game| game.clues().digits().collect::<Vec<_>>();
    let mut sought = HashMap::<Vec<_>, Vec<usize>>::new();
    for (slot, Record { copy, .. }) in records
        .iter()
        .enumerate()
        .filter(|&(slot, _)| places[slot].is_none())
    {
        for game in [&copy.saved, &copy.current] {
            sought.entry(clues(game)).or_default().push(slot);
        }
    }
    for place in (0..collection.len()).take_while(|_| !sought.is_empty()) {
        let slots = collection
            .get(place)
            .ok()
            .and_then(|entry| sought.get(&clues(&entry)));
        let mut slots = slots.into_iter().flatten();
        if let Some(&slot) =
            slots.find(|&&slot| places[slot].is_none() && is_at(&records[slot], place))
        {
            places[slot] = Some(place);
        }
    }
    places
}

/// Whether the work has all that `entry` has. A save may have landed that the store never heard of.
fn holds(copy: &WorkingCopy, entry: &Game) -> bool {
    *copy.saved == *entry
        || *copy.current == *entry
        || (copy.is_unsaved() && copy.past().any(|past| past == *entry))
}

//! Says on standard error what may have been misread, since a command has no review.

use super::outcome::tell;
use crate::check::{HiddenRule, notes_decide};
use crate::grid::Game;
use crate::open::{Caveat, Entry, Input, OpenError, Scans};
use crate::scan::{Reading, Scan};
use crate::text::{Text, text};

/// Reads an input entry by entry, and tells of each one's doubts as it goes.
pub(super) struct EntryReader {
    pub input: Input,
    /// Each is told once, since a list may have it a million times.
    told: Vec<Caveat>,
    has_told_of_notes: bool,
    entries_read: usize,
}

impl EntryReader {
    pub fn new(input: Input) -> Self {
        Self {
            input,
            told: Vec::new(),
            has_told_of_notes: false,
            entries_read: 0,
        }
    }

    /// The next entry as a puzzle. With `notes_are_rules`, each cell may hold only its notes.
    pub fn next_puzzle(&mut self, notes_are_rules: bool) -> Option<Result<Game, OpenError>> {
        let mut entry = self.next_entry()?;
        match &mut entry {
            Ok(game) if notes_are_rules => game.make_rules_of_notes(),
            Ok(game) if !self.has_told_of_notes && notes_decide(game) => {
                self.has_told_of_notes = true;
                self.remark(&text!(command_candidates_decide));
            }
            _ => {}
        }
        Some(entry)
    }

    pub fn next_entry(&mut self) -> Option<Result<Game, OpenError>> {
        let entry = self.input.next();
        for error in &self.input.take_passed_over() {
            tell(&text!(
                read_input_malformed,
                name = self.input.name(),
                error
            ));
        }
        let caveat = entry.iter().flatten().find_map(|entry| entry.caveat);
        if let Some(caveat) = caveat.filter(|caveat| !self.told.contains(caveat)) {
            self.told.push(caveat);
            self.remark(&caveat.into());
        }
        self.entries_read += 1;
        if let Some(Ok(Entry { game, .. })) = &entry
            && let Some(sign) = HiddenRule::find(game)
        {
            let remark = sign.warning(game);
            self.remark(&match self.entries_read {
                1 => remark,
                number => text!(command_remark_on_puzzle, number, remark),
            });
        }
        for remark in picture_remarks(self.input.scans()) {
            self.remark(&remark);
        }
        Some(entry?.map(|entry| entry.game))
    }

    fn remark(&self, remark: &Text) {
        tell(&text!(
            command_remark_on_input,
            name = self.input.name(),
            remark
        ));
    }
}

/// About the latest entry, if that was read from a picture.
fn picture_remarks(scans: &mut Scans) -> Vec<Text> {
    let Some((Scan { draft, others, .. }, number)) = &scans.latest else {
        return Vec::new();
    };
    let has_others = scans.is_partial && !others.is_empty();
    let of_whole = [
        has_others.then(|| text!(command_several_grids, count = others.len() + 1)),
        draft.is_copied.then(|| text!(command_copied_by_hand)),
        draft.warning.map(Text::from),
    ];
    let cells = draft.doubtful().map(|(cell, doubt)| {
        let reading = Reading::of(draft.game.at(cell));
        let (kind, explanation) = (doubt.kind(), doubt.explained(reading));
        text!(command_doubtful_cell, cell, kind, explanation)
    });
    let numbered = |remark| match *number {
        Some(number) => text!(command_remark_on_puzzle, number, remark),
        None => remark,
    };
    let own = of_whole.into_iter().flatten().chain(cells).map(numbered);
    scans.unread.take().into_iter().chain(own).collect()
}

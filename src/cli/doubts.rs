//! Says on standard error what may have been misread, since a command has no review.

use super::outcome::tell;
use crate::check::{HiddenRule, notes_decide};
use crate::grid::Game;
use crate::open::{Caveat, Entry, Input, OpenError, Scans};
use crate::scan::{Reading, Scan};
use crate::text::{Text, text};

#[derive(Default)]
pub(super) struct Doubts {
    /// Each is told once, since a list may have it a million times.
    told: Vec<Caveat>,
    has_told_of_notes: bool,
    /// The entries so far.
    count: usize,
}

impl Doubts {
    /// The next entry of `input`, once its doubts have been told.
    pub fn next(&mut self, input: &mut Input) -> Option<Result<Game, OpenError>> {
        let (entry, mentions) = (input.next(), input.take_mentions());
        let name = input.name();
        for error in &mentions {
            tell(&text!(read_input_malformed, name, error));
        }
        let caveat = entry.iter().flatten().find_map(|entry| entry.caveat);
        if let Some(caveat) = caveat.filter(|caveat| !self.told.contains(caveat)) {
            self.told.push(caveat);
            tell(&text!(command_remark_on_input, name, remark = caveat));
        }
        self.count += 1;
        if let Some(Ok(Entry { game, .. })) = &entry
            && let Some(sign) = HiddenRule::find(game)
        {
            let remark = match self.count {
                1 => sign.warning(game),
                number => text!(
                    command_remark_on_puzzle,
                    number,
                    remark = sign.warning(game)
                ),
            };
            tell(&text!(command_remark_on_input, name, remark));
        }
        for remark in remarks(input.scans()) {
            tell(&text!(command_remark_on_input, name = input.name(), remark));
        }
        Some(entry?.map(|entry| entry.game))
    }

    pub fn tell_if_notes_decide(&mut self, game: &Game, input: &Input) {
        if !self.has_told_of_notes && notes_decide(game) {
            self.has_told_of_notes = true;
            tell(&text!(
                command_remark_on_input,
                name = input.name(),
                remark = text!(command_candidates_decide)
            ));
        }
    }
}

/// About the latest entry, if that was read from a picture.
fn remarks(scans: &mut Scans) -> Vec<Text> {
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

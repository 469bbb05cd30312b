//! Says on standard error what may have been misread, since a command has no review.

use super::outcome::tell;
use crate::check::notes_decide;
use crate::grid::Game;
use crate::open::{Caveat, Input, OpenError};
use crate::scan::{Reading, Scan};
use crate::text::{Text, text};

#[derive(Default)]
pub(super) struct Doubts {
    /// Each is told once, since a list may have it a million times.
    told: Vec<Caveat>,
    has_told_of_notes: bool,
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
        for remark in Input::scan(input)
            .filter(|_| entry.is_some())
            .into_iter()
            .flat_map(remarks)
        {
            tell(&text!(command_remark_on_input, name, remark));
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

fn remarks(scan: &Scan) -> impl Iterator<Item = Text> {
    let grids = (!scan.others.is_empty())
        .then(|| text!(command_several_grids, count = scan.others.len() + 1));
    let cells = scan.draft.doubtful().map(|(cell, doubt)| {
        let reading = Reading::of(scan.draft.game.at(cell));
        let (kind, explanation) = (doubt.kind(), doubt.explained(reading));
        text!(command_doubtful_cell, cell, kind, explanation)
    });
    grids.into_iter().chain(cells)
}

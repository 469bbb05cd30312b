//! Says on standard error what may have been misread, since a command has no review.

use super::outcome::tell;
use crate::grid::Game;
use crate::open::{Entry, Input};
use crate::scan::{Reading, Scan};
use crate::text::{Text, text};

#[derive(Default)]
pub(super) struct Doubts {
    has_told_of_marks: bool,
}

impl Doubts {
    /// `entry` is the latest of `input`.
    pub fn tell_of(&mut self, entry: Entry, input: &Input) -> Game {
        let name = input.name();
        if entry.has_doubtful_clues() && !std::mem::replace(&mut self.has_told_of_marks, true) {
            tell(&text!(command_lone_marks, name));
        }
        for remark in input.scan().into_iter().flat_map(remarks) {
            tell(&text!(command_remark_on_input, name, remark));
        }
        entry.game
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

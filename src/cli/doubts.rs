//! Says on standard error what may have been misread, since a command has no review.

use super::report::tell;
use crate::grid::Game;
use crate::open::{Entry, Input};
use crate::scan::{Reading, Scan};
use crate::words::spelled;

#[derive(Default)]
pub(super) struct Doubts {
    has_told_of_marks: bool,
}

impl Doubts {
    /// `entry` is the latest of `input`.
    pub fn tell_of(&mut self, entry: Entry, input: &Input) -> Game {
        let name = input.name();
        if entry.has_doubtful_clues() && !std::mem::replace(&mut self.has_told_of_marks, true) {
            tell(format!(
                "{name}: every lone digit among the pencil marks was read as a clue"
            ));
        }
        for remark in input.scan().into_iter().flat_map(remarks) {
            tell(format!("{name}: {remark}"));
        }
        entry.game
    }
}

fn remarks(scan: &Scan) -> impl Iterator<Item = String> {
    let grids = (!scan.others.is_empty()).then(|| {
        let count = spelled(scan.others.len() + 1);
        format!("the most prominent of its {count} grids was read; crop it to read another")
    });
    let cells = scan.draft.doubtful().map(|(cell, doubt)| {
        let kind = doubt.kind();
        let reading = Reading::of(scan.draft.game.at(cell));
        format!("{cell} is {kind}: {}", doubt.explained(reading))
    });
    grids.into_iter().chain(cells)
}

//! What is left when no reason can be found.

use super::prelude::*;
use crate::grid::Grid;

pub(in crate::logic) const GUESS: Technique = Technique {
    name: TechniqueName {
        id: "guess",
        title: || text!(technique_guess),
        idea: || text!(technique_guess_idea),
    },
    score: Score::HIGHEST,
    find,
};

fn find(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let truths = position.solution().into_iter().flat_map(Grid::filled);
    let open = truths.filter(|&(cell, _)| position.board().get(cell).is_none());
    let narrowest = open.min_by_key(|&(cell, _)| position.candidates(cell).len());
    narrowest.map_or(GO_ON, |placement| {
        collector.place(placement, Guess(placement))
    })
}

#[derive(Debug)]
struct Guess(Placement);

impl Reason for Guess {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let (cell, digit) = self.0;
        let digits = lesson.options(cell, Role::Secondary);
        lesson.say(text!(lesson_guess_options, cell, digits));
        lesson.candidate(self.0, Role::Placed);
        lesson.say(text!(lesson_guess, cell, digit));
    }
}

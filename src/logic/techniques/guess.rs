//! What is left when no reason can be found.

use super::prelude::*;
use crate::grid::Grid;

pub(in crate::logic) const GUESS: Technique = Technique {
    name: Name {
        id: "guess",
        title: "guess",
        idea: "No technique gets any further here. This digit comes from the solution, with no proof.",
    },
    score: Score::HIGHEST,
    find,
};

fn find(position: &Position, finds: &mut Finds<'_>) -> Flow {
    let truths = position.solution().into_iter().flat_map(Grid::filled);
    let open = truths.filter(|&(cell, _)| position.board().get(cell).is_none());
    let narrowest = open.min_by_key(|&(cell, _)| position.candidates(cell).len());
    narrowest.map_or(GO_ON, |placement| finds.place(placement, Guess(placement)))
}

#[derive(Debug)]
struct Guess(Placement);

impl Reason for Guess {
    fn tell(&self, story: &mut Story<'_>) {
        let options = story.options(self.0.0, Role::Foil);
        story.say(format!("{options}, and no technique can tell which."));
        let (cell, digit) = story.candidate(self.0, Role::Placed);
        story.say(format!(
            "So this is a guess, though it is the right one: {cell} is {digit}."
        ));
    }
}

//! Where to guess: where the blame for recent conflicts lies.
//!
//! At first that is at a need with much blame and few choices, which soon finds the solution of
//! most puzzles. A long search is mostly a proof, and that is half as long by blame alone.

use crate::solve::cover::{Choice, Cover, Need, Trail};
use crate::solve::ranking::place_of_highest;

/// How much more each conflict counts than the one before.
const RECENCY: f32 = 1.003;

/// When blame reaches this, all of it is divided by this. None is let fall below its inverse.
const MOST_BLAME: f32 = 1e12;

/// The conflicts after which a search counts as long.
const LONG_SEARCH: u32 = 300;

pub(super) struct Branching {
    need_blame: Vec<f32>,
    choice_blame: Vec<f32>,
    /// What a part in the current conflict adds.
    blame: f32,
    /// Counted up to [`LONG_SEARCH`].
    conflicts: u32,
    /// Whether each choice was taken when it was last decided.
    was_taken: Vec<bool>,
}

impl Branching {
    pub fn new(cover: &Cover) -> Self {
        Self {
            need_blame: vec![1.0; cover.needs().len()],
            choice_blame: vec![1.0; cover.choice_count()],
            blame: 1.0,
            conflicts: 0,
            was_taken: vec![false; cover.choice_count()],
        }
    }

    pub fn blame_need(&mut self, need: Need) {
        self.need_blame[need.index()] += self.blame;
    }

    pub fn blame_choice(&mut self, choice: Choice) {
        self.choice_blame[choice.index()] += self.blame;
    }

    /// To be called at each conflict, before the trail retreats.
    pub fn record_conflict(&mut self, trail: &Trail) {
        if self.conflicts < LONG_SEARCH {
            self.conflicts += 1;
            for fact in trail.facts() {
                self.was_taken[fact.choice().index()] = fact.is_taken();
            }
        }
        self.blame *= RECENCY;
        if self.blame > MOST_BLAME {
            self.blame /= MOST_BLAME;
            for blame in self.need_blame.iter_mut().chain(&mut self.choice_blame) {
                *blame = blame.max(1.0) / MOST_BLAME;
            }
        }
    }

    /// `None` when every need is met. Singles must have been taken.
    pub fn best_guess(&self, trail: &Trail) -> Option<Choice> {
        if self.conflicts >= LONG_SEARCH {
            let choices = self.choice_blame.iter().zip(trail.openness());
            let scores = choices.map(|(&blame, is_open)| if is_open { blame } else { -1.0 });
            return place_of_highest(scores).map(Choice);
        }
        let needs = self.need_blame.iter().zip(trail.open_choice_counts());
        let need = place_of_highest(needs.map(|(blame, breadth)| blame / breadth as f32))?;
        // Going back to a choice keeps the parts of the board that had already worked out.
        let appeal = |choice: &Choice| {
            let index = choice.index();
            (self.was_taken[index], self.choice_blame[index].to_bits())
        };
        let choices = trail.cover.choices_of(Need(need)).iter().copied();
        let open = choices.filter(|&choice| trail.is_open(choice));
        open.rev().max_by_key(appeal)
    }
}

//! The setter's tools: the count of solutions, the true candidates and the spare clues, kept up to date.

use super::command::DrawTool;
use super::runtime::{Job, SharedRuntime};
use super::view::{Flag, Notice, Offer, Scene, Tone};
use crate::check::{Limit, SpareClues, TrueCandidates};
use crate::grid::Grid;
use crate::text::{Text, text};

/// The most spare rules that are named. More would fill the panel.
const MOST_NAMED: usize = 6;

pub(crate) struct SetterTools {
    clues: Grid,
    candidates: Analysis<TrueCandidates>,
    spare: Analysis<SpareClues>,
}

/// A search of the clues, and its latest result. That result stays on show until the next search
/// ends or turns out to be slow, so that the card does not flicker.
struct Analysis<T> {
    job: Option<Job<T>>,
    latest: Option<T>,
}

impl<T: Send + 'static> Analysis<T> {
    fn start(clues: &Grid, runtime: &SharedRuntime, find: fn(&Grid, Limit) -> T) -> Self {
        let (clues, time) = (clues.clone(), Limit::PATIENT_TIME);
        Self {
            job: Some(Job::start(runtime, move |monitor| {
                Ok(find(&clues, Limit { monitor, time }))
            })),
            latest: None,
        }
    }

    fn poll(&mut self) {
        if let Some(result) = self.job.as_ref().and_then(Job::poll) {
            (self.job, self.latest) = (None, result.ok());
        } else if self.job.as_ref().is_some_and(Job::is_slow) {
            self.latest = None;
        }
    }
}

impl SetterTools {
    pub fn start(clues: Grid, runtime: &SharedRuntime) -> Self {
        Self {
            candidates: Analysis::start(&clues, runtime, TrueCandidates::of),
            spare: Analysis::start(&clues, runtime, SpareClues::of),
            clues,
        }
    }

    /// Starts again, if a clue or a rule has changed.
    pub fn follow(&mut self, clues: Grid, runtime: &SharedRuntime) {
        if clues != self.clues {
            let earlier = std::mem::replace(self, Self::start(clues, runtime));
            if earlier.clues.layout().shape() == self.clues.layout().shape() {
                (self.candidates.latest, self.spare.latest) =
                    (earlier.candidates.latest, earlier.spare.latest);
            }
        }
    }

    pub fn poll(&mut self) {
        self.candidates.poll();
        self.spare.poll();
    }

    pub fn is_working(&self) -> bool {
        self.candidates.job.is_some() || self.spare.job.is_some()
    }

    /// The true candidates stand in for the notes, and the spare clues are framed.
    pub fn show(&self, scene: &mut Scene) {
        if let Some(candidates) = &self.candidates.latest {
            let game = scene.game.to_mut();
            game.clear_notes();
            self.clues
                .empty_cells()
                .for_each(|cell| game.set_notes(cell, candidates.digits[cell]));
            scene.blocked = None;
        }
        for cell in self.spare.latest.iter().flat_map(|spare| spare.cells) {
            scene.flags[cell] = scene.flags[cell].or(self.clues.get(cell).map(|_| Flag::Spare));
        }
    }

    pub fn count(&self) -> Text {
        match &self.candidates.latest {
            None => text!(setter_counting),
            Some(found) if found.is_counted => text!(setter_count, count = found.count),
            Some(found) => text!(setter_count_at_least, count = found.count),
        }
    }

    pub fn card(&self) -> Notice {
        let (tone, detail) = match &self.candidates.latest {
            Some(found) if found.is_counted && found.count == 0 => {
                (Tone::Error, text!(setter_no_solution))
            }
            Some(found) if found.is_counted && found.count == 1 => (Tone::Success, self.spare()),
            Some(found) => (
                Tone::Plain,
                Text::sentences([
                    text!(setter_candidates, is_cut_short = found.is_cut_short),
                    self.spare(),
                ]),
            ),
            None => (Tone::Plain, Text::EMPTY),
        };
        let notice = Notice::new(tone, self.count(), detail)
            .offering_if(tone == Tone::Error, Offer::Diagnose);
        notice
            .offering(Offer::Draw(DrawTool::Rules))
            .closing_with(Offer::CloseSetterTools)
    }

    fn spare(&self) -> Text {
        let Some(SpareClues {
            cells,
            rules,
            is_cut_short,
        }) = &self.spare.latest
        else {
            return text!(setter_seeking_spare);
        };
        let more = Some(rules.len().saturating_sub(MOST_NAMED))
            .filter(|&count| count > 0)
            .map(|count| text!(setter_more_rules, count));
        let named = Text::all_of(rules.iter().take(MOST_NAMED).cloned().chain(more));
        let sentences = [
            (!cells.is_empty()).then(|| text!(setter_spare_clues, count = cells.len())),
            (!rules.is_empty()).then(|| text!(setter_spare_rules, rules = named)),
            is_cut_short.then(|| text!(card_cut_short)),
            (cells.is_empty()
                && rules.is_empty()
                && !is_cut_short
                && self.clues.filled().next().is_some())
            .then(|| text!(setter_nothing_spare)),
        ];
        Text::sentences(sentences.into_iter().flatten())
    }
}
